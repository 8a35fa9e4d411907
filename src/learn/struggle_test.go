package learn

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// playRound has a child answer a round, by knowing or else by the luck that she has.
func playRound(r *Record, topic quiz.Topic, round int, isRight func(*Turn) bool) (turns []Turn, rights int) {
	now := Instant(Span(round) * Day)
	dealer := NewDealer(uint64(round), r, now, Memory{})
	for dealer.PlanRound(topic); !dealer.RoundOver(); {
		turn := dealer.Deal(topic, 4)
		answer := Answer{When: now, Fact: bank.Fact(turn.ID), Choices: len(turn.Shown), Took: 6 * Second, Outcome: OutcomeOf(isRight(&turn))}
		if answer.Outcome == Right {
			rights++
		}
		r.Add(&answer)
		dealer.Note(answer)
		turns = append(turns, turn)
	}
	return turns, rights
}

func withinTwenty() (topic quiz.Topic) {
	for a := 1; a < 20; a++ {
		for b := 1; a+b <= 20; b++ {
			topic = append(topic, bank.FactOf(bank.Plus, a, b).Ask(false), bank.FactOf(bank.Minus, a, b).Ask(false))
		}
	}
	return topic
}

func TestAChildWhoMissesEverythingGetsAShortRoundOfEasierSums(t *testing.T) {
	var r Record
	for round := range 5 {
		turns, _ := playRound(&r, tables()[60:96], round, func(*Turn) bool { return false })
		times := map[quiz.ID]int{}
		for _, turn := range turns {
			times[turn.ID]++
			if times[turn.ID] > 2 {
				t.Errorf("round %d asks %s again and again", round, turn.ID)
			}
		}
		last, _ := bank.Fact(turns[len(turns)-1].ID).Sum()
		if len(turns) > shortRound || len(times) < 9 || last.Op != bank.Plus || last.Value() > 10 {
			t.Errorf("round %d has %d questions, %d different, and ends on %s", round, len(turns), len(times), last)
		}
	}
}

func TestWithNoEasierQuestionThereAreFewerChoices(t *testing.T) {
	turns, _ := playRound(&Record{}, bank.Topic(bank.Social, bank.Options{Year: 3}), 0, func(*Turn) bool { return false })
	if first, last := turns[0], turns[len(turns)-1]; len(turns) != shortRound || len(first.Shown) != 4 || len(last.Shown) != fewestChoices {
		t.Errorf("%d questions, from %d choices to %d", len(turns), len(first.Shown), len(last.Shown))
	}
}

// She guesses at any other sum. Half the time she recalls an answer that the round has shown her, and never the next day.
func TestAChildWhoKnowsOnlySmallSumsGetsMostRight(t *testing.T) {
	const children, rounds = 6, 30
	topic := append(withinTwenty(), tables()...)
	for _, largest := range []int{5, 10} {
		records := make([]Record, children)
		rng := rand.New(rand.NewPCG(1, 1))
		var asked, rights [2]int // in the first week, and after it
		for i := range children * rounds {
			round, shown := i%rounds, map[quiz.ID]bool{}
			turns, right := playRound(&records[i/rounds], topic, i, func(turn *Turn) bool {
				sum, _ := bank.Fact(turn.ID).Sum()
				recalls := shown[turn.ID] && rng.IntN(2) == 0
				shown[turn.ID] = true
				return isAdditive(sum.Op) && max(sum.A, sum.Value()) <= largest || recalls || rng.IntN(len(turn.Shown)) == 0
			})
			part := min(round/7, 1)
			asked[part] += len(turns)
			rights[part] += right
		}
		first, later, all := 100*rights[0]/asked[0], 100*rights[1]/asked[1], 100*(rights[0]+rights[1])/(asked[0]+asked[1])
		t.Logf("knowing sums to %d, %d%% were right: %d%% in the first week, and then %d%%", largest, all, first, later)
		if first < 62 || later < 75 || later > 88 {
			t.Error("that is too far from 80%")
		}
	}
}

func TestEverySumStepsBackToOnePlusOneBySumsThatCanBeAsked(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		sum := bank.FactOf(rapid.SampledFrom(bank.Ops[:]).Draw(t, "op"), rapid.IntRange(-20, 200).Draw(t, "a"), rapid.IntRange(1, 200).Draw(t, "b"))
		if sum.Op != bank.Divide && rapid.Bool().Draw(t, "chain") {
			sum.Then, sum.C = rapid.SampledFrom(bank.Ops[:3]).Draw(t, "then"), rapid.IntRange(0, 9).Draw(t, "c")
		}
		steps := 0
		for easier, ok := easierThan(sum); ok; easier, ok = easierThan(sum) {
			sum = easier
			steps++
			if read, _ := sum.Fact().Sum(); steps > 16 || read != sum {
				t.Fatalf("step %d is %s", steps, sum)
			}
		}
		if sum != plus(1, 1) {
			t.Fatalf("it ends at %s", sum)
		}
	})
}
