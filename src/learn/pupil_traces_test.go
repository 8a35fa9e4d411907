package learn

import (
	"math"
	"math/rand/v2"
)

// tracePupil is one of the two models that the scheduler is tuned on.
//
// Each meeting with a fact leaves a trace that fades by a power law, and faster if the fact was
// fresh in mind at the time. Related facts get a fainter one. Recall is a logistic function of the
// traces' sum, and a stronger fact is answered sooner.
type tracePupil struct {
	rng  *rand.Rand
	pace float64
	// now is in seconds of practice, and a night counts as nightLength of them.
	now float64
	// earlier is the strength that a fact had before the first lesson, which does not fade.
	ease, earlier [tableFacts]float64
	traces        [tableFacts][]trace
}

type trace struct{ at, depth, decay float64 }

// The model's numbers.
const (
	leastDecay, massing, threshold, noise = 0.18, 0.22, -0.7, 0.25
	turnedDepth, undoneDepth              = 0.6, 0.25
	questionTime, nightLength             = 6, 2200
)

func newTracePupil(rng *rand.Rand) pupil {
	p := &tracePupil{rng: rng, pace: scatter(rng, 0.25)}
	talent := rng.NormFloat64() * 0.15
	for i, known := range earlierKnowledge(rng) {
		f := tableFact(i)
		a, b := f.factors()
		p.ease[f] = talent + 0.5 - float64(a*b)/120 + rng.NormFloat64()*0.3 // larger products are harder
		if f.goesByRule() {
			p.ease[f] += 0.7
		}
		if known {
			p.earlier[f] = math.Exp(threshold - p.ease[f] + 0.8 + rng.NormFloat64()*0.3)
		}
	}
	return p
}

func (p *tracePupil) strength(f tableFact, when float64) float64 {
	sum := p.earlier[f]
	for _, t := range p.traces[f] {
		sum += t.depth * math.Exp(-t.decay*math.Log(when-t.at))
	}
	return sum
}

func (p *tracePupil) recall(f tableFact, strength float64) float64 {
	return 1 / (1 + math.Exp((threshold-math.Log(strength)-p.ease[f])/noise))
}

func (p *tracePupil) meet(f tableFact) (knew bool, seconds float64) {
	p.now += questionTime
	strength := p.strength(f, p.now)
	sure := p.recall(f, strength)
	knew, seconds = p.rng.Float64() < sure, 8
	if knew {
		seconds = 7 - 4*sure
	}
	decay := leastDecay + massing*strength*math.Exp(p.ease[f])
	leave := func(on tableFact, depth float64) {
		p.traces[on] = append(p.traces[on], trace{p.now, depth, decay})
	}
	leave(f, 1)
	leave(f.undone(), undoneDepth)
	if f.turned() != f {
		leave(f.turned(), turnedDepth)
		leave(f.turned().undone(), undoneDepth)
	}
	return knew, seconds * p.pace * scatter(p.rng, 0.3)
}

func (p *tracePupil) sleep() { p.now += nightLength }

func (p *tracePupil) recallAtTest(f tableFact) float64 {
	return p.recall(f, p.strength(f, p.now+testDelay*nightLength))
}
