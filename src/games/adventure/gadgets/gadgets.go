// Package gadgets has the things in a stage that react to Martin: crates, bouncers, balls, gongs,
// flocks, seals, friends and screens. Each constructor puts one on a steady floor, so far across
// and along from its middle, and returns it so that it can be given a look or contents.
package gadgets

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// site is where a gadget stands.
type site struct {
	floor *stage.Floor
	space.Spot
}

// siteOn faces back, toward whoever comes along the floor.
func siteOn(floor *stage.Floor, across, along float32) site {
	return site{floor, floor.Spot(across, along).Turned(180)}
}

// Where implements stage.Gadget. The radius leaves room for what flies out of it.
func (s *site) Where() (sim.Vec, float32) {
	const reach = 7
	return s.At, reach
}

// actorOf returns the actor of a gadget that has been started.
func actorOf(w *sim.World, gadget stage.Gadget) sim.Actor {
	return w.Gadgets[slices.Index(w.Stage.Gadgets, gadget)]
}

// never is the time of something that has not happened in this run.
const never = -game.LongAgo

// isLevelWithin reports whether Martin is within some metres of a place, and not far above or below it.
func isLevelWithin(w *sim.World, at sim.Vec, metres float32) bool {
	const storey = 3
	return space.Apart(w.Hero.At, at) < metres && space.Abs(w.Hero.At[1]-at[1]) < storey
}

// canSpeak reports whether a line would be seen, and would not cut across a question, a scene or a fight.
func canSpeak(w *sim.World) bool {
	isPuzzling := w.Puzzle != nil && !w.Puzzle.IsSolved()
	return !w.IsAsking() && !isPuzzling && !w.IsCorrecting() && !w.IsHeld() && !w.Won() && isPeaceful(w)
}

// hasFight reports whether an area has bugs still to send.
func hasFight(area *sim.Area) bool {
	return area.Task != nil && !area.IsDone && area.Task.Census().Bugs > 0
}

// isPeaceful reports whether no fight is on, and no foe is near.
func isPeaceful(w *sim.World) bool {
	const near = 10
	for i := range w.Bugs {
		bug := &w.Bugs[i]
		if isLevelWithin(w, bug.At, near) && bug.IsOut() && w.Areas[bug.Home.Area.Index].IsOpen {
			return false
		}
	}
	isBoss := func(t sim.Target) bool { return t.Kind == sim.Giant || t.Kind == sim.Guarded }
	return !hasFight(w.Here) && !slices.ContainsFunc(w.Targets(), isBoss)
}

// offer makes a gadget a target for this tick, unless it could take the aim from a foe.
func offer(w *sim.World, gadget sim.Striker, at sim.Vec, radius float32) {
	if isPeaceful(w) {
		w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: gadget}, Kind: sim.Thing, At: at, Radius: radius})
	}
}

// level returns a vector without its height.
func level(v sim.Vec) sim.Vec { return sim.Vec{v[0], 0, v[2]} }

// turnedToward returns a heading that has turned a little toward a place.
func turnedToward(from space.Spot, to sim.Vec) space.Angle {
	const share = 0.08
	return from.Yaw + space.Turn(from.Yaw, from.Facing(to).Yaw)*share
}

// shootInPassing has a bot with SP to spare fire at a gadget that is in its sights, as a child would.
func shootInPassing(b *bot.Bot, gadget sim.Striker) {
	const near, spare = 12, sim.FullSP * 3 / 4
	isBusy := b.Here.Task != nil && !b.Here.IsDone
	if b.Aim.Owner == gadget && !isBusy && b.Hero.SP() > spare && space.Apart(b.Aim.At, b.Hero.At) < near {
		b.Keys.Fire[0] = true
	}
}
