package platform

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
)

// voice is the speech that is playing. The mixer reads its samples where they lie.
type voice struct {
	chunk  *mix.Chunk
	pinner runtime.Pinner
}

func (v *voice) start(samples []int16) (err error) {
	const sampleBytes = 2
	if len(samples) == 0 {
		return nil
	}
	v.pinner.Pin(&samples[0])
	v.chunk, err = mix.QuickLoadRAW((*uint8)(unsafe.Pointer(&samples[0])), uint32(len(samples)*sampleBytes))
	if err == nil {
		_, err = v.chunk.Play(voiceChannel, 0)
	}
	if err != nil {
		return fmt.Errorf("playing speech: %w", err)
	}
	return nil
}

func (v *voice) stop() {
	if v.chunk != nil {
		v.chunk.Free() // which halts its channel
		v.chunk = nil
	}
	v.pinner.Unpin()
}
