package number_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// shown returns the number that is written on a choice, or how many things are drawn on it.
func shown(choice quiz.Content) int {
	if choice.Picture != nil {
		return figuretest.Things(choice.Picture)
	}
	return read(choice.Plain())
}

func read(written string) int { return int(coursetest.Size(written).Num().Int64()) }

func says(prompt kit.Prompt, text string) bool {
	return prompt.Words.ID != "" && strings.Contains(words.English(prompt.Words), text)
}

func shows(prompt kit.Prompt, text string) bool {
	return prompt.Picture != nil && strings.Contains(prompt.Picture.Description, text)
}

// atArrow measures where the arrow's tip is drawn, between the first and the last label.
func atArrow(prompt kit.Prompt, choice quiz.Content) bool {
	layers, labels := prompt.Picture.Art.Layers, prompt.Picture.Labels
	first, last := labels[0], labels[len(labels)-1]
	share := (layers[len(layers)-1].Path[0].X - first.At.X) / (last.At.X - first.At.X)
	return coursetest.Equal(choice.Plain(), fmt.Sprintf("%[1]s + (%s − (%[1]s)) × %.2[3]f", first.Phrase.Name, last.Phrase.Name, share))
}

func counted(prompt kit.Prompt, choice quiz.Content) bool {
	switch {
	case prompt.Picture == nil:
		return shown(choice) == read(words.English(prompt.Maths))
	case shows(prompt, "train"):
		return evenlySpaced(prompt.Picture, shown(choice))
	case shows(prompt, "blocks"):
		return shown(choice) == figuretest.Cubes(prompt.Picture)
	}
	return shown(choice) == figuretest.Things(prompt.Picture)
}

func evenlySpaced(train *quiz.Picture, missing int) bool {
	var numbers []int
	for _, label := range train.Labels {
		numbers = append(numbers, read(strings.Replace(label.Phrase.Name, "?", strconv.Itoa(missing), 1)))
	}
	for i := 2; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] != numbers[1]-numbers[0] {
			return false
		}
	}
	return true
}

func inPlace(prompt kit.Prompt, choice quiz.Content) bool {
	switch {
	case prompt.Picture != nil:
		return counted(prompt, choice)
	case says(prompt, "worth"):
		digit := strconv.Itoa(coursetest.Numbers(prompt.Words)[0])
		_, after, found := strings.Cut(strings.ReplaceAll(words.English(prompt.Maths), ",", ""), digit)
		return found && shown(choice) == read(digit+strings.Repeat("0", len(after)))
	}
	return coursetest.ByMaths(prompt, choice)
}

func hasDigit(prompt kit.Prompt, choice quiz.Content) bool {
	names := []string{"ones", "tens", "hundreds", "thousands", "ten thousands", "hundred thousands"}
	fromRight := slices.IndexFunc(names, func(name string) bool { return says(prompt, "the "+name+" place") })
	digits := strconv.Itoa(shown(choice))
	return int(digits[len(digits)-1-fromRight]-'0') == coursetest.Numbers(prompt.Words)[0]
}

func ofParity(prompt kit.Prompt, choice quiz.Content) bool {
	isOdd := says(prompt, "odd")
	if shows(prompt, "train") {
		return isOdd == (shown(choice)&1 == 1) && evenlySpaced(prompt.Picture, shown(choice))
	}
	return isOdd == (shown(choice)&1 == 1) && isOdd == (figuretest.Things(prompt.Picture)&1 == 1)
}

func inSteps(prompt kit.Prompt, choice quiz.Content) bool {
	return shown(choice)%coursetest.Numbers(prompt.Words)[0] == 0
}

func moreOrLess(prompt kit.Prompt, choice quiz.Content) bool {
	numbers := coursetest.Numbers(prompt.Words)
	if says(prompt, "less") {
		return shown(choice)+numbers[0] == numbers[1]
	}
	return shown(choice)-numbers[0] == numbers[1]
}

func roundsTo(prompt kit.Prompt, n, rounded int) bool {
	unit := float64(coursetest.Numbers(prompt.Words)[0])
	return math.Round(float64(n)/unit)*unit == float64(rounded)
}

func rounded(prompt kit.Prompt, choice quiz.Content) bool {
	return roundsTo(prompt, coursetest.Numbers(prompt.Maths)[0], shown(choice))
}

func roundsThere(prompt kit.Prompt, choice quiz.Content) bool {
	return roundsTo(prompt, shown(choice), coursetest.Numbers(prompt.Maths)[0])
}

// temperature measures where the liquid ends, between the first two labels.
func temperature(picture *quiz.Picture) int {
	first, second := picture.Labels[0], picture.Labels[1]
	share := (figuretest.Fills(picture, figure.Red)[1].Right() - first.At.X) / (second.At.X - first.At.X)
	return read(first.Phrase.Name) + draw.Round(share*float32(read(second.Phrase.Name)-read(first.Phrase.Name)))
}

func belowZero(prompt kit.Prompt, choice quiz.Content) bool {
	switch {
	case shows(prompt, "thermometer"):
		return shown(choice) == temperature(prompt.Picture)
	case prompt.Picture != nil:
		return counted(prompt, choice)
	}
	return coursetest.ByMaths(prompt, choice)
}

func afterChange(prompt kit.Prompt, choice quiz.Content) bool {
	numbers := coursetest.Numbers(prompt.Words)
	if prompt.Picture != nil && temperature(prompt.Picture) != numbers[0] {
		return false
	}
	if says(prompt, "falls") {
		return shown(choice)+numbers[1] == numbers[0]
	}
	return shown(choice)-numbers[1] == numbers[0]
}

func distance(prompt kit.Prompt, choice quiz.Content) bool {
	numbers := coursetest.Numbers(prompt.Words)
	return numbers[0]+shown(choice) == numbers[1]
}

func thatFarApart(prompt kit.Prompt, choice quiz.Content) bool {
	ends := coursetest.Numbers(words.Literal(choice.Plain()))
	return ends[0]+coursetest.Numbers(prompt.Maths)[0] == ends[1]
}

func TestEverySkill(t *testing.T) {
	places := coursetest.Judges{Answer: inPlace, Fit: hasDigit}
	rounding := coursetest.Judges{Answer: rounded, Fit: roundsThere}
	coursetest.Check(t, "number", map[quiz.Skill]coursetest.Judges{
		"count-to-10":         {Answer: counted, Fit: counted},
		"count-to-20":         {Answer: counted, Fit: counted},
		"numbers-in-order":    {Answer: counted},
		"count-to-100":        {Answer: counted},
		"count-in-steps":      {Answer: counted, Fit: inSteps},
		"place-value-100":     places,
		"odd-and-even":        {Answer: ofParity, Fit: ofParity},
		"number-line-100":     {Answer: atArrow},
		"place-value-1000":    places,
		"more-less-100":       {Answer: moreOrLess},
		"number-line-1000":    {Answer: atArrow},
		"place-value-10000":   places,
		"round-10-100":        rounding,
		"below-zero":          {Answer: belowZero},
		"place-value-million": places,
		"round-large":         rounding,
		"temperatures":        {Answer: afterChange},
		"across-zero":         {Answer: distance, Fit: thatFarApart},
	})
}
