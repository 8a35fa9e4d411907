package synth

import (
	"math"

	"compuclick/src/tools/compose/audio"
)

// highestPartial keeps overtones clear of the Nyquist limit, where they would fold back.
const highestPartial audio.Hertz = 16000

// analog is a set of saw or pulse oscillators through a low-pass filter that closes as the note ages.
type analog struct {
	width         float64 // the pulse's duty cycle; 0 selects a saw
	detunes       []cents // one oscillator each; the first leads and the rest are quieter
	sine          float64 // extra fundamental
	vibrato       cents
	cutoff, sweep audio.Hertz
	sweepDecay    audio.Seconds
	resonance     float64
	envelope
}

func (analog) Pitched() bool { return true }

func (a analog) Play(tone Tone) audio.Mono {
	phases := make([]phase, len(a.detunes))
	ratios := make([]audio.Hertz, len(a.detunes))
	for i, detune := range a.detunes {
		phases[i], ratios[i] = phase(0).plus(0.29*float64(i)), detune.ratio()
	}
	var wobble phase
	var lowPass filter
	return sample(tone.Held+a.release, func(t audio.Seconds) float64 {
		// Like a singer's, the vibrato only comes in on long notes.
		wobble.advance(5.4)
		frequency := tone.at(t) * (a.vibrato * cents(wobble.sine()*rise(t-0.15, 0.3))).ratio()
		x, weight := a.sine*phases[0].sine(), 1.0
		for i := range phases {
			x += weight * a.wave(phases[i], frequency*ratios[i])
			phases[i].advance(frequency * ratios[i])
			weight = 0.45 // equal oscillators would beat all the way to silence
		}
		y, _ := lowPass.next(x, a.cutoff+a.sweep*audio.Hertz(fall(t, a.sweepDecay)), a.resonance)
		return y * a.at(t, tone.Held)
	})
}

func (a analog) wave(p phase, frequency audio.Hertz) float64 {
	if a.width == 0 {
		return p.saw(frequency)
	}
	return p.saw(frequency) - p.plus(a.width).saw(frequency)
}

// fm is a sine whose phase is modulated by another, with a short metallic ping on top.
type fm struct {
	ratio      audio.Hertz // modulator frequency per hertz of the note
	index      float64     // depth of modulation in radians, at the start
	indexDecay audio.Seconds
	tine       float64
	envelope
}

func (fm) Pitched() bool { return true }

func (f fm) Play(tone Tone) audio.Mono {
	var carrier, modulator, tine phase
	return sample(tone.Held+f.release, func(t audio.Seconds) float64 {
		depth := f.index * (0.3 + 0.7*fall(t, f.indexDecay)) / (2 * math.Pi)
		y := carrier.plus(depth*modulator.sine()).sine() + f.tine*fall(t, 0.04)*tine.sine()
		frequency := tone.at(t)
		carrier.advance(frequency)
		modulator.advance(frequency * f.ratio)
		tine.advance(min(frequency*7, highestPartial))
		return y * f.at(t, tone.Held)
	})
}

// partial is one mode of a struck bar or plucked string.
type partial struct {
	ratio, gain float64
	decay       audio.Seconds
}

// struck is a sum of partials, the longest first. It rings on however short the note is.
type struck []partial

func (struck) Pitched() bool { return true }

func (s struck) Play(tone Tone) audio.Mono {
	out := make(audio.Mono, (s[0].decay * decaysToSilence).Frames())
	for _, mode := range s {
		if max(tone.From, tone.To).Hertz()*audio.Hertz(mode.ratio) > highestPartial {
			continue
		}
		var p phase
		out.Add(sample(mode.decay*decaysToSilence, func(t audio.Seconds) float64 {
			p.advance(tone.at(t) * audio.Hertz(mode.ratio))
			return p.sine() * rise(t, 0.002) * fall(t, mode.decay)
		}), 0, mode.gain)
	}
	return out
}
