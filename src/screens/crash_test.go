package screens

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"compuclick/src/input"
	"compuclick/src/worker"
)

// brokenWindow panics in the first frame.
type brokenWindow struct{ *rig }

func (brokenWindow) Events([]input.Event, time.Duration) []input.Event { panic("broken") }

func TestACrashKeepsTheScore(t *testing.T) {
	for where, run := range map[string]func(*rig) error{
		"in a frame": func(r *rig) error {
			_, err := r.App.Run(brokenWindow{r}, r, "")
			return err
		},
		"in a job": func(r *rig) error {
			r.App.Worker.Go(func(*worker.Task) func() { panic("broken") })
			_, err := r.App.Run(r, r, "")
			return err
		},
	} {
		t.Run(where, func(t *testing.T) {
			r := newRig(t, playing(easy))
			r.score(3)
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, "broken") {
					t.Errorf("the panic was %q", cause)
				}
				r.expectStored("easy 3 Guest")
			}()
			r.must(run(r))
		})
	}
}
