package problems

import (
	"slices"
	"strings"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

const tallestTower = 12

// withMean returns some numbers from 1 to most, not all alike, that have a mean.
func withMean(d kit.Dice, count, mean, most int) []int {
	for {
		numbers, rest := make([]int, count), count*mean
		for i := range count - 1 {
			numbers[i] = d.Between(max(1, mean-most/2), min(most, mean+most/2))
			rest -= numbers[i]
		}
		numbers[count-1] = rest
		if rest >= 1 && rest <= most && rest != mean {
			return numbers
		}
	}
}

func listed(numbers []int, between string) string {
	written := make([]string, len(numbers))
	for i, n := range numbers {
		written[i] = kit.Numeral(n)
	}
	return strings.Join(written, between)
}

func mean(d kit.Dice) kit.Problem {
	count, level := kit.ByLevel(d, 3, d.Between(4, 5), d.Between(4, 6)), d.Between(3, 10)
	numbers, total := withMean(d, count, level, tallestTower), count*level
	towers := figure.Towers{Heights: numbers, Level: level}
	if d.Level == kit.Hard && d.Heads() {
		last, shown := numbers[count-1], listed(numbers[:count-1], ", ")
		return kit.Problem{
			Prompt: kit.Prompt{Words: kit.Say("problems.mean.missing", level), Maths: kit.Line("%s, ___", shown)}, Answer: kit.Whole(last),
			Slips: []kit.Slip{
				kit.Slipped(kit.Whole(level), "problems.mean.needs", total),
				kit.Slipped(kit.Whole(last-level), "problems.mean.count", count),
				kit.Slipped(kit.Whole(total), "problems.mean.all", total),
			},
			Working: kit.Worked(towers.Picture(), kit.Say("problems.mean.total", times(count, level).Solved()),
				kit.Line("%s = %v", listed(numbers[:count-1], " + "), total-last), solved(minus(total, total-last))),
		}
	}
	prompt := kit.Prompt{Words: kit.Say("problems.mean.ask"), Maths: kit.Line("%s", listed(numbers, ", "))}
	if d.Level == kit.Easy {
		prompt = kit.Prompt{Words: kit.Say("problems.mean.towers"), Picture: figure.Towers{Heights: numbers}.Picture()}
	}
	slips := []kit.Slip{kit.Slipped(kit.Whole(total), "problems.mean.share", count)}
	if count%2 == 1 {
		slips = append(slips, kit.Slipped(kit.Whole(slices.Sorted(slices.Values(numbers))[count/2]), "problems.mean.middle"))
	}
	for _, other := range [...]int{level - 1, level + 1} {
		slips = append(slips, kit.Slipped(kit.Whole(other), "problems.mean.tried", other, count*other, total))
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(level), Slips: slips,
		Working: kit.Worked(towers.Picture(), kit.Line("%s = %v", listed(numbers, " + "), total), kit.Say("problems.mean.divide", count), solved(divide(total, count))),
	}
}

func sortMeans(d kit.Dice) kit.Sorting {
	count, level := kit.ByLevel(d, 2, 3, 3), d.Between(5, 6)
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.mean.pop"), Maths: kit.Line("%v", level)}}
	seen := map[string]bool{}
	for len(seen) < 8 {
		its := level
		if len(seen) >= 4 {
			its += kit.OneOf(d, -2, -1, 1, 2)
		}
		numbers := withMean(d, count, its, kit.ByLevel(d, 10, 9, tallestTower))
		chip := kit.Written(nil, "%s", listed(numbers, ", "))
		key := listed(slices.Sorted(slices.Values(numbers)), " ") // the same numbers in another order are no new chip
		own := kit.Worked(figure.Towers{Heights: numbers, Level: its}.Picture(),
			kit.Line("%s = %v", listed(numbers, " + "), count*its), solved(divide(count*its, count)))
		switch {
		case seen[key]:
		case its == level:
			sorting.Fit = append(sorting.Fit, chip)
			sorting.Working = own
		default:
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(chip, "problems.mean.other", its, level).Showing(own.Picture, own.Steps...))
		}
		seen[key] = true
	}
	return sorting
}
