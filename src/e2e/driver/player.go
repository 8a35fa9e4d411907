package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"compuclick/src/draw"
	"compuclick/src/screenfile"
)

// Failer stops a test or a benchmark; testing.TB is one.
type Failer interface {
	Helper()
	Fatal(args ...any)
}

// Launch says how to start the program.
type Launch struct {
	// Command is the program and its flags, after any launcher such as wine.
	Command []string
	Env     []string
	// Scratch is an empty folder for the screen file and all that the account keeps. The program runs there.
	Scratch string
	// Blind leaves out the screen file, which costs CPU.
	Blind bool
}

// Player sits at one running copy of the program.
type Player struct {
	Process *exec.Cmd
	// Careless lets input miss, as it may when the program has just replaced its window.
	Careless   bool
	fail       Failer
	display    *Display
	screenFile string
	window     string
	// renderer is the latest seen. The program may change it by opening a new window.
	renderer string
	output   bytes.Buffer
	// sent holds the latest commands, which say how a failure came about.
	sent []string
}

// Start runs the program and waits for its first frame.
func (d *Display) Start(fail Failer, launch Launch) *Player {
	fail.Helper()
	p := &Player{fail: fail, display: d, screenFile: filepath.Join(launch.Scratch, "screen.json")}
	_ = os.Remove(p.screenFile) // an earlier run may have left one
	p.Process = d.Command(launch.Command[0], launch.Command[1:]...)
	if !launch.Blind {
		p.Process.Args = append(p.Process.Args, "--screen-file", filepath.Base(p.screenFile))
	}
	p.Process.Dir, p.Process.Stdout, p.Process.Stderr = launch.Scratch, &p.output, &p.output
	p.Process.WaitDelay = time.Second // Wine's services keep the output open
	p.Process.Env = append(p.Process.Env, "SDL_AUDIODRIVER=dummy", "XDG_CACHE_HOME="+filepath.Join(launch.Scratch, "cache"),
		"XDG_CONFIG_HOME="+filepath.Join(launch.Scratch, "config"), "XDG_DATA_HOME="+filepath.Join(launch.Scratch, "home"),
		"XDG_DOCUMENTS_DIR="+filepath.Join(launch.Scratch, "Documents"))
	p.Process.Env = append(p.Process.Env, launch.Env...)
	p.check(p.Process.Start())
	if !launch.Blind {
		p.Await("the first frame", func(s Screen) bool { return s.Screen.Screen != "" })
	}
	return p
}

func (p *Player) check(err error) {
	p.fail.Helper()
	if err != nil {
		output := p.Stop(syscall.SIGQUIT) // Go then prints where each goroutine is, which shows a hang
		p.fail.Fatal(err, "\nafter\n", p.LastInput(), "\nthe program printed: ", output)
	}
}

// Stop signals the program, waits for it to end, and returns what it printed.
func (p *Player) Stop(signal syscall.Signal) string {
	if p.Process.Process != nil && p.Process.ProcessState == nil {
		_ = p.Process.Process.Signal(signal) // it may have ended by itself
		stuck := time.AfterFunc(patience, func() { _ = p.Process.Process.Kill() })
		_ = p.Process.Wait() // ProcessState has the outcome
		stuck.Stop()
	}
	return p.output.String()
}

// Screen is one reading of the screen file.
type Screen struct{ screenfile.Screen }

// Is reports whether this is the named screen.
func (s Screen) Is(name string) bool { return s.Screen.Screen == name }

// All returns the items that have a role.
func (s Screen) All(role draw.Role) (items []screenfile.Item) {
	for _, item := range s.Items {
		if item.Role == role {
			items = append(items, item)
		}
	}
	return items
}

// Find returns the item with that role and text.
func (s Screen) Find(role draw.Role, text string) (screenfile.Item, bool) {
	for _, item := range s.All(role) {
		if item.Text == text {
			return item, true
		}
	}
	return screenfile.Item{}, false
}

// Text returns the texts of the items that have a role, one a line.
func (s Screen) Text(role draw.Role) string {
	var lines []string
	for _, item := range s.All(role) {
		lines = append(lines, item.Text)
	}
	return strings.Join(lines, "\n")
}

// Number returns the number that a readout starts with, or −1.
func (s Screen) Number(role draw.Role) int {
	number := -1
	_, _ = fmt.Sscan(s.Text(role), &number)
	return number
}

// Look reads the screen file.
func (p *Player) Look() Screen {
	p.fail.Helper()
	var screen Screen
	if data, err := os.ReadFile(p.screenFile); err == nil {
		p.check(json.Unmarshal(data, &screen.Screen))
	}
	if screen.Renderer != p.renderer {
		p.renderer, p.window = screen.Renderer, ""
	}
	return screen
}

