package times

import (
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func poseShare(d kit.Dice) kit.Problem {
	each := kit.ByLevel(d, d.Between(1, 5), d.Between(3, 9), d.Between(3, 10))
	boxes := max(min(kit.ByLevel(d, 2, 3, d.Between(4, 5)), kit.ByLevel(d, 10, 18, 20)/each), 2)
	thing, total := kit.OneOf(d, figure.Things...), boxes*each
	uneven := func(n int) kit.Slip {
		switch {
		case n < 1:
			return kit.Slip{}
		case n == boxes:
			return kit.Slipped(kit.Whole(n), "times.share.boxes", boxes)
		case n > each:
			return kit.Slipped(kit.Whole(n), "times.share.short", thing.Count(n))
		}
		return kit.Slipped(kit.Whole(n), "times.share.over", thing.Count(n), thing.Count(total-n*boxes))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.share.ask", thing.Count(total)), Picture: figure.ToShare(thing, total, boxes)},
		Answer: kit.Whole(each).Within(1, 15),
		Slips: []kit.Slip{
			kit.OneOf(d, kit.Slipped(kit.Whole(total), "times.share.all", total), uneven(boxes)),
			uneven(each + 1), uneven(each - 1), uneven(each + 2), uneven(each - 2),
		},
		Working: kit.Worked(trays(thing, boxes, each, func(int) int { return each }), kit.Say("times.share.deal"), kit.Say("times.share.each", thing.Count(each))),
	}
}

// trays draws equal groups, with a number under each.
func trays(thing figure.Thing, count, size int, under func(tray int) int) *quiz.Picture {
	groups := figure.ThingGroups{Thing: thing, Sizes: slices.Repeat([]int{size}, count)}
	for tray := range count {
		groups.Under = append(groups.Under, kit.Numeral(under(tray)))
	}
	return groups.Picture()
}

func sortFairShares(d kit.Dice) kit.Sorting {
	thing := kit.OneOf(d, figure.Things...)
	example := figure.ThingGroups{Thing: thing, Sizes: []int{3, 3}, Between: "="}.Picture()
	rule := kit.Prompt{Words: kit.Say("times.share.sort"), Picture: example}
	return compare.Sorting(rule, kit.Worked(example, kit.Say("times.share.fair")), func(wantsFit bool) kit.Slip {
		size := d.Between(1, kit.ByLevel(d, 4, 5, 6))
		sizes := slices.Repeat([]int{size}, d.Between(2, kit.ByLevel(d, 2, 3, 3)))
		if wantsFit {
			return kit.Slip{Value: kit.Drawn(nil, figure.GroupsOnChip(sizes...))}
		}
		other := (size+d.Between(0, kit.ByLevel(d, 3, 1, 0)))%6 + 1
		sizes[d.IntN(len(sizes))] = other
		counted := figure.ThingGroups{Thing: figure.RoundCounter, Sizes: sizes, Under: numerals(sizes, 1)}
		return kit.Slipped(kit.Drawn(nil, figure.GroupsOnChip(sizes...)), "times.share.unfair", size, other).
			Showing(counted.Picture(), kit.Say("times.share.fair"))
	})
}

func poseGroups(d kit.Dice) kit.Problem {
	size := kit.ByLevel(d, kit.OneOf(d, 2, 2, 3), kit.OneOf(d, 2, 3, 5), kit.OneOf(d, 2, 3, 4, 5, 10))
	count := kit.ByLevel(d, d.Between(2, 4), d.Between(3, 5), d.Between(4, min(5+5/size, 40/size)))
	thing := kit.OneOf(d, figure.Things...)
	picture := figure.ThingGroups{Thing: thing, Sizes: slices.Repeat([]int{size}, count)}
	if d.Level == kit.Easy {
		picture.Between = "+"
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.groups.ask", count, thing.Count(size)), Picture: picture.Picture()},
		Answer: kit.Whole(count*size).InSteps(size).Within(1, 50),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(count+size), "times.groups.added", count, size),
			kit.Slipped(kit.Whole((count-1)*size), "times.groups.missed"),
			kit.Slipped(kit.Whole((count+1)*size), "times.groups.extra", count),
		},
		Working: workGroups(thing, count, size),
	}
}

func workGroups(thing figure.Thing, count, size int) kit.Working {
	sum := strings.Join(slices.Repeat([]string{kit.Numeral(size)}, count), " + ")
	return kit.Worked(trays(thing, count, size, func(tray int) int { return (tray + 1) * size }),
		kit.Say("times.groups.count", size), kit.Line("%s = %v", sum, count*size))
}

