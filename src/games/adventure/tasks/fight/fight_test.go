package fight

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

type arena func(*stage.Plan, stage.AreaName, *stage.Prop, ...Attack) *stage.Floor

var arenas = map[string]arena{"pit": Pit, "terraces": Terraces, "pillars": Pillars, "carousel": Carousel}

// mixed is a fight of the usual length, with every bug and every formation.
var mixed = []Attack{
	Line(stage.Crawler, stage.Crawler, stage.Crawler).And(Perched(stage.Spitter, stage.Spitter)),
	Ring(stage.Mite, stage.Bee, stage.Blot, stage.Splitter, stage.Crawler),
	Pincer(stage.Charger, stage.Charger, stage.Smog).And(Ambush(stage.Glitch, stage.Crawler)),
	Wave{stage.Shellback, stage.Bee, stage.Mite, stage.Blot, stage.Shellback},
	Ring(stage.Crawler, stage.Charger, stage.Crawler, stage.Splitter).And(Perched(stage.Smog, stage.Spitter)),
}

func stageOf(lay arena, waves ...Attack) *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		p.Path(7, 6)
		p.Bend(7, 10, 50, 0)
		lay(p, "arena", nil, waves...)
	})
}

// begin has a bot walk in until the first wave comes.
func begin(t *testing.T, setup sim.Setup) (*sim.World, *fight) {
	t.Helper()
	run := bot.NewRun(setup, sim.Checkpoint{}, bot.Expert)
	f, _ := run.Areas[setup.Stage.Area("arena").Index].Actor.(*fight)
	for !f.isOn() {
		if err := run.Play(); err != nil {
			t.Fatal(err)
		}
	}
	return run.World, f
}

