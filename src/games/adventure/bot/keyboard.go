package bot

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/input"
)

// keyboard turns a bot's choice into the events that a keyboard and a mouse would send.
type keyboard struct {
	held   input.Held
	events []input.Event
}

// Input returns the events for a world's next tick, from a mouse that turns that far for each count.
func (b *Bot) Input(w *sim.World, radiansPerCount float32) game.Input {
	c := b.Controls(w)
	b.events = b.events[:0]
	b.send(input.Event{Kind: input.Look, At: draw.Vec{X: c.Turn / radiansPerCount}})
	b.hold('w', c.Ahead > 0)
	b.hold('s', c.Ahead < 0)
	b.hold('d', c.Aside > 0)
	b.hold('a', c.Aside < 0)
	b.hold('j', c.Fire[0])
	b.hold('k', c.Fire[1])
	b.hold('b', c.Overpower)
	shift := input.Event{Kind: input.KeyRelease, Key: input.Shift}
	if c.Run {
		shift.Kind = input.ModifierPress
	}
	b.send(shift)
	if c.Jump {
		b.events = append(b.events, input.Event{Kind: input.KeyPress, Key: input.Space})
	}
	return game.Input{Events: b.events, Held: b.held}
}

func (k *keyboard) hold(place rune, isDown bool) {
	switch {
	case isDown == k.held.Place(place):
	case isDown:
		k.send(input.Event{Kind: input.KeyPress, Place: place})
	default:
		k.send(input.Event{Kind: input.KeyRelease, Place: place})
	}
}

func (k *keyboard) send(e input.Event) {
	k.events = append(k.events, e)
	k.held.Follow(e)
}
