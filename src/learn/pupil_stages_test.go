package learn

import (
	"math"
	"math/rand/v2"
)

// stagePupil is one of the two models that the scheduler is tuned on.
//
// Its memory is all or nothing. A fact is in one of four stages, and moves between them by chance.
// Only sleep between meetings makes it likely to settle, a new fact can knock out a fragile
// neighbour, and a fact that is not held may be worked out from a related one, slowly.
type stagePupil struct {
	rng           *rand.Rand
	talent, pace  float64
	stages        [tableFacts]memoryStage
	metSinceSleep [tableFacts]bool
}

type memoryStage int

const (
	unheld memoryStage = iota
	fragile
	settled
	lasting
)

var (
	// meanNights is how long a stage is kept. A lasting fact then falls to settled, and others are lost.
	meanNights = [...]float64{fragile: 3, settled: 50, lasting: 400}
	// recallSeconds is the usual time to answer.
	recallSeconds = [...]float64{unheld: 7, fragile: 4.5, settled: 3.5, lasting: 2.8}
)

// The model's chances.
const (
	fromTurned, fromUndone       = 0.8, 0.35
	settleRested, settleUnrested = 0.45, 0.08
	knockOut, slip               = 0.1, 0.03
)

func newStagePupil(rng *rand.Rand) pupil {
	p := &stagePupil{rng: rng, talent: scatter(rng, 0.2), pace: scatter(rng, 0.3)}
	for f, known := range earlierKnowledge(rng) {
		switch {
		case known && p.chance(0.7):
			p.stages[f] = lasting
		case known:
			p.stages[f] = settled
		}
	}
	return p
}

func (p *stagePupil) chance(of float64) bool { return p.rng.Float64() < of }

func (p *stagePupil) meet(f tableFact) (knew bool, seconds float64) {
	const workingOutSeconds = 6
	stage := p.stages[f]
	seconds = recallSeconds[stage]
	knew = stage != unheld
	if !knew && p.worksOut(f) {
		knew, seconds = true, workingOutSeconds
	}
	settle := settleRested
	if p.metSinceSleep[f] {
		settle = settleUnrested
	}
	switch {
	case stage == unheld:
		p.study(f, knew)
	case stage < lasting && p.chance(settle*p.talent):
		p.stages[f]++
	}
	p.metSinceSleep[f] = true
	return knew && !p.chance(slip), seconds * p.pace * scatter(p.rng, 0.4)
}

func (p *stagePupil) worksOut(f tableFact) bool {
	return p.stages[f.turned()] != unheld && p.chance(fromTurned) || p.stages[f.undone()] != unheld && p.chance(fromUndone)
}

func (p *stagePupil) study(f tableFact, workedOut bool) {
	grasp := 0.4
	if workedOut || f.goesByRule() {
		grasp = 0.7
	}
	if !p.chance(grasp * p.talent) {
		return
	}
	p.stages[f] = fragile
	a, b := f.factors()
	for _, next := range []int{b - 1, b + 1} {
		if next < 1 || next > GridSize {
			continue
		}
		neighbour := tableFactOf(f.isDivision(), a, next)
		if p.stages[neighbour] == fragile && p.chance(knockOut) {
			p.stages[neighbour] = unheld
		}
	}
}

func (p *stagePupil) sleep() {
	p.metSinceSleep = [tableFacts]bool{}
	for f, stage := range p.stages {
		switch {
		case stage == unheld || p.chance(math.Exp(-1/meanNights[stage])):
		case stage == lasting:
			p.stages[f] = settled
		default:
			p.stages[f] = unheld
		}
	}
}

func (p *stagePupil) recallAtTest(f tableFact) float64 {
	held := func(f tableFact) float64 {
		if p.stages[f] == unheld {
			return 0
		}
		return math.Exp(-testDelay / meanNights[p.stages[f]])
	}
	fails := (1 - held(f)) * (1 - fromUndone*held(f.undone()))
	if f.turned() != f {
		fails *= 1 - fromTurned*held(f.turned())
	}
	return 1 - fails
}
