package coach_test

import (
	"math"
	"slices"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

func TestNineInTenArePlacedWithinHalfAYearIn40Questions(t *testing.T) {
	within := 0.0
	for _, kind := range intakes {
		result := placeGroup(kind, 40, 1)
		if result.within < 0.8 || result.mostQuestions > 40 || result.right < 0.6 {
			t.Errorf("%s: %v", kind.name, result)
		}
		within += result.within / float64(len(intakes))
	}
	if within < 0.9 {
		t.Errorf("%.0f%% in all", 100*within)
	}
}

// The rest have missed one of their first questions, and are started again more gently.
func TestMostOlderGuestsSeeSevenBabyishQuestionsAtMost(t *testing.T) {
	const pupils = 60
	spared := 0
	for seed := range uint64(pupils) {
		p, babyish := newPlayer(newChild(seed, 0, 6.2, 0.25, average)), 0
		p.watch = func(ask coach.Ask, _ *learn.Answer) {
			if ask.Skill.Year <= 2 {
				babyish++
			}
		}
		p.place()
		if babyish <= 7 {
			spared++
		}
	}
	t.Logf("%d of %d", spared, pupils)
	if spared < pupils*2/3 {
		t.Fail()
	}
}

func TestAYoungGuestStartsGentlyAndIsSoonPlaced(t *testing.T) {
	const pupils = 30
	questions, tooHard := 0, 0
	for seed := range uint64(pupils) {
		p := newPlayer(newChild(seed, 0, 1.2, 0.2, average))
		p.place()
		if first := course.Find(p.log[0].Skill); first.Index > 4 {
			t.Errorf("it starts with %s", first.ID)
		}
		for _, a := range p.log {
			questions++
			if course.Find(a.Skill).Year > 2 {
				tooHard++
			}
		}
	}
	if questions > 20*pupils || tooHard > pupils {
		t.Errorf("%d questions, %d from year 3 or later", questions, tooHard)
	}
}

func TestNothingIsWonBeforeAnyPlay(t *testing.T) {
	for year := range 12 {
		p := coach.Pupil{Record: &learn.Record{}, Year: year}.Progress()
		if done, goal := p.Today(); p.Won() > 0 || p.WorkingYear() != 1 || !p.Next().Placing || done != 0 || goal < 20 {
			t.Errorf("year %d: %d won, next %+v", year, p.Won(), p.Next())
		}
	}
}

func TestPlacingCarriesOnAfterEveryQuit(t *testing.T) {
	p := newPlayer(newChild(3, 2, 4.5, 0.2, strong))
	for p.progress().Next().Placing && len(p.log) < 50 {
		round := coach.NewRound(p.pupil(), coach.Goal{Placing: true}, uint64(len(p.log)))
		for range 4 {
			p.reply(round, round.Next(), false)
		}
	}
	if miss := p.progress().WorkingYear() - p.level(); len(p.log) > 40 || math.Abs(miss) > 0.5 {
		t.Errorf("%+.2f years out after %d questions", miss, len(p.log))
	}
}

// Another child has played the placing round, so the level is years out.
func TestAWrongPlaceIsCorrectedByPlay(t *testing.T) {
	const pupils, lessons = 12, 4
	for _, levels := range [][2]float64{{2, 5}, {5.5, 2.5}} {
		left := 0.0
		for seed := range uint64(pupils) {
			p := newPlayer(newChild(seed, 4, levels[0], 0.2, average))
			p.place()
			p.child = newChild(seed, 4, levels[1], 0.2, average)
			p.attend(lessons)
			left += math.Abs(p.progress().WorkingYear()-p.level()) / pupils
		}
		t.Logf("placed at %v and truly at %v: %.2f years out after %d rounds", levels[0], levels[1], left, 3*lessons)
		if left > 1 {
			t.Fail()
		}
	}
}

func TestASkillWonWithoutPlayHasNoStarAndIsLostByAMissUntilItIsRight(t *testing.T) {
	p := newPlayer(newChild(1, 5, 5.5, 0, perfect))
	p.place()
	skill := course.Find("tallies")
	before := p.progress()
	if before.State(skill) != coach.Won || before.Stars(skill) != 0 || before.IsEarned(skill) {
		t.Fatal("it has", before.Stars(skill))
	}
	p.give(skill, 2, learn.Wrong)
	if p.progress().State(skill) != coach.Open {
		t.Error("it is assumed after a miss")
	}
	p.give(skill, 2, learn.Right)
	if p.progress().State(skill) != coach.Won {
		t.Error("one slip has taken it for good")
	}
	p.give(skill, 2, learn.Wrong)
	p.give(skill, 2, learn.Wrong)
	if after := p.progress(); after.State(skill) != coach.Open || after.Won() < before.Won()-3 || before.State(skill) != coach.Won {
		t.Errorf("it is %v, with %d won of %d", after.State(skill), after.Won(), before.Won())
	}
}

func TestSkillsWonWithoutPlayAreChecked(t *testing.T) {
	p := newPlayer(newChild(1, 4, 4.3, 0.2, average))
	p.place()
	placed, checked := p.progress(), map[*course.Skill]bool{}
	p.watch = func(ask coach.Ask, _ *learn.Answer) {
		if placed.State(ask.Skill) == coach.Won && ask.Level > 1 {
			checked[ask.Skill] = true
		}
	}
	p.attend(4)
	if len(checked) < 10 {
		t.Error(len(checked), "were checked")
	}
}

func TestWhatWasMissedIsNotAssumedAndComesBeforeWhatIsToBeProved(t *testing.T) {
	p := newPlayer(newChild(1, 6, 7, 0, perfect))
	p.script(coach.Goal{Placing: true}, 40, always(learn.Right))
	missed := []*course.Skill{course.Find("equal-ratios"), course.Find("substitute"), course.Find("multiply-fractions")}
	for _, skill := range missed {
		p.give(skill, kit.Middling, learn.Wrong)
	}
	for len(missed) > 0 {
		progress := p.progress()
		next := progress.Next().Skill
		if !slices.Contains(missed, next) || slices.ContainsFunc(missed, func(s *course.Skill) bool { return progress.State(s) == coach.Won }) {
			t.Fatalf("with %d missed, next is %+v", len(missed), next)
		}
		for p.progress().State(next) != coach.Won {
			p.give(next, kit.Middling, learn.Right)
		}
		missed = slices.DeleteFunc(missed, func(s *course.Skill) bool { return s == next })
	}
}

func TestASlipFarBelowTheChildIsSoonPutRight(t *testing.T) {
	p, skill := placedAt(6), course.Find("tallies")
	p.give(skill, kit.Middling, learn.Wrong)
	asks := p.script(p.progress().Next(), 12, always(learn.Right))
	asks = slices.DeleteFunc(asks, func(ask coach.Ask) bool { return ask.Skill != skill })
	if len(asks) == 0 || len(asks) > 3 || asks[0].IsExample || p.progress().State(skill) != coach.Won {
		t.Errorf("%+v", asks)
	}
}

func TestAStrongFirstRoundEarnsAStarOrTwo(t *testing.T) {
	for year := 1; year <= 7; year++ {
		for seed := range uint64(5) {
			p := newPlayer(newChild(seed, year, float64(year)+0.9, 0, traits{aptitude: 1, slowness: 1.5}))
			p.script(coach.Goal{Placing: true}, 19, func(ask coach.Ask) learn.Outcome {
				return learn.OutcomeOf(taughtAt(ask.Skill) < float64(year)+0.9)
			})
			if stars := p.stars(); stars > 2 || stars == 0 && success(p.log) > 0.8 {
				t.Errorf("year %d: %d stars with %.0f%% right", year, stars, 100*success(p.log))
			}
		}
	}
	p := newPlayer(newChild(1, 6, 7, 0, perfect))
	p.script(coach.Goal{Placing: true}, 19, always(learn.Right))
	if p.stars() != 2 {
		t.Error(p.stars(), "stars with no miss")
	}
}
