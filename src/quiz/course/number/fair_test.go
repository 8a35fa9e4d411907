package number_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/course/number"
)

func diceOf(seed uint64) kit.Dice {
	return kit.Dice{Rand: rand.New(rand.NewPCG(seed, 1)), Level: kit.Easy + kit.Level(seed%3)}
}

func TestThingsOnOneBoardAreAlike(t *testing.T) {
	maker := number.Makers()["count-to-10"]
	for seed := range uint64(30) {
		sorting := maker.Sort(diceOf(seed))
		sorted := sorting.Fit
		for _, slip := range sorting.Unfit {
			sorted = append(sorted, slip.Value)
		}
		for _, board := range [][]kit.Value{sorted, maker.Order(diceOf(seed)).Values} {
			first := figuretest.Fills(board[0].Shown.Picture, figure.Glint)[0]
			for _, chip := range board {
				own := figuretest.Fills(chip.Shown.Picture, figure.Glint)[0]
				if math.Abs(float64(own.W-first.W))+math.Abs(float64(own.H-first.H)) > 0.01 {
					t.Fatalf("%s is not drawn as %s is", chip, board[0])
				}
			}
		}
	}
}

func TestAWrongHeapIsCountedOutItself(t *testing.T) {
	for seed := range uint64(30) {
		for _, slip := range number.Makers()["count-to-10"].Sort(diceOf(seed)).Unfit {
			if slip.Working == nil || figuretest.Things(slip.Working.Picture) != shown(slip.Value.Shown) {
				t.Fatalf("%s is explained by another heap", slip.Value)
			}
		}
	}
}

func TestIgnoringTheMinusSignIsUsuallyOffered(t *testing.T) {
	const draws = 200
	offered := 0
	for seed := range uint64(draws) {
		dice := diceOf(seed)
		problem := number.Makers()["across-zero"].Pose(dice)
		ends := coursetest.Numbers(problem.Prompt.Words)
		usual := max(-ends[0], ends[1]) - min(-ends[0], ends[1])
		if slices.ContainsFunc(problem.Wrong(3, dice.Rand), func(slip kit.Slip) bool { return shown(slip.Value.Shown) == usual }) {
			offered++
		}
	}
	if offered < draws*3/4 {
		t.Errorf("it was offered in %d of %d questions", offered, draws)
	}
}
