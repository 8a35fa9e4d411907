package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// Bendy is a hose or a ribbon that curves from Root to Tip, pulled toward Bow.
type Bendy struct {
	Root, Bow, Tip vec
	// Across is the direction of its width, which it must not run along.
	Across vec
	Girth  float32
	Links  int
}

// Draw adds a copy of like for each link. Its mesh runs along z from 0 to 1.
func (b Bendy) Draw(world *draw.World, like draw.Model) {
	const shortest = 0.01
	from := b.Root
	for i := range b.Links {
		to := mgl32.QuadraticBezierCurve3D(float32(i+1)/float32(b.Links), b.Root, b.Bow, b.Tip)
		along := to.Sub(from)
		up := along.Cross(b.Across)
		if up.Len() > shortest {
			up = up.Normalize().Mul(b.Girth)
			like.Place = mgl32.Mat4FromCols(up.Cross(along.Normalize()).Vec4(0), up.Vec4(0), along.Vec4(0), from.Vec4(1))
			world.Add(like)
		}
		from = to
	}
}
