// Package fight is an arena that opens once its waves of bugs are over.
package fight

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
)

// Wave is bugs that come together.
type Wave []stage.Bug

// Fight is waves on one floor.
type Fight struct {
	arena *stage.Floor
	waves []Wave
}

// On makes the area being laid a fight on one of its floors.
func On(p *stage.Plan, arena *stage.Floor, waves ...Wave) { p.Task(&Fight{arena, waves}) }

// Census implements stage.Task.
func (f *Fight) Census() (all stage.Census) {
	for _, wave := range f.waves {
		all.Bugs += stage.Pops(wave...)
	}
	return all
}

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
		w.Release(arena, f.waves[f.come]...)
		f.come++
	}
}

// Play implements bot.Player.
func (f *fight) Play(b *bot.Bot) bool {
	return !f.area.IsDone && b.CanAct() && (b.Dodge() || b.Fight() || b.Travel(f.arena))
}