func TestPacingOfAFightIsHalfAMinuteInEveryArena(t *testing.T) {
	for name, lay := range arenas {
		level := stageOf(lay, mixed...)
		if err := level.Check(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for i, weapon := range sim.Arsenal[1:] {
			setup := bot.SetupOf(level, game.Seed(i))
			setup.Weapons[1] = weapon
			run := simtest.Clear(t, setup, bot.Pupil)
			fighting := run.Pacing.Spent[bot.Fighting]
			t.Logf("%s, %s: %d s, %d HP lost", name, weapon, fighting/game.Second, run.Damage)
			const halves = 4 // a splitter that is made a friend leaves none
			if fighting < 20*game.Second || fighting > 45*game.Second || run.Deaths > 0 || run.Kills < level.Census().Bugs-halves {
				t.Errorf("%s, %s: %d s, %+v", name, weapon, fighting/game.Second, run.Tally)
			}
		}
	}
}

func TestOnStoryItIsEnoughToFaceRoughlyTheRightWayAndHoldTheButton(t *testing.T) {
	const turnRate, roughly = 0.015, 0.35
	for name, lay := range arenas {
		setup := bot.SetupOf(stageOf(lay, mixed...), 3)
		setup.Difficulty = grade.Story
		w, f := begin(t, setup)
		start := w.Now
		for f.isOn() && w.Outcome == sim.Playing && w.Now < 3*60*game.Second {
			c := sim.Controls{Fire: [2]bool{true}}
			if bug := slices.IndexFunc(w.Bugs, func(b sim.Bug) bool { return b.IsOut() }); bug >= 0 {
				if off := space.Turn(w.Camera.Yaw, space.YawOf(w.Bugs[bug].At.Sub(w.Hero.At))); space.Abs(off) > roughly {
					c.Turn = turnRate * off / space.Abs(off)
				}
			}
			w.Step(c)
		}
		t.Logf("%s: %d s, %d pops of %d, %d HP lost", name, (w.Now-start)/game.Second, w.Kills, f.Census().Bugs, w.Damage)
		if !f.area.IsDone || w.Kills < w.Stage.Kills {
			t.Errorf("%s: done is %v, %+v", name, f.area.IsDone, w.Tally)
		}
	}
}

func TestWavesGiveUpOnAChildWhoDoesNothingAndThatEarnsNoPops(t *testing.T) {
	for name, lay := range arenas {
		setup := bot.SetupOf(stageOf(lay, mixed...), 1)
		setup.Difficulty = grade.Story
		w, f := begin(t, setup)
		simtest.Run(w, game.Ticks(len(mixed))*(patience+2*breath), sim.Controls{})
		if !f.area.IsDone || w.Kills > 0 || w.Outcome != sim.Playing || f.bugsLeft(w) > 0 {
			t.Errorf("%s: wave %d, %+v", name, f.come, w.Tally)
		}
	}
}

func TestTheNextWaveComesWhileOneBugIsLeft(t *testing.T) {
	w, f := begin(t, bot.SetupOf(stageOf(Pit, Perched(stage.Spitter, stage.Spitter), Wave{stage.Crawler}), 1))
	simtest.Run(w, 3*game.Second, sim.Controls{})
	if f.come != 1 {
		t.Fatalf("wave %d with no pop", f.come)
	}
	w.Blast(w.Bugs[0].Middle(), 0.1, sim.Blow{Damage: 9})
	w.Step(sim.Controls{})
	if f.come != 2 || !w.Bugs[1].Alive() {
		t.Errorf("wave %d", f.come)
	}
}

func TestTheFenceKeepsHimInUntilTheEnd(t *testing.T) {
	back := sim.Controls{Ahead: -1, Run: true, Jump: true}
	w, f := begin(t, bot.SetupOf(stageOf(Pillars, Perched(stage.Spitter)), 1))
	simtest.Run(w, 4*game.Second, back)
	if w.Hero.LastOn.Floor != f.arena || w.Hero.Falls > 0 {
		t.Fatalf("he got to floor %d", w.Hero.LastOn.Index)
	}
	w.Hero.HP = 20
	w.Dismiss(w.FloorOf(f.arena))
	simtest.Run(w, game.Second, sim.Controls{})
	simtest.RunUntil(t, w, sim.Reached, sim.Controls{Ahead: -1})
	if !f.area.IsDone {
		t.Error("it is not done")
	}
}

func TestTheEndGivesSPAndAHeartThatIsNeeded(t *testing.T) {
	w, f := begin(t, bot.SetupOf(stageOf(Pit, Perched(stage.Spitter)), 1))
	w.Hero.Shield = game.LongAgo
	simtest.RunUntil(t, w, sim.Drained, sim.Controls{Fire: [2]bool{false, true}})
	w.Hero.HP = 20
	w.Dismiss(w.FloorOf(f.arena))
	simtest.Run(w, 2*game.Second, sim.Controls{})
	if w.Hero.Locked || w.Hero.HP != 35 {
		t.Errorf("%d SP, %d HP", w.Hero.SP(), w.Hero.HP)
	}
}

func TestLeavingStartsAfreshWithoutItsPops(t *testing.T) {
	w, f := begin(t, bot.SetupOf(stageOf(Pit, mixed...), 1))
	simtest.RunUntil(t, w, sim.Popped, sim.Controls{Fire: [2]bool{true}})
	w.Hero.Throw(w.Floors[0].At, 9)
	simtest.RunUntil(t, w, sim.Reached, sim.Controls{})
	if f.isOn() || f.bugsLeft(w) > 0 || w.Checkpoint().Tally.Kills > 0 {
		t.Errorf("wave %d, %d bugs, %+v", f.come, f.bugsLeft(w), w.Checkpoint())
	}
}

func TestAFlyingBugSetsOffABarrelOrABumper(t *testing.T) {
	for name, furnish := range map[string]func(*Fight, float32, float32) *Fight{"barrel": (*Fight).Barrel, "bumper": (*Fight).Bumper} {
		w := simtest.World(func(p *stage.Plan) { furnish(On(p, p.Path(20, 20), Wave{stage.Spitter}), 0, 0) })
		w.AddBug(stage.Spitter, &w.Floors[0], w.Floors[0].Place(0, -2.6)).Age = sim.AppearTime
		w.Step(sim.Controls{Fire: [2]bool{true}})
		simtest.Run(w, game.Second, sim.Controls{})
		if w.Bugs[0].Alive() || w.Hero.HP < sim.FullHP {
			t.Errorf("%s: one shot left it %d, and him %d HP", name, w.Bugs[0].Health, w.Hero.HP)
		}
	}
}

func TestPortalsOpenInTheArenaAndAwayFromMartin(t *testing.T) {
	four := slices.Repeat([]stage.Bug{stage.Crawler}, 4)
	for name, lay := range arenas {
		w, f := begin(t, bot.SetupOf(stageOf(lay, Wave{}), 1))
		rng := game.Seed(1).Stream(1)
		for range 40 {
			w.Hero.At = f.arena.Nearest(f.arena.Place(30*rng.Float32()-15, 30*rng.Float32()-15), 0)
			w.Camera.Yaw = 7 * rng.Float32()
			for _, e := range Ring(four...).And(Line(four...)).And(Pincer(four...)).And(Ambush(four...)).And(Perched(four...)).And(Wave(four)).entrants(nil) {
				place := f.placeFor(w, e)
				if !place.floor.Under(place.at, 0) || space.Apart(place.at, w.Hero.At) < leastRoom/2 {
					t.Fatalf("%s: %+v comes at %v, with him at %v", name, e, place.at, w.Hero.At)
				}
			}
		}
	}
}

func TestRandomPlayInAnArenaNeverGetsStuck(t *testing.T) {
	for _, lay := range arenas {
		level := stageOf(lay, mixed[:2]...)
		for seed := range game.Seed(4) {
			simtest.Wander(t, level, level.Area("arena"), seed)
		}
	}
}

func TestAFightUnderWayAllocatesNothing(t *testing.T) {
	w, _ := begin(t, bot.SetupOf(stageOf(Carousel, mixed...), 1))
	w.Bugs, w.Items = slices.Grow(w.Bugs, 99), slices.Grow(w.Items, 99)
	w.Impacts, w.Happened = slices.Grow(w.Impacts, 99), slices.Grow(w.Happened, 99)
	second := func() {
		w.Energise(sim.FullSP)
		simtest.Run(w, game.Second, sim.Controls{Fire: [2]bool{true}, Turn: 0.02})
	}
	if allocations := testing.AllocsPerRun(15, second); allocations > 0 || w.Kills == 0 {
		t.Errorf("%v allocations a second, and %d pops", allocations, w.Kills)
	}
}

func TestTheBarIsFilledByPopsAndNotByBugsThatRanAway(t *testing.T) {
	setup := bot.SetupOf(stageOf(Pit, mixed...), 1)
	setup.Difficulty = grade.Story
	w, f := begin(t, setup)
	simtest.Run(w, patience+3*breath, sim.Controls{})
	if f.come != 2 || f.filled > 0 || f.escaped != popsOf(f.waves[:1]) || w.Line.Text.ID == "" {
		t.Errorf("wave %d: filled to %v, %d ran away, and %q is said", f.come, f.filled, f.escaped, w.Line.Text.ID)
	}
	w.Blast(w.Hero.At, 30, sim.Blow{Damage: 9})
	simtest.Run(w, game.Second, sim.Controls{})
	if want := f.shareOf(w.Kills); want == 0 || space.Abs(f.filled-want) > 0.01 {
		t.Errorf("%d pops fill it to %v", w.Kills, f.filled)
	}
}

func TestTheLastWaveBringsAChampionThatTakesSeveralHitsAndShowersSP(t *testing.T) {
	w, f := begin(t, bot.SetupOf(stageOf(Pit, Wave{stage.Crawler}, Wave{}, Wave{}), 1))
	w.Dismiss(w.FloorOf(f.arena))
	f.queue = nil
	simtest.Run(w, 2*sim.AppearTime, sim.Controls{})
	champion := &w.Bugs[len(w.Bugs)-1]
	items, hits := len(w.Items), 0
	for ; champion.Alive() && hits < 20; hits++ {
		w.Blast(champion.Middle(), 0.1, sim.Blow{Damage: 2})
	}
	if !champion.IsChampion || f.come != 3 || hits < 5 || len(w.Items)-items < 8 {
		t.Errorf("wave %d: %d hits and %d drops from %+v", f.come, hits, len(w.Items)-items, champion)
	}
}
