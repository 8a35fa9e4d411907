package coach_test

import (
	"testing"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

func TestEachBossAsksItsRegionKeepsItsWoundsAndWoundsNoOther(t *testing.T) {
	p := placedAt(6)
	for _, boss := range coach.Bosses() {
		goal := coach.Goal{Boss: boss}
		left, full := p.progress().BossHealth(boss)
		fewest, most := 8, 12
		if boss.Year <= 2 {
			fewest, most = 5, 6
		}
		if left != full || full < fewest || full > most || p.progress().BossState(boss) == coach.Won {
			t.Fatalf("%v starts with %d of %d", boss, left, full)
		}
		asks := p.script(goal, 4, always(learn.Right))
		asks = append(asks, p.script(goal, 2, always(learn.Wrong))...)
		if left, _ = p.progress().BossHealth(boss); left != full-4 {
			t.Errorf("%v has %d of %d after four right", boss, left, full)
		}
		asks = append(asks, p.script(goal, 45, always(learn.Right))...)
		if len(asks) != full+2 || p.progress().BossState(boss) != coach.Won {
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

func TestAPupilAtTheTopEarnsTheLastYearAndHasWeeksOfStarsLeft(t *testing.T) {
	p := newPlayer(newChild(1, 6, 9, 0, strong))
	p.place()
	if placed := p.progress(); placed.WorkingYear() < 6.5 || p.stars() > 3 || placed.Next().Skill.Year != 6 {
		t.Fatalf("year %.1f with %d stars, next %+v", placed.WorkingYear(), p.stars(), placed.Next())
	}
	p.attend(5)
	for _, skill := range course.Skills() {
		if skill.Year == 6 && !p.progress().IsEarned(skill) {
			t.Errorf("%s is not earned", skill.ID)
		}
	}
	start := p.stars()
	for lesson := range 15 {
		before := p.stars()
		p.attend(1)
		if p.stars() == before {
			t.Errorf("lesson %d earned no star", lesson)
		}
	}
	if gained := p.stars() - start; gained < 150 {
		t.Error(gained, "stars in 15 lessons")
	}
	for _, boss := range coach.Bosses() {
		if boss.Year == 6 && p.progress().BossState(boss) != coach.Won {
			t.Errorf("%v is not beaten", boss)
		}
	}
}

func TestABossFoughtEarlyAsksWhatTheChildIsReadyForAndCanBeBeaten(t *testing.T) {
	for _, boss := range coach.Bosses() {
		if boss.Year > 2 {
			break
		}
		p := newCounter(uint64(len(boss.Strand)), 6*learn.Second)
		p.place()
		p.watch = func(ask coach.Ask, _ *learn.Answer) {
			isFirstStep := ask.Skill == course.Of(boss.Strand)[0] && ask.Level == kit.Easy
			if taughtAt(ask.Skill) > 1.5 && !isFirstStep {
				t.Errorf("%v asks %s", boss, ask.Skill.ID)
			}
		}
		for range 3 {
			if p.progress().BossState(boss) != coach.Won {
				p.play(coach.Goal{Boss: boss})
			}
		}
		for _, other := range coach.Bosses() {
			if left, full := p.progress().BossHealth(other); other == boss && left > 0 || other != boss && left < full {
				t.Errorf("after %v, %v has %d of %d", boss, other, left, full)
			}
		}
	}
}

func TestABossAsksInNoFixedOrder(t *testing.T) {
	boss := coach.Boss{Strand: "number", Year: 1}
	p, orders := placedAt(4), map[string]bool{}
	for seed := range uint64(10) {
		round, order := coach.NewRound(p.pupil(), coach.Goal{Boss: boss}, seed), ""
		for range boss.Health() {
			ask := round.Next()
			round.Note(ask, &learn.Answer{Outcome: learn.Right})
			order += string(ask.Skill.ID)
		}
		orders[order] = true
	}
	if len(orders) < 8 {
		t.Error(orders)
	}
}

func TestBeatingABossPaysClearlyMoreThanARound(t *testing.T) {
	for _, year := range []int{1, 3, 6} {
		var bits, rounds [2]int
		p := newPlayer(newChild(2, year, float64(year)+0.4, 0.2, average))
		p.place()
		for round := range 24 {
			goal := p.progress().Next()
			earned := p.earns(func() { p.play(goal) })
			switch {
			case goal.Skill != nil:
				bits[0], rounds[0] = bits[0]+earned, rounds[0]+1
			case p.progress().BossState(goal.Boss) == coach.Won:
				bits[1], rounds[1] = bits[1]+earned, rounds[1]+1
			}
			p.wait(learn.Span(round%3/2) * learn.Day)
		}
		ordinary, boss := bits[0]/rounds[0], bits[1]/max(rounds[1], 1)
		t.Logf("year %d: a round pays %d, and a boss %d", year, ordinary, boss)
		if boss < ordinary*5/4 {
			t.Fail()
		}
	}
}
