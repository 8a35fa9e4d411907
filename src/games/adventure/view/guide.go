package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// guide shows the way to the nearest task, to a player who has stopped getting nearer to any.
type guide struct {
	// routers has one for each area, since each remembers the ways to one goal.
	routers []stage.Router
	// mark is the metres that were left when he last made headway, and stalled counts from then.
	mark    float32
	stalled game.Ticks

	// isOn is set while it shows the way, which starts at yaw. isBehind is set if that is behind the camera.
	isOn, isBehind bool
	yaw            space.Angle
	shown          float32
	chevrons       [10]space.Spot
	count          int
}

const (
	// It waits dawdleTime for headway, or exploreTime on the way to a secret, unless he has gone astray by some metres.
	dawdleTime, exploreTime = 5 * game.Second, 15 * game.Second
	headway, astray         = 2, 16
	// It stops once he has followed it for some metres.
	followed       = 12
	chevronSpacing = 2
)

// IsGuiding reports whether the robot is showing the way, and the direction in which that starts.
func (v *View) IsGuiding() (yaw space.Angle, isOn bool) { return v.guide.yaw, v.guide.isOn }

func (v *View) stepGuide() {
	g := &v.guide
	g.shown = approach(g.shown, share(g.isOn), 0.05)
	goal, left := v.nearestTask()
	if goal == nil || v.isBusy() {
		g.isOn, g.mark, g.stalled = false, 0, 0
		return
	}
	g.stalled++
	switch {
	case g.isOn && left > g.mark-followed:
		g.mark = max(g.mark, left)
	case g.isOn || g.mark == 0 || left < g.mark-headway:
		g.isOn, g.mark, g.stalled = false, left, 0
	case v.Hero.LastOn.IsHidden:
		g.isOn = g.stalled > exploreTime
	default:
		g.isOn = g.stalled > dawdleTime || left > g.mark+astray
	}
	if g.isOn {
		v.layChevrons(goal)
	}
}

// isBusy reports whether he has something to do, or to hear, where he is.
func (v *View) isBusy() bool {
	return v.Here.Task != nil && !v.Here.IsDone || v.IsHeld() || v.Hero.IsRiding || v.Hero.Aiming > 0 && v.Aim.Exists() ||
		v.opening.left > 0 || v.SinceLine < LineTime && v.Line.Speaker != nil || v.sinceDone == 0 || v.Refill.IsShown
}

// linkToward returns the way off a floor toward an area, or nil.
func (v *View) linkToward(from *stage.Floor, goal *sim.Area) *stage.Link {
	if from.Area == goal.Area {
		return nil
	}
	return v.guide.routers[goal.Index].Next(from, goal.Floors[0], func(area *stage.Area) bool { return v.Areas[area.Index].IsOpen })
}

// nearestTask returns the open task with the shortest way to it, so that in an open part any order is right.
func (v *View) nearestTask() (nearest *sim.Area, least float32) {
	for i := range v.Areas {
		area := &v.Areas[i]
		if area.Task == nil || !area.IsOpen || area.IsDone {
			continue
		}
		at, metres := v.Hero.At, float32(0)
		for link := v.linkToward(v.Hero.LastOn.Floor, area); link != nil; link = v.linkToward(link.To, area) {
			metres += space.Apart(at, link.Out) + space.Apart(link.Out, link.In)
			at = link.In
		}
		if metres > 0 && (nearest == nil || metres < least) {
			nearest, least = area, metres
		}
	}
	return nearest, least
}

// layChevrons follows the way from his feet, round each floor's bend.
func (v *View) layChevrons(goal *sim.Area) {
	const behind, beforeAgain = 2.2, 1.7 // radians
	g := &v.guide
	g.count = 0
	at, skip := v.Hero.At, float32(chevronSpacing)*0.7
	for link := v.linkToward(v.Hero.LastOn.Floor, goal); link != nil && g.count < len(g.chevrons); link = v.linkToward(link.To, goal) {
		floor := &v.Floors[link.From.Index].Now
		fromAcross, fromAlong := floor.Local(at)
		toAcross, toAlong := floor.Local(floor.Nearest(link.Out, 0))
		length := space.Apart(sim.Vec{fromAcross, 0, fromAlong}, sim.Vec{toAcross, 0, toAlong})
		point := func(metres float32) sim.Vec {
			return floor.Place(fromAcross+(toAcross-fromAcross)*metres/length, fromAlong+(toAlong-fromAlong)*metres/length)
		}
		for ; skip < length && g.count < len(g.chevrons); skip += chevronSpacing {
			g.chevrons[g.count] = space.Spot{At: point(skip)}.Facing(point(skip + 0.5))
			g.count++
		}
		at, skip = link.In, max(skip-length, 0)
		if g.count == 0 {
			g.yaw = link.Yaw
		}
	}
	if g.count > 0 {
		g.yaw = g.chevrons[0].Yaw
	}
	off := space.Abs(space.Turn(v.Camera.Yaw, g.yaw))
	if g.count > 0 { // a step back round a corner is no turning round
		off = min(off, space.Abs(space.Turn(v.Camera.Yaw, space.YawOf(g.chevrons[g.count-1].At.Sub(v.Hero.At)))))
	}
	g.isBehind = off > behind || g.isBehind && off > beforeAgain
}

// chevron is light with a dark edge, to be seen on any floor.
var chevron = model.Lazy(func(p mesh.Pen) {
	flat := p.Scale(1.3).Tilt(-90).Lean(180).Glow()
	sculpt.Flat(flat, model.Ink, 0, -0.06, 0.68, -0.56, 0.68, 0.04, 0, 0.56, -0.68, 0.04, -0.68, -0.56)
	sculpt.Flat(flat.At(0, 0, 0.02), model.Cyan, 0, 0.05, 0.58, -0.38, 0.58, -0.01, 0, 0.44, -0.58, -0.01, -0.58, -0.38)
})

func (s Scene) drawGuide() {
	const overSlopes, tip = 0.3, 0.25
	g := &s.guide
	for i, spot := range g.chevrons[:g.count] {
		size := min(g.shown*float32(len(g.chevrons))-float32(i), 1)
		if size > 0 {
			pulse := 0.85 + 0.2*max(model.Wave(s.Time-float32(i)/8), 0)
			away := space.Heading(spot.Yaw).Dot(space.Heading(s.Camera.Yaw)) // it is tipped toward the camera, which is low
			place := model.Place(spot.At.Add(space.Up(overSlopes)), spot.Yaw, size*pulse).Mul4(mgl32.HomogRotate3DX(-tip * away))
			s.Into.Add(draw.Model{Mesh: chevron(), Place: place, Shadowless: true})
		}
	}
}
