package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"compuclick/assets"
	"compuclick/src/game"
	"compuclick/src/store"
)

// The mixer's channels. Sounds have those from firstSoundChannel on.
const (
	voiceChannel      = 0
	firstLayerChannel = 1
	firstSoundChannel = firstLayerChannel + int(game.FullEnergy)
	allChannels       = firstSoundChannel + 16
)

// Speaker plays the embedded music and sounds, and speech. Until Open succeeds it stays silent.
type Speaker struct {
	sounds map[game.Sound]*mix.Chunk
	theme  game.Music
	music  *mix.Music
	layers layers
	voice  voice
	levels levels
}

// Open starts the sound card.
func (s *Speaker) Open() error {
	const rate, stereo, bufferSamples = 44100, 2, 1024
	// SDL converts the finished mix for a card that wants another format. So the parts stay in step to the sample.
	const noChanges = 0
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	if err == nil && noSoundDeviceLeft() {
		err = errors.New("there is no device")
	}
	if err == nil {
		err = mix.OpenAudioDevice(rate, mix.DEFAULT_FORMAT, stereo, bufferSamples, "", noChanges)
	}
	if err != nil {
		return fmt.Errorf("no sound: %w", err)
	}
	mix.AllocateChannels(allChannels)
	mix.ReserveChannels(firstSoundChannel)
	countBuffers()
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
	s.layers.close()
	s.voice.stop()
	mix.HaltChannel(-1)
	for _, chunk := range s.sounds {
		chunk.Free()
	}
	mix.CloseAudio()
	s.sounds, s.theme, s.levels = nil, "", levels{}
}

func decodeSound(sound game.Sound) (*mix.Chunk, error) {
	data, err := assets.Files.ReadFile("sounds/" + string(sound) + ".ogg")
	if err != nil {
		return nil, err
	}
	return decode(data)
}

func decode(data []byte) (*mix.Chunk, error) {
	defer runtime.KeepAlive(data)
	stream, err := sdl.RWFromMem(data)
	if err != nil {
		return nil, err
	}
	return mix.LoadWAVRW(stream, true)
}

// musicFile returns a part of the program's own image, which must only be read.
func musicFile(name string) (data []byte, found bool) {
	file, found := assets.Music[name]
	return unsafe.Slice(unsafe.StringData(file), len(file)), found
}

// openMusic streams a theme.
func openMusic(theme game.Music) (*mix.Music, error) {
	data, found := musicFile(string(theme))
	if !found {
		return nil, fs.ErrNotExist
	}
	stream, err := sdl.RWFromMem(data)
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

// Loop makes theme the music, unless it already is. No theme stops the music. One that has layers
// starts in a later Blend, once they are decoded.
func (s *Speaker) Loop(theme game.Music) error {
	if s.silent() || theme == s.theme {
		return nil
	}
	s.stopMusic()
	s.theme = theme
	s.layers.want(hasLayers(theme))
	if theme == "" || s.layers.awaited() {
		return nil
	}
	return s.startMusic()
}

func (s *Speaker) startMusic() (err error) {
	const fadeMilliseconds = 300
	s.music, err = openMusic(s.theme)
	if err == nil {
		err = s.layers.startWith(func() error { return s.music.FadeIn(-1, fadeMilliseconds) })
	}
	if err != nil {
		return fmt.Errorf("playing the music %s: %w", s.theme, err)
	}
	return nil
}

func (s *Speaker) stopMusic() {
	s.layers.stop()
	s.levels.silenceLayers()
	if s.music != nil {
		mix.HaltMusic()
		s.music.Free()
	}
	s.music = nil
}

// SetVolumes sets how loud the music and the sounds are. Speech is a little louder than either.
func (s *Speaker) SetVolumes(music, effects store.Volume) {
	if !s.silent() {
		s.levels.choose(music, effects)
	}
}

// Say plays speech over the rest, in place of any that is playing. It takes the samples of two
// channels at 44,100 Hz, which must not change afterwards. With none it only stops.
func (s *Speaker) Say(samples []int16) error {
	if s.silent() {
		return nil
	}
	s.voice.stop()
	return s.voice.start(samples)
}

// Speaking reports whether speech is playing.
func (s *Speaker) Speaking() bool { return !s.silent() && mix.Playing(voiceChannel) != 0 }

// Blend moves the music's layers towards an energy, and lowers the music under speech. It is for
// every frame, and reports whether it has more to do.
func (s *Speaker) Blend(energy game.Energy, elapsed time.Duration) (changing bool, err error) {
	if s.silent() {
		return false, nil
	}
	arrived, err := s.layers.receive()
	if arrived {
		err = errors.Join(err, s.startMusic())
	}
	speaking := s.Speaking()
	if !speaking {
		s.voice.stop()
	}
	if !s.layers.playing {
		energy = 0
	}
	fading := s.levels.fade(energy, speaking, elapsed)
	return fading || speaking || s.layers.decoding != nil, err
}
