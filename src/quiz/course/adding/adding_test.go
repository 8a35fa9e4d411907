package adding_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// byMathsAnd holds a choice to the maths and, if there is a picture, to what is counted in it.
func byMathsAnd(count func(*quiz.Picture) int) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		isRight := coursetest.ByMaths(prompt, choice)
		return isRight && (prompt.Picture == nil || choice.Plain() == fmt.Sprint(count(prompt.Picture)))
	}
}

func thingsLeft(picture *quiz.Picture) int {
	return figuretest.Things(picture) - figuretest.Crosses(picture)
}

// makesIt counts a chip that is drawn, and works out one that is written.
func makesIt(prompt kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		return thingsLeft(choice.Picture) == coursetest.Numbers(prompt.Maths)[0]
	}
	return coursetest.ByMaths(prompt, choice)
}

func emptyCells(picture *quiz.Picture) int { return 10 - figuretest.Things(picture) }

func spots(picture *quiz.Picture) int {
	const headAndPupils = 3
	return len(figuretest.Fills(picture, figure.Dark)) - headAndPupils
}

func isDouble(_ kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		return figuretest.Things(choice.Picture)%2 == 0
	}
	half := coursetest.Size("(" + choice.Plain() + ") ÷ 2")
	return half.IsInt()
}

// roughly works out a sum with each of its numbers rounded as the prompt says.
func roughly(prompt kit.Prompt, sum string) string {
	unit, numbers := float64(coursetest.Numbers(prompt.Words)[0]), coursetest.Numbers(words.Literal(sum))
	round := func(n int) float64 { return math.Round(float64(n)/unit) * unit }
	return fmt.Sprintf("%.0f %s %.0f", round(numbers[0]), strings.Fields(sum)[1], round(numbers[1]))
}

func estimated(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.Equal(roughly(prompt, words.English(prompt.Maths)), choice.Plain())
}

func aboutThat(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.Equal(roughly(prompt, choice.Plain()), words.English(prompt.Maths))
}

func TestEverySkill(t *testing.T) {
	things := coursetest.Judges{Answer: byMathsAnd(thingsLeft), Fit: makesIt}
	coursetest.Check(t, "adding", map[quiz.Skill]coursetest.Judges{
		"add-within-5":       things,
		"add-within-10":      things,
		"subtract-within-10": things,
		"bonds-to-10":        {Answer: byMathsAnd(emptyCells), Fit: makesIt},
		"doubles":            {Answer: byMathsAnd(spots), Fit: isDouble},
		"add-within-20":      things,
		"add-across-10":      things,
		"subtract-across-10": things,
		"add-subtract-tens":  {Answer: byMathsAnd(figuretest.Cubes)},
		"estimate-sums":      {Answer: estimated, Fit: aboutThat},
	})
}
