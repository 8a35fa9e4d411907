package decimals_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// bounds returns the width and the height of a rectangle that is drawn from a corner.
func bounds(path draw.Path) draw.Vec { return path[2].Sub(path[0]) }

func filledArea(picture *quiz.Picture) (area float64) {
	for _, layer := range picture.Art.Layers {
		if layer.Filled {
			area += float64(bounds(layer.Path).X * bounds(layer.Path).Y)
		}
	}
	return area
}

func isAbout(measured float64, choice quiz.Content) bool {
	size, _ := coursetest.Size(choice.Plain()).Float64()
	return math.Abs(measured-size) < 0.0002
}

// measuring judges by the area that is coloured, if there is a picture. A whole is so many of its last outline.
func measuring(outlines float32, otherwise coursetest.Judge) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		if prompt.Picture == nil {
			return otherwise(prompt, choice)
		}
		layers := prompt.Picture.Art.Layers
		last := bounds(layers[len(layers)-1].Path)
		return isAbout(filledArea(prompt.Picture)/float64(last.X*last.Y*outlines), choice)
	}
}

// atArrow measures where the arrow's tip is drawn, between the two labels.
func atArrow(prompt kit.Prompt, choice quiz.Content) bool {
	layers, first, last := prompt.Picture.Art.Layers, prompt.Picture.Labels[0], prompt.Picture.Labels[1]
	share := (layers[len(layers)-1].Path[0].X - first.At.X) / (last.At.X - first.At.X)
	return coursetest.Equal(choice.Plain(), fmt.Sprintf("%[1]s + (%s − %[1]s) × %.2[3]f", first.Phrase.Name, last.Phrase.Name, share))
}

func hasHundredths(prompt kit.Prompt, choice quiz.Content) bool {
	return regexp.MustCompile(fmt.Sprintf(`\.\d%d$`, coursetest.Numbers(prompt.Words)[0])).MatchString(choice.Plain())
}

func isLarger(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.Holds(choice.Plain() + " > " + words.English(prompt.Maths))
}

// rounded leaves the rounding to math/big, which takes halves up.
func rounded(prompt kit.Prompt, number string) string {
	if strings.Contains(words.English(prompt.Words), "whole") {
		return coursetest.Size(number).FloatString(0)
	}
	return coursetest.Size(number).FloatString(1)
}

func isRounded(prompt kit.Prompt, choice quiz.Content) bool {
	if prompt.Maths.ID == "" {
		return roundsTo(prompt, choice)
	}
	return choice.Plain() == rounded(prompt, words.English(prompt.Maths))
}

var decimal = regexp.MustCompile(`\d[\d.]*`)

func roundsTo(prompt kit.Prompt, choice quiz.Content) bool {
	return decimal.FindString(words.English(prompt.Words)) == rounded(prompt, choice.Plain())
}

func fitsStory(prompt kit.Prompt, choice quiz.Content) bool {
	n := coursetest.Numbers(prompt.Words)
	if len(n) == 1 {
		return coursetest.Holds(fmt.Sprintf("%d%% + %s = 1", n[0], choice.Plain()))
	}
	return coursetest.Equal(fmt.Sprintf("%d/%d", n[0], n[1]), choice.Plain())
}

func isConverted(prompt kit.Prompt, choice quiz.Content) bool {
	text, written := words.English(prompt.Words), choice.Plain()
	isInForm := strings.Contains(text, "decimal") && strings.Contains(written, ".") ||
		strings.Contains(text, "percentage") && strings.HasSuffix(written, "%") ||
		strings.Contains(text, "simplest") && coursetest.Size(written).String() == written
	return isInForm && coursetest.ByMaths(prompt, choice)
}

func isPercentOf(prompt kit.Prompt, choice quiz.Content) bool {
	n := coursetest.Numbers(prompt.Words)
	return coursetest.Equal(fmt.Sprintf("%d%% × %d", n[0], n[1]), choice.Plain())
}

// reading judges by the maths, once a word or a sign is read as an operation.
func reading(written, operation string) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		prompt.Maths = words.Literal(strings.ReplaceAll(words.English(prompt.Maths), written, operation))
		return coursetest.ByMaths(prompt, quiz.Text(strings.ReplaceAll(choice.Plain(), written, operation)))
	}
}

func isEqualRatio(prompt kit.Prompt, choice quiz.Content) bool {
	asFraction := strings.Replace(choice.Plain(), " : ", "/", 1)
	isSimplest := prompt.Words.ID == "" || coursetest.Size(asFraction).String() == asFraction
	return isSimplest && reading(":", "÷")(prompt, choice)
}

// isShare works out the other child's money, and holds the two amounts to the ratio.
func isShare(prompt kit.Prompt, choice quiz.Content) bool {
	text, numbers := words.English(prompt.Words), coursetest.Numbers(prompt.Words)
	sides, given := numbers[:2], numbers[2]
	if !strings.Contains(text, "gets") {
		given, sides = numbers[0], numbers[1:]
	}
	first, second := choice.Plain(), fmt.Sprint(given)
	if !strings.Contains(text, "gets") {
		second = fmt.Sprintf("(%d − %s)", given, first)
	}
	if !strings.HasSuffix(text, " "+strings.Fields(text)[0]+" get?") {
		first, second = second, first
	}
	return coursetest.Holds(fmt.Sprintf("%s × %d = %s × %d", first, sides[1], second, sides[0]))
}

func TestEverySkill(t *testing.T) {
	coursetest.Check(t, "decimals", map[quiz.Skill]coursetest.Judges{
		"tenths":                   {Answer: measuring(10, coursetest.ByMaths)},
		"hundredths":               {Answer: measuring(1, coursetest.ByMaths), Fit: hasHundredths},
		"decimal-line":             {Answer: atArrow},
		"compare-decimals":         {Fit: isLarger},
		"round-decimals":           {Answer: isRounded, Fit: roundsTo},
		"percentages":              {Answer: measuring(1, fitsStory)},
		"fraction-decimal-percent": {Answer: isConverted},
		"percent-of-amount":        {Answer: isPercentOf, Fit: reading(" of ", " × ")},
		"equal-ratios":             {Answer: isEqualRatio, Fit: reading(":", "÷")},
		"share-in-ratio":           {Answer: isShare, Fit: reading(":", "÷")},
	})
}
