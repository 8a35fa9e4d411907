//go:build e2e

package e2e

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/e2e/driver"
	"compuclick/src/screenfile"
)

func says(words string) func(driver.Screen) bool {
	return func(s driver.Screen) bool { return strings.Contains(s.Text(draw.RoleMessage), words) }
}

// runAndJump goes straight ahead, hopping, until the screen meets a condition.
func runAndJump(p *driver.Player, what string, done func(driver.Screen) bool) {
	p.Do("keydown", "w")
	p.Await(what, func(s driver.Screen) bool { p.Keys("space"); time.Sleep(50 * time.Millisecond); return done(s) })
	p.Do("keyup", "w")
}

func TestThePrologueTeachesWalkingLookingAndJumping(t *testing.T) {
	p := newHome(t).start()
	first := p.Look().Renderer
	p.Point(image.Pt(1, 1), "sleep", "0.5")
	flat := p.Picture()
	place, size := p.Geometry()
	p.Press("CEM Adventure")
	if screen := p.AwaitScreen("adventure/menu"); screen.Renderer != "opengl" {
		t.Fatalf("drawn by %s", screen.Renderer)
	}
	p.Press("New game")
	p.Press("Story")
	p.Press("Start")
	p.AwaitScreen("adventure/story")
	p.Keys("Escape")
	p.AwaitScreen("adventure/play")
	p.Do("keydown", "w")
	p.AwaitMessage("look around")
	p.Do("keyup", "w", "mousemove_relative", "250", "0", "sleep", "0.3", "mousemove_relative", "--", "-250", "0")
	runAndJump(p, "the ledge and the gaps to be behind him", says("Hold Shift"))

	p.Keys("p")
	p.Press("Menu")
	p.Press("Back")
	if screen := p.AwaitScreen("menu"); screen.Renderer != first {
		t.Errorf("drawn by %s", screen.Renderer)
	}
	p.Point(image.Pt(1, 1))
	if !driver.Eventually(func() bool { return differing(flat, p.Picture()) == 0 }) {
		t.Error("the menu is not as it was before the 3D")
	}
	if placeNow, sizeNow := p.Geometry(); placeNow != place || sizeNow != size || size != flat.Bounds().Size() {
		t.Errorf("the window was %v at %v, and is %v at %v", size, place, sizeNow, placeNow)
	}
}

// feetOfDoors returns the strip of a window that the doors of a gate stand in, below their labels.
func feetOfDoors(width, height int) [4]int {
	return [4]int{width * 400 / 1280, height * 412 / 720, width * 480 / 1280, height / 72}
}

func isDoorBlue(r, _, b uint32) bool { return b > 150 && r+50 < b }

func TestTheRightNumberStoneIsJumpedOnAndItsBitsGoIntoThePurse(t *testing.T) {
	h := newHome(t)
	h.saveAt("maths", "first-stones")
	p := h.start("--game", "adventure")
	p.Press("Continue")
	screen := p.Await("three answers", func(s driver.Screen) bool { return len(s.All(draw.RoleChoice)) == 3 })
	stones := screen.All(draw.RoleChoice)
	slices.SortFunc(stones, func(a, b screenfile.Item) int { return driver.Middle(a).X - driver.Middle(b).X })
	key := [...]string{"a", "", "d"}[slices.IndexFunc(stones, func(stone screenfile.Item) bool { return stone.Text == screen.Answer() })]
	p.Do("sleep", "1.5")
	if key != "" {
		p.Do("keydown", key, "sleep", "1.2", "keyup", key, "sleep", "0.5")
	}
	p.Do("keydown", "w", "sleep", "1.5", "keyup", "w", "key", "space")
	p.AwaitMessage("Right!")
	p.Do("sleep", "3", "keydown", "w", "sleep", "3", "keyup", "w", "key", "p")
	p.Press("Menu")
	isInPurse := func() bool {
		settings, _ := os.ReadFile(h.path("data/players/guest/settings.json"))
		shared, _ := os.ReadFile(h.path("data/settings.json"))
		return strings.Contains(string(settings)+string(shared), "wardrobe.found.maths")
	}
	if !driver.Eventually(isInPurse) {
		t.Error("no bits are in the purse")
	}
}

func TestMartinShootsAndTakesAWrongGateAndThenTheRightOne(t *testing.T) {
	h := newHome(t)
	h.saveAt("maths", "plains-gate")
	p := h.start("--game", "adventure")
	defer p.Do("keyup", "w") // or a failure would leave it down for the next test
	p.Press("Continue")
	screen := p.AwaitScreen("adventure/play")
	if screen.Number(draw.RoleHP) != 50 || screen.Number(draw.RoleSP) != 20 {
		t.Fatalf("%+v", screen)
	}
	p.Do("click", "3")
	p.Await("a shot to cost SP", func(s driver.Screen) bool { return s.Number(draw.RoleSP) < 20 })
	if !driver.Eventually(func() bool { return shareOf(p.Picture(), feetOfDoors(1280, 720), isDoorBlue) > 0.1 }) {
		t.Error("the gate's blue door is not in the picture")
	}

	for _, right := range []bool{false, true} {
		screen = p.Await("three answers", func(s driver.Screen) bool { return len(s.All(draw.RoleChoice)) == 3 })
		var door string
		for _, choice := range screen.All(draw.RoleChoice) {
			if (choice.Text == screen.Answer()) == right {
				door = choice.Text
			}
		}
		p.Await("him to be in line with "+door, func(s driver.Screen) bool {
			choice, _ := s.Find(draw.RoleChoice, door)
			off := driver.Middle(choice).X - 640
			if max(off, -off) > 25 {
				key := map[bool]string{true: "d", false: "a"}[off > 0]
				p.Do("keydown", key, "sleep", "0.08", "keyup", key, "sleep", "0.25")
			}
			return max(off, -off) <= 25
		})
		p.Do("sleep", "1.5", "keydown", "w") // no key answers in a question's first second
		p.AwaitMessage(map[bool]string{true: "Right!", false: "The answer was “" + screen.Answer()}[right])
		p.Do("keyup", "w", "sleep", "2")
	}
	if hp := p.Look().Number(draw.RoleHP); hp != 40 {
		t.Errorf("%d HP", hp)
	}
}

func TestTheAdventureFollowsAResizeAndAsksInChinese(t *testing.T) {
	h := newHome(t)
	h.saveAt("chinese", "town-gate")
	p := h.start("--game", "adventure")
	p.Press("Continue")
	for _, size := range [][2]int{{640, 360}, {2560, 1440}} {
		p.Resize(size[0], size[1])
		wall := feetOfDoors(size[0], size[1])
		p.Await("the gate's blue door", func(s driver.Screen) bool {
			if s.Is("pause") { // a slow resize is a stall
				p.Keys("p")
			}
			return len(s.All(draw.RoleChoice)) == 3 && shareOf(p.Picture(), wall, isDoorBlue) > 0.1
		})
		if picture := p.Picture(); steepest(picture, wall[1], 1) < steepest(picture, wall[1], 4)*3/4 {
			t.Errorf("at %v the wall's edges are soft, as if drawn small and enlarged", size)
		}
	}
}

// steepest returns the most that green changes over that many pixels of a row.
func steepest(picture image.Image, y, span int) (most uint32) {
	for x := span; x < picture.Bounds().Dx(); x++ {
		_, before, _, _ := picture.At(x-span, y).RGBA()
		_, after, _, _ := picture.At(x, y).RGBA()
		most = max(most, max(before, after)-min(before, after))
	}
	return most
}
