package guide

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

const rounds = 3

var quick = bot.Skill{Turn: 0.2, Think: 3 * game.Second}

func square() *stage.Stage {
	return toytest.Stage(func(p *stage.Plan, name stage.AreaName, _ toy.Level) { Lay(p, name, rounds) }, toy.Shown)
}

// meet returns a run in which he has the first citizen by the hand, and has had time to read.
func meet(t *testing.T, seed game.Seed) (*bot.Run, *play) {
	t.Helper()
	level := square()
	run := bot.NewRun(bot.SetupOf(level, seed), sim.CheckpointAt(level.Area(toytest.Name)), quick)
	p, _ := run.Here.Actor.(*play)
	toytest.PlayUntil(t, run, func() bool { return p.state == following && run.Puzzle.Age >= quick.Think })
	return run, p
}

// steer walks to a place, and stays until some time is up.
func steer(run *bot.Run, to sim.Vec, ticks game.Ticks) {
	for range ticks {
		run.Keys = sim.Controls{}
		toy.Steer(run.Bot, to)
		run.Step(run.Keys)
	}
}

func TestThePupilTakesAboutFifteenSecondsARound(t *testing.T) {
	level := square()
	if err := level.Check(); err != nil {
		t.Error(err)
	}
	run := simtest.Clear(t, bot.SetupOf(level, 1), bot.Pupil)
	each := run.Pacing.InArea[level.Area(toytest.Name).Index] / rounds
	t.Log(float32(each)*sim.Tick, &run.Pacing)
	if each < 13*game.Second || each > 19*game.Second || run.Pacing.Questions != rounds {
		t.Errorf("a round took %d ticks, and %d were logged", each, run.Pacing.Questions)
	}
}

func TestRandomPlayNeverSticks(t *testing.T) {
	level := square()
	for seed := range game.Seed(12) {
		simtest.Wander(t, level, level.Area(toytest.Name), seed)
	}
}

func TestAWrongDoorIsOneSlipAndCostsOnlyTime(t *testing.T) {
	run, p := meet(t, 1)
	steer(run, p.matOf((run.Puzzle.Next()+1)%houses), 10*game.Second)
	if run.Puzzle.Slips != 1 || run.Damage > 0 || run.Wrong > 0 || p.state != following {
		t.Errorf("%d slips left %+v, and the citizen in state %d", run.Puzzle.Slips, run.Tally, p.state)
	}
	toytest.PlayUntil(t, run, run.Won)
}

func TestWalkingPastADoorDoesNotKnock(t *testing.T) {
	run, p := meet(t, 1)
	steer(run, p.door(1).Place(2.5, 0, matOffset), 2*game.Second)
	hasCrossed := false
	for range 2 * game.Second {
		steer(run, p.door(1).Place(-2.5, 0, matOffset), 1)
		hasCrossed = hasCrossed || p.mat == 1
	}
	if !hasCrossed || p.tried != none {
		t.Errorf("he crossed the mat: %v; he knocked at %d", hasCrossed, p.tried)
	}
}

func TestTheCitizenWaitsWhileHeIsAway(t *testing.T) {
	run, p := meet(t, 1)
	posed := run.Puzzle
	if !toytest.Leave(t, run) || space.Apart(p.citizen.At, p.meeting().At) > 0.1 {
		t.Fatal("he could not leave, or the citizen went too")
	}
	toytest.PlayUntil(t, run, posed.IsSolved)
}

func TestACheckpointKeepsTheRoundsSolved(t *testing.T) {
	run, _ := meet(t, 1)
	toytest.PlayUntil(t, run, run.Puzzle.IsSolved)
	again := bot.NewRun(bot.SetupOf(run.Stage, 2), run.Checkpoint(), quick)
	if got := len(toytest.PlayUntil(t, again, again.Won)); got != rounds-1 {
		t.Errorf("he was asked %d more", got)
	}
}

func TestEachLabelIsOnItsHouse(t *testing.T) {
	for seed := range game.Seed(6) {
		run, _ := meet(t, seed)
		var places []sim.Vec
		for _, piece := range run.Puzzle.Pieces {
			places = append(places, piece.At)
		}
		toytest.NewScreen(t, run).CheckLabels(t, run.Puzzle.Shown, places)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	run, p := meet(t, 1)
	toytest.CheckFrames(t, run, func() bool { return p.area.IsDone })
}
