package chips

import (
	"cmp"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
)

// ClockRate returns how fast the player's assists let a countdown run.
func ClockRate(options game.Options) float32 {
	return [...]float32{1, 0.5, 0.25}[game.MoreTime.In(options)]
}

// DriftRate returns how fast the player's assists let the chips move.
func DriftRate(options game.Options) float32 {
	return [...]float32{1, 0.4, 0}[game.ChipSpeed.In(options)]
}

// Keys answers by keyboard: digits or the arrows pick out a chip, and Enter or Space takes it.
type Keys struct {
	// Chosen is the serial of the body that is picked out, and Typed the digits so far.
	Chosen int
	Typed  string
}

// Handle follows a key, and returns the target that it takes, if any.
func (k *Keys) Handle(e input.Event, f *Field) (draw.Target, bool) {
	switch {
	case e.Kind != input.KeyPress || len(f.Bodies) == 0:
	case e.Pressed(input.Enter), e.Pressed(input.Space):
		k.Typed = ""
		return Target.Nth(k.Chosen), true
	case e.Key == input.Backspace:
		*k = Keys{}
	case e.Digit != 0 && !e.Repeat:
		digit := strings.Replace(string(e.Digit), "-", "−", 1)
		k.Typed += digit
		if !k.chooseTyped(f) {
			k.Typed = digit
			k.chooseTyped(f)
		}
	case Direction(e) != 0:
		k.chooseNext(Direction(e), f)
	}
	return draw.Target{}, false
}

// Direction returns −1 for a key that goes back along a row, 1 for one that goes on, and otherwise 0.
func Direction(e input.Event) int {
	switch {
	case e.Kind != input.KeyPress:
	case e.Key == input.Left, e.Key == input.Up, e.Key == input.Tab && e.Shift:
		return -1
	case e.Key == input.Right, e.Key == input.Down, e.Key == input.Tab:
		return 1
	}
	return 0
}

// chooseTyped picks out the shortest label that starts with what is typed.
func (k *Keys) chooseTyped(f *Field) bool {
	k.Chosen = 0
	shortest := 0
	for _, b := range f.Bodies {
		label := b.Choice.Plain()
		if !b.IsPowerup && b.Cover == nil && strings.HasPrefix(label, k.Typed) && (k.Chosen == 0 || len(label) < shortest) {
			k.Chosen, shortest = b.Serial, len(label)
		}
	}
	return k.Chosen != 0
}

// chooseNext goes along the bodies from left to right.
func (k *Keys) chooseNext(by int, f *Field) {
	order := slices.SortedFunc(slices.Values(f.Bodies), func(a, b Body) int { return cmp.Compare(a.At.X, b.At.X) })
	at := slices.IndexFunc(order, func(b Body) bool { return b.Serial == k.Chosen })
	if at < 0 && by < 0 {
		at = 0
	}
	k.Chosen, k.Typed = order[(at+by+len(order))%len(order)].Serial, ""
}
