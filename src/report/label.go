package report

import (
	"cmp"
	"sync"

	"golang.org/x/text/language"

	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/maths"
	"compuclick/src/quiz/pack"
	"compuclick/src/words"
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
			misses[i].Label = l.of(misses[i].Fact, askers)
		}
	}
}

func (l labels) of(fact bank.Fact, askers map[string]int) string {
	wording := l[fact]
	switch {
	case wording.Answer == "" && pack.IsID(quiz.ID(fact)): // a game logged the ID without its words
		return "A question of a pack that has been removed"
	case wording.Question == "":
		return builtInLabel(fact)
	case wording.Answer != "" && askers[wording.Question] > 1:
		return wording.Question + " (" + wording.Answer + ")"
	}
	return wording.Question
}

// compare orders facts by their subjects, and then by their words.
func (l labels) compare(a, b bank.Fact) int {
	return cmp.Or(cmp.Compare(a.Subject(), b.Subject()), cmp.Compare(l[a].Question, l[b].Question), cmp.Compare(a, b))
}

// english names skills for the CSV, which is the same in every language.
var english = sync.OnceValues(func() (*words.Catalogue, error) { return words.Load(language.English) })

func builtInLabel(fact bank.Fact) string {
	if skill := course.OfFact(fact); skill != nil {
		if catalogue, err := english(); err == nil {
			return catalogue.Say(skill.Name())
		}
	}
	if _, isSum := fact.Sum(); !isSum && fact.Subject() == bank.Maths {
		if label, ok := maths.Label(string(fact)); ok {
			return label
		}
	}
	return fact.Label()
}
