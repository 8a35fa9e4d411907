// Package compare builds the questions and rounds in which values are held against each other.
package compare

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// A round has up to chipsOfAKind chips that fit and as many that do not. A rule may have fewer,
// so the search for them ends after mostTries.
const chipsOfAKind, mostTries = 6, 120

var signs = [...]string{"<", "=", ">"}

// Sign returns the sign that goes between two values.
func Sign(left, right kit.Value) string { return signs[left.Size.Cmp(right.Size)+1] }

// Signs asks which sign goes between two values. The why is for the wrong one of < and >, and the
// working gains a last step with the answer.
func Signs(left, right kit.Value, why words.Phrase, working kit.Working) kit.Problem {
	answer := Sign(left, right)
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("compare.sign"), Maths: kit.Line("%v %s %v", left, quiz.Gap, right)},
		Answer:       kit.Written(nil, "%s", answer),
		Working:      working,
		NeedsChoices: true,
	}
	problem.Working.Steps = append(problem.Working.Steps, kit.Line("%v %s %v", left, answer, right))
	for _, sign := range signs {
		slip := kit.Slip{Value: kit.Written(nil, "%s", sign), Why: why}
		if sign == "=" {
			slip.Why = kit.Say("compare.unequal", left, right)
		}
		problem.Slips = append(problem.Slips, slip)
	}
	return problem
}

// Ordering calls next until it has values of six different sizes.
func Ordering(tip words.Phrase, next func() kit.Value) kit.Ordering {
	ordering, taken := kit.Ordering{Tip: tip}, map[string]bool{}
	for try := 0; try < mostTries && len(ordering.Values) < chipsOfAKind; try++ {
		value := next()
		if size := value.Size.RatString(); !taken[size] {
			taken[size] = true
			ordering.Values = append(ordering.Values, value)
		}
	}
	return ordering
}

// Sorting fills a round with different chips. Next is told which kind is wanted, but may return
// either: a chip with no Why is one that fits.
func Sorting(rule kit.Prompt, working kit.Working, next func(wantsFit bool) kit.Slip) kit.Sorting {
	sorting, taken := kit.Sorting{Rule: rule, Working: working}, map[string]bool{}
	for try := 0; try < mostTries && len(taken) < 2*chipsOfAKind; try++ {
		chip := next(len(sorting.Unfit) == chipsOfAKind || len(sorting.Fit) < chipsOfAKind && try%2 == 0)
		if !chip.Value.IsSet() || taken[chip.Value.String()] {
			continue
		}
		switch fits := chip.Why.ID == ""; {
		case fits && len(sorting.Fit) < chipsOfAKind:
			sorting.Fit = append(sorting.Fit, chip.Value)
		case !fits && len(sorting.Unfit) < chipsOfAKind:
			sorting.Unfit = append(sorting.Unfit, chip)
		default:
			continue
		}
		taken[chip.Value.String()] = true
	}
	return sorting
}

// Equals is a Sorting of all that equal a target. Next returns a chip, what it comes to, and how
// that is worked out, which is drawn only for a chip that does not fit.
func Equals(target kit.Value, working kit.Working, next func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working)) kit.Sorting {
	rule := kit.Prompt{Words: kit.Say("compare.equal"), Maths: kit.Line("%v", target)}
	return Sorting(rule, working, func(wantsFit bool) kit.Slip {
		chip, worth, work := next(wantsFit)
		switch {
		case !chip.IsSet() || !worth.IsSet():
			return kit.Slip{}
		case worth.Size.Cmp(target.Size) == 0:
			return kit.Slip{Value: chip}
		case chip.String() != worth.String():
			return Explained(kit.Slipped(chip, "compare.comes-to", chip, worth, target), work())
		case worth.Size.Cmp(target.Size) < 0:
			return Explained(kit.Slipped(chip, "compare.less", chip, target), work())
		}
		return Explained(kit.Slipped(chip, "compare.more", chip, target), work())
	})
}

// Explained gives a chip that does not fit its own working.
func Explained(slip kit.Slip, working kit.Working) kit.Slip {
	return slip.Showing(working.Picture, working.Steps...)
}

// Near returns n if it is wanted, and otherwise a neighbour up to reach away.
func Near(d kit.Dice, isWanted bool, n, reach int) int {
	if isWanted {
		return n
	}
	return n + kit.OneOf(d, -1, 1)*d.Between(1, reach)
}

// CommonFactor returns the highest common factor of two numbers.
func CommonFactor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// CommonMultiple returns the lowest common multiple of two numbers.
func CommonMultiple(a, b int) int { return a / CommonFactor(a, b) * b }
