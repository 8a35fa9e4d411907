package bank

import (
	"math/rand/v2"
	"sync"

	"compuclick/src/quiz"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

var socialTable = sync.OnceValue(func() []row { return readTable("social") })

// socialTopic returns the year's questions on health, safety, community, the environment, Hong Kong
// and the world.
func socialTopic(options Options) quiz.Topic {
	var topic quiz.Topic
	for _, r := range socialTable() {
		if r.year() != options.Year {
			continue
		}
		id := quiz.ID("social/" + r["id"])
		topic = append(topic, quiz.Item{ID: id, Pose: func(*rand.Rand) quiz.Question {
			return quiz.Question{
				ID: id, Skill: quiz.Skill("social/" + r["topic"]), Ask: words.Phrase{ID: askSocial},
				Prompt:      quiz.Text(r["question"]),
				Answer:      quiz.Text(r["answer"]),
				Wrong:       quiz.Texts(r["wrong1"], r["wrong2"], r["wrong3"]),
				Typeable:    mark.IsNumber(r["answer"]),
				Explanation: quiz.Text(r["why"]),
			}
		}})
	}
	return topic
}
