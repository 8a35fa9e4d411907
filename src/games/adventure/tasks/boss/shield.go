package boss

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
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
	if !w.IsAsking() {
		f.Asker.Ask(w)
	}
	if w.Missed != nil && w.SinceMiss == w.CorrectionLasts() {
		f.Say(w, f.Taunt)
		if !w.IsAt(f.Stand.At, 1) { // he may have gone to the pad that was lit, which is no answer to the next
			w.SendBack(f.Stand)
		}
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
