package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
)

func setupOf(level *stage.Stage, seed game.Seed) Setup {
	return Setup{
		Stage: level, Difficulty: grade.Normal, Weapons: [2]Weapon{Pencil, Ruler},
		Motion: seed.Stream(4),
		Questions: &Questions{
			Options: bank.Options{Year: 3}, Repeater: course.NewRepeater(nil),
			Gates:   learn.NewDealer(uint64(seed), nil, 0, learn.Memory{}),
			Puzzles: learn.NewDealer(uint64(seed), nil, 0, learn.Memory{}),
		},
	}
}

// worldOf starts in an area, given as JSON, with a boss somewhere after it.
func worldOf(t *testing.T, area string) *World {
	t.Helper()
	level, err := stage.Parse(stage.Maths, fmt.Appendf(nil, `{"subjects": ["maths"], "par": 100, "mission": {"way": "touch", "penalty": 7}, "areas": [
		{"zone": "z", %s}, {"floors": [{"size": [30, 30], "gap": 2, "item": "mission"}]},
		{"boss": {"of": "maths", "summon": "crawler", "phases": [{"health": 4, "attacks": ["slam"]}]}}]}`, area))
	if err != nil {
		t.Fatal(err)
	}
	return New(setupOf(level, 1), Checkpoint{})
}

const plain = `"floors": [{"size": [30, 30]}]`

var forward = Controls{Ahead: 1}

func (w *World) run(ticks game.Ticks, c Controls) {
	for range ticks {
		w.Step(c)
	}
}

func (w *World) runUntil(t *testing.T, what What, c Controls) {
	t.Helper()
	for range 60 * game.Second {
		if w.Step(c); slices.ContainsFunc(w.Happened, func(h Happening) bool { return h.What == what }) {
			return
		}
	}
	t.Fatalf("happening %d never came", what)
}

func (w *World) putAt(at Vec) { w.Hero.Body = bodyAt(at) }

func TestAJumpCannotBeSteered(t *testing.T) {
	w := worldOf(t, plain)
	w.Step(Controls{Ahead: 1, Jump: true})
	from := w.Hero.At
	w.runUntil(t, Landed, Controls{Ahead: -1, Aside: 1, Run: true, Turn: 0.05})
	if moved := w.Hero.At.Sub(from); abs(moved[0]) > 0.01 || moved[2] < 4 {
		t.Errorf("he went %v", moved)
	}
}

func TestAJumpIsForgivenATenthOfASecondLateOrEarly(t *testing.T) {
	for off, works := range map[game.Ticks]bool{5: true, 9: false} {
		w := worldOf(t, `"floors": [{"size": [6, 6]}]`)
		for w.Hero.Grounded {
			w.Step(Controls{Aside: 1})
		}
		w.run(off, Controls{})
		if w.Step(Controls{Jump: true}); w.Hero.Velocity[1] > 0 != works {
			t.Errorf("%d ticks after the edge, he rises at %v", off, w.Hero.Velocity[1])
		}

		w = worldOf(t, plain)
		w.Step(Controls{Jump: true})
		w.runUntil(t, Landed, Controls{})
		flight := w.Now
		w.Step(Controls{Jump: true})
		w.run(flight-off-1, Controls{})
		w.Step(Controls{Jump: true})
		if w.run(off+2, Controls{}); w.Hero.Grounded == works {
			t.Errorf("%d ticks before landing: grounded is %v", off, w.Hero.Grounded)
		}
	}
}

func TestAFallCostsHealthAndEndsOnSafeGround(t *testing.T) {
	w := worldOf(t, `"floors": [{"size": [6, 6]}]`)
	w.runUntil(t, Fell, Controls{Aside: 1})
	if w.run(dazeTime-1, Controls{Aside: 1}); w.Hero.HP != FullHP-fallDamage || w.Damage != fallDamage || w.Hero.On == nil || w.Hero.At[0] > 2 {
		t.Errorf("%+v", w.Hero)
	}
}

