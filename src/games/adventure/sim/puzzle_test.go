package sim_test

import (
	"slices"
	"testing"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/learn"
	"compuclick/src/quiz"
)

func posed(kind sim.PuzzleKind) *sim.World {
	w := simtest.World(openGround)
	w.Pose(kind)
	return w
}

// slip tries every piece that cannot come next.
func slip(w *sim.World) {
	p := w.Puzzle
	for i, piece := range p.Shown {
		if p.IsSpelt() && piece != p.Parts[len(p.Used)] || !slices.Contains(p.Wanted(), piece) {
			w.Fit(i)
		}
	}
}

func solve(w *sim.World) {
	for !w.Puzzle.IsSolved() {
		w.Fit(w.Puzzle.Next())
	}
}

var puzzleWays = map[sim.PuzzleKind]learn.How{sim.Total: learn.Built, sim.Join: learn.Built, sim.Spell: learn.Built, sim.Guide: learn.Walked}

func TestAPuzzleSolvedAtOnceIsOneRightAnswer(t *testing.T) {
	for kind, how := range puzzleWays {
		w := posed(kind)
		solve(w)
		if len(w.Answers) != 1 || w.Answers[0].Outcome != learn.Right || w.Answers[0].How != how || quiz.ID(w.Answers[0].Fact) != w.Puzzle.ID {
			t.Errorf("%d: %+v", kind, w.Answers)
		}
	}
}

func TestSlipsInAPuzzleCostNothingButTimeAndAreOneWrongAnswer(t *testing.T) {
	for kind := range puzzleWays {
		w := posed(kind)
		slip(w)
		if w.Puzzle.Slips == 0 || w.Damage > 0 || w.Wrong > 0 {
			t.Errorf("%d: %+v", kind, w.Puzzle)
		}
		if kind == sim.Spell {
			w.Fit(w.Puzzle.Next())
			slip(w)
		}
		solve(w)
		if len(w.Answers) != 1 || w.Answers[0].Outcome != learn.Wrong {
			t.Errorf("%d: %+v", kind, w.Answers)
		}
	}
}

func TestAStrayBurstAtOneLetterCountsNeitherWay(t *testing.T) {
	w := posed(sim.Spell)
	wrong := slices.IndexFunc(w.Puzzle.Shown, func(letter quiz.Content) bool { return letter != w.Puzzle.Parts[0] })
	for range 5 {
		w.Fit(wrong)
	}
	solve(w)
	if len(w.Answers) != 1 || w.Answers[0].Outcome != learn.Stray || w.Answers[0].Chosen != w.Puzzle.Answer.Text {
		t.Errorf("%+v", w.Answers)
	}
}

func TestTheStorysCommandIsNotLogged(t *testing.T) {
	w := posed(sim.Format)
	slip(w)
	solve(w)
	if quiz.Join(w.Puzzle.Used, "") != sim.FormatCommand || len(w.Answers) > 0 {
		t.Errorf("%v: %+v", w.Puzzle.Used, w.Answers)
	}
}
