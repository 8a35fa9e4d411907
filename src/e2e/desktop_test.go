//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"compuclick/src/e2e/driver"
)

// ownDisplay is for a test that changes the desktop.
func ownDisplay(t *testing.T, size string) *driver.Display {
	t.Helper()
	own, err := driver.StartDisplay(size)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(own.Stop)
	return own
}

func (h *home) startOn(own *driver.Display, flags ...string) *driver.Player {
	h.t.Helper()
	command := append([]string{program, "--data-dir", h.path("data")}, flags...)
	player := own.Start(h.t, driver.Launch{Command: command, Env: h.env, Scratch: h.dir})
	h.t.Cleanup(func() { player.Stop(syscall.SIGKILL) })
	return player
}

// pictureArea returns where the picture is. The place that xdotool gives counts the frame twice.
func pictureArea(own *driver.Display, p *driver.Player) image.Rectangle {
	var corner image.Point
	output, _ := own.Command("xdotool", "mousemove", "--window", p.Window(), "0", "0", "getmouselocation").Output()
	_, _ = fmt.Sscanf(string(output), "x:%d y:%d", &corner.X, &corner.Y)
	_, size := p.Geometry()
	return image.Rectangle{Max: size}.Add(corner)
}

func TestTheWindowOpensClearOfALaptopsTaskbar(t *testing.T) {
	const taskbar, titleBar = 40, 20
	h := newHome(t)
	if err := os.Mkdir(h.path("openbox"), 0o700); err != nil {
		t.Fatal(err)
	}
	h.write("openbox/rc.xml", fmt.Sprintf(`<openbox_config><margins><bottom>%d</bottom></margins></openbox_config>`, taskbar), 0o600)
	t.Setenv("XDG_CONFIG_HOME", h.dir)
	laptop := ownDisplay(t, "1366x768")
	p := h.startOn(laptop)

	var area image.Rectangle
	free := image.Rect(0, titleBar, 1366, 768-taskbar)
	if !driver.Eventually(func() bool { area = pictureArea(laptop, p); return area.In(free) && area.Dx() > 1200 }) {
		t.Errorf("the picture covers %v, and there is room in %v", area, free)
	}
}

func TestTheScreenSaverStartsInAMenuButNotInPlay(t *testing.T) {
	own := ownDisplay(t, "1366x768")
	h := newHome(t, "DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent") // or SDL would ask the tester's own desktop
	p := h.startOn(own, "--game", "shuffle", "--mode", "beginner")
	p.AwaitScreen("shuffle/play")
	// After a second with no input, the X server's own saver covers the screen with a window.
	if output, err := own.Command("xset", "s", "1", "0", "s", "noblank").CombinedOutput(); err != nil {
		t.Fatal(err, string(output))
	}
	covered := func() bool {
		colours, err := own.Command("import", "-silent", "-window", "root", "-format", "%k", "info:").Output()
		if err != nil {
			t.Fatal(err)
		}
		return len(strings.TrimSpace(string(colours))) == 1
	}

	time.Sleep(3 * time.Second)
	if covered() {
		t.Error("the saver started during play")
	}
	p.Press("Exit")
	p.AwaitScreen("shuffle/menu")
	if !driver.Eventually(covered) {
		t.Error("the saver did not start in the menu")
	}
}
