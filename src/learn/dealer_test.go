package learn

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

func tables() (topic quiz.Topic) {
	for i := range GridSize * GridSize {
		topic = append(topic, bank.FactOf(bank.Times, i/GridSize+1, i%GridSize+1).Ask(false))
	}
	return topic
}

// ask deals a question, and answers it.
func (d *Dealer) ask(topic quiz.Topic, right bool) Turn {
	turn := d.Deal(topic, 4)
	choice := slices.IndexFunc(turn.Shown, func(c quiz.Content) bool { return (c == turn.Answer) == right })
	d.Note(turn.Choose(choice, Picked, Second))
	return turn
}

func TestNoQuestionComesAgainUntilTheRestHaveBeenAsked(t *testing.T) {
	for _, subject := range bank.Subjects {
		dealer, topic := NewDealer(1, nil, 0, Memory{}), bank.Topic(subject, bank.Options{Year: 2})
		for range 2 {
			seen := map[quiz.ID]bool{}
			for i := range topic {
				if i == len(topic)/2 {
					dealer = NewDealer(2, nil, 0, dealer.Memory) // as after a save
				}
				seen[dealer.ask(topic, true).ID] = true
			}
			if len(seen) != len(topic) {
				t.Errorf("%s: %d different facts in a lap of %d", subject, len(seen), len(topic))
			}
		}
	}
}

func TestALapNeverOpensWithWhatEndedTheLast(t *testing.T) {
	dealer, topic := NewDealer(1, nil, 0, Memory{}), tables()[:3]
	var last quiz.ID
	for range 100 {
		id := dealer.ask(topic, true).ID
		if id == last {
			t.Fatalf("%s came twice running", id)
		}
		last = id
	}
}

func TestMissesComeBackOldestFirstWithThreeQuestionsBetween(t *testing.T) {
	dealer, topic := NewDealer(1, nil, 0, Memory{}), tables()
	var asked []quiz.ID
	for i := range 10 {
		asked = append(asked, dealer.ask(topic, i >= 2).ID)
	}
	if asked[4] != asked[0] || asked[8] != asked[1] || len(setOf(asked)) != 8 || len(dealer.Missed) > 0 {
		t.Errorf("%q", asked)
	}
}

func TestASeedAsksTheSameNewQuestionsHoweverTheyAreAnswered(t *testing.T) {
	topic := tables()
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		careful, careless := NewDealer(seed, nil, 0, Memory{}), NewDealer(seed, nil, 0, Memory{})
		if rapid.Bool().Draw(t, "round") {
			careful.PlanRound(topic)
			careless.PlanRound(topic)
		}
		seen := map[quiz.ID]bool{}
		for range shortRound {
			turn := careless.ask(topic, rapid.Bool().Draw(t, "right"))
			if !seen[turn.ID] && !reflect.DeepEqual(turn, careful.ask(topic, true)) {
				t.Fatalf("%+v is out of turn", turn)
			}
			seen[turn.ID] = true
		}
	})
}

func TestEveryOtherQuestionIsDueWhileAnyIs(t *testing.T) {
	var record Record
	topic := tables()
	for _, item := range topic[:3] {
		record.answer(bank.Fact(item.ID), 0, 0, Wrong)
	}
	dealer := NewDealer(1, &record, Instant(Day), Memory{})
	for i := range 10 {
		id := dealer.ask(topic, true).ID
		if isDue := record.cardOf(id).IsDue(Instant(Day)); isDue != (i%2 == 0 && i < 6) {
			t.Errorf("question %d is %s", i, id)
		}
	}
}

func TestDealOnceStopsAtTheEndOfWhatFitsButBringsAMissBack(t *testing.T) {
	dealer, topic := NewDealer(1, nil, 0, Memory{}), tables()[:6]
	fits := func(turn *Turn) bool { return turn.ID != topic[0].ID }
	var asked []quiz.ID
	for turn, ok := dealer.DealOnce(topic, 4, fits); ok; turn, ok = dealer.DealOnce(topic, 4, fits) {
		dealer.Note(Answer{Fact: bank.Fact(turn.ID), Outcome: OutcomeOf(len(asked) > 0)})
		asked = append(asked, turn.ID)
	}
	if len(asked) != 6 || asked[4] != asked[0] || len(setOf(asked)) != 5 || slices.Contains(asked, topic[0].ID) {
		t.Errorf("%q", asked)
	}
}

func TestARoundMixesDueWeakAndNew(t *testing.T) {
	var r Record
	topic := bank.Topic(bank.English, bank.Options{Year: 3})
	for i, item := range topic[:30] {
		r.answer(bank.Fact(item.ID), 0, 0, Right)
		if i < 6 {
			r.answer(bank.Fact(item.ID), 1, 0, Wrong)
		} else if i >= 12 {
			r.answer(bank.Fact(item.ID), 1, 0, Right)
		}
	}
	dealer, kinds := NewDealer(1, &r, Instant(2*Day), Memory{}), [4]int{}
	for dealer.PlanRound(topic); !dealer.RoundOver(); {
		switch card := r.cardOf(dealer.ask(topic, true).ID); {
		case card.Wrongs > 0:
			kinds[0]++
		case card.State() == New:
			kinds[2]++
		case card.State() == Shaky:
			kinds[1]++
		default:
			kinds[3]++
		}
	}
	if kinds[0] < placesForMisses || kinds[1] != reviews || kinds[2] < RoundLength/4 || kinds[3] > 0 {
		t.Errorf("missed, due, new and resting: %v", kinds)
	}
}

func TestInARoundAFirstMissComesBackWithinThreeQuestionsUnlessTheRoundEnds(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		topic := tables()[:rapid.IntRange(1, 40).Draw(t, "size")]
		dealer := NewDealer(rapid.Uint64().Draw(t, "seed"), nil, 0, Memory{})
		var asked []quiz.ID
		var misses []int
		for dealer.PlanRound(topic); !dealer.RoundOver(); {
			right := rapid.Bool().Draw(t, "right")
			id := dealer.ask(topic, right).ID
			if !right && !slices.ContainsFunc(misses, func(at int) bool { return asked[at] == id }) {
				misses = append(misses, len(asked))
			}
			asked = append(asked, id)
		}
		for _, at := range misses {
			end := at + retryGap + 2
			if end <= dealer.limit && !slices.Contains(asked[at+1:min(end, len(asked))], asked[at]) {
				t.Fatalf("question %d did not come back: %q", at, asked)
			}
		}
		if len(asked) > longestRound || len(asked) < min(shortRound, 3*len(topic)) {
			t.Fatalf("the round had %d", len(asked))
		}
	})
}

func TestTheDeprecatedRoundStillBringsAMissBack(t *testing.T) {
	round := (&Record{}).NewRound(bank.PlainItems(tables()), 0, rand.New(rand.NewPCG(1, 1)))
	missed := round.Items[0].Fact
	round.Advance(true)
	if len(round.Items) != RoundLength+1 || round.Items[1+retryGap].Fact != missed {
		t.Errorf("%+v", round)
	}
	for !round.Over() {
		round.Advance(true)
	}
	if round.At != longestRound {
		t.Errorf("a round of misses lasted %d", round.At)
	}
}
