package mix

import (
	"math"

	"compuclick/src/tools/compose/audio"
)

// addEcho adds repeats that alternate between the sides, each darker and quieter than the last.
// It uses up the contents of send.
func addEcho(out audio.Stereo, send audio.Mono, delay audio.Seconds) {
	const repeats, feedback, brightness = 4, 0.42, 0.35
	gain := 1.0
	for repeat := range repeats {
		low := 0.0
		for i, x := range send {
			low += brightness * (x - low + tiny)
			send[i] = low
		}
		out[repeat%2].Add(send, (repeat+1)*delay.Frames(), gain)
		gain *= feedback
	}
}

// tiny is inaudible, and keeps decaying filters out of slow subnormal numbers.
const tiny = 1e-18

// delayLine is a ring of the most recent samples.
type delayLine struct {
	samples audio.Mono
	at      int
}

func (d *delayLine) oldest() float64 { return d.samples[d.at] }

func (d *delayLine) push(x float64) {
	d.samples[d.at] = x
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
}

// diffuse smears x in time without colouring it (an all-pass filter).
func (d *delayLine) diffuse(x float64) float64 {
	const amount = 0.6
	delayed := d.oldest()
	x += amount * delayed
	d.push(x)
	return delayed - amount*x
}

// addReverb adds a room: eight delay lines that feed each other through a Householder reflection.
func addReverb(out audio.Stereo, send audio.Mono, decay audio.Seconds) {
	const (
		count      = 8
		brightness = 0.55
		lowCut     = 0.025 // about 180 Hz: reverb below it only muddies the bass
		wet        = 0.3
	)
	var (
		lines          [count]delayLine
		losses, damped [count]float64
		diffusers      []delayLine
		rumble         float64
	)
	// Prime lengths keep the lines' echoes from coinciding.
	for i, frames := range [count]int{1123, 1327, 1559, 1801, 2053, 2341, 2663, 2999} {
		lines[i].samples = make(audio.Mono, frames)
		losses[i] = math.Pow(10, -3*float64(audio.Duration(frames)/decay))
	}
	for _, frames := range []int{131, 223, 359, 557} {
		diffusers = append(diffusers, delayLine{samples: make(audio.Mono, frames)})
	}
	for frame, x := range send {
		rumble += lowCut * (x - rumble + tiny)
		x += tiny - rumble
		for i := range diffusers {
			x = diffusers[i].diffuse(x)
		}
		sum := 0.0
		for i := range lines {
			damped[i] += brightness * (lines[i].oldest()*losses[i] - damped[i] + tiny)
			sum += damped[i]
		}
		for i := range lines {
			lines[i].push(x + damped[i] - sum*2/count)
		}
		out[0][frame] += wet * (damped[0] - damped[2] + damped[4] - damped[6])
		out[1][frame] += wet * (damped[1] - damped[3] + damped[5] - damped[7])
	}
}
