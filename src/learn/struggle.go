package learn

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// This file is what a round does for a player who is missing too much.

// fewestChoices is how many are offered where there is no easier question to go to.
const fewestChoices = 2

// isStruggling reports whether most of the latest round's worth of answers were wrong, or whether
// what the player is shown does not stay overnight. A gentle round hides the first sign, but not the second.
func (r *Record) isStruggling() bool {
	if r.Answers-r.Excused < shortRound/2 {
		return false
	}
	forgets := r.lapses.share() > mostLapses && r.shareRight(Lately) < easeShare
	return forgets || r.shareRight(RoundLength) < strugglingShare
}

// shareRight returns the share of that many of the latest answers that were right, or 0 if there are none.
func (r *Record) shareRight(latest int) float32 {
	rights, of := r.latestOf(latest)
	return float32(rights) / float32(max(of, 1))
}

// tooManyMisses is how many of six overwhelm a player. For one who has been coping, a few are only bad luck.
func (r *Record) tooManyMisses() int {
	if r.Answers-r.Excused >= RoundLength && r.shareRight(Lately) > copingShare && !r.isStruggling() {
		return 5
	}
	return 3
}

// lapses follows how often a fact that was missed is missed again on a later day.
type lapses struct {
	// excess is a running mean, less usualLapses.
	excess  float32
	answers int
}

func (l *lapses) share() float32 { return usualLapses + l.excess }

// follow takes in an answer, with its card as it was before.
func (l *lapses) follow(card *Card, e *evidence) {
	const firstAnswers, mostAnswers = 6, 14
	if !card.isWeak() || !card.hasSlept(e.when) {
		return
	}
	var lapse float32
	if !e.right {
		lapse = 1
	}
	l.answers = min(l.answers+1, mostAnswers)
	l.excess += (lapse - l.share()) / float32(firstAnswers+l.answers)
}

// isWeak reports whether it has been missed, and has not yet won back a box.
func (c *Card) isWeak() bool { return c.missed && c.Box < 1 }

// planGently picks a short round: one miss and a few new facts, each after some that have been right.
// Where too few have, it takes easier sums that the others need.
func (r *Record) planGently(topic quiz.Topic, now Instant, rng *rand.Rand) quiz.Topic {
	var shaky, fresh, safe shortlist
	for _, i := range rng.Perm(len(topic)) {
		item := topic[i]
		card := r.cardOf(item.ID)
		risk := 1 - r.forecastOf(item.ID, &card, now).recall(0)
		switch {
		case card.isFresh():
			fresh.offer(item, -r.misfit(item.ID))
		case card.isWeak():
			shaky.offer(item, -risk)
		case card.State() == Known || r.isWithinReach(item.ID): // a right answer to a hard sum may have been luck
			safe.offer(item, -max(risk, slightRisk))
		}
	}
	newCount := fewNew
	if r.shareRight(RoundLength) < wantedShare {
		newCount--
	}
	risky := slices.Concat(unrelated(shaky.items, 1), unrelated(fresh.items, newCount))
	easyCount := shortRound - len(risky)
	easy := unrelated(safe.items, easyCount)
	isUnfit := func(id quiz.ID) bool {
		card := r.cardOf(id)
		return holds(easy, id) || holds(risky, id) || card.isMissed() || !r.isWithinReach(id)
	}
	for _, item := range slices.Concat(risky, shaky.items) {
		easy = append(easy, stepsTo(item.ID, 0, min(retryGap, easyCount-len(easy)), isUnfit)...)
	}
	spare := slices.Concat(unrelated(shaky.items, shortRound/2), fresh.items, shaky.items, topic[:min(len(topic), shortRound)])
	spare = slices.DeleteFunc(spare, func(item quiz.Item) bool { return holds(risky, item.ID) || holds(easy, item.ID) })
	easy = append(easy, unrelated(spare, easyCount-len(easy))...)
	rng.Shuffle(len(easy), func(i, j int) { easy[i], easy[j] = easy[j], easy[i] })
	for i, item := range risky {
		easy = slices.Insert(easy, min(2+3*i, len(easy)), item)
	}
	return easy
}

