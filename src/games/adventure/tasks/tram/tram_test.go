package tram

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/toytest"
)

func layTwo(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2, 0, -60, 90) }

func TestItIsAToy(t *testing.T) { toytest.Check(t, layTwo) }

func TestArrowsLineHimUpAndTheKeysAreShown(t *testing.T) { toytest.CheckLiningUp(t, layTwo) }

var quick = bot.Skill{Turn: 0.2, Think: game.Second}

func start(level toy.Level) (*bot.Run, *play) {
	laid := toytest.Stage(layTwo, level)
	run := bot.NewRun(bot.SetupOf(laid, 1), sim.CheckpointAt(laid.Area(toytest.Name)), quick)
	p, _ := run.Here.Actor.(*play)
	return run, p
}

func TestTheFootprintIsAsLaySays(t *testing.T) {
	for level, want := range [...]sim.Vec{{0, 0, 60*2 + 52}, {0, 9, 72*2 + 64}, {0, 6, 96*2 + 88}} {
		p := stage.NewPlan(&stage.Stage{}).Zone(simtest.Zone)
		Lay(p, "line", toy.Level(level), 2)
		if p.At.Sub(want).Len() > 0.1 || space.Abs(p.Yaw) > 0.01 {
			t.Errorf("%v ends at %v, not %v", toy.Level(level), p.Spot, want)
		}
	}
}

func TestAFinishedLineIsRiddenBothWays(t *testing.T) {
	for _, level := range toy.Levels {
		run, p := start(level)
		toytest.PlayUntil(t, run, func() bool { return p.area.IsDone && run.Hero.Grounded })
		for _, goal := range [...]*stage.Floor{p.Near, p.Far} {
			for ticks := game.Ticks(0); run.Hero.LastOn.Floor != goal; ticks++ {
				run.Keys = sim.Controls{}
				if !p.Play(run.Bot) {
					run.Travel(goal)
				}
				run.Step(run.Keys)
				if ticks > 60*game.Second || run.IsAsking() || run.Damage > 0 {
					t.Fatalf("%v: he is %.0f m along, with %+v", level, p.metres, run.Tally)
				}
			}
		}
	}
}

func TestTappingForwardAnswersNothing(t *testing.T) {
	run, p := start(toy.Shown)
	toytest.PlayUntil(t, run, run.IsAsking)
	for range 40 {
		simtest.Run(run.World, game.Second/5, sim.Controls{Ahead: 1})
		simtest.Run(run.World, game.Second/4, sim.Controls{})
	}
	if p.state != choosing || run.Wrong > 0 || p.passed() > 0 {
		t.Errorf("the tram is in state %d, with %+v", p.state, run.Tally)
	}
}

func TestAStopIsLitAtOnceAndAHeldKeyIsExplained(t *testing.T) {
	run, p := start(toy.Shown)
	simtest.Run(run.World, 20*game.Second, sim.Controls{Ahead: 1})
	if p.state != choosing || run.Quiz.Chosen != (len(run.Quiz.Shown)-1)/2 || p.Talk(run.World).Text.ID != toy.LetGo.Text.ID {
		t.Fatalf("in state %d it says %v", p.state, p.Talk(run.World))
	}
	simtest.Run(run.World, game.Second/2, sim.Controls{})
	if p.isHeldUp(run.World) {
		t.Error("he is still told to let go")
	}
	run.Step(sim.Controls{Ahead: 1})
	if p.state != calling {
		t.Errorf("a fresh press leaves it in state %d", p.state)
	}
}

func TestBrakesStopItAndTheBellClearsThePigeons(t *testing.T) {
	run, p := start(toy.Grown)
	toytest.PlayUntil(t, run, func() bool { return p.passed() == 1 && p.flocks[1]-p.metres < bellScare-1 })
	simtest.Run(run.World, game.Second*2/3, sim.Controls{Ahead: -1})
	if p.speed != 0 || p.flownAt[1] != 0 {
		t.Fatalf("its speed is %v, and the pigeons flew at %d", p.speed, p.flownAt[1])
	}
	run.Step(sim.Controls{Jump: true})
	if p.flownAt[1] == 0 {
		t.Error("the pigeons stayed")
	}
}

func TestLeaningGathersMoreBitsAndLitterCanBeZapped(t *testing.T) {
	for _, level := range toy.Levels {
		leaning, p := start(level)
		toytest.PlayUntil(t, leaning, leaning.IsAsking)
		upright, _ := start(level)
		simtest.Run(upright.World, 20*game.Second, sim.Controls{Ahead: 1})
		if leaning.Bits <= upright.Bits || upright.Bits == 0 || !upright.IsAsking() {
			t.Errorf("%v: %d bits with leaning, and %d without", level, leaning.Bits, upright.Bits)
		}
		toytest.PlayUntil(t, leaning, leaning.Won)
		if slices.Contains(p.poppedAt, 0) {
			t.Errorf("%v: the litter was popped at %v", level, p.poppedAt)
		}
		if leaning.Pacing.Lull > 5*game.Second {
			t.Errorf("%v: %v", level, &leaning.Pacing)
		}
	}
}
