package times

import (
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func poseScaling(d kit.Dice) kit.Problem {
	places := kit.ByLevel(d, 1, d.Between(1, 2), d.Between(1, 2))
	by := [...]int{1, 10, 100}[places]
	n := kit.ByLevel(d, d.Between(12, 99), d.Between(12, 99), kit.OneOf(d, 10*d.Between(12, 99), 100*d.Between(1, 9)+d.Between(1, 9)))
	if d.Level > kit.Easy && d.Heads() {
		return askScaledDown(d, n, by, places)
	}
	// Several of these together would leave the answer as the choice of middle length.
	slips := kit.OneOf(d,
		[]kit.Slip{kit.Slipped(kit.Whole(n*by*10), "times.table.other", n, by*10, by), kit.Slipped(kit.Whole((n-1)*by), "times.table.fewer", n-1, by)},
		[]kit.Slip{kit.OneOf(d,
			kit.Slipped(kit.Whole(n*by/10), "times.table.other", n, by/10, by),
			kit.Slipped(kit.Whole(n+by), "times.added", n, by),
			kit.Slipped(kit.Whole(n/10*10*by+n%10), "times.scale.every"),
		), kit.Slipped(kit.Whole((n+1)*by), "times.table.more", n+1, by)},
	)
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v × %v", n, by)},
		Answer:  kit.Whole(n*by).InSteps(by).Within(1, 2*n*by),
		Slips:   slips,
		Working: workScaling(n, by, places),
	}
}

func workScaling(n, by, places int) kit.Working {
	return kit.Worked(figure.PlaceShift(kit.Numeral(n), kit.Numeral(n*by), places),
		kit.Say("times.scale.left", places), kit.Say("times.scale.fill"), kit.Line("%v × %v = %v", n, by, n*by))
}

func askScaledDown(d kit.Dice, n, by, places int) kit.Problem {
	total := n * by
	answer := kit.Whole(n).Within(1, total)
	if n%10 == 0 {
		answer = answer.InSteps(10)
	}
	slips := []kit.Slip{
		kit.Slipped(kit.Whole(10*n), "times.scale.places", places, by),
		kit.Slipped(kit.Whole(total-by), "times.subtracted", total, by),
	}
	if total*by < 100_000 {
		slips = append(slips, kit.Slipped(kit.Whole(total*by), "times.scale.smaller", by))
	}
	// All of those are longer than the answer, so only one is offered.
	slips = []kit.Slip{kit.OneOf(d, slips...), checkedBack(n-10, by, total)}
	switch {
	case n%10 == 0:
		slips = append(slips, kit.Slipped(kit.Whole(n/10), "times.scale.places", places, by))
	case n > 100:
		slips = append(slips, kit.Slipped(kit.Whole(n/100*10+n%10), "times.scale.keep"))
	}
	picture := figure.PlaceShift(kit.Numeral(total), kit.Numeral(n), -places)
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v ÷ %v", total, by)},
		Answer:  answer,
		Slips:   slips,
		Working: kit.Worked(picture, kit.Say("times.scale.right", places), kit.Line("%v ÷ %v = %v", total, by, n)),
	}
}

// scaling returns a number of tens as a product with 10, or with 100 where it can be.
// scaling writes a total as a number times 10 or 100.
func scaling(d kit.Dice, total int) (chip kit.Value, work func() kit.Working) {
	by, places := 10, 1
	if total%100 == 0 && d.Heads() {
		by, places = 100, 2
	}
	format := kit.OneOf(d, "%[1]v×%[2]v", "%[2]v×%[1]v") // with spaces it would not fit a chip
	return kit.Written(kit.Ratio(total, 1), format, by, total/by), func() kit.Working { return workScaling(total/by, by, places) }
}

func sortScalings(d kit.Dice) kit.Sorting {
	hundreds := kit.ByLevel(d, d.Between(2, 9), d.Between(12, 49), 10*d.Between(2, 9))
	return compare.Equals(kit.Whole(100*hundreds), workScaling(hundreds, 100, 2), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		total := 100 * hundreds
		if !wantsFit {
			total = kit.OneOf(d, total/10, total*10)
		}
		chip, work = scaling(d, total)
		return chip, kit.Whole(total), work
	})
}

func orderScalings(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("times.order.tip"), func() kit.Value {
		chip, _ := scaling(d, kit.OneOf(d, 10*d.Between(2, 99), 100*d.Between(2, kit.ByLevel(d, 9, 15, 30))))
		return chip
	})
}
