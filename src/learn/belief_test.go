package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

func (r *Record) forecastOn(day int, f bank.Fact) forecast {
	card := r.Card(f)
	return r.forecastOf(quiz.ID(f), &card, Instant(Span(day)*Day))
}

func TestAQuickTypedAnswerShowsMostAndAMissLeast(t *testing.T) {
	last := float32(math.Inf(1))
	for _, answer := range []Answer{
		{Took: 3 * Second, Outcome: Right},
		{Took: 3 * Second, Outcome: Right, Choices: 2},
		{Took: 12 * Second, Outcome: Right, Choices: 2},
		{Took: 12 * Second, Outcome: Wrong, Choices: 2},
	} {
		var r Record
		answer.Fact = fact
		r.Add(&answer)
		strength := r.forecastOn(1, fact).strength
		if strength >= last {
			t.Errorf("%+v gives %v, after %v", answer, strength, last)
		}
		last = strength
	}
}

func TestAnAnswerSaysMostOfItsTwinThenItsInverseThenItsTable(t *testing.T) {
	var right, wrong Record
	right.typed("maths/7×8", 0, 2*Second, Right)
	wrong.typed("maths/7×8", 0, 2*Second, Wrong)
	last := float32(math.Inf(1))
	for _, f := range []bank.Fact{"maths/7×8", "maths/8×7", "maths/56÷7", "maths/7×6", "maths/9×6", "maths/9+6"} {
		difference := right.forecastOn(1, f).strength - wrong.forecastOn(1, f).strength
		if difference >= last {
			t.Errorf("%s differs by %v, after %v", f, difference, last)
		}
		last = difference
	}
	if last != 0 {
		t.Errorf("a sum of another kind differs by %v", last)
	}
}

func TestASlowChildIsTimedAgainstHerself(t *testing.T) {
	strengthAt := func(usual, took Span) float32 {
		var r Record
		for i := range 100 {
			r.typed(bank.FactOf(bank.Plus, i/10+1, i%10+1).Fact(), 0, usual, Right)
		}
		r.typed(fact, 0, took, Right)
		return r.forecastOn(1, fact).strength
	}
	if slow, quick := strengthAt(12*Second, 10*Second), strengthAt(3*Second, 10*Second); slow < quick+1 {
		t.Errorf("ten seconds gives a slow child %v, and a quick one %v", slow, quick)
	}
}

func TestAMissIsNeededMostAfterANightAndWhatIsKnownHardlyAtAll(t *testing.T) {
	var r Record
	r.typed("maths/7×8", 0, 5*Second, Wrong)
	r.typed("maths/3×4", 0, 2*Second, Right)
	today, tomorrow, known := r.forecastOn(0, "maths/7×8").need(), r.forecastOn(1, "maths/7×8").need(), r.forecastOn(1, "maths/3×4").need()
	if tomorrow <= today || today <= known || known >= r.forecastOn(100, "maths/3×4").need() {
		t.Errorf("a miss has %v today and %v tomorrow, and what is known %v", today, tomorrow, known)
	}
}

func TestAMissUnderAClockThatWasFarAheadStillComesBack(t *testing.T) {
	var r Record
	r.typed(fact, 9000, Second, Wrong)
	round := r.plan(tables(), Instant(Day), rand.New(rand.NewPCG(1, 1)))
	if !slices.ContainsFunc(round, func(item quiz.Item) bool { return familyOf(item.ID) == familyOf(quiz.ID(fact)) }) {
		t.Error("it is not in the round")
	}
}

func TestBeliefsStayFiniteWhateverTheLogHolds(t *testing.T) {
	facts := []bank.Fact{"maths/7×8", "maths/8×7", "maths/56÷7", "maths/56÷8", fact, "maths/49÷7", "maths/90+90", "social/anything"}
	property.Check(t, func(t *rapid.T) {
		var r Record
		var now Instant
		for range rapid.IntRange(1, 12).Draw(t, "runs") {
			answer := Answer{
				Fact: rapid.SampledFrom(facts).Draw(t, "fact"), Outcome: OutcomeOf(rapid.Bool().Draw(t, "right")),
				Choices: rapid.IntRange(0, 6).Draw(t, "choices"), How: rapid.SampledFrom([]How{Picked, Typed, Walked, Built}).Draw(t, "how"),
				Took: rapid.SampledFrom([]Span{-1, 0, Second, 9 * Second, Day}).Draw(t, "took"),
			}
			gap := rapid.SampledFrom([]Span{-9 * Day, 0, Second, Day, 9000 * Day}).Draw(t, "gap")
			for range rapid.SampledFrom([]int{1, 5, 2000}).Draw(t, "times") {
				now += Instant(gap)
				answer.When = now
				r.Add(&answer)
			}
		}
		for _, f := range facts {
			card := r.Card(f)
			got := r.forecastOf(quiz.ID(f), &card, now)
			if isSound := got.variance > 0 && got.need() < 100 && got.recall(r.form) >= 0; !isSound { // NaN fails these too
				t.Fatalf("%s is %+v, from %+v", f, got, card)
			}
		}
	})
}
