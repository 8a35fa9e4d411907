package view

import (
	"math"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// impactTimes is how long each kind is seen. A combo's count stays for all of sim.ImpactTime.
var impactTimes = [...]game.Ticks{sim.Muzzle: 6, sim.Landing: 16, sim.Clink: 16, sim.Burst: 28, sim.Pop: 20}

// splashes is what flies from where each weapon lands: a sprite, how many, and their radius.
var splashes = map[sim.Weapon]struct {
	shape  func() *draw.Mesh
	count  int
	radius float32
}{
	sim.Pencil: {glintSprite, 4, 0.3}, sim.Chalk: {roundSprite, 3, 0.3}, sim.Eraser: {squareSprite, 5, 0.2},
	sim.Brush: {roundSprite, 7, 0.22}, sim.Plane: {squareSprite, 5, 0.18}, sim.Ruler: {glintSprite, 4, 0.7},
	sim.Kindness: {heartSprite, 5, 0.32}, sim.Spark: {starSprite, 6, 0.3}, sim.Nova: {squareSprite, 6, 0.28},
}

// comboCounts holds the counts up to the most that is shown.
var comboCounts = func() (all [31]func() *draw.Mesh) {
	for count := range all {
		all[count] = model.Lazy(func(p mesh.Pen) {
			text := strconv.Itoa(count)
			write := func(p mesh.Pen, color draw.Color) {
				p.At(0.3, 0, 0).Text(text, 1, 0, color)
				mesh.Pair(func(side float32) {
					p.At(-0.4*float32(len(text)), -0.15, 0).Turn(180).Lean(45*side).Panel(0.17, 0.65, color)
				})
			}
			for _, corner := range [...][2]float32{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
				write(p.At(0.06*corner[0], 0.06*corner[1], 0.06).Glow(), ui.Night)
			}
			write(p.Glow(), ui.Accent)
		})
	}
	return all
}()

func (s Scene) drawImpact(impact *sim.Impact) {
	gone := impact.Age.Progress(s.Between, impactTimes[impact.Kind])
	if impact.Kind == sim.Pop {
		s.drawCombo(impact)
	}
	if gone >= 1 {
		return
	}
	at, color, grown, left := impact.At, Arms[impact.Weapon].Color, ui.EaseOut(gone), 1-gone
	switch impact.Kind {
	case sim.Muzzle:
		at = at.Add(s.Hero.Seen(s.Between)).Add(s.Hero.Chest().Sub(s.Hero.At))
		s.addSprite(starSprite(), at, 0.35+0.45*grown, color, min(2*left, 1))
		s.Into.Add(mesh.Halo(at, 1.3, color.Fade(0.7*left)))
	case sim.Landing:
		at = s.towardEye(at, 0.5)
		s.addSprite(starSprite(), at, 0.8*(1-2*gone), ui.White, 1)
		s.Into.Add(mesh.Halo(at, 1.5, color.Fade(0.7*left)))
		splash := splashes[impact.Weapon]
		s.spray(splash.shape(), at, splash.count, 0.3+1.2*grown, splash.radius*min(2*left, 1), color)
	case sim.Clink:
		at = s.towardEye(at, 0.5)
		s.addSprite(ringSprite(), at, impact.Size*(0.5+0.7*grown), ui.White, left)
		s.addSprite(glintSprite(), at, impact.Size*left, draw.Hex(0xCFEFFF), 1)
	case sim.Burst:
		s.drawBurst(impact, grown, left)
	case sim.Pop:
		color = sim.BugColor(impact.Bug)
		s.addSprite(ringSprite(), at, impact.Size*(1+1.8*grown), color.Mix(ui.White, 0.6*left), min(2*left, 1))
		s.Into.Add(mesh.Halo(at, 3*impact.Size, color.Fade(0.7*left)))
	}
}

// spray adds sprites in a circle that faces the camera.
func (s Scene) spray(shape *draw.Mesh, middle sim.Vec, count int, spread, radius float32, color draw.Color) {
	if s.IsCalm {
		return
	}
	right := space.Heading(s.Camera.Yaw + space.QuarterTurn)
	for i := range count {
		way := space.Heading(2 * math.Pi * (float32(i) + 0.5) / float32(count)).Mul(spread)
		s.addSprite(shape, middle.Add(right.Mul(way[0])).Add(space.Up(way[2])), radius, color, 1)
	}
}

// drawBurst adds a ring as wide as the blast, and a cloud: rubbings for an eraser, and otherwise ink.
func (s Scene) drawBurst(impact *sim.Impact, grown, left float32) {
	const puffs = 9
	dark, pale := draw.Hex(0x2C3FA8), draw.Hex(0x7FA6FF)
	if impact.Weapon == sim.Eraser {
		dark, pale = draw.Hex(0xF0559B), draw.Hex(0xFFE6F1)
	}
	ground, found := s.Ground(impact.At)
	if found && impact.At[1]-ground[1] < impact.Size {
		s.Mark(model.Hoop(), ground, impact.Size*grown, dark, min(2*left, 1))
	}
	s.addSprite(starSprite(), s.towardEye(impact.At, 1), impact.Size*(2*left-1.4), ui.White, 1)
	for i := range puffs {
		way := space.Heading(2 * math.Pi * float32(i) / puffs).Mul(0.7 - 0.2*float32(i%2)).Add(space.Up(0.05 + 0.35*float32(i%2)))
		s.addSprite(roundSprite(), impact.At.Add(way.Mul(impact.Size*grown)), 0.3*impact.Size*left, dark.Mix(pale, float32(i%3)/2), 1)
	}
}

// drawCombo counts over the latest pop of a run.
func (s Scene) drawCombo(pop *sim.Impact) {
	const least, appearTime = 2, game.Second / 5
	if pop.Combo < least || pop.Combo != s.Combo {
		return
	}
	gone := pop.Age.Progress(s.Between, sim.ImpactTime)
	at := pop.At.Add(space.Up(pop.Size + 0.6 + ui.EaseOut(gone)))
	height := at.Sub(s.Into.Eye).Len() * (0.042 + 0.0012*float32(min(pop.Combo, 10))) // so that it is as large from any distance
	height *= ui.Overshoot(pop.Age.Progress(s.Between, appearTime)) * min(6*(1-gone), 1)
	s.addSprite(comboCounts[min(pop.Combo, len(comboCounts)-1)](), at, height, draw.Color{}, 1)
}
