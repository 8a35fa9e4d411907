package audio

import "math"

// biquad is a second-order filter in transposed direct form II.
type biquad struct{ b0, b1, b2, a1, a2, z1, z2 float64 }

func (f *biquad) next(x float64) float64 {
	y := f.b0*x + f.z1
	f.z1 = f.b1*x - f.a1*y + f.z2
	f.z2 = f.b2*x - f.a2*y
	return y
}

// weightedPower returns the K-weighted power of each frame, summed over the channels.
func weightedPower(channels []Mono) []float64 {
	// A constant, which the high-pass removes, keeps the filters out of slow subnormal numbers.
	const bias = 1e-12
	power := make([]float64, len(channels[0]))
	for _, channel := range channels {
		// The two stages of the ITU-R BS.1770 weighting, at 44.1 kHz.
		shelf := biquad{b0: 1.530841230, b1: -2.650979995, b2: 1.169079080, a1: -1.663655113, a2: 0.712595428}
		highPass := biquad{b0: 1, b1: -2, b2: 1, a1: -1.989169674, a2: 0.989199036}
		for i, sample := range channel {
			y := highPass.next(shelf.next(sample + bias))
			power[i] += y * y
		}
	}
	return power
}

// Loudest returns the K-weighted loudness, in LUFS, of the loudest stretch of the given length.
// A sound shorter than the window counts as followed by silence.
func Loudest(window Seconds, channels ...Mono) Decibels {
	power, frames := weightedPower(channels), window.Frames()
	var sum, most float64
	for i, p := range power {
		sum += p
		if i >= frames {
			sum -= power[i-frames]
		}
		most = max(most, sum)
	}
	return Decibels(10*math.Log10(most/float64(frames)) - 0.691)
}

// Loudness returns the K-weighted loudness, in LUFS, of the whole sound, without gating.
func Loudness(channels ...Mono) Decibels {
	return Loudest(Duration(len(channels[0])), channels...)
}
