package dimensions

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type triangle struct {
	corners [3]space.Vec
	// isSoft is set on one that sways or ripples: leaves, cloth, mist.
	isSoft bool
}

func trianglesOf(shape *draw.Mesh, place mgl32.Mat4) []triangle {
	all := make([]triangle, len(shape.Vertices)/3)
	for i, vertex := range shape.Vertices {
		all[i/3].corners[i%3] = mgl32.TransformCoordinate(vertex.At, place)
		all[i/3].isSoft = all[i/3].isSoft || vertex.Normal[3] != 0
	}
	return all
}

func (t *triangle) normal() space.Vec {
	return t.corners[1].Sub(t.corners[0]).Cross(t.corners[2].Sub(t.corners[0]))
}

// cuts reports whether the line between two points goes through it.
func (t *triangle) cuts(from, to space.Vec) bool {
	normal := t.normal()
	before, after := from.Sub(t.corners[0]).Dot(normal), to.Sub(t.corners[0]).Dot(normal)
	if before*after >= 0 {
		return false
	}
	at := space.Toward(from, to, before/(before-after))
	for i, corner := range t.corners {
		if t.corners[(i+1)%3].Sub(corner).Cross(at.Sub(corner)).Dot(normal) < 0 {
			return false
		}
	}
	return true
}

// sample visits points all over it, about that far apart, with the square metres that each stands for.
func (t *triangle) sample(apart float32, visit func(at space.Vec, area float32)) {
	u, v := t.corners[1].Sub(t.corners[0]), t.corners[2].Sub(t.corners[0])
	n := int(max(u.Len(), v.Len())/apart) + 1
	area := t.normal().Len() / float32(n*(n+1))
	for i := range n {
		for j := range n - i {
			visit(t.corners[0].Add(u.Mul((float32(i)+1.0/3)/float32(n))).Add(v.Mul((float32(j)+1.0/3)/float32(n))), area)
		}
	}
}

// bounds is an upright box that holds some triangles.
type bounds struct{ low, high space.Vec }

func boundsOf(triangles ...triangle) bounds {
	b := bounds{triangles[0].corners[0], triangles[0].corners[0]}
	for i := range triangles {
		for _, corner := range triangles[i].corners {
			for axis, x := range corner {
				b.low[axis], b.high[axis] = min(b.low[axis], x), max(b.high[axis], x)
			}
		}
	}
	return b
}

func (b bounds) meets(other bounds) bool {
	for axis := range b.low {
		if b.low[axis] > other.high[axis] || other.low[axis] > b.high[axis] {
			return false
		}
	}
	return true
}

func (b bounds) size() float32 { return b.high.Sub(b.low).Len() }

// drawnProp is a prop as the scenery draws it, in its place.
type drawnProp struct {
	*stage.Placed
	bounds
	triangles []triangle
}

// drawProps gives each prop the drawing that the scenery gives it: eight are made, and used in turn.
func drawProps(s *stage.Stage) (all []drawnProp) {
	const variants = 8
	uses, made := map[*stage.Prop]int{}, map[*stage.Prop][]*draw.Mesh{}
	for i := range s.Props {
		placed := &s.Props[i]
		if placed.Draw == nil {
			continue
		}
		use := uses[placed.Prop]
		uses[placed.Prop]++
		if use < variants {
			rng := rand.New(rand.NewPCG(uint64(use), 2))
			made[placed.Prop] = append(made[placed.Prop], mesh.Build(func(p mesh.Pen) { placed.Draw(p, rng) }))
		}
		triangles := trianglesOf(made[placed.Prop][use%variants], model.Place(placed.At, placed.Yaw, placed.Scale))
		if len(triangles) > 0 {
			all = append(all, drawnProp{placed, boundsOf(triangles...), triangles})
		}
	}
	return all
}

// String names a prop by where its drawing is written.
func (p *drawnProp) String() string {
	drawing := runtime.FuncForPC(reflect.ValueOf(p.Draw).Pointer())
	file, line := drawing.FileLine(drawing.Entry())
	return fmt.Sprintf("the prop of %s:%d at %.0f", filepath.Base(file), line, p.At)
}

// holds reports whether a point is inside it: lines to every side all leave by the back of a face.
func (p *drawnProp) holds(at space.Vec) bool {
	if !p.meets(bounds{at, at}) {
		return false
	}
	for _, way := range [...]space.Vec{{1, 0, 0.1}, {-0.6, 0, 0.8}, {-0.5, 0, -0.9}} {
		exits, end := 0, at.Add(way.Mul(p.size()))
		for i := range p.triangles {
			switch face := &p.triangles[i]; {
			case face.isSoft || !face.cuts(at, end):
			case face.normal().Dot(way)*outward > 0:
				exits++
			default:
				exits--
			}
		}
		if exits <= 0 {
			return false
		}
	}
	return true
}

// outward is 1 if a triangle's normal points out of its shape, and −1 if it points in.
var outward = func() float32 {
	face := trianglesOf(mesh.Build(func(p mesh.Pen) { p.Block(1, 1, 1, draw.Color{}) }), mgl32.Ident4())[0]
	if face.normal().Dot(face.corners[0]) > 0 {
		return 1
	}
	return -1
}()
