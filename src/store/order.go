package store

import (
	"cmp"
	"slices"
	"time"

	"compuclick/src/learn"
)

// sameAnswer is what every copy of an answer has, beside its time, however it has been saved.
type sameAnswer struct {
	question string
	took     learn.Span
	outcome  learn.Outcome
}

func (a *logged) likeness() sameAnswer {
	return sameAnswer{cmp.Or(a.Wording.Question, string(a.Fact)), a.Took, a.Outcome}
}

func byTime(a, b logged) int {
	if a.When != b.When {
		return cmp.Compare(a.When, b.When)
	}
	x, y := a.likeness(), b.likeness()
	return cmp.Or(
		cmp.Compare(x.question, y.question), cmp.Compare(x.took, y.took), cmp.Compare(x.outcome, y.outcome),
		cmp.Compare(a.blur, b.blur), cmp.Compare(b.How, a.How), cmp.Compare(a.Fact, b.Fact), // the fullest copy comes first
		cmp.Compare(b.Skill, a.Skill), cmp.Compare(b.Round, a.Round),
	)
}

// withoutRepeats sorts answers, and keeps one copy of each.
func withoutRepeats(answers []logged) []logged {
	slices.SortFunc(answers, byTime)
	answers = slices.CompactFunc(answers, func(a, b logged) bool { return a.When == b.When && a.likeness() == b.likeness() })
	if !slices.ContainsFunc(answers, func(a logged) bool { return a.blur > 0 }) {
		return answers
	}
	exact := map[sameAnswer][]learn.Instant{}
	for _, a := range answers {
		if a.blur == 0 {
			exact[a.likeness()] = append(exact[a.likeness()], a.When)
		}
	}
	return slices.DeleteFunc(answers, func(a logged) bool {
		blur := learn.Instant(a.blur.Milliseconds())
		return blur > 0 && slices.ContainsFunc(exact[a.likeness()], func(when learn.Instant) bool { return max(when-a.When, a.When-when) < blur })
	})
}

// A clock that has lost its battery gives a date before firstCredible. One that is ahead gives a date
// that has yet to come, and is over longestLeap after the answer before it.
var firstCredible = learn.Instant(time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC).UnixMilli())

const longestLeap = 30 * learn.Day

// inOrder takes sorted answers, and moves those from a wrong clock to the time of the first of the rest.
// There they still count, but neither stretch the chart nor pass for recent work for ever.
func inOrder(answers []logged, now learn.Instant) []logged {
	first := slices.IndexFunc(answers, func(a logged) bool { return a.When >= firstCredible })
	if first < 0 {
		return answers
	}
	end := first + 1
	for end < len(answers) && (answers[end].When <= now+learn.Instant(learn.Day) || learn.Span(answers[end].When-answers[end-1].When) <= longestLeap) {
		end++
	}
	if first == 0 && end == len(answers) {
		return answers
	}
	misdated := slices.Concat(answers[:first], answers[end:])
	for i := range misdated {
		misdated[i].When = answers[first].When
	}
	return append(misdated, answers[first:end]...)
}
