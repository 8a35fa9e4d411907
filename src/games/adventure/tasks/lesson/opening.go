package lesson

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

// viewTime is how long a stage's first view is left clear.
const viewTime = 9 * game.Second / 2

// AfterTheView is On for a stage's first area. Its card waits, so as not to hide the landmark.
func AfterTheView(p *stage.Plan, kind Kind) { p.Task(opening{kind}) }

type opening struct{ Kind }

// Start implements sim.Rules.
func (o opening) Start(_ *sim.World, area *sim.Area) sim.Actor {
	return &patient{lesson{kind: o.Kind, area: area}}
}

type patient struct{ lesson }

// DrawOverlay implements view.Overlay. One who has learnt it by then never sees the card.
func (p *patient) DrawOverlay(c *ui.Canvas, w *sim.World, box draw.Rect) bool {
	if w.Now < viewTime || p.area.IsDone && p.area.DoneAt < viewTime {
		return false
	}
	before := c.Fade((w.Now - viewTime).Progress(1, game.Second/5))
	defer c.Restore(before)
	return p.lesson.DrawOverlay(c, w, box)
}
