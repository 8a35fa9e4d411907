package bank

import (
	"math/rand/v2"
	"strings"
	"sync"
)

var englishTable = sync.OnceValue(func() []row { return readTable("english") })

// englishItems returns the year's spelling questions.
func englishItems(options Options) []Item {
	var items []Item
	for _, r := range englishTable() {
		if r.year() != options.Year {
			continue
		}
		question := Question{
			Fact:   Fact("english/" + r["word"]),
			Ask:    askSpelling,
			Prompt: r["sentence"],
			Answer: r["word"],
			Wrong:  [WrongAnswers]string{r["wrong1"], r["wrong2"], r["wrong3"]},
			Why:    englishWhy(r["word"]),
		}
		items = append(items, Item{Fact: question.Fact, Pose: func(*rand.Rand) Question { return question }})
	}
	return items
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
