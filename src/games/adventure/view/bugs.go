package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

var (
	portalColor, friendColor = draw.Hex(0xB45CFF), draw.Hex(0xFF7FB6)

	// portal is a dark hole with a swirl in it.
	portal = model.Lazy(func(p mesh.Pen) {
		p.Glow().Band(14, 0.86, 0, 0, 0, draw.Hex(0x4B1F9E), ui.Night)
		p.Glow().Ring(14, 0.86, 1, portalColor)
		p.Around(4, func(p mesh.Pen) {
			sculpt.Flat(p.At(0, 0.02, 0).Tilt(-90).Glow(), draw.Hex(0xE9CCFF), 0.5, 0.3, 0.1, 0.25, 0.5, 0.45, 0.86, 0)
		})
	})
	// crown sits on a champion that is a metre in radius.
	crown = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 1.5, 0).Glow()
		p.Lathe(10, coinFace, 0.42, 0, 0.5, 0.28, 0, 0.28)
		p.Around(5, func(p mesh.Pen) {
			p.At(0, 0.26, 0.36).Cone(4, 0.2, 0.42, coinRim)
			p.At(0, 0.15, 0.48).Gem(0.09, model.Cyan)
		})
	})
	// dangerArrow lies on the floor and points along z.
	dangerArrow = model.Lazy(func(p mesh.Pen) {
		arrow := func(p mesh.Pen, color draw.Color) {
			sculpt.Flat(p.Turn(180).Tilt(-90).Glow(), color, 0, -0.2, -0.8, -0.6, 0, 0.8, 0.8, -0.6)
		}
		arrow(p.Scale(1.35), ui.White)
		arrow(p.At(0, 0.04, 0), Danger)
	})
)

// FlashOf returns the tint of something that has just been hit.
func FlashOf(left game.Ticks) draw.Color { return ui.White.Fade(min(float32(left)/6, 0.8)) }

func figureOf(kind stage.Bug) model.Figure {
	switch kind {
	case stage.Shellback:
		return model.Shellback
	case stage.Mite:
		return model.Mite
	default:
		return model.Bugs[kind]
	}
}

// foesBetween is Between for the foes' own clocks, which stand still while they rest.
func (s Scene) foesBetween() float32 {
	if s.FoesRest() {
		return 1
	}
	return s.Between
}

func (s Scene) drawBugs() {
	const sight = 55
	for i := range s.Bugs {
		b := &s.Bugs[i]
		at := b.Seen(s.Between)
		switch {
		case !b.Alive() && b.Flash == 0 && b.Leaving == 0 || space.Apart(at, s.Into.Eye) > sight*s.Into.Reach():
		case s.Sees(at.Add(space.Up(b.Lift())), 2*b.Radius()):
			s.drawBug(b, at, s.Time+float32(i)*0.37)
		case b.IsOut() && b.IsHunting:
			s.pointTo(b)
		}
		if b.Alive() && b.Winding > 0 && b.Dashes() {
			s.drawDashLane(b, at)
		}
	}
}

func (s Scene) drawBug(b *sim.Bug, at sim.Vec, time float32) {
	foot, scale := s.drawPortal(b, at), b.Radius()
	if b.Age < sim.PortalTime {
		return
	}
	like := draw.Model{Tint: FlashOf(b.Flash), Sheer: s.sheerOf(foot.Add(space.Up(scale)), scale)}
	switch {
	case b.Leaving > 0:
		scale *= space.Smooth(2 * b.Leaving.Progress(-s.Between, sim.LeaveTime))
	case !b.Alive(): // it swells, white, and is gone
		if b.Flash <= sim.FlashTime/2 {
			return
		}
		like.Tint, scale = ui.White, scale*(1.45-0.4*b.Flash.Progress(-s.Between, sim.FlashTime))
	case b.Flash > 0:
	case b.Friendly > 0:
		like.Tint = friendColor.Fade(0.45)
	case b.Slowed > 0:
		like.Tint = ui.Blue.Fade(0.4)
	}
	like.Place = s.bugPlace(b, foot, max(scale, 0.01))
	first := len(s.Into.Models)
	figureOf(b.Kind).DrawBug(s.Into, like, s.bugPose(b, time))
	if b.IsChampion {
		s.Into.Add(draw.Model{Mesh: crown(), Place: like.Place, Sheer: like.Sheer})
	}
	if foot[1] >= b.Ground-stage.StepHeight {
		s.Into.AddShadows(first, b.Ground)
	}
	over := foot.Add(space.Up(2*b.Radius() + 0.55))
	switch {
	case !b.Alive():
	case b.Friendly > 0:
		s.addSprite(heartSprite(), over, 0.2+0.3*b.Friendly.Progress(0, 2*game.Second), friendColor, 1)
	case b.Health < b.FullHealth:
		s.drawPips(b, over)
	}
}

// sheerOf returns how much must show through a ball, so that it does not hide Martin.
func (s Scene) sheerOf(middle sim.Vec, radius float32) float32 {
	const most, margin, softness = 0.7, 0.9, 0.5
	sight := s.Hero.Chest().Sub(s.Into.Eye)
	way, offset := space.Unit(sight), middle.Sub(s.Into.Eye)
	along := offset.Dot(way)
	depth := min(radius+margin-offset.Sub(way.Mul(along)).Len(), sight.Len()-along-margin/2)
	return most * min(max(depth/softness, 0), 1)
}

