package learn

// This file estimates how well each fact is held. A card's box says what has been proved, and its
// belief is the best guess, with how sure that is.

// belief is a normal distribution over a fact's strength, which is the log-odds that it is recalled.
type belief struct {
	strength float32
	// links is its covariance with each member of its family, so links[0] is its variance. It is
	// zero until one of the family has been asked.
	links [familySize]float32
	// since is when the strength began to fade.
	since Instant
}

// familySize counts a fact, its inverse, its twin and its twin's inverse. In that order, whichever
// fact comes first, member i's link to member j is links[i^j].
const familySize = 4

func (b *belief) isBegun() bool { return b.links[0] > 0 }

// believe takes an answer into the beliefs of a family, whose first card is the one that was asked.
// It is a step of a Kalman filter: first what the answer shows, and then what the meeting teaches.
func (r *Record) believe(family []*Card, e *evidence) {
	asked := family[0]
	isFirst := !asked.belief.isBegun()
	if isFirst {
		r.begin(family, e)
	}
	before := asked.forecast(e.when)
	expected := before.recall(0)
	// An answer that was not recalled was guessed, worked out or missed.
	recalled := expected * e.odds / (expected*e.odds + 1 - expected)
	if isFirst {
		r.aptitude.follow(&e.gauge, recalled-expected)
	}
	r.form += formRate * (recalled - before.recall(r.form))

	after := before.givenRecall(recalled, expected)
	if e.right && e.isTimed {
		after = after.givenLateness(e.lateness, recalled)
	}
	asked.belief.strength, asked.belief.links[0], asked.belief.since = before.strength, before.variance, e.when
	asked.Doubt = 1 - logistic(after.strength)

	links := asked.belief.links
	shift := (after.strength - before.strength) / before.variance
	narrowing := (before.variance - after.variance) / (before.variance * before.variance)
	taught := after.taught(e, recalled)
	shares := [familySize]float32{1, inverseShare, twinShare, inverseShare}
	for i, card := range family {
		card.belief.strength += shift*links[i] + taught*shares[i]
		for j := range family {
			card.belief.links[i^j] += taughtVariance*taught*shares[i]*shares[j] - narrowing*links[i]*links[j]
		}
	}
}

// begin gives a family its first beliefs, from how the player has done with other new facts.
func (r *Record) begin(family []*Card, e *evidence) {
	links := [familySize]float32{firstVariance, firstVariance * inverseLink, firstVariance * twinLink, firstVariance * inverseLink}
	for i, card := range family {
		sum := e.gauge
		if i%2 == 1 {
			sum = basicSums().gauge(basicSums().list[e.place].inverse)
		}
		card.belief = belief{strength: r.aptitude.expect(&sum), links: links, since: e.when}
	}
}

// givenRecall returns the forecast in the light of an answer: the chance that it was recalled,
// beside the chance that was expected.
func (f forecast) givenRecall(recalled, expected float32) forecast {
	slope := flattening(f.variance) * f.variance
	f.strength += slope * (recalled - expected)
	f.variance -= slope * slope * max(expected*(1-expected)-recalled*(1-recalled), 0)
	return f
}

// givenLateness returns the forecast in the light of a right answer's time. A stronger fact is recalled sooner.
func (f forecast) givenLateness(lateness, recalled float32) forecast {
	expected := speedUp * (usualStrength - f.strength - f.echo)
	gain := recalled * f.variance * speedUp / (speedUp*speedUp*f.variance + latenessVariance)
	f.strength -= gain * (lateness - expected)
	f.variance -= gain * speedUp * f.variance
	return f
}

// taught is the strength that a meeting adds: less if it was crammed, or the fact is strong or hard.
func (f forecast) taught(e *evidence, recalled float32) float32 {
	slowing := slowingByStrength * f.strength
	if e.isBasic {
		slowing += slowingByHardness * (e.hardness - usualHardness)
	}
	spacing := crammedShare + (1-crammedShare)*f.rest
	return spacing * (taughtRecalled*recalled + taughtShown*(1-recalled)) * exp(-slowing)
}
