// Package toytest holds the tests that every toy must pass.
package toytest

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/learn"
)

// Lay lays a toy as one area with a name. It should ask two questions or more.
//
// The toy's bot must use Bot.Choice, and be where a child would read when its time to think is over.
type Lay func(p *stage.Plan, name stage.AreaName, level toy.Level)

// Name is that of the toy's area.
const Name stage.AreaName = "toy"

// Check runs every test on a toy at each level.
func Check(t *testing.T, lay Lay) {
	t.Helper()
	for _, level := range toy.Levels {
		s := subject{level, Stage(lay, level)}
		for _, test := range [...]struct {
			name string
			run  func(*testing.T)
		}{
			{"bots finish", s.botsFinish},
			{"random play never sticks", s.randomPlayNeverSticks},
			{"standing still answers nothing", s.standingStillAnswersNothing},
			{"a held key never answers twice", s.heldKeyNeverAnswersTwice},
			{"an early key never answers", s.earlyKeyNeverAnswers},
			{"a wrong answer has its cost", s.wrongAnswerHasItsCost},
			{"leaving loses nothing", s.leavingLosesNothing},
			{"a checkpoint loses nothing", s.checkpointLosesNothing},
			{"every kind of question is legible", s.everyKindIsLegible},
			{"a frame allocates nothing", s.frameAllocatesNothing},
		} {
			t.Run(level.String()+"/"+test.name, test.run)
		}
		if level == toy.Grown { // it takes many runs, and every level deals its places alike
			t.Run("the right place is uniform", s.rightPlaceIsUniform)
		}
	}
}

// Stage returns a stage with a toy after a bend, so that it does not face along z.
func Stage(lay Lay, level toy.Level) *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		p.Path(6, 6)
		p.Bend(6, 10, 115, 1)
		lay(p, Name, level)
	})
}

// subject is a toy at one level.
type subject struct {
	level toy.Level
	stage *stage.Stage
}

// quick thinks just long enough for the camera to settle.
var quick = bot.Skill{Turn: 0.2, Think: 3 * game.Second}

func (s subject) area() *stage.Area { return s.stage.Area(Name) }

func (s subject) questions() int { return s.area().Task.Census().Questions }

// start returns a bot at the toy's checkpoint.
func (s subject) start(skill bot.Skill, seed game.Seed) *bot.Run {
	return bot.NewRun(bot.SetupOf(s.stage, seed), sim.CheckpointAt(s.area()), skill)
}

// PlayUntil has a bot play until something is so, and returns the answers that it gave.
func PlayUntil(tb testing.TB, run *bot.Run, isSo func() bool) (answers []learn.Answer) {
	tb.Helper()
	for !isSo() {
		if run.Outcome == sim.Cleared {
			tb.Fatal("the stage ended first")
		}
		if err := run.Play(); err != nil {
			tb.Fatal(err)
		}
		answers = append(answers, run.Answers...)
	}
	return answers
}

// playToRead plays until the bot is about to answer.
func playToRead(tb testing.TB, run *bot.Run) {
	tb.Helper()
	PlayUntil(tb, run, func() bool { return run.IsAsking() && !run.IsCorrecting() && run.Quiz.Age >= run.Think })
}

func playToAnswer(tb testing.TB, run *bot.Run) {
	tb.Helper()
	PlayUntil(tb, run, func() bool { return len(run.Answers) > 0 })
}

func rights(answers []learn.Answer) (count int) {
	for _, answer := range answers {
		if answer.Outcome == learn.Right {
			count++
		}
	}
	return count
}

func (s subject) botsFinish(t *testing.T) {
	t.Helper()
	if err := s.stage.Check(); err != nil {
		t.Error(err)
	}
	pupil := simtest.Clear(t, bot.SetupOf(s.stage, 1), bot.Pupil)
	t.Log(&pupil.Pacing)
	if pupil.Pacing.Questions != s.questions() || pupil.Wrong > 0 || pupil.Damage > 0 {
		t.Errorf("the pupil was asked %d questions of %d, and has %+v", pupil.Pacing.Questions, s.questions(), pupil.Tally)
	}
	sloppy := bot.Sloppy
	sloppy.WrongEvery = 2
	run := simtest.Clear(t, bot.SetupOf(s.stage, 2), sloppy)
	if run.Wrong == 0 || run.Pacing.Questions != s.questions()+run.Wrong {
		t.Errorf("the sloppy bot was asked %d questions of %d, and missed %d", run.Pacing.Questions, s.questions(), run.Wrong)
	}
}

func (s subject) randomPlayNeverSticks(t *testing.T) {
	t.Helper()
	for seed := range game.Seed(2) {
		simtest.Wander(t, s.stage, s.area(), 2*game.Seed(s.level)+seed)
	}
}

