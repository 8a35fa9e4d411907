//go:build e2e

package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
	"compuclick/src/speech"
)

// spokenQuestion returns the loudest stretch of what the system's voice makes of a question.
func spokenQuestion(t *testing.T, question string) []int16 {
	t.Helper()
	const stretch = 2048
	voice := speech.System()
	_, err := voice.Find(t.Context())
	must(t, err)
	clip, err := voice.Say(t.Context(), []speech.Line{{Text: question, Language: speech.English}})
	must(t, err)
	peak := min(slices.Index(clip, slices.Max(clip)), len(clip)-stretch)
	return clip[peak : peak+stretch]
}

// timesHeard counts the places in a recording of the mix that follow a sound's shape, whatever else is playing.
func timesHeard(t *testing.T, path string, sound []int16) (times int) {
	t.Helper()
	// The sound has half the mix's rate, and one of its two channels.
	const stride, sampled, alike = 4, 8, 0.9
	file, err := os.ReadFile(path)
	must(t, err)
	for start := 0; start+stride*len(sound) < len(file)/2; start += stride {
		var product, soundPower, mixPower float64
		for i := 0; i < len(sound); i += sampled {
			wanted := float64(sound[i])
			heard := float64(int16(binary.LittleEndian.Uint16(file[2*(start+stride*i):])))
			product += wanted * heard
			soundPower += wanted * wanted
			mixPower += heard * heard
		}
		if product > alike*math.Sqrt(soundPower*mixPower) {
			times++
			start += stride * len(sound)
		}
	}
	return times
}

func TestSpeechIsHeardInTheMixAndAgainOnRequest(t *testing.T) {
	for name, flags := range map[string][]string{"on": {"--speak"}, "off": nil} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=mix.raw")
			p := h.start(append(flags, "--game", "click", "--mode", "practice", "--seed", "1")...)
			question := spokenQuestion(t, p.AwaitScreen("click/play").Text(draw.RoleQuestion))
			heard := func() int { return timesHeard(t, h.path("mix.raw"), question) }
			unasked := len(flags)
			driver.Eventually(func() bool {
				info, err := os.Stat(h.path("mix.raw"))
				return err == nil && info.Size() > 3*44100*4 && heard() >= unasked
			})
			if got := heard(); got != unasked {
				t.Fatalf("the question was heard %d times, want %d", got, unasked)
			}
			p.Press("Hear it again")
			if !driver.Eventually(func() bool { return heard() == unasked+1 }) {
				t.Errorf("after the button, the question has been heard %d times", heard())
			}
		})
	}
}

func TestSpeechWithNoVoiceSaysHowToGetOneAndPlayGoesOn(t *testing.T) {
	voice, err := exec.LookPath("espeak-ng")
	must(t, err)
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, filepath.Base(voice)))
		return err == nil
	})
	p := newHome(t, "PATH="+strings.Join(path, ":")).start("--speak", "--game", "click", "--mode", "practice", "--seed", "1")
	screen := p.AwaitMessage("install espeak-ng")
	if _, offered := screen.Find(draw.RoleButton, "Hear it again"); offered {
		t.Error("the button is offered")
	}
	p.Type(screen.Answer())
	p.Keys("Return")
	p.Await("a point", func(s driver.Screen) bool { return s.Number(draw.RoleScore) == 1 })
}
