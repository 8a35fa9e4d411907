package sim_test

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
)

var gateNames = []stage.AreaName{"west", "east", "south"}

// openPart lays a square with three gates off it, all of which the way on needs.
func openPart(p *stage.Plan) {
	square := p.Round(30)
	for i, name := range gateNames {
		branch := p.Branch(square, []float32{-90, 90, 180}[i], 0)
		branch.Path(6, 10)
		doors.Lay(branch, name, 3)
		p.Require(branch)
	}
}

// finishTask has a bot go to an area and do its task.
func finishTask(t *testing.T, w *sim.World, name stage.AreaName) {
	t.Helper()
	player, area := bot.New(bot.Expert), &w.Areas[w.Stage.Area(name).Index]
	for began := w.Now; !area.IsDone; {
		keys := player.Controls(w)
		if w.Here != area && player.CanAct() {
			player.Keys = sim.Controls{}
			player.Travel(area.Floors[0])
			keys = player.Keys
		}
		w.Step(keys)
		if w.Now-began > 60*game.Second {
			t.Fatalf("he is at %v in %s, not done with %s", w.Hero.At, w.Here.Name, name)
		}
	}
}

func TestTheTasksOfAnOpenPartAreDoneInAnyOrderAndAllAreNeeded(t *testing.T) {
	for _, order := range [][3]int{{0, 1, 2}, {2, 1, 0}, {1, 2, 0}} {
		w := simtest.World(openPart)
		after := w.Stage.Area("after")
		for done, index := range order {
			if w.Areas[after.Index].IsOpen || w.Missing(after) != len(order)-done {
				t.Fatalf("after %d tasks it needs %d", done, w.Missing(after))
			}
			finishTask(t, w, gateNames[index])
			w = sim.New(w.Setup, w.Checkpoint())
		}
		if !w.Areas[after.Index].IsOpen {
			t.Errorf("it is shut after %v", order)
		}
	}
}

func TestAShutAreaCannotBeWalkedJumpedOrDroppedInto(t *testing.T) {
	w := simtest.World(openPart)
	for range 10 * game.Second {
		w.Step(sim.Controls{Ahead: 1, Run: true, Jump: w.Now%50 == 0})
	}
	w.Hero.At = w.Stage.Area("after").Floors[0].At.Add(sim.Vec{0, 9, 0})
	w.Hero.Launch(sim.Vec{})
	damage := w.Damage
	simtest.Run(w, 3*game.Second, sim.Controls{})
	if w.Here.Name != "test" || w.Hero.On == nil || w.Hero.On.Area.Name != "test" || w.Damage != damage {
		t.Errorf("he is at %v in %s", w.Hero.At, w.Here.Name)
	}
}

func TestACheckpointKeepsWhatWasTakenAndPaysNothingTwice(t *testing.T) {
	w := simtest.World(func(p *stage.Plan) { p.Path(8, 40).Put(stage.Secret, 0, 15) })
	simtest.RunUntil(t, w, sim.Discovered, walkOn)
	w.Hero.HP -= 9
	again := sim.New(w.Setup, w.Checkpoint())
	for again.Hero.At[2] < w.Hero.At[2] {
		again.Step(walkOn)
	}
	if w.Bits <= stage.Secret.Worth() || again.Bits != w.Bits || again.Secrets != 1 || again.Hero.HP != w.Hero.HP {
		t.Errorf("%+v became %+v, with %d HP", w.Tally, again.Tally, again.Hero.HP)
	}
}

func TestACheckpointFromAnotherPlanCannotShutHimInOrWinTheStage(t *testing.T) {
	setup := bot.SetupOf(simtest.Stage(openPart), 1)
	for _, from := range []sim.Checkpoint{
		{At: "gone", Done: gateNames}, {At: "after"}, {At: "east", Phase: -3, Done: []stage.AreaName{"finish", "gone"}, Spent: slices.Repeat([]byte{255}, 99)},
	} {
		run := bot.NewRun(setup, from, bot.Expert)
		if run.Won() || !run.Here.IsOpen {
			t.Errorf("%+v starts won or shut", from)
		}
		if err := run.Clear(); err != nil {
			t.Error(err)
		}
	}
}

func TestOneHeldKeyBoardsAFerryAndLeavesIt(t *testing.T) {
	for _, travel := range []sim.Vec{{0, 0, 9}, {0, 5, 0}, {7, -2, 4}} {
		w := simtest.World(func(p *stage.Plan) {
			p.Path(6, 14)
			p.Gap(0, 0, 0.8).Ferry(6, 6, travel[0], travel[1], travel[2])
			p.Gap(0, 0, 0.8).Path(8, 8)
		})
		for w.Here.Name == "test" && w.Now < 40*game.Second {
			w.Step(walkOn)
		}
		if w.Here.Name == "test" || w.Damage > 0 {
			t.Errorf("with a ferry that goes %v he is at %v, with %d damage", travel, w.Hero.At, w.Damage)
		}
	}
}
