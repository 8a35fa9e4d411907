package brush

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// The line that the brush leaves, in metres.
const (
	// The tip is dragged dragLength behind his hand, which is handReach to his right.
	dragLength, handReach = 1.05, 0.55
	dabLength             = 0.4
	// A slow brush is broad and a quick one is thin. A stroke swells by the share swell at each dab.
	broadest, thinnest, swell = 1.3, 0.4, 0.25
	splatWidth                = 2.6
	dryTime                   = 6 * game.Second
	mostDabs                  = 128
)

// dab is a short piece of the line, or a splat, which has no length.
type dab struct {
	from, to sim.Vec
	width    float32
	madeAt   game.Ticks
}

// ink is the brush's tip, and the latest dabs that it has left.
type ink struct {
	tip  space.Body
	dabs [mostDabs]dab
	next int
	// last is where the line has got to, and width how broad it is there.
	last   sim.Vec
	width  float32
	isDown bool
}

// follow drags the tip after Martin, and marks the paper of the island that he is on, if any.
func (k *ink) follow(w *sim.World, on *island) {
	h := &w.Hero
	hand := space.Spot{At: h.At, Yaw: h.Facing}.Place(handReach, 0, 0)
	k.tip.MoveTo(hand.Add(space.Heading(space.YawOf(k.tip.At.Sub(hand))).Mul(dragLength)))
	wasDown := k.isDown
	k.isDown = on != nil && h.On != nil && on.paper.Under(k.tip.At, -broadest/2)
	switch {
	case !k.isDown:
	case !wasDown:
		k.last, k.width = k.tip.At, 0
		if h.Was[1] > h.At[1] && on.paper.Under(k.tip.At, -splatWidth/2) {
			k.add(dab{k.last, k.last, splatWidth, w.Now})
			w.Show(splattered, k.last)
		}
	case space.Apart(k.last, k.tip.At) > dabLength:
		haste := min(space.Apart(k.tip.At, k.tip.Was)/sim.Tick/sim.RunSpeed, 1)
		pressure := 1 + 0.25*sine(h.Stride/2.3)
		k.width += ((broadest+(thinnest-broadest)*haste)*pressure - k.width) * swell
		k.add(dab{k.last, k.tip.At, k.width, w.Now})
		k.last = k.tip.At
	}
}

func (k *ink) add(d dab) {
	k.dabs[k.next] = d
	k.next = (k.next + 1) % mostDabs
}
