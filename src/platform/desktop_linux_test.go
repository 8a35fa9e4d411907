package platform

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestRevealFailsOnlyWithNoProgramToOpenTheFile(t *testing.T) {
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	report := filepath.Join(t.TempDir(), "report.html")
	if err := Reveal(report); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("with no xdg-open: %v", err)
	}

	if err := os.WriteFile(filepath.Join(programs, "xdg-open"), []byte("#!/bin/sh\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := Reveal(report); err != nil {
		t.Errorf("with xdg-open: %v", err)
	}
}
