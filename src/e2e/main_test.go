//go:build e2e

// Package e2e plays the built program, named by COMPUCLICK, in a real window.
package e2e

import (
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"compuclick/src/e2e/driver"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/store"
)

var (
	display *driver.Display
	program = os.Getenv("COMPUCLICK")
)

func TestMain(m *testing.M) {
	if program == "" {
		log.Fatal("COMPUCLICK must name the program; make test-window sets it")
	}
	var err error
	if display, err = driver.StartDisplay("3900x2220"); err != nil {
		log.Fatal(err)
	}
	defer display.Stop()
	m.Run()
}

// home is one computer: a folder with its data and cache, and its environment.
type home struct {
	t   *testing.T
	dir string
	env []string
}

func newHome(t *testing.T, env ...string) *home {
	t.Helper()
	return &home{t, t.TempDir(), env}
}

func (h *home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *home) start(flags ...string) *driver.Player {
	h.t.Helper()
	command := append([]string{program, "--data-dir", h.path("data")}, flags...)
	player := display.Start(h.t, driver.Launch{Command: command, Env: h.env, Scratch: h.dir})
	h.t.Cleanup(func() { player.Stop(syscall.SIGKILL) })
	return player
}

func (h *home) saveAt(id stage.ID, area stage.AreaName) {
	h.t.Helper()
	if err := driver.SaveAdventureAt(store.Folder(h.path("data")), id, area, "normal"); err != nil {
		h.t.Fatal(err)
	}
}

func (h *home) expectScores(want ...string) {
	h.t.Helper()
	command := exec.Command(program, "--data-dir", h.path("data"), "scores")
	command.Env = append(os.Environ(), "XDG_DATA_HOME="+h.path("home"))
	expectScores(h.t, command, want...)
}

// expectScores checks how each row that a command prints begins.
func expectScores(t *testing.T, command *exec.Cmd, want ...string) {
	t.Helper()
	output, err := command.Output()
	rows := strings.Split(strings.TrimSpace(string(output)), "\n")[1:]
	if err != nil || len(rows) != len(want) {
		t.Fatalf("scores printed %q (%v), want %q", output, err, want)
	}
	for i, row := range rows {
		if !strings.HasPrefix(row, want[i]+",") {
			t.Errorf("row %q, want %q", row, want[i])
		}
	}
}

// shareOf returns the share of a box's pixels whose red, green and blue pass a test.
func shareOf(picture image.Image, box [4]int, passes func(r, g, b uint32) bool) float64 {
	count := 0
	for i := range box[2] * box[3] {
		if r, g, b, _ := picture.At(box[0]+i%box[2], box[1]+i/box[2]).RGBA(); passes(r>>8, g>>8, b>>8) {
			count++
		}
	}
	return float64(count) / float64(box[2]*box[3])
}

func bright(r, g, _ uint32) bool { return r > 200 && g > 170 }

func differing(a, b image.Image) (count int) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if a.At(x, y) != b.At(x, y) {
				count++
			}
		}
	}
	return count
}
