package learn

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
)

// Pick returns the fact of a topic that is most worth asking now. It passes over the recent ones,
// unless the topic has no others. The topic must not be empty.
func (r *Record) Pick(topic quiz.Topic, now Instant, recent []quiz.ID, rng *rand.Rand) quiz.Item {
	others := slices.DeleteFunc(slices.Clone(topic), func(item quiz.Item) bool { return slices.Contains(recent, item.ID) })
	if len(others) == 0 {
		others = topic
	}
	return r.plan(others, now, rng)[0]
}
