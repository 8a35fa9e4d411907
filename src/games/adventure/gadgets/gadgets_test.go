package gadgets

import (
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/words"
)

var (
	forward = sim.Controls{Ahead: 1}
	running = sim.Controls{Ahead: 1, Run: true}
	firing  = sim.Controls{Fire: [2]bool{true}}
)

// yard is a floor after a bend, with no trail of bits on it.
type yard struct {
	*sim.World
	floor *stage.Floor
}

func layYard(p *stage.Plan) *stage.Floor {
	p.Path(6, 4).IsHidden = true
	p.Bend(6, 10, 50, 1).IsHidden = true
	p.Area("yard")
	floor := p.Path(24, 36)
	floor.IsHidden = true
	return floor
}

func yardOf(lay func(floor *stage.Floor)) yard {
	var floor *stage.Floor
	level := simtest.Stage(func(p *stage.Plan) {
		floor = layYard(p)
		lay(floor)
	})
	return yard{sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(floor.Area)), floor}
}

func (y yard) put(across, along float32) { simtest.Put(y.World, y.floor.Spot(across, along)) }

func (y yard) run(seconds float32, c sim.Controls) {
	simtest.Run(y.World, game.Ticks(seconds/sim.Tick), c)
}

func (y yard) reloaded() yard { return yard{sim.New(y.Setup, y.Checkpoint()), y.floor} }

func TestACrateBreaksByAShotARunOrALandingButNotAWalk(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(y yard)
		bits int
	}{
		"walk": {func(y yard) { y.run(1.2, forward) }, 0},
		"run":  {func(y yard) { y.run(1.2, running) }, 3},
		"shot": {func(y yard) { y.run(1, firing) }, 3},
		"landing": {func(y yard) {
			simtest.Put(y.World, y.floor.Spot(0, 0).Moved(0, 3, 0))
			y.run(1, sim.Controls{})
		}, 3},
	} {
		y := yardOf(func(f *stage.Floor) { Crate(f, 0, 0).Holding(Bits(3)) })
		y.put(0, -5)
		c.act(y)
		if y.Bits != c.bits {
			t.Errorf("a %s gave %d bits", name, y.Bits)
		}
	}
}

func TestAStackPaysItsCensusOnceWheneverItIsReloaded(t *testing.T) {
	for ticks := game.Ticks(0); ticks < 80; ticks += 4 {
		y := yardOf(func(f *stage.Floor) { Stack(f, 0, 0, 3).Holding(Bits(5)) })
		y.put(0, -6)
		simtest.Run(y.World, ticks, firing)
		y = y.reloaded()
		y.put(0, -6)
		y.run(5, firing)
		if y.Bits != 10 {
			t.Fatalf("with a reload after %d ticks, it paid %d bits", ticks, y.Bits)
		}
	}
}

func TestOneShotAtTheFootOfAStackBringsDownWhatRestsOnIt(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Stack(f, 0, 0, 3) })
	y.put(0, -6)
	y.Step(firing)
	y.run(2, sim.Controls{})
	if y.Bits != 4 {
		t.Errorf("%d crates broke", y.Bits)
	}
}

func TestAHeartWaitsUntilItIsNeededAndSPComesAtOnce(t *testing.T) {
	y := yardOf(func(f *stage.Floor) {
		Crate(f, 0, 0).Holding(Heart)
		Pot(f, 8, 0).Holding(Energy)
	})
	y.put(0, -4)
	y.run(1, firing)
	y.run(1, forward)
	y = y.reloaded()
	y.Hero.HP = 10
	y.put(0, -4)
	y.run(1, firing)
	y.run(1, forward)
	if y.Hero.HP != 10+heartHealth {
		t.Errorf("he has %d HP", y.Hero.HP)
	}
	y.put(8, -4)
	simtest.RunUntil(t, y.World, sim.Energised, running)
}

func TestABouncerThrowsHimHighAndNeverOffTheFloor(t *testing.T) {
	rng := game.Seed(1).Stream(0)
	for _, look := range []*BouncerLook{Drum, Mushroom, Awning, Mattress} {
		y := yardOf(func(f *stage.Floor) { Bouncer(f, 7, 0, look) })
		for range 12 {
			simtest.Put(y.World, y.floor.Spot(7, 0).Turned(360*rng.Float32()).Moved(0, 0, -4))
			simtest.RunUntil(t, y.World, sim.Sprung, sim.Controls{Ahead: 1, Run: rng.IntN(2) == 0})
			var highest float32
			for range 2 * game.Second {
				y.Step(sim.Controls{})
				highest = max(highest, y.Hero.At[1]-y.floor.At[1])
			}
			if highest < bounceHeight || !y.Hero.Grounded || y.Damage > 0 {
				t.Fatalf("he rose %v m, and is at %v", highest, y.Hero.At)
			}
		}
	}
}

