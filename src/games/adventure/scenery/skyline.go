package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/mesh"
)

// Peaks is a skyline of steep mountains.
func Peaks(p mesh.Pen, rng *rand.Rand, color draw.Color) {
	width, height := between(rng, 22, 36), between(rng, 30, 62)
	p.Turn(between(rng, 0, 72)).Lathe(5, color, width, 0, width*between(rng, 0.35, 0.55), height*between(rng, 0.5, 0.7), 0, height)
}

// Hills is a skyline of round hills.
func Hills(p mesh.Pen, rng *rand.Rand, color draw.Color) {
	width, height := between(rng, 34, 52), between(rng, 20, 38)
	p.Lathe(6, color, width, 0, 0.68*width, 0.62*height, 0.32*width, 0.93*height, 0, height)
}

// Towers is a skyline of tall buildings.
func Towers(p mesh.Pen, rng *rand.Rand, color draw.Color) {
	width, height := between(rng, 11, 18), between(rng, 30, 58)
	p.Walls(width, height, 10, 1, color)
	p.At(0, height, 0).Walls(0.6*width, between(rng, 3, 10), 6, float32(rng.IntN(2)), color)
	p.At(width+2, 0, 4).Walls(width, height*between(rng, 0.5, 0.8), 10, 1, color)
}

// Solids is a skyline of pyramids, cones and cubes.
func Solids(p mesh.Pen, rng *rand.Rand, color draw.Color) {
	size := between(rng, 30, 55)
	p = p.Turn(between(rng, 20, 70))
	switch rng.IntN(4) {
	case 0:
		p.Box(0.6*size, 0.7*size, 0.6*size, color)
	case 1:
		p.Band(8, 0.45*size, 0, 0, 1.1*size, color, color)
	default:
		p.Walls(1.2*size, size, 1.2*size, 0, color)
	}
}
