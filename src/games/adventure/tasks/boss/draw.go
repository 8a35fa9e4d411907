package boss

import (
	"math"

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

// Like returns the model to start each part of a body from. It has the pink of the risen, the
// glare of its collapse and, from far off, a haze in place of the fog. It yields when it may hide Martin.
func (f *Fight) Like(s view.Scene) (like draw.Model) {
	const mostHaze, pinkness, mostGlare = 0.3, 0.22, 0.6
	distance := f.Floor.At.Sub(s.Into.Eye).Len()
	like.Yields = f.IsOn() && s.Camera.Filming() == 0 && space.Apart(f.Body.Face(), s.Into.Eye) < space.Apart(s.Hero.At, s.Into.Eye)+f.Size
	if f.Form == Risen {
		like.Tint = Corrupt.Fade(pinkness)
	}
	switch {
	case f.State == Waiting && distance > s.Into.FogNear:
		like.Distant = true
		like.Tint = tinged(like.Tint, s.Into.Fog, mostHaze*min((distance-s.Into.FogNear)/s.Into.FogFar, 1))
	case f.State == Falling:
		like.Tint = tinged(like.Tint, ui.White, mostGlare*f.During(FallTime/2, FallTime))
	}
	return like
}

// Flashing is Like with the flash of a hit. It is for the part that is hit, since a flash should not fill the picture.
func (f *Fight) Flashing(s view.Scene) draw.Model {
	const flash, calmFlash = 0.5, 0.2
	like, strength := f.Like(s), float32(flash)
	if s.IsCalm {
		strength = calmFlash
	}
	like.Tint = tinged(like.Tint, ui.White, strength*f.Flinch())
	return like
}

// tinged returns the one tint that does the work of a tint and then of some share of a colour.
func tinged(tint, color draw.Color, share float32) draw.Color {
	if share == 0 {
		return tint
	}
	all := share + (1-share)*float32(tint.A)/math.MaxUint8
	tint.A = math.MaxUint8
	return tint.Mix(color, share/all).Fade(all)
}

// Hiding returns how sheer a part of some radius must be, for a place to be seen through it.
func Hiding(s view.Scene, part sim.Vec, radius float32, seen sim.Vec) float32 {
	const sheerest, band = 0.7, 1.2
	line, offset := seen.Sub(s.Into.Eye), part.Sub(s.Into.Eye)
	share := min(max(offset.Dot(line)/line.Dot(line), 0), 1)
	return sheerest * space.Smooth((radius-offset.Sub(line.Mul(share)).Len())/band)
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
	f.drawBounce(s)
	switch f.State {
	case Shielded:
		if asker, isSeen := f.Asker.(view.Drawer); isSeen {
			asker.Draw(s)
		}
		f.drawShield(s)
	case Open:
		if f.IsDazed() {
			f.drawStars(s)
		}
	case Gone:
		f.drawPrize(s)
	default:
	}
}

// shield is the rim of a bubble, seen from the front. Its middle is clear, to leave the face bright.
var shield = model.Lazy(func(p mesh.Pen) {
	p = p.Tilt(-90).Glow()
	p.Band(24, 1, 0, 0.95, 0, ui.White, model.Cyan)
	p.Band(24, 0.95, 0, 0.7, 0, ui.Blue, ui.Blue.Fade(0))
})

func (f *Fight) drawShield(s view.Scene) {
	face := f.Body.Face()
	front := face.Add(space.Unit(s.Into.Eye.Sub(face)).Mul(0.7 * f.Size))
	size := f.Size * ui.Overshoot(f.During(0, 0.4)) * (1 + 0.02*model.Wave(s.Time/2))
	s.Into.Add(draw.Model{Mesh: shield(), Place: model.Place(front, 0, size), Facing: true, Sheer: 0.15})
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

// drawBurst is a firework: a ring, and a ball of stars that spreads and sinks.
func (f *Fight) drawBurst(s view.Scene) {
	const stars, goldenAngle, lasts, ringTime = 40, 2.4, 1.3, 0.5
	if f.Time > lasts {
		return
	}
	gone := f.During(0, lasts)
	for i := range stars {
		up := 2*(float32(i)+0.5)/stars - 1
		way := space.Spot{Yaw: goldenAngle * float32(i)}.Place(0, up, space.Sqrt(1-up*up))
		at := f.burstAt.Add(way.Mul(2.2 * f.Size * ui.EaseOut(gone))).Sub(space.Up(3 * gone * gone))
		s.Put(star(), at, 5*s.Time, 0.2*f.Size*(1-gone), model.Brights[i%len(model.Brights)])
	}
	if ring := f.During(0, ringTime); ring < 1 {
		size := f.Size * (0.5 + 2.5*ui.EaseOut(ring))
		s.Into.Add(draw.Model{Mesh: shield(), Place: model.Place(f.burstAt, 0, size), Facing: true, Tint: ui.Accent, Sheer: max(ring, 0.05)})
	}
}

// glowingParts are gold in any light.
var glowingParts = func() (all [len(sim.FormatCommand)]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { p.Glow().Mesh(model.Part(i)) })
	}
	return all
}()

// drawPrize shows the last burst, and the program part, which flies to Martin and hangs beside him a while.
func (f *Fight) drawPrize(s view.Scene) {
	const shownTime, beside, height = 3, 1.3, 2.1
	if f.Time > prizeTime+shownTime {
		return
	}
	if !s.IsCalm {
		f.drawBurst(s)
	}
	if f.Part == 0 {
		return
	}
	flown := space.Smooth(f.During(0, prizeTime))
	hero := space.Spot{At: s.Hero.Seen(s.Between)}.Facing(s.Into.Eye)
	at := space.Toward(f.burstAt, hero.Place(beside, height, 0), flown).Add(space.Up(2 * model.Wave(flown/2)))
	size := (2 - 1.35*flown) * (1 - f.During(prizeTime+shownTime-0.3, prizeTime+shownTime))
	s.Into.Add(mesh.Halo(at.Add(space.Unit(at.Sub(s.Into.Eye)).Mul(size)), 2.4*size, ui.Accent.Fade(0.7)))
	s.Put(glowingParts[f.Part-1](), at, hero.Yaw+mgl32.DegToRad(720)*flown, size, draw.Color{})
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
