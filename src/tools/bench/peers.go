package main

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"syscall"
	"time"

	"compuclick/src/e2e/driver"
)

// figures is what is measured of one program.
type figures struct {
	launch    time.Duration
	cpu, peak float64
}

func (b *bench) startPeer(command ...string) *driver.Player {
	return b.display.Start(b, driver.Launch{Command: command, Env: []string{"HOME=" + b.scratch}, Scratch: b.scratch, Blind: true})
}

// bare measures SDL alone, redrawing a whole window 60 times a second.
func (b *bench) bare() (f figures) {
	self, err := os.Executable()
	if err != nil {
		b.Fatal(err)
	}
	player := b.startPeer(self, bareFlag)
	f.cpu, f.peak = b.watch("a bare SDL window, redrawn whole", player, rest)
	player.Stop(syscall.SIGKILL)
	return f
}

// tuxMath measures the time to its menu, and that menu at rest. It presses nothing there, because
// one of the entries searches the network.
func (b *bench) tuxMath() (f figures) {
	const program = "/usr/games/tuxmath"
	if _, err := os.Stat(program); err != nil {
		b.Fatal("TuxMath is not installed: ", err)
	}
	began := time.Now()
	player := b.startPeer(program, "--windowed")
	if !driver.Eventually(b.showsTuxMenu) {
		b.Fatal("TuxMath showed no menu: ", player.Stop(syscall.SIGKILL))
	}
	f.launch = time.Since(began)
	fmt.Printf("%-48s %.3f s\n", "TuxMath, launch to the menu", f.launch.Seconds())
	f.cpu, f.peak = b.watch("TuxMath, resting menu at 640x480", player, rest)
	player.Stop(syscall.SIGKILL)
	return f
}

// showsTuxMenu looks for the yellow of its menu's first entry. It has no screen file to ask.
func (b *bench) showsTuxMenu() bool {
	time.Sleep(100 * time.Millisecond) // looking takes CPU from it
	window, _ := b.display.Command("xdotool", "getactivewindow").Output()
	data, err := b.display.Command("import", "-silent", "-window", strings.TrimSpace(string(window)), "-quality", "10", "png24:-").Output()
	if err != nil {
		return false
	}
	picture, err := png.Decode(strings.NewReader(string(data)))
	yellow, entry := 0, image.Rect(325, 130, 460, 165)
	for i := 0; err == nil && i < entry.Dx()*entry.Dy(); i++ {
		if r, g, blue, _ := picture.At(entry.Min.X+i%entry.Dx(), entry.Min.Y+i/entry.Dx()).RGBA(); min(r, g) > 0xD000 && blue < 0x4000 {
			yellow++
		}
	}
	return yellow > 100
}
