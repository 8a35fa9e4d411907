// Package scenery builds all of a stage that never changes shape: its floors, props and sky.
package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// Set is a stage's scenery.
type Set struct {
	stage *stage.Stage
	still []*draw.Mesh
	loose []*draw.Mesh
}

// Viewpoint is where a set is seen from.
type Viewpoint struct {
	Eye, Focus space.Vec
	// Zone is the one that Martin is in, and Time is in seconds.
	Zone *stage.Zone
	Time float32
	// IsClear takes the fog away, to show all of a stage.
	IsClear bool
	// IsCalm is the player's wish for less motion.
	IsCalm bool
	// Hero is where Martin's feet are.
	Hero space.Vec
}

const fogNear, fogFar = 35, 120

// New builds a stage's scenery.
func New(of *stage.Stage) *Set {
	s := &Set{stage: of, loose: make([]*draw.Mesh, len(of.Floors))}
	rng := game.Seed(1).Stream(0)
	for i, floor := range of.Floors {
		switch {
		case floor.Surface == nil:
		case floor.IsSteady():
			s.still = append(s.still, mesh.Build(func(p mesh.Pen) { drawFloor(p, floor.Shape, floor.Surface) }))
		default:
			s.loose[i] = mesh.Build(func(p mesh.Pen) { drawFloor(p, floor.Shape.Put(space.Spot{}), floor.Surface) })
		}
	}
	for _, prop := range of.Props {
		if prop.Draw != nil {
			s.still = append(s.still, mesh.Build(func(p mesh.Pen) { prop.Draw(p.Placed(model.Place(prop.At, prop.Yaw, prop.Scale)), rng) }))
		}
	}
	return s
}

func drawFloor(p mesh.Pen, shape space.Shape, surface *stage.Surface) {
	if shape.IsRound {
		p.To(shape.At).At(0, 0.02-shape.Thickness, 0).Rod(32, shape.Width/2, shape.Thickness, surface.Top)
		return
	}
	count, half, down := int(shape.Length/2)+1, shape.Width/2, space.Up(-shape.Thickness)
	for i := range count {
		near, far := (float32(i)/float32(count)-0.5)*shape.Length, (float32(i+1)/float32(count)-0.5)*shape.Length
		corners := [...]space.Vec{shape.Place(-half, near), shape.Place(-half, far), shape.Place(half, far), shape.Place(half, near)}
		color := [...]draw.Color{surface.Top, surface.Other}[i%2]
		p.Quad(corners[0], corners[1], corners[2], corners[3], color, color)
		for side, a := range corners {
			b := corners[(side+1)%len(corners)]
			p.Quad(b, a, a.Add(down), b.Add(down), surface.Side, surface.Side)
		}
	}
}

// Loose returns a floor that is not steady, about the middle of its top, or nil for any other.
func (s *Set) Loose(floor *stage.Floor) *draw.Mesh { return s.loose[floor.Index] }

// Look aims the world's camera, in this set's air.
func (s *Set) Look(world *draw.World, from Viewpoint) {
	air := &from.Zone.Air
	world.View = draw.View{Eye: from.Eye, Focus: from.Focus, Fog: air.Horizon, FogNear: fogNear, FogFar: fogFar, Light: air.Light, Time: from.Time}
	if from.IsClear {
		world.FogNear, world.FogFar = draw.Farthest-1, draw.Farthest
	}
}

// Sees reports whether any of a ball may be in view.
func Sees(world *draw.World, middle space.Vec, radius float32) bool {
	const widest = 0.5 // the cosine of half the field of a very wide window
	offset := middle.Sub(world.Eye)
	distance := offset.Len()
	return distance < world.FogFar+radius && offset.Dot(world.Focus.Sub(world.Eye).Normalize()) > widest*distance-1.5*radius
}

// Draw adds what is in view.
func (s *Set) Draw(world *draw.World) {
	for _, part := range s.still {
		world.Add(draw.Model{Mesh: part, Place: mgl32.Ident4()})
	}
	for i := range s.stage.Props {
		if prop := &s.stage.Props[i]; prop.Moving != nil {
			prop.Moving(world, draw.Model{Place: model.Place(prop.At, prop.Yaw, prop.Scale)}, world.Time)
		}
	}
}
