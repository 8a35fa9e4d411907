package boss

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Corrupt is the pink of a boss that has risen.
var Corrupt = draw.Hex(0xFF3FA4)

// Corruption is what a risen boss wears: a crown of radius 1 that stands on the origin, and cubes that circle below it.
var Corruption = model.Figure{
	{Spin: 0.8, Mesh: model.Lazy(func(p mesh.Pen) {
		p.Around(7, func(p mesh.Pen) { p.At(0, 0, 1).Tilt(18).Glow().Cone(4, 0.3, 1.1, Corrupt) })
	})},
	{At: sim.Vec{0, -0.4, 0}, Spin: -1.3, Shift: sim.Vec{0, 0.3, 0}, Rate: 0.3, Mesh: model.Lazy(func(p mesh.Pen) {
		p.Lean(10).Around(6, func(p mesh.Pen) { p.At(0, 0, 3).Lean(30).Glow().Block(0.36, 0.36, 0.36, model.Cyan) })
	})},
}

// Chevron is an arrowhead on the floor, 2 m wide, that points along z. It is white, to be tinted.
var Chevron = model.Lazy(func(p mesh.Pen) {
	p.Glow().Quad(sim.Vec{-1, 0, -0.7}, sim.Vec{-1, 0, -0.1}, sim.Vec{0, 0, 0.7}, sim.Vec{0, 0, 0.1}, ui.White, ui.White)
	p.Glow().Quad(sim.Vec{0, 0, 0.1}, sim.Vec{0, 0, 0.7}, sim.Vec{1, 0, -0.1}, sim.Vec{1, 0, -0.7}, ui.White, ui.White)
})

var patch = model.Lazy(func(p mesh.Pen) { p.Glow().Patch(1, 1, ui.White) })

// Flinch returns how hard it is wincing from a blow, from 0 to 1.
func (f *Fight) Flinch() float32 {
	const flinchTime, chipped = game.Second / 4, 0.4
	flinch := 1 - f.sinceFlash.Progress(0, flinchTime)
	if f.State != Open {
		flinch *= chipped
	}
	return flinch
}

// Like returns the model to start each part of a body from. It has the flash of a hit, the pink of
// the risen and, from far off, a haze in place of the fog.
func (f *Fight) Like(s view.Scene) (like draw.Model) {
	const mostHaze, pinkness, mostFlash, calmFlash = 0.3, 0.22, 0.6, 0.25
	distance := f.Floor.At.Sub(s.Into.Eye).Len()
	switch {
	case f.State == Waiting && distance > s.Into.FogNear:
		like.Distant, like.Tint = true, s.Into.Fog.Fade(mostHaze*min((distance-s.Into.FogNear)/s.Into.FogFar, 1))
	case f.State == Falling:
		like.Tint = ui.White.Fade(mostFlash * f.During(FallTime/2, FallTime))
	case f.Flinch() > 0 && s.IsCalm:
		like.Tint = ui.White.Fade(calmFlash * f.Flinch())
	case f.Flinch() > 0:
		like.Tint = ui.White.Fade(mostFlash * f.Flinch())
	case f.Form == Risen:
		like.Tint = Corrupt.Fade(pinkness)
	}
	return like
}

// Between returns the share of the latest tick to draw a body at, which is all of it while foes rest.
func (f *Fight) Between(s view.Scene) float32 {
	if f.isResting {
		return 1
	}
	return s.Between
}

// MarkLane warns of a strip of level floor that starts at a spot, and fills it as due goes from 0 to 1.
func MarkLane(s view.Scene, from space.Spot, width, length, due float32) {
	const edge = 0.22
	s.Glass(patch(), from.Place(0, 0.07, length/2), from.Yaw, sim.Vec{width * due, 1, length}, view.Danger, 0.5)
	for _, side := range [...]float32{-1, 1} {
		s.Glass(patch(), from.Place(side*width/2, 0.09, length/2), from.Yaw, sim.Vec{edge, 1, length}, view.Danger, 0.95)
		s.Glass(patch(), from.Place(side*(width/2-edge), 0.09, length/2), from.Yaw, sim.Vec{edge, 1, length}, ui.White, 0.8)
	}
}

