package times

import (
	"math"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func posePower(d kit.Dice) kit.Problem {
	side := kit.ByLevel(d, d.Between(3, 9), d.Between(5, 12), d.Between(7, 12))
	switch d.IntN(int(d.Level)) {
	case 1:
		return askCube(kit.ByLevel(d, 2, d.Between(2, 5), kit.OneOf(d, 4, 5, 6, 10)))
	case 2:
		return askRoot(side)
	}
	return askSquare(side)
}

func workSquare(side int) kit.Working {
	return kit.Worked(figure.PowerBlock(side, 2), kit.Say("times.power.square", side), kit.Line("%v² = %[1]v × %[1]v = %v", side, side*side))
}

func askSquare(side int) kit.Problem {
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v²", side)},
		Answer: kit.Whole(side * side).Alone(),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(2*side), "times.power.doubled", side),
			otherSquare(side+1, side), otherSquare(side-1, side), otherSquare(side+2, side), otherSquare(side-2, side),
			otherSquare(side+3, side), otherSquare(max(side-3, 1), side), otherSquare(side+4, side), otherSquare(max(side-4, 1), side),
		},
		Working: workSquare(side),
	}
}

func otherSquare(other, side int) kit.Slip {
	return kit.Slipped(kit.Whole(other*other), "times.power.other", other, side)
}

func askRoot(side int) kit.Problem {
	square := side * side
	checked := func(guess int) kit.Slip { return checkedBack(guess, guess, square) }
	slips := []kit.Slip{checked(side + 1), checked(side - 1), checked(side + 2), checked(side - 2)}
	if side%2 == 0 {
		slips = append(slips, kit.Slipped(kit.Whole(square/2), "times.power.halved", square))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%s² = %v", quiz.Gap, square)},
		Answer:  kit.Whole(side),
		Slips:   slips,
		Working: kit.Worked(figure.PowerBlock(side, 2), kit.Say("times.power.root", square), kit.Line("%v × %[1]v = %v", side, square)),
	}
}

func askCube(side int) kit.Problem {
	layer := side * side
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v³", side)},
		Answer: kit.Whole(layer * side).InSteps(side),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(3*side), "times.power.tripled", side),
			kit.Slipped(kit.Whole(layer), "times.power.layer", side),
			kit.Slipped(kit.Whole(layer*layer), "times.power.four", side),
			kit.Slipped(kit.Whole(layer*(side+1)), "times.power.too-tall", side+1, side),
		},
		Working: kit.Worked(figure.PowerBlock(side, 3),
			kit.Line("%v³ = %[1]v × %[1]v × %[1]v", side),
			kit.Say("times.power.one-layer", side, layer),
			kit.Say("times.power.layers", side, layer, layer*side),
		),
	}
}

func sortSquares(d kit.Dice) kit.Sorting {
	most := kit.ByLevel(d, 7, 10, 12)
	return compare.Sorting(kit.Prompt{Words: kit.Say("times.power.sort")}, workSquare(most-2), func(wantsFit bool) kit.Slip {
		side := d.Between(2, most)
		n := side * compare.Near(d, wantsFit, side, 1)
		root := int(math.Sqrt(float64(n)))
		if root*root == n {
			return kit.Slip{Value: kit.Whole(n)}
		}
		return kit.Slipped(kit.Whole(n), "times.power.between", n, root, root*root, root+1, (root+1)*(root+1)).
			Showing(bands(root, root, n/root-root), kit.Line("%v × %[1]v = %v", root, root*root), kit.Say("times.power.over", n, n-root*root))
	})
}

func orderPowers(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("times.order.tip"), func() kit.Value {
		if d.Heads() {
			side := d.Between(2, kit.ByLevel(d, 3, 4, 5))
			return kit.Written(kit.Ratio(side*side*side, 1), "%v³", side)
		}
		side := d.Between(2, kit.ByLevel(d, 7, 10, 12))
		return kit.Written(kit.Ratio(side*side, 1), "%v²", side)
	})
}
