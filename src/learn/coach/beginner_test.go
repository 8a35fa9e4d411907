package coach_test

import (
	"slices"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// eachCounter tries children who only count, both hasty and slow.
func eachCounter(try func(p *player)) (children int) {
	for seed := range uint64(10) {
		for _, takes := range []learn.Span{5 * learn.Second / 2, 9 * learn.Second} {
			try(newCounter(seed, takes))
			children++
		}
	}
	return children
}

func TestAYoungChildsPlacingOpensWithEasyWinsAndStepsUpGently(t *testing.T) {
	for year := range 3 {
		asks := newPlayer(newChild(1, year, 5, 0, perfect)).script(coach.Goal{Placing: true}, 4, always(learn.Right))
		for i, ask := range asks {
			if ask.Level != kit.Easy || i < 3 && countsTo12(ask) < 1 || taughtAt(ask.Skill) > 1.35 {
				t.Errorf("year %d: question %d is %s at level %d", year, i, ask.Skill.ID, ask.Level)
			}
		}
	}
}

func TestAChildWhoOnlyCountsIsSoonPlaced(t *testing.T) {
	questions, right := 0, 0.0
	children := eachCounter(func(p *player) {
		p.place()
		questions += len(p.log)
		right += success(p.log)
	})
	t.Logf("%d questions, %.0f%% right", questions/children, 100*right/float64(children))
	if questions > 14*children || right < 0.62*float64(children) {
		t.Fail()
	}
}

func TestAChildWhoOnlyCountsCanShopAfterOneRoundAndHasAStarAfterTwo(t *testing.T) {
	const cheapestThing = 40
	eachCounter(func(p *player) {
		bits := p.earns(p.playNext)
		p.playNext()
		if bits < cheapestThing || p.stars() == 0 {
			t.Errorf("%d bits, then %d stars", bits, p.stars())
		}
	})
}

func TestAYoungChildWhoIsTryingGetsACoinForEveryRightAnswer(t *testing.T) {
	eachCounter(func(p *player) {
		bits := 0
		p.watch = func(ask coach.Ask, answer *learn.Answer) {
			now := p.record.Skills.Bits()
			if answer != nil && answer.Outcome == learn.Right && now == bits {
				t.Errorf("answer %d, to %s, paid nothing", len(p.log), ask.Skill.ID)
			}
			bits = now
		}
		p.attend(1)
	})
}

func TestAChildWhoStrugglesEarnsFarMoreThanOneWhoGuessesAsSlowly(t *testing.T) {
	for _, takes := range []learn.Span{5 * learn.Second / 2, 7 * learn.Second} {
		var bits [2]int
		for seed := range uint64(4) {
			for i, p := range []*player{newCounter(seed, takes), newPlayer(newChild(seed, 1, 1, 0, traits{guessTime: takes}))} {
				p.playNext()
				bits[i] += p.earns(func() { p.attend(2) }) / 6
			}
		}
		t.Logf("in %d ms: %d bits a round for trying, and %d for guessing", takes, bits[0]/4, bits[1]/4)
		if bits[0] < 3*bits[1] || bits[0] < 4*40 {
			t.Fail()
		}
	}
}

func TestARunOfMissesStaysAtTheEasiestUntilTwoAreRight(t *testing.T) {
	for _, goal := range []coach.Goal{{Skill: course.Find("add-within-10")}, {Boss: coach.Boss{Strand: "adding", Year: 1}}} {
		p := newCounter(1, 6*learn.Second)
		p.place()
		answers := 0
		outcomes := []bool{true, false, false, false, false, false, true, false, true, true}
		asks := p.script(goal, 13, func(coach.Ask) learn.Outcome {
			answers++
			return learn.OutcomeOf(answers > len(outcomes) || outcomes[answers-1])
		})
		asks = slices.DeleteFunc(asks, func(ask coach.Ask) bool { return ask.IsExample })
		for i, ask := range asks[:len(outcomes)] {
			isEasiest := ask.Level == kit.Easy && countsTo12(ask) == 1
			if ask.IsGentle != (i >= 4 && i <= 8) || ask.IsGentle && !isEasiest {
				t.Errorf("question %d is %s: %+v", i, ask.Skill.ID, ask)
			}
		}
	}
}

func TestABeginnerIsNotKeptBetweenTwoSkills(t *testing.T) {
	const stretch = 8
	eachCounter(func(p *player) {
		p.attend(1)
		for end := stretch; end <= len(p.log); end++ {
			skills := map[string]bool{}
			for _, a := range p.log[end-stretch : end] {
				skills[string(a.Skill)] = true
			}
			if len(skills) < 3 {
				t.Errorf("up to answer %d: only %v", end, skills)
				return
			}
		}
	})
}

func TestAYoungChildsPlacingKeepsToWhatSkillsNeedAndStepsDownAfterAMiss(t *testing.T) {
	for seed := range uint64(60) {
		year := 1 + int(seed%2)
		p := newPlayer(newChild(seed, year, float64(year)+0.2, 0.3, weak))
		wasRight := map[*course.Skill]bool{}
		var missed *course.Skill
		p.watch = func(ask coach.Ask, answer *learn.Answer) {
			skill := ask.Skill
			isReady := len(skill.Needs) == 0 || slices.ContainsFunc(skill.Needs, func(need *course.Skill) bool { return wasRight[need] })
			if skill.Year <= 2 && !isReady || missed != nil && skill.Index >= max(missed.Index, 1) {
				t.Errorf("child %d: question %d is %s", seed, len(p.log), skill.ID)
			}
			missed = skill
			if answer.Outcome == learn.Right {
				wasRight[skill], missed = true, nil
			}
		}
		p.playNext()
	}
}

func TestCountingIsShownToAChildWhoHasCountedFurtherOnlyAfterTwoMisses(t *testing.T) {
	skill := course.Find("count-to-10")
	for misses, isShown := range map[int]bool{1: false, 2: true} {
		p := newCounter(1, 6*learn.Second)
		p.give(course.Find("count-to-20"), kit.Easy, learn.Right)
		p.give(course.Find("add-within-5"), kit.Easy, learn.Right)
		for range misses {
			p.give(skill, kit.Easy, learn.Wrong)
		}
		asks := p.script(coach.Goal{Skill: skill}, 10, func(ask coach.Ask) learn.Outcome {
			return learn.OutcomeOf(ask.Skill != skill || !isShown)
		})
		if slices.ContainsFunc(asks, func(ask coach.Ask) bool { return ask.IsExample && ask.Skill == skill }) != isShown {
			t.Errorf("after %d misses", misses)
		}
	}
}
