package coach_test

import (
	"slices"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// script plays a round in which the outcomes are given, and returns its asks.
func (p *player) script(goal coach.Goal, asks int, outcome func(coach.Ask) learn.Outcome) (asked []coach.Ask) {
	round := coach.NewRound(p.pupil(), goal, 1)
	for len(asked) < asks && !round.IsDone() {
		ask := round.Next()
		asked = append(asked, ask)
		if !ask.IsExample {
			answer := p.answer(ask, false, p.now)
			answer.Outcome = outcome(ask)
			round.Note(ask, &answer)
			p.enter(answer)
		}
	}
	return asked
}

func always(outcome learn.Outcome) func(coach.Ask) learn.Outcome {
	return func(coach.Ask) learn.Outcome { return outcome }
}

func placedAt(level float64) *player {
	p := newPlayer(newChild(1, int(level), level, 0, perfect))
	p.place()
	p.traits = average
	return p
}

func TestSuccessStaysNear80PerCentAndAnHonestRoundPaysTheSameAtAnyAge(t *testing.T) {
	for _, kind := range classes {
		result := teachGroup(kind, 3, 6, 1)
		isSound := result.right > 0.68 && result.right < 0.93 && result.bits > 70 && result.bits < 140 &&
			result.wins > 0.2 && result.grasp > 0.75 && result.unknown < 0.1
		if kind.guessTime > 0 {
			isSound = result.bits < float64(5+2*kind.guessTime/learn.Second) && result.wins < 0.05
		}
		if !isSound || result.examples > result.answers/6 {
			t.Errorf("%s: %v", kind.name, result)
		}
	}
}

func TestTheWeakestChildDoesNotEarnLeastFromALesson(t *testing.T) {
	weakest, average := teachGroup(classes[0], 8, 5, 1), teachGroup(classes[5], 4, 5, 1)
	if weakest.lessonBits < average.lessonBits {
		t.Errorf("%s: %v\n%s: %v", classes[0].name, weakest, classes[5].name, average)
	}
}

func TestANewSkillIsShownThenClimbedThenLeft(t *testing.T) {
	p := placedAt(3)
	skill := course.Find("equivalent-fractions")
	asks := p.script(coach.Goal{Skill: skill}, 20, always(learn.Right))
	asks = slices.DeleteFunc(asks, func(ask coach.Ask) bool { return ask.Skill != skill })
	if !asks[0].IsExample || asks[1].Level != kit.Easy || asks[1].Seed == asks[0].Seed {
		t.Errorf("it starts with %+v", asks[:2])
	}
	var levels []kit.Level
	for _, ask := range asks {
		levels = append(levels, ask.Level)
	}
	if len(asks) > 9 || !slices.IsSorted(levels) || !slices.Contains(levels, kit.Hard) || !p.progress().IsEarned(skill) {
		t.Error(levels, p.progress().Stars(skill))
	}
}

func TestASkillThatIsPlainlyKnownIsWonInThreeQuestions(t *testing.T) {
	p := placedAt(4)
	skill := course.Find("tallies")
	p.script(coach.Goal{Skill: skill}, 4, always(learn.Right))
	if card := p.record.Skills.Card(skill); card.Stars != 1 || card.Rights > 4 {
		t.Errorf("%+v", card)
	}
}

func TestAWonSkillThatIsChosenAgainIsMostOfItsRound(t *testing.T) {
	skill := course.Find("tallies")
	asks := placedAt(4).script(coach.Goal{Skill: skill}, 30, always(learn.Right))
	if others := slices.DeleteFunc(asks, func(ask coach.Ask) bool { return ask.Skill == skill }); len(others) > 11 {
		t.Error(len(others), "were of other skills")
	}
}

func TestEverySkillCanBeWonIn17AsksWithOneMiss(t *testing.T) {
	for _, skill := range course.Skills() {
		p, own := newPlayer(newChild(1, 1, 1, 0, average)), 0
		p.script(coach.Goal{Skill: skill}, 17, func(ask coach.Ask) learn.Outcome {
			if ask.Skill == skill {
				own++
			}
			return learn.OutcomeOf(ask.Skill != skill || own != 3)
		})
		if !p.progress().IsEarned(skill) {
			t.Errorf("%s: %+v", skill.ID, p.record.Skills.Card(skill))
		}
	}
}

func TestATableIsWonOverManyOfItsSums(t *testing.T) {
	p, skill := placedAt(3), course.Find("times-7")
	var sums []bank.Sum
	for _, ask := range p.script(coach.Goal{Skill: skill}, 20, always(learn.Right)) {
		if ask.Skill == skill && !slices.Contains(sums, *ask.Sum) {
			sums = append(sums, *ask.Sum)
		}
	}
	if len(sums) < 7 || !p.progress().IsEarned(skill) {
		t.Error(sums)
	}
}

func TestAMissedFactComesBackOnceAFewAsksLater(t *testing.T) {
	for _, miss := range []learn.Outcome{learn.Wrong, learn.TimeOut} {
		p := placedAt(3)
		var missed coach.Ask
		asks := p.script(coach.Goal{Skill: course.Find("times-7")}, 20, func(ask coach.Ask) learn.Outcome {
			if missed.Skill == nil && ask.Skill.ID == "times-7" {
				missed = ask
			}
			if ask.Seed == missed.Seed {
				return miss
			}
			return learn.Right
		})
		first := slices.Index(asks, missed)
		missed.IsReturn = true
		again := slices.Index(asks, missed)
		if again < first+2 || again > first+5 || slices.Contains(asks[again+1:], missed) {
			t.Errorf("%s at %d, and back at %d", miss, first, again)
		}
	}
}

func TestAMissThatIsWorkedOutComesBackWithNewNumbersFromYear3(t *testing.T) {
	for id, isRepeat := range map[quiz.Skill]bool{"perimeter": false, "tallies": true} {
		p, skill := placedAt(2), course.Find(id)
		var missed coach.Ask
		asks := p.script(coach.Goal{Skill: skill}, 20, func(ask coach.Ask) learn.Outcome {
			if missed.Skill == nil && ask.Skill == skill && ask.Level == kit.Hard {
				missed = ask
				return learn.Wrong
			}
			return learn.Right
		})
		asks = slices.DeleteFunc(asks, func(ask coach.Ask) bool { return ask.IsExample })
		at := slices.IndexFunc(asks, func(ask coach.Ask) bool { return ask.IsReturn })
		back, logged := asks[at], p.log[len(p.log)-len(asks)+at]
		level, loggedLevel := kit.Middling, int(kit.Middling)
		if isRepeat {
			level, loggedLevel = kit.Hard, learn.ReturnLevel
		}
		if back.Skill != skill || (back.Seed == missed.Seed) != isRepeat || back.Level != level || logged.Level != loggedLevel {
			t.Errorf("%s: %+v came back as %+v, logged at level %d", id, missed, back, logged.Level)
		}
	}
}

func TestARoundOpensWithAQuickWinAndShowsNoExampleOfWhatJustWentWell(t *testing.T) {
	openings, wins := 0, 0
	for _, kind := range classes[:7] {
		p := newPlayer(newChild(4, kind.year, kind.level, 0.3, kind.traits))
		wentWell, isFirst, stars := map[*course.Skill]bool{}, true, 0
		p.watch = func(ask coach.Ask, answer *learn.Answer) {
			if ask.IsExample && (isFirst || wentWell[ask.Skill]) || isFirst && ask.Level != kit.Easy {
				t.Fatalf("%s: %s is %+v, first: %v", kind.name, ask.Skill.ID, ask, isFirst)
			}
			if answer != nil {
				wentWell[ask.Skill] = answer.Outcome == learn.Right
			}
			if isFirst && wentWell[ask.Skill] {
				wins++
			}
			isFirst = false
		}
		for range 12 {
			isFirst = true
			openings++
			p.playNext()
			if p.stars() < stars {
				t.Errorf("%s: %d stars fell to %d", kind.name, stars, p.stars())
			}
			stars = p.stars()
		}
	}
	if wins < openings*85/100 {
		t.Errorf("%d of %d opened with a win", wins, openings)
	}
}

func TestAChildWhoMissesEverythingIsNotAskedTheSameAndIsShownHow(t *testing.T) {
	for _, miss := range []learn.Outcome{learn.Wrong, learn.TimeOut} {
		skill := course.Find("add-related-fractions")
		asks := placedAt(5).script(coach.Goal{Skill: skill}, 26, always(miss))
		seeds, own, examples := map[uint64]bool{}, 0, 0
		for _, ask := range asks {
			seeds[ask.Seed] = true
			if ask.Skill == skill {
				own++
			}
			if ask.IsExample {
				examples++
			}
		}
		if own > 6 || examples < 2 || examples > 5 || len(seeds) < 17 {
			t.Errorf("%s: %d of its own, %d examples, %d different", miss, own, examples, len(seeds))
		}
	}
}

func TestAChildWhoCannotDoASkillStepsBackToWhatItNeeds(t *testing.T) {
	for _, miss := range []learn.Outcome{learn.Wrong, learn.TimeOut} {
		skill := course.Find("add-related-fractions")
		isNeed := func(ask coach.Ask) bool { return slices.Contains(skill.Needs, ask.Skill) }
		asks := placedAt(5).script(coach.Goal{Skill: skill}, 26, func(ask coach.Ask) learn.Outcome {
			if ask.Skill == skill || isNeed(ask) {
				return miss
			}
			return learn.Right
		})
		if !slices.ContainsFunc(asks, func(ask coach.Ask) bool { return ask.IsExample && isNeed(ask) }) {
			t.Errorf("%s: no need is shown", miss)
		}
	}
}

func TestAChildWhoIsStuckIsSentElsewhereAndLaterBack(t *testing.T) {
	p := placedAt(3)
	stuck := p.progress().Next().Skill
	onlyStuck := func(ask coach.Ask) learn.Outcome { return learn.OutcomeOf(ask.Skill != stuck) }
	p.script(coach.Goal{Skill: stuck}, 14, onlyStuck)
	if p.progress().Next().Skill == stuck {
		t.Error("it is next again at once")
	}
	p.attend(5)
	if !p.progress().IsEarned(stuck) {
		t.Error("it is never come back to")
	}
}

func TestAPupilGoesFromTheFirstSkillToTheLastBossAndHasMoreToDo(t *testing.T) {
	p := newPlayer(newChild(1, 1, 0.5, 0, strong))
	sameRegion := 0
	var last *course.Skill
	p.watch = func(coach.Ask, *learn.Answer) {
		if won := p.record.Skills.Trail().Wins[0]; won != last {
			if last != nil && won.Strand == last.Strand {
				sameRegion++
			}
			last = won
		}
	}
	p.attend(75)
	progress, beaten, threeStars := p.progress(), 0, 0
	for _, boss := range coach.Bosses() {
		if progress.BossState(boss) == coach.Won {
			beaten++
		}
	}
	for _, skill := range course.Skills() {
		threeStars += progress.Stars(skill) / 3
	}
	t.Logf("%d bosses of %d, %d skills with three stars, %d wins in the same region as the last", beaten, len(coach.Bosses()), threeStars, sameRegion)
	if progress.WorkingYear() != 7 || beaten < len(coach.Bosses())-5 || threeStars < 20 || sameRegion > 15 || progress.Next().Skill == nil {
		t.Errorf("year %.2f, next %+v", progress.WorkingYear(), progress.Next())
	}
}

func TestPaceFollowsTheChild(t *testing.T) {
	paceOf := func(year int, traits traits) float32 {
		p := newPlayer(newChild(1, year, float64(year), 0, traits))
		p.attend(2)
		return coach.NewRound(p.pupil(), coach.Goal{}, 1).Pace()
	}
	guesser, slow, quick := paceOf(4, traits{guessTime: learn.Second}), paceOf(1, weak), paceOf(6, perfect)
	if guesser > 0.1 || slow > 0.3 || quick < 0.8 {
		t.Error(guesser, slow, quick)
	}
}

// The goal is near its star, and what follows it is slow to earn.
func TestTheGoalHasItsShareOfARoundAndNoOtherSkillMuchOverAFifth(t *testing.T) {
	for _, level := range []float64{3, 4.5, 6.2, 7} {
		for _, questions := range []int{15, 30} {
			p := placedAt(level)
			p.slowness = 6
			goal := p.progress().Next()
			for goal.Skill == nil {
				p.play(goal)
				goal = p.progress().Next()
			}
			p.give(goal.Skill, kit.Middling, learn.Right)
			p.give(goal.Skill, kit.Middling, learn.Right)
			times := map[*course.Skill]int{}
			for _, ask := range p.script(goal, questions, always(learn.Right)) {
				if !ask.IsExample {
					times[ask.Skill]++
				}
			}
			for skill, n := range times {
				if skill != goal.Skill && n > questions/5 {
					t.Errorf("at %v: %s is %d of %d", level, skill.ID, n, questions)
				}
			}
			if times[goal.Skill] < 5 {
				t.Errorf("at %v: the goal is %d of %d", level, times[goal.Skill], questions)
			}
		}
	}
}
