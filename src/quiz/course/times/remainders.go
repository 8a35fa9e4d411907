package times

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// sharing is a number that is some full groups and a few left over.
type sharing struct{ groups, size, left int }

func (s sharing) total() int { return s.groups*s.size + s.left }

func (s sharing) working(last words.Phrase) kit.Working {
	full := s.groups * s.size
	picture := figure.Array{Columns: s.size, Bands: []figure.ArrayBand{
		{Rows: s.groups, Label: kit.Numeral(full)},
		{Rows: 1, Short: s.size - s.left, Label: kit.Numeral(s.left)},
	}}.Picture()
	return kit.Worked(picture, kit.Line("%v × %v = %v", s.groups, s.size, full), kit.Line("%v − %v = %v", s.total(), full, s.left), last)
}

func (s sharing) result() words.Phrase {
	return kit.Say("times.division.step", s.total(), s.size, s.groups, s.left)
}

func poseRemainder(d kit.Dice) kit.Problem {
	size := kit.ByLevel(d, d.Between(4, 5), kit.OneOf(d, 4, 5, 6, 8), d.Between(6, 9))
	s := sharing{kit.ByLevel(d, d.Between(2, 6), d.Between(4, 9), d.Between(5, 10)), size, d.Between(1, size-1)}
	forms := []func(sharing) kit.Problem{askRemainder, askFullBoxes, askRemainder, askBoats, askDividend}
	return kit.OneOf(d, forms[:kit.ByLevel(d, 2, 4, 5)]...)(s)
}

func askRemainder(s sharing) kit.Problem {
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.remainder.ask"), Maths: kit.Line("%v ÷ %v", s.total(), s.size)},
		Answer: kit.Whole(s.left),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(s.groups), "times.remainder.groups", s.groups, s.size),
			kit.Slipped(kit.Whole(s.size-s.left), "times.remainder.lacks", s.size-s.left),
			kit.Slipped(kit.Whole(s.size+s.left), "times.remainder.large", s.size),
			kit.Slipped(kit.Whole(0), "times.remainder.none", s.size, s.total()),
		},
		Working: s.working(s.result()),
	}
}

func askFullBoxes(s sharing) kit.Problem {
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.remainder.boxes", s.total(), s.size)},
		Answer: kit.Whole(s.groups),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(s.groups+1), "times.remainder.not-full", s.left),
			kit.Slipped(kit.Whole(s.left), "times.remainder.left", s.left),
			kit.Slipped(kit.Whole(s.groups-1), "times.remainder.another"),
		},
		Working: s.working(kit.Say("times.remainder.full", s.groups, s.left)),
	}
}

func askBoats(s sharing) kit.Problem {
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.remainder.boats", s.total(), s.size)},
		Answer: kit.Whole(s.groups + 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(s.groups), "times.remainder.ashore", s.left),
			kit.Slipped(kit.Whole(s.groups+s.left), "times.remainder.one-boat", s.left),
			kit.Slipped(kit.Whole(s.groups+2), "times.remainder.spare"),
		},
		Working: s.working(kit.Say("times.remainder.round-up", s.groups, s.groups+1)),
	}
}

func askDividend(s sharing) kit.Problem {
	full := s.groups * s.size
	working := s.working(s.result())
	working.Steps[1] = kit.Line("%v + %v = %v", full, s.left, s.total())
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.division.step", quiz.Gap, s.size, s.groups, s.left)},
		Answer: kit.Whole(s.total()),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(full), "times.remainder.add", s.left),
			kit.Slipped(kit.Whole(full-s.left), "times.remainder.add", s.left),
			checkedLeft(s.total()+s.size, s.size),
		},
		Working: working,
	}
}

func checkedLeft(n, by int) kit.Slip {
	return kit.Slipped(kit.Whole(n), "times.division.step", n, by, n/by, n%by)
}

func sortRemainders(d kit.Dice) kit.Sorting {
	size := kit.ByLevel(d, 5, d.Between(3, 4), d.Between(6, 8))
	example := sharing{3, size, d.Between(1, size-1)}
	rule := kit.Prompt{Words: kit.Say("times.remainder.sort", size, example.left)}
	return compare.Sorting(rule, example.working(example.result()), func(wantsFit bool) kit.Slip {
		n := compare.Near(d, wantsFit, size*d.Between(2, 10)+example.left, 2)
		if wantsFit {
			return kit.Slip{Value: kit.Whole(n)}
		}
		own := sharing{n / size, size, n % size}
		working := own.working(own.result())
		return checkedLeft(n, size).Showing(working.Picture, working.Steps[:2]...)
	})
}
