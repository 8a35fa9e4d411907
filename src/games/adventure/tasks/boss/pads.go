package boss

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

const (
	padsAhead = 6.5
	// PadRadius is that of a pad as it is seen, rim and all.
	PadRadius = 1.95
	// PadReach is how far from its rim a pad draws him in, once he has stood still for pauseTime.
	PadReach, pauseTime = 1.5, game.Second / 4
	// drawStep is the metres that he is drawn in a tick. Two pads within evenly of the same distance draw neither way.
	drawStep, evenly = 0.045, 0.3
	// Past stopBehind the middle of a pad he is eased back, by stopShare of the excess in a tick.
	stopBehind, stopShare = 1.3, 0.2
	// standTime counts only while no key walks him, so that passing over a pad is no answer.
	standTime = game.Second
	// pullShare is how much of the way to a pad's middle he is drawn in a tick.
	pullShare   = 0.05
	labelHeight = 2.1
)

// padsAcross is by the number of choices. An even number leaves the middle clear, where Martin and the boss are seen.
var padsAcross = [...][4]float32{2: {-4.5, 4.5}, 3: {-6.5, 0, 6.5}, 4: {-9.3, -3.2, 3.2, 9.3}}

var steppedOn = sim.Effect{Sound: "beep"}

// Pads is the usual Asker: a row of pads, to stand on for a second.
type Pads struct {
	// Row is its middle, facing the boss. It needs level floor for 11.3 m to each side.
	Row space.Spot
	// Places, if set, gives the ground at each pad in place of the row.
	Places func(choice, count int) sim.Vec
	// Width and Length, if set, are those of a slab under each pad, square to the Row, all of which counts.
	Width, Length float32

	count int
	// nearing is the pad that draws him in, or −1.
	nearing       int
	still, stayed game.Ticks
	// isHeldOver is set while the key that he held as the question came is still down, and hasWalked
	// once he has pressed another.
	isHeldOver, hasWalked bool
}

// Place returns the middle of a choice's pad.
func (p *Pads) Place(choice int) sim.Vec { return p.placeAmong(choice, p.count) }

func (p *Pads) placeAmong(choice, count int) sim.Vec {
	if p.Places != nil {
		return p.Places(choice, count)
	}
	return p.Row.Place(padsAcross[count][choice], 0, 0)
}

// Ask implements Asker.
func (p *Pads) Ask(w *sim.World) {
	q := w.Ask(len(padsAcross) - 1)
	p.count, p.nearing, p.stayed = len(q.Shown), -1, 0
	p.isHeldOver, p.hasWalked = true, false
	for i := range q.Places {
		q.Places[i] = p.Place(i).Add(space.Up(labelHeight))
	}
}

// nearest returns the pad that is nearest to a place, and whether no other is about as near.
func (p *Pads) nearest(at sim.Vec) (pad int, isClear bool) {
	isClear = true
	for i := 1; i < p.count; i++ {
		gain := space.Apart(at, p.Place(pad)) - space.Apart(at, p.Place(i))
		isClear = gain > evenly || isClear && gain < -evenly
		if gain > 0 {
			pad = i
		}
	}
	return pad, isClear
}

func (p *Pads) spot(pad int) space.Spot { return space.Spot{At: p.Place(pad), Yaw: p.Row.Yaw} }

// isWithin reports whether a place is on or over a pad, or within a margin of it.
func (p *Pads) isWithin(pad int, at sim.Vec, margin float32) bool {
	const deepest = 1
	right, up, ahead := p.spot(pad).Local(at)
	isOnSlab := space.Abs(right) < p.Width/2+margin/2 && space.Abs(ahead) < p.Length/2+margin/2
	return up > -deepest && (isOnSlab || space.Apart(at, p.Place(pad)) < PadRadius+margin)
}

// stop keeps Martin from walking on past the row. A key that was held all along stops him short of
// a middle pad, which he did not choose.
func (p *Pads) stop(h *sim.Hero) {
	const short, mostStep = 0.7, 0.3
	pad, _ := p.nearest(h.At)
	limit := max(stopBehind, p.Length/2)
	if p.isHeldOver && p.count%2 == 1 {
		limit = -(PadRadius + PadReach + short)
	}
	_, _, ahead := p.spot(pad).Local(h.At)
	if ahead > limit && !h.IsThrownBack {
		h.At = h.At.Sub(space.Heading(p.Row.Yaw).Mul(min(stopShare*(ahead-limit), mostStep)))
	}
}

func (p *Pads) noteKeys(c sim.Controls) {
	p.isHeldOver = p.isHeldOver && c.Ahead > 0 && c.Aside == 0
	p.still++
	if c.Ahead != 0 || c.Aside != 0 {
		p.still, p.hasWalked = 0, !p.isHeldOver
	}
}

// Taken implements Asker.
func (p *Pads) Taken(w *sim.World, c sim.Controls) int {
	q, h := w.Quiz, &w.Hero
	p.noteKeys(c)
	p.stop(h)
	pad, isClear := p.nearest(h.At)
	on := -1
	p.nearing = -1
	switch {
	case h.IsThrownBack || w.IsCorrecting():
		p.hasWalked = false
	case p.isWithin(pad, h.At, 0):
		on = pad
	case isClear && p.hasWalked && p.still >= pauseTime && p.isWithin(pad, h.At, PadReach):
		p.nearing = pad
		h.At = h.At.Add(space.Heading(space.YawOf(p.Place(pad).Sub(h.At))).Mul(drawStep))
	}
	if on != q.Chosen {
		q.Chosen, p.stayed = on, 0
		if on >= 0 {
			w.Show(&steppedOn, h.At)
		}
	}
	if on < 0 || p.still == 0 {
		return -1
	}
	drawn := space.Toward(h.At, p.Place(on), pullShare)
	h.At[0], h.At[2] = drawn[0], drawn[2]
	p.stayed++
	if p.stayed < standTime {
		return -1
	}
	return on
}

// Take implements Asker.
func (p *Pads) Take(b *bot.Bot, choice int) {
	if !b.IsAt(p.Place(choice), PadRadius/2) {
		b.ShuffleTo(p.Place(choice))
	}
}
