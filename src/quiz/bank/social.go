package bank

import (
	"math/rand/v2"
	"sync"
)

var socialTable = sync.OnceValue(func() []row { return readTable("social") })

// socialItems returns the year's questions on health, safety, community, the environment, Hong Kong
// and the world.
func socialItems(options Options) []Item {
	var items []Item
	for _, r := range socialTable() {
		if r.year() != options.Year {
			continue
		}
		question := Question{
			Fact:   Fact("social/" + r["id"]),
			Ask:    askSocial,
			Prompt: r["question"],
			Answer: r["answer"],
			Wrong:  [WrongAnswers]string{r["wrong1"], r["wrong2"], r["wrong3"]},
			Why:    r["why"],
		}
		items = append(items, Item{Fact: question.Fact, Pose: func(*rand.Rand) Question { return question }})
	}
	return items
}
