package synth

import (
	"math"

	"compuclick/src/tools/compose/audio"
)

// cents are hundredths of a semitone.
type cents float64

func (c cents) ratio() audio.Hertz { return audio.Hertz(math.Exp2(float64(c) / 1200)) }

// decaysToSilence is how many time constants an exponential decay needs to fall by 60 dB.
const decaysToSilence = 7

// fall is an exponential decay from 1. A zero time constant means that it is already over.
func fall(t, constant audio.Seconds) float64 {
	if constant == 0 {
		return 0
	}
	return math.Exp(-float64(t / constant))
}

// rise goes smoothly from 0 to 1 over length, so that no sound starts with a click.
func rise(t, length audio.Seconds) float64 {
	x := float64(max(0, min(t/length, 1)))
	return x * x * (3 - 2*x)
}

// sample evaluates wave at each frame in turn, and fades out what is left at the end.
func sample(length audio.Seconds, wave func(t audio.Seconds) float64) audio.Mono {
	out := make(audio.Mono, length.Frames())
	for i := range out {
		out[i] = wave(audio.Duration(i))
	}
	out.FadeOut(0.005)
	return out
}

// envelope shapes the volume of a held note.
type envelope struct {
	attack, decay, release audio.Seconds
	sustain                float64
}

func (e envelope) at(t, held audio.Seconds) float64 {
	return rise(t, e.attack) * (e.sustain + (1-e.sustain)*fall(t, e.decay)) * (1 - rise(t-held, e.release))
}

// phase is a position in a wave's cycle, from 0 up to 1.
type phase float64

func (p *phase) advance(frequency audio.Hertz) { *p = p.plus(float64(frequency) / audio.Rate) }

func (p phase) plus(cycles float64) phase {
	x := float64(p) + cycles
	return phase(x - math.Floor(x))
}

func (p phase) sine() float64 { return math.Sin(2 * math.Pi * float64(p)) }

// saw is a falling sawtooth whose jump is rounded off (polyBLEP) to keep aliasing down.
func (p phase) saw(frequency audio.Hertz) float64 {
	x, step := float64(p), float64(frequency)/audio.Rate
	y := 1 - 2*x
	switch {
	case x < step:
		d := 1 - x/step
		y -= d * d
	case x > 1-step:
		d := 1 - (1-x)/step
		y += d * d
	}
	return y
}

// filter is a state-variable filter that stays stable while its cutoff moves.
type filter struct{ band, low float64 }

func (f *filter) next(x float64, cutoff audio.Hertz, q float64) (low, band float64) {
	g := math.Tan(math.Pi * float64(cutoff) / audio.Rate)
	band = (f.band + g*(x-f.low)) / (1 + g*(g+1/q))
	low = f.low + g*band
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low, band / q
}
