package fractions

import (
	"fmt"

	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

// fraction is as it is written, which need not be its lowest terms.
type fraction struct{ top, bottom int }

// fractionOf returns a value's size in its lowest terms.
func fractionOf(value kit.Value) fraction {
	return fraction{int(value.Size.Num().Int64()), int(value.Size.Denom().Int64())}
}

func (f fraction) String() string { return fmt.Sprintf("%d/%d", f.top, f.bottom) }

func (f fraction) value() kit.Value { return kit.Fraction(f.top, f.bottom) }

func (f fraction) simplest() kit.Value { return kit.Simplest(f.top, f.bottom) }

func (f fraction) times(n int) fraction { return fraction{f.top * n, f.bottom * n} }

// over returns the same amount with a bottom that is a multiple of its own.
func (f fraction) over(bottom int) fraction { return f.times(bottom / f.bottom) }

func (f fraction) lowest() fraction {
	common := compare.CommonFactor(f.top, f.bottom)
	return fraction{f.top / common, f.bottom / common}
}

func (f fraction) isLess(other fraction) bool { return f.top*other.bottom < other.top*f.bottom }

func (f fraction) bar() figure.FractionBar {
	return figure.FractionBar{Label: f.String(), Parts: f.bottom, Shaded: f.top}
}

// proper returns a fraction under 1, in its lowest terms, with one of some bottoms.
func proper(d kit.Dice, bottoms ...int) fraction {
	bottom := kit.OneOf(d, bottoms...)
	for {
		top := d.Between(1, bottom-1)
		if compare.CommonFactor(top, bottom) == 1 {
			return fraction{top, bottom}
		}
	}
}

// harder gives the hard level the rest of the whole in place of a single part.
func harder(d kit.Dice, f fraction) fraction {
	if d.Level == kit.Hard && f.top == 1 {
		f.top = f.bottom - 1
	}
	return f
}

// writing is how a skill's answers are written: kit.Mixed or kit.Simplest.
type writing func(top, bottom int) kit.Value

// beforeSimplifying is for skills that are taught before simplest form. Only their hard level uses it.
func beforeSimplifying(d kit.Dice) writing {
	return kit.ByLevel(d, kit.Mixed, kit.Mixed, kit.Simplest)
}

// sayingForm asks for the simplest form if the answer is not what the sum plainly comes to.
func sayingForm(result fraction, problem kit.Problem) kit.Problem {
	if problem.Answer.String() != kit.Mixed(result.top, result.bottom).String() {
		problem.Prompt.Words, problem.Form = kit.Say("fractions.simple.answer"), mark.Simplest
	}
	return problem
}

// resultLine writes a sum and what it comes to, and then that as an answer if it differs.
func resultLine(sum string, result fraction, write writing) words.Phrase {
	answer := write(result.top, result.bottom)
	if answer.String() == result.String() {
		return kit.Line("%s = %v", sum, result)
	}
	return kit.Line("%s = %v = %v", sum, result, answer)
}

// neighbours returns fractions in their lowest terms that are near one, but have other bottoms.
func neighbours(f fraction) (values []kit.Value) {
	for _, bottom := range [...]int{f.bottom - 2, f.bottom - 1, f.bottom + 1, f.bottom + 2} {
		if bottom > f.top {
			values = append(values, kit.Simplest(f.top, bottom))
		}
	}
	return values
}