// isWithinReach reports whether a fact is one of the simplest sums, or no harder than those that the
// player gets right at first sight. Any other kind of fact is taken to be.
func (r *Record) isWithinReach(id quiz.ID) bool {
	const simplest = 0.22
	sum := gaugeOf(bank.Fact(id))
	return !sum.isSum || sum.hardness <= max(firstReach+*r.reachOf(sum.op), simplest)
}

func holds(items quiz.Topic, id quiz.ID) bool {
	return slices.ContainsFunc(items, func(item quiz.Item) bool { return item.ID == id })
}

// stepsTo returns up to count sums that lead to a fact, the easiest first, leaving out the skip
// nearest to it. Where those run out it adds the very simplest. A fact that is no sum has none.
func stepsTo(id quiz.ID, skip, count int, isUnfit func(quiz.ID) bool) (steps quiz.Topic) {
	sum, isSum := bank.Fact(id).Sum()
	if !isSum || count == 0 {
		return nil
	}
	var ladder []bank.Sum
	for easier, ok := easierThan(sum); ok; easier, ok = easierThan(easier) {
		ladder = append(ladder, easier)
	}
	ladder = append(ladder[min(skip, len(ladder)):], simplestSums...)
	for _, rung := range ladder {
		item := rung.Ask(false)
		if len(steps) < count && item.ID != id && !isUnfit(item.ID) && !holds(steps, item.ID) {
			steps = append(steps, item)
		}
	}
	sortByHardness(steps)
	return steps
}

var simplestSums = []bank.Sum{
	plus(1, 1), plus(2, 1), plus(3, 1), plus(2, 2), plus(4, 1), plus(1, 2), plus(1, 3), plus(3, 2), plus(1, 4), plus(2, 3),
}

// isOverwhelmed reports whether most of the round's latest six questions were missed, and too many.
func (r *round) isOverwhelmed() bool {
	latest := r.outcomes[max(len(r.outcomes)-6, 0):]
	misses := 0
	for _, right := range latest {
		if !right {
			misses++
		}
	}
	return misses >= r.tooManyMisses && 2*misses > len(latest)
}

// noteInRound shortens a round that is going badly, and steps back unless everyone is to be asked the same.
func (d *Dealer) noteInRound(id quiz.ID, right bool) {
	d.outcomes = append(d.outcomes, right)
	if right || !d.isOverwhelmed() {
		return
	}
	d.limit = min(d.limit, max(shortRound, d.dealt+retryGap))
	if d.adapts {
		d.stepBack(id)
	}
}

// stepBack asks some sums that a miss needs, and more basic ones each time. Of the misses that are
// waiting, only the latest comes back after them. The rest are left for another round.
func (d *Dealer) stepBack(missed quiz.ID) {
	isUnfit := func(id quiz.ID) bool { return d.posed[id] > 0 || !d.record.isWithinReach(id) }
	steps := stepsTo(missed, 2*d.stepsBack, retryGap, isUnfit)
	if len(steps) == 0 {
		return
	}
	d.stepsBack++
	d.Missed = slices.DeleteFunc(d.Missed, func(id quiz.ID) bool { return id != missed })
	d.planned = slices.DeleteFunc(d.planned, func(item quiz.Item) bool { return holds(steps, item.ID) })
	sortByHardness(d.planned)
	d.planned = slices.Concat(steps, d.planned)
	d.items = append(d.items, steps...)
}

// offersFewer reports whether a question is made easier by having fewer choices. A sum is not, until
// the easier sums have failed too.
func (d *Dealer) offersFewer(item quiz.Item) bool {
	if !d.adapts || !d.isOverwhelmed() {
		return false
	}
	return !gaugeOf(bank.Fact(item.ID)).isSum || d.stepsBack > 2
}
