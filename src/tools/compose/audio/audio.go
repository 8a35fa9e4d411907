// Package audio holds sampled sound: its units, buffers and measurements.
package audio

import "math"

// Rate is the number of frames per second of every buffer.
const Rate = 44100

// Seconds is a time or a duration.
type Seconds float64

// Hertz is a frequency.
type Hertz float64

// Decibels is a level, or a difference between two levels.
type Decibels float64

// Frames returns the nearest whole number of frames.
func (s Seconds) Frames() int { return int(math.Round(float64(s) * Rate)) }

// Duration returns how long a number of frames lasts.
func Duration(frames int) Seconds { return Seconds(frames) / Rate }

// Gain returns the factor that changes an amplitude by d.
func (d Decibels) Gain() float64 { return math.Pow(10, float64(d)/20) }

// Level is the inverse of Decibels.Gain.
func Level(gain float64) Decibels { return Decibels(20 * math.Log10(gain)) }

// Mono is one channel of samples, with full scale at ±1.
type Mono []float64

// Add mixes src into m from frame at, dropping whatever runs past the end.
func (m Mono) Add(src Mono, at int, gain float64) {
	dst := m[min(at, len(m)):]
	for i := range min(len(src), len(dst)) {
		dst[i] += src[i] * gain
	}
}

// FadeOut brings the last frames of m down to silence.
func (m Mono) FadeOut(length Seconds) {
	frames := min(length.Frames(), len(m))
	for i := range frames {
		m[len(m)-1-i] *= float64(i) / float64(frames)
	}
}

// Stereo is a left and a right channel of the same length.
type Stereo [2]Mono

// NewStereo returns silence.
func NewStereo(frames int) Stereo { return Stereo{make(Mono, frames), make(Mono, frames)} }

// Frames returns the length of s.
func (s Stereo) Frames() int { return len(s[0]) }

// Slice returns the frames from start up to end, sharing their storage.
func (s Stereo) Slice(start, end int) Stereo { return Stereo{s[0][start:end], s[1][start:end]} }

// Scale multiplies every sample by gain.
func (s Stereo) Scale(gain float64) {
	for _, channel := range s {
		for i := range channel {
			channel[i] *= gain
		}
	}
}

// Peak returns the largest magnitude of any sample.
func (s Stereo) Peak() float64 {
	peak := 0.0
	for _, channel := range s {
		for _, sample := range channel {
			peak = max(peak, math.Abs(sample))
		}
	}
	return peak
}
