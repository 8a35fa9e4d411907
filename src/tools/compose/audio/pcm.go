package audio

import (
	"encoding/binary"
	"math"
)

const bytesPerFrame = 4

// PCM returns s as interleaved little-endian 16-bit samples, clamped to full scale.
func (s Stereo) PCM() []byte {
	pcm := make([]byte, 0, s.Frames()*bytesPerFrame)
	for i := range s.Frames() {
		for _, channel := range s {
			sample := int16(math.Round(max(-1, min(1, channel[i])) * math.MaxInt16))
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(sample))
		}
	}
	return pcm
}

// FromPCM is the inverse of Stereo.PCM.
func FromPCM(pcm []byte) Stereo {
	s := NewStereo(len(pcm) / bytesPerFrame)
	for i := range s.Frames() {
		for c, channel := range s {
			channel[i] = float64(int16(binary.LittleEndian.Uint16(pcm[i*bytesPerFrame+2*c:]))) / math.MaxInt16
		}
	}
	return s
}
