package synth

import (
	"math/rand/v2"

	"compuclick/src/tools/compose/audio"
)

// drum is a skin (a sine that drops in pitch) plus a rattle (a band of noise).
type drum struct {
	from, to        audio.Hertz
	drop, skinDecay audio.Seconds
	skin            float64

	band               audio.Hertz
	focus              float64 // the band's Q
	swell, rattleDecay audio.Seconds
	rattle             float64
}

func (drum) Pitched() bool { return false }

func (d drum) Play(Tone) audio.Mono {
	noise := rand.NewPCG(1, uint64(d.band))
	var skin phase
	var bandPass filter
	return sample(d.swell+max(d.skinDecay, d.rattleDecay)*decaysToSilence, func(t audio.Seconds) float64 {
		skin.advance(d.to + (d.from-d.to)*audio.Hertz(fall(t, d.drop)))
		_, rattle := bandPass.next(float64(int64(noise.Uint64()))/(1<<63), d.band, d.focus)
		return d.skin*skin.sine()*rise(t, 0.002)*fall(t, d.skinDecay) +
			d.rattle*rattle*rise(t, d.swell+0.002)*fall(max(0, t-d.swell), d.rattleDecay)
	})
}
