package shape

import (
	"slices"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

type point = figure.GridPoint

const starToken, dotToken = 1, 2

func pointChip(p point) kit.Value {
	if p.X < 0 || p.Y < 0 {
		return kit.Value{}
	}
	return kit.Written(nil, "%v", p)
}

// anyPoint is off the axes and the diagonal, and is still on the grid with its numbers swapped.
func anyPoint(d kit.Dice) point {
	pair := d.Several(2, 1, figure.CoordinateRows)
	return point{X: pair[0], Y: pair[1]}
}

func swapped(p point) point { return point{X: p.Y, Y: p.X} }

func routeTo(p point) []point { return []point{{}, {X: p.X}, p} }

// pointProblem offers a block of points, at any corner of which the answer may be, so that it is not the one most like the others.
func pointProblem(d kit.Dice, answer point, slips ...kit.Slip) kit.Problem {
	dx, dy := kit.OneOf(d, -1, 1), kit.OneOf(d, -1, 1)
	near := func(x, y int) point { return point{X: answer.X + x, Y: answer.Y + y} }
	return kit.Problem{
		Answer: pointChip(answer),
		Slips: append(slips,
			kit.Slipped(pointChip(swapped(answer)), "shape.grid.order"),
			kit.Slipped(pointChip(near(dx, dy)), "shape.grid.lines")),
		Others: []kit.Value{pointChip(swapped(near(dx, dy))), pointChip(near(dx, 0)), pointChip(near(0, dy))},
	}
}

func coordinates(d kit.Dice) kit.Problem {
	switch isFirst := d.Heads(); {
	case d.Level == kit.Hard && isFirst:
		return fourthCorner(d)
	case d.Level == kit.Hard:
		return moveStar(d)
	case d.Level == kit.Middling && isFirst:
		return whatIsAt(d)
	}
	at := anyPoint(d)
	if d.Level == kit.Middling && d.Heads() {
		at = kit.OneOf(d, point{X: at.X}, point{Y: at.Y})
	}
	grid := figure.CoordinateGrid{Markers: []figure.GridMarker{{At: at, Shape: token(starToken)}}}
	problem := pointProblem(d, at)
	problem.Prompt = kit.Prompt{Words: kit.Say("shape.grid.ask"), Picture: grid.Picture()}
	grid.Route = routeTo(at)
	problem.Working = kit.Worked(grid.Large(), kit.Say("shape.grid.route", at.X, at.Y), kit.Say("shape.grid.is-at", at.String()))
	return problem
}

func whatIsAt(d kit.Dice) kit.Problem {
	at := anyPoint(d)
	places := []point{at, swapped(at)}
	for len(places) < tokenKinds {
		if other := anyPoint(d); !slices.Contains(places, other) {
			places = append(places, other)
		}
	}
	kinds := d.Several(tokenKinds, 0, tokenKinds-1)
	grid := figure.CoordinateGrid{Markers: make([]figure.GridMarker, tokenKinds)}
	problem := kit.Problem{Answer: tokenChip(kinds[0]), NeedsChoices: true}
	for i, place := range places {
		grid.Markers[kinds[i]] = figure.GridMarker{At: place, Shape: token(kinds[i])}
		problem.Slips = append(problem.Slips, kit.Slipped(tokenChip(kinds[i]), "shape.grid.that-is-at", place.String()))
	}
	problem.Slips = problem.Slips[1:]
	problem.Prompt = kit.Prompt{Words: kit.Say("shape.grid.what", at.String()), Picture: grid.Picture()}
	grid.Route = routeTo(at)
	problem.Working = kit.Worked(grid.Large(), kit.Say("shape.grid.route", at.X, at.Y), kit.Say("shape.this-is", token(kinds[0]).Description))
	return problem
}

func moveStar(d kit.Dice) kit.Problem {
	xs, ys := d.Several(2, 1, figure.CoordinateColumns), d.Several(2, 1, figure.CoordinateRows)
	from, to := point{X: xs[0], Y: ys[0]}, point{X: xs[1], Y: ys[1]}
	leg := func(from, to int, more, less words.ID) (move, sum words.Phrase) {
		if to > from {
			return kit.Say(more, to-from), kit.Line("%v + %v = %v", from, to-from, to)
		}
		return kit.Say(less, from-to), kit.Line("%v − %v = %v", from, from-to, to)
	}
	across, xSum := leg(from.X, to.X, "shape.grid.right", "shape.grid.left")
	up, ySum := leg(from.Y, to.Y, "shape.grid.up", "shape.grid.down")
	problem := pointProblem(d, to, kit.Slipped(pointChip(point{X: to.X, Y: 2*from.Y - to.Y}), "shape.grid.way", up))
	grid := figure.CoordinateGrid{Markers: []figure.GridMarker{{At: from, Shape: token(starToken)}}}
	problem.Prompt = kit.Prompt{Words: kit.Say("shape.grid.move", across, up), Picture: grid.Picture()}
	grid.Route = []point{from, {X: to.X, Y: from.Y}, to}
	grid.Markers = append(grid.Markers, figure.GridMarker{At: to, Shape: token(dotToken)})
	problem.Working = kit.Worked(grid.Large(),
		kit.Say("shape.grid.starts", from.String()), kit.Say("shape.grid.leg", across, xSum), kit.Say("shape.grid.leg", up, ySum),
		kit.Say("shape.grid.is-at", to.String()))
	return problem
}

func fourthCorner(d kit.Dice) kit.Problem {
	apart := func(most int) (ends [2]int) {
		first, low := d.IntN(2), d.Between(1, most-2)
		ends[first], ends[1-first] = low, d.Between(low+2, most)
		return ends
	}
	xs, ys := apart(figure.CoordinateColumns), apart(figure.CoordinateRows)
	missing := point{X: xs[1], Y: ys[1]}
	grid := figure.CoordinateGrid{Line: []point{{X: xs[0], Y: ys[1]}, {X: xs[0], Y: ys[0]}, {X: xs[1], Y: ys[0]}}}
	for _, corner := range grid.Line {
		grid.Markers = append(grid.Markers, figure.GridMarker{At: corner, Shape: token(dotToken)})
	}
	problem := pointProblem(d, missing)
	problem.Prompt = kit.Prompt{Words: kit.Say("shape.grid.corner"), Picture: grid.Picture()}
	grid.Line = append(grid.Line, missing, grid.Line[0])
	grid.Markers = append(grid.Markers, figure.GridMarker{At: missing, Shape: token(starToken)})
	problem.Working = kit.Worked(grid.Large(),
		kit.Say("shape.grid.complete"), kit.Say("shape.grid.route", missing.X, missing.Y), kit.Say("shape.grid.is-at", missing.String()))
	return problem
}

func sortCoordinates(d kit.Dice) kit.Sorting {
	fixed, isUpright := d.Between(1, figure.CoordinateRows), d.Heads()
	along := func(n int) point { return point{X: n, Y: fixed} }
	rule := kit.Say("shape.grid.same-y", fixed)
	if isUpright {
		along, rule = func(n int) point { return point{X: fixed, Y: n} }, kit.Say("shape.grid.same-x", fixed)
	}
	grid := figure.CoordinateGrid{Line: []point{along(0), along(figure.CoordinateRows)}}
	for _, end := range grid.Line {
		grid.Markers = append(grid.Markers, figure.GridMarker{At: end, Shape: token(dotToken)})
	}
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("shape.grid.sort"), Picture: grid.Picture()}, Working: kit.Worked(grid.Large(), rule)}
	for _, n := range d.Several(6, 0, figure.CoordinateRows) {
		sorting.Fit = append(sorting.Fit, pointChip(along(n)))
		if n != fixed {
			off := swapped(along(n))
			own := figure.CoordinateGrid{Line: grid.Line, Markers: []figure.GridMarker{{At: off, Shape: token(dotToken)}}}
			slip := kit.Slipped(pointChip(off), "shape.grid.order")
			sorting.Unfit = append(sorting.Unfit, slip.Showing(own.Large(), kit.Say("shape.grid.route", off.X, off.Y), rule))
		}
	}
	return sorting
}
