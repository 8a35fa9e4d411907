// Package driver plays the real program in a real window, as a player would: it reads the screen
// file and moves the mouse. It needs Xvfb, openbox, xdotool and ImageMagick.
package driver

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// patience is how long anything may take. It is no speed target, so it is generous.
const patience = 45 * time.Second

// Display is a private X server with a window manager.
type Display struct {
	name      string
	processes []*exec.Cmd
}

// StartDisplay starts a display of the given size, such as "1920x1080".
func StartDisplay(size string) (*Display, error) {
	d := &Display{}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err == nil {
		err = d.start(server)
	}
	if err != nil {
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	d.name = ":" + strings.TrimSpace(number)
	if err == nil {
		err = d.start(d.Command("openbox"))
	}
	if err == nil && !Eventually(func() bool { return d.Command("xdotool", "get_num_desktops").Run() == nil }) {
		err = errors.New("the window manager did not start")
	}
	if err != nil {
		d.Stop()
		return nil, fmt.Errorf("starting the display: %w", err)
	}
	return d, nil
}

func (d *Display) start(command *exec.Cmd) error {
	if err := command.Start(); err != nil {
		return err
	}
	d.processes = append(d.processes, command)
	return nil
}

// Command returns a command that will run on the display.
func (d *Display) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "LC_ALL=C.UTF-8", "XMODIFIERS=")
	return command
}

// Stop ends the display.
func (d *Display) Stop() {
	for _, process := range d.processes {
		_ = process.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = process.Wait()
	}
}

// Eventually reports whether a condition comes true before patience runs out.
func Eventually(condition func() bool) bool {
	for began := time.Now(); time.Since(began) < patience; time.Sleep(4 * time.Millisecond) {
		if condition() {
			return true
		}
	}
	return false
}

// DismissAlert runs a command that must show the failure box, closes that, and returns the exit code.
func (d *Display) DismissAlert(fail Failer, command *exec.Cmd) int {
	fail.Helper()
	if err := command.Start(); err != nil {
		fail.Fatal(err)
	}
	shown := func() bool { // xdotool's search cannot read the title that SDL gives the box
		title, _ := d.Command("xdotool", "getactivewindow", "getwindowname").Output()
		return strings.Contains(string(title), "cannot go on")
	}
	closed := func() bool { return d.Command("xdotool", "key", "Return").Run() == nil && !shown() }
	if !Eventually(shown) || !Eventually(closed) {
		_ = command.Process.Kill()
		fail.Fatal("no message box was shown, or it would not close")
	}
	_ = command.Wait() // ProcessState has the outcome
	return command.ProcessState.ExitCode()
}
