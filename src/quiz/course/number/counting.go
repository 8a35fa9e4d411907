package number

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

var heapBox = draw.XYWH(0, 0, figure.CompactQuestion.X, figure.CompactQuestion.Y)

func anyThing(d kit.Dice) figure.Thing { return kit.OneOf(d, figure.Things...) }

// scattered leaves gaps in a grid and nudges the rest, so that a child has to keep track.
func scattered(d kit.Dice, count, columns, rows int) figure.Spots {
	grid := figure.SpotsInRows(columns*rows, columns, heapBox, heapBox.H)
	nudge := grid.Size * 0.07
	spots := figure.Spots{Size: grid.Size - nudge}
	for _, cell := range d.Perm(len(grid.At))[:count] {
		spots.At = append(spots.At, grid.At[cell].Add(draw.Polar(nudge, float32(d.IntN(360)))))
	}
	return spots
}

func heap(thing figure.Thing, count, most int) kit.Value {
	return kit.Drawn(kit.Ratio(count, 1), figure.HeapOnChip(thing, count, most))
}

// strewn lays things on some of a chip's cells, so that heaps of one count do not all look alike.
func strewn(d kit.Dice, thing figure.Thing, count, columns int) kit.Value {
	grid := figure.SpotsInRows(2*columns, columns, draw.XYWH(0, 0, figure.OnChip.X, figure.OnChip.Y), figure.OnChip.Y)
	d.Shuffle(len(grid.At), func(i, j int) { grid.At[i], grid.At[j] = grid.At[j], grid.At[i] })
	grid.At = grid.At[:count]
	return kit.Drawn(kit.Ratio(count, 1), figure.SpotsOnChip(thing, grid))
}

func countedAloud(thing figure.Thing, count int) kit.Working {
	var numbers []string
	for n := 1; n <= count; n++ {
		numbers = append(numbers, kit.Numeral(n))
	}
	row := figure.ThingRow{Thing: thing, Count: count, Numbered: true}
	total := kit.Say("number.count.total", count, thing.Count(count))
	if count == 1 {
		return kit.Worked(row.Picture(), total)
	}
	return kit.Worked(row.Picture(), kit.Line("%s", strings.Join(numbers, ", ")), total)
}

func miscounts(count int) []kit.Slip {
	return []kit.Slip{
		kit.Slipped(kit.Whole(count+1), "number.count.twice"),
		kit.Slipped(kit.Whole(count-1), "number.count.missed"),
	}
}

func countTo10(d kit.Dice) kit.Problem {
	thing, count := anyThing(d), kit.ByLevel(d, d.Between(1, 6), d.Between(4, 9), d.Between(6, 10))
	if d.Level > kit.Easy && d.IntN(4) == 0 {
		return whichHeap(thing, kit.ByLevel(d, 2, d.Between(2, 6), d.Between(5, 9)))
	}
	spots := figure.SpotsInRows(count, 5, heapBox, 120)
	switch {
	case d.Level == kit.Hard:
		spots = scattered(d, count, 5, 3)
	case count == 4 || count == 6:
		spots = figure.SpotsInRows(count, count/2, heapBox, 120)
	case count > 3 && d.Heads():
		spots = figure.SpotsAsDice(count, heapBox)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: thing.HowMany(), Picture: figure.HeapPicture(thing, spots)},
		Answer: kit.Whole(count), Slips: miscounts(count), Working: countedAloud(thing, count),
	}
}

func whichHeap(thing figure.Thing, count int) kit.Problem {
	most := min(count+4, 10)
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.count.which"), Maths: kit.Line("%v", count)},
		Answer: heap(thing, count, most), Working: countedAloud(thing, count), NeedsChoices: true,
	}
	for other := max(count-4, 1); other <= most; other++ {
		problem.Slips = append(problem.Slips, kit.Slipped(heap(thing, other, most), "number.count.other", other, count))
	}
	return problem
}

func sortHeaps(d kit.Dice) kit.Sorting {
	count := kit.ByLevel(d, d.Between(2, 3), d.Between(4, 5), d.Between(6, 8))
	thing, columns := anyThing(d), kit.ByLevel(d, 3, 4, 5)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("number.count.pop"), Maths: kit.Line("%v", count)},
		Working: countedAloud(thing, count),
	}
	for _, more := range [...]int{1, -1, 2, 1} {
		other := count + more
		own, slip := countedAloud(thing, other), kit.Slipped(strewn(d, thing, other, columns), "number.count.other", other, count)
		sorting.Fit = append(sorting.Fit, strewn(d, thing, count, columns))
		sorting.Unfit = append(sorting.Unfit, slip.Showing(own.Picture, own.Steps...))
	}
	return sorting
}

