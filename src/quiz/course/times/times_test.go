package times_test

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// filledIn returns the shapes of a picture that are filled in a colour.
func filledIn(picture *quiz.Picture, colour draw.Color) (paths []draw.Path) {
	for _, layer := range picture.Art.Layers {
		if layer.Filled && layer.Top == colour {
			paths = append(paths, layer.Path)
		}
	}
	return paths
}

func things(prompt kit.Prompt) int { return len(filledIn(prompt.Picture, figure.Glint)) }

func is(choice quiz.Content, n int) bool { return choice.Plain() == strconv.Itoa(n) }

// fillsBoxes counts the things and the question marks on the boxes.
func fillsBoxes(prompt kit.Prompt, choice quiz.Content) bool {
	return things(prompt) == coursetest.Numbers(prompt.Words)[0] &&
		coursetest.Holds(fmt.Sprintf("%s × %d = %d", choice.Plain(), len(prompt.Picture.Labels), things(prompt)))
}

func countsAll(prompt kit.Prompt, choice quiz.Content) bool { return is(choice, things(prompt)) }

func fitsArray(prompt kit.Prompt, choice quiz.Content) bool {
	if prompt.Maths.ID == "" {
		return countsAll(prompt, choice)
	}
	equation := strings.Replace(words.English(prompt.Maths), quiz.Gap, choice.Plain(), 1)
	return coursetest.Holds(equation) && strings.HasSuffix(equation, fmt.Sprint("= ", things(prompt)))
}

// ringSizes counts the dots that are drawn after each ring.
func ringSizes(choice quiz.Content) (sizes []int) {
	for _, layer := range choice.Picture.Art.Layers {
		switch {
		case !layer.Filled:
			sizes = append(sizes, 0)
		case layer.Top == figure.Dark:
			sizes[len(sizes)-1]++
		}
	}
	return sizes
}

func isFair(_ kit.Prompt, choice quiz.Content) bool {
	return len(slices.Compact(ringSizes(choice))) == 1
}

func isGroupsOf(prompt kit.Prompt, choice quiz.Content) bool {
	return slices.Equal(slices.Compact(ringSizes(choice)), []int{things(prompt) / len(prompt.Picture.Labels)})
}

func showsTotal(prompt kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		choice = quiz.Text(strconv.Itoa(len(choice.Picture.Art.Layers)))
	}
	return coursetest.ByMaths(prompt, choice)
}

// byNumbers judges a whole number by the English words and the numbers in them.
func byNumbers(judge func(text string, given []int, n int) bool) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		n, err := strconv.Atoi(choice.Plain())
		given := append(coursetest.Numbers(prompt.Words), coursetest.Numbers(prompt.Maths)...)
		return err == nil && judge(words.English(prompt.Words), given, n)
	}
}

// first returns the first number from start, going by step, that passes a test.
func first(start, step int, passes func(int) bool) int {
	for !passes(start) {
		start += step
	}
	return start
}

func isMultiple(text string, given []int, n int) bool {
	if strings.Contains(text, "th multiple") {
		return n%given[1] == 0 && n/given[1] == given[0]
	}
	return n%given[0] == 0
}

func fitsRemainder(text string, given []int, n int) bool {
	switch {
	case strings.Contains(text, "Pop"):
		return n%given[0] == given[1]
	case strings.Contains(text, "boxes"):
		return n == given[0]/given[1]
	case strings.Contains(text, "boats"):
		return n*given[1] >= given[0] && (n-1)*given[1] < given[0]
	case strings.Contains(text, quiz.Gap):
		return n/given[0] == given[1] && n%given[0] == given[2]
	}
	return n == given[0]%given[1]
}

func isFactor(text string, given []int, n int) bool {
	if !strings.Contains(text, "How many") {
		return given[0]%n == 0 && !slices.Contains(given[1:], n)
	}
	count := 1 // the product of one more than the power of each prime
	for prime, rest := 2, given[0]; rest > 1; prime++ {
		power := 0
		for ; rest%prime == 0; rest /= prime {
			power++
		}
		count *= power + 1
	}
	return n == count
}

func isPrime(text string, _ []int, n int) bool {
	return big.NewInt(int64(n)).ProbablyPrime(0) != strings.Contains(text, " not ")
}

func isSquare(_ string, _ []int, n int) bool {
	for odd := 1; n > 0; odd += 2 {
		n -= odd
	}
	return n == 0
}

func isCommon(text string, given []int, n int) bool {
	divides := func(m int) bool { return given[0]%m == 0 && given[1]%m == 0 }
	switch {
	case strings.Contains(text, "highest"):
		return n == first(given[0], -1, divides)
	case strings.Contains(text, "lowest"):
		return n == first(1, 1, func(m int) bool { return m%given[0] == 0 && m%given[1] == 0 })
	}
	return divides(n)
}

func TestEverySkill(t *testing.T) {
	judges := map[quiz.Skill]coursetest.Judges{
		"share-equally":     {Answer: fillsBoxes, Fit: isFair},
		"equal-groups":      {Answer: countsAll, Fit: isGroupsOf},
		"arrays":            {Answer: fitsArray, Fit: showsTotal},
		"remainders":        {Answer: byNumbers(fitsRemainder), Fit: byNumbers(fitsRemainder)},
		"multiples":         {Answer: byNumbers(isMultiple), Fit: byNumbers(isMultiple)},
		"factors":           {Answer: byNumbers(isFactor), Fit: byNumbers(isFactor)},
		"primes":            {Answer: byNumbers(isPrime), Fit: byNumbers(isPrime)},
		"common-factors":    {Answer: byNumbers(isCommon), Fit: byNumbers(isCommon)},
		"squares-and-cubes": {Fit: byNumbers(isSquare)},
		"short-division":    {Fit: byNumbers(isMultiple)},
	}
	for table := range strings.FieldsSeq("2 3 4 5 6 7 8 9 10 11-12") {
		judges[quiz.Skill("times-"+table)] = coursetest.Judges{Fit: byNumbers(isMultiple)}
	}
	coursetest.Check(t, "times", judges)
}
