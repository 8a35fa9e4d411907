//go:build e2e

package e2e

import (
	"encoding/binary"
	"image"
	"math"
	"math/cmplx"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
)

func TestAWholeGameFromTheMenuToARecord(t *testing.T) {
	h := newHome(t)
	p := h.start()
	p.AwaitScreen("menu")
	p.Press("Normal")
	p.AnswerRight(5)
	last := p.AnswerWrong()
	want := last.Text(draw.RoleQuestion) + " = " + last.Answer()
	if got := p.AwaitScreen("name").Text(draw.RoleQuestion); got != want {
		t.Errorf("the prompt shows %q, want %q", got, want)
	}
	p.Type("Zoë r陳")
	p.Keys("Return")
	p.AwaitScreen("click/over")
	h.expectScores("click,normal,5,Zoë r陳")

	p.Keys("r")
	if _, ok := p.AwaitScreen("click/play").Find(draw.RoleText, "Zoë r陳"); !ok {
		t.Error("the record's holder is not shown")
	}
	p.AnswerRight(2)
	p.AnswerWrong()
	p.AwaitScreen("click/over")
	p.Press("Menu")
	p.Press("High scores")
	p.AwaitScreen("scores")
	p.Press("Normal")
	p.Await("the table", func(s driver.Screen) bool { return strings.Contains(s.Text(draw.RoleText), "Guest") })
	p.Keys("Escape")
	p.Press("Quit")
	if err := p.Process.Wait(); err != nil {
		t.Error(err)
	}
	h.expectScores("click,normal,5,Zoë r陳", "click,normal,2,Guest")
}

func TestAKillAtThePromptLosesNothingEvenWithNoSoundCard(t *testing.T) {
	h := newHome(t, "SDL_AUDIODRIVER=none-such")
	p := h.start("--game", "click", "--mode", "hard", "--player", "=1+1")
	p.AnswerRight(2)
	p.AnswerWrong()
	p.AwaitScreen("name")
	if output := p.Stop(syscall.SIGKILL); !strings.Contains(output, "playing in silence") {
		t.Errorf("printed %q", output)
	}
	h.expectScores("click,hard,2,'=1+1")
}

func TestClicksLandAndChipsShowAtEverySizeOnBothRenderers(t *testing.T) {
	for renderer, name := range map[string]string{"software": "software", "gpu": "opengl"} {
		t.Run(renderer, func(t *testing.T) {
			p := newHome(t).start("--game", "click", "--mode", "easy", "--renderer", renderer, "--frame-stats")
			for _, size := range []image.Point{{640, 360}, {1024, 768}, {3840, 2160}, {2000, 500}} {
				p.Resize(size.X, size.Y)
				screen := p.AnswerRight(1)
				picture := p.Picture()
				if screen.Renderer != name || picture.Bounds().Size() != size {
					t.Fatalf("%s drew %v, want %s and %v", screen.Renderer, picture.Bounds(), name, size)
				}
				if share := shareOf(picture, screen.All(draw.RoleQuestion)[0].Box, bright); share < 0.015 || share > 0.2 {
					t.Errorf("at %v, %.3f of the question's box is text", size, share)
				}
			}
			if output := p.Stop(syscall.SIGTERM); !strings.Contains(output, "99th percentile") || !p.Process.ProcessState.Success() {
				t.Errorf("%v, printing %q", p.Process.ProcessState, output)
			}
		})
	}
}

func TestPaintingOnlyWhatChangedLeavesNoTrace(t *testing.T) {
	p := newHome(t).start("--game", "click", "--mode", "easy", "--seed", "1", "--renderer", "software")
	p.AnswerRight(8)
	p.AnswerWrong()
	p.AwaitScreen("click/over")
	p.Point(image.Pt(2, 2))
	var patched image.Image
	driver.Eventually(func() bool {
		patched = p.Picture()
		time.Sleep(time.Second)
		return differing(patched, p.Picture()) == 0
	})
	p.Resize(800, 600)
	p.Resize(1280, 720)
	if !driver.Eventually(func() bool { return differing(patched, p.Picture()) == 0 }) {
		t.Errorf("%d pixels differ from a picture painted whole", differing(patched, p.Picture()))
	}
}