func orderHeaps(d kit.Dice) kit.Ordering {
	ordering, thing := kit.Ordering{Tip: kit.Say("number.count.tip")}, anyThing(d)
	most := kit.ByLevel(d, 5, 7, 10)
	for _, count := range d.Several(5, 1, most) {
		ordering.Values = append(ordering.Values, heap(thing, count, most))
	}
	return ordering
}

func tenAndSome(thing figure.Thing, count int) kit.Working {
	frames := figure.TenFrames{Thing: thing, First: 10, Second: count - 10, CountsOn: true}
	return kit.Worked(frames.Large(), kit.Say("number.count.frame"), kit.Line("10 + %v = %v", count-10, count))
}

func countTo20(d kit.Dice) kit.Problem {
	thing, count := anyThing(d), kit.ByLevel(d, d.Between(11, 15), d.Between(13, 20), d.Between(11, 20))
	picture := figure.TenFrames{Thing: thing, First: count}.Picture()
	slips := append(miscounts(count), kit.Slipped(kit.Whole(count-10), "number.count.ten"))
	if d.Level == kit.Hard {
		picture, slips = figure.HeapPicture(thing, figure.SpotsInRows(count, d.Between(6, 7), heapBox, 80)), miscounts(count)
	}
	if count > 11 && count < 20 {
		slips = append(slips, kit.Slipped(kit.Whole(count%10*10+1), "number.count.teen", count))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: thing.HowMany(), Picture: picture},
		Answer: kit.Whole(count), Slips: slips, Working: tenAndSome(thing, count),
	}
}

// sortFrames asks for a teen in its several guises: a numeral, a ten and some more, and counters.
func sortFrames(d kit.Dice) kit.Sorting {
	count := kit.ByLevel(d, d.Between(12, 13), d.Between(13, 16), d.Between(15, 19))
	guises := func(n int) []kit.Value {
		size := kit.Ratio(n, 1)
		return []kit.Value{kit.Whole(n), kit.Written(size, "10 + %v", n-10), kit.Written(size, "%v + 10", n-10)}
	}
	thing := anyThing(d)
	sorting := kit.Sorting{
		Rule: kit.Prompt{Words: kit.Say("number.count.pop"), Picture: figure.TenFrames{Thing: thing, First: count}.Picture()},
		Fit:  guises(count), Working: tenAndSome(thing, count),
	}
	for _, other := range slices.Concat(guises(count - 1)[:2], guises(count + 1)[:2]) {
		its := int(other.Size.Num().Int64())
		own := tenAndSome(thing, its)
		sorting.Unfit = append(sorting.Unfit, kit.Slipped(other, "number.count.other", its, count).Showing(own.Picture, own.Steps...))
	}
	return sorting
}

func countTo100(d kit.Dice) kit.Problem {
	return readBlocks(figure.BlocksOf(kit.ByLevel(d, d.Between(20, 39), d.Between(30, 69), d.Between(50, 99))))
}

// readBlocks asks for the number that some tens and ones make. There may be ten ones or more.
func readBlocks(blocks figure.Blocks) kit.Problem {
	tens, ones := blocks.Tens, blocks.Ones
	n, counted := 10*tens+ones, blocks
	counted.Counted = true
	slips := []kit.Slip{
		kit.Slipped(kit.Whole(10*ones+tens), "number.blocks.swapped"),
		kit.Slipped(kit.Whole(tens+ones), "number.blocks.pieces"),
		kit.Slipped(kit.Whole(n+10), "number.blocks.tens", tens),
		kit.Slipped(kit.Whole(n-10), "number.blocks.tens", tens),
	}
	steps := []words.Phrase{kit.Say("number.blocks.make", tens, 10*tens), kit.Line("%v + %v = %v", 10*tens, ones, n)}
	switch {
	case ones == 0:
		slips, steps = slips[1:], steps[:1]
	case ones > 9:
		slips = []kit.Slip{kit.Slipped(kit.Whole(n-10), "number.blocks.regroup", ones), slips[1], slips[2]}
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.blocks.ask"), Picture: blocks.Picture()},
		Answer: kit.Whole(n), Slips: slips,
		Working: kit.Worked(counted.Picture(), steps...),
	}
}

func placeTeens(d kit.Dice) kit.Placing {
	return kit.ByLevel(d, line{10, 1}.placing(6, 0, 2, 5), line{10, 1}.placing(11, 0, 2, 5, 8, 10), line{10, 1}.placing(11, 0, 5, 10))
}

func placeTens(d kit.Dice) kit.Placing {
	return kit.ByLevel(d, line{0, 10}.placing(7, 0, 1, 3, 6), line{0, 10}.placing(11, 0, 1, 5, 10), line{10 * d.Between(2, 9), 1}.placing(11, 0, 1, 5, 10))
}
