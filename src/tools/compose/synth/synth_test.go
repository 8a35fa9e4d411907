package synth

import (
	"math"
	"testing"

	"compuclick/src/tools/compose/audio"
)

func TestEveryInstrumentStartsAndEndsWithoutAClick(t *testing.T) {
	for name, instrument := range instruments {
		sound := instrument.Play(Tone{From: 69, To: 69, Held: 0.2})
		peak := audio.Stereo{sound}.Peak()
		edges := audio.Stereo{sound[:3], sound[len(sound)-3:]}.Peak()
		if peak < 0.1 || math.IsNaN(peak) || edges > peak/100 {
			t.Errorf("%s peaks at %.3f, with %.3f at its edges", name, peak, edges)
		}
	}
}

// strength returns the size of one frequency in a sound.
func strength(sound audio.Mono, frequency audio.Hertz) float64 {
	var p phase
	var across, along float64
	for _, x := range sound {
		across += x * p.sine()
		along += x * p.plus(0.25).sine()
		p.advance(frequency)
	}
	return math.Hypot(across, along)
}

func TestPitchedInstrumentsAreInTune(t *testing.T) {
	for name, instrument := range instruments {
		_, noisy := instrument.(noise)
		if noisy || !instrument.Pitched() {
			continue
		}
		sound := instrument.Play(Tone{From: 81, To: 81, Held: 0.2})
		for _, wrong := range []audio.Hertz{440, 865, 895} {
			if strength(sound, wrong) >= strength(sound, 880) {
				t.Errorf("%s plays A5 more strongly at %v Hz than at 880", name, wrong)
			}
		}
	}
}

func TestNoiseFollowsAGlide(t *testing.T) {
	around := func(sound audio.Mono, centre audio.Hertz) (sum float64) {
		for offset := audio.Hertz(-100); offset <= 100; offset += 10 {
			sum += strength(sound, centre+offset)
		}
		return sum
	}
	for _, name := range []string{"wind", "flutter", "crackle"} {
		sound := instruments[name].Play(Tone{From: 69, To: 105, Held: 2})
		early, late := sound[:audio.Rate/5], sound[audio.Rate*9/5:]
		if around(early, 440) < 4*around(early, 3520) || around(late, 3520) < 4*around(late, 440) {
			t.Errorf("%s does not sweep from 440 Hz to 3520 Hz", name)
		}
	}
}
