package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// A sprite is a flat white shape, a metre in radius, that faces the camera.
var (
	squareSprite = spriteOf(-0.7, -0.7, 0.7, -0.7, 0.7, 0.7, -0.7, 0.7)
	roundSprite  = spriteOf(sculpt.Round(10, 1, 1)...)
	starSprite   = spriteOf(sculpt.Star(7, 1)...)
	heartSprite  = spriteOf(sculpt.Heart(1)...)
	ringSprite   = model.Lazy(func(p mesh.Pen) { sculpt.Hoop(p.Turn(180).Glow(), 18, 0.84, 1, ui.White) })
	glintSprite  = model.Lazy(func(p mesh.Pen) {
		for quarter := range 2 {
			sculpt.Flat(p.Turn(180).Lean(90*float32(quarter)).Glow(), ui.White, 0, -1, 0.24, 0, 0, 1, -0.24, 0)
		}
	})
)

func spriteOf(outline ...float32) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) { sculpt.Flat(p.Turn(180).Glow(), ui.White, outline...) })
}

func sprite(shape *draw.Mesh, at sim.Vec, radius float32, tint draw.Color, opacity float32) draw.Model {
	place := mgl32.Mat4{radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, at[0], at[1], at[2], 1}
	return draw.Model{Mesh: shape, Place: place, Tint: tint, Sheer: max(1-opacity, 0), Facing: true, Shadowless: true}
}

func (s Scene) addSprite(shape *draw.Mesh, at sim.Vec, radius float32, tint draw.Color, opacity float32) {
	if radius > 0 && opacity > 0 {
		s.Into.Add(sprite(shape, at, radius, tint, opacity))
	}
}

// towardEye returns a place some metres nearer to the camera, so that what is there is not hidden.
func (s Scene) towardEye(at sim.Vec, metres float32) sim.Vec {
	return at.Add(space.Unit(s.Into.Eye.Sub(at)).Mul(metres))
}

// pointing returns the matrix that puts a model at a place with its z along an offset, stretched to that, and that wide.
func pointing(at, along sim.Vec, width float32) mgl32.Mat4 {
	right := space.Heading(space.YawOf(along) + space.QuarterTurn).Mul(width)
	up := space.Unit(along).Cross(right)
	return mgl32.Mat4FromCols(right.Vec4(0), up.Vec4(0), along.Vec4(0), at.Vec4(1))
}
