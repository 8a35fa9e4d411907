package mesh

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

var (
	field = Ground{{-20, 0, -20}, {20, 0, 20}, {-20, 0, 20}, {20, 0, -20}}
	// fromWest casts shadows toward x, as long as things are tall.
	fromWest = vec{-1, 1, 0}
)

// shades reports whether a point is in one of the triangles that face up.
func shades(vertices []draw.Vertex, point vec) bool {
	for v := range slices.Chunk(vertices, 3) {
		if turn(v[0].At, v[1].At, point) >= 0 && turn(v[1].At, v[2].At, point) >= 0 && turn(v[2].At, v[0].At, point) >= 0 {
			return true
		}
	}
	return false
}

// blocks reports whether a ray meets a mesh.
func blocks(mesh *draw.Mesh, from, toward vec) bool {
	for v := range slices.Chunk(mesh.Vertices, 3) {
		a, b, c := v[0].At.Sub(from), v[1].At.Sub(from), v[2].At.Sub(from)
		side := a.Cross(b).Dot(c)
		if a.Cross(b).Dot(toward)*side > 0 && b.Cross(c).Dot(toward)*side > 0 && c.Cross(a).Dot(toward)*side > 0 {
			return true
		}
	}
	return false
}

func TestAShadowIsWhereTheSunIsBlocked(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float32) float32 { return low + (high-low)*rng.Float32() }
	for round := range 30 {
		caster := Build(func(p Pen) {
			anywhere := func() Pen {
				return p.At(between(-3, 3), between(0, 3), between(-3, 3)).Turn(between(0, 360)).Tilt(between(0, 90))
			}
			anywhere().Block(2, 3, 1, grey)
			anywhere().Ball(1.2, grey)
			anywhere().Cone(6, 1, 2, grey)
			anywhere().Hoop(10, 1.6, 0.4, grey)
			anywhere().Panel(2, 1, grey)
		})
		toward, slope := vec{between(-1, 1), 1, between(-1, 1)}, between(-0.3, 0.3)
		ground := Ground{{-4, -4 * slope, -4}, {4, 4 * slope, -4}, {4, 4 * slope, 4}, {-4, -4 * slope, 4}}
		shadow := Shadow(caster, toward, ground).Vertices
		for _, v := range shadow {
			if max(mgl32.Abs(v.At[0]), mgl32.Abs(v.At[2])) > 4.001 || mgl32.Abs(v.At[1]-slope*v.At[0]) > 0.001 {
				t.Fatalf("round %d: %v is off the ground", round, v.At)
			}
		}
		const points = 400
		wrong := 0
		for range points {
			x := between(-4, 4)
			point := vec{x, slope * x, between(-4, 4)}
			if shades(shadow, point) != blocks(caster, point, toward) {
				wrong++
			}
		}
		if wrong > points/40 {
			t.Errorf("round %d: %d of %d points are wrong", round, wrong, points)
		}
	}
}

func TestAShadowSpendsNoTrianglesOnWhatDoesNotShow(t *testing.T) {
	house := Build(func(p Pen) {
		p.Box(4, 3, 4, grey)
		p.At(2, 1, 0).Box(0.2, 1, 1, grey)  // a window, in the wall's shadow
		p.At(9, 0, 0).Pebble(0.1, grey)     // too small
		p.At(0, 0.02, 9).Patch(3, 3, grey)  // paint
		p.At(0, -2, 0).Box(40, 2, 40, grey) // the floor itself
		p.At(30, 0, 0).Box(2, 2, 2, grey)   // beyond the edge
	})
	if triangles := len(Shadow(house, fromWest, field).Vertices) / 3; triangles != 2 {
		t.Errorf("%d triangles for one oblong", triangles)
	}
	if left := Shadow(house, vec{1, -1, 0}, field, nil, Ground{{}, {1, 0, 0}, {2, 0, 0}}).Vertices; len(left) > 0 {
		t.Errorf("a sun that has set cast %v", left)
	}
}

func TestAMovingShadowFollowsItsFigureAndAllocatesNothing(t *testing.T) {
	figure := NewSilhouette(Build(func(p Pen) {
		p.Box(0.4, 1, 0.4, grey)
		p.At(0, 2, 0).Ball(0.5, grey)
	}))
	place := mgl32.Translate3D(10, 4, 0)
	shadow := figure.AppendShadow(nil, place, fromWest, 3)
	for x, want := range map[float32]bool{10: false, 11.5: true, 12.25: false, 13: true, 14: false} {
		if shades(shadow, vec{x, 3, 0.01}) != want {
			t.Errorf("shaded at %v should be %v", x, want)
		}
	}
	if n := testing.AllocsPerRun(5, func() { shadow = figure.AppendShadow(shadow[:0], place, fromWest, 3) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
	if above := figure.AppendShadow(nil, place, fromWest, 9); len(above) > 0 {
		t.Errorf("it shades a floor above it: %v", above)
	}
}

func TestAHillShadesAFloorOnlyWithWhatRisesAboveIt(t *testing.T) {
	hill := NewSilhouette(Build(func(p Pen) { p.Lathe(8, grey, 20, 0, 0, 10) }))
	shadow := hill.AppendShadow(nil, mgl32.Ident4(), fromWest, 9)
	for x, want := range map[float32]bool{-10: false, -3: false, 1: true, 3: false, 10: false} {
		if shades(shadow, vec{x, 9, 0.01}) != want {
			t.Errorf("shaded at %v should be %v", x, want)
		}
	}
}
