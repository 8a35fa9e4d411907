package stones

import (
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
)

func lay(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2, -60) }

func TestItIsAToy(t *testing.T) { toytest.Check(t, lay) }

func TestArrowsLineHimUpAndTheKeysAreShown(t *testing.T) { toytest.CheckLiningUp(t, lay) }

// atQuestion returns a bot that has read the first question.
func atQuestion(t *testing.T, level toy.Level) (*bot.Run, *play) {
	t.Helper()
	laid := toytest.Stage(lay, level)
	run := bot.NewRun(bot.SetupOf(laid, 1), sim.CheckpointAt(laid.Area(toytest.Name)), bot.Expert)
	toytest.PlayUntil(t, run, func() bool { return run.IsAsking() && run.Quiz.Age == run.Think })
	p, _ := run.Here.Actor.(*play)
	return run, p
}

func TestTheFootprintIsAsLaySays(t *testing.T) {
	for level, want := range [...]space.Vec{{0, 7.5, 76}, {0, 9, 97}, {0, 10.5, 109}} {
		simtest.Stage(func(p *stage.Plan) {
			p.Path(6, 6)
			start := p.At
			Lay(p, toytest.Name, toy.Level(level), 3)
			if got := p.At.Sub(start); got.Sub(want).Len() > 0.01 {
				t.Errorf("level %d ends at %v, not %v", level, got, want)
			}
		})
	}
}

func TestAJumpFromThePerchEndsOnTheMarkedStoneOrStaysDry(t *testing.T) {
	rng := game.Seed(1).Stream(0)
	var answers, refusals int
	for try := range 90 {
		run, p := atQuestion(t, toy.Levels[try%len(toy.Levels)])
		on := p.pools[0]
		run.Hero.Body = space.BodyAt(on.edge.Place((rng.Float32()-0.5)*(on.perch.Width-8), 0, -4*rng.Float32()))
		simtest.Run(run.World, game.Second/2, sim.Controls{})
		marked := p.marked
		run.Step(sim.Controls{Jump: true, Ahead: float32(rng.IntN(2)), Aside: float32(rng.IntN(3) - 1), Run: rng.IntN(2) == 0})
		for !run.Hero.Grounded && run.IsAsking() && p.act != ducking && run.Damage == 0 {
			run.Step(sim.Controls{})
		}
		_, _, ahead := on.edge.Local(run.Hero.At)
		switch {
		case !run.IsAsking() && run.Quiz.Chosen == marked:
			answers++
		case run.IsAsking() && ahead < 0:
			refusals++
		default:
			t.Fatalf("try %d: lined up with %d, he took %d and is %.1f m past the edge", try, marked, run.Quiz.Chosen, ahead)
		}
	}
	if answers < 20 || refusals < 20 {
		t.Errorf("%d jumps answered, and %d did not", answers, refusals)
	}
}

func TestRunningUpWithJumpMashedAnswersNothing(t *testing.T) {
	run, p := atQuestion(t, toy.Shown)
	run.Hero.Body = space.BodyAt(p.pools[0].edge.Place(0, 0, -perchLength))
	for tick := range 10 * game.Second {
		run.Step(sim.Controls{Ahead: 1, Jump: tick%(game.Second/5) == 0})
		if p.act != free {
			t.Fatalf("act %d began at tick %d", p.act, tick)
		}
	}
}

func TestHoldingForwardAndJumpingCrossesTheStepsBothWays(t *testing.T) {
	for _, level := range toy.Levels {
		run, p := atQuestion(t, level)
		toytest.PlayUntil(t, run, func() bool { return p.answered() == 1 && p.act == free && run.Hero.Grounded })
		on := p.pools[0]
		for _, leg := range [...]struct {
			from  sim.Vec
			ahead float32
			to    *stage.Floor
		}{{on.edge.Place(0, 0, -1), 1, on.bank}, {on.bank.Place(0, 1-on.bank.Length/2), -1, on.perch}} {
			run.Hero.Body = space.BodyAt(leg.from)
			simtest.Run(run.World, game.Second/2, sim.Controls{})
			for tick := game.Ticks(0); run.Hero.LastOn.Floor != leg.to; tick++ {
				run.Camera.Yaw = on.edge.Yaw
				run.Step(sim.Controls{Ahead: leg.ahead, Jump: tick%game.Second == 0})
				if p.act == ducking || tick > 15*game.Second {
					t.Fatalf("%s, heading %v: he is in act %d at tick %d", level, leg.ahead, p.act, tick)
				}
			}
		}
	}
}

func TestTheDuckBringsHimBackFromAJumpIntoTheTankForNothing(t *testing.T) {
	run, p := atQuestion(t, toy.Shown)
	toytest.PlayUntil(t, run, func() bool { return p.pools[0].hasStep(run.Hero.LastOn) })
	left := run.Hero.LastOn
	run.Step(sim.Controls{Aside: 1, Jump: true})
	simtest.Run(run.World, 5*game.Second, sim.Controls{})
	if p.duckedAt < 0 || run.Hero.On != left || run.Damage > 0 || run.Wrong > 0 {
		t.Errorf("ducked at %d, he is at %v with %+v", p.duckedAt, run.Hero.At, run.Tally)
	}
}

func TestRightAnswersInARowBounceHimHigher(t *testing.T) {
	run, p := atQuestion(t, toy.Twisted)
	var highest [2]float32
	toytest.PlayUntil(t, run, func() bool {
		if p.act == bouncing && p.bounce > crossings[toy.Twisted].first {
			highest[p.askedOn] = max(highest[p.askedOn], run.Hero.At[1]-p.pools[p.askedOn].steps[p.bounce].At[1])
		}
		return run.Won()
	})
	if highest[0] < 1 || highest[1] < highest[0]+0.5 {
		t.Errorf("he bounced %v m", highest)
	}
}

func TestThePupilIsNeverLongIdle(t *testing.T) {
	for _, level := range toy.Levels {
		run, _ := atQuestion(t, level)
		run.Skill = bot.Pupil
		toytest.PlayUntil(t, run, func() bool { return run.Here.Name != toytest.Name })
		t.Log(level, &run.Pacing)
		if run.Pacing.Lull > 5*game.Second {
			t.Errorf("%s has a lull of %d ticks", level, run.Pacing.Lull)
		}
	}
}

func TestItsPictureIsWithinItsBudget(t *testing.T) {
	for _, level := range toy.Levels {
		run, p := atQuestion(t, level)
		run.WrongEvery = 2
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
		if most == 0 || most > 4400 || models > 62 {
			t.Errorf("%d triangles and %d models", most, models)
		}
	}
}
