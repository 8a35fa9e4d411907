package fractions_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func area(path draw.Path) (twice float64) {
	for i, p := range path {
		q := path[(i+1)%len(path)]
		twice += float64(p.X*q.Y - q.X*p.Y)
	}
	return math.Abs(twice) / 2
}

// colouredShare measures how much of what is outlined is filled.
func colouredShare(picture *quiz.Picture) float64 {
	var filled, outlined float64
	for _, layer := range picture.Art.Layers {
		if layer.Filled {
			filled += area(layer.Path)
		} else {
			outlined += area(layer.Path)
		}
	}
	return filled / outlined
}

func isAbout(share float64, written string) bool {
	size, _ := coursetest.Size(written).Float64()
	return math.Abs(share-size) < 0.002
}

func showsFraction(prompt kit.Prompt, choice quiz.Content) bool {
	named := "1/4"
	switch text := words.English(prompt.Words); {
	case strings.Contains(text, "hal"):
		named = "1/2"
	case !strings.Contains(text, "quarter"):
		named = words.English(prompt.Maths)
	}
	return named == words.English(prompt.Maths) && isAbout(colouredShare(choice.Picture), named)
}

func namesPicture(prompt kit.Prompt, choice quiz.Content) bool {
	return isAbout(colouredShare(prompt.Picture), choice.Plain())
}

// atArrow measures where the arrow's tip is drawn, between the labels 0 and 1.
func atArrow(prompt kit.Prompt, choice quiz.Content) bool {
	layers, labels := prompt.Picture.Art.Layers, prompt.Picture.Labels
	share := (layers[len(layers)-1].Path[0].X - labels[0].At.X) / (labels[1].At.X - labels[0].At.X)
	return isAbout(float64(share), choice.Plain())
}

func isShareOf(prompt kit.Prompt, choice quiz.Content) bool {
	n := coursetest.Numbers(prompt.Words)
	if strings.Contains(words.English(prompt.Words), "of a number") {
		return coursetest.Holds(fmt.Sprintf("%d/%d × %s = %d", n[0], n[1], choice.Plain(), n[2]))
	}
	return coursetest.Equal(fmt.Sprintf("%d/%d × %d", n[0], n[1], n[2]), choice.Plain())
}

func readsOfAsTimes(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.ByMaths(prompt, quiz.Text(strings.Replace(choice.Plain(), " of ", " × ", 1)))
}

func isInLowestTerms(_ kit.Prompt, choice quiz.Content) bool {
	return coursetest.Size(choice.Plain()).String() == choice.Plain()
}

func isSimplified(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.ByMaths(prompt, choice) && isInLowestTerms(prompt, choice)
}

func isRewritten(prompt kit.Prompt, choice quiz.Content) bool {
	wantsMixed := strings.Contains(words.English(prompt.Words), "mixed")
	return coursetest.ByMaths(prompt, choice) && strings.Contains(choice.Plain(), " ") == wantsMixed
}

func isOnItsSide(prompt kit.Prompt, choice quiz.Content) bool {
	sign := " < "
	if strings.Contains(words.English(prompt.Words), "more") {
		sign = " > "
	}
	return coursetest.Holds(choice.Plain() + sign + words.English(prompt.Maths))
}

func TestEverySkill(t *testing.T) {
	coursetest.Check(t, "fractions", map[quiz.Skill]coursetest.Judges{
		"halves-and-quarters": {Answer: showsFraction, Fit: showsFraction},
		"name-fractions":      {Answer: namesPicture, Fit: showsFraction},
		"half-of-amount":      {Answer: isShareOf, Fit: showsFraction},
		"fraction-line":       {Answer: atArrow},
		"fraction-of-amount":  {Answer: isShareOf, Fit: readsOfAsTimes},
		"mixed-numbers":       {Answer: isRewritten},
		"compare-fractions":   {Fit: isOnItsSide},
		"simplify-fractions":  {Answer: isSimplified, Fit: isInLowestTerms},
	})
}