func TestImpossibleForgivesADoubleClickButNotAMiss(t *testing.T) {
	p := newHome(t).start("--game", "click", "--mode", "impossible", "--seed", "2")
	p.Window()
	screen := p.AwaitScreen("click/play")
	chip, _ := screen.Find(draw.RoleChoice, screen.Answer())
	p.Point(driver.Middle(chip), "click", "--repeat", "2", "--delay", "120", "1")
	p.Await("a second of the next round", func(s driver.Screen) bool {
		return s.Number(draw.RoleScore) == 1 && s.Number(draw.RoleTimer) < 19
	})
	p.Point(image.Pt(5, 400), "click", "1")
	p.AwaitMessage("missed")
}

func TestAPowerupAPauseAndATimeOut(t *testing.T) {
	p := newHome(t).start("--game", "click", "--mode", "easy", "--seed", "4")
	for len(p.Look().All(draw.RolePowerup)) == 0 {
		p.AnswerRight(1)
		time.Sleep(3 * time.Second)
	}
	powerup := p.Look().All(draw.RolePowerup)[0]
	p.Click(powerup)
	p.Await("its effect", func(s driver.Screen) bool { return strings.HasPrefix(s.Text(draw.RoleEffect), powerup.Text) })
	p.Do("windowminimize", "--sync", p.Window())
	p.Do("windowactivate", "--sync", p.Window())
	p.AwaitScreen("pause")
	p.Keys("p")
	p.AwaitMessage("Time is up")
}

// loudest returns the greatest level of one pitch, or with 0 of any, in a recording of the mix.
func loudest(t *testing.T, path string, hertz float64) (level float64) {
	t.Helper()
	const rate, window, frameBytes = 44100, 4096, 4
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for ; len(data) >= window*frameBytes; data = data[window*frameBytes:] {
		var sum complex128
		for i := range window {
			sample := float64(int16(binary.LittleEndian.Uint16(data[i*frameBytes:]))) / math.MaxInt16
			if hertz == 0 {
				sample = math.Abs(sample)
			}
			sum += cmplx.Rect(sample, 2*math.Pi*hertz*float64(i)/rate)
		}
		level = max(level, cmplx.Abs(sum)/window)
	}
	return level
}

func TestTheMusicPlaysTheDingIsHeardAndMuteIsSilent(t *testing.T) {
	// The tune plays the ding's note too, at half of overTheTune.
	const ding, overTheTune = 880, 0.05
	h := newHome(t, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=mix.raw")
	mix := h.path("mix.raw")
	recorded := func(seconds int64) {
		driver.Eventually(func() bool { info, err := os.Stat(mix); return err == nil && info.Size() > seconds*44100*4 })
	}
	p := h.start("--game", "click", "--mode", "easy")
	recorded(2)
	music, pitchBefore := loudest(t, mix, 0), loudest(t, mix, ding)
	p.AnswerRight(1)
	if !driver.Eventually(func() bool { return loudest(t, mix, ding) > max(2*pitchBefore, overTheTune) }) || music < 0.01 {
		t.Errorf("music %.4f; 880 Hz at %.4f before the answer and %.4f after", music, pitchBefore, loudest(t, mix, ding))
	}
	p.Stop(syscall.SIGTERM)

	if err := os.Remove(mix); err != nil {
		t.Fatal(err)
	}
	h.start("--game", "click", "--mode", "easy", "--mute").AnswerRight(1)
	if recorded(2); loudest(t, mix, 0) != 0 {
		t.Error("--mute is not silent")
	}
}

func TestFullscreenIsRememberedAndShortcutsWorkInRussian(t *testing.T) {
	h := newHome(t)
	p := h.start()
	p.Press("Settings")
	p.Press("Fullscreen")
	filled := func(s driver.Screen) bool { return s.Size[0] == 3900 }
	p.Await("fullscreen", filled)
	p.Stop(syscall.SIGTERM)

	useLayout(t, "ru")
	p = h.start("--game", "click", "--mode", "easy")
	p.Await("fullscreen", filled)
	p.Keys("F11")
	p.Await("a window", func(s driver.Screen) bool { return s.Size == [2]int{1280, 720} })
	const keyWhereUSHasP = "33"
	was := p.Look().Screen.Screen // leaving fullscreen may have lost the focus
	p.Keys(keyWhereUSHasP)
	p.Await("pause to change", func(s driver.Screen) bool { return !s.Is(was) })
}

func useLayout(t *testing.T, layout string) {
	t.Helper()
	set := func(layout string) {
		if output, err := display.Command("setxkbmap", layout).CombinedOutput(); err != nil {
			t.Fatalf("setxkbmap: %v: %s", err, output)
		}
	}
	set(layout)
	t.Cleanup(func() { set("us") })
}
