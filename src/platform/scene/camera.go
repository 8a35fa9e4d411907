package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

type vec = mgl32.Vec3

// ball holds all of something.
type ball struct {
	middle vec
	radius float32
}

// placed returns a ball that holds this one after a move, a turn and a stretch.
func (b ball) placed(by *mgl32.Mat4) ball {
	var longest float32
	for axis := range 3 {
		longest = max(longest, by.Col(axis).Vec3().LenSqr())
	}
	return ball{transform(by, b.middle), b.radius * float32(math.Sqrt(float64(longest)))}
}

// within reports whether any of it is within some distance of a point.
func (b *ball) within(point *vec, distance float32) bool {
	x, y, z := b.middle[0]-point[0], b.middle[1]-point[1], b.middle[2]-point[2]
	return x*x+y*y+z*z < (distance+b.radius)*(distance+b.radius)
}

func transform(m *mgl32.Mat4, v vec) vec {
	return vec{
		m[0]*v[0] + m[4]*v[1] + m[8]*v[2] + m[12],
		m[1]*v[0] + m[5]*v[1] + m[9]*v[2] + m[13],
		m[2]*v[0] + m[6]*v[1] + m[10]*v[2] + m[14],
	}
}

// plane is the points whose height is 0.
type plane struct{ x, y, z, w float32 }

func (p plane) height(point *vec) float32 { return p.x*point[0] + p.y*point[1] + p.z*point[2] + p.w }

// before returns the plane as it is in a model's own space. Its heights are still in metres.
func (p plane) before(place *mgl32.Mat4) plane {
	column := func(i int) float32 { return p.x*place[4*i] + p.y*place[4*i+1] + p.z*place[4*i+2] }
	return plane{column(0), column(1), column(2), column(3) + p.w}
}

// frustum is the four sides of what a matrix shows. Each faces inward.
type frustum [4]plane

func frustumOf(clip mgl32.Mat4) (f frustum) {
	x, y, w := clip.Row(0), clip.Row(1), clip.Row(3)
	for i, side := range [...]mgl32.Vec4{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)} {
		side = side.Mul(1 / side.Vec3().Len())
		f[i] = plane{side[0], side[1], side[2], side[3]}
	}
	return f
}

func (f *frustum) touches(b *ball) bool {
	for i := range f {
		if f[i].height(&b.middle) < -b.radius {
			return false
		}
	}
	return true
}

// camera is a view, worked out for one output.
type camera struct {
	clip        mgl32.Mat4
	sides       frustum
	eye         vec
	up, forward vec
	// reach is the metres to the focus.
	reach float32
	// hole is the sides, facing inward, of a box that holds the hole round the focus.
	hole [holeSides]plane
}

func newCamera(view *draw.View, output draw.Viewport) camera {
	c := camera{eye: view.Eye, reach: view.Focus.Sub(view.Eye).Len()}
	c.clip = view.Camera(float32(output.Size.X)/output.Scale, float32(output.Size.Y)/output.Scale)
	c.sides = frustumOf(c.clip)
	c.forward = view.Focus.Sub(view.Eye).Normalize()
	c.up = c.forward.Cross(vec{0, 1, 0}.Cross(c.forward)).Normalize()
	c.hole = c.boxHole()
	return c
}

// facing returns a place with the same position and size, turned to the eye.
func (c *camera) facing(place *mgl32.Mat4) mgl32.Mat4 {
	axis := func(i int, along vec) mgl32.Vec4 { return along.Mul(place.Col(i).Vec3().Len()).Vec4(0) }
	away := place.Col(3).Vec3().Sub(c.eye).Normalize()
	right := c.up.Cross(away).Normalize()
	return mgl32.Mat4FromCols(axis(0, right), axis(1, away.Cross(right)), axis(2, away), place.Col(3))
}

// The hole in what yields, in metres. It is holeAtEye in radius at the eye, so that a cliff which the camera
// has backed into does not leave just a porthole, and holeRadius at the focus. It ends holeShort before
// the focus, and holeBelow under it.
const (
	holeAtEye, holeRadius = 1.6, 2.4
	holeShort, holeBelow  = 0.7, 1.1
	holeSides             = 6
)

func (c *camera) boxHole() [holeSides]plane {
	through := func(inward, point vec) plane {
		inward = inward.Normalize()
		return plane{inward[0], inward[1], inward[2], -inward.Dot(point)}
	}
	side := func(out vec) plane {
		return through(c.forward.Mul((holeRadius-holeAtEye)/c.reach).Sub(out), c.eye.Add(out.Mul(holeAtEye)))
	}
	focus, right := c.eye.Add(c.forward.Mul(c.reach)), c.up.Cross(c.forward)
	return [...]plane{
		through(c.forward.Mul(-1), focus.Sub(c.forward.Mul(holeShort))), through(vec{0, 1, 0}, focus.Sub(vec{0, holeBelow, 0})),
		side(right), side(right.Mul(-1)), side(c.up), side(c.up.Mul(-1)),
	}
}

// mayHideFocus reports whether a ball reaches into the hole round the focus.
func (c *camera) mayHideFocus(b ball) bool {
	offset := b.middle.Sub(c.eye)
	along := mgl32.Clamp(offset.Dot(c.forward), 0, c.reach)
	return offset.Sub(c.forward.Mul(along)).Len() < b.radius+holeRadius
}