func TestABouncerKeepsHisSpeed(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Bouncer(f, 0, -8, Drum) })
	y.put(0, -14)
	simtest.RunUntil(t, y.World, sim.Sprung, running)
	if speed := level(y.Hero.Velocity).Len(); space.Abs(speed-sim.RunSpeed) > 0.1 {
		t.Errorf("he leaves at %v m/s", speed)
	}
}

func TestABallScoresOnceAndComesHome(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Ball(f, 0, -4).Goal(2, 4) })
	for range 2 {
		y.put(0, -7)
		simtest.RunUntil(t, y.World, sim.Struck, forward)
		simtest.RunUntil(t, y.World, sim.Announced, sim.Controls{})
		y.run(1.5, sim.Controls{})
		if y.Bits != goalBits {
			t.Fatalf("he has %d bits", y.Bits)
		}
	}
}

func TestABallKeepsToAKerbAndComesBackFromABareEdge(t *testing.T) {
	for _, isBare := range []bool{false, true} {
		y := yardOf(func(f *stage.Floor) {
			f.IsBare = isBare
			Ball(f, 9, 0)
		})
		its, _ := y.Gadgets[0].(*ball)
		simtest.Put(y.World, y.floor.Spot(4, 0).Turned(90))
		simtest.RunUntil(t, y.World, sim.Struck, firing)
		hasLeft := false
		for range 3 * game.Second {
			y.Step(sim.Controls{})
			hasLeft = hasLeft || !y.floor.Under(its.foot.At, 0)
		}
		if hasLeft != isBare || its.isHome != isBare {
			t.Errorf("bare %v: it left %v, and is at %v", isBare, hasLeft, its.foot.At)
		}
	}
}

func TestABallRunsDownASlope(t *testing.T) {
	var ramp *stage.Floor
	w := simtest.World(func(p *stage.Plan) {
		ramp = p.Ramp(20, 30, 6)
		Ball(ramp, 0, 5)
	})
	simtest.Put(w, ramp.Spot(-2, 5).Turned(90))
	simtest.RunUntil(t, w, sim.Struck, forward)
	simtest.Run(w, 3*game.Second, sim.Controls{})
	its, _ := w.Gadgets[0].(*ball)
	if _, along := ramp.Local(its.foot.At); along > 0 {
		t.Errorf("it is %v along", along)
	}
}

func TestABallBowlsOverSkittlesAndBugs(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Ball(f, 0, -4).Skittles(1, 3) })
	y.put(0, -7)
	simtest.RunUntil(t, y.World, sim.Struck, forward)
	y.run(2, sim.Controls{})
	if y.Bits != skittleBits {
		t.Errorf("the skittles paid %d", y.Bits)
	}

	y = yardOf(func(f *stage.Floor) { Ball(f, 0, -4) })
	y.put(0, -7)
	simtest.RunUntil(t, y.World, sim.Struck, forward)
	y.AddBug(stage.Charger, y.FloorOf(y.floor), y.floor.Place(0, 2))
	y.run(1.5, sim.Controls{})
	if bug := y.Bugs[0]; bug.Health == bug.FullHealth {
		t.Error("the bug is unhurt")
	}
}

func TestAGongRingsEachTimeAndPaysOnce(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Gong(f, 0, 0) })
	for _, c := range []sim.Controls{firing, forward} {
		y = y.reloaded()
		y.put(0, -5)
		simtest.RunUntil(t, y.World, sim.Struck, c)
		if y.Bits != gongBits {
			t.Errorf("he has %d bits", y.Bits)
		}
	}
}

func TestAFlockScattersAndSettlesOnceHeHasGone(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Flock(f, 0, 0, Birds) })
	birds, _ := y.Gadgets[0].(*flock)
	for _, step := range []struct {
		along  float32
		isAway bool
	}{{-10, false}, {-2, true}, {-10, false}} {
		y.put(0, step.along)
		y.run(flockAway+1, sim.Controls{})
		if birds.isAway != step.isAway {
			t.Errorf("with him %v along, away is %v", step.along, birds.isAway)
		}
	}
}

func TestABoostOutrunsARunAndThenEnds(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Boost(f, 0, -10) })
	y.put(0, -14)
	simtest.RunUntil(t, y.World, sim.Sprung, forward)
	from := y.Hero.At
	y.run(1, forward)
	gone := space.Apart(from, y.Hero.At)
	y.run(0.5, forward)
	if gone < sim.RunSpeed+2 || y.Hero.Velocity.Len() > sim.WalkSpeed+0.1 {
		t.Errorf("he went %v m, and goes on at %v", gone, y.Hero.Velocity.Len())
	}
}