// MarkWay shows a safe way over level floor, with arrows that run along it.
func MarkWay(s view.Scene, from space.Spot, length float32) { markArrows(s, from, length, ui.Green) }

// MarkSweep shows which way a danger will move from a spot.
func MarkSweep(s view.Scene, from space.Spot) {
	const length = 7
	markArrows(s, from, length, view.Danger)
}

func markArrows(s view.Scene, from space.Spot, length float32, color draw.Color) {
	const every, speed, size = 2, 1.5, 1.3
	run := s.Time*speed - float32(int(s.Time*speed))
	for along := run * every; along < length; along += every {
		grown := size * min(along/every, (length-along)/every, 1)
		s.Into.Add(draw.Model{Mesh: Chevron(), Place: model.Stretched(from.Place(0, 0.16, along), from.Yaw, sim.Vec{1.12 * grown, 1, 1.5 * grown}), Tint: ui.Night})
		s.Put(Chevron(), from.Place(0, 0.2, along), from.Yaw, grown, color)
	}
}

// Draw implements view.Drawer.
func (f actor) Draw(s view.Scene) {
	if f.State == Waiting { // its looming draws it
		return
	}
	f.Body.Draw(s)
	switch f.State {
	case Shielded:
		if asker, isSeen := f.Asker.(view.Drawer); isSeen {
			asker.Draw(s)
		}
		s.Bubble(f.Body.Face(), f.Size*ui.Overshoot(f.During(0, 0.4)), 0.14)
	case Open:
		f.drawStars(s)
	case Gone:
		f.drawPrize(s)
	default:
	}
}

var star = model.Lazy(func(p mesh.Pen) { p.Glow().Gem(1, ui.Accent) })

// drawStars shows that it is dazed.
func (f *Fight) drawStars(s view.Scene) {
	const stars = 5
	for i := range stars {
		round := space.Spot{At: f.Body.Face(), Yaw: 2.5 * s.Time}.Turned(360 * float32(i) / stars)
		s.Put(star(), round.Place(0, f.Size*0.65, f.Size*0.6), round.Yaw, 0.33*f.During(0.4, 0.8), draw.Color{})
	}
}

// drawPrize shows the last burst, and the program part, which flies to Martin and hangs over him a while.
func (f *Fight) drawPrize(s view.Scene) {
	const shownTime, overHead = 3, 3
	if f.Time > prizeTime+shownTime {
		return
	}
	blast := f.During(0, 0.7)
	if blast < 1 && !s.IsCalm {
		s.Into.Add(mesh.Halo(f.burstAt, f.Size*(1+2*blast), ui.Cream.Fade(1-blast)))
	}
	if f.Part == 0 {
		return
	}
	flown := space.Smooth(f.During(0, prizeTime))
	at := space.Toward(f.burstAt, s.Hero.Seen(s.Between).Add(space.Up(overHead)), flown).Add(space.Up(2 * model.Wave(flown/2)))
	size := (2 - 1.1*flown) * (1 - f.During(prizeTime+shownTime-0.3, prizeTime+shownTime))
	s.Into.Add(mesh.Halo(at, 2.2*size, ui.Accent.Fade(0.7)))
	s.Put(model.Part(f.Part-1), at, s.Camera.Yaw+mgl32.DegToRad(720)*flown, size, draw.Color{})
}

// Pose implements view.Poser.
func (f actor) Pose(w *sim.World, wanted *model.Pose) {
	const cheerTime = 1.5
	if f.State == Gone && f.Time > prizeTime/2 && f.Time < prizeTime+cheerTime {
		wanted.Cheer = 1
	}
	if poser, poses := f.Body.(view.Poser); poses {
		poser.Pose(w, wanted)
	}
}
