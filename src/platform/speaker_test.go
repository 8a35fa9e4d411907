package platform

import (
	"encoding/binary"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/assets"
	"compuclick/src/game"
	"compuclick/src/store"
)

// aSecond is in samples of both channels.
const aSecond = 2 * 44100

// studio is a speaker whose mix goes to a file, many times faster than it would be heard.
type studio struct {
	Speaker
	t    *testing.T
	path string
}

func newStudio(t *testing.T) *studio {
	t.Helper()
	s := &studio{t: t, path: filepath.Join(t.TempDir(), "mix.raw")}
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", s.path)
	t.Setenv("SDL_DISKAUDIODELAY", "1")
	s.check(s.Open())
	t.Cleanup(func() {
		s.Close()
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	})
	s.SetVolumes(store.FullVolume, store.FullVolume)
	return s
}

func (s *studio) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// settle blends until nothing is left to do.
func (s *studio) settle(energy game.Energy) {
	s.t.Helper()
	for changing := true; changing; time.Sleep(time.Millisecond) {
		var err error
		changing, err = s.Blend(energy, time.Second)
		s.check(err)
	}
}

func (s *studio) recorded() int {
	info, err := os.Stat(s.path)
	s.check(err)
	return int(info.Size() / 4 * 2)
}

// listen lets some samples go by, and returns the second after them with its place in the recording.
func (s *studio) listen(after int) (mix []int16, place int) {
	s.t.Helper()
	const stillBuffered = aSecond / 2
	place = s.recorded() + stillBuffered + after
	for s.recorded() < place+aSecond {
		time.Sleep(5 * time.Millisecond)
	}
	return s.recording()[place : place+aSecond], place
}

func (s *studio) recording() []int16 {
	file, err := os.ReadFile(s.path)
	s.check(err)
	samples := make([]int16, len(file)/2)
	_, err = binary.Decode(file, binary.NativeEndian, samples)
	s.check(err)
	return samples
}

func (s *studio) samplesOf(name string) []int16 {
	s.t.Helper()
	file, _ := musicFile(name)
	chunk, err := decode(file)
	s.check(err)
	defer chunk.Free()
	fields := (*struct {
		_       int32
		samples *int16
		bytes   uint32
	})(unsafe.Pointer(chunk))
	return slices.Clone(unsafe.Slice(fields.samples, fields.bytes/2))
}

// differs returns the most by which a mix differs from some loops that all began that many samples before it.
func differs(mix []int16, since int, loops ...[]int16) (most int) {
	for i, heard := range mix {
		sum := 0
		for _, loop := range loops {
			sum = min(max(sum+int(loop[(since+i)%len(loop)]), math.MinInt16), math.MaxInt16)
		}
		most = max(most, sum-int(heard), int(heard)-sum)
	}
	return most
}

// startOf finds where a theme began, from a later second in which it plays alone.
func (s *studio) startOf(theme []int16) int {
	s.t.Helper()
	const buffer = 2 * 1024
	mix, place := s.listen(0)
	for start := 0; start < place; start += buffer {
		if differs(mix[:buffer], place-start, theme) <= 1 && differs(mix, place-start, theme) <= 1 {
			return start
		}
	}
	s.t.Fatal("the theme is not heard alone")
	return 0
}

func TestLayersJoinTheThemeOnItsSampleAndStayThereWhenItRepeats(t *testing.T) {
	s := newStudio(t)
	parts := [][]int16{s.samplesOf("journey-number"), s.samplesOf("layer1"), s.samplesOf("layer2"), s.samplesOf("layer3")}
	s.check(s.Loop("journey-number"))
	s.settle(0)
	start := s.startOf(parts[0])
	for _, step := range []struct {
		energy game.Energy
		after  int
	}{{1, 0}, {game.FullEnergy, len(parts[0])}, {2, 0}, {0, 0}} {
		s.settle(step.energy)
		mix, place := s.listen(step.after)
		if most := differs(mix, place-start, parts[:1+step.energy]...); most > 1 {
			t.Errorf("at energy %d, %d s in, the mix is out by %d", step.energy, (place-start)/aSecond, most)
		}
	}
	s.check(s.Loop("menu"))
	if s.layers.loops != nil {
		t.Error("the layers are kept under a theme that has none")
	}
}

func TestAThemePlaysWithoutLayersThatAreMissingOrBroken(t *testing.T) {
	whole := assets.Music
	assets.Music = maps.Clone(whole)
	defer func() { assets.Music = whole }()
	delete(assets.Music, "layer1")
	assets.Music["layer2"] = "not music"

	s := newStudio(t)
	theme, layer := s.samplesOf("journey-times"), s.samplesOf("layer3")
	s.check(s.Loop("journey-times"))
	var err error
	for err == nil && s.music == nil {
		_, err = s.Blend(0, 0)
	}
	if err == nil {
		t.Error("the broken layer is not reported")
	}
	start := s.startOf(theme)
	s.settle(game.FullEnergy)
	if mix, place := s.listen(0); differs(mix, place-start, theme, layer) > 1 {
		t.Error("the layer that is left is not heard")
	}
}

func loudness(samples []int16) (sum float64) {
	for _, sample := range samples {
		sum += math.Abs(float64(sample))
	}
	return sum
}

func TestTheMusicIsLoweredUnderSpeechAndComesBack(t *testing.T) {
	s := newStudio(t)
	theme := s.samplesOf("menu")
	s.check(s.Loop("menu"))
	start := s.startOf(theme)
	s.check(s.Say(make([]int16, 120*aSecond)))
	_, err := s.Blend(0, time.Second)
	s.check(err)
	mix, place := s.listen(0)
	full := slices.Concat(theme, theme)[(place-start)%len(theme):][:aSecond]
	if share := loudness(mix) / loudness(full); !s.Speaking() || math.Abs(share-(1-duckDepth)) > 0.02 {
		t.Errorf("the music is at %.2f of its volume", share)
	}
	s.check(s.Say(nil))
	s.settle(0)
	if mix, place = s.listen(0); s.Speaking() || differs(mix, place-start, theme) > 1 {
		t.Error("the music has not come back")
	}
}
