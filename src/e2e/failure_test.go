//go:build e2e

package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

func TestNoDisplayIsAClearError(t *testing.T) {
	command := exec.Command(program, "--error-dialog")
	command.Env = []string{"HOME=" + t.TempDir()}
	output, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "no display") {
		t.Errorf("%v: %s", command.ProcessState, output)
	}
}

func TestAFailureFromTheDesktopShowsAMessageBox(t *testing.T) {
	h := newHome(t)
	command := display.Command(program, "--error-dialog", "--data-dir", h.dir, "--screen-file", h.path("no/such/file"))
	command.Env = append(command.Env, "XDG_CACHE_HOME="+h.dir)
	if code := display.DismissAlert(t, command); code != 1 {
		t.Errorf("ended with status %d", code)
	}
}
