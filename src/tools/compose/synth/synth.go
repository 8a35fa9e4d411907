// Package synth makes the sound of single notes. The same note always gives the same samples.
package synth

import (
	"maps"
	"math"
	"slices"

	"compuclick/src/tools/compose/audio"
)

// Pitch counts semitones as MIDI does: 60 is middle C and 69 is 440 Hz.
type Pitch int

// Hertz returns the equal-tempered frequency of p.
func (p Pitch) Hertz() audio.Hertz { return audio.Hertz(440 * math.Exp2(float64(p-69)/12)) }

// Tone is one press of a key. Its pitch glides from From to To while it is held.
type Tone struct {
	From, To Pitch
	Held     audio.Seconds
}

// at returns the frequency t seconds into the tone.
func (tone Tone) at(t audio.Seconds) audio.Hertz {
	progress := float64(min(t/tone.Held, 1))
	return audio.Hertz(440 * math.Exp2((float64(tone.From-69)+float64(tone.To-tone.From)*progress)/12))
}

// Instrument plays tones.
type Instrument interface {
	// Play returns the whole sound of a tone, which starts and ends in silence.
	Play(tone Tone) audio.Mono
	// Pitched reports whether the tone's pitch matters.
	Pitched() bool
}

// Lookup finds an instrument by the name that scores use.
func Lookup(name string) (Instrument, bool) {
	instrument, ok := instruments[name]
	return instrument, ok
}

// Names lists the instruments in alphabetical order.
func Names() []string { return slices.Sorted(maps.Keys(instruments)) }
