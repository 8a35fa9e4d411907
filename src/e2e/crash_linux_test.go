//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestOnlyACrashLeavesALog(t *testing.T) {
	h := newHome(t)
	h.start().Stop(syscall.SIGTERM)
	p := h.start()
	// A signal to the whole process may reach one of SDL's threads, where Go prints no stack.
	frameThread := p.Process.Process.Pid
	if err := syscall.Tgkill(frameThread, frameThread, syscall.SIGABRT); err != nil {
		t.Fatal(err)
	}
	const onlyWait = syscall.Signal(0)
	p.Stop(onlyWait)
	logs, _ := filepath.Glob(h.path("cache/compuclick/logs/*"))
	if len(logs) != 1 {
		t.Fatalf("logs: %q", logs)
	}
	if report, err := os.ReadFile(logs[0]); err != nil || !strings.Contains(string(report), "(commit ") || !strings.Contains(string(report), "app.(*App).Run") {
		t.Errorf("the log holds %s (%v)", report, err)
	}
}
