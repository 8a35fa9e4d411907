package fractions

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func poseHalfOf(d kit.Dice) kit.Problem {
	f := kit.ByLevel(d, half, kit.OneOf(d, half, quarter), kit.OneOf(d, half, quarter))
	each := d.Between(kit.ByLevel(d, 2, 8/f.bottom, 12/f.bottom), min(kit.ByLevel(d, 14, 20, 40)/f.bottom, 10))
	thing, total := kit.OneOf(d, figure.Things...), each*f.bottom
	checked := func(n int) kit.Slip {
		if n < 1 {
			return kit.Slip{}
		}
		return kit.Slipped(kit.Whole(n), "fractions.amount.check", f.bottom, n, n*f.bottom, total)
	}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("fractions.amount.ask", f.value(), total)},
		Answer: kit.Whole(each).Within(1, total),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(total-f.bottom), "fractions.amount.subtracted", f.bottom),
			checked(each + 1), checked(each - 1), checked(each + 2), checked(each - 2),
		},
		Working: workHalfOf(thing, f, each),
	}
	if f == quarter {
		problem.Slips = slices.Insert(problem.Slips, 0, kit.Slipped(kit.Whole(total/2), "fractions.amount.half"))
	}
	if d.Level < kit.Hard {
		box := draw.Rect{W: figure.CompactQuestion.X, H: figure.CompactQuestion.Y}
		problem.Prompt.Picture = figure.HeapPicture(thing, figure.SpotsInRows(total, kit.ByLevel(d, each, 5, 5), box, 90))
	}
	return problem
}

func workHalfOf(thing figure.Thing, f fraction, each int) kit.Working {
	groups := figure.ThingGroups{
		Thing: thing, Sizes: slices.Repeat([]int{each}, f.bottom), Under: slices.Repeat([]string{kit.Numeral(each)}, f.bottom),
	}
	total := each * f.bottom
	return kit.Worked(groups.Picture(), kit.Say("fractions.amount.share", total, f.bottom), kit.Say("fractions.amount.is", f.value(), total, each))
}

func sortHalfOf(d kit.Dice) kit.Sorting {
	f := kit.ByLevel(d, half, half, kit.OneOf(d, half, quarter))
	rule := showRule(d, f, "fractions.half.sort", "fractions.quarter.sort")
	return compare.Sorting(rule, workHalfOf(figure.RoundCounter, f, 3), func(wantsFit bool) kit.Slip {
		each := d.Between(1, kit.ByLevel(d, 8, 12, 12)/f.bottom)
		filled := compare.Near(d, wantsFit, each, 1)
		chip := kit.Drawn(nil, figure.CountersOnChip(each*f.bottom, filled))
		if wantsFit {
			return kit.Slip{Value: chip}
		}
		return compare.Explained(kit.Slipped(chip, "fractions.amount.not", f.value(), each*f.bottom, each, filled), workHalfOf(figure.RoundCounter, f, each))
	})
}

func shareBar(f fraction, each int) *quiz.Picture {
	return figure.ShareBar{
		Parts: f.bottom, Taken: f.top, Whole: kit.Numeral(each * f.bottom), Each: kit.Numeral(each), Share: kit.Numeral(each * f.top),
	}.Picture()
}

func workFractionOf(f fraction, each int) kit.Working {
	total := each * f.bottom
	working := kit.Worked(shareBar(f, each), kit.Say("fractions.amount.one", total, f.bottom, each))
	if f.top > 1 {
		working.Steps = append(working.Steps, kit.Say("fractions.amount.several", f.top, each, f.top*each))
	}
	working.Steps = append(working.Steps, kit.Say("fractions.amount.is", f.value(), total, f.top*each))
	return working
}

func poseFractionOf(d kit.Dice) kit.Problem {
	f := proper(d, kit.ByLevel(d, []int{3, 4, 5, 10}, []int{3, 4, 5, 8}, []int{5, 6, 7, 8, 9, 10})...)
	if d.Level == kit.Easy {
		f.top = 1
	} else if f.top == 1 {
		f.top = f.bottom - 1
	}
	each := d.Between(kit.ByLevel(d, 2, 2, 4), kit.ByLevel(d, 11, 9, 12))
	if d.Level == kit.Hard && d.IntN(3) == 0 {
		return askWhole(f, each)
	}
	total := each * f.bottom
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("fractions.amount.ask", f.value(), total)},
		Answer: kit.Whole(f.top*each).Within(1, total),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(each), "fractions.amount.only-one", f.top),
			kit.Slipped(kit.Whole(total-f.top*each), "fractions.amount.rest", kit.Fraction(f.bottom-f.top, f.bottom)),
			kit.Slipped(kit.Whole(f.top*(each+1)), "fractions.amount.part", total, f.bottom, each, each+1),
			kit.Slipped(kit.Whole(f.top*(each-1)), "fractions.amount.part", total, f.bottom, each, each-1),
		},
		Working: workFractionOf(f, each),
	}
}

func askWhole(f fraction, each int) kit.Problem {
	share, total := f.top*each, f.bottom*each
	slips := []kit.Slip{
		kit.Slipped(kit.Whole(share*f.bottom), "fractions.whole.parts", share, f.top),
		kit.Slipped(kit.Whole(each), "fractions.whole.one", f.bottom),
		kit.Slipped(kit.Whole(total-share), "fractions.whole.rest", share),
	}
	if share%f.bottom == 0 {
		slips = slices.Insert(slips, 0, kit.Slipped(kit.Whole(share/f.bottom*f.top), "fractions.whole.swapped", f.value(), share))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("fractions.whole.ask", f.value(), share)},
		Answer: kit.Whole(total).InSteps(each).Within(1, 2*total),
		Slips:  slips,
		Working: kit.Worked(shareBar(f, each),
			kit.Say("fractions.amount.one", share, f.top, each), kit.Say("fractions.amount.several", f.bottom, each, total)),
	}
}

func sortFractionsOf(d kit.Dice) kit.Sorting {
	share := kit.ByLevel(d, d.Between(3, 5), 6, 12)
	return compare.Equals(kit.Whole(share), workFractionOf(quarter, share), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		f := proper(d, 2, 3, 4, 5)
		if d.Level == kit.Easy || share%f.top != 0 {
			f.top = 1
		}
		each := compare.Near(d, wantsFit, share/f.top, 1)
		chip = kit.Named(kit.Say("fractions.amount.chip", f.value(), each*f.bottom))
		return chip, kit.Whole(each * f.top), func() kit.Working { return workFractionOf(f, each) }
	})
}
