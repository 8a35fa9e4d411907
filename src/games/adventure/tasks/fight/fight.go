// Package fight is an arena that opens once its waves of bugs are over.
package fight

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
)

// Start implements sim.Rules.
func (f *Fight) Start(_ *sim.World, area *sim.Area) sim.Actor { return &fight{Fight: f, area: area} }

// fight is a Fight as it is now.
type fight struct {
	*Fight
	area *sim.Area
	// come counts the waves that have been let out.
	come int
}

func (*fight) Arrange(*sim.World) {}

func (f *fight) Step(w *sim.World, _ sim.Controls) {
	arena := w.FloorOf(f.arena)
	switch {
	case f.area.IsDone || w.Hero.On != arena || w.BugsLeft(arena) > 0:
	case f.come == len(f.waves):
		w.Finish()
	default:
		for _, squad := range f.waves[f.come] {
			w.Release(arena, squad.bugs...)
		}
		f.come++
	}
}

// Play implements bot.Player.
func (f *fight) Play(b *bot.Bot) bool {
	return !f.area.IsDone && b.CanAct() && (b.Dodge() || b.Fight() || b.Travel(f.arena))
}
