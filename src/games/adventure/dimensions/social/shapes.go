package social

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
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

// cloth hangs from the pen, and is seen from both sides.
func cloth(p pen, width, height float32, color draw.Color) {
	x := width / 2
	sheet(p, vec{-x, 0, 0}, vec{x, 0, 0}, vec{x, -height, 0}, vec{-x, -height, 0}, color, color)
}

// awning is striped, and slopes down and out along z.
func awning(p pen, width, depth float32, color draw.Color) {
	const stripes, fall = 5, 0.6
	for i := range stripes {
		stripe := [...]draw.Color{color, white}[i%2]
		left, right := (float32(i)/stripes-0.5)*width, (float32(i+1)/stripes-0.5)*width
		p.Quad(vec{left, -fall, depth}, vec{right, -fall, depth}, vec{right, 0, 0}, vec{left, 0, 0}, stripe, stripe)
		p.At((left+right)/2, -fall-0.15, depth).Panel(right-left, 0.3, stripe)
	}
}

// crown is a round mass of leaves, centred on the pen.
func crown(p pen, sides int, radius float32, color draw.Color) {
	dark, light := color.Mix(navy, 0.3), color.Mix(lamplight, 0.35)
	p.Band(sides, 0, -0.55*radius, radius, -0.2*radius, dark, dark)
	p.Band(sides, radius, -0.2*radius, 0.72*radius, 0.42*radius, dark, color)
	p.Band(sides, 0.72*radius, 0.42*radius, 0, 0.7*radius, color, light)
}

// strokes is a character, as lines of x, y, x, y in a square from −1 to 1.
type strokes [][4]float32

// shopNames are what the signboards say: 大米, 茶室 and 水果.
var shopNames = [...][2]strokes{
	{
		{{-1, 0.3, 1, 0.3}, {0, 1, 0, 0.1}, {0, 0.2, -0.85, -1}, {0, 0.2, 0.85, -1}},
		{{-1, 0.1, 1, 0.1}, {0, 1, 0, -1}, {-0.7, 0.85, -0.35, 0.4}, {0.7, 0.85, 0.35, 0.4}, {0, 0, -0.9, -0.85}, {0, 0, 0.9, -0.85}},
	},
	{
		{
			{-0.95, 0.75, 0.95, 0.75}, {-0.4, 1, -0.4, 0.55}, {0.4, 1, 0.4, 0.55}, {0, 0.55, -1, -0.05}, {0, 0.55, 1, -0.05},
			{-0.6, -0.25, 0.6, -0.25}, {0, 0.1, 0, -1}, {-0.35, -0.5, -0.7, -0.9}, {0.35, -0.5, 0.7, -0.9},
		},
		{
			{0, 1.05, 0, 0.75}, {-0.95, 0.75, 0.95, 0.75}, {-0.9, 0.75, -0.9, 0.4}, {0.9, 0.75, 0.85, 0.4}, {-0.6, 0.38, 0.6, 0.38},
			{-0.1, 0.38, -0.55, -0.1}, {-0.55, -0.1, 0.55, -0.03}, {0.35, 0.2, 0.7, -0.2}, {-0.6, -0.5, 0.6, -0.5}, {0, -0.15, 0, -0.92}, {-0.95, -0.92, 0.95, -0.92},
		},
	},
	{
		{{0, 1, 0, -1}, {0, -0.95, -0.35, -0.8}, {-0.95, 0.35, -0.3, 0.35}, {-0.35, 0.35, -0.95, -0.7}, {0.8, 0.6, 0.25, 0.1}, {0.1, 0.35, 0.95, -0.75}},
		{
			{-0.7, 0.92, 0.7, 0.92}, {-0.7, 0.54, 0.7, 0.54}, {-0.7, 0.16, 0.7, 0.16}, {-0.65, 0.95, -0.65, 0.1}, {0.65, 0.95, 0.65, 0.1},
			{-1, -0.22, 1, -0.22}, {0, 0.92, 0, -1}, {0, -0.25, -0.9, -0.9}, {0, -0.25, 0.9, -0.9},
		},
	},
}

// character writes one of some height, to be read from z.
func character(p pen, lines strokes, height float32, color draw.Color) {
	const thickness = 0.09
	p = p.Scale(height / 2)
	for _, stroke := range lines {
		from, to := vec{-stroke[0], stroke[1], 0}, vec{-stroke[2], stroke[3], 0}
		way := space.Unit(to.Sub(from))
		side := vec{way[1], -way[0], 0}.Mul(thickness)
		p.Quad(from.Sub(side), from.Add(side), to.Add(side), to.Sub(side), color, color)
	}
}

// disc faces along z.
func disc(p pen, sides int, inner, outer float32, color draw.Color) {
	p.Tilt(90).Ring(sides, inner, outer, color)
}

func lifebelt(p pen, radius float32) {
	disc(p, 8, 0.55*radius, radius, red)
	mesh.Pair(func(side float32) { p.At(side*0.76*radius, 0, 0.02).Panel(0.46*radius, 0.4*radius, white) })
}

// footing is the storeys below the street. They go down into the harbour.
func footing(p pen, width, length float32, wall draw.Color) {
	const depth = 22
	p.At(0, -depth, 0).GradedWalls(width, depth, length, 1, concrete, wall.Mix(white, 0.4))
	for _, y := range [...]float32{-1.8, -4.6} {
		p.At(0, y, 0).Walls(width-2, 1, length+0.1, 1, glass)
		p.At(0, y, 0).Walls(width+0.1, 1, length-2, 1, glass)
	}
}