// hold keeps some keys down, and counts the answers that they give.
func hold(w *sim.World, ticks game.Ticks, keys sim.Controls) (answers int) {
	for range ticks {
		w.Step(keys)
		answers += len(w.Answers)
	}
	return answers
}

func (s subject) standingStillAnswersNothing(t *testing.T) {
	t.Helper()
	run := s.start(quick, 1)
	playToRead(t, run)
	asked := run.Quiz
	if hold(run.World, 30*game.Second, sim.Controls{}) > 0 || run.Quiz != asked || run.Damage > 0 {
		t.Errorf("a slow reader lost the question, or has %+v", run.Tally)
	}
}

// heldKeyNeverAnswersTwice holds forward from the reading place, and from a right and a wrong answer.
func (s subject) heldKeyNeverAnswersTwice(t *testing.T) {
	t.Helper()
	const holdTime = 12 * game.Second
	for seed := range game.Seed(2) {
		forward := sim.Controls{Ahead: 1, Run: (int(seed)+int(s.level))%2 == 1}
		skill := quick
		skill.WrongEvery = int(seed % 2)
		run := s.start(skill, seed)
		playToRead(t, run)
		if count := hold(run.World, holdTime, forward); count > 1 {
			t.Errorf("seed %d: a held key gave %d answers", seed, count)
		}
		run = s.start(skill, seed)
		playToAnswer(t, run)
		if count := hold(run.World, holdTime, forward); count > 0 {
			t.Errorf("seed %d: a key held from one answer gave %d more", seed, count)
		}
	}
}

func (s subject) wrongAnswerHasItsCost(t *testing.T) {
	t.Helper()
	const wrongDoor = 10
	cost := map[sim.Stakes]int{sim.Safe: 0, sim.Costly: wrongDoor}[s.level.Stakes()]
	for seed := range game.Seed(2) {
		run := s.start(quick, seed)
		run.WrongEvery = 1
		playToAnswer(t, run)
		missed := run.Quiz
		run.WrongEvery = 0
		playToRead(t, run)
		if run.Wrong != 1 || run.Damage != cost || run.Hero.HP != sim.FullHP-cost || run.Missed != missed {
			t.Errorf("seed %d: a miss left %d HP and %+v, and should cost %d", seed, run.Hero.HP, run.Tally, cost)
		}
		if got := rights(PlayUntil(t, run, run.Won)); got != s.questions() {
			t.Errorf("seed %d: %d right answers were wanted after a miss, not %d", seed, got, s.questions())
		}
	}
}

// leavingLosesNothing goes back to the area before, at each question from which there is a way back.
func (s subject) leavingLosesNothing(t *testing.T) {
	t.Helper()
	run := s.start(quick, 1)
	left := 0
	for range s.questions() {
		playToRead(t, run)
		asked := run.Quiz
		if Leave(t, run) {
			left++
			PlayUntil(t, run, func() bool { return run.Here.Name == Name })
		}
		playToAnswer(t, run)
		if run.Solved != asked {
			t.Fatalf("he left %q, and came back to another", asked.Prompt.Plain())
		}
	}
	if more := PlayUntil(t, run, run.Won); len(more) > 0 || run.Wrong > 0 || run.Damage > 0 {
		t.Errorf("after leaving he was asked %d more, and has %+v", len(more), run.Tally)
	}
	if left == 0 {
		t.Skip("there is no way back from any question")
	}
}

// Leave walks a bot back to the stage's first floor. It reports false if there is no way, or he is riding.
func Leave(tb testing.TB, run *bot.Run) bool {
	tb.Helper()
	first := run.Stage.Floors[0]
	if run.Hero.IsRiding || run.Way(first) == nil {
		return false
	}
	for range 90 * game.Second {
		run.Keys = sim.Controls{}
		if !run.Travel(first) {
			return true
		}
		run.Step(run.Keys)
	}
	tb.Fatalf("he could not leave, and is %.0f m from the start", space.Apart(run.Hero.At, first.At))
	return false
}

// checkpointLosesNothing starts again after each right answer, the last included.
func (s subject) checkpointLosesNothing(t *testing.T) {
	t.Helper()
	run := s.start(quick, 1)
	for answered := 1; answered <= s.questions(); answered++ {
		playToAnswer(t, run)
		PlayUntil(t, run, func() bool { return run.IsAsking() || run.Areas[s.area().Index].IsDone })
		again := bot.NewRun(bot.SetupOf(s.stage, 2), run.Checkpoint(), quick)
		if got := len(PlayUntil(t, again, again.Won)); got != s.questions()-answered || again.Damage > 0 {
			t.Errorf("from a checkpoint after %d of %d he was asked %d, and has %+v", answered, s.questions(), got, again.Tally)
		}
	}
}
