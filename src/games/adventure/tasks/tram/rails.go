package tram

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/mesh"
)

// The sizes of the rails, in metres.
const (
	gauge, railWidth, bedWidth = 1.5, 0.16, 2.5
	poleAside, poleSpacing     = -deckWidth/2 + 0.25, 12
)

// course gives the middle of some rails, by the metres along them.
type course func(metres float32) space.Spot

// ribbon lays a strip between two spots, off their middle and above them.
func ribbon(p mesh.Pen, a, b space.Spot, across, width, up float32, color draw.Color) {
	left, right := across-width/2, across+width/2
	p.Quad(a.Place(right, up, 0), a.Place(left, up, 0), b.Place(left, up, 0), b.Place(right, up, 0), color, color)
}

// steps calls each for equal steps of about some length along a course.
func (c course) steps(from, to, length float32, each func(a, b space.Spot)) {
	count := max(int((to-from)/length+0.5), 1)
	for i := range count {
		each(c(from+(to-from)*float32(i)/float32(count)), c(from+(to-from)*float32(i+1)/float32(count)))
	}
}

func (c course) drawRails(p mesh.Pen, from, to float32) {
	c.steps(from, to, 2, func(a, b space.Spot) {
		ribbon(p, a, b, 0, bedWidth, 0.05, ballast)
		near, far := space.Spot{At: space.Toward(a.At, b.At, 0.38), Yaw: a.Yaw}, space.Spot{At: space.Toward(a.At, b.At, 0.62), Yaw: a.Yaw}
		ribbon(p, near, far, 0, bedWidth-0.4, 0.07, model.Wood)
		mesh.Pair(func(side float32) { ribbon(p, a, b, side*gauge/2, railWidth, 0.09, model.White) })
	})
}

func (c course) drawWire(p mesh.Pen, from, to float32) {
	c.steps(from, to, 4, func(a, b space.Spot) {
		p.Tube(3, a.Place(wireAside, wireHeight, 0), b.Place(wireAside, wireHeight, 0), 0.02, ballast)
	})
}

// lazyRails returns the rails of one piece of the line, where they are in the world.
func (l *line) lazyRails(index int) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		each, along := l.pieces[index], course(l.spot)
		from, to := each.from, each.from+each.Length
		switch {
		case each.kind == station && index == 0:
			from = to - boardingInset
		case each.kind == station:
			to = from + boardingInset
		}
		along.drawWire(p, from, to)
		if each.kind == gap {
			return
		}
		along.drawRails(p, from, to)
		if each.kind == station || int(from/poleSpacing) != int(to/poleSpacing) {
			at := along((from + to) / 2)
			drawPole(p.Placed(model.Place(at.At, at.Yaw, 1)), index)
		}
	})
}

func drawPole(p mesh.Pen, index int) {
	pole := p.At(poleAside, 0, 0)
	pole.Lathe(4, tramGreen, 0.24, 0, 0.12, 1, 0.09, wireHeight+0.6)
	pole.At(0, wireHeight+0.75, 0).Glow().Gem(0.26, model.Yellow)
	p.Tube(3, sim.Vec{poleAside, wireHeight + 0.4, 0}, sim.Vec{wireAside, wireHeight, 0}, 0.05, tramGreen)
	flag := pole.At(0, wireHeight-0.4, 0).Sway(0.15)
	color := model.Brights[index%len(model.Brights)]
	flag.At(-0.5, -0.8, 0).Around(2, func(p mesh.Pen) { p.Panel(0.75, 1.6, color) })
}

// branch is a junction's track to one stop and on, from the junction's entry.
type branch struct{ rails, light, wire func() *draw.Mesh }

// branches is by level, and then by the half pitches that the stop is from the leftmost that there can be.
var branches = func() (all [len(toy.Levels)][2*mostStops - 1]branch) {
	for _, level := range toy.Levels {
		for i := range all[level] {
			along := branchCourse(level, float32(i-(mostStops-1))*stopPitch/2)
			all[level][i] = branch{
				rails: model.Lazy(func(p mesh.Pen) { along.drawRails(p, 0, yardLength) }),
				wire:  model.Lazy(func(p mesh.Pen) { along.drawWire(p, 0, yardLength) }),
				light: model.Lazy(func(p mesh.Pen) {
					along.steps(signalAt, buffersAt, 1, func(a, b space.Spot) { ribbon(p.Glow(), a, b, 0, bedWidth, 0.12, model.White) })
				}),
			}
		}
	}
	return all
}()

func branchCourse(level toy.Level, across float32) course {
	const step = 0.1
	return func(along float32) space.Spot {
		return space.Spot{At: sim.Vec{across * fan(level, along), 0, along}}.Facing(sim.Vec{across * fan(level, along+step), 0, along + step})
	}
}

func (p *play) branchTo(j *junction, stop int) *branch {
	return &branches[p.level][2*stop+mostStops-j.stops]
}

var arrow = model.Lazy(func(p mesh.Pen) {
	mesh.Pair(func(side float32) { p.Turn(-side*50).At(0, 0, -0.42).Glow().Patch(0.42, 1.25, model.Ink) })
})
