package bank

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"compuclick/src/quiz"
	"compuclick/src/words"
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

func chineseTopic(options Options) quiz.Topic {
	year := hanziOfYear(options)
	topic := make(quiz.Topic, len(year))
	for i := range year {
		h := &year[i]
		topic[i] = quiz.Item{ID: quiz.ID(h.fact), Pose: func(random *rand.Rand) quiz.Question {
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
	return topic
}

func (h hanzi) question(ask words.ID, prompt, answer string, wrong []string) quiz.Question {
	return quiz.Question{
		ID: quiz.ID(h.fact), Skill: "chinese/characters", Ask: words.Phrase{ID: ask},
		Prompt: quiz.Text(prompt), Answer: quiz.Text(answer), Wrong: quiz.Texts(wrong...),
		Explanation: quiz.Content{Text: h.why(), Speech: fmt.Sprintf("%s means %s.", h.spoken(h.character), h.meaning)},
	}
}

// spoken returns a word that has the character in it, for a voice, which may know another reading.
func (h hanzi) spoken(word string) string {
	return strings.Replace(word, h.character, quiz.ReadAs(h.character, h.reading), 1)
}

// byMeaning draws wrong answers from the same year, so that all four are as familiar.
func (h hanzi) byMeaning(random *rand.Rand, year []hanzi) quiz.Question {
	others := slices.DeleteFunc(slices.Clone(year), h.sharesSense)
	var wrong []string
	for _, pick := range random.Perm(len(others))[:WrongAnswers] {
		wrong = append(wrong, others[pick].character)
	}
	return h.question(askMeaning, h.meaning, h.character, wrong)
}

func (h hanzi) byReading(random *rand.Rand) quiz.Question {
	sets := strings.Split(h.wrongReadings, "/")
	question := h.question(askReading, h.character, h.reading, strings.Fields(sets[random.IntN(len(sets))]))
	question.Prompt.Speech = quiz.Unspoken
	return question
}

func (h hanzi) byWord() quiz.Question {
	prompt := fmt.Sprintf("%s (%s)", strings.Replace(h.word, h.character, quiz.Gap, 1), h.wordMeaning)
	question := h.question(askWord, prompt, h.character, strings.Split(h.alikes, ""))
	// As in a dictation the whole word is said, and the question is how it is written.
	question.Prompt.Speech = h.spoken(h.word) + ", " + h.wordMeaning
	question.Explanation = quiz.Content{
		Text:   fmt.Sprintf("%s means %s.", h.word, h.wordMeaning),
		Speech: fmt.Sprintf("%s means %s.", h.spoken(h.word), h.wordMeaning),
	}
	return question
}

func (h hanzi) why() string {
	return fmt.Sprintf("%s (%s) means %s.", h.character, h.reading, h.meaning)
}

// sharesSense reports whether the two could be taken for synonyms.
func (h hanzi) sharesSense(other hanzi) bool {
	theirs := strings.Fields(other.senses)
	return slices.ContainsFunc(strings.Fields(h.senses), func(sense string) bool { return slices.Contains(theirs, sense) })
}
