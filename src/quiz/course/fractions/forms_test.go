package fractions_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/fractions"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func TestAProductAsksForSimplestFormOnlyIfItNeedsSimplifying(t *testing.T) {
	dice := kit.Dice{Rand: rand.New(rand.NewPCG(1, 1)), Level: kit.Middling}
	for range 200 {
		problem := fractions.Makers()["multiply-fractions"].Pose(dice)
		n := coursetest.Numbers(problem.Prompt.Maths)
		isPlain := problem.Answer.String() == fmt.Sprintf("%d/%d", n[0]*n[2], n[1]*n[3])
		if asked := words.English(problem.Prompt.Words); strings.Contains(asked, "simplest form") == isPlain {
			t.Fatalf("%s is %s, and is asked with %q", words.English(problem.Prompt.Maths), problem.Answer, asked)
		}
	}
}
