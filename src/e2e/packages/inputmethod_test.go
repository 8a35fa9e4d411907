//go:build e2e

package packages

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Only a window's own process can ask Windows about its input method, so this runs a test of platform's.
func TestTheWindowsInputMethodLeavesTheGamesKeysAlone(t *testing.T) {
	const test = "TestTheInputMethodIsOnOnlyInATextFieldOfEachWindow"
	tests := filepath.Join(t.TempDir(), "platform.exe")
	build := exec.Command("sh", "build/windows/platform-tests.sh", tests)
	build.Dir = checkout
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	output, err := display.Command("env", append(newWine(t), "wine", tests, "-test.v", "-test.run", test)...).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: "+test) {
		t.Errorf("%v\n%s", err, output)
	}
}
