package sim

import (
	"slices"
	"testing"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/pack"
	"compuclick/src/quiz/quiztest"
)

// solver works a puzzle's stations, and keeps what is logged.
type solver struct {
	*World
	logged []learn.Answer
}

func solverOf(t *testing.T, kind stage.Puzzle) *solver {
	t.Helper()
	s := &solver{World: worldOf(t, `"puzzle": "`+string(kind)+`"`)}
	if kind == stage.Guide {
		s.visit(s.Puzzle.Citizen.At)
	}
	return s
}

func (s *solver) visit(place Vec) {
	s.putAt(place)
	s.Step(Controls{})
	s.logged = append(s.logged, s.Answers...)
}

func (s *solver) work(station int) {
	if s.Puzzle.Spelled() {
		s.Answers = nil
		s.strikeLetter(station)
		s.logged = append(s.logged, s.Answers...)
		return
	}
	s.visit(s.Puzzle.Stations[station].At)
	s.visit(s.Puzzle.Bench)
}

// slip works every station that cannot come next.
func (s *solver) slip() {
	p := s.Puzzle
	for i, piece := range p.Shown {
		if p.Spelled() && piece != p.Parts[len(p.Used)] || !slices.Contains(p.Wanted(), piece) {
			s.work(i)
		}
	}
}

func (s *solver) fitNext() {
	p := s.Puzzle
	for i, piece := range p.Shown {
		if !p.Stations[i].Used && piece == p.Wanted()[len(p.Used)] {
			s.work(i)
			return
		}
	}
}

func (s *solver) solve() {
	for range len(s.Puzzle.Wanted()) - len(s.Puzzle.Used) {
		s.fitNext()
	}
}

var puzzleWays = map[stage.Puzzle]learn.How{stage.Total: learn.Built, stage.Join: learn.Built, stage.Spell: learn.Built, stage.Guide: learn.Walked}

func TestAPuzzleSolvedAtOnceIsOneRightAnswer(t *testing.T) {
	for kind, how := range puzzleWays {
		s := solverOf(t, kind)
		s.solve()
		if len(s.logged) != 1 || s.logged[0].Outcome != learn.Right || s.logged[0].How != how || quiz.ID(s.logged[0].Fact) != s.Puzzle.ID {
			t.Errorf("%s: %+v", kind, s.logged)
		}
	}
}

func TestSlipsInAPuzzleCostNothingButTimeAndAreOneWrongAnswer(t *testing.T) {
	for kind := range puzzleWays {
		s := solverOf(t, kind)
		s.slip()
		if p := s.Puzzle; p.Slips == 0 || len(p.Used) > 0 || s.Open || s.Damage > 0 || s.Wrong > 0 {
			t.Errorf("%s: %+v", kind, p)
		}
		if kind == stage.Spell {
			s.fitNext()
			s.slip()
		}
		s.solve()
		if !s.Puzzle.Solved() || len(s.logged) != 1 || s.logged[0].Outcome != learn.Wrong {
			t.Errorf("%s: %+v", kind, s.logged)
		}
	}
}

func TestAStrayBurstAtOneLetterCountsNeitherWay(t *testing.T) {
	s := solverOf(t, stage.Spell)
	wrong := slices.IndexFunc(s.Puzzle.Shown, func(letter quiz.Content) bool { return letter != s.Puzzle.Parts[0] })
	for range 5 {
		s.work(wrong)
	}
	s.solve()
	if len(s.logged) != 1 || s.logged[0].Outcome != learn.Stray || s.logged[0].Chosen != s.Puzzle.Answer.Text {
		t.Errorf("%+v", s.logged)
	}
}

func TestTheStorysCommandIsNotLogged(t *testing.T) {
	s := &solver{World: worldOf(t, `"puzzle": "spell"`)}
	s.Here().Puzzle = stage.Format
	s.setPuzzle(0)
	s.slip()
	s.solve()
	if quiz.Join(s.Puzzle.Used, "") != FormatCommand || len(s.logged) > 0 {
		t.Errorf("%v: %+v", s.Puzzle.Used, s.logged)
	}
}

// BenchmarkFirstGatesOfALargePack deals three gates, of which the last gathers 20,000 questions,
// all of them seen and none due, so that each is looked at.
func BenchmarkFirstGatesOfALargePack(b *testing.B) {
	large := quiztest.LargePack()
	var record learn.Record
	for _, item := range large.Topic(nil) {
		record.Add(&learn.Answer{Fact: bank.Fact(item.ID), Outcome: learn.Right})
	}
	for b.Loop() {
		q := Questions{
			Options: bank.Options{Year: 3}, Repeater: course.NewRepeater(nil), Gates: learn.NewDealer(1, &record, 0, learn.Memory{}),
			Packs: []pack.Pack{large}, Covers: func(string) bool { return true },
		}
		for range packEvery {
			q.forGate(bank.Maths, 4)
		}
	}
}