func TestFallsAtOneJumpGrowCheapAndAreWatchedFromAbove(t *testing.T) {
	w := worldOf(t, `"floors": [{"size": [8, 8]}, {"size": [8, 8], "gap": 2, "rise": 0.8}]`)
	for falls := 0; falls < 5; {
		w.Step(Controls{Ahead: 1})
		if w.Camera.Eye.At[1] < 0 || Apart(w.Camera.Eye.At, w.Hero.At) < 3 {
			t.Fatalf("the camera is at %v, and he at %v", w.Camera.Eye.At, w.Hero.At)
		}
		if w.Hero.Falls > falls {
			if falls++; w.Hero.safeFloor.Box.Max[2]-w.Hero.At[2] < runUp-skin {
				t.Errorf("he has no room to run up from %v", w.Hero.At)
			}
		}
	}
	if w.Hero.HP != FullHP-2*fallDamage-3 {
		t.Errorf("%d HP", w.Hero.HP)
	}
}

func TestSPDrainsLocksAndComesBack(t *testing.T) {
	w, second := worldOf(t, plain), Controls{Fire: [2]bool{false, true}}
	w.Step(Controls{Fire: [2]bool{true}})
	for range 4 {
		w.runUntil(t, Fired, second)
	}
	if w.Hero.SP() != 3 || w.Hero.Locked {
		t.Fatalf("%d SP after shots that cost 17", w.Hero.SP())
	}
	if w.runUntil(t, Fired, second); w.Hero.SP() != 0 || !w.Hero.Locked || len(w.Shots) == 0 {
		t.Fatalf("a shot that costs more than is left: %+v", w.Hero)
	}
	w.run(weapons[Ruler].reload, second)
	for sp := 1; sp < FullSP; sp++ {
		if w.run(game.Second, second); w.Hero.SP() != sp || !w.Hero.Locked || len(w.Shots) > 0 {
			t.Fatalf("%d SP after %d seconds; locked is %v", w.Hero.SP(), sp, w.Hero.Locked)
		}
	}
	if w.run(game.Second+1, second); w.Hero.SP() != FullSP-Ruler.Cost() {
		t.Errorf("%d SP after the lock has lifted and one shot", w.Hero.SP())
	}
}

func TestEveryWeaponPopsABugThatIsALittleOffStraightAhead(t *testing.T) {
	for _, weapon := range Arsenal {
		w := worldOf(t, plain)
		w.Weapons[0] = weapon
		w.addBug(stage.Spitter, &w.Floors[0], w.Hero.At.Add(Vec{2.5, 0, 7}))
		if w.runUntil(t, Popped, Controls{Fire: [2]bool{true}}); w.Kills != 1 || w.Hero.SP() < FullSP-2*weapon.Cost() {
			t.Errorf("%s: %d kills, %d SP", weapon, w.Kills, w.Hero.SP())
		}
	}
}

func TestEveryBugCanHurtAndAHitGivesAMomentOfSafety(t *testing.T) {
	for kind := range bugSpecs {
		w := worldOf(t, plain)
		w.putAt(w.Floors[0].Box.Top())
		w.addBug(kind, &w.Floors[0], w.Hero.At.Add(Vec{0, 0, 5}))
		if kind == stage.Blot { // it waits for him to step in its ink
			w.run(6*game.Second, Controls{})
			w.putAt(w.Hazards[0].At)
		}
		w.runUntil(t, Hurt, Controls{})
		hp := w.Hero.HP
		if w.run(safeTime-1, Controls{}); hp == FullHP || w.Hero.HP != hp {
			t.Errorf("%s: %d HP, and then %d", kind, hp, w.Hero.HP)
		}
	}
}

func TestOverpowerShieldsShocksWaitsAndIsCounted(t *testing.T) {
	w := worldOf(t, plain)
	w.addBug(stage.Charger, &w.Floors[0], w.Hero.At.Add(Vec{-4, 0, 0}))
	w.run(ShieldTime-1, Controls{Overpower: true})
	if w.hurt(5); w.Kills != 1 || w.Hero.HP != FullHP || w.Overpowers != 1 {
		t.Errorf("%+v, %d HP", w.Tally, w.Hero.HP)
	}
	if w.run(OverpowerWait, Controls{Overpower: true}); w.Overpowers != 2 {
		t.Errorf("%d uses", w.Overpowers)
	}
}

// choice returns the place of the right choice, or of a wrong one.
func (w *World) choice(right bool) Vec {
	if right {
		return w.Quiz.Places[w.Quiz.Right]
	}
	return w.Quiz.Places[(w.Quiz.Right+1)%len(w.Quiz.Places)]
}

