package bank

import (
	"slices"
	"strings"
	"sync"

	"compuclick/src/quiz"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

var englishTable = sync.OnceValue(func() []row { return readTable("english") })

// confusions holds what children write in place of a word, such as "there" for "their". The spelling
// tool refuses real words, and that leaves a short word only longer wrong answers.
var confusions = sync.OnceValue(func() map[string][]string {
	byWord := map[string][]string{}
	for _, r := range readTable("english-confusions") {
		byWord[r["word"]] = strings.Fields(r["wrong"])
	}
	return byWord
})

func wrongSpellings(r row) []string {
	wrong := slices.Clone(confusions()[r["word"]])
	for _, misspelling := range [...]string{r["wrong1"], r["wrong2"], r["wrong3"]} {
		if len(wrong) < WrongAnswers && !slices.Contains(wrong, misspelling) {
			wrong = append(wrong, misspelling)
		}
	}
	return wrong
}

// englishTopic returns the year's spelling questions.
func englishTopic(options Options) quiz.Topic {
	var topic quiz.Topic
	for _, r := range englishTable() {
		if r.year() == options.Year {
			topic = append(topic, quiz.Fixed(spelling(r)))
		}
	}
	return topic
}

func spelling(r row) quiz.Question {
	word := r["word"]
	return quiz.Question{
		ID: quiz.ID("english/" + word), Skill: "english/spelling", Ask: words.Phrase{ID: askSpelling},
		Prompt:      quiz.Content{Text: r["sentence"], Speech: strings.Replace(r["sentence"], quiz.Gap, word, 1)},
		Answer:      quiz.Text(word),
		Wrong:       quiz.Texts(wrongSpellings(r)...),
		Form:        mark.Spelling,
		Typeable:    true,
		Clue:        quiz.SpellingClue(word),
		Explanation: quiz.Content{Text: englishWhy(word), Speech: spelledAloud(word)},
	}
}

func englishWhy(word string) string {
	if len(word) == 1 {
		return `"` + word + `" is just one letter.`
	}
	parts := strings.Fields(word)
	for i, part := range parts {
		parts[i] = strings.Join(strings.Split(part, ""), "-")
	}
	return word + " is spelled " + strings.Join(parts, " ") + "."
}

// spelledAloud has capitals and pauses, without which a voice runs the letters into words.
func spelledAloud(word string) string {
	names := strings.Split(strings.ToUpper(word), "")
	for i, name := range names {
		if mark, ok := markNames[name]; ok {
			names[i] = mark
		}
	}
	return word + ", is spelled, " + strings.Join(names, ", ") + "."
}

var markNames = map[string]string{" ": "space", "-": "hyphen", "'": "apostrophe", "’": "apostrophe"}
