package learn

// This file passes what an answer shows on to related sums.

// share passes on an answer to a basic sum, whose card has gained that many boxes by it.
func (r *Record) share(e *evidence, gain float32, wasUnmet bool) {
	basic := &basicSums().list[e.place]
	if basic.twin != e.place {
		r.change(&r.sums[basic.twin], func(c *Card) { c.take(e) })
	}
	isKnown := r.sums[e.place].Box >= knownBox
	r.changePair(basic.inverse, func(c *Card) { c.takeInverse(e, gain/2, isKnown) })
	switch {
	case !wasUnmet: // by now it may have been learned here, apart from its table
	case e.isSure:
		r.infer(basic.easier, inferredBoxes, e.when)
	case !e.right:
		r.infer(basic.easier, -inferredBoxes, e.when)
		r.infer(basic.harder, -lastBox, e.when)
	}
}

// appendFamily appends a card and then those of its inverse, its twin and its twin's inverse, if it has them.
func (r *Record) appendFamily(family []*Card, card *Card, sum *gauge) []*Card {
	family = append(family, card)
	if !sum.isBasic {
		return family
	}
	list := basicSums().list
	basic := &list[sum.place]
	family = append(family, &r.sums[basic.inverse])
	if basic.twin != sum.place {
		family = append(family, &r.sums[basic.twin], &r.sums[list[basic.twin].inverse])
	}
	return family
}

// changePair changes the cards of a sum and its twin.
func (r *Record) changePair(place int, change func(*Card)) {
	r.change(&r.sums[place], change)
	if twin := basicSums().list[place].twin; twin != place {
		r.change(&r.sums[twin], change)
	}
}

// takeInverse has the card of 56 ÷ 8 take in an answer to 7 × 8, or the reverse.
func (c *Card) takeInverse(e *evidence, gain float32, inverseIsKnown bool) {
	if !c.isUnmet() {
		if !c.isMissed() { // its own miss says more
			c.Box = min(c.Box+gain, lastBox)
		}
		return
	}
	c.vouched = inverseIsKnown
	if e.right {
		c.Box = max(c.Box, min(c.Box+gain, inverseCeiling))
	} else {
		c.Box, c.Due = 0, e.when
	}
}

// infer moves those of some sums that have never been asked up or down by some boxes.
func (r *Record) infer(places []int, by float32, now Instant) {
	for _, place := range places {
		if !r.sums[place].isUnmet() {
			continue
		}
		r.changePair(place, func(c *Card) {
			c.Box = min(max(c.Box+by, 0), inferredCeiling)
			c.Seen, c.Due = now, now
			if c.State() == Known {
				c.Due += Instant(inferredWait)
			}
		})
	}
}