func TestAWrongGateCostsOnceAndTheRightOneOpens(t *testing.T) {
	w := worldOf(t, `"doors": 4`)
	for miss := 1; miss <= 2; miss++ {
		asked := w.Quiz
		w.Step(Controls{})
		w.putAt(w.choice(false).Sub(Vec{0, 0, 2}))
		w.runUntil(t, AnsweredWrong, Controls{Ahead: 1, Overpower: true})
		w.runUntil(t, Landed, forward)
		if run := w.Run(); w.Hero.HP != FullHP-10*miss || run.Damage != float32(10*miss) || run.Penalty != 7+4*miss ||
			w.Missed != asked || w.Quiz.ID == asked.ID || Apart(w.Hero.At, w.Here().Start) > 1 {
			t.Fatalf("miss %d: %+v, at %v", miss, run, w.Hero.At)
		}
	}
	w.putAt(w.choice(true).Sub(Vec{0, 0, 2}))
	w.runUntil(t, AnsweredRight, forward)
	if w.run(game.Second/2, forward); w.Hero.At[2] < w.Here().Limit+1 || w.Wrong != 2 {
		t.Errorf("he is at %v", w.Hero.At)
	}
}

func TestAKeyStillHeldNeitherAnswersAgainNorWalksOffARoom(t *testing.T) {
	w := worldOf(t, `"doors": 3`)
	w.putAt(w.choice(false).Sub(Vec{0, 0, 2}))
	w.runUntil(t, AnsweredWrong, forward)
	if w.run(waryTime, forward); Apart(w.Hero.At, w.Here().Start) > 1 {
		t.Errorf("he has walked on to %v", w.Hero.At)
	}
	w.Step(Controls{})
	if w.run(8*game.Second, Controls{Aside: 1, Run: true}); w.Damage != wrongDamage || !w.Hero.Grounded {
		t.Errorf("he is at %v, with %d damage", w.Hero.At, w.Damage)
	}
	if back := New(w.Setup, w.Checkpoint()); back.Hero.HP != w.Hero.HP {
		t.Errorf("he left with %d HP, and came back with %d", w.Hero.HP, back.Hero.HP)
	}
}

func TestABossIsInHisSightsFromEveryPad(t *testing.T) {
	for pad := range 3 {
		w := worldOf(t, `"boss": {"of": "maths", "summon": "bee", "phases": [{"health": 40, "attacks": ["slam"]}]}`)
		w.Quiz.Answer = w.Quiz.Shown[pad]
		w.putAt(w.Quiz.Places[pad])
		w.runUntil(t, ShieldFell, Controls{})
		if w.run(3*game.Second, Controls{Fire: [2]bool{true}}); w.Boss.Health > 30 {
			t.Errorf("from pad %d it still has %d", pad, w.Boss.Health)
		}
	}
}

func TestTheRightDoorIsAnywhere(t *testing.T) {
	w := worldOf(t, `"doors": 4`)
	places := map[Vec]int{}
	for range 400 {
		w.ask()
		places[w.choice(true)]++
	}
	for door := range 4 {
		if count := places[w.Here().Door(door)]; count < 70 {
			t.Errorf("door %d was right %d times in 400", door, count)
		}
	}
}

func TestAGateCannotBeJumpedOrGoneAround(t *testing.T) {
	w := worldOf(t, `"doors": 3`)
	wall := w.Here().Wall()
	for _, from := range []Vec{{wall.Max[0] + 1, 1, wall.Min[2] - 1}, {stage.DoorPitch / 2, 30, wall.Min[2] - 1}} {
		w.putAt(from)
		w.Hero.Velocity, w.Hero.Grounded = Vec{0, 0, 30}, false
		for range 3 * game.Second {
			if w.Step(Controls{}); w.Hero.At[2] > wall.Min[2] {
				t.Fatalf("from %v he got to %v", from, w.Hero.At)
			}
		}
	}
}

