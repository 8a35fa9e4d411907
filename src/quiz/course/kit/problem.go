package kit

import (
	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

// Maker makes one skill's questions. It has Pose, or else Facts and PoseFact. The rest are the other
// kinds of round that suit the skill.
type Maker struct {
	Pose func(Dice) Problem
	// Facts are the sums, easiest first, of a skill that is learned by heart. Each has its own card.
	Facts    func() []bank.Sum
	PoseFact func(Dice, bank.Sum) Problem

	Sort  func(Dice) Sorting
	Order func(Dice) Ordering
	Pair  func(Dice) Pairing
	Place func(Dice) Placing
}

// Prompt is what is asked. It may have any of its parts.
type Prompt struct {
	Words words.Phrase
	// Maths is a sum or an equation, with quiz.Gap for what is missing. A bare sum asks for its value.
	Maths   words.Phrase
	Picture *quiz.Picture
}

// Content returns the prompt as a game draws it.
func (p Prompt) Content() quiz.Content {
	content := Told(p.Words)
	content.Picture = p.Picture
	if p.Maths.ID != "" {
		content.Formula = formula.Parse(words.English(p.Maths))
	}
	return content
}

// Working is how an answer is found.
type Working struct {
	// Steps are up to four short lines, the last of which gives the answer.
	Steps   []words.Phrase
	Picture *quiz.Picture
}

// Worked returns the working with a picture, which may be nil.
func Worked(picture *quiz.Picture, steps ...words.Phrase) Working { return Working{steps, picture} }

// Slip is a wrong answer, and the mistake that leads to it, as it is told to the child.
type Slip struct {
	Value Value
	Why   words.Phrase
	// Working, in a Sorting, works out this very value. It is shown when the child pops it.
	Working *Working
}

// Showing returns the slip with its own working. The picture may be nil.
func (s Slip) Showing(picture *quiz.Picture, steps ...words.Phrase) Slip {
	s.Working = &Working{steps, picture}
	return s
}

// Slipped returns a Slip whose Why is a message. See Say.
func Slipped(value Value, why words.ID, values ...any) Slip {
	return Slip{Value: value, Why: Say(why, values...)}
}

// Problem is a question with one answer.
type Problem struct {
	Prompt Prompt
	Answer Value
	// Slips come likeliest first. One that happens to be the answer, or another Slip, is left out.
	Slips []Slip
	// Others are wrong answers with no mistake of their own, besides those that are near the Answer.
	Others  []Value
	Working Working
	// NeedsChoices is set if it could not be answered by typing, as "Which is prime?" could not.
	NeedsChoices bool
	// Form is what counts in a typed answer besides its value.
	Form mark.Form
}

// Sorting asks for all the chips that fit a rule.
type Sorting struct {
	Rule Prompt
	// Fit has at least three values, and Unfit at least three, each with why it does not fit.
	Fit     []Value
	Unfit   []Slip
	Working Working
}

// Ordering asks for values in order of size. It has at least five, of different sizes, in any order.
type Ordering struct {
	Values []Value
	// Tip is a line on how such values are compared.
	Tip words.Phrase
	// IsOfTimes is set for times of day, which are earlier and later.
	IsOfTimes bool
}

// Pairing asks for pairs that make a total. It has at least four, and no value in two of them.
type Pairing struct {
	// Op is bank.Plus or bank.Times.
	Op    bank.Op
	Total Value
	Pairs [][2]Value
	// Show, if set, draws how a pair makes the total.
	Show func(pair [2]Value) *quiz.Picture
}

// PairsTo returns the pairs that add up to a total, one for each first part.
func PairsTo(total int, firsts []int, write func(int) Value) Pairing {
	pairing := Pairing{Op: bank.Plus, Total: write(total)}
	for _, first := range firsts {
		pairing.Pairs = append(pairing.Pairs, [2]Value{write(first), write(total - first)})
	}
	return pairing
}

// Placing asks for values to be put on a number line.
type Placing struct {
	// Ticks are from 5 to 13 values, evenly spaced and smallest first.
	Ticks []Value
	// Labelled holds the indices of the ticks that show their values. At least three do not.
	Labelled []int
	// Chip, if set, is how the chip for a tick is written, as 1/2 may be for 4/8.
	Chip func(tick int) Value
	// Step is the distance between two ticks.
	Step Value
}

// Evenly returns that many ticks, made by a function of their index.
func Evenly(count int, tick func(index int) Value) []Value {
	ticks := make([]Value, count)
	for i := range ticks {
		ticks[i] = tick(i)
	}
	return ticks
}
