package inferno

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

// tongue is one flame, which the wind moves.
func tongue(p pen, height float32, foot, tip draw.Color) {
	p = p.Glow().Sway(0.16)
	p.Band(4, 0.12*height, 0, 0.3*height, 0.28*height, foot, foot.Mix(tip, 0.4))
	p.Band(4, 0.3*height, 0.28*height, 0, height, foot.Mix(tip, 0.4), tip)
}

// fire is a tall flame and a short one.
func fire(p pen, height float32) {
	tongue(p, height, whiteHot, ember)
	tongue(p.At(0.22*height, 0, 0.1*height).Lean(18).Turn(45), 0.6*height, flameYellow, scarlet)
}

// footing is the rock under a thing beside the way. It reaches down to the lava, which lights its foot.
func footing(p pen, radius float32) {
	const sides, depth = 6, 14
	p.Band(sides, 0.8*radius, -depth, 1.05*radius, -5, ember, rust.Mix(plum, 0.4))
	p.Band(sides, 1.05*radius, -5, radius, -0.3, rust.Mix(plum, 0.4), plum)
	p.Band(sides, radius, -0.3, 0, 0.2, rock, rock)
}

// chain is links of some length between two points.
func chain(p pen, from, to vec, link float32) {
	p = p.Toward(from, to)
	for i := range int(to.Sub(from).Len()/link + 0.5) {
		color := [...]draw.Color{steel, darkSteel}[i%2]
		p.At(0, (float32(i)+0.5)*link, 0).Turn(90*float32(i)).Stretch(0.5, 1, 0.2).Gem(0.7*link, color)
	}
}

// rising returns the moving part of a prop that sends puffs or drops up from a height, which swell and then dwindle.
func rising(shape func() *draw.Mesh, from, height, rate float32) func(*draw.World, draw.Model, float32) {
	const count = 3
	return func(world *draw.World, like draw.Model, time float32) {
		whole := like.Place
		like.Mesh, like.Shadowless = shape(), true
		for i := range count {
			share := kit.Fraction(time*rate + float32(i)/count)
			at := vec{share * model.Wave(float32(i)/count), from + height*share, 0}
			like.Place = whole.Mul4(model.Place(at, 2*share, min(0.5+2*share, 4*(1-share))))
			world.Add(like)
		}
	}
}