func TestABossIsShieldedUntilARightAnswer(t *testing.T) {
	w := worldOf(t, `"boss": {"of": "maths", "summon": "bee", "phases": [{"health": 4, "attacks": ["slam"]}, {"health": 4, "attacks": ["wave"]}]}`)
	fire := Controls{Fire: [2]bool{true}}
	for phase := range 2 {
		if w.runUntil(t, Blocked, fire); w.Boss.Phase != phase || w.Boss.Health != 4 {
			t.Fatalf("%+v", w.Boss)
		}
		w.putAt(w.choice(false))
		w.run(padWait-2, Controls{}) // crossing a pad is no answer
		w.putAt(w.choice(true))
		w.runUntil(t, ShieldFell, Controls{})
		w.putAt(w.Here().Start)
		w.runUntil(t, Exploded, fire)
	}
	if !w.Boss.Gone || !w.Open || w.Wrong != 0 {
		t.Errorf("%+v, %+v", w.Boss, w.Tally)
	}
}

func TestEveryAttackIsAnnouncedHurtsAndCanBeDodged(t *testing.T) {
	for attack, dodge := range map[stage.Attack]func(*World) Controls{
		stage.Slam: sidestep, stage.Beam: sidestep, stage.Wave: hop, stage.Sweep: hop,
		stage.Rain: func(w *World) Controls {
			return Controls{Ahead: min(max(2.6-Apart(w.Hero.At, w.Here().Start), 0)*9, 1)}
		},
		stage.Volley: func(w *World) Controls {
			return Controls{Aside: min(float32(len(w.Orbs)), max(2.4-w.Hero.At[0], 0), 1)}
		},
	} {
		for _, dodges := range []bool{false, true} {
			w := worldOf(t, `"boss": {"of": "maths", "summon": "bee", "phases": [{"health": 4, "attacks": ["`+string(attack)+`"]}]}`)
			w.runUntil(t, Warned, Controls{})
			for tick := range 5 * game.Second {
				var c Controls
				if dodges {
					c = dodge(w)
				}
				if w.Step(c); tick < game.Second && w.Damage > 0 {
					t.Fatalf("%s hurt %d ticks after its warning", attack, tick)
				}
			}
			if w.Damage == 0 != dodges {
				t.Errorf("%s, dodging %v: %d damage", attack, dodges, w.Damage)
			}
		}
	}
}

func sidestep(w *World) Controls { return Controls{Aside: min(max(5-w.Hero.At[0], 0), 1)} }

func hop(w *World) (c Controls) {
	for _, hazard := range w.Hazards {
		for range 12 {
			hazard = hazard.Tick()
			c.Jump = c.Jump || hazard.Live() && hazard.Covers(w.Hero.At)
		}
	}
	return c
}

func TestRandomPlayNeverLeavesTheWorldOrPutsTheCameraInAWall(t *testing.T) {
	for _, id := range stage.Order {
		level, err := stage.Load(id)
		if err != nil {
			t.Fatal(err)
		}
		for area := range level.Areas {
			playAtRandom(t, level, area)
		}
	}
}

func playAtRandom(t *testing.T, level *stage.Stage, area int) {
	t.Helper()
	seed := game.Seed(area)
	w, rng := New(setupOf(level, seed), Checkpoint{Area: area}), seed.Stream(9)
	var c Controls
	var airborne game.Ticks
	for range 40 * game.Second {
		if rng.IntN(20) == 0 {
			c = Controls{
				Ahead: float32(min(rng.IntN(5)-1, 1)), Aside: float32(rng.IntN(3) - 1), Run: rng.IntN(2) == 0, Jump: rng.IntN(3) == 0,
				Turn: (rng.Float32() - 0.5) * 0.08, Tilt: (rng.Float32() - 0.5) * 0.1, Fire: [2]bool{rng.IntN(4) == 0, rng.IntN(9) == 0},
			}
		}
		w.Hero.HP = FullHP
		w.Step(c)
		if airborne++; w.Hero.Grounded {
			airborne = 0
		}
		h := &w.Hero
		inWall := slices.ContainsFunc(w.solids, func(s solid) bool {
			return s.Grow(CameraMargin/2).Contains(w.Camera.Eye.At) || s.Grow(-0.05).Overlaps(h.box())
		})
		if inWall || airborne > 5*game.Second || math.IsNaN(float64(h.At.Len()+w.Camera.Eye.At.Len())) || h.At[2] > w.limit() {
			t.Fatalf("%s, from area %d, tick %d: he is at %v and the camera at %v; in a wall: %v", level.ID, area, w.Now, h.At, w.Camera.Eye.At, inWall)
		}
	}
}
