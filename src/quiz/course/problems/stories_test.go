package problems_test

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// readings say what a story means, as an equation in its numbers and the answer x. The first whose
// words are all in the story is its reading.
var readings = []struct{ words, equation string }{
	{"pens|change", "%[1]d × %[2]d + x = %[3]d"},
	{"keeps|shares the rest", "%[2]d + %[3]d × x = %[1]d"},
	{"times as many|together", "x = %[1]d × (%[2]d + 1)"},
	{"more than|together", "x = 2 × %[1]d + %[2]d"},
	{"bags|gives away", "x + %[3]d = %[1]d × %[2]d"},
	{"gets|gives away", "x + %[3]d = %[1]d + %[2]d"},
	{"times as many", "x = %[1]d × %[2]d"},
	{"How many bags", "x × %[2]d = %[1]d"},
	{"bags", "x = %[1]d × %[2]d"},
	{"shares", "x × %[2]d = %[1]d"},
	{"at first", "x − %[1]d = %[2]d"},
	{"fewer", "x + %[2]d = %[1]d"},
	{"wants", "%[1]d + x = %[2]d"},
	{"How many more", "%[2]d + x = %[1]d"},
	{"left?", "x + %[2]d = %[1]d"},
	{"now?", "x = %[1]d + %[2]d"},
	{"together?", "x = %[1]d + %[2]d"},
}

func endsTheStory(prompt kit.Prompt, choice quiz.Content) bool {
	var numbers []any
	for _, n := range coursetest.Numbers(prompt.Words) {
		numbers = append(numbers, n)
	}
	for _, reading := range readings {
		if !slices.ContainsFunc(strings.Split(reading.words, "|"), func(text string) bool { return !says(prompt, text) }) {
			return coursetest.Holds(strings.ReplaceAll(fmt.Sprintf(reading.equation, numbers...), "x", choice.Plain()))
		}
	}
	return false
}

// endsThePicture holds a choice to the story and to what is drawn.
func endsThePicture(prompt kit.Prompt, choice quiz.Content) bool {
	drawn := figuretest.Things(prompt.Picture) - figuretest.Crosses(prompt.Picture)
	if says(prompt, "box") {
		return drawn+read(choice.Plain()) == coursetest.Numbers(prompt.Words)[0]
	}
	return endsTheStory(prompt, choice) && drawn == read(choice.Plain())
}

// traysOf counts the things on each tray of a picture.
func traysOf(picture *quiz.Picture) (counts []int) {
	for _, tray := range figuretest.Fills(picture, figure.Blue.Fade(0.14)) {
		held := slices.DeleteFunc(figuretest.Fills(picture, figure.Glint), func(glint draw.Rect) bool { return !tray.Holds(glint) })
		counts = append(counts, len(held))
	}
	return counts
}

func isFactOf(choice quiz.Content, signs string, numbers ...int) bool {
	written := coursetest.Numbers(words.Literal(choice.Plain()))
	slices.Sort(written)
	slices.Sort(numbers)
	return slices.Equal(written, numbers) && strings.ContainsAny(choice.Plain(), signs) && coursetest.Holds(choice.Plain())
}

func isPartFact(prompt kit.Prompt, choice quiz.Content) bool {
	return isFactOf(choice, "+−", append(traysOf(prompt.Picture), figuretest.Things(prompt.Picture))...)
}

func isGroupFact(prompt kit.Prompt, choice quiz.Content) bool {
	trays := traysOf(prompt.Picture)
	return isFactOf(choice, "×÷", len(trays), trays[0], figuretest.Things(prompt.Picture))
}

func fitsTheBar(prompt kit.Prompt, choice quiz.Content) bool {
	labels := prompt.Picture.Labels
	gap := read(labels[2].Phrase.Name) - read(labels[0].Phrase.Name)
	return coursetest.Holds(strings.Replace(choice.Plain(), "?", fmt.Sprint(gap), 1))
}
