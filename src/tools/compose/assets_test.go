package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/mix"
)

const committedAssets = "../../../assets"

// quietEffects come several times a second and tell a player nothing new, so they sit below the rest.
var quietEffects = []string{"step", "rustle", "tram-roll", "bit1", "bit2", "bit3", "bit4", "bit5", "bit6", "bit7", "bit8"}

// levels is what is kept of a decoded file: all the themes' samples would fill about 400 MB.
type levels struct {
	name     string
	loudness audio.Decibels
	peak     float64
}

func decode(t *testing.T, file string) audio.Stereo {
	t.Helper()
	pcm, err := exec.Command("oggdec", "--quiet", "--raw", "--output=-", file).Output()
	if err != nil {
		t.Fatalf("running oggdec (from vorbis-tools) on %s: %v", file, err)
	}
	return audio.FromPCM(pcm)
}

// TestCommittedFiles measures what players hear. With -v it prints the figures in docs/sound.md.
func TestCommittedFiles(t *testing.T) {
	pieces, err := findPieces(committedAssets)
	if err != nil {
		t.Fatal(err)
	}
	var music, sounds, quiet []levels
	var layered []levels
	layers := decodeLayers(t)
	for _, p := range pieces {
		if slices.Contains(layerNames, p.name) {
			continue
		}
		sound := decode(t, p.oggPath())
		if p.folder == themes.folder {
			checkLoop(t, p, sound)
			music = append(music, levels{p.name, audio.Loudness(sound[:]...), sound.Peak()})
		} else {
			checkEffect(t, p.name, sound)
			measured := levels{p.name, audio.Loudest(mix.EffectWindow, sound[:]...), sound.Peak()}
			if slices.Contains(quietEffects, p.name) {
				quiet = append(quiet, measured)
			} else {
				sounds = append(sounds, measured)
			}
		}
		if p.takesLayers() {
			layered = append(layered, addLayers(t, p.name, sound, layers))
		}
	}
	if len(music) == 0 || len(sounds) == 0 {
		t.Fatalf("found %d themes and %d effects", len(music), len(sounds))
	}
	t.Run("up to date", func(t *testing.T) { checkUpToDate(t, pieces) })
	t.Run("loudness", func(t *testing.T) { checkLoudness(t, music, sounds) })
	t.Run("quiet effects", func(t *testing.T) { checkQuietEffects(t, music, sounds, quiet) })
	t.Run("headroom", func(t *testing.T) { checkHeadroom(t, slices.Concat(music, layered), slices.Concat(sounds, quiet)) })
	t.Run("layers", func(t *testing.T) { checkLayeredLoudness(t, layered, sounds) })
}

