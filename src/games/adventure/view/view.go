// Package view shows and sounds a run of the adventure: its world, the labels in it, and the HUD.
package view

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// View is a world together with the animations that it sets off. It never changes the world.
type View struct {
	*sim.World
	// Martin is the hero as the player has dressed him, and Pose what he is doing.
	Martin *model.Person
	Pose   model.Pose
	Set    *scenery.Set
	debris debris
	// streak counts the pieces fitted in a row, and bitRun the bits picked up.
	streak, bitRun int
	// solved is the latest question answered rightly.
	solved *sim.Quiz
	banner words.Phrase
	zone   *stage.Zone
	card   puzzleCard
	// shake is how hard the camera is being jolted, from 0 to 1.
	shake float32

	sinceBanner, sinceHurt, sinceRight, sinceLanding, sinceBit game.Ticks
}

// New returns the view of a world that has just been made.
func New(world *sim.World, set *scenery.Set, decoration *rand.Rand) *View {
	v := &View{World: world, Martin: model.Martin, Set: set, debris: debris{rng: decoration}}
	for _, age := range v.ages() {
		*age = game.LongAgo
	}
	v.arrive(&game.Events{})
	return v
}

func (v *View) ages() [5]*game.Ticks {
	return [...]*game.Ticks{&v.sinceBanner, &v.sinceHurt, &v.sinceRight, &v.sinceLanding, &v.sinceBit}
}

// Step follows one tick of the world.
func (v *View) Step(out *game.Events) {
	const settle = 0.88
	for _, age := range v.ages() {
		*age++
	}
	v.shake *= settle
	v.debris.step()
	v.stepPose()
	for i := range v.Happened {
		v.react(&v.Happened[i], out)
	}
}

// Musical is a task with music of its own. It may return none.
type Musical interface{ Music(w *sim.World) game.Music }

// Music returns the piece that fits.
func (v *View) Music() game.Music {
	task, has := v.Here.Actor.(Musical)
	if has && task.Music(v.World) != "" {
		return task.Music(v.World)
	}
	return v.Stage.Music
}

// Draw paints the run the given share of the way through the latest tick.
func (v *View) Draw(c *ui.Canvas, between float32, player string) {
	v.DrawWorld(c.List, between)
	v.drawLabels(c)
	v.drawHUD(c, between, player)
}
