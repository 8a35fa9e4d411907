package learn

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz/bank"
)

// The shape of a round.
const (
	RoundLength = 20
	// A miss comes back after retryGap other questions, while the round is shorter than longestRound.
	retryGap, longestRound = 3, 26
	// leastNew is the new facts that a round has, unless shakyLoad are already waiting.
	leastNew, shakyLoad = 4, 14
)

// Round is the order of one go at Practice.
type Round struct {
	Items []bank.Item
	// At is the index of the question in hand.
	At int
}

// NewRound picks from a topic: the facts that are due, weakest first; then new ones; then those
// most in doubt. A topic smaller than a round goes round again.
func (r *Record) NewRound(topic []bank.Item, now Instant, rng *rand.Rand) *Round {
	var due, fresh, resting []bank.Item
	shaky := 0
	for _, i := range rng.Perm(len(topic)) {
		switch card := r.Card(topic[i].Fact); {
		case card.State() == New:
			fresh = append(fresh, topic[i])
		case card.IsDue(now):
			if due = append(due, topic[i]); card.Box < 1 {
				shaky++
			}
		default:
			resting = append(resting, topic[i])
		}
	}
	slices.SortStableFunc(due, func(a, b bank.Item) int { return cmp.Compare(int(r.Card(a.Fact).Box), int(r.Card(b.Fact).Box)) })
	// Time left over goes to the doubtful facts, and among those to the ones left longest.
	need := func(item bank.Item) float32 {
		const leastDoubt = 0.01
		card := r.Card(item.Fact)
		return (leastDoubt + card.Doubt) * (leastDoubt + float32(now-card.Seen)/float32(Day))
	}
	slices.SortStableFunc(resting, func(a, b bank.Item) int { return cmp.Compare(need(b), need(a)) })
	sure := 0
	if shaky < shakyLoad {
		sure = min(leastNew, len(fresh))
	}
	items := slices.Concat(fresh[:sure], due, fresh[sure:], resting)
	items = items[:min(len(items), RoundLength)]
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	for distinct := len(items); distinct > 0 && len(items) < min(RoundLength, 3*distinct); {
		items = append(items, items[len(items)-distinct])
	}
	return &Round{Items: items}
}

// Over reports whether every question has been asked.
func (r *Round) Over() bool { return r.At >= len(r.Items) }

// Advance goes on to the next question, and brings a missed one back a few questions later.
func (r *Round) Advance(missed bool) {
	item := r.Items[r.At]
	if r.At++; !missed {
		return
	}
	back := min(r.At+retryGap, len(r.Items))
	r.Items = slices.Insert(r.Items, back, item)
	r.Items = r.Items[:min(len(r.Items), longestRound)]
}
