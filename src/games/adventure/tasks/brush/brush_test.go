package brush

import (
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

func layTwo(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2, 40, -70) }

func TestItIsAToy(t *testing.T) { toytest.Check(t, layTwo) }

// atQuestion returns a bot that has had a moment to read the first question.
func atQuestion(t *testing.T, level toy.Level) (*bot.Run, *play) {
	t.Helper()
	run := bot.NewRun(bot.SetupOf(toytest.Stage(layTwo, level), 1), sim.Checkpoint{}, bot.Expert)
	toytest.PlayUntil(t, run, func() bool { return run.IsAsking() && run.Quiz.Age == run.Think })
	p, _ := run.Here.Actor.(*play)
	return run, p
}

// walk goes through some points with W, A, S and D, and reports whether that answered.
func walk(run *bot.Run, points ...sim.Vec) bool {
	for _, point := range points {
		for range 6 * game.Second {
			run.Keys = sim.Controls{}
			if toy.Steer(run.Bot, point) {
				break
			}
			run.Step(run.Keys)
			if len(run.Answers) > 0 {
				return true
			}
		}
	}
	return false
}

// square returns a walk round a spot that starts and ends in front of it. It sets off to the side of size's sign.
func square(about space.Spot, size float32) []sim.Vec {
	half := space.Abs(size)
	return []sim.Vec{
		about.Place(0, 0, -half), about.Place(size, 0, -half), about.Place(size, 0, half),
		about.Place(-size, 0, half), about.Place(-size, 0, -half), about.Place(0, 0, -half),
	}
}

func TestASquareOfAnySensibleSizeEitherWayChoosesItsOwnScroll(t *testing.T) {
	for _, size := range []float32{1.5, 2.5, 3.4, 4, -1.5, -2.5, -3.4, -4} {
		for index := range toy.Grown.Choices() {
			run, p := atQuestion(t, toy.Grown)
			home := p.scrolls[index].home
			walk(run, home.Place(0, 0, -5))
			if !walk(run, square(home, size)...) || run.Quiz.Chosen != index {
				t.Errorf("a square of %v m round scroll %d chose %d", size, index, run.Quiz.Chosen)
			}
		}
	}
}

func TestWalkingPastOrIntoAScrollAndBackNeverAnswers(t *testing.T) {
	const leg = game.Second * 3 / 2
	for across := float32(-12); across <= 12; across += 0.75 {
		run, p := atQuestion(t, toy.Grown)
		walk(run, p.islands[0].entry.Place(across, 0, rowDepth-4))
		for _, keys := range []sim.Controls{{Ahead: 1}, {Ahead: -1}, {Ahead: 1}, {Ahead: -1}} {
			simtest.Run(run.World, leg, keys)
		}
		if !run.IsAsking() || run.Wrong > 0 {
			t.Errorf("up and down at %v m across gave an answer", across)
		}
	}
	for _, depth := range []float32{rowDepth - 1.5, rowDepth + 1.5} {
		run, p := atQuestion(t, toy.Grown)
		entry := p.islands[0].entry
		if walk(run, entry.Place(13, 0, rowDepth-4), entry.Place(13, 0, depth), entry.Place(-13, 0, depth), entry.Place(13, 0, depth)) {
			t.Errorf("along the row at a depth of %v m gave an answer", depth)
		}
	}
}

func TestOnlyARealTurnShowsARingAndTheViewStaysPut(t *testing.T) {
	for _, aside := range []float32{0.6, 1.5, 2.5} {
		run, p := atQuestion(t, toy.Shown)
		middle := &p.scrolls[1]
		walk(run, middle.home.Place(aside, 0, -7))
		simtest.Run(run.World, game.Second, sim.Controls{})
		eye := run.Camera.Eye.At
		for range 3 * game.Second {
			run.Step(sim.Controls{Ahead: 1})
			if middle.isMeant() || run.Camera.Eye.At.Sub(eye).Len() > 0.01 {
				t.Fatalf("%v m aside: the circle is %+v, and the eye went from %v to %v", aside, middle.circle, eye, run.Camera.Eye.At)
			}
		}
	}
	run, p := atQuestion(t, toy.Shown)
	walk(run, square(p.scrolls[1].home, 2)[:3]...)
	if !p.scrolls[1].isMeant() {
		t.Error("a corner round it shows no ring")
	}
}

