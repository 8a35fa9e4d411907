package audio

import (
	"math"
	"testing"
)

// sine returns a tone at -23 dBFS.
func sine(frequency Hertz, length Seconds) Mono {
	wave := make(Mono, length.Frames())
	for i := range wave {
		wave[i] = Decibels(-23).Gain() * math.Sin(2*math.Pi*float64(frequency)*float64(Duration(i)))
	}
	return wave
}

func TestLoudnessOfReferenceTones(t *testing.T) {
	tone := sine(997, 1)
	for _, test := range []struct {
		name      string
		got, want Decibels
	}{
		{"the calibration tone on both channels", Loudness(tone, tone), -23},
		{"one channel", Loudness(tone), -26},
		{"treble counts for more", Loudness(sine(10000, 1)), -22.7},
		{"a burst in silence", Loudest(0.1, append(make(Mono, Rate), sine(997, 0.1)...)), -26},
		{"a burst of half the window", Loudest(0.2, sine(997, 0.1)), -29},
	} {
		if math.Abs(float64(test.got-test.want)) > 0.1 {
			t.Errorf("%s: got %.2f LUFS, want %.1f", test.name, test.got, test.want)
		}
	}
}
