package plane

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
	"compuclick/src/games/adventure/view"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
)

func lay(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2, 60, -90) }

func TestToy(t *testing.T) { toytest.Check(t, lay) }

func TestArrowsLineHimUpAndTheKeysAreShown(t *testing.T) { toytest.CheckLiningUp(t, lay) }

// english starts a bot on a course in an English stage.
func english(level toy.Level, seed game.Seed) (*bot.Run, *play) {
	course := toytest.Stage(func(p *stage.Plan, name stage.AreaName, level toy.Level) {
		p.Stage.Subjects = []bank.Subject{bank.English}
		lay(p, name, level)
	}, level)
	run := bot.NewRun(bot.SetupOf(course, seed), sim.CheckpointAt(course.Area(toytest.Name)), bot.Expert)
	p, _ := run.Here.Actor.(*play)
	return run, p
}

func TestFootprintIsAsStated(t *testing.T) {
	for level, want := range map[toy.Level]sim.Vec{toy.Shown: {0, 0, 190}, toy.Grown: {0, 9, 190}, toy.Twisted: {0, 6, 254}} {
		simtest.Stage(func(p *stage.Plan) {
			Lay(p, "flight", level, 3)
			if p.At.Sub(want).Len() > 0.01 {
				t.Errorf("%s ends at %v, not %v", level, p.At, want)
			}
		})
	}
}

func TestWordIsSpeltRingByRing(t *testing.T) {
	for seed := range game.Seed(12) {
		run, p := english(toy.Twisted, seed)
		answers := toytest.PlayUntil(t, run, run.Won)
		if len(answers) != 3 || p.Census().Questions != 3 || answers[2].Outcome != learn.Right || !p.word.IsSolved() {
			t.Fatalf("seed %d: the answers were %+v", seed, answers)
		}
	}
}

func TestWrongLetterCostsOnlyTime(t *testing.T) {
	run, p := english(toy.Twisted, 1)
	toytest.PlayUntil(t, run, func() bool { return p.isSpelling() && p.isArmed() })
	next := p.word.Shown[p.word.Next()].Text
	for p.word.Shown[p.row.rings[p.row.lane].choice].Text == next {
		p.row.lane = (p.row.lane + 1) % p.row.count
	}
	simtest.Run(run.World, 10*game.Second, sim.Controls{Ahead: 1})
	if p.word.Slips != 1 || run.Damage > 0 || p.state != hovering {
		t.Fatalf("%d slips, %d damage, state %d", p.word.Slips, run.Damage, p.state)
	}
	toytest.CheckFrames(t, run, run.Won)
}

func TestFinishedCourseIsFlownBothWays(t *testing.T) {
	for _, level := range toy.Levels {
		run, p := english(level, 1)
		toytest.PlayUntil(t, run, func() bool { return run.Here.Name == "after" })
		if !toytest.Leave(t, run) {
			t.Fatalf("%s: there is no way back", level)
		}
		if more := toytest.PlayUntil(t, run, run.Won); len(more) > 0 || run.Damage > 0 || p.state != afoot {
			t.Errorf("%s: he was asked %d more, and has %+v", level, len(more), run.Tally)
		}
	}
}

func TestFlightIsSmoothAndNeverIdle(t *testing.T) {
	const longestStep, longestLull = 1.2, 5 * game.Second
	for _, level := range toy.Levels {
		run, _ := english(level, 2)
		toytest.PlayUntil(t, run, func() bool {
			for _, body := range [...]space.Body{run.Hero.Body, run.Camera.Eye} {
				if step := body.At.Sub(body.Was).Len(); step > longestStep {
					t.Fatalf("%s: a jump of %.1f m at tick %d", level, step, run.Now)
				}
			}
			return run.Here.Name == "after"
		})
		if run.Pacing.Lull > longestLull {
			t.Errorf("%s: %s", level, &run.Pacing)
		}
	}
}

func TestHoldingFireNeverStopsAFlight(t *testing.T) {
	run, _ := english(toy.Twisted, 3)
	run.Skill = bot.Masher
	if answers := toytest.PlayUntil(t, run, run.Won); len(answers) < 3 || run.Wrong > 0 {
		t.Errorf("he gave %d answers, and has %+v", len(answers), run.Tally)
	}
}

func TestPlaneKeepsMovingAtAQuestion(t *testing.T) {
	run, p := english(toy.Shown, 1)
	toytest.PlayUntil(t, run, run.IsAsking)
	simtest.Run(run.World, 5*game.Second, sim.Controls{})
	var travelled, banked float32
	for range 4 * game.Second {
		run.Step(sim.Controls{})
		travelled, banked = travelled+run.Hero.At.Sub(run.Hero.Was).Len(), max(banked, p.bank)
	}
	if travelled < 2 || banked < 0.15 || p.state != hovering {
		t.Errorf("it went %.1f m, and banked by %.2f", travelled, banked)
	}
}

func TestEveryStretchHasAHoopAndLettersToPop(t *testing.T) {
	run, p := english(toy.Grown, 1)
	toytest.PlayUntil(t, run, run.Won)
	for _, row := range p.rows {
		isBefore := func(s stray) bool { return s.metres < row && s.metres > row-legSpan }
		if !slices.ContainsFunc(p.gusts, isBefore) || !slices.ContainsFunc(p.strays, isBefore) {
			t.Errorf("the stretch before %.0f m is empty", row)
		}
	}
	if !slices.Contains(p.isCaught, true) {
		t.Error("following the bits leads through no hoop")
	}
}

func TestTrailingLettersKeepOffTheCard(t *testing.T) {
	run, p := english(toy.Twisted, 1)
	screen, looked := toytest.NewScreen(t, run), 0
	toytest.PlayUntil(t, run, func() bool {
		if p.chase.looping > 0.5 && run.Now%10 == 0 {
			screen.Draw()
			screen.Regions = screen.Regions[:0]
			p.drawBanner(screen.Canvas)
			for _, r := range screen.Regions {
				looked++
				if r.Box.Y < view.OverlayHeight {
					t.Fatalf("%q is at %v", r.Text, r.Box)
				}
			}
		}
		return p.word != nil && p.state == afoot
	})
	if looked == 0 {
		t.Error("no letter was seen in the loop")
	}
}
