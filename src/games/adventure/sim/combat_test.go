package sim_test

import (
	"math"
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

var (
	holdingFirst = sim.Controls{Fire: [2]bool{true}}
	everyBug     = []stage.Bug{
		stage.Crawler, stage.Spitter, stage.Charger, stage.Splitter, stage.Half, stage.Blot, stage.Bee, stage.Smog, stage.Glitch, stage.Shellback, stage.Mite,
	}
)

// battlefield has Martin in the middle of a wide floor, facing along z with a weapon in his first hand.
func battlefield(weapon sim.Weapon) *sim.World {
	w := simtest.World(func(p *stage.Plan) { p.Path(50, 50) })
	w.Weapons[0], w.Hero.Body = weapon, space.BodyAt(w.Floors[0].At)
	w.Step(sim.Controls{})
	return w
}

// standBugs puts bugs that are past their portals at each right and ahead from Martin.
func standBugs(w *sim.World, kind stage.Bug, places ...float32) {
	for i := 0; i < len(places); i += 2 {
		w.AddBug(kind, &w.Floors[0], w.Hero.At.Add(sim.Vec{places[i], 0, places[i+1]})).Age = sim.AppearTime
	}
}

func fireOnce(w *sim.World, wait game.Ticks) {
	w.Step(holdingFirst)
	simtest.Run(w, wait, sim.Controls{})
}

func TestSPDrainsLocksAndComesBack(t *testing.T) {
	w, second := battlefield(sim.Pencil), sim.Controls{Fire: [2]bool{false, true}}
	w.Weapons[1] = sim.Ruler
	w.Step(holdingFirst)
	for range 4 {
		simtest.RunUntil(t, w, sim.Fired, second)
	}
	if w.Hero.SP() != 3 || w.Hero.Locked {
		t.Fatalf("%d SP after shots that cost 17", w.Hero.SP())
	}
	simtest.RunUntil(t, w, sim.Fired, second)
	if w.Hero.SP() != 0 || !w.Hero.Locked || len(w.Shots) == 0 {
		t.Fatalf("a shot that costs more than is left: %+v", w.Hero)
	}
	simtest.Run(w, game.Second, second) // the ruler's reload
	for sp := 1; sp < sim.FullSP; sp++ {
		simtest.Run(w, game.Second, second)
		if w.Hero.SP() != sp || !w.Hero.Locked || len(w.Shots) > 0 {
			t.Fatalf("%d SP after %d seconds; locked is %v", w.Hero.SP(), sp, w.Hero.Locked)
		}
	}
	simtest.Run(w, game.Second+1, second)
	if w.Hero.SP() != sim.FullSP-sim.Ruler.Cost() {
		t.Errorf("%d SP after the lock has lifted and one shot", w.Hero.SP())
	}
}

func TestEveryWeaponPopsABugThatIsALittleOffStraightAhead(t *testing.T) {
	for _, weapon := range sim.Arsenal {
		w := battlefield(weapon)
		standBugs(w, stage.Spitter, 2, 5)
		simtest.RunUntil(t, w, sim.Popped, holdingFirst)
		if w.Kills != 1 || w.Hero.SP() < sim.FullSP-2*weapon.Cost() {
			t.Errorf("%s: %d kills, %d SP", weapon, w.Kills, w.Hero.SP())
		}
	}
}

func TestEveryBugCanHurtAndAHitGivesAMomentOfSafety(t *testing.T) {
	for _, kind := range everyBug {
		w := battlefield(sim.Pencil)
		standBugs(w, kind, 0, 5)
		if kind == stage.Blot { // it waits for him to step in its ink
			simtest.Run(w, 6*game.Second, sim.Controls{})
			w.Hero.Body = space.BodyAt(w.Hazards[0].At)
		}
		simtest.RunUntil(t, w, sim.Hurt, sim.Controls{})
		hp := w.Hero.HP
		simtest.Run(w, game.Second, sim.Controls{})
		if hp == sim.FullHP || w.Hero.HP != hp {
			t.Errorf("%s: %d HP, and then %d", kind, hp, w.Hero.HP)
		}
	}
}

func TestOverpowerShieldsShocksWaitsAndIsCounted(t *testing.T) {
	w := battlefield(sim.Pencil)
	standBugs(w, stage.Shellback, -4, 0)
	simtest.Run(w, sim.ShieldTime-1, sim.Controls{Overpower: true})
	if w.Hit(5) || w.Kills != 1 || w.Overpowers != 1 {
		t.Errorf("%+v, %d HP", w.Tally, w.Hero.HP)
	}
	simtest.Run(w, sim.OverpowerWait, sim.Controls{Overpower: true})
	if w.Overpowers != 2 {
		t.Errorf("%d uses", w.Overpowers)
	}
}

// bout is what it took to pop every bug of a scene.
type bout struct {
	time game.Ticks
	sp   int
}

// fightOut has Martin turn to the nearest bug at a child's pace, walk until it is in his weapon's
// range, and fire while a bug is ringed. SP is counted, and never runs out.
func fightOut(weapon sim.Weapon, scene func(*sim.World)) (took bout) {
	const turnRate, chalkRange, limit = 0.03, 8, 60 * game.Second
	w := battlefield(weapon)
	scene(w)
	for ; w.BugsOn(&w.Floors[0]) > 0 && took.time < limit; took.time++ {
		var nearest sim.Vec
		for i := range w.Bugs {
			offset := w.Bugs[i].At.Sub(w.Hero.At)
			if w.Bugs[i].IsFoe() && (nearest == sim.Vec{} || offset.Len() < nearest.Len()) {
				nearest = offset
			}
		}
		c := sim.Controls{Turn: min(max(space.Turn(w.Camera.Yaw, space.YawOf(nearest)), -turnRate), turnRate)}
		if weapon == sim.Chalk && nearest.Len() > chalkRange {
			c.Ahead = 1
		} else {
			c.Fire[0] = (w.Aim.Exists() || weapon == sim.Plane) && (len(w.Shots) == 0 || weapon == sim.Pencil)
		}
		w.Hero.HP = sim.FullHP
		w.Energise(sim.FullSP)
		w.Step(c)
		if simtest.Has(w, sim.Fired) {
			took.sp += weapon.Cost()
		}
	}
	return took
}

func TestEachPrizeWeaponBeatsBothStartingOnesAtSomething(t *testing.T) {
	const margin = 0.75
	for _, each := range []struct {
		weapon sim.Weapon
		name   string
		scene  func(*sim.World)
	}{
		{sim.Eraser, "a crowd behind a shield", func(w *sim.World) {
			standBugs(w, stage.Shellback, 0, 9)
			standBugs(w, stage.Spitter, -1.8, 10, 1.8, 10, 0, 11)
		}},
		{sim.Brush, "a row", func(w *sim.World) { standBugs(w, stage.Crawler, -3.6, 11, -1.8, 10.5, 0, 10, 1.8, 10.5, 3.6, 11) }},
		{sim.Plane, "flyers, ahead and behind", func(w *sim.World) {
			standBugs(w, stage.Bee, 0, 8, 4, -7)
			standBugs(w, stage.Smog, -5, -8)
		}},
		{sim.Ruler, "a far file behind a shield", func(w *sim.World) {
			standBugs(w, stage.Shellback, 0, 16)
			standBugs(w, stage.Spitter, 0, 19, 0, 22, 0, 25)
		}},
		{sim.Kindness, "two tough bugs", func(w *sim.World) {
			standBugs(w, stage.Splitter, 0, 7)
			standBugs(w, stage.Charger, 3, 9)
		}},
		{sim.Spark, "a scattered swarm", func(w *sim.World) { standBugs(w, stage.Mite, 0, 9, 5, 11, 9, 6, 10, 0, -5, 12, -9, 7, 4, 16) }},
		{sim.Nova, "all round", func(w *sim.World) { standBugs(w, stage.Crawler, 0, 7, 6, 3, 6, -4, 0, -7, -6, -4, -6, 3) }},
	} {
		prize := fightOut(each.weapon, each.scene)
		for _, starter := range sim.Arsenal[:2] {
			plain := fightOut(starter, each.scene)
			t.Logf("%s: %s %+v, %s %+v", each.name, each.weapon, prize, starter, plain)
			if float32(prize.time) > margin*float32(plain.time) || prize.sp > plain.sp {
				t.Errorf("%s: %s is no better than %s", each.name, each.weapon, starter)
			}
		}
	}
}

func TestThePencilIsThriftiestForOneSmallBugAndChalkQuickerUpClose(t *testing.T) {
	small := func(w *sim.World) { standBugs(w, stage.Half, 0, 7) }
	pencil := fightOut(sim.Pencil, small)
	for _, weapon := range sim.Arsenal[1:] {
		if other := fightOut(weapon, small); other.sp <= pencil.sp {
			t.Errorf("%s took %d SP, and the pencil %d", weapon, other.sp, pencil.sp)
		}
	}
	near := func(w *sim.World) { standBugs(w, stage.Crawler, 0, 3) }
	if chalk, pencil := fightOut(sim.Chalk, near), fightOut(sim.Pencil, near); chalk.time >= pencil.time {
		t.Errorf("up close, chalk took %+v and the pencil %+v", chalk, pencil)
	}
}

// dummies is targets that count their blows.
type dummies struct {
	targets []sim.Target
	blows   [2][]sim.Blow
}

func (*dummies) Step(*sim.World, sim.Controls) {}

func (d *dummies) Arrange(w *sim.World) {
	for i, target := range d.targets {
		target.TargetID = sim.TargetID{Owner: d, Index: i}
		w.AddTarget(target)
	}
}

func (d *dummies) Strike(_ *sim.World, index int, blow sim.Blow) bool {
	d.blows[index] = append(d.blows[index], blow)
	return false
}

func TestEveryWeaponStrikesAThingAndOnlyTheAnswerAimedAt(t *testing.T) {
	for _, weapon := range sim.Arsenal {
		for _, kind := range [...]sim.TargetKind{sim.Thing, sim.Choice} {
			w := battlefield(weapon)
			d := &dummies{targets: []sim.Target{
				{Kind: kind, At: w.Hero.At.Add(sim.Vec{0, 1.5, 8}), Radius: 0.8},
				{Kind: sim.Choice, At: w.Hero.At.Add(sim.Vec{0.9, 1.3, 6}), Radius: 0.8},
			}}
			w.Here.Actor = d
			if kind == sim.Thing { // an answer in his sights would come first
				d.targets[1].At = w.Hero.At.Add(sim.Vec{2, 1.3, 3})
			}
			fireOnce(w, 2*game.Second)
			if len(d.blows[0]) == 0 || d.blows[0][0].Weapon != weapon || len(d.blows[1]) > 0 {
				t.Errorf("%s at kind %d: %+v", weapon, kind, d.blows)
			}
		}
	}
}

func TestAHitStopsTheBugButNotMartinAndThenSendsItFlying(t *testing.T) {
	w := battlefield(sim.Pencil)
	standBugs(w, stage.Spitter, 0, 8)
	simtest.RunUntil(t, w, sim.Struck, holdingFirst)
	bug, yaw := &w.Bugs[0], w.Camera.Yaw
	from := bug.At
	w.Step(sim.Controls{Jump: true, Turn: 0.1})
	if bug.At != from || bug.Was != from || !simtest.Has(w, sim.Jumped) || space.Abs(w.Camera.Yaw-yaw-0.1) > 1e-4 {
		t.Errorf("in the stop the bug is at %+v, the camera turned by %v, and these happened: %v", bug.Body, w.Camera.Yaw-yaw, w.Happened)
	}
	var highest float32
	for range game.Second {
		w.Step(sim.Controls{})
		highest = max(highest, bug.At[1]-from[1])
	}
	if back := bug.At[2] - from[2]; back < 1 || highest < 0.2 || bug.At[1] != from[1] {
		t.Errorf("it flew %v m back and %v m up, to %v", back, highest, bug.At)
	}
}

func TestAFlyingBugBowlsOverTheOneBehind(t *testing.T) {
	w := battlefield(sim.Pencil)
	standBugs(w, stage.Spitter, 0, 8, 0, 10.4)
	fireOnce(w, game.Second*2/3)
	if behind := &w.Bugs[1]; behind.Health == behind.FullHealth || behind.Stunned == 0 {
		t.Errorf("%+v", behind)
	}
}

func TestAShieldStopsShotsFromTheFrontUntilItIsSpunAside(t *testing.T) {
	w := battlefield(sim.Pencil)
	standBugs(w, stage.Shellback, 0, 9)
	simtest.RunUntil(t, w, sim.Blocked, holdingFirst)
	if bug := &w.Bugs[0]; bug.Health < bug.FullHealth {
		t.Errorf("a shot at its front left %d", bug.Health)
	}
	simtest.RunUntil(t, w, sim.Popped, holdingFirst)
	if w.Hero.Locked {
		t.Error("holding the button used up all his SP")
	}

	w = battlefield(sim.Pencil)
	standBugs(w, stage.Shellback, 0, 9)
	w.Bugs[0].Facing = 0
	fireOnce(w, game.Second/2)
	if bug := &w.Bugs[0]; bug.Health == bug.FullHealth {
		t.Error("a shot at its back did nothing")
	}
}

func TestAnInkWaveWashesAwayOrbsAndPuddles(t *testing.T) {
	w := battlefield(sim.Brush)
	ahead := w.Hero.At.Add(sim.Vec{1, 0, 9})
	w.Spit(ahead.Add(space.Up(1)), 1, 3)
	w.Hazards = append(w.Hazards, sim.Hazard{Shape: sim.Puddle, At: ahead, Size: 1.5, Life: 9 * game.Second})
	fireOnce(w, 2*game.Second)
	if len(w.Hazards) > 0 || w.Hero.HP < sim.FullHP {
		t.Errorf("%d puddles, %d HP", len(w.Hazards), w.Hero.HP)
	}
}

func TestAKindHeartHealsAndMakesAFriendWhoFightsAndLeaves(t *testing.T) {
	w := battlefield(sim.Kindness)
	w.Hero.HP, w.Hero.Shield = 30, game.LongAgo
	standBugs(w, stage.Charger, 0, 6)
	standBugs(w, stage.Spitter, 8, 9)
	fireOnce(w, 5*game.Second)
	if w.Hero.HP != 32 || w.Bugs[0].IsFoe() || !w.Bugs[0].Alive() || w.Bugs[1].Alive() {
		t.Errorf("%d HP, %+v", w.Hero.HP, w.Bugs)
	}
	simtest.Run(w, 5*game.Second, sim.Controls{})
	if w.Bugs[0].Alive() || w.Kills != 2 {
		t.Errorf("%d pops, %+v", w.Kills, w.Bugs[0])
	}
}

func TestQuickPopsMakeAComboAndTheirSPComesToMartin(t *testing.T) {
	w := battlefield(sim.Ruler)
	standBugs(w, stage.Spitter, 0, 12, 0, 18)
	w.Step(holdingFirst)
	simtest.RunUntil(t, w, sim.Energised, sim.Controls{})
	if w.Combo != 2 || w.Now > 3*game.Second {
		t.Errorf("a combo of %d, and SP after %d ticks", w.Combo, w.Now)
	}
	simtest.Run(w, 3*game.Second, sim.Controls{})
	standBugs(w, stage.Spitter, 0, 12)
	fireOnce(w, game.Second)
	if w.Combo != 1 {
		t.Errorf("a combo of %d after a wait", w.Combo)
	}
}

func TestRoamingBugsAreOutBeforeHeComesAndNoPopCountsTwice(t *testing.T) {
	for _, sniping := range []bool{false, true} {
		w := simtest.World(func(p *stage.Plan) {
			p.Path(8, 8).WithBugs(stage.Half)
			p.Area("beyond")
			p.Path(8, 10).WithBugs(stage.Spitter, stage.Mite)
		})
		all := w.Stage.Census().Bugs
		if len(w.Bugs) != all {
			t.Fatalf("%d of %d bugs are out at the start", len(w.Bugs), all)
		}
		if sniping {
			simtest.Run(w, 3*game.Second, holdingFirst)
		}
		player := bot.New(bot.Expert)
		for w.Here.Name != "finish" && w.Now < 60*game.Second {
			w.Step(player.Controls(w))
			if w.Now%20 != 0 {
				continue
			}
			again := sim.New(w.Setup, w.Checkpoint())
			again.Step(sim.Controls{})
			if len(w.Bugs) > all || again.Kills+len(again.Bugs) > all {
				t.Fatalf("in %s there are %d bugs, and a retry has %d pops and %d bugs", w.Here.Name, len(w.Bugs), again.Kills, len(again.Bugs))
			}
		}
		if w.Kills != all {
			t.Errorf("%d pops of %d", w.Kills, all)
		}
	}
}

func TestNoBlowSendsABugOffItsFloor(t *testing.T) {
	for seed, weapon := range sim.Arsenal {
		w := simtest.World(func(p *stage.Plan) { p.Bend(8, 12, 80, 3) })
		rng := game.Seed(seed).Stream(1)
		w.Weapons[0], w.Hero.Shield = weapon, game.LongAgo
		for range 15 * game.Second {
			if w.BugsLeft(&w.Floors[0]) < 3 {
				w.Release(&w.Floors[0], everyBug[rng.IntN(len(everyBug))])
			}
			w.Energise(1)
			w.Step(sim.Controls{Fire: [2]bool{true}, Turn: 0.04 * (rng.Float32() - 0.4)})
			lost := slices.IndexFunc(w.Bugs, func(b sim.Bug) bool {
				outside, top := b.Home.Now.Measure(b.At)
				return b.Alive() && (outside > 0 || b.At[1] < top-0.3 || b.At[1] > top+4 || math.IsNaN(float64(b.At.Len())))
			})
			if lost >= 0 {
				t.Fatalf("%s: %+v", weapon, w.Bugs[lost])
			}
		}
		if w.Kills == 0 {
			t.Errorf("%s popped nothing", weapon)
		}
	}
}

func TestABugAtTheSideOfThePictureIsRingedWhenNoneIsAhead(t *testing.T) {
	for side, isRinged := range map[sim.Vec]bool{{6, 0, 0}: true, {12, 0, -2}: false} {
		w := simtest.World(openGround)
		w.AddBug(stage.Spitter, &w.Floors[0], w.Hero.At.Add(side))
		simtest.Run(w, game.Second, sim.Controls{})
		if w.Aim.Exists() != isRinged {
			t.Errorf("a bug at %v: the aim is %+v", side, w.Aim)
		}
	}
}

func TestNothingHurtsHimWhileHeReadsTheQuestionThatRefillsHim(t *testing.T) {
	w := simtest.World(openGround)
	for !w.IsReadingRefill() && w.Now < 60*game.Second {
		w.Step(sim.Controls{Fire: [2]bool{true}})
	}
	if w.Hit(5) || w.Damage > 0 {
		t.Errorf("%d damage", w.Damage)
	}
}
