package coach_test

import (
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
)

func TestEachBossAsksItsRegionKeepsItsWoundsAndWoundsNoOther(t *testing.T) {
	p := placedAt(6)
	for _, boss := range coach.Bosses() {
		goal := coach.Goal{Boss: boss}
		left, full := p.progress().BossHealth(boss)
		if left != full || full < 8 || full > 12 || p.progress().BossState(boss) == coach.Won {
			t.Fatalf("%v starts with %d of %d", boss, left, full)
		}
		asks := p.script(goal, 5, always(learn.Right))
		asks = append(asks, p.script(goal, 3, always(learn.Wrong))...)
		if left, _ = p.progress().BossHealth(boss); left != full-5 {
			t.Errorf("%v has %d of %d after five right", boss, left, full)
		}
		asks = append(asks, p.script(goal, 45, always(learn.Right))...)
		if len(asks) != full+3 || p.progress().BossState(boss) != coach.Won {
			t.Errorf("%v took %d asks", boss, len(asks))
		}
		for _, ask := range asks {
			if ask.Skill.Strand != boss.Strand || ask.Skill.Year > boss.Year {
				t.Errorf("%v asks %s", boss, ask.Skill.ID)
			}
		}
	}
}

func TestALaterBossLeavesTheEarlierOnesWhole(t *testing.T) {
	p := placedAt(6)
	p.script(coach.Goal{Boss: coach.Boss{Strand: "adding", Year: 6}}, 45, always(learn.Right))
	earlier := 0
	for _, a := range p.log {
		if a.Round == "boss-6" {
			earlier++
		}
	}
	if left, full := p.progress().BossHealth(coach.Boss{Strand: "adding", Year: 5}); earlier == 0 || left != full {
		t.Errorf("%d of %d, after %d earlier questions", left, full, earlier)
	}
}

func TestABeatenBossCanBeFoughtAgainForLess(t *testing.T) {
	p, goal := placedAt(3), coach.Goal{Boss: coach.Boss{Strand: "adding", Year: 2}}
	fight := func() (asks, bits int) {
		before := p.record.Skills.Bits()
		return len(p.script(goal, 45, always(learn.Right))), p.record.Skills.Bits() - before
	}
	asks, bits := fight()
	if again, less := fight(); again != asks || less > bits-learn.BossBits/2 {
		t.Errorf("%d asks and %d bits, then %d and %d", asks, bits, again, less)
	}
}

func TestNextBringsThisYearsBossesAndNoOldOnes(t *testing.T) {
	p := placedAt(5.3)
	if state := p.progress().BossState(coach.Boss{Strand: "number", Year: 1}); state != coach.Open {
		t.Error("an old boss is", state)
	}
	bosses := 0
	for range 20 {
		goal := p.progress().Next()
		if goal.Skill == nil {
			bosses++
			if goal.Boss.Year < 4 || p.progress().BossState(goal.Boss) != coach.Open {
				t.Error("next is", goal.Boss)
			}
		}
		p.play(goal)
	}
	if bosses < 3 || bosses > 12 {
		t.Error(bosses, "bosses in 20 rounds")
	}
}

func TestAPupilBeyondTheCourseHasBossesAndStarsToWin(t *testing.T) {
	p := newPlayer(newChild(1, 9, 9, 0, strong))
	p.attend(8)
	progress, stars := p.progress(), 0
	for _, skill := range course.Skills() {
		stars += progress.Stars(skill)
	}
	if progress.BossState(coach.Boss{Strand: "times", Year: 6}) != coach.Won || stars < len(course.Skills())+20 {
		t.Error(stars, "stars")
	}
}
