package bank

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"compuclick/src/quiz"
	"compuclick/src/words"
)

// The puzzles' IDs start with these. A spelling has the ID of its word.
const (
	totalPrefix  = "maths/make-"
	joinPrefix   = "chinese/parts-"
	errandPrefix = "social/errand-"
)

// twoGaps starts the prompt of an answer that has two parts.
const twoGaps = quiz.Gap + " + " + quiz.Gap + " = "

// largestParts holds, for each year, the most that the smaller part of a total can be.
var largestParts = [...]int{5, 9, 30, 50, 90, 300}

// Totals asks for two numbers of four that make a total. No other pair makes it.
func Totals(options Options) quiz.Topic {
	const leastPart = 2
	most := largestParts[options.Year-FirstYear]
	var topic quiz.Topic
	for total := 2*leastPart + 1; total <= 3*most; total++ {
		id := quiz.ID(totalPrefix + strconv.Itoa(total))
		// The parts differ, by no more than most.
		low := max(leastPart, (total-most+1)/2)
		high := min(most, (total-1)/2)
		topic = append(topic, quiz.Item{ID: id, Pose: func(rng *rand.Rand) quiz.Question {
			small := low + rng.IntN(high-low+1)
			sum := Sum{A: small, B: total - small, Op: Plus}
			return quiz.Question{
				ID: id, Skill: "maths/totals", Ask: words.Phrase{ID: "adventure.puzzle.total"},
				Prompt:      quiz.Text(twoGaps + Numeral(total)),
				Answer:      quiz.Text(sum.String()),
				Parts:       quiz.Texts(Numeral(sum.A), Numeral(sum.B)),
				Wrong:       quiz.Texts(Numeral(sum.A-1), Numeral(sum.B+2)),
				Explanation: quiz.Text(sum.Solved()),
			}
		}})
	}
	return topic
}

// Joins asks for the two components of a character.
func Joins(options Options) quiz.Topic {
	var topic quiz.Topic
	traditional := Compounds(Options{Year: options.Year})
	for i, compound := range Compounds(options) {
		topic = append(topic, quiz.Fixed(quiz.Question{
			ID: quiz.ID(joinPrefix + traditional[i].Character), Skill: "chinese/parts",
			Ask:    words.Phrase{ID: "adventure.puzzle.join", Name: compound.Meaning},
			Prompt: quiz.Content{Text: twoGaps + compound.Character, Speech: compound.Character},
			Answer: quiz.Text(compound.Character),
			Parts:  quiz.Texts(compound.Parts[:]...),
			Wrong:  quiz.Texts(compound.Decoys[:]...),
		}))
	}
	return topic
}

// Spellings asks for the year's shorter words, a letter at a time.
func Spellings(options Options) quiz.Topic {
	const shortest, longest = 3, 7
	var topic quiz.Topic
	for _, r := range englishTable() {
		word := r["word"]
		isPlain := !strings.ContainsFunc(word, func(letter rune) bool { return letter < 'a' || letter > 'z' })
		if r.year() != options.Year || len(word) < shortest || len(word) > longest || !isPlain {
			continue
		}
		question := spelling(r)
		question.Ask = words.Phrase{ID: "adventure.puzzle.spell"}
		question.Parts = quiz.Texts(strings.Split(word, "")...)
		question.Wrong = nil
		topic = append(topic, quiz.Fixed(question))
	}
	return topic
}

// errand is what someone needs, and the place for it. Its name is stored.
type errand struct {
	name        string
	need, place words.ID
}

// errands has places that each suit one need alone.
var errands = []errand{
	{"letter", "adventure.need.letter", "adventure.place.post"},
	{"book", "adventure.need.book", "adventure.place.library"},
	{"arm", "adventure.need.arm", "adventure.place.hospital"},
	{"fish", "adventure.need.fish", "adventure.place.market"},
	{"bike", "adventure.need.bike", "adventure.place.police"},
	{"boat", "adventure.need.boat", "adventure.place.pier"},
	{"lesson", "adventure.need.lesson", "adventure.place.school"},
	{"savings", "adventure.need.savings", "adventure.place.bank"},
	{"fossil", "adventure.need.fossil", "adventure.place.museum"},
	{"swim", "adventure.need.swim", "adventure.place.pool"},
}

// Errands asks which of three places someone needs. They are the same in every year.
func Errands(Options) quiz.Topic {
	const wrongPlaces = 2
	var topic quiz.Topic
	for i, e := range errands {
		id := quiz.ID(errandPrefix + e.name)
		topic = append(topic, quiz.Item{ID: id, Pose: func(rng *rand.Rand) quiz.Question {
			question := quiz.Question{
				ID: id, Skill: "social/community", Ask: words.Phrase{ID: "adventure.puzzle.guide"},
				Prompt: translated(e.need),
				Answer: translated(e.place),
			}
			others := slices.Concat(errands[:i], errands[i+1:])
			for _, pick := range rng.Perm(len(others))[:wrongPlaces] {
				question.Wrong = append(question.Wrong, translated(others[pick].place))
			}
			return question
		}})
	}
	return topic
}

// translated returns content that is shown in the player's language, and logged in English.
func translated(id words.ID) quiz.Content {
	return quiz.Content{Text: errandTexts()[id], Phrase: words.Phrase{ID: id}}
}

var errandTexts = sync.OnceValue(func() map[words.ID]string {
	english, err := words.Load(language.English)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	texts := map[words.ID]string{}
	for _, e := range errands {
		texts[e.need] = english.Get(e.need)
		texts[e.place] = english.Get(e.place)
	}
	return texts
})

// puzzleLabel returns the label of a fact that only a puzzle asks.
func (f Fact) puzzleLabel() (string, bool) {
	if total, ok := strings.CutPrefix(string(f), totalPrefix); ok {
		return "? + ? = " + total, true
	}
	if character, ok := strings.CutPrefix(string(f), joinPrefix); ok {
		return "? + ? = " + character, true
	}
	for _, e := range errands {
		if string(f) == errandPrefix+e.name {
			return errandTexts()[e.need], true
		}
	}
	return "", false
}
