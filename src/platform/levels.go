package platform

import (
	"time"

	"github.com/veandco/go-sdl2/mix"

	"compuclick/src/game"
	"compuclick/src/store"
)

const (
	// duckDepth is the share of the music's volume that goes under speech. It goes quickly and comes back slowly.
	duckDepth                 = 0.7
	duckTime, recoveryTime    = 80 * time.Millisecond, 600 * time.Millisecond
	layerInTime, layerOutTime = 400 * time.Millisecond, 800 * time.Millisecond
	// voiceLead is how far speech is above the louder of the music and the sounds.
	voiceLead store.Volume = 2
)

// levels is how loud the music and its layers are just now.
type levels struct {
	music store.Volume
	// ducked and layers run from 0 to 1.
	ducked float32
	layers [game.FullEnergy]float32
}

// mixerLevel follows a curve, since loudness is heard on one and the steps should seem equal.
func mixerLevel(v store.Volume) int {
	return int(mix.MAX_VOLUME * v * (v + 2) / (store.FullVolume * (store.FullVolume + 2)))
}

func (l *levels) choose(music, effects store.Volume) {
	l.music = music
	for channel := firstSoundChannel; channel < allChannels; channel++ {
		mix.Volume(channel, mixerLevel(effects))
	}
	mix.Volume(voiceChannel, mixerLevel((max(music, effects) + voiceLead).Clamped()))
	l.apply()
}

func (l *levels) apply() {
	music := float32(mixerLevel(l.music)) * (1 - duckDepth*l.ducked)
	mix.VolumeMusic(int(music + 0.5))
	for i, share := range l.layers {
		mix.Volume(firstLayerChannel+i, int(music*share+0.5))
	}
}

func (l *levels) silenceLayers() {
	clear(l.layers[:])
	l.apply()
}

// fade moves each level on, and reports whether any has further to go.
func (l *levels) fade(energy game.Energy, speaking bool, elapsed time.Duration) (fading bool) {
	before := *l
	move := func(level *float32, on bool, rise, fall time.Duration) {
		if on {
			*level = min(*level+float32(elapsed)/float32(rise), 1)
			fading = fading || *level < 1
		} else {
			*level = max(*level-float32(elapsed)/float32(fall), 0)
			fading = fading || *level > 0
		}
	}
	move(&l.ducked, speaking, duckTime, recoveryTime)
	for i := range l.layers {
		move(&l.layers[i], int(energy) > i, layerInTime, layerOutTime)
	}
	if *l != before {
		l.apply()
	}
	return fading
}
