package tier

import (
	"testing"
	"time"
)

const ms = time.Millisecond

func TestAChoiceIsObeyedAndAutoGoesByTheDriver(t *testing.T) {
	var fresh, slow Judge
	for range 100 {
		slow.Took(100*ms, 16*ms)
	}
	for _, judge := range []Judge{fresh, slow} {
		for _, emulated := range []bool{false, true} {
			if judge.Rich(Simple, emulated) || !judge.Rich(Fine, emulated) {
				t.Errorf("%+v, emulated %v: the player was overruled", judge, emulated)
			}
		}
	}
	if !fresh.Rich(Auto, false) || fresh.Rich(Auto, true) {
		t.Error("Auto should start rich on a GPU alone")
	}
}

func TestAutoGoesPlainOnlyWhenFramesStaySlow(t *testing.T) {
	// every makes each nth frame take one time, and the others another.
	every := func(n int, nth, others time.Duration) func(int) time.Duration {
		return func(i int) time.Duration {
			if i%n == 0 {
				return nth
			}
			return others
		}
	}
	for _, c := range []struct {
		name     string
		interval time.Duration
		frame    func(int) time.Duration
		// plainBy is 0 where it should stay rich.
		plainBy time.Duration
	}{
		{"steady", 16 * ms, every(1, 17*ms, 0), 0},
		{"a 30 Hz display", 32 * ms, every(1, 34*ms, 0), 0},
		{"70 a second on a 144 Hz display", 7 * ms, every(1, 14*ms, 0), 0},
		{"a long stall each second", 16 * ms, every(60, 3*time.Second, 16*ms), 0},
		{"one frame in ten missed", 16 * ms, every(10, 33*ms, 16*ms), 0},
		{"30 a second", 16 * ms, every(1, 33*ms, 0), 2100 * ms},
		{"every other frame missed", 16 * ms, every(2, 33*ms, 16*ms), 6 * time.Second},
		{"two a second", 16 * ms, every(1, 500*ms, 0), 4 * time.Second},
	} {
		var judge Judge
		var elapsed time.Duration
		for i := 0; i < 10000 && judge.Rich(Auto, false); i++ {
			judge.Took(c.frame(i), c.interval)
			elapsed += c.frame(i)
		}
		rich := judge.Rich(Auto, false)
		if rich != (c.plainBy == 0) || !rich && elapsed > c.plainBy {
			t.Errorf("%s: rich is %v after %v", c.name, rich, elapsed)
		}
		for range 10000 {
			judge.Took(ms, c.interval)
		}
		if judge.Rich(Auto, false) != rich {
			t.Errorf("%s: it changed back", c.name)
		}
	}
}

func TestThePlainTierGoesLeanOnItsOwnSlowFramesAndStaysSo(t *testing.T) {
	var judge Judge
	for range 1000 {
		judge.Took(100*ms, 16*ms)
		judge.TookPlain(22*ms, 16*ms)
	}
	if judge.Lean(Auto) {
		t.Fatal("lean at 45 frames a second")
	}
	for range 130 {
		judge.TookPlain(40*ms, 16*ms)
	}
	for range 1000 {
		judge.TookPlain(10*ms, 16*ms)
	}
	if !judge.Lean(Auto) || judge.Lean(Simple) {
		t.Error("after 5.2 s at 25 frames a second, Auto alone should be lean")
	}
}
