package click

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/quiz/maths"
)

// idle waits with the countdown held, and returns when each powerup appeared.
func (t *table) idle(ticks game.Ticks, collect bool) (times []game.Ticks, kinds []chips.Power) {
	for now := range ticks {
		t.timeLeft = 20
		if t.tick(); slices.Contains(t.out.Sounds, chips.SoundAppears) {
			last := len(t.Bodies) - 1
			times, kinds = append(times, now+1), append(kinds, t.Bodies[last].Power)
			if collect {
				t.Bodies = t.Bodies[:last]
			}
		}
	}
	return times, kinds
}

func TestPowerupsComeEvery15To30Seconds(t *testing.T) {
	times, kinds := sit(Easy, 1).idle(1200*game.Second, true)
	var gaps []game.Ticks
	for i, last := range append([]game.Ticks{0}, times[:len(times)-1]...) {
		gaps = append(gaps, times[i]-last)
	}
	least, most := slices.Min(gaps), slices.Max(gaps)
	if least < 15*game.Second || least > 17*game.Second || most > 30*game.Second || most < 28*game.Second {
		t.Errorf("the gaps run from %d to %d ticks", least, most)
	}
	if slices.Contains(kinds, easier) {
		t.Error("Easier was offered at the lowest level")
	}
}

func TestPowerupsWaitAndOnlyOneOfEachKind(t *testing.T) {
	g := sit(Easy, 2).scoreUpTo(25)
	_, kinds := g.idle(300*game.Second, false)
	g.tick(g.rightChip())
	if slices.Sort(kinds); !slices.Equal(kinds, []chips.Power{slow, double, easier}) || len(g.Bodies)-g.chipsOut() != 3 {
		t.Errorf("offered %v, and %d are waiting", kinds, len(g.Bodies)-g.chipsOut())
	}
}

func TestEffectsLastTenSecondsTogetherAndARepeatRenewsItsOwn(t *testing.T) {
	g := sit(Easy, 3)
	g.tick(g.place(slow), g.place(double))
	g.wait(4*game.Second - 1)
	g.grab(slow)
	if g.wait(6*game.Second - 2); !g.active(double) {
		t.Error("Points ×2 ended early")
	}
	if g.tick(); g.active(double) || !g.active(slow) {
		t.Errorf("after 10 s: %v", g.effects)
	}
	if g.wait(4 * game.Second); g.active(slow) {
		t.Errorf("after 14 s: %v", g.effects)
	}
}

func TestSlowHalvesTheCountdownAndTheChips(t *testing.T) {
	g := sit(Easy, 4)
	full := g.stride()
	g.grab(slow)
	if ratio := g.stride() / full; ratio < 0.49 || ratio > 0.51 {
		t.Errorf("the chips move at %.2f of their speed", ratio)
	}
	g = sit(Easy, 4)
	g.grab(slow)
	if lasted := g.ticksToTimeOut() + 1; lasted != 25*game.Second {
		t.Errorf("the round lasted %d ticks, want 20 s and half of 10", lasted)
	}
}

func TestEasierIsOneLevelDownTakenTwiceOrAcrossAThreshold(t *testing.T) {
	g := sit(Easy, 5).scoreUpTo(48)
	expect := func(when string, level maths.Level) {
		t.Helper()
		if g.level != level || g.chipsOut() != g.chipCount {
			t.Errorf("%s: level %d with %d of %d chipCount, want level %d", when, g.level, g.chipsOut(), g.chipCount, level)
		}
	}
	g.grab(easier)
	expect("at once", maths.Pairs)
	g.scoreUpTo(49)
	expect("the next question", maths.Pairs)
	g.scoreUpTo(50)
	expect("across the threshold", maths.Triples)
	g.grab(easier)
	expect("taken twice", maths.Triples)
	g.wait(effectTime)
	expect("as it ends", maths.Triples)
	g.scoreUpTo(51)
	expect("afterwards", maths.Large)
	g.scoreUpTo(80).grab(easier)
	expect("past the last step", maths.Triples)
}