func groupsChip(count, size int) kit.Value {
	return kit.Drawn(kit.Ratio(count*size, 1), figure.GroupsOnChip(slices.Repeat([]int{size}, count)...))
}

func sortGroups(d kit.Dice) kit.Sorting {
	size := d.Between(2, kit.ByLevel(d, 3, 4, 5))
	thing := kit.OneOf(d, figure.Things...)
	example := trays(thing, 3, size, func(int) int { return size })
	rule := kit.Prompt{Words: kit.Say("times.groups.sort", size), Picture: example}
	working := kit.Worked(example, kit.Say("times.groups.each", thing.Count(size)))
	return compare.Sorting(rule, working, func(wantsFit bool) kit.Slip {
		held := max(min(compare.Near(d, wantsFit, size, 2), 6), 1)
		count := d.Between(2, 4)
		chip := groupsChip(count, held)
		if wantsFit {
			return kit.Slip{Value: chip}
		}
		return kit.Slipped(chip, "times.groups.other", held, size).
			Showing(trays(figure.RoundCounter, count, held, func(int) int { return held }), kit.Say("times.groups.each", held))
	})
}

func orderGroups(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("times.groups.tip"), func() kit.Value {
		return groupsChip(d.Between(kit.ByLevel(d, 1, 2, 2), kit.ByLevel(d, 2, 3, 4)), d.Between(1, kit.ByLevel(d, 4, 4, 5)))
	})
}

func poseArray(d kit.Dice) kit.Problem {
	rows := kit.ByLevel(d, d.Between(2, 3), d.Between(2, 4), d.Between(3, 5))
	columns := kit.ByLevel(d, d.Between(2, 5), d.Between(3, 6), d.Between(4, 7))
	thing, total := kit.OneOf(d, figure.Things...), rows*columns
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v × %v = %s", rows, columns, quiz.Gap), Picture: figure.ThingArray(thing, rows, columns, false)},
		Answer: kit.Whole(total).InSteps(2),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(rows+columns), "times.added", rows, columns),
			kit.Slipped(kit.Whole(total-columns), "times.array.missed"),
			kit.Slipped(kit.Whole(total+columns), "times.array.extra", rows),
		},
		Working: kit.Worked(figure.ThingArray(thing, rows, columns, true),
			kit.Say("times.array.rows", rows, thing.Count(columns)), kit.Line("%v × %v = %v", rows, columns, total)),
	}
	switch d.IntN(int(d.Level)) {
	case 1:
		problem.Prompt.Maths, problem.Answer = kit.Line("%v × %s = %v", rows, quiz.Gap, total), kit.Whole(columns)
		problem.Slips = []kit.Slip{
			kit.Slipped(kit.Whole(rows), "times.array.along", rows),
			kit.Slipped(kit.Whole(total-rows), "times.array.one-row"),
			kit.Slipped(kit.Whole(columns+1), "times.array.one-row"),
			kit.Slipped(kit.Whole(columns-1), "times.array.one-row"),
		}
	case 2:
		problem.Prompt.Maths, problem.Prompt.Words = words.Phrase{}, thing.HowMany()
	}
	return problem
}

func sortArrays(d kit.Dice) kit.Sorting {
	total := kit.ByLevel(d, 6, kit.OneOf(d, 8, 12), kit.OneOf(d, 12, 16))
	rule := kit.Prompt{Words: kit.Say("compare.equal"), Maths: kit.Line("%v", total)}
	working := kit.Worked(figure.ThingArray(figure.Star, 2, total/2, true), kit.Line("2 × %v = %v", total/2, total))
	return compare.Sorting(rule, working, func(wantsFit bool) kit.Slip {
		rows := d.Between(1, 4)
		columns := compare.Near(d, wantsFit, total/rows, 1)
		if columns < 2 || columns > 8 {
			return kit.Slip{}
		}
		chip := product(rows, columns)
		if d.IntN(3) > 0 {
			chip = kit.Drawn(chip.Size, figure.ArrayOnChip(rows, columns))
		}
		if rows*columns == total {
			return kit.Slip{Value: chip}
		}
		return kit.Slipped(chip, "compare.comes-to", product(rows, columns), rows*columns, total).
			Showing(figure.ThingArray(figure.RoundCounter, rows, columns, true), kit.Line("%v × %v = %v", rows, columns, rows*columns))
	})
}