func TestASealOpensToItsWeaponAlone(t *testing.T) {
	for _, needed := range sim.Arsenal[2:] {
		for _, held := range sim.Arsenal {
			y := yardOf(func(f *stage.Floor) { Seal(f, 0, 0, needed) })
			y.Weapons = [2]sim.Weapon{held, held}
			y = y.reloaded()
			y.put(0, -6)
			y.run(2, sim.Controls{Fire: [2]bool{true}, Overpower: true})
			y.run(1.5, forward)
			y.run(1, sim.Controls{Ahead: 1, Jump: true})
			isAdvised := y.Line.Text.ID == "gadgets.seal.needs"
			if needed == sim.Eraser { // the yard is in the stage that gives it
				isAdvised = y.Line.Text.ID == "gadgets.seal.here"
			}
			if (y.Secrets == 1) != (held == needed) || isAdvised == (held == needed) {
				t.Errorf("%s on a seal for %s: %d secrets, and the robot says %q", held, needed, y.Secrets, y.Line.Text.ID)
			}
		}
	}
}

func TestASealNamesTheStageThatGivesItsWeapon(t *testing.T) {
	for i, weapon := range sim.Arsenal[2:] {
		if givers[weapon].id != stage.Order[i] || !strings.HasSuffix(string(givers[weapon].name), "."+string(stage.Order[i])) {
			t.Errorf("%s is said to come from %s", weapon, givers[weapon])
		}
	}
}

func TestASealsDiskIsNeitherLostNorTakenTwice(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Seal(f, 0, 0, sim.Ruler) })
	y.Weapons[0] = sim.Ruler
	y.put(0, -6)
	y.run(1, firing)
	for range 2 {
		y = y.reloaded()
		y.put(0, -6)
		y.run(1, firing)
		y.run(1.5, forward)
		if y.Secrets != 1 || y.Bits != stage.Secret.Worth() {
			t.Errorf("he has %+v", y.Tally)
		}
	}
}

func (y yard) listen(seconds float32) (heard []words.ID) {
	for range int(seconds / sim.Tick) {
		y.Step(sim.Controls{})
		if simtest.Has(y.World, sim.Said) {
			heard = append(heard, y.Line.Text.ID)
		}
	}
	return heard
}

func TestAFriendSaysEachLineGivesOnceAndThanksHim(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Friend(f, 0, 0, Owl, "one", "two").Gives(4).AfterMission("thanks") })
	for range 2 {
		y = y.reloaded()
		y.put(0, -3)
		heard := y.listen(20)
		if !slices.Equal(heard, []words.ID{"one", "two"}) || y.Bits != 4 || y.Line.Speaker != Owl.Speaker {
			t.Fatalf("he heard %v, and has %d bits", heard, y.Bits)
		}
	}
	y.Mission = 1
	if heard := y.listen(12); !slices.Equal(heard, []words.ID{"thanks"}) {
		t.Errorf("after the mission he heard %v", heard)
	}
}

func TestAFriendThanksHimForAnAreasTask(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Friend(f, 0, 0, Panda, "one").After("test", "thanks") })
	y.Areas[0].IsDone = true
	y.put(0, -3)
	if heard := y.listen(12); !slices.Equal(heard, []words.ID{"thanks"}) {
		t.Errorf("he heard %v", heard)
	}
}

func TestAScreenWaitsForAQuestionHecklesOnceAndCracks(t *testing.T) {
	y := yardOf(func(f *stage.Floor) { Screen(f, 0, 10, "heckle") })
	heard := y.listen(2)
	y.put(0, 0)
	y.Ask(3)
	if heard = append(heard, y.listen(8)...); len(heard) > 0 {
		t.Errorf("from afar or over a question, he heard %v", heard)
	}
	y.Answer(y.Quiz.Right, sim.Safe)
	if heard = y.listen(15); len(heard) != 1 || y.Line.Speaker != Computer {
		t.Errorf("he heard %v", heard)
	}
	for range 2 {
		y.put(0, 0)
		y.run(2, firing)
		y = y.reloaded()
		if y.Bits != screenBits {
			t.Errorf("he has %d bits", y.Bits)
		}
	}
}