func checkUpToDate(t *testing.T, pieces []piece) {
	t.Helper()
	for _, p := range pieces {
		written, err := p.load()
		if err != nil {
			t.Fatal(err)
		}
		ogg, err := os.ReadFile(p.oggPath())
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(ogg, []byte(fingerprint(written))) {
			t.Errorf("%s does not match its score; run go run ./src/tools/compose", p.oggPath())
		}
		if len(ogg) > 900_000 {
			t.Errorf("%s has %d bytes, over 900 kB", p.oggPath(), len(ogg))
		}
	}
	files, err := filepath.Glob(filepath.Join(committedAssets, "*", "*.ogg"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if !slices.ContainsFunc(pieces, func(p piece) bool { return p.oggPath() == file }) {
			t.Errorf("%s has no score", file)
		}
	}
}

// click is the kink above which a join is heard.
const click = 1.5

// kink measures the join of a loop: its sharpest bend (second difference) as a multiple of the
// sharpest in the 2 ms on either side. A clean join is about 1 or less.
func kink(loop audio.Stereo) float64 {
	const reach = 88
	var atJoin, nearby float64
	for _, channel := range loop {
		joined := slices.Concat(channel[len(channel)-reach:], channel[:reach])
		for i := 1; i < len(joined)-1; i++ {
			bend := math.Abs(joined[i-1] - 2*joined[i] + joined[i+1])
			if i == reach-1 || i == reach {
				atJoin = max(atJoin, bend)
			} else {
				nearby = max(nearby, bend)
			}
		}
	}
	return atJoin / nearby
}

func checkLoop(t *testing.T, p piece, sound audio.Stereo) {
	t.Helper()
	written, err := p.load()
	if err != nil {
		t.Fatal(err)
	}
	frames := sound.Frames()
	t.Logf("%s: %.1f s, kink %.2f", p.name, audio.Duration(frames), kink(sound))
	if frames != written.Length.Frames() || audio.Duration(frames) < 45 {
		t.Errorf("%s has %d frames; want its score's %d, and 45 s or more", p.name, frames, written.Length.Frames())
	}
	if k := kink(sound); k > click {
		t.Errorf("%s clicks at the loop point: kink %.2f", p.name, k)
	}
	const cuts = 20
	caught := 0
	for cut := range cuts {
		if kink(sound.Slice((cut+1)*audio.Rate/7, frames)) > click {
			caught++
		}
	}
	if caught < cuts*3/4 {
		t.Errorf("%s: only %d of %d deliberately bad joins count as clicks", p.name, caught, cuts)
	}
	if end := audio.Level(sound.Slice(frames-audio.Rate/100, frames).Peak()); end < -45 {
		t.Errorf("%s has a gap before the loop point: %.0f dBFS", p.name, end)
	}
}

func checkEffect(t *testing.T, name string, sound audio.Stereo) {
	t.Helper()
	frames := sound.Frames()
	if length := audio.Duration(frames); length > 3.5 {
		t.Errorf("%s lasts %.1f s", name, length)
	}
	if start := audio.Level(sound.Slice(0, audio.Rate/100).Peak() / sound.Peak()); start < -20 {
		t.Errorf("%s starts late: its first 10 ms are %.0f dB below its peak", name, -start)
	}
	if end := audio.Level(sound.Slice(frames-audio.Rate/1000, frames).Peak()); end > -60 {
		t.Errorf("%s is cut off at %.0f dBFS", name, end)
	}
}

func checkLoudness(t *testing.T, music, sounds []levels) {
	t.Helper()
	var means []audio.Decibels
	for _, r := range music {
		means = append(means, r.loudness)
		t.Logf("%s: %.1f LUFS, peak %.1f dBFS", r.name, r.loudness, audio.Level(r.peak))
	}
	if spread := slices.Max(means) - slices.Min(means); spread > 1 {
		t.Errorf("the themes differ in loudness by %.1f LU", spread)
	}
	for _, r := range sounds {
		t.Logf("%s: %.1f LUFS, peak %.1f dBFS", r.name, r.loudness, audio.Level(r.peak))
		if margin := r.loudness - slices.Max(means); margin < 4 {
			t.Errorf("%s is only %.1f LU above the music", r.name, margin)
		}
	}
}

func checkQuietEffects(t *testing.T, music, sounds, quiet []levels) {
	t.Helper()
	if len(quiet) != len(quietEffects) {
		t.Errorf("found %d of the %d quiet effects", len(quiet), len(quietEffects))
	}
	byLoudness := func(a, b levels) int { return cmp.Compare(a.loudness, b.loudness) }
	theme, effect := slices.MaxFunc(music, byLoudness), slices.MinFunc(sounds, byLoudness)
	for _, r := range quiet {
		t.Logf("%s: %.1f LUFS, peak %.1f dBFS", r.name, r.loudness, audio.Level(r.peak))
		if r.loudness > effect.loudness-1 {
			t.Errorf("%s is not 1 LU below %s", r.name, effect.name)
		}
		if r.loudness < theme.loudness-3 {
			t.Errorf("%s is lost under %s", r.name, theme.name)
		}
	}
}

// checkHeadroom is stricter than no clipping: no effect may clip even on top of a theme's peak.
func checkHeadroom(t *testing.T, music, sounds []levels) {
	t.Helper()
	for _, theme := range music {
		room := 1 - theme.peak
		for _, effect := range sounds {
			if effect.peak >= room {
				t.Errorf("%s over %s can clip", effect.name, theme.name)
			}
		}
	}
}

// strongestPartial searches 200 Hz to 6 kHz in steps of 4 Hz.
func strongestPartial(samples audio.Mono) audio.Hertz {
	var best audio.Hertz
	most := 0.0
	for frequency := audio.Hertz(200); frequency < 6000; frequency += 4 {
		turn := cmplx.Rect(1, 2*math.Pi*float64(frequency)/audio.Rate)
		var sum complex128
		for _, sample := range samples {
			sum = sum*turn + complex(sample, 0)
		}
		if size := cmplx.Abs(sum); size > most {
			best, most = frequency, size
		}
	}
	return best
}

func TestDingsClimbTheScaleOfAMajor(t *testing.T) {
	for i, want := range []audio.Hertz{880, 988, 1109, 1175, 1319, 1480, 1661, 1760} {
		name := fmt.Sprintf("ding%d", i+1)
		left := decode(t, piece{effects, committedAssets, name}.oggPath())[0]
		// The same pitch early and late shows that it is steady.
		for _, start := range []audio.Seconds{0, 0.2} {
			got := strongestPartial(left[start.Frames():(start + 0.06).Frames()])
			if math.Abs(float64(got-want)) > 5 {
				t.Errorf("%s is at %v Hz after %v s, want %v", name, got, start, want)
			}
		}
	}
}

func TestBitsClimbThePentatonicScaleAndAreSoonOver(t *testing.T) {
	const eighthOfASecond, gone = audio.Rate / 8, -24
	for i, want := range []audio.Hertz{659, 784, 880, 1047, 1175, 1319, 1568, 1760} {
		name := fmt.Sprintf("bit%d", i+1)
		bit := decode(t, piece{effects, committedAssets, name}.oggPath())
		if got := strongestPartial(bit[0][:eighthOfASecond]); math.Abs(float64(got-want)) > 5 {
			t.Errorf("%s is at %v Hz, want %v", name, got, want)
		}
		if left := audio.Level(bit.Slice(eighthOfASecond, bit.Frames()).Peak() / bit.Peak()); left > gone {
			t.Errorf("%s is only %.0f dB down when the next may come", name, -left)
		}
	}
}