func (s Scene) bugPose(b *sim.Bug, time float32) model.BugPose {
	const fullPace = 2.5 // metres a second
	pose := model.BugPose{Time: time, Stunned: b.Stunned.Progress(0, game.Second/4)}
	if !b.IsKnocked {
		pose.Pace = min(space.Apart(b.At, b.Was)/sim.Tick/fullPace, 1)
	}
	if b.Winding > 0 {
		pose.Winding = s.wound(b)
	}
	return pose
}

func (s Scene) wound(b *sim.Bug) float32 {
	return max(1-b.Winding.Progress(-s.foesBetween(), s.Slowed(sim.WindTime)), 0.01)
}

// bugPlace squashes one that has just been hit, and spins it as it flies.
func (s Scene) bugPlace(b *sim.Bug, foot sim.Vec, scale float32) mgl32.Mat4 {
	const spinTime, rearBack = game.Second * 2 / 5, 0.7
	between := s.Between
	if b.At == b.Was {
		between = 1
	}
	flown := b.SinceHit.Progress(between, spinTime)
	if flown >= 1 || !b.Alive() || s.IsCalm {
		return model.Place(foot, b.Facing, scale)
	}
	squash := 0.3 * max(1-4*flown, 0)
	place := model.Stretched(foot, b.Facing+2*math.Pi*space.Smooth(flown), sim.Vec{1 + squash, 1 - squash, 1 + squash}.Mul(scale))
	return place.Mul4(mgl32.HomogRotate3DX(-rearBack * model.Wave(flown/2)))
}

// drawPortal adds the hole that it comes or goes by, and returns where its feet are drawn. One that
// flies or stands on a post drops from above, and any other springs out of the hole.
func (s Scene) drawPortal(b *sim.Bug, at sim.Vec) (foot sim.Vec) {
	const openTime, dropHeight, springHeight = game.Second / 4, 6, 1.3
	foot = at.Add(space.Up(b.Lift()))
	depth := 2.2 * b.Radius()
	var open float32
	switch {
	case b.Leaving > 0:
		left := b.Leaving.Progress(-s.Between, sim.LeaveTime)
		open = min(6*left, 6*(1-left), 1)
		foot[1] -= (foot[1] - b.Ground + depth) * (1 - left) * (1 - left)
	case b.Age < sim.AppearTime:
		out := (b.Age - sim.PortalTime).Progress(s.foesBetween(), sim.AppearTime-sim.PortalTime)
		open = ui.Overshoot(b.Age.Progress(s.foesBetween(), openTime)) * min(2*(1-out), 1)
		if b.Flies() || b.IsPerched {
			foot[1] += dropHeight * (1 - out) * (1 - out)
		} else {
			foot[1] += springHeight*4*out*(1-out) - depth*(1-out)*(1-out)
		}
	}
	if open > 0 {
		ground, radius := sim.Vec{at[0], b.Ground + 0.09, at[2]}, 1.35*b.Radius()*open
		s.Into.Add(draw.Model{Mesh: portal(), Place: model.Place(ground, -4*s.Time, radius), Shadowless: true})
		s.Glass(model.Fence(), ground, 0, sim.Vec{radius, 2.6 * b.Radius(), radius}, portalColor, 0.55*min(open, 1))
	}
	return foot
}

// drawPips shows the pencil hits that a hurt bug has left, and those that it has lost.
func (s Scene) drawPips(b *sim.Bug, at sim.Vec) {
	const healthPerPip, spacing = 2, 0.4
	count, right := (b.FullHealth+1)/healthPerPip, space.Heading(s.Camera.Yaw+space.QuarterTurn)
	for i := range count {
		pip := at.Add(right.Mul(spacing * (float32(i) - float32(count-1)/2)))
		s.addSprite(squareSprite(), pip, 0.25, ui.Night, 1)
		if i*healthPerPip < b.Health {
			s.addSprite(squareSprite(), s.towardEye(pip, 0.1), 0.17, ui.Accent, 1)
		}
	}
}

func (s Scene) drawDashLane(b *sim.Bug, at sim.Vec) {
	const marks = 4
	for i := range int(min(s.wound(b)*2*marks+1, marks)) {
		mark := at.Add(space.Heading(b.Facing).Mul(sim.DashLength * s.Pace * float32(i+1) / marks))
		if outside, top := b.Home.Now.Measure(mark); outside < 0 {
			s.Into.Add(draw.Model{Mesh: dangerArrow(), Place: model.Place(sim.Vec{mark[0], top + 0.1, mark[2]}, b.Facing, 0.6), Shadowless: true})
		}
	}
}

// pointTo puts an arrow by Martin's feet toward a bug that is out of the picture. It is larger when that is about to attack.
func (s Scene) pointTo(b *sim.Bug) {
	const ring = 1.5
	feet := s.Hero.Seen(s.Between)
	yaw, size := space.YawOf(b.At.Sub(feet)), float32(0.2)
	if b.Winding > 0 || b.Dashing > 0 {
		size = 0.42 + 0.05*model.Wave(2*s.Time)
	}
	s.Into.Add(draw.Model{Mesh: dangerArrow(), Place: model.Place(feet.Add(space.Heading(yaw).Mul(ring)).Add(space.Up(0.2)), yaw, size), Shadowless: true})
}
