//go:build e2e

package e2e

import (
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
)

// boardOn reads a 4×4 board from where its tiles are.
func boardOn(screen driver.Screen) []string {
	tiles, cells := screen.All(draw.RoleTile), slices.Repeat([]string{"0"}, 16)
	corner := image.Pt(tiles[0].Box[0], tiles[0].Box[1])
	for _, tile := range tiles {
		corner = image.Pt(min(corner.X, tile.Box[0]), min(corner.Y, tile.Box[1]))
	}
	for _, tile := range tiles {
		at := driver.Middle(tile).Sub(corner).Div(tile.Box[2])
		cells[4*at.Y+at.X] = tile.Text
	}
	return cells
}

// solution asks the program's own sub-command for the keys that solve the board on screen.
func (h *home) solution(screen driver.Screen) []string {
	h.t.Helper()
	command := exec.Command(program, "solve", strings.Join(boardOn(screen), ","))
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+h.path("cache"))
	output, err := command.Output()
	if err != nil {
		h.t.Fatal(err)
	}
	return strings.Fields(strings.NewReplacer("U", "w ", "D", "Down ", "L", "a ", "R", "Right ").Replace(strings.Fields(string(output))[1]))
}

func awaitMoves(p *driver.Player, moves int) driver.Screen {
	return p.Await(strconv.Itoa(moves)+" moves", func(s driver.Screen) bool { return s.Number(draw.RoleMoves) == moves })
}

func TestShuffleIsWonAcrossAKillWithFastTyping(t *testing.T) {
	h := newHome(t)
	p := h.start()
	p.Press("Shuffle")
	p.AwaitScreen("shuffle/menu")
	p.Press("Intermediate")
	keys := h.solution(p.AwaitScreen("shuffle/play"))
	p.Keys(keys[:10]...)
	left := boardOn(awaitMoves(p, 10))
	if !driver.Eventually(func() bool {
		save, _ := os.ReadFile(h.path("data/players/guest/shuffle.json"))
		return strings.Contains(string(save), `"moves": 10`)
	}) {
		t.Fatal("the game was not saved")
	}
	p.Stop(syscall.SIGKILL)

	p = h.start("--game", "shuffle")
	p.Press("Continue")
	if got := boardOn(awaitMoves(p, 10)); !slices.Equal(got, left) {
		t.Fatalf("left %v, and came back to %v", left, got)
	}
	p.Keys("z", "ctrl+z", "y")
	awaitMoves(p, 9)
	p.Keys(append([]string{"--delay", "0"}, keys[9:]...)...)
	p.AwaitMessage("Congratulations! You win.")
	p.Keys("Return")
	over := p.Await("the proof", func(s driver.Screen) bool {
		return s.Is("shuffle/over") && strings.Contains(s.Text(draw.RoleText), "Shortest possible: "+strconv.Itoa(len(keys)))
	})
	h.expectScores("shuffle,intermediate,320,Guest")
	tile, _ := over.Find(draw.RoleTile, "1")
	green := func(r, g, _ uint32) bool { return r < 150 && g > 200 }
	if !driver.Eventually(func() bool {
		tile, _ = p.Look().Find(draw.RoleTile, "1")
		return shareOf(p.Picture(), tile.Box, green) > 0.5
	}) {
		t.Error("a tile at home is not green")
	}
}

func TestShuffleIsLostAfterAClickADragAndAHint(t *testing.T) {
	h := newHome(t)
	p := h.start("--game", "shuffle", "--mode", "advanced", "--seed", "7")
	screen := p.AwaitScreen("shuffle/play")
	row := slices.Index(boardOn(screen), "0") / 4 * 4
	moves := 0
	for i, cell := range []int{row + 3, row} {
		cells := boardOn(screen)
		if tile, ok := screen.Find(draw.RoleTile, cells[cell]); ok && i == 0 {
			p.Click(tile)
		} else if ok {
			p.Point(driver.Middle(tile), "mousedown", "1", "sleep", "0.1", "mousemove_relative", "90", "0", "sleep", "0.1", "mouseup", "1")
		}
		blank := slices.Index(cells, "0")
		moves += max(blank-cell, cell-blank)
		screen = awaitMoves(p, moves)
	}
	p.Keys("a")
	p.AwaitMessage("edge of the board")
	p.Keys("h")
	p.AwaitMessage("by the shortest way")
	p.Keys(append([]string{"--delay", "2"}, slices.Repeat([]string{"d", "a"}, 100)...)...)
	p.AwaitMessage("Sorry! You lost.")
	awaitMoves(p, 200)
	p.Press("Exit")
	p.AwaitScreen("shuffle/menu")
	h.expectScores()
}

func TestShuffleOffersTheSameBoardAgain(t *testing.T) {
	h := newHome(t)
	p := h.start("--game", "shuffle", "--mode", "beginner")
	first := p.AwaitScreen("shuffle/play")
	keys := h.solution(first)
	p.Keys(keys[:3]...)
	awaitMoves(p, 3)
	p.Keys("b")
	if again := boardOn(awaitMoves(p, 0)); !slices.Equal(again, boardOn(first)) {
		t.Fatalf("B dealt %v, not %v", again, boardOn(first))
	}
	p.Keys(keys...)
	p.AwaitScreen("shuffle/over")
	p.Press("Same board")
	if again := boardOn(p.AwaitScreen("shuffle/play")); !slices.Equal(again, boardOn(first)) {
		t.Fatalf("the button dealt %v, not %v", again, boardOn(first))
	}
}
