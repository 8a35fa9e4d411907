package speech

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"
)

// sampleRate is what every voice is asked for.
const sampleRate = 22050

// Clip is speech as 16-bit samples of one channel, at half the mixer's rate.
type Clip []int16

// Length returns how long it takes to say.
func (c Clip) Length() time.Duration { return time.Duration(len(c)) * time.Second / sampleRate }

// Stereo returns the clip as the mixer plays it: left and right in turn, at 44,100 Hz.
func (c Clip) Stereo() []int16 {
	stereo := make([]int16, 0, 4*len(c))
	for i, sample := range c {
		halfway := int16((int(sample) + int(c[min(i+1, len(c)-1)])) / 2)
		stereo = append(stereo, sample, sample, halfway, halfway)
	}
	return stereo
}

func silence(length time.Duration) Clip { return make(Clip, length*sampleRate/time.Second) }

// trimmed leaves out the silence at each end, of which each voice has its own amount.
func (c Clip) trimmed() Clip {
	const quiet = 40
	isHeard := func(sample int16) bool { return sample > quiet || sample < -quiet }
	first := slices.IndexFunc(c, isHeard)
	if first < 0 {
		return nil
	}
	end := len(c)
	for !isHeard(c[end-1]) {
		end--
	}
	return slices.Clone(c[first:end])
}

// decodeWAV reads what a voice wrote. One that writes to a pipe cannot know the size, and claims too much.
func decodeWAV(file []byte) (Clip, error) {
	const riffHeader, chunkHeader, formatSize = 12, 8, 16
	if len(file) < riffHeader || string(file[:4]) != "RIFF" || string(file[8:riffHeader]) != "WAVE" {
		return nil, errors.New("the voice gave no WAV file")
	}
	order := binary.LittleEndian
	var channels, bits uint16
	var rate uint32
	for rest := file[riffHeader:]; len(rest) >= chunkHeader; {
		name, size := string(rest[:4]), int64(order.Uint32(rest[4:]))
		rest = rest[chunkHeader:]
		body := rest[:min(size, int64(len(rest)))]
		rest = rest[min(size+size%2, int64(len(rest))):]
		switch {
		case name == "fmt " && len(body) >= formatSize:
			channels, rate, bits = order.Uint16(body[2:]), order.Uint32(body[4:]), order.Uint16(body[14:])
		case name != "data":
		case channels != 1 || rate != sampleRate || bits != 16:
			return nil, fmt.Errorf("the voice gave %d channels of %d bits at %d Hz", channels, bits, rate)
		default:
			clip := make(Clip, len(body)/2)
			_, err := binary.Decode(body, order, []int16(clip))
			return clip, err
		}
	}
	return nil, errors.New("the voice gave a WAV file with no sound")
}