func TestAHalfCircleUnwindsWhenHeLeaves(t *testing.T) {
	run, p := atQuestion(t, toy.Shown)
	first := &p.scrolls[0]
	walk(run, append(square(first.home, 2)[:3], first.home.Place(0, 0, 2))...)
	if first.share() < 0.4 {
		t.Fatalf("only %v of it is drawn", first.share())
	}
	walk(run, first.home.Place(12, 0, 5))
	simtest.Run(run.World, game.Second, sim.Controls{})
	if first.share() > 0 || !run.IsAsking() {
		t.Errorf("%v of it is left", first.share())
	}
}

func TestTheChasmCannotBeCrossedUntilItIsPainted(t *testing.T) {
	run, p := atQuestion(t, toy.Shown)
	walk(run, p.islands[0].foot().Place(2, 0, 0), p.islands[0].foot().At)
	for range 10 * game.Second {
		run.Step(sim.Controls{Ahead: 1, Run: true, Jump: true})
		if run.Hero.LastOn.Floor != p.islands[0].paper {
			t.Fatalf("he reached floor %d", run.Hero.LastOn.Index)
		}
	}
}

func TestOneHeldKeyCrossesEveryBridge(t *testing.T) {
	for _, level := range toy.Levels {
		run, p := atQuestion(t, level)
		toytest.PlayUntil(t, run, run.IsHeld)
		simtest.Run(run.World, 13*game.Second, sim.Controls{Ahead: 1})
		if run.Hero.LastOn.Floor != p.islands[1].paper || run.Damage > 0 || p.bridges[0].slips > 0 || run.Bits < len(p.islands[0].bridge.floors) {
			t.Errorf("%s: he is on floor %d after %d slips, with %+v", level, run.Hero.LastOn.Index, p.bridges[0].slips, run.Tally)
		}
	}
}

func TestADryingBridgeThrowsADawdlerBackUnhurtAndThenWaits(t *testing.T) {
	run, p := atQuestion(t, toy.Twisted)
	b := &p.bridges[0]
	for try := range mostSlips + 1 {
		toytest.PlayUntil(t, run, func() bool { return b.dry > 10 })
		simtest.Run(run.World, 6*game.Second, sim.Controls{})
		isBack := run.Hero.LastOn.Floor == b.paper && b.dry == 0
		if isBack != (try < mostSlips) || run.Damage > 0 || !run.Hero.Grounded {
			t.Fatalf("try %d: he is on floor %d with %v m dry, and has %+v", try, run.Hero.LastOn.Index, b.dry, run.Tally)
		}
	}
	toytest.PlayUntil(t, run, run.Won)
}

func TestACircledBlotPopsOnceAndAnswersNothing(t *testing.T) {
	run, _ := atQuestion(t, toy.Shown)
	first, _ := run.Gadgets[0].(*blot)
	before := run.Bits
	for range 2 {
		if walk(run, square(first.foot, 1.8)...) {
			t.Fatal("it was taken for an answer")
		}
	}
	again := sim.New(run.Setup, run.Checkpoint())
	if run.Bits != before+blotBits || !again.IsSpent(first.keepsake) {
		t.Errorf("it gave %d bits, or came back", run.Bits-before)
	}
}

func TestTheFootprintIsAsLaySays(t *testing.T) {
	const slack = 0.2
	documented := [...]struct{ width, span, rise, bulge float32 }{{21, 16, 0, 5}, {27, 20, 3, 5}, {27, 36, 2, 9}}
	for _, level := range toy.Levels {
		for turn := float32(-90); turn <= 90; turn += 5 {
			want := documented[level]
			var end space.Spot
			var paper *stage.Floor
			laid := simtest.Stage(func(p *stage.Plan) {
				p.Path(6, 6)
				paper = Lay(p, "brush", level, 1, turn)[0]
				end = p.Spot
			})
			chord := space.Spot{At: sim.Vec{0, 0, 6 + 17}}.Turned(turn / 2)
			wanted := chord.Moved(0, want.rise, want.span).Turned(turn/2).Moved(0, 0, 4)
			if end.At.Sub(wanted.At).Len() > slack || space.Abs(end.Yaw-wanted.Yaw) > 0.011 || paper.Width != want.width {
				t.Errorf("%s, turning %v: it ends at %v, not %v", level, turn, end, wanted)
			}
			for _, floor := range laid.Area("brush").Floors {
				if right, _, _ := chord.Local(floor.At); floor.IsLoose && space.Abs(right) > want.bulge {
					t.Errorf("%s, turning %v: it swerves %v m", level, turn, right)
				}
			}
			if err := laid.Check(); err != nil {
				t.Errorf("%s, turning %v: %v", level, turn, err)
			}
		}
	}
}
