package spell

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
	"compuclick/src/quiz/bank"
)

const rounds = 2

func desk() *stage.Stage {
	return toytest.Stage(func(p *stage.Plan, name stage.AreaName, _ toy.Level) { Lay(p, name, rounds) }, toy.Shown)
}

// start returns a bot that is about to spell its first word.
func start(t *testing.T, seed game.Seed, year bank.Year) (*bot.Run, *play) {
	t.Helper()
	level := desk()
	setup := bot.SetupOf(level, seed)
	setup.Questions.Options.Year = year
	run := bot.NewRun(setup, sim.CheckpointAt(level.Area(toytest.Name)), bot.Expert)
	p, _ := run.Here.Actor.(*play)
	toytest.PlayUntil(t, run, func() bool { return p.isSpelling() && p.puzzle.Age == run.Think })
	return run, p
}

func TestPupilSpellsWithoutASlip(t *testing.T) {
	const seeds, shortest, longest = 8, 12 * game.Second, 24 * game.Second
	var spent game.Ticks
	for seed := range game.Seed(seeds) {
		run := simtest.Clear(t, bot.SetupOf(desk(), seed), bot.Pupil)
		p, _ := run.Areas[run.Stage.Area(toytest.Name).Index].Actor.(*play)
		if run.Pacing.Questions != rounds || p.puzzle.Slips > 0 {
			t.Errorf("seed %d: %d slips in %s", seed, p.puzzle.Slips, &run.Pacing)
		}
		spent += run.Pacing.Spent[bot.Puzzling]
	}
	each := spent / (seeds * rounds)
	t.Logf("%.1f s a round", float32(each)*sim.Tick)
	if each < shortest || each > longest {
		t.Error("a round is too short or too long")
	}
}

func TestRandomPlayNeverSticks(t *testing.T) {
	level := desk()
	for seed := range game.Seed(20) {
		simtest.Wander(t, level, level.Area(toytest.Name), seed)
	}
}

func TestEveryLetterIsLegibleAndEasilyRinged(t *testing.T) {
	const slack = 1 // metres to each side
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		run, p := start(t, game.Seed(year), year)
		var places []sim.Vec
		for _, piece := range p.puzzle.Pieces {
			places = append(places, piece.At)
		}
		toytest.NewScreen(t, run).CheckLabels(t, p.puzzle.Shown, places)
		for i := range p.blocks {
			for _, right := range [...]float32{-slack, slack} {
				run.Hero.At = space.Spot{At: p.key(i), Yaw: p.row.Yaw}.Place(right, 0, -readingGap)
				run.Step(sim.Controls{})
				if !run.Aim.Exists() || run.Aim.Index != i {
					t.Errorf("year %d: before letter %d he aims at %+v", year, i, run.Aim)
				}
			}
		}
	}
}

func TestHeldFireHitsOneLetter(t *testing.T) {
	for seed := range game.Seed(8) {
		run, p := start(t, seed, 3)
		simtest.Run(run.World, 3*game.Second, sim.Controls{Fire: [2]bool{true}})
		if hits := p.puzzle.Slips + len(p.puzzle.Used); hits != 1 || run.Damage > 0 {
			t.Errorf("seed %d: %d hits and %d damage", seed, hits, run.Damage)
		}
	}
}

func TestJumpsAloneSpellAWord(t *testing.T) {
	run, p := start(t, 1, 3)
	for range 40 * game.Second {
		if p.puzzle.IsSolved() {
			break
		}
		run.Keys = sim.Controls{}
		run.Keys.Jump = toy.Steer(run.Bot, p.key(p.puzzle.Next())) && run.CanAct()
		run.Step(run.Keys)
	}
	if !p.puzzle.IsSolved() || p.puzzle.Slips > 0 {
		t.Errorf("he has %v, with %d slips", p.puzzle.Used, p.puzzle.Slips)
	}
}

func TestLeavingAndACheckpointLoseNothing(t *testing.T) {
	run, p := start(t, 1, 3)
	first := p.puzzle
	toytest.PlayUntil(t, run, func() bool { return len(first.Used) == 1 })
	if !toytest.Leave(t, run) {
		t.Fatal("there is no way back")
	}
	toytest.PlayUntil(t, run, first.IsSolved)
	again := bot.NewRun(run.Setup, run.Checkpoint(), bot.Expert)
	if more := toytest.PlayUntil(t, again, again.Won); len(more) != rounds-1 {
		t.Errorf("he was asked %d more", len(more))
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	run, _ := start(t, 1, 3)
	toytest.CheckFrames(t, run, run.Won)
}
