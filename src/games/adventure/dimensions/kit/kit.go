// Package kit has the small helpers that the stages share for their props.
package kit

import (
	"math/rand/v2"

	"compuclick/src/games/adventure/space"
)

// Between returns a random number in a range.
func Between(rng *rand.Rand, least, most float32) float32 { return least + (most-least)*rng.Float32() }

// OneOf picks one at random.
func OneOf[T any](rng *rand.Rand, all ...T) T { return all[rng.IntN(len(all))] }

// Fraction returns what is after the point.
func Fraction(x float32) float32 { return x - float32(int(x)) }

// Post returns the solids of a prop that is one round shape, standing on its foot.
func Post(radius, height float32) []space.Shape {
	return []space.Shape{space.Post(space.Vec{}, radius, height)}
}

// Box returns the solids of a prop that is one block, standing on its foot.
func Box(width, height, length float32) []space.Shape {
	return []space.Shape{space.Block(space.Spot{}, width, height, length)}
}
