package learn

import (
	"slices"
	"testing"

	"compuclick/src/quiz/bank"
)

// fact has no twin.
const fact bank.Fact = "maths/7×7"

func (r *Record) answer(f bank.Fact, day, choices int, outcome Outcome) {
	r.Add(&Answer{When: Instant(Span(day) * Day), Fact: f, Choices: choices, Took: 6 * Second, Outcome: outcome})
}

func TestAFactIsKnownAfterRightAnswersOnSeparateDays(t *testing.T) {
	for choices, days := range map[int]int{0: 2, 4: 3, 2: 4} {
		var r Record
		for day := range days {
			if r.Card(fact).State() == Known {
				t.Errorf("known after %d days of picking one in %d", day, choices)
			}
			r.answer(fact, day, choices, Right)
		}
		if card := r.Card(fact); card.State() != Known || card.IsDue(Instant(Span(days)*Day)) || !card.IsDue(Instant(Span(days+2)*Day)) || r.Known != 1 {
			t.Errorf("one in %d: %+v", choices, card)
		}
	}
}

func TestCrammingMakesNothingKnown(t *testing.T) {
	var r Record
	for range 50 {
		r.answer(fact, 1, 4, Right)
	}
	if r.Card(fact).State() != Shaky {
		t.Errorf("%+v", r.Card(fact))
	}
}

func TestOnlyAWrongAnswerCountsAgainstAFact(t *testing.T) {
	var r Record
	r.answer(fact, 0, 0, Right)
	r.answer(fact, 1, 0, Right)
	known := r.Card(fact)
	r.answer(fact, 2, 4, TimeOut)
	r.answer(fact, 2, 4, Stray)
	if r.answer("maths/1+1", 2, 4, TimeOut); r.Card(fact) != known || len(r.Cards) != 1 || r.Answers != 2 {
		t.Errorf("%+v", r)
	}
	r.answer(fact, 3, 4, Wrong)
	if want := []Tally{{0, 1, 1, 0}, {1, 1, 1, 1}, {3, 1, 0, 0}}; !r.Card(fact).IsDue(Instant(3*Day)) || !slices.Equal(r.Days, want) || r.Grid(bank.Times)[6][6] != Shaky {
		t.Errorf("%+v", r)
	}
}

func TestAClockThatWasFarAheadFreezesNothing(t *testing.T) {
	var r Record
	r.answer(fact, 9000, 0, Right)
	if !r.Card(fact).IsDue(Instant(Day)) {
		t.Error("it will not be due for 24 years")
	}
	if r.answer(fact, 1, 0, Right); r.Card(fact).State() != Known {
		t.Errorf("%+v", r.Card(fact))
	}
}

func TestOnlyTheTimeToPickOrTypeIsEvidenceOfRecall(t *testing.T) {
	cardAfter := func(answer Answer, took Span) Card {
		answer.Outcome = Right
		answer.Took = took
		var r Record
		r.Add(&answer)
		return r.Card(answer.Fact)
	}
	for _, c := range []struct {
		answer Answer
		timed  bool
		box    float32
	}{
		{Answer{How: Picked, Choices: 4}, true, 0.75},
		{Answer{How: Typed}, true, 1},
		{Answer{Mode: "click/practice", Choices: 4}, true, 0.75},
		{Answer{How: Walked, Choices: 4}, false, 0.75},
		{Answer{How: Built, Choices: 5}, false, 0.5},
		{Answer{Mode: "adventure/maths", Choices: 4}, false, 0.75},
	} {
		fast, usual, slow := cardAfter(c.answer, Second), cardAfter(c.answer, 6*Second), cardAfter(c.answer, 60*Second)
		timeCounts := fast.Box > usual.Box && usual.Box > slow.Box && slow.Doubt > fast.Doubt
		timeIsIgnored := fast == usual && usual == slow
		if usual.Box != c.box || timeCounts != c.timed || timeIsIgnored == c.timed {
			t.Errorf("%+v: fast %+v, usual %+v, slow %+v", c.answer, fast, usual, slow)
		}
	}
}
