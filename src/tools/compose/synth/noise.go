package synth

import (
	"math"
	"math/rand/v2"

	"compuclick/src/tools/compose/audio"
)

// noise is a band of noise centred on the note, so that a score can hold it and sweep it.
type noise struct {
	focus float64 // the band's Q
	// The volume dips by depth, from 0 to 1, at the rate of flutter.
	flutter audio.Hertz
	depth   float64
	// grains is how many sparks of noise there are in a second. With none, the noise is smooth.
	grains audio.Hertz
	envelope
}

func (noise) Pitched() bool { return true }

func (n noise) Play(tone Tone) audio.Mono {
	const (
		grainDecay audio.Seconds = 0.003
		evenBand   audio.Hertz   = 4000 // a lower band is narrower, and is made up to this one's power
	)
	random := rand.New(rand.NewPCG(uint64(tone.From), uint64(tone.To)))
	var first, second filter
	var flutter phase
	var grainStart audio.Seconds
	grainSize := 1.0
	return sample(tone.Held+n.release, func(t audio.Seconds) float64 {
		x := 2*random.Float64() - 1
		if n.grains > 0 {
			if random.Float64() < float64(n.grains)/audio.Rate {
				grainStart, grainSize = t, 0.4+0.6*random.Float64()
			}
			x *= grainSize * fall(t-grainStart, grainDecay)
		}
		centre := tone.at(t)
		_, x = first.next(x, centre, n.focus)
		_, x = second.next(x, centre, n.focus)
		flutter.advance(n.flutter)
		dip := n.depth * (1 - flutter.plus(0.25).sine()) / 2
		return x * math.Sqrt(float64(evenBand/centre)) * (1 - dip) * n.at(t, tone.Held)
	})
}
