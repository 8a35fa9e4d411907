package total

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/toytest"
	"compuclick/src/games/adventure/view"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui/uitest"
)

const rounds = 3

func court() *stage.Stage {
	return toytest.Stage(func(p *stage.Plan, name stage.AreaName, _ toy.Level) { Lay(p, name, rounds) }, toy.Shown)
}

// atPuzzle returns a bot that has had a moment to read the first round, in a year that follows from the seed.
func atPuzzle(t *testing.T, seed game.Seed) (*bot.Run, *play) {
	t.Helper()
	setup := bot.SetupOf(court(), seed)
	setup.Questions.Options.Year = bank.FirstYear + bank.Year(seed%6)
	run := bot.NewRun(setup, sim.Checkpoint{}, bot.Expert)
	toytest.PlayUntil(t, run, func() bool { return run.Puzzle != nil && run.Puzzle.Age == run.Think })
	p, _ := run.Here.Actor.(*play)
	return run, p
}

// weigh butts a weight, and waits until it is in the pan.
func weigh(t *testing.T, run *bot.Run, p *play, index int) {
	t.Helper()
	for range 15 * game.Second {
		if p.weights[index].berth == inPan {
			return
		}
		run.Keys = sim.Controls{}
		if p.find(offered) < 0 {
			toy.Steer(run.Bot, p.wayTo(run.Hero.At, index))
		}
		run.Step(run.Keys)
	}
	t.Fatalf("weight %d never came to the pan", index)
}

func TestTheBeamShowsHowEveryPairComparesAndASlipCostsOnlyTime(t *testing.T) {
	for seed := range game.Seed(24) {
		run, p := atPuzzle(t, seed)
		first := int(seed % pads)
		second := (first + 1 + int(seed/pads%(pads-1))) % pads
		weigh(t, run, p, first)
		weigh(t, run, p, second)
		simtest.Run(run.World, weighTime-1, sim.Controls{})
		over := p.weights[first].value + p.weights[second].value - p.total
		drop := p.pan(totalSide, p.tilt).At[1] - p.pan(hisSide, p.tilt).At[1]
		if run.Puzzle.IsSolved() != (over == 0) || (drop > 1) != (over > 0) || (drop < -1) != (over < 0) {
			t.Fatalf("seed %d: %d over, his pan is %.1f m lower, solved %v", seed, over, drop, run.Puzzle.IsSolved())
		}
		screen := toytest.NewScreen(t, run)
		screen.Draw()
		uitest.CheckLegible(t, screen.Canvas)
		simtest.Run(run.World, game.Second, sim.Controls{})
		if over != 0 && (p.find(inPan) >= 0 || run.Puzzle.Slips != 1) {
			t.Fatalf("seed %d: after a slip the weights are %+v", seed, p.weights)
		}
		toytest.PlayUntil(t, run, func() bool { return p.area.IsDone })
		if run.Damage > 0 || run.Wrong > 0 {
			t.Fatalf("seed %d: %+v", seed, run.Tally)
		}
	}
}

func TestWalkingBetweenOrAlongTheWeightsButtsNone(t *testing.T) {
	for _, way := range [...][4]float32{{0, -5, 0, 2}, {padPitch, -5, padPitch, 2}, {-8, rowOffset - buttReach - 0.1, 8, rowOffset - buttReach - 0.1}} {
		run, p := atPuzzle(t, 1)
		run.Hero.Body = space.BodyAt(p.court.Place(way[0], way[1]))
		run.Camera.Yaw = space.YawOf(p.court.Place(way[2], way[3]).Sub(run.Hero.At))
		for run.Keys = (sim.Controls{}); !toy.Steer(run.Bot, p.court.Place(way[2], way[3])) && run.Now < 60*game.Second; {
			run.Step(run.Keys)
		}
		if slices.ContainsFunc(p.weights, func(g weight) bool { return g.berth != onPad }) {
			t.Errorf("the way %v butted one", way)
		}
	}
}

func TestARingCountsFromEverySideWhicheverWayHeFaces(t *testing.T) {
	for side := range 8 {
		run, p := atPuzzle(t, 1)
		run.Hero.Body = space.BodyAt(p.pad(1).Turned(45*float32(side)).Place(0, 0, ringRadius))
		run.Step(sim.Controls{})
		if p.weights[1].berth != offered {
			t.Errorf("nothing happened at %d degrees", 45*side)
		}
	}
}

func TestThePupilTakesAboutSixteenSecondsARound(t *testing.T) {
	laid := court()
	if err := laid.Check(); err != nil {
		t.Error(err)
	}
	run := simtest.Clear(t, bot.SetupOf(laid, 1), bot.Pupil)
	each := run.Pacing.InArea[laid.Area(toytest.Name).Index] / rounds
	t.Log(each.Span())
	if each < 13*game.Second || each > 19*game.Second || run.Pacing.Questions != rounds {
		t.Errorf("%v for each of %d", each.Span(), run.Pacing.Questions)
	}
}

func TestRandomPlayNeverSticks(t *testing.T) {
	laid := court()
	for seed := range game.Seed(40) {
		simtest.Wander(t, laid, laid.Area(toytest.Name), seed)
	}
}

func TestLeavingAndACheckpointLoseNothing(t *testing.T) {
	run, p := atPuzzle(t, 1)
	posed := run.Puzzle
	weigh(t, run, p, posed.Next())
	if !toytest.Leave(t, run) {
		t.Fatal("there is no way back")
	}
	toytest.PlayUntil(t, run, posed.IsSolved)
	again := bot.NewRun(bot.SetupOf(run.Stage, 2), run.Checkpoint(), bot.Expert)
	if got := len(toytest.PlayUntil(t, again, again.Won)); got != rounds-1 {
		t.Errorf("%d rounds were left after the first", got)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	run, _ := atPuzzle(t, 1)
	toytest.CheckFrames(t, run, run.Won)
}

func TestItsPictureIsWithinItsBudget(t *testing.T) {
	run, p := atPuzzle(t, 1)
	screen := toytest.NewScreen(t, run)
	var most, models int
	toytest.PlayUntil(t, run, func() bool {
		if run.Now%(game.Second/4) == 0 {
			world := draw.World{View: draw.View{Eye: run.Camera.Eye.At, Focus: run.Camera.Focus.At, FogFar: 120}}
			p.Draw(view.Scene{View: screen.View, Into: &world})
			triangles := 0
			for _, each := range world.Models {
				triangles += len(each.Mesh.Vertices) / 3
			}
			most, models = max(most, triangles), max(models, len(world.Models))
		}
		return run.Won()
	})
	t.Log(most, "triangles,", models, "models")
	if most == 0 || most > 2500 || models > 30 {
		t.Errorf("%d triangles and %d models", most, models)
	}
}
