package adding

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// stopsOf lists where a sum starts and ends on a number line, and zero if that is on the way.
func stopsOf(sum bank.Sum) []int {
	if sum.A*sum.Value() < 0 {
		return []int{sum.A, 0, sum.Value()}
	}
	return []int{sum.A, sum.Value()}
}

func signedSum(d kit.Dice) kit.Problem {
	reach := kit.ByLevel(d, 6, 12, 40)
	below, above, far := -d.Between(1, reach), d.Between(1, reach), d.Between(2, reach)
	sum := kit.OneOf(d, moved(below, above-below), moved(above, below-above), minus(below, far), plus(below-far, far))
	if d.Level == kit.Easy {
		sum = kit.OneOf(d, moved(below, above-below), moved(above, below-above))
	}
	answer, way := sum.Value(), wayOf(sum.Op)
	move, turned := kit.Say("adding.signed.right", sum.A, sum.B), kit.Say("adding.signed.adds")
	if way < 0 {
		move, turned = kit.Say("adding.signed.left", sum.A, sum.B), kit.Say("adding.signed.takes")
	}
	side := kit.Slipped(kit.Signed(-answer), "adding.signed.above")
	if answer < 0 {
		side = kit.Slipped(kit.Signed(-answer), "adding.signed.below")
	}
	problem := kit.Problem{
		Prompt: asked(sum), Answer: kit.Signed(answer),
		Slips:   []kit.Slip{side, {Value: kit.Signed(sum.A - way*sum.B), Why: turned}},
		Working: kit.Worked(figure.JumpsThrough(stopsOf(sum)...), move, kit.Line("%s", sum.Solved())),
	}
	if sum.A < 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Signed(-sum.A+way*sum.B), "adding.signed.start", sum.A, -sum.A))
	}
	if d.Level == kit.Easy {
		line := figure.NumberLine{Arrows: []float32{float32(sum.A + reach)}}
		for n := -reach; n <= reach; n++ {
			line.Labels = append(line.Labels, kit.Numeral(n))
		}
		problem.Prompt.Picture = line.Picture()
	}
	return problem
}

func pairsAcrossZero(d kit.Dice) kit.Pairing {
	return pairing(kit.ByLevel(d, 0, d.Between(1, 4), d.Between(-4, -1)), d.Several(5, -13, -5))
}
