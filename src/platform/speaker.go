package platform

import (
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"compuclick/assets"
	"compuclick/src/game"
	"compuclick/src/store"
)

// Speaker plays the embedded music and sounds. Until Open succeeds it stays silent.
type Speaker struct {
	sounds map[game.Sound]*mix.Chunk
	theme  game.Music
	music  *mix.Music
	// stream keeps alive the bytes that SDL reads the music from.
	stream []byte
}

// Open starts the sound card.
func (s *Speaker) Open() error {
	const rate, stereo, bufferSamples, soundsAtOnce = 44100, 2, 1024, 16
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	if err == nil {
		err = mix.OpenAudio(rate, mix.DEFAULT_FORMAT, stereo, bufferSamples)
	}
	if err != nil {
		return fmt.Errorf("no sound: %w", err)
	}
	mix.AllocateChannels(soundsAtOnce)
	s.sounds = map[game.Sound]*mix.Chunk{}
	return nil
}

func (s *Speaker) silent() bool { return s.sounds == nil }

// Close stops all sound.
func (s *Speaker) Close() {
	if s.silent() {
		return
	}
	s.stopMusic()
	mix.HaltChannel(-1)
	for _, chunk := range s.sounds {
		chunk.Free()
	}
	mix.CloseAudio()
	s.sounds, s.theme = nil, ""
}

func openAsset(name string) (*sdl.RWops, []byte, error) {
	data, err := assets.Files.ReadFile(name)
	if err != nil {
		return nil, nil, err
	}
	stream, err := sdl.RWFromMem(data)
	return stream, data, err
}

// Play starts a sound over whatever else is playing.
func (s *Speaker) Play(sound game.Sound) error {
	if s.silent() {
		return nil
	}
	if s.sounds[sound] == nil {
		stream, data, err := openAsset("sounds/" + string(sound) + ".ogg")
		if err != nil {
			return err
		}
		chunk, err := mix.LoadWAVRW(stream, true)
		if err != nil {
			return fmt.Errorf("decoding the sound %s: %w", sound, err)
		}
		s.sounds[sound] = chunk
		runtime.KeepAlive(data)
	}
	_, _ = s.sounds[sound].Play(-1, 0) // with every channel busy, one more would not be missed
	return nil
}

// Loop makes theme the music, unless it already is. No theme stops the music.
func (s *Speaker) Loop(theme game.Music) error {
	const fadeMilliseconds = 300
	if s.silent() || theme == s.theme {
		return nil
	}
	s.stopMusic()
	if s.theme = theme; theme == "" {
		return nil
	}
	stream, data, err := openAsset("music/" + string(theme) + ".ogg")
	if err == nil {
		s.stream = data
		s.music, err = mix.LoadMUSTypeRW(stream, mix.OGG, 1)
	}
	if err == nil {
		err = s.music.FadeIn(-1, fadeMilliseconds)
	}
	if err != nil {
		return fmt.Errorf("playing the music %s: %w", theme, err)
	}
	return nil
}

func (s *Speaker) stopMusic() {
	if s.music != nil {
		mix.HaltMusic()
		s.music.Free()
	}
	s.music, s.stream = nil, nil
}

// SetVolumes sets how loud the music and the sounds are.
func (s *Speaker) SetVolumes(music, effects store.Volume) {
	// Loudness is heard on a curve, so equal steps need a curve too.
	level := func(v store.Volume) int {
		return int(mix.MAX_VOLUME * v * (v + 2) / (store.FullVolume * (store.FullVolume + 2)))
	}
	if !s.silent() {
		mix.VolumeMusic(level(music))
		mix.Volume(-1, level(effects))
	}
}
