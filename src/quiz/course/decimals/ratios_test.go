package decimals

import (
	"math/rand/v2"
	"strings"
	"testing"

	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func TestAWrongShareIsWorkedInItsOwnNumbers(t *testing.T) {
	dice := kit.Dice{Rand: rand.New(rand.NewPCG(1, 1)), Level: kit.Hard}
	for range 50 {
		for _, slip := range sortShares(dice).Unfit {
			steps := words.English(kit.Joined(slip.Working.Steps))
			first, second, _ := strings.Cut(strings.ReplaceAll(slip.Value.String(), "$", ""), ":")
			if !strings.Contains(steps, first) || !strings.Contains(steps, second) || slip.Working.Picture == nil {
				t.Fatalf("%s is worked as %q", slip.Value, steps)
			}
		}
	}
}

func TestHalfOfTheMoneyIsToldAsHalving(t *testing.T) {
	dice := kit.Dice{Rand: rand.New(rand.NewPCG(2, 2)), Level: kit.Middling}
	for range 300 {
		problem := poseShare(dice)
		_, total, _ := strings.Cut(words.English(problem.Prompt.Words), "share ")
		for _, slip := range problem.Wrong(3, dice.Rand) {
			isHalf := strings.HasPrefix(total, kit.Dollars(2*int(slip.Value.Size.Num().Int64())).String()+" ")
			if isHalf && slip.Why.ID != "decimals.share.half" {
				t.Fatalf("%s of %s: %s", slip.Value, total, words.English(slip.Why))
			}
		}
	}
}
