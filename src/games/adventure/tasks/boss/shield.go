package boss

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

// Asker is a way to answer the shield's question. It is used only while the boss is Shielded, and
// is drawn then if it is a view.Drawer.
type Asker interface {
	// Ask deals a question with World.Ask, and sets its places.
	Ask(w *sim.World)
	// Taken keeps the places up to date, and returns the choice that Martin has made, or −1. One made
	// while a miss is being corrected is ignored.
	Taken(w *sim.World, c sim.Controls) int
	// Take has a bot make a choice.
	Take(b *bot.Bot, choice int)
}

var shieldBreaks = sim.Effect{Sound: "crack", Pixels: 40, Speed: 12, Colors: []draw.Color{ui.Blue, ui.White, model.Cyan}, Shake: 0.6}

func (f *Fight) ask(w *sim.World, c sim.Controls) State {
	const tauntAfter = sim.CorrectionTime
	if !w.IsAsking() {
		f.Asker.Ask(w)
	}
	if w.Missed != nil && w.SinceMiss == tauntAfter {
		f.Say(w, f.Taunt)
	}
	choice := f.Asker.Taken(w, c)
	switch {
	case choice < 0 || w.IsCorrecting():
	case w.Answer(choice, sim.Costly):
		w.Show(&shieldBreaks, f.Body.Face())
		Watch(w, f.Body.Face())
		return Readying
	default:
		w.SendBack(f.Stand)
	}
	return Shielded
}

// The pads. Walking straight over one takes less than standTime.
const (
	padsAhead, padRadius = 6.5, 1.7
	standTime            = game.Second
)

// padsAcross is by the number of choices. An even number leaves the middle clear, where Martin and the boss are seen.
var padsAcross = [...][4]float32{2: {-4.5, 4.5}, 3: {-6.5, 0, 6.5}, 4: {-9, -3.8, 3.8, 9}}

// Pads is the usual Asker: a row of pads, to stand on for a second.
type Pads struct {
	// Row is its middle, facing the boss. It needs level floor for 11 m to each side.
	Row space.Spot
	// Places, if set, gives the ground at each pad in place of the row.
	Places func(choice, count int) sim.Vec

	count  int
	stayed game.Ticks
}

func (p *Pads) place(choice int) sim.Vec {
	if p.Places != nil {
		return p.Places(choice, p.count)
	}
	return p.Row.Place(padsAcross[p.count][choice], 0, 0)
}

// Ask implements Asker.
func (p *Pads) Ask(w *sim.World) { p.count, p.stayed = len(w.Ask(len(padsAcross)-1).Shown), 0 }

// Taken implements Asker.
func (p *Pads) Taken(w *sim.World, _ sim.Controls) int {
	// A label rises over Martin's head as he comes to its pad.
	const low, high, near, far = 1.5, 3.6, 2.5, 5.5
	q, on := w.Quiz, -1
	for i := range q.Places {
		at := p.place(i)
		q.Places[i] = at.Add(space.Up(high + (low-high)*space.Smooth((space.Apart(at, w.Hero.At)-near)/(far-near))))
		if w.IsAt(at, padRadius) && w.Hero.Grounded && !w.IsCorrecting() {
			on = i
		}
	}
	p.stayed++
	if on != q.Chosen {
		q.Chosen, p.stayed = on, 0
	}
	if p.stayed < standTime {
		return -1
	}
	return on
}

// Take implements Asker.
func (p *Pads) Take(b *bot.Bot, choice int) {
	if !b.IsAt(p.place(choice), padRadius/2) {
		b.Walk(p.place(choice))
	}
}

// Draw implements view.Drawer.
func (p *Pads) Draw(s view.Scene) {
	for i := range p.count {
		at, color := p.place(i), view.ChoiceColor(i)
		s.Into.Add(draw.Model{Mesh: model.Pad(), Place: model.Stretched(at, 0, sim.Vec{padRadius + 0.25, 2.2, padRadius + 0.25}), Tint: ui.Night})
		s.Mark(model.Disc(), at.Add(space.Up(0.13)), padRadius-0.1, color, 1)
		height := 0.7 + 0.15*model.Wave(s.Time/2+float32(i)/4)
		if s.IsAsking() && s.Quiz.Chosen == i {
			filled := p.stayed.Progress(s.Between, standTime)
			height += 2 * filled
			s.Mark(model.Disc(), at.Add(space.Up(0.17)), (padRadius-0.1)*filled, ui.White, 0.9)
		}
		s.Glass(model.Fence(), at, 0, sim.Vec{padRadius, height, padRadius}, color, 0.7)
	}
}
