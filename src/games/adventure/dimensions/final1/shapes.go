package final1

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

// sheet is a face that is seen from both sides.
func sheet(p pen, a, b, c, d vec, first, second draw.Color) {
	p.Quad(a, b, c, d, first, second)
	p.Quad(b, a, d, c, first, second)
}

// write puts glowing text on a face that is seen from z.
func write(p pen, text string, height float32, color draw.Color) {
	p.Turn(180).Glow().Text(text, height, 0, color)
}

// checkedCube is a cube whose texture is missing. It stands on the pen.
func checkedCube(p pen, size float32) {
	face := func(p pen) {
		for i := range 4 {
			column, row := i%2, i/2
			color := [...]draw.Color{magenta, night}[(column+row)%2]
			p.At((float32(column)-0.5)*size/2, (float32(row)-0.5)*size/2, size/2).Panel(size/2, size/2, color)
		}
	}
	p = p.At(0, size/2, 0)
	p.Around(4, face)
	mesh.Pair(func(side float32) { face(p.Tilt(side * 90)) })
}

// wireframe is the edges of a square shape that stands on the pen. With no top radius it is a pyramid.
func wireframe(p pen, radius, topRadius, height float32, color draw.Color) {
	const sides = 4
	thickness := 0.025 * (radius + height)
	const half = 2 * space.QuarterTurn / sides
	left, right, up := space.Heading(-half), space.Heading(half), space.Up(height)
	p.Glow().Around(sides, func(p pen) {
		p.Tube(3, left.Mul(radius), right.Mul(radius), thickness, color)
		p.Tube(3, left.Mul(radius), left.Mul(topRadius).Add(up), thickness, color)
		if topRadius > 0 {
			p.Tube(3, left.Mul(topRadius).Add(up), right.Mul(topRadius).Add(up), thickness, color)
		}
	})
}

// islet is a square of ground that crumbles into pixels beneath. Its top is level with the pen.
func islet(p pen, size float32, top draw.Color) {
	p.Patch(size, size, top)
	p.At(0, -0.2*size, 0).GradedWalls(size, 0.2*size, size, 1, violet, top.Mix(violet, 0.4))
	p.At(0, -0.2*size, 0).Tilt(180).GradedWalls(size, 0.55*size, size, 0, violet.Mix(night, 0.4), magenta)
	p.At(0.3*size, -0.75*size, 0).Glow().Gem(0.09*size, cyan)
}

// window is an error message, centred on the pen and seen from z. It is 5 m wide.
func window(p pen, text string, bar draw.Color) {
	p.Block(5.2, 3.5, 0.2, steel)
	face := p.At(0, 0, 0.12).Glow()
	face.At(0, -0.35, 0).Panel(5, 2.6, white)
	face.At(0, 1.3, 0).Panel(5, 0.7, bar)
	over := face.At(0, 0, 0.04)
	over.At(-2.1, 1.3, 0).Panel(0.5, 0.5, red)
	over.At(0, -1.1, 0).Panel(1.8, 0.6, bar)
	over.At(1.75, 0.1, 0).Tilt(90).Ring(8, 0, 0.62, red)
	mesh.Pair(func(side float32) { over.At(1.75, 0.1, 0.04).Lean(side*45).Panel(0.16, 0.85, white) })
	write(over.At(-0.65, 0.1, 0), text, 0.75, night)
	back := p.Turn(180).At(0, 0, 0.12).Glow()
	back.At(0, -0.35, 0).Panel(5, 2.6, steel)
	back.At(0, 1.3, 0).Panel(5, 0.7, bar)
}

// file is a page with a folded corner, 1 m wide, that stands on the pen.
func file(p pen, ink draw.Color) {
	lit := p.Glow()
	sheet(lit, vec{-0.5, 0, 0}, vec{0.5, 0, 0}, vec{0.5, 1, 0}, vec{-0.5, 1, 0}, steel, white)
	sheet(lit, vec{-0.5, 1, 0}, vec{0.5, 1, 0}, vec{0.5, 1.35, 0}, vec{-0.15, 1.35, 0}, white, white)
	lit.Around(2, func(p pen) {
		for line := range 3 {
			p.At(0, 0.25+0.27*float32(line), 0.02).Panel(0.66, 0.1, ink)
		}
	})
}

// closedBook lies on the pen.
func closedBook(p pen, size float32, cover draw.Color) {
	p.Box(size, 0.28*size, 1.3*size, cover)
	p.At(0.05*size, 0.05*size, 0).Walls(0.94*size, 0.18*size, 1.33*size, 1, paper)
}

// recycleSign calls fill with the four corners of each piece of three arrows that chase round a circle.
func recycleSign(radius float32, fill func(a, b, c, d stage.Point)) {
	const pieces, shaft, head = 4, 72, 34 // the lengths are in degrees
	at := func(degrees, share float32) stage.Point {
		way := space.Heading(mgl32.DegToRad(degrees)).Mul(share * radius)
		return stage.Point{way[0], way[2]}
	}
	for arrow := range 3 {
		start := 120 * float32(arrow)
		for i := range pieces {
			from, to := start+shaft*float32(i)/pieces, start+shaft*float32(i+1)/pieces
			fill(at(from, 0.56), at(from, 0.84), at(to, 0.84), at(to, 0.56))
		}
		neck := start + shaft
		fill(at(neck, 0.36), at(neck, 0.7), at(neck, 1.04), at(neck+head, 0.7))
	}
}
