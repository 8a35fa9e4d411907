package learn

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// The shape of a round.
const (
	RoundLength = 20
	// longestRound is the most that misses can make it, and shortRound is the length for a player who is struggling.
	longestRound, shortRound = 26, 12
	// A round keeps places for facts that were missed on an earlier day, and for others that are due.
	placesForMisses, reviews = 4, 6
	// fewNew is the most new facts in a short round.
	fewNew = 2
)

// round is what a dealer knows of the round that it is asking.
type round struct {
	// items holds all that it has planned, and planned is what is left of that.
	items, planned quiz.Topic
	// limit is the most questions that it may have.
	limit    int
	outcomes []bool
	// tooManyMisses is how many of the latest six overwhelm the player.
	tooManyMisses int
	// stepsBack counts how often it has gone to easier questions.
	stepsBack int
}

// PlanRound has the dealer ask one round of a topic.
func (d *Dealer) PlanRound(topic quiz.Topic) {
	rng := d.stream("round", 0)
	d.inRound = true
	d.round = round{limit: longestRound, tooManyMisses: d.record.tooManyMisses()}
	switch {
	case !d.adapts:
		d.planned = repeated(sample(topic, rng), RoundLength)
	case d.record.isStruggling():
		d.planned = repeated(d.record.planGently(topic, d.now, rng), shortRound)
		d.limit = shortRound + retryGap
	default:
		d.planned = d.record.plan(topic, d.now, rng)
	}
	d.items = slices.Clone(d.planned)
}

// OpenWith puts an item before the round that has been planned, and cuts that to a length.
func (d *Dealer) OpenWith(first quiz.Item, length int) {
	d.items = append(d.items, first)
	d.planned = slices.Insert(d.planned, 0, first)
	d.planned = d.planned[:min(len(d.planned), length)]
}

// RoundSize returns how many questions the round will have had, if no more are missed.
func (d *Dealer) RoundSize() int { return min(d.dealt+len(d.planned)+len(d.Missed), d.limit) }

// RoundOver reports whether the round has no more to deal.
func (d *Dealer) RoundOver() bool { return d.dealt >= d.RoundSize() }

func sample(topic quiz.Topic, rng *rand.Rand) (items quiz.Topic) {
	for _, i := range rng.Perm(len(topic))[:min(len(topic), RoundLength)] {
		items = append(items, topic[i])
	}
	return items
}

// repeated goes round a few items again, to make up a length.
func repeated(items quiz.Topic, length int) quiz.Topic {
	const mostRepeats = 3
	distinct := len(items)
	for len(items) < min(length, mostRepeats*distinct) {
		items = append(items, items[len(items)-distinct])
	}
	return items
}

// unrelated returns the first few items, with two of one family only if there are not enough families.
func unrelated(items quiz.Topic, most int) (chosen quiz.Topic) {
	for _, nameOf := range []func(quiz.ID) quiz.ID{familyOf, func(id quiz.ID) quiz.ID { return id }} {
		taken := map[quiz.ID]bool{}
		for _, item := range chosen {
			taken[item.ID] = true
		}
		for _, item := range items {
			if name := nameOf(item.ID); len(chosen) < most && !taken[name] {
				taken[name] = true
				chosen = append(chosen, item)
			}
		}
	}
	return chosen
}

func hardnessOfItem(item quiz.Item) float32 { return gaugeOf(bank.Fact(item.ID)).hardness }

func sortByHardness(items quiz.Topic) {
	slices.SortStableFunc(items, func(a, b quiz.Item) int { return cmp.Compare(hardnessOfItem(a), hardnessOfItem(b)) })
}

// shortlist keeps the most urgent items that it is offered, the most urgent first and equals in the
// order that they came. A large topic need not then be sorted.
type shortlist struct {
	items     quiz.Topic
	urgencies []float32
}

// shortlistLength is enough for a round of different families, each of which has four facts at most.
const shortlistLength = 4 * RoundLength

func (s *shortlist) offer(item quiz.Item, urgency float32) {
	place := len(s.items)
	for place > 0 && s.urgencies[place-1] < urgency {
		place--
	}
	if place == shortlistLength {
		return
	}
	kept := min(len(s.items), shortlistLength-1)
	s.items = slices.Insert(s.items[:kept], place, item)
	s.urgencies = slices.Insert(s.urgencies[:kept], place, urgency)
}
