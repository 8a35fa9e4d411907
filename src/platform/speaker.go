package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"unsafe"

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
}

// Open starts the sound card.
func (s *Speaker) Open() error {
	const rate, stereo, bufferSamples, soundsAtOnce = 44100, 2, 1024, 16
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	if err == nil && noSoundDeviceLeft() {
		err = errors.New("there is no device")
	}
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

// noSoundDeviceLeft is how a loss shows on SDL 3, which moves the sound from device to device by
// itself. It never reports the open one as removed, and opens one that is gone without an error.
func noSoundDeviceLeft() bool { return onSDL3() && sdl.GetNumAudioDevices(false) == 0 }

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

func decodeSound(sound game.Sound) (*mix.Chunk, error) {
	data, err := assets.Files.ReadFile("sounds/" + string(sound) + ".ogg")
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(data)
	stream, err := sdl.RWFromMem(data)
	if err != nil {
		return nil, err
	}
	return mix.LoadWAVRW(stream, true)
}

// openMusic streams a theme from the program's own image, which SDL only reads.
func openMusic(theme game.Music) (*mix.Music, error) {
	data, found := assets.Music[string(theme)]
	if !found {
		return nil, fs.ErrNotExist
	}
	stream, err := sdl.RWFromMem(unsafe.Slice(unsafe.StringData(data), len(data)))
	if err != nil {
		return nil, err
	}
	return mix.LoadMUSTypeRW(stream, mix.OGG, 1)
}

// Play starts a sound over whatever else is playing.
func (s *Speaker) Play(sound game.Sound) error {
	if s.silent() {
		return nil
	}
	if s.sounds[sound] == nil {
		chunk, err := decodeSound(sound)
		if err != nil {
			return fmt.Errorf("decoding the sound %s: %w", sound, err)
		}
		s.sounds[sound] = chunk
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
	var err error
	s.music, err = openMusic(theme)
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
	s.music = nil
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
