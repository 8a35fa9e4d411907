package platform

/*
#include <stdatomic.h>
// The binding's version of this call would run Go on the sound's thread.
extern void Mix_SetPostMix(void (*mixed)(void *, unsigned char *, int), void *argument);

static atomic_uint buffers;
static void countBuffer(void *argument, unsigned char *buffer, int size) { buffers++; }
static void countBuffers(void) { Mix_SetPostMix(countBuffer, 0); }
static unsigned buffersMixed(void) { return buffers; }
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"github.com/veandco/go-sdl2/mix"

	"compuclick/src/game"
)

// hasLayers reports whether a theme is one of those that share the layers' tempo and key.
func hasLayers(theme game.Music) bool { return strings.HasPrefix(string(theme), "journey-") }

// layers is the short loops that play over a theme, heard or not, for as long as it does. Each
// theme's length is a multiple of theirs, so they need only start together.
type layers struct {
	wanted, playing bool
	// loops is nil until they are decoded, and decoding is set while that is under way.
	loops    *loops
	decoding chan *loops
}

// loops has nil for a layer that is missing or broken.
type loops struct {
	chunks [game.FullEnergy]*mix.Chunk
	err    error
}

func countBuffers() { C.countBuffers() }

func decodeLoops(done chan<- *loops) {
	runtime.LockOSThread() // SDL keeps its last error for each thread
	defer runtime.UnlockOSThread()
	var decoded loops
	for i := range decoded.chunks {
		name := "layer" + strconv.Itoa(i+1)
		data, found := musicFile(name)
		if !found {
			continue
		}
		var err error
		if decoded.chunks[i], err = decode(data); err != nil {
			decoded.err = errors.Join(decoded.err, fmt.Errorf("decoding the music %s: %w", name, err))
		}
	}
	done <- &decoded
}

// want starts to decode the loops, or frees them, since they take megabytes.
func (l *layers) want(wanted bool) {
	l.wanted = wanted
	switch {
	case wanted && l.loops == nil && l.decoding == nil:
		l.decoding = make(chan *loops, 1)
		go decodeLoops(l.decoding)
	case !wanted && l.loops != nil:
		for _, chunk := range l.loops.chunks {
			if chunk != nil {
				chunk.Free()
			}
		}
		l.loops = nil
	}
}

func (l *layers) awaited() bool { return l.wanted && l.loops == nil }

// receive takes the loops if they have been decoded, and reports whether a theme was waiting for them.
func (l *layers) receive() (arrived bool, err error) {
	select {
	case l.loops = <-l.decoding:
		l.decoding, err = nil, l.loops.err
		l.want(l.wanted)
		return l.wanted, err
	default:
		return false, nil
	}
}

// startWith starts a theme, and the loops on the same sample. SDL_mixer lends no lock for that, so
// it starts them again if a buffer was mixed in between.
func (l *layers) startWith(startTheme func() error) error {
	const tries = 8
	if !l.wanted {
		return startTheme()
	}
	l.playing = true
	for range tries {
		before := C.buffersMixed()
		err := startTheme()
		for i, chunk := range l.loops.chunks {
			if chunk != nil && err == nil {
				_, err = chunk.Play(firstLayerChannel+i, -1)
			}
		}
		if err != nil || C.buffersMixed() == before {
			return err
		}
	}
	l.stop() // no layers are better than layers out of step
	return nil
}

func (l *layers) stop() {
	for i := range int(game.FullEnergy) {
		mix.HaltChannel(firstLayerChannel + i)
	}
	l.playing = false
}

func (l *layers) close() {
	if l.decoding != nil {
		l.loops, l.decoding = <-l.decoding, nil
	}
	l.want(false)
}
