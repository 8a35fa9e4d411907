package click

import (
	"cmp"
	"slices"
	"strings"

	"compuclick/src/game"
	"compuclick/src/input"
)

// assists is the help that a run is getting.
type assists struct {
	// clockRate and chipRate multiply how fast the countdown and the chips go.
	clockRate, chipRate float32
	keys                bool
	// assisted stays set once any has been on.
	assisted bool
	// chosen is the serial of the body that the keys have picked out, and typed the digits so far.
	chosen int
	typed  string
}

func (a *assists) follow(options game.Options) {
	a.clockRate = [...]float32{1, 0.5, 0.25}[game.MoreTime.In(options)]
	a.chipRate = [...]float32{1, 0.4, 0}[game.ChipSpeed.In(options)]
	a.keys = game.KeyAnswers.In(options) == 1
	a.assisted = a.assisted || a.clockRate != 1 || a.chipRate != 1 || a.keys
}

// key answers by keyboard: digits or the arrows pick out a chip, and Enter or Space takes it.
func (r *run) key(e input.Event, out *game.Events) {
	switch {
	case e.Kind != input.KeyPress:
	case e.Pressed(input.Enter), e.Pressed(input.Space):
		r.typed = ""
		r.click(bodyTarget.Nth(r.chosen), out)
	case e.Key == input.Backspace:
		r.typed, r.chosen = "", 0
	case e.Digit != 0 && !e.Repeat:
		digit := strings.Replace(string(e.Digit), "-", "−", 1)
		if r.typed += digit; !r.chooseTyped() {
			r.typed = digit
			r.chooseTyped()
		}
	case e.Key == input.Left, e.Key == input.Up, e.Key == input.Tab && e.Shift:
		r.chooseNext(-1)
	case e.Key == input.Right, e.Key == input.Down, e.Key == input.Tab:
		r.chooseNext(1)
	}
}

// chooseTyped picks out the shortest label that starts with what is typed.
func (r *run) chooseTyped() bool {
	r.chosen = 0
	shortest := 0
	for _, b := range r.bodies {
		label := b.choice.Plain()
		if !b.isPowerup && strings.HasPrefix(label, r.typed) && (r.chosen == 0 || len(label) < shortest) {
			r.chosen, shortest = b.serial, len(label)
		}
	}
	return r.chosen != 0
}

// chooseNext goes along the bodies from left to right.
func (r *run) chooseNext(by int) {
	order := slices.SortedFunc(slices.Values(r.bodies), func(a, b body) int { return cmp.Compare(a.at.X, b.at.X) })
	at := slices.IndexFunc(order, func(b body) bool { return b.serial == r.chosen })
	if at < 0 && by < 0 {
		at = 0
	}
	r.chosen, r.typed = order[(at+by+len(order))%len(order)].serial, ""
}