// playground has every gadget in every look, and a secret that a bouncer reaches.
func playground() *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		f := layYard(p)
		f.IsHidden = false
		Stack(f, -1, -8, 3).Looks(Wooden, BlockOf("A", model.Blue)).Holding(Heart)
		Pot(f, 4, -9).Holding(Energy)
		for i, look := range []*BouncerLook{Mushroom, Awning, Mattress} {
			Bouncer(f, -9, float32(6*i-12), look).High(4).WithBits(5)
		}
		Ball(f, 3, -12).Goal(7, -3).Skittles(-4, 3)
		Gong(f, 0, 2)
		Gong(f, 5, 4).Looks(Bell).Turned(30)
		for i, look := range []*FlockLook{Birds, Butterflies, Letters, Numbers, Pixels} {
			Flock(f, 0, float32(5*i-10), look)
		}
		Boost(f, 0, 8)
		Seal(f, -7, 12, sim.Eraser).Looks(sadGuard).Turned(20)
		Friend(f, 3, -3, Panda, "gadgets.goal").Gives(3)
		Friend(f, -4, -3, Citizen(model.Citizens[0]), "gadgets.goal")
		Bystander(f, 5, 9, model.Citizens[1])
		Screen(f, 4, 14, "gadgets.goal")
		Screen(f, -14, 4, "gadgets.goal").Hanging(5)
		way := p.Branch(f, 90, 0).Hidden()
		ledge := way.Apart(space.Disc(f.Spot(18, 10).Moved(0, 6, 0), 8, stage.FloorThickness)).Put(stage.Secret, 0, 2)
		Bouncer(f, 9, 10, Drum).To(p, ledge, 0, 0)
		way.Leave(ledge, -130, 0).Drop(f)
	})
}

func TestEveryBotGetsPastEveryGadgetAndTheExplorerFindsWhatItCan(t *testing.T) {
	level := playground()
	for _, skill := range []bot.Skill{bot.Pupil, bot.Sloppy, bot.Masher, bot.Expert} {
		run := simtest.Clear(t, bot.SetupOf(level, 1), skill)
		if run.Secrets > 0 || run.Bits > level.Census().Bits {
			t.Errorf("%+v has %+v", skill, run.Tally)
		}
	}
	for weapon, secrets := range map[sim.Weapon]int{sim.Eraser: 2, sim.Chalk: 1} {
		setup := bot.SetupOf(level, 1)
		setup.Weapons[1] = weapon
		if run := simtest.Clear(t, setup, bot.Explorer); run.Secrets != secrets {
			t.Errorf("with %s the explorer found %d secrets", weapon, run.Secrets)
		}
	}
}

func TestRandomPlayAmongGadgetsNeverGetsStuck(t *testing.T) {
	level := playground()
	for seed := range game.Seed(12) {
		simtest.Wander(t, level, level.Area("yard"), seed)
	}
}

func TestGadgetsAllocateNothingInAFrame(t *testing.T) {
	level := playground()
	w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("yard")))
	seen := view.New(w, nil, game.Seed(1).Stream(0))
	world := &draw.World{View: draw.View{Eye: w.Hero.Chest().Sub(space.Heading(w.Hero.Facing).Mul(12)), Focus: w.Hero.Chest(), FogFar: 200}}
	frame := func() {
		w.Step(running)
		world.Models = world.Models[:0]
		for _, gadget := range w.Gadgets {
			drawer, _ := gadget.(view.Drawer)
			drawer.Draw(view.Scene{View: seen, Into: world, Time: w.Seconds()})
		}
	}
	var allocations float64
	for range 2 { // the first time builds the meshes
		*w = *sim.New(w.Setup, sim.CheckpointAt(level.Area("yard")))
		simtest.Run(w, game.Second, firing)
		allocations = testing.AllocsPerRun(200, frame)
	}
	if allocations > 0 || len(world.Models) < len(w.Gadgets) {
		t.Errorf("%d models take %v allocations", len(world.Models), allocations)
	}
}

func TestEverySealHasALookAndABadgeOfFewTriangles(t *testing.T) {
	const most = 600
	for _, weapon := range sim.Arsenal[2:] {
		corners := len(badges[weapon]().Vertices)
		for _, limb := range sealLooks[weapon].Shut {
			corners += len(limb.Mesh().Vertices)
		}
		if corners/3 > most {
			t.Errorf("the seal for %s has %d triangles", weapon, corners/3)
		}
	}
}

func TestNoGadgetIsATargetOrSpeaksWhileAFoeIsNear(t *testing.T) {
	y := yardOf(func(f *stage.Floor) {
		Seal(f, 0, 0, sim.Nova)
		Crate(f, 4, 0)
	})
	y.put(0, -3)
	bug := y.AddBug(stage.Crawler, y.FloorOf(y.floor), y.floor.Place(-3, -6))
	for !bug.IsOut() {
		y.put(0, -12)
		y.Step(sim.Controls{})
	}
	y.put(0, -3)
	isThing := func(each sim.Target) bool { return each.Kind == sim.Thing }
	y.run(0.5, sim.Controls{})
	if slices.ContainsFunc(y.Targets(), isThing) || y.Line.Text.ID != "" {
		t.Errorf("the targets are %+v, and the robot says %q", y.Targets(), y.Line.Text.ID)
	}
	y.Bugs = nil
	y.run(0.5, sim.Controls{})
	if !slices.ContainsFunc(y.Targets(), isThing) || y.Line.Text.ID != "gadgets.seal.needs" {
		t.Errorf("afterward the targets are %+v, and the robot says %q", y.Targets(), y.Line.Text.ID)
	}
}
