package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

func (r *Record) typed(f bank.Fact, day int, took Span, outcome Outcome) {
	r.Add(&Answer{When: Instant(Span(day) * Day), Fact: f, Took: took, Outcome: outcome})
}

func (r *Record) expect(t *testing.T, want Standing, facts ...bank.Fact) {
	t.Helper()
	for _, f := range facts {
		if card := r.Card(f); card.Standing() != want {
			t.Errorf("%s is %s, not %s: %+v", f, card.Standing().Name(), want.Name(), card)
		}
	}
}

func TestAFamilySharesItsEvidence(t *testing.T) {
	for _, family := range [][4]bank.Fact{
		{"maths/7×8", "maths/8×7", "maths/56÷7", "maths/56÷8"},
		{"maths/3+4", "maths/4+3", "maths/7−3", "maths/7−4"},
		{"maths/56÷7", "maths/56÷8", "maths/7×8", "maths/8×7"},
	} {
		var r Record
		r.typed(family[0], 0, 6*Second, Right)
		r.typed(family[1], 1, 6*Second, Right)
		r.expect(t, StandingKnown, family[:2]...)
		r.expect(t, StandingGrowing, family[2:]...)
		r.typed(family[2], 1, 6*Second, Right)
		r.expect(t, StandingKnown, family[:]...)
		r.typed(family[0], 2, 6*Second, Wrong)
		r.expect(t, StandingShaky, family[0])
		r.expect(t, StandingGrowing, family[1])
		r.expect(t, StandingKnown, family[2:]...)
		if card := r.Card(family[1]); card.Rights != 1 || card.Wrongs != 0 || len(r.Cards) != 3 {
			t.Errorf("answers were counted for a fact that was not asked: %+v", card)
		}
	}
}

func TestNoAmountOfMultiplyingMakesADivisionKnown(t *testing.T) {
	var r Record
	for day := range 200 {
		r.typed("maths/7×8", day, Second, Right)
	}
	r.expect(t, StandingGrowing, "maths/56÷7")
}

func TestFluentNeedsSpeed(t *testing.T) {
	var r Record
	for day := range 10 {
		r.typed(fact, day, 5*Second, Right)
	}
	r.typed(fact, 10, 2*Second, Right)
	r.expect(t, StandingKnown, fact)
	r.typed(fact, 11, 2*Second, Right)
	r.expect(t, StandingFluent, fact)
	r.Add(&Answer{When: Instant(12 * Day), Fact: fact, How: Walked, Choices: 4, Took: 30 * Second, Outcome: Right})
	r.expect(t, StandingFluent, fact)
	r.typed(fact, 13, 9*Second, Right)
	r.expect(t, StandingKnown, fact)
}

func TestThreeSureAnswersVouchForTheEasierFactsOfATableUntilOneIsMissed(t *testing.T) {
	var r Record
	r.typed("maths/7×12", 0, Second, Right)
	r.typed("maths/7×8", 0, Second, Right)
	r.expect(t, StandingNew, "maths/7×3")
	r.typed("maths/6×7", 0, Second, Right)
	r.expect(t, StandingKnown, "maths/7×3", "maths/3×7", "maths/7×9")
	r.expect(t, StandingNew, "maths/7×7", "maths/4×3", "maths/21÷7")
	r.typed("maths/7×3", 1, Second, Wrong)
	r.expect(t, StandingNew, "maths/7×9", "maths/7×2")
	r.expect(t, StandingKnown, "maths/7×8")
}

func TestClickingAtRandomMakesNextToNothingKnown(t *testing.T) {
	var r Record
	rng := rand.New(rand.NewPCG(1, 1))
	for _, item := range syllabus() {
		r.Add(&Answer{Fact: bank.Fact(item.ID), Choices: 4, Took: Second, Outcome: OutcomeOf(rng.IntN(4) == 0)})
	}
	if r.Known > tableFacts/50 {
		t.Errorf("%d are known", r.Known)
	}
}

func TestARankedMissCountsOnlyAgainstWhatHasBeenTaught(t *testing.T) {
	for _, mode := range []string{"click/easy", "click/normal", "click/hard", "click/impossible"} {
		var r Record
		miss := func(f bank.Fact) { r.Add(&Answer{Mode: mode, Fact: f, Choices: 4, Outcome: Wrong}) }
		miss("maths/0−5")
		miss("maths/0−5")
		if _, of := r.Recent(); of != 0 || len(r.Cards) != 0 || r.Answers != 2 || r.Excused != 2 {
			t.Errorf("%s: %d marked, %d cards, %d answers", mode, of, len(r.Cards), r.Answers)
		}
		r.Add(&Answer{Mode: "click/practice", Fact: "maths/6×7", Outcome: Wrong})
		r.Add(&Answer{Mode: mode, Fact: "maths/2+3", Choices: 4, Outcome: Right})
		miss("maths/6×7")
		miss("maths/2+3")
		if rights, of := r.Recent(); rights != 1 || of != 4 || r.Card("maths/6×7").Wrongs != 2 || r.Card("maths/2+3").Wrongs != 1 {
			t.Errorf("%s: %d of %d", mode, rights, of)
		}
	}
}

