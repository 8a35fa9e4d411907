package learn

import (
	"math"
	"math/rand/v2"
)

// contestPupil is the model that is held out: the scheduler is never tuned on it.
//
// A right answer has to win a contest with wrong ones, which are those of its neighbours in the
// table and any that the pupil has given (Siegler 1988; Campbell 1995). A pupil who recalls nothing
// may count, slowly and not always rightly. 7 × 8 and 8 × 7 are one memory, and each division is
// another, which can lean on the product (Rickard 2005). A memory is held in stores that leak at
// different rates, and a slow store learns only what the faster ones have lost (Mozer and others
// 2009). The ideas are from those papers, but the numbers are not fitted to any data.
type contestPupil struct {
	rng *rand.Rand
	// diligence is the chance of counting rather than guessing, and alertness changes from day to day.
	talent, pace, diligence, alertness float64
	memories                           [tableFacts]contestant
}

type contestant struct {
	stores [len(storeNights)]float64
	// murk is the strength of the wrong answers that it always has, and habit of those that were given.
	murk, habit float64
}

// storeNights is how long each store takes to leak, and habitNights the same for a wrong answer.
var storeNights = [...]float64{0.7, 4, 25, 300}

// The model's numbers.
const (
	habitNights, habitGained, neighbourPull = 10, 0.04, 0.02
	gainRecalled, gainShown, gainLeanedOn   = 0.1, 0.06, 0.02
	leansOnProduct, blurts, daydreams       = 0.6, 0.3, 0.05
	sharpness                               = 3
)

func newContestPupil(rng *rand.Rand) pupil {
	p := &contestPupil{rng: rng, talent: scatter(rng, 0.25), pace: scatter(rng, 0.3), diligence: 0.2 + 0.6*rng.Float64(), alertness: 1}
	for i, known := range earlierKnowledge(rng) {
		f := tableFact(i)
		a, b := f.factors()
		memory := &p.memories[f]
		memory.murk = (0.07 + float64(a*b)/1200) * scatter(rng, 0.25)
		if f.goesByRule() || a == b {
			memory.murk *= 0.6
		}
		if known {
			memory.stores[len(storeNights)-1] = 1.6 * scatter(rng, 0.3)
		}
	}
	return p
}

func (p *contestPupil) chance(of float64) bool { return p.rng.Float64() < of }

func (p *contestPupil) memoryOf(f tableFact) *contestant {
	if !f.isDivision() {
		f = min(f, f.turned())
	}
	return &p.memories[f]
}

func (c *contestant) strength(nights float64) (mean float64) {
	for i, held := range c.stores {
		mean += held * math.Exp(-nights/storeNights[i]) / float64(len(c.stores))
	}
	return mean
}

func (c *contestant) learn(gain float64) {
	faster := 0.0
	for i, held := range c.stores {
		faster += held
		c.stores[i] += gain * max(1-faster/float64(i+1), 0)
	}
}

// wins is the chance that the right answer comes to mind, after some more nights.
func (p *contestPupil) wins(f tableFact, nights float64) float64 {
	memory := p.memoryOf(f)
	wrong := memory.murk + memory.habit*math.Exp(-nights/habitNights)
	a, b := f.factors()
	for _, next := range [][2]int{{a - 1, b}, {a + 1, b}, {a, b - 1}, {a, b + 1}} {
		if min(next[0], next[1]) >= 1 && max(next[0], next[1]) <= GridSize {
			wrong += neighbourPull * p.memoryOf(tableFactOf(f.isDivision(), next[0], next[1])).strength(nights)
		}
	}
	right := math.Pow(memory.strength(nights), sharpness)
	return right / (right + math.Pow(wrong, sharpness))
}

func (p *contestPupil) meet(f tableFact) (knew bool, seconds float64) {
	memory, gain := p.memoryOf(f), gainShown
	a, b := f.factors()
	switch sure := p.wins(f, 0); {
	case p.chance(sure):
		knew, seconds, gain = true, 2.2+3*(1-sure)+float64(a*b)/150, gainRecalled
	case f.isDivision() && p.chance(leansOnProduct*p.wins(f.undone(), 0)):
		knew, seconds = true, 5.5
		p.memoryOf(f.undone()).learn(gainLeanedOn * p.talent)
	case p.chance(blurts):
		seconds = 3.5
		memory.habit += habitGained
	case p.chance(p.diligence):
		knew, seconds = p.chance(0.95-float64(a*b)/200), 4+1.2*float64(min(a, b))
		if !knew {
			memory.habit += habitGained
		}
	default:
		seconds = 6
	}
	memory.learn(min(gain*p.talent*p.alertness, 1))
	if p.chance(daydreams) {
		knew, seconds = knew && p.chance(0.5), seconds+8*p.rng.ExpFloat64()
	}
	return knew, seconds * p.pace / p.alertness * scatter(p.rng, 0.3)
}

func (p *contestPupil) sleep() {
	p.alertness = scatter(p.rng, 0.15)
	for f := range p.memories {
		memory := &p.memories[f]
		memory.habit *= math.Exp(-1.0 / habitNights)
		for i := range memory.stores {
			memory.stores[i] *= math.Exp(-1 / storeNights[i])
		}
	}
}

// recallAtTest gives nothing for counting.
func (p *contestPupil) recallAtTest(f tableFact) float64 {
	recall := p.wins(f, testDelay)
	if f.isDivision() {
		recall += (1 - recall) * leansOnProduct * p.wins(f.undone(), testDelay)
	}
	return recall
}
