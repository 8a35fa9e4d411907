package speech

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// run returns what a program prints. The text goes to its input, never among its arguments.
func run(ctx context.Context, text, program string, arguments ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, program, arguments...)
	command.Stdin = strings.NewReader(text)
	command.WaitDelay = time.Second // a child of its own may hold the pipe open
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("%s: %w: %s", program, err, strings.TrimSpace(string(failure.Stderr)))
	}
	return output, err
}

// throughFile returns what a voice writes, for one that can only write to a file.
func throughFile(write func(path string) error) ([]byte, error) {
	folder, err := os.MkdirTemp("", "compuclick-speech")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	path := filepath.Join(folder, "voice.wav")
	if err := write(path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
