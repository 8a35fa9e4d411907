package report

import (
	"cmp"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/maths"
)

// labels says what each fact of a class is called. It holds the words of the packs' questions.
type labels map[bank.Fact]learn.Wording

// name sets the Label of each miss. Where questions of packs read the same, each gets its answer too.
func (l labels) name(lists ...[]Miss) {
	askers := map[string]int{}
	for _, wording := range l {
		askers[wording.Question]++
	}
	for _, misses := range lists {
		for i := range misses {
			miss := &misses[i]
			wording := l[miss.Fact]
			miss.Label = wording.Question
			if miss.Label == "" {
				miss.Label = builtInLabel(miss.Fact)
			} else if askers[wording.Question] > 1 && wording.Answer != "" {
				miss.Label += " (" + wording.Answer + ")"
			}
		}
	}
}

// compare orders facts by their subjects, and then by their words.
func (l labels) compare(a, b bank.Fact) int {
	return cmp.Or(cmp.Compare(a.Subject(), b.Subject()), cmp.Compare(l[a].Question, l[b].Question), cmp.Compare(a, b))
}

func builtInLabel(fact bank.Fact) string {
	if _, isSum := fact.Sum(); !isSum && fact.Subject() == bank.Maths {
		if label, ok := maths.Label(string(fact)); ok {
			return label
		}
	}
	return fact.Label()
}
