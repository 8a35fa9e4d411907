package fight

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const (
	// The fence is higher than a jump, and rises in fenceTime.
	fenceHeight, fenceTime = 2.6, game.Second / 3
	// It closes once he is wellInside the arena, or has been just inside for dawdle.
	wellInside, justInside, dawdle = 6, 1.5, 2 * game.Second
)

// fence shuts the ways back while the fight is on. The ways ahead are shut already.
type fence struct {
	gates []gate
	// raised runs up to fenceTime, from wasRaised a tick ago.
	raised, wasRaised game.Ticks
	inside            game.Ticks
}

// gate is a way, by its middle and its heading.
type gate struct {
	space.Spot
	width float32
}

// newFence closes the ways into the arena, and any way out of its area that does not wait for the fight.
func newFence(level *stage.Stage, f *Fight) (made fence) {
	area := f.arena.Area
	for _, link := range level.Links {
		if link.IsBack || link.Kind > stage.Jump {
			continue
		}
		isPerch := slices.ContainsFunc(f.perches, func(each perch) bool { return each.floor == link.From })
		width := min(link.From.Width, link.To.Width)
		switch {
		case link.To == f.arena && !isPerch:
			made.gates = append(made.gates, gate{space.Spot{At: link.In, Yaw: link.Yaw}, width})
		case link.From.Area == area && link.To.Area != area && !slices.Contains(link.To.Area.Needs, area):
			made.gates = append(made.gates, gate{space.Spot{At: link.Out, Yaw: link.Yaw}, width})
		}
	}
	return made
}

// isBehind reports whether Martin, who is on the arena, has come far enough for it to close.
func (f *fence) isBehind(w *sim.World) bool {
	nearest := float32(wellInside)
	for _, g := range f.gates {
		right, _, ahead := g.Local(w.Hero.At)
		nearest = min(nearest, space.Apart(sim.Vec{max(space.Abs(right)-g.width/2, 0), 0, ahead}, sim.Vec{}))
	}
	if nearest < justInside {
		f.inside = 0
		return false
	}
	f.inside++
	return nearest >= wellInside || f.inside > dawdle
}

// arrange makes it of posts, which the camera passes through.
func (f *fence) arrange(w *sim.World, isShut bool) {
	const radius, solidHeight = 0.5, 6
	f.wasRaised = f.raised
	if !isShut {
		f.raised = max(f.raised-1, 0)
		return
	}
	f.raised = min(f.raised+1, fenceTime)
	for _, g := range f.gates {
		for right := -g.width / 2; right < g.width/2+radius; right += radius {
			w.AddSolid(space.Post(g.Place(right, 0, -radius/2), radius, solidHeight))
		}
	}
}
