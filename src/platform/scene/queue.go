package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// entry is a model with what this frame has worked out about it.
type entry struct {
	model  *draw.Model
	shape  *shape
	place  mgl32.Mat4
	bounds ball
	// order is what its pass is sorted by, and number is its place in the world's list, which settles ties.
	order  float32
	number int
}

// casts reports whether it has a shadow.
func (e *entry) casts() bool {
	const faintest = 0.5
	return e.model.Finish == draw.Painted && e.model.Sheer < faintest && !e.model.Distant
}

// yields reports whether it may have a hole in it, round the focus.
func (e *entry) yields(c *camera) bool {
	return e.model.Yields && e.model.Finish == draw.Painted && e.model.Sheer <= 0 && c.mayHideFocus(e.bounds)
}

// nearer returns the most times nearer than it is that it may be tested for depth.
func (e *entry) nearer() float32 {
	const lifted = 1.12 // by floorSlack, as vertex.glsl does
	if e.model.Finish == draw.Shading {
		return lifted
	}
	return 1
}

// queue is a frame's models, and for each pass those that are in the picture, in the order to draw them.
type queue struct {
	all                                     []entry
	solid, shading, sheer, shining, radiant []*entry
}

// shapeSource gives the shape of a mesh that has a triangle.
type shapeSource interface{ get(*draw.Mesh) *shape }

func (q *queue) fill(models []draw.Model, source shapeSource, c *camera) {
	q.all = q.all[:0]
	for i := range models {
		model := &models[i]
		if model.Mesh == nil || len(model.Mesh.Vertices) < 3 || model.Sheer >= 1 {
			continue
		}
		each := entry{model: model, shape: source.get(model.Mesh), place: model.Place, number: i}
		if model.Facing {
			each.place = c.facing(&model.Place)
		}
		each.bounds = each.shape.bounds.placed(&each.place)
		each.bounds.radius += each.shape.sway
		q.all = append(q.all, each)
	}
	q.solid, q.shading, q.sheer, q.shining, q.radiant = q.solid[:0], q.shading[:0], q.sheer[:0], q.shining[:0], q.radiant[:0]
	for i := range q.all {
		if c.sides.touches(&q.all[i].bounds) {
			q.add(&q.all[i], c)
		}
	}
	byOrder := func(a, b *entry) int { return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.number, b.number)) }
	slices.SortFunc(q.solid, byOrder)
	slices.SortFunc(q.sheer, byOrder)
}

func (q *queue) add(each *entry, c *camera) {
	// By its far side, a floor or a sea comes behind the small things that are on it.
	farSide := each.bounds.middle.Sub(c.eye).Len() + each.bounds.radius
	if each.model.Distant {
		farSide += draw.Farthest
	}
	switch {
	case each.model.Finish == draw.Shading:
		q.shading = append(q.shading, each)
	case each.model.Finish == draw.Shining:
		q.shining = append(q.shining, each)
	case each.model.Finish == draw.Radiant:
		q.radiant = append(q.radiant, each)
	case each.model.Sheer > 0:
		each.order = -farSide
		q.sheer = append(q.sheer, each)
	default:
		const band = 8 // metres, within which copies of a mesh stay together, as changing it costs more
		each.order = float32(math.Floor(float64(farSide / band)))
		q.solid = append(q.solid, each)
	}
}
