package game

import (
	"iter"
	"strings"

	"compuclick/src/input"
	"compuclick/src/words"
)

// Binding is one of a game's keys. The player may give its job to another key as well, and a
// controller's button does the same job. The game sees only this key.
type Binding struct {
	// ID is stored, so it never changes.
	ID    string
	Label words.ID
	// Key is set for a key with a job of its own, and otherwise Letter is.
	Key    input.Key
	Letter rune
	Pad    input.Button
}

// PauseKey is the binding that every game has.
var PauseKey = Binding{ID: "pause", Label: "app.pause", Letter: 'p', Pad: input.PadStart}

// Bindings lists a game's own keys, and then PauseKey.
func (g *Game) Bindings() iter.Seq[Binding] {
	return func(yield func(Binding) bool) {
		for _, binding := range g.Keys {
			if !yield(binding) {
				return
			}
		}
		yield(PauseKey)
	}
}

// KeyID returns the name under which the settings keep the key chosen for a binding.
func (g *Game) KeyID(b Binding) string { return string(g.ID) + "/" + b.ID }

// Name returns the key as the screens name it.
func (b Binding) Name() string {
	if b.Letter != 0 {
		return strings.ToUpper(string(b.Letter))
	}
	return map[input.Key]string{input.Space: "Space", input.Shift: "Shift", input.Left: "←", input.Right: "→"}[b.Key]
}

// Event returns the key's press or release.
func (b Binding) Event(down bool) input.Event {
	e := input.Event{Kind: input.KeyRelease, Key: b.Key, Letter: b.Letter, Place: b.Letter}
	if down && b.Key == input.Shift {
		e.Kind = input.ModifierPress
	} else if down {
		e.Kind = input.KeyPress
	}
	return e
}

// Stick is what a controller's left stick does in a game.
type Stick uint8

// The uses of the stick.
const (
	// StickFlicks presses the direction buttons.
	StickFlicks Stick = iota
	// StickPoints moves the pointer, and A clicks.
	StickPoints
	// StickHeld is read from input.Held.
	StickHeld
)
