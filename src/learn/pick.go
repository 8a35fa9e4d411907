package learn

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// Pick returns the fact of a topic that is most worth asking now: one that was missed, or else the
// most needed. It passes over the recent ones, which come oldest first, and their families. If that
// leaves none, it forgets the oldest. The topic must not be empty.
func (r *Record) Pick(topic quiz.Topic, now Instant, recent []quiz.ID, rng *rand.Rand) quiz.Item {
	topic = leastRecent(topic, recent)
	prospects := r.survey(topic, now, rng)
	firstMissed := slices.IndexFunc(prospects, func(p prospect) bool { return p.isMissed })
	return topic[prospects[max(firstMissed, 0)].place]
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

// prospect is what asking one fact of a topic would be likely to bring.
type prospect struct {
	// place is where it is in the topic.
	place int
	// need is forecast.need with some preferences, and risk is the chance of not recalling it.
	need, risk float32
	// misfit is how far a fresh fact is from the player's reach, with a little chance added.
	misfit float32
	// isDue leaves out what was asked today.
	isFresh, isMissed, isDue bool
}

// survey returns the prospects of a topic, the most needed first.
func (r *Record) survey(topic quiz.Topic, now Instant, rng *rand.Rand) []prospect {
	prospects := make([]prospect, len(topic))
	var leastMisfit float32 = math.MaxFloat32
	for i, item := range topic {
		p := r.prospectOf(item.ID, now, rng)
		p.place = i
		if p.isFresh {
			leastMisfit = min(leastMisfit, p.misfit)
		}
		prospects[i] = p
	}
	for i := range prospects {
		if p := &prospects[i]; p.isFresh {
			p.need += needOfFresh - costOfMisfit*(p.misfit-leastMisfit)
		}
	}
	slices.SortFunc(prospects, func(a, b prospect) int { return cmp.Compare(b.need, a.need) })
	return prospects
}

func (r *Record) prospectOf(id quiz.ID, now Instant, rng *rand.Rand) prospect {
	const tieBreak = 0.01
	card := r.cardOf(id)
	f := r.forecastOf(id, &card, now)
	p := prospect{
		need: f.need() + tieBreak*rng.Float32(), risk: 1 - f.recall(r.form),
		isFresh: card.isFresh(), isMissed: card.isMissed(),
	}
	if p.isFresh {
		p.misfit = r.misfit(id) + variety*rng.Float32()
		return p
	}
	p.isDue = card.IsDue(now) && card.hasSlept(now)
	if card.met && card.answers() == 0 {
		p.need += needOfUnaskedTwin
	}
	return p
}

// hasSlept reports whether it and its twin have been left since an earlier day.
func (c *Card) hasSlept(now Instant) bool {
	return daysSince(c.Seen, now) >= float32(waits[1])/float32(Day)
}

// isFresh reports whether a fact has yet to be introduced.
func (c Card) isFresh() bool { return c.isUnmet() && c.State() != Known }

// isMissed reports whether the latest answer to it, or to its twin, was wrong.
func (c *Card) isMissed() bool { return c.missed && c.Box == 0 }

// misfit is how far a new sum is from the player's reach.
func (r *Record) misfit(id quiz.ID) float32 {
	sum := gaugeOf(bank.Fact(id))
	if !sum.isSum {
		return 0
	}
	gap := sum.hardness - firstReach - *r.reachOf(sum.op)
	return max(gap, -gap)
}

func (r *Record) reachOf(op bank.Op) *float32 { return &r.reach[opIndex(op)] }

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