func TestASkillHasACardButIsNoFactAndIsNotTimed(t *testing.T) {
	const skill = SkillPrefix + "add-fractions"
	var fast, slow Record
	for day := range 5 {
		fast.typed(skill, day, Second, Right)
		slow.typed(skill, day, 60*Second, Right)
	}
	fast.expect(t, StandingKnown, skill)
	if fast.Card(skill) != slow.Card(skill) || fast.Known != 0 || fast.Standings().Begun() != 0 || len(fast.BySubject()) != 0 {
		t.Errorf("%+v and %+v, with %d known", fast.Card(skill), slow.Card(skill), fast.Known)
	}
}

func TestTheCountOfKnownFactsIsThatOfTheGridsAndTwinsAgree(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var r Record
		day := 0
		for range rapid.IntRange(0, 80).Draw(t, "answers") {
			day += rapid.IntRange(0, 2).Draw(t, "days")
			sum := bank.FactOf(rapid.SampledFrom(bank.Ops[2:]).Draw(t, "op"), rapid.IntRange(1, 12).Draw(t, "a"), rapid.IntRange(6, 8).Draw(t, "b"))
			r.typed(sum.Fact(), day, Span(rapid.IntRange(1, 6).Draw(t, "took"))*Second, OutcomeOf(rapid.IntRange(0, 5).Draw(t, "luck") < 5))
		}
		known := 0
		for f := range tableFact(tableFacts) {
			card, twin := r.cardOf(sharedSyllabus()[f].ID), r.cardOf(sharedSyllabus()[f.turned()].ID)
			if card.State() == Known {
				known++
			}
			if card.Box != twin.Box || card.Due != twin.Due || card.Doubt < 0 || card.Doubt > 1 {
				t.Fatalf("%s is %+v, and its twin %+v", sharedSyllabus()[f].ID, card, twin)
			}
		}
		if known != r.Known || known != r.Standings().Known() {
			t.Fatalf("%d in the grids, %d counted and %d listed", known, r.Known, r.Standings().Known())
		}
	})
}

func TestPickAvoidsRecentFamiliesAndTakesAMissFirst(t *testing.T) {
	var topic quiz.Topic
	for n := 1; n <= GridSize; n++ {
		topic = append(topic, bank.FactOf(bank.Times, n, 7).Ask(false), bank.FactOf(bank.Times, 7, n).Ask(false))
	}
	var r Record
	r.typed("maths/7×8", 0, Second, Wrong)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		if id := r.Pick(topic, 0, nil, rng).ID; familyOf(id) != familyOf("maths/7×8") {
			t.Fatalf("%s came before the miss", id)
		}
		if id := r.Pick(topic, 0, []quiz.ID{"maths/56÷7"}, rng).ID; familyOf(id) == familyOf("maths/7×8") {
			t.Fatalf("%s came straight after 56 ÷ 7", id)
		}
	}
	var recent []quiz.ID
	for range 2 * GridSize {
		recent = append(recent, r.Pick(topic, 0, recent, rng).ID)
	}
	if different := len(setOf(recent)); different != 2*GridSize-1 { // 7 × 7 is its own twin
		t.Errorf("%d different facts: %q", different, recent)
	}
	if !slices.EqualFunc(recent[:GridSize], recent[GridSize:], func(a, b quiz.ID) bool { return familyOf(a) == familyOf(b) }) {
		t.Errorf("the families did not come round in turn: %q", recent)
	}
}

func BenchmarkRecordOfAMillionAnswers(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	answers := make([]Answer, 1_000_000)
	for i := range answers {
		answers[i] = Answer{
			When: Instant(i) * 100_000, Mode: "click/practice", Choices: 4, Took: 3 * Second, Outcome: OutcomeOf(rng.IntN(5) > 0),
			Fact: bank.FactOf(bank.Ops[rng.IntN(4)], 1+rng.IntN(14), 1+rng.IntN(14)).Fact(),
		}
	}
	for b.Loop() {
		var r Record
		for i := range answers {
			r.Add(&answers[i])
		}
	}
}
