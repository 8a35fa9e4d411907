package learn

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
)

// This file chooses the facts of a round, and puts them in order.

// plan picks the most needed facts of a topic, with places kept for some that are due.
func (r *Record) plan(topic quiz.Topic, now Instant, rng *rand.Rand) quiz.Topic {
	items := withinRisk(topic, dueFirst(r.survey(topic, now, rng)))
	items = alternate(items, r.survey(items, now, rng), rng)
	if r.Answers-r.Excused < RoundLength { // a newcomer's level is anyone's guess
		sortByHardness(items)
	}
	return repeated(items, RoundLength)
}

// dueFirst moves the first few that are due to the front, so that new facts cannot crowd them out.
func dueFirst(prospects []prospect) []prospect {
	misses, others := 0, 0
	for i, p := range prospects {
		switch {
		case p.isDue && p.isMissed && misses < placesForMisses:
			misses++
		case p.isDue && !p.isMissed && others < reviews:
			others++
		default:
			continue
		}
		front := misses + others - 1
		copy(prospects[front+1:], prospects[front:i])
		prospects[front] = p
	}
	return prospects
}

// withinRisk takes a round of the first prospects of different families. It passes over any that
// would make the round too risky, unless the topic has nothing else.
func withinRisk(topic quiz.Topic, prospects []prospect) quiz.Topic {
	var chosen, passed quiz.Topic
	var risks float32
	families := map[quiz.ID]bool{}
	for _, p := range prospects {
		item := topic[p.place]
		family := familyOf(item.ID)
		toCome := fillerRisk * float32(RoundLength-1-len(chosen))
		if families[family] || risks+p.risk+toCome > mostRisk {
			passed = append(passed, item)
			continue
		}
		families[family] = true
		risks += p.risk
		chosen = append(chosen, item)
		if len(chosen) == RoundLength {
			return chosen
		}
	}
	return unrelated(append(chosen, passed...), RoundLength)
}

// alternate shuffles some items so that each of the riskier half comes after one of the safer,
// and misses seldom come in runs.
func alternate(items quiz.Topic, prospects []prospect, rng *rand.Rand) quiz.Topic {
	slices.SortStableFunc(prospects, func(a, b prospect) int { return cmp.Compare(a.risk, b.risk) })
	half := (len(items) + 1) / 2
	ordered := make(quiz.Topic, len(items))
	for start, part := range [][]prospect{prospects[:half], prospects[half:]} {
		for i, from := range rng.Perm(len(part)) {
			ordered[start+2*i] = items[part[from].place]
		}
	}
	return ordered
}