// Await waits for the screen to meet a condition.
func (p *Player) Await(what string, condition func(Screen) bool) Screen {
	p.fail.Helper()
	var screen Screen
	if !Eventually(func() bool { screen = p.Look(); return condition(screen) }) {
		p.check(fmt.Errorf("waited in vain for %s; the screen is %+v", what, screen))
	}
	return screen
}

// AwaitScreen waits for the named screen.
func (p *Player) AwaitScreen(name string) Screen {
	p.fail.Helper()
	return p.Await("the screen "+name, func(s Screen) bool { return s.Is(name) })
}

// AwaitMessage waits for a message that contains some words.
func (p *Player) AwaitMessage(words string) Screen {
	p.fail.Helper()
	return p.Await("a message with "+words, func(s Screen) bool { return strings.Contains(s.Text(draw.RoleMessage), words) })
}

// Window returns the X id of the program's window.
func (p *Player) Window() string {
	p.fail.Helper()
	found := p.window != "" || Eventually(func() bool {
		id, _ := p.display.Command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", "^COMPUCLICK$").Output()
		p.window = strings.TrimSpace(string(id))
		return p.window != ""
	})
	if !found {
		p.check(errors.New("no window appeared"))
	}
	return p.window
}

// Do runs xdotool.
func (p *Player) Do(args ...string) {
	const kept = 8
	p.fail.Helper()
	p.sent = append(p.sent, time.Now().Format("15:04:05.000 ")+strings.Join(args, " "))
	p.sent = p.sent[max(len(p.sent)-kept, 0):]
	if output, err := p.display.Command("xdotool", args...).CombinedOutput(); err != nil && p.Careless {
		p.window = ""
	} else if err != nil {
		p.check(fmt.Errorf("xdotool %v: %w: %s", args, err, output))
	}
}

// LastInput returns the latest commands given to Do, one a line, each with its time.
func (p *Player) LastInput() string { return strings.Join(p.sent, "\n") }

// Point moves the pointer to a place in the window, and then runs more xdotool commands.
func (p *Player) Point(at image.Point, then ...string) {
	p.fail.Helper()
	p.Do(append([]string{"mousemove", "--window", p.Window(), strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)...)
}

// Middle returns the middle of an item.
func Middle(item screenfile.Item) image.Point {
	return image.Pt(item.Box[0]+item.Box[2]/2, item.Box[1]+item.Box[3]/2)
}

// Click clicks the middle of an item.
func (p *Player) Click(item screenfile.Item) {
	p.fail.Helper()
	p.Point(Middle(item), "click", "--delay", "0", "1")
}

// Press clicks the button with that label, late enough not to be half of a double click.
func (p *Player) Press(label string) {
	p.fail.Helper()
	time.Sleep(550 * time.Millisecond)
	screen := p.Await("the button "+label, func(s Screen) bool { _, ok := s.Find(draw.RoleButton, label); return ok })
	button, _ := screen.Find(draw.RoleButton, label)
	p.Click(button)
}

// Keys presses keys one after another, by their X names.
func (p *Player) Keys(keys ...string) {
	p.fail.Helper()
	p.Window()
	p.Do(append([]string{"key"}, keys...)...)
}

// Type types text into the empty field on screen, making sure of each character.
func (p *Player) Type(text string) {
	p.fail.Helper()
	for at, r := range text {
		typed := text[:at] + string(r)
		p.Do("type", "--delay", "300", "--", string(r))
		p.Await("the field to hold "+typed, func(s Screen) bool { return s.Text(draw.RoleInput) == typed })
	}
}

// Resize changes the window's size and waits for the program to follow.
func (p *Player) Resize(w, h int) Screen {
	p.fail.Helper()
	p.window = "" // a quick trip into 3D and back replaces the window, with no new renderer seen
	p.Do("windowmove", p.Window(), "0", "0", "windowsize", p.Window(), strconv.Itoa(w), strconv.Itoa(h))
	return p.Await("the new size", func(s Screen) bool { return s.Size == [2]int{w, h} })
}

// Geometry returns the window's place and size as the X server has them, or zeros if the window has just been replaced.
func (p *Player) Geometry() (place, size image.Point) {
	p.fail.Helper()
	fields, _ := p.display.Command("xdotool", "getwindowgeometry", "--shell", p.Window()).Output()
	_, after, _ := strings.Cut(string(fields), "\n")
	_, _ = fmt.Sscanf(after, "X=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &place.X, &place.Y, &size.X, &size.Y)
	return place, size
}

// Picture returns what the window shows.
func (p *Player) Picture() image.Image {
	p.fail.Helper()
	data, err := p.display.Command("import", "-silent", "-window", p.Window(), "-quality", "10", "png24:-").Output()
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(data))
	p.check(err)
	return picture
}
