package bank

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

// chineseTable is made and checked by src/tools/hanzi.
var chineseTable = sync.OnceValue(func() []row { return readTable("chinese") })

// hanzi is a character of the bank, in one pupil's script and romanisation.
type hanzi struct {
	fact                       Fact
	character, meaning, senses string
	word, wordMeaning, alikes  string
	reading                    string
	// wrongReadings holds sets of answers that belong together, as "a b c/d e f".
	wrongReadings string
}

// hanziOfYear keeps the order of the bank.
func hanziOfYear(options Options) []hanzi {
	var year []hanzi
	for _, r := range chineseTable() {
		if r.year() != options.Year {
			continue
		}
		h := hanzi{
			fact:      hanziFact(r["character"]),
			character: r["character"], meaning: r["meaning"], senses: r["senses"],
			word: r["word"], wordMeaning: r["word_meaning"], alikes: r["alikes"],
			reading: r["pinyin"], wrongReadings: r["wrong_pinyin"],
		}
		if options.Simplified {
			h.character, h.word, h.alikes = r["simplified"], r["simplified_word"], r["simplified_alikes"]
		}
		if options.Jyutping {
			h.reading, h.wrongReadings = r["jyutping"], r["wrong_jyutping"]
		}
		year = append(year, h)
	}
	return year
}

func hanziFact(traditional string) Fact { return Fact(string(Chinese) + "/" + traditional) }

func chineseItems(options Options) []Item {
	year := hanziOfYear(options)
	items := make([]Item, len(year))
	for i, h := range year {
		items[i] = Item{Fact: h.fact, Pose: func(random *rand.Rand) Question {
			switch random.IntN(3) {
			case 0:
				return h.byMeaning(random, year)
			case 1:
				return h.byReading(random)
			default:
				return h.byWord()
			}
		}}
	}
	return items
}

// byMeaning draws wrong answers from the same year, so that all four are as familiar.
func (h hanzi) byMeaning(random *rand.Rand, year []hanzi) Question {
	others := slices.DeleteFunc(slices.Clone(year), h.sharesSense)
	question := Question{Fact: h.fact, Ask: askMeaning, Prompt: h.meaning, Answer: h.character, Why: h.why()}
	for i, pick := range random.Perm(len(others))[:WrongAnswers] {
		question.Wrong[i] = others[pick].character
	}
	return question
}

func (h hanzi) byReading(random *rand.Rand) Question {
	sets := strings.Split(h.wrongReadings, "/")
	return Question{
		Fact: h.fact, Ask: askReading, Prompt: h.character, Answer: h.reading,
		Wrong: [WrongAnswers]string(strings.Fields(sets[random.IntN(len(sets))])),
		Why:   h.why(),
	}
}

func (h hanzi) byWord() Question {
	return Question{
		Fact: h.fact, Ask: askWord, Answer: h.character,
		Prompt: fmt.Sprintf("%s (%s)", strings.Replace(h.word, h.character, Gap, 1), h.wordMeaning),
		Wrong:  [WrongAnswers]string(strings.Split(h.alikes, "")),
		Why:    fmt.Sprintf("%s means %s.", h.word, h.wordMeaning),
	}
}

func (h hanzi) why() string {
	return fmt.Sprintf("%s (%s) means %s.", h.character, h.reading, h.meaning)
}

// sharesSense reports whether the two could be taken for synonyms.
func (h hanzi) sharesSense(other hanzi) bool {
	theirs := strings.Fields(other.senses)
	return slices.ContainsFunc(strings.Fields(h.senses), func(sense string) bool { return slices.Contains(theirs, sense) })
}
