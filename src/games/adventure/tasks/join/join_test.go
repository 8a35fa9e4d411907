package join

import (
	"math"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/toytest"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

const rounds = 3

func court() *stage.Stage {
	return toytest.Stage(func(p *stage.Plan, name stage.AreaName, _ toy.Level) { Lay(p, name, rounds) }, toy.Shown)
}

// atPuzzle returns a bot that has had a moment to read the first round.
func atPuzzle(t *testing.T, seed game.Seed, kind sim.PuzzleKind) (*bot.Run, *play) {
	t.Helper()
	setup := bot.SetupOf(court(), seed)
	setup.NoChinese = kind == sim.Total
	setup.Questions.Options.Year = bank.FirstYear + bank.Year(seed%6)
	run := bot.NewRun(setup, sim.Checkpoint{}, bot.Expert)
	toytest.PlayUntil(t, run, func() bool { return run.Puzzle != nil && run.Puzzle.Age == run.Think })
	if run.Puzzle.Kind != kind || len(run.Puzzle.Pieces) != plinths {
		t.Fatalf("it posed %+v", run.Puzzle)
	}
	p, _ := run.Here.Actor.(*play)
	return run, p
}

// walkUntil heads for a place until a stone is at a berth.
func walkUntil(t *testing.T, run *bot.Run, p *play, to sim.Vec, index int, at berth) {
	t.Helper()
	for range 10 * game.Second {
		if p.stones[index].berth == at {
			return
		}
		run.Keys = sim.Controls{}
		way := to
		if p.find(overhead) < 0 { // with a stone he goes straight, as a child would
			way = p.wayTo(run.Hero.At, to)
		}
		toy.Steer(run.Bot, way)
		run.Step(run.Keys)
	}
	t.Fatalf("stone %d never came to berth %d", index, at)
}

func fetch(t *testing.T, run *bot.Run, p *play, index int) {
	t.Helper()
	walkUntil(t, run, p, p.stones[index].plinth.At, index, overhead)
}

// deliver fetches a stone, sets it down, and waits for what comes of that.
func deliver(t *testing.T, run *bot.Run, p *play, index int) {
	t.Helper()
	fetch(t, run, p, index)
	walkUntil(t, run, p, p.inkstone.At, index, offered)
	simtest.Run(run.World, setTime+spitTime, sim.Controls{})
}

func decoy(p *sim.Puzzle) int { return slices.Index(p.Shown, p.Wrong[0]) }

func TestThePupilTakesAboutSixteenSecondsARound(t *testing.T) {
	for seed := range game.Seed(6) {
		setup := bot.SetupOf(court(), seed)
		setup.NoChinese = seed%2 == 1
		run := simtest.Clear(t, setup, bot.Pupil)
		each := run.Pacing.Spent[bot.Puzzling] / rounds
		if each < 14*game.Second || each > 18*game.Second || run.Pacing.Questions != rounds || run.Damage > 0 {
			t.Errorf("seed %d: %d ticks a round; %s", seed, each, &run.Pacing)
		}
	}
}

func TestRandomPlayNeverSticks(t *testing.T) {
	laid := court()
	if err := laid.Check(); err != nil {
		t.Error(err)
	}
	for seed := range game.Seed(12) {
		simtest.Wander(t, laid, laid.Area(toytest.Name), seed)
	}
}

func TestAWrongPartIsSpatBackAndTheRightOneStays(t *testing.T) {
	run, p := atPuzzle(t, 1, sim.Join)
	right, wrong := run.Puzzle.Next(), decoy(run.Puzzle)
	deliver(t, run, p, right)
	deliver(t, run, p, wrong)
	isHome := p.stones[wrong].At == p.stones[wrong].plinth.Place(0, plinthHeight, 0)
	if !isHome || p.stones[right].berth != inSocket || run.Puzzle.Slips != 1 || run.Damage > 0 {
		t.Errorf("the stones are %+v after %d slips", p.stones, run.Puzzle.Slips)
	}
	toytest.PlayUntil(t, run, run.Won)
}

func TestAWrongTotalSendsBothNumbersBack(t *testing.T) {
	run, p := atPuzzle(t, 1, sim.Total)
	right := run.Puzzle.Next()
	deliver(t, run, p, decoy(run.Puzzle))
	if p.find(inSocket) < 0 {
		t.Fatal("the first number was judged by itself")
	}
	deliver(t, run, p, right)
	if p.find(inSocket) >= 0 || run.Puzzle.Slips != 1 {
		t.Errorf("the stones are %+v after %d slips", p.stones, run.Puzzle.Slips)
	}
	toytest.PlayUntil(t, run, run.Won)
}

func TestHeCanChangeHisMindOrHoldAKeyWithoutAnswering(t *testing.T) {
	run, p := atPuzzle(t, 1, sim.Join)
	fetch(t, run, p, 0)
	for _, index := range []int{3, 0, 2, 1} {
		walkUntil(t, run, p, p.stones[index].plinth.At, index, overhead)
	}
	simtest.Run(run.World, 10*game.Second, sim.Controls{Ahead: 1})
	carried := slices.DeleteFunc(slices.Clone(p.stones), func(s stone) bool { return s.berth == onPlinth })
	if len(carried) != 1 || carried[0].berth != overhead || run.Puzzle.Slips > 0 {
		t.Errorf("off their plinths are %+v", carried)
	}
}

func TestThePartsMeetInWritingOrder(t *testing.T) {
	for seed := range game.Seed(6) {
		run, p := atPuzzle(t, seed, sim.Join)
		parts := run.Puzzle.Parts
		first, second := slices.Index(run.Puzzle.Shown, parts[0]), slices.Index(run.Puzzle.Shown, parts[1])
		if first == second {
			continue
		}
		deliver(t, run, p, second)
		deliver(t, run, p, first)
		if !run.Puzzle.IsSolved() || p.stones[first].side > p.stones[second].side {
			t.Errorf("seed %d: %v met as %+v", seed, parts, p.stones)
		}
	}
}

func TestTheCharacterIsShownOnlyOnceBothPartsFit(t *testing.T) {
	for seed := range game.Seed(6) {
		run, _ := atPuzzle(t, seed, sim.Join)
		screen, puzzle := toytest.NewScreen(t, run), run.Puzzle
		isShown := func(leastSize float32) bool {
			screen.Draw()
			return slices.ContainsFunc(screen.Ops, func(op draw.Op) bool {
				return op.Font.Size >= leastSize && strings.Contains(op.Text, puzzle.Answer.Text)
			})
		}
		toytest.PlayUntil(t, run, func() bool {
			if !puzzle.IsSolved() && run.Now%10 == 0 && isShown(0) {
				t.Fatalf("%s is shown with %d parts used", puzzle.Answer.Text, len(puzzle.Used))
			}
			return puzzle.IsSolved()
		})
		simtest.Run(run.World, slamAt+game.Second, sim.Controls{})
		if !isShown(2 * ui.Huge.Size) {
			t.Errorf("%s never rose", puzzle.Answer.Text)
		}
	}
}

func TestEveryRoundIsLegibleFromWhereHeStands(t *testing.T) {
	for seed := range game.Seed(12) {
		run, _ := atPuzzle(t, seed, [...]sim.PuzzleKind{sim.Join, sim.Total}[seed/6])
		screen := toytest.NewScreen(t, run)
		for range rounds {
			toytest.PlayUntil(t, run, func() bool { return !run.Puzzle.IsSolved() && run.Puzzle.Age == run.Think })
			var places []sim.Vec
			for _, piece := range run.Puzzle.Pieces {
				places = append(places, piece.At)
			}
			screen.CheckLabels(t, run.Puzzle.Shown, places)
			toytest.PlayUntil(t, run, run.Puzzle.IsSolved)
			simtest.Run(run.World, slamAt+game.Second/2, sim.Controls{})
			screen.Draw()
			uitest.CheckLegible(t, screen.Canvas)
		}
	}
}

func TestLeavingOrACheckpointLosesNoRound(t *testing.T) {
	run, p := atPuzzle(t, 1, sim.Join)
	toytest.PlayUntil(t, run, func() bool { return p.area.Phase == 1 && len(run.Puzzle.Used) == 1 && p.find(overhead) >= 0 })
	again := bot.NewRun(bot.SetupOf(run.Stage, 2), run.Checkpoint(), bot.Expert)
	right, _, _ := p.inkstone.Local(run.Hero.At)
	across := float32(math.Copysign(4.2, float64(right)))
	for _, round := range []sim.Vec{p.inkstone.Place(across, 0, 1.5), p.inkstone.Place(across, 0, -4.5)} {
		for range 3 * game.Second {
			run.Keys = sim.Controls{}
			toy.Steer(run.Bot, round)
			run.Step(run.Keys)
		}
	}
	if p.find(overhead) < 0 {
		t.Fatal("he set it down on the way past")
	}
	if !toytest.Leave(t, run) || p.find(overhead) >= 0 || p.find(inSocket) < 0 {
		t.Fatalf("he left the stones as %+v", p.stones)
	}
	for _, each := range []*bot.Run{run, again} {
		answers := toytest.PlayUntil(t, each, each.Won)
		if len(answers) != rounds-1 || slices.ContainsFunc(answers, func(a learn.Answer) bool { return a.Outcome != learn.Right }) {
			t.Errorf("after one round he gave %+v", answers)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for _, kind := range []sim.PuzzleKind{sim.Join, sim.Total} {
		run, p := atPuzzle(t, 1, kind)
		toytest.CheckFrames(t, run, func() bool { return p.area.Phase == 2 })
	}
}

func TestAPartIsSetDownFromAnySideOfTheRing(t *testing.T) {
	for degrees := float32(0); degrees < 360; degrees += 45 {
		run, p := atPuzzle(t, 1, sim.Join)
		fetch(t, run, p, 0)
		edge := p.inkstone.Turned(degrees)
		run.Hero.At, run.Hero.Facing, run.Hero.Velocity = edge.Place(0, 0, setReach-0.1), edge.Turned(100).Yaw, sim.Vec{}
		run.Step(sim.Controls{})
		if p.find(offered) != 0 {
			t.Errorf("side on at %v degrees, he keeps it", degrees)
		}
	}
}

func TestTheHelpFollowsWhatHeHolds(t *testing.T) {
	run, p := atPuzzle(t, 1, sim.Join)
	empty := p.Talk(run.World)
	fetch(t, run, p, 0)
	holding := p.Talk(run.World)
	fetch(t, run, p, 1)
	if swapped := p.Talk(run.World); empty == holding || swapped.Text.ID != "join.swapped" {
		t.Errorf("%+v, then %+v, then %+v", empty, holding, swapped)
	}
}
