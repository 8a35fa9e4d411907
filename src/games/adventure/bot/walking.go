package bot

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Face turns toward a place, and reports whether it is straight ahead.
func (b *Bot) Face(at sim.Vec) bool { return space.Abs(b.turnToward(at)) < b.Turn+0.03 }

// turnToward returns how far off it was.
func (b *Bot) turnToward(at sim.Vec) space.Angle {
	off := space.Turn(b.Camera.Yaw, space.YawOf(at.Sub(b.Hero.At)))
	b.Keys.Turn = mgl32.Clamp(off, -b.Turn, b.Turn)
	return off
}

// Walk heads for a place on this floor, round whatever is in the way, and reports whether it is there.
func (b *Bot) Walk(to sim.Vec) bool {
	const arrived, nearlyAhead = 0.35, 0.5
	distance := space.Apart(b.Hero.At, to)
	if distance < arrived {
		return true
	}
	off := space.Abs(b.turnToward(b.Round(b.alongBend(to))))
	if off < min(nearlyAhead, b.Turn+distance/12) {
		b.Keys.Ahead = 1
	}
	b.Keys.Run = b.Runs && distance > 4
	return false
}

// alongBend returns a point a little way toward a place, that keeps to a bend.
func (b *Bot) alongBend(to sim.Vec) sim.Vec {
	const lookAhead = 3
	on := &b.Hero.LastOn.Now
	if on.Bend == 0 {
		return to
	}
	across, along := on.Local(b.Hero.At)
	toAcross, toAlong := on.Local(to)
	if space.Abs(toAlong-along) < lookAhead {
		return to
	}
	return on.Place((across+toAcross)/2, along+mgl32.Clamp(toAlong-along, -lookAhead, lookAhead))
}

// Round returns a point to head for that avoids the props. It keeps to one side until the way is clear.
func (b *Bot) Round(to sim.Vec) sim.Vec {
	const lookAhead, turns, step = 2.4, 9, 0.3
	reach := min(space.Apart(b.Hero.At, to), lookAhead)
	straight := space.YawOf(to.Sub(b.Hero.At))
	if b.isClear(straight, reach) {
		b.detour = 0
		return to
	}
	for turn := 1; turn <= turns; turn++ {
		for _, side := range [...]float32{1, -1} {
			yaw := straight + side*step*float32(turn)
			ahead := b.Hero.At.Add(space.Heading(yaw).Mul(lookAhead))
			if b.detour != -side && b.isClear(yaw, lookAhead) && b.Hero.LastOn.Now.Under(ahead, 0.5) {
				b.detour = side
				return ahead
			}
		}
	}
	b.detour = 0
	return to
}

func (b *Bot) isClear(yaw space.Angle, metres float32) bool {
	const steps = 4
	for i := range steps {
		at := b.Hero.At.Add(space.Heading(yaw).Mul(metres * float32(i+1) / steps))
		_, top := b.Hero.LastOn.Now.Measure(at)
		at[1] = max(at[1], top) + 0.6*float32(i)/steps // a slope may begin just ahead
		if b.PushOut(at, sim.HeroRadius, sim.HeroHeight) != at {
			return false
		}
	}
	return true
}

// Travel heads for another floor. It reports false if the bot is on it already, or there is no way.
func (b *Bot) Travel(to *stage.Floor) bool {
	link := b.Way(to)
	if link == nil {
		return false
	}
	b.Cross(link)
	return true
}

// Cross goes over a link from the floor that the bot is on.
func (b *Bot) Cross(link *stage.Link) {
	from, to := b.FloorOf(link.From), b.FloorOf(link.To)
	switch {
	case link.Kind == stage.Spring || link.Kind == stage.Ride:
		b.Walk(link.Out)
	case link.Kind == stage.Walk && from.Travel == sim.Vec{} && to.Travel == sim.Vec{}:
		b.stepOver(link)
	case from.Spin != 0:
		b.hopOffWheel(link, from, to)
	default:
		b.hop(link, from, to)
	}
}

func (b *Bot) stepOver(link *stage.Link) {
	const near, beyond = 2.5, 2
	mouth := space.Spot{At: link.Out, Yaw: link.Yaw}
	if space.Apart(b.Hero.At, link.Out) < min(near, link.Width/2) {
		b.Walk(mouth.Place(0, 0, beyond))
	} else {
		b.Walk(mouth.Place(0, 0, -0.5))
	}
}

// hop waits at the edge until the other floor is in reach, and jumps.
func (b *Bot) hop(link *stage.Link, from, to *sim.Floor) {
	const takeOff, atEdge, docked = 0.45, 0.6, 0.3
	edge := from.Now.Nearest(link.Out, takeOff)
	if space.Apart(b.Hero.At, edge) > atEdge {
		b.Walk(edge)
		return
	}
	b.Doing = Jumping
	isDocked := from.Now.Nearest(link.Out, 0).Sub(link.Out).Len() < docked && to.Now.Nearest(link.In, 0).Sub(link.In).Len() < docked
	lasts := !to.Blinks || to.Lasts > 190 || from.Blinks && to.Lasts > 100
	isReady := !from.IsSteady() || !to.IsSteady() || b.Pause(b.Hesitate, -2, link.To.Index)
	if b.Face(to.Now.Nearest(link.In, min(2, to.Width/2))) && isReady && isDocked && lasts {
		b.Keys.Ahead, b.Keys.Jump = 1, true
	}
}

// hopOffWheel walks at the next floor and jumps at the rim, since a turning floor does not let it wait there.
func (b *Bot) hopOffWheel(link *stage.Link, from, to *sim.Floor) {
	const rim, nearlyAhead = 0.7, 0.3
	landing := to.Now.Nearest(link.In, min(2, to.Width/2))
	b.Walk(landing)
	isAhead := space.Abs(space.Turn(b.Camera.Yaw, space.YawOf(landing.Sub(b.Hero.At)))) < nearlyAhead
	if isAhead && !from.Now.Under(b.Hero.At, -rim) && to.Now.Under(b.Hero.At, stage.LongestGap+rim) && !to.IsGone {
		b.Doing, b.Keys.Ahead, b.Keys.Jump = Jumping, 1, true
	}
}

// JumpLength is how far a walking jump goes on the level.
const JumpLength = sim.WalkSpeed * 2 * sim.JumpSpeed / sim.Gravity

// Approach goes to one of a row of places from the front, so as to touch no other on the way.
// The row faces back along a heading.
func (b *Bot) Approach(place space.Spot) {
	const inLine, front = 1.2, 3.4
	right, _, ahead := place.Local(b.Hero.At)
	switch {
	case space.Abs(right) <= inLine:
		b.Walk(place.At)
	case ahead > 0.6-front:
		b.Walk(place.Place(right, 0, -front))
	default:
		b.Walk(place.Place(0, 0, -front))
	}
}
