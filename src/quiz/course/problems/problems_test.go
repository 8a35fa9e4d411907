package problems_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func read(written string) int { return int(coursetest.Size(written).Num().Int64()) }

func says(prompt kit.Prompt, text string) bool {
	return strings.Contains(words.English(prompt.Words), text)
}

func differences(numbers []int) (gaps []int) {
	for i := 1; i < len(numbers); i++ {
		gaps = append(gaps, numbers[i]-numbers[i-1])
	}
	return gaps
}

// continues holds a train, with the choice in its gap, to even second differences or to one ratio.
func continues(prompt kit.Prompt, choice quiz.Content) bool {
	var numbers []int
	for _, label := range prompt.Picture.Labels {
		numbers = append(numbers, read(strings.Replace(label.Phrase.Name, "?", choice.Plain(), 1)))
	}
	isGeometric := true
	for i := 2; i < len(numbers); i++ {
		isGeometric = isGeometric && numbers[i]*numbers[i-2] == numbers[i-1]*numbers[i-1]
	}
	return isGeometric || len(slices.Compact(differences(differences(numbers)))) == 1
}

func isATerm(prompt kit.Prompt, choice quiz.Content) bool {
	first := coursetest.Numbers(prompt.Maths)
	return (read(choice.Plain())-first[0])%(first[1]-first[0]) == 0
}

var impliedTimes = regexp.MustCompile(`(\d)([n(])`)

func with(n int, written string) string {
	return strings.ReplaceAll(impliedTimes.ReplaceAllString(written, "$1 × $2"), "n", fmt.Sprint(n))
}

// solves holds a choice to the equation and to the scales, whose last label is on the right.
func solves(prompt kit.Prompt, choice quiz.Content) bool {
	n := read(choice.Plain())
	if prompt.Picture != nil {
		labels, left := prompt.Picture.Labels, 0
		for _, label := range labels[:len(labels)-1] {
			left += read(with(n, label.Phrase.Name))
		}
		if left != read(labels[len(labels)-1].Phrase.Name) {
			return false
		}
	}
	return coursetest.Holds(with(n, words.English(prompt.Maths)))
}

func isSolved(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.Holds(with(coursetest.Numbers(prompt.Maths)[0], choice.Plain()))
}

func substituted(prompt kit.Prompt, choice quiz.Content) bool {
	return coursetest.Holds(with(coursetest.Numbers(prompt.Words)[0], words.English(prompt.Maths)+" = "+choice.Plain()))
}

func hasMean(list string, mean int) bool {
	off := 0
	for _, n := range coursetest.Numbers(words.Literal(list)) {
		off += n - mean
	}
	return off == 0
}

func isMean(prompt kit.Prompt, choice quiz.Content) bool {
	switch {
	case prompt.Picture != nil:
		return len(figuretest.Fills(prompt.Picture, figure.Blue)) == len(prompt.Picture.Labels)*read(choice.Plain())
	case says(prompt, "Pop"):
		return hasMean(choice.Plain(), coursetest.Numbers(prompt.Maths)[0])
	case says(prompt, "missing"):
		return hasMean(strings.Replace(words.English(prompt.Maths), quiz.Gap, choice.Plain(), 1), coursetest.Numbers(prompt.Words)[0])
	}
	return hasMean(words.English(prompt.Maths), read(choice.Plain()))
}

func TestEverySkill(t *testing.T) {
	coursetest.Check(t, "problems", map[quiz.Skill]coursetest.Judges{
		"stories-to-10":        {Answer: endsThePicture, Fit: isPartFact},
		"pictograms":           {Answer: readsUnaided(pictogramCounts), Fit: isARow},
		"tallies":              {Answer: readsUnaided(tallyCounts), Fit: hasMoreMarks},
		"stories-to-100":       {Answer: endsTheStory, Fit: fitsTheBar},
		"bar-charts":           {Answer: readsChart(barCounts), Fit: hasTallerBar},
		"stories-times-divide": {Answer: endsTheStory, Fit: isGroupFact},
		"line-graphs":          {Answer: readsGraph, Fit: readsGraph},
		"two-step-stories":     {Answer: endsTheStory},
		"sequences":            {Answer: continues, Fit: isATerm},
		"balance-equations":    {Answer: solves, Fit: isSolved},
		"mean":                 {Answer: isMean, Fit: isMean},
		"pie-charts":           {Answer: readsPie, Fit: readsPie},
		"substitute":           {Answer: substituted, Fit: substituted},
		"two-step-equations":   {Answer: solves, Fit: isSolved},
	})
}
