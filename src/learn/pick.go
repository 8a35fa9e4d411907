package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// Pick returns the fact of a topic that is most worth asking now: one that was missed, or else one
// that is due or new, or else the least sure. It passes over the recent ones, which come oldest
// first, and their families. If that leaves none, it forgets the oldest. The topic must not be empty.
func (r *Record) Pick(topic quiz.Topic, now Instant, recent []quiz.ID, rng *rand.Rand) quiz.Item {
	lists := r.survey(leastRecent(topic, recent), now, rng)
	first, second := lists.due.items, lists.fresh.items
	if rng.IntN(2) == 0 {
		first, second = second, first
	}
	return slices.Concat(lists.missed.items, first, second, lists.others.items)[0]
}

// leastRecent returns the items whose families were asked longest ago, or not at all.
func leastRecent(topic quiz.Topic, recent []quiz.ID) (items quiz.Topic) {
	familyAt, itemAt := map[quiz.ID]int{}, map[quiz.ID]int{}
	for i, id := range recent {
		familyAt[familyOf(id)], itemAt[id] = i+1, i+1
	}
	earliest := math.MaxInt
	for _, item := range topic {
		at := familyAt[familyOf(item.ID)]*(len(recent)+1) + itemAt[item.ID]
		if at < earliest {
			earliest, items = at, items[:0]
		}
		if at == earliest {
			items = append(items, item)
		}
	}
	return items
}

// shortlists holds the facts of a topic that are most worth asking.
type shortlists struct {
	// Of the facts that are neither fresh nor missed, some are also due.
	fresh, missed, others, due shortlist
}

func (r *Record) survey(topic quiz.Topic, now Instant, rng *rand.Rand) (lists shortlists) {
	for _, i := range rng.Perm(len(topic)) {
		item := topic[i]
		card := r.cardOf(item.ID)
		switch {
		case card.isFresh():
			lists.fresh.offer(item, -r.misfit(item.ID)-variety*rng.Float32())
		case card.isMissed():
			lists.missed.offer(item, card.need(now))
		case card.IsDue(now):
			lists.due.offer(item, card.need(now))
			fallthrough
		default:
			lists.others.offer(item, card.need(now))
		}
	}
	return lists
}

// isFresh reports whether a fact has yet to be introduced.
func (c Card) isFresh() bool { return c.isUnmet() && c.State() != Known }

// isMissed reports whether the latest answer to it, or to its twin, was wrong.
func (c *Card) isMissed() bool { return c.missed && c.Box == 0 }

// need is higher for a fact that is more in doubt, and has been left longer.
func (c Card) need(now Instant) float32 {
	const leastDays = 0.01
	doubt := c.Doubt + doubtOfUnasked/float32(1+c.answers())
	return doubt * float32(math.Cbrt(float64(leastDays+daysBetween(c.Seen, now))))
}

// misfit is how far a new sum is from the player's reach.
func (r *Record) misfit(id quiz.ID) float32 {
	sum := gaugeOf(bank.Fact(id))
	if !sum.isSum {
		return 0
	}
	gap := sum.hardness - firstReach - *r.reachOf(sum.op)
	return max(gap, -gap)
}

func (r *Record) reachOf(op bank.Op) *float32 { return &r.reach[slices.Index(bank.Ops[:], op)] }

// moveReach follows a first answer to a sum. It falls further than it rises, so that it settles
// where most new sums are right.
func (r *Record) moveReach(e *evidence) {
	if !e.isSum {
		return
	}
	var step float32 = -reachLost
	switch {
	case e.isQuick:
		step = reachGainedQuickly
	case e.right:
		step = reachGained
	}
	reach := r.reachOf(e.op)
	*reach = min(max(*reach+step, leastReach-firstReach), furthestReach-firstReach)
}
