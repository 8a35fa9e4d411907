package input

import "compuclick/src/draw"

// Held is the keys and mouse buttons that are down.
type Held struct {
	keys, places uint32
	// Main and Second are the mouse's buttons.
	Main, Second bool
	// Sticks is where a controller's left and right sticks are.
	Sticks  [2]draw.Vec
	Fingers int
}

// Follow takes in an event.
func (h *Held) Follow(e Event) {
	switch e.Kind {
	case Press, Release:
		h.Main = e.Kind == Press
	case SecondPress, SecondRelease:
		h.Second = e.Kind == SecondPress
	case KeyPress, ModifierPress:
		h.keys |= 1 << e.Key
		h.places |= placeBit(e.Place)
	case KeyRelease:
		h.keys &^= 1 << e.Key
		h.places &^= placeBit(e.Place)
	case LeftStick, RightStick:
		h.Sticks[e.Kind-LeftStick] = e.At
	case FingerDown:
		h.Fingers++
	case FingerUp:
		h.Fingers = max(h.Fingers-1, 0)
	case Away, Hidden:
		*h = Held{} // the releases will go to another window
	default:
	}
}

func placeBit(place rune) uint32 {
	if place < 'a' || place > 'z' {
		return 0
	}
	return 1 << (place - 'a')
}

// Key reports whether a key is down.
func (h *Held) Key(key Key) bool { return h.keys&(1<<key) != 0 }

// Place reports whether the key is down that a US keyboard has that letter on.
func (h *Held) Place(place rune) bool { return h.places&placeBit(place) != 0 }
