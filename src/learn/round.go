package learn

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
)

// The shape of a round.
const (
	RoundLength = 20
	// longestRound is the most that misses can make it.
	longestRound = 26
	// leastNew is the new facts that a round has, unless shakyLoad are already waiting.
	leastNew, shakyLoad = 4, 14
)

// PlanRound has the dealer ask one round of a topic.
func (d *Dealer) PlanRound(topic quiz.Topic) { d.planWith(topic, d.stream("round", 0)) }

func (d *Dealer) planWith(topic quiz.Topic, rng *rand.Rand) {
	d.inRound = true
	d.planned = d.record.plan(topic, d.now, rng)
}

// OpenWith puts an item before the round that has been planned, and cuts that to a length.
func (d *Dealer) OpenWith(first quiz.Item, length int) {
	d.planned = slices.Insert(d.planned, 0, first)
	d.planned = d.planned[:min(len(d.planned), length)]
}

// RoundSize returns how many questions the round will have had, if no more are missed.
func (d *Dealer) RoundSize() int { return min(d.dealt+len(d.planned)+len(d.Missed), longestRound) }

// RoundOver reports whether the round has no more to deal.
func (d *Dealer) RoundOver() bool { return d.dealt >= d.RoundSize() }

// plan picks from a topic: the facts that are due, weakest first; then new ones; then those
// most in doubt. A topic smaller than a round goes round again.
func (r *Record) plan(topic quiz.Topic, now Instant, rng *rand.Rand) []quiz.Item {
	const mostRepeats = 3
	var due, fresh, resting shortlist
	shaky := 0
	for _, i := range rng.Perm(len(topic)) {
		card := r.cardOf(topic[i].ID)
		switch {
		case card.State() == New:
			fresh.offer(topic[i], 0)
		case card.IsDue(now):
			due.offer(topic[i], -float32(int(card.Box)))
			if card.Box < 1 {
				shaky++
			}
		default:
			resting.offer(topic[i], card.need(now))
		}
	}
	sure := 0
	if shaky < shakyLoad {
		sure = min(leastNew, len(fresh.items))
	}
	items := slices.Concat(fresh.items[:sure], due.items, fresh.items[sure:], resting.items)
	items = items[:min(len(items), RoundLength)]
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	distinct := len(items)
	for len(items) < min(RoundLength, mostRepeats*distinct) {
		items = append(items, items[len(items)-distinct])
	}
	return items
}

// need says who gets the time left over: the doubtful facts, and among those the ones left longest.
func (c Card) need(now Instant) float32 {
	const leastDoubt = 0.01
	return (leastDoubt + c.Doubt) * (leastDoubt + float32(now-c.Seen)/float32(Day))
}

// shortlist keeps the RoundLength most urgent items that it is offered, the most urgent first and
// equals in the order that they came. A large topic need not then be sorted.
type shortlist struct {
	items     []quiz.Item
	urgencies []float32
}

func (s *shortlist) offer(item quiz.Item, urgency float32) {
	place := len(s.items)
	for place > 0 && s.urgencies[place-1] < urgency {
		place--
	}
	if place == RoundLength {
		return
	}
	kept := min(len(s.items), RoundLength-1)
	s.items = slices.Insert(s.items[:kept], place, item)
	s.urgencies = slices.Insert(s.urgencies[:kept], place, urgency)
}
