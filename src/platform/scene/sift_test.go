package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
)

// sifted returns how many triangles of each model are drawn whole, and how many with a hole.
func sifted(c camera, models ...draw.Model) (whole, holed []int) {
	var q queue
	var s sifter
	q.fill(models, unbuffered{}, &c)
	s.begin(&c, q.solid)
	for i := range q.all {
		s.sift(&q.all[i], float32(math.Inf(1)))
		whole, holed = append(whole, len(s.whole)/3), append(holed, len(s.holed)/3)
	}
	return whole, holed
}

func boxAt(at, size vec) draw.Model {
	box := mesh.Build(func(p mesh.Pen) { p.Box(size[0], size[1], size[2], draw.Hex(0)) })
	middle := ballRound(box.Vertices).middle
	return draw.Model{Mesh: box, Place: mgl32.Translate3D(at.Sub(middle).Elem())}
}

func TestOnlyASolidWallHidesWhatIsBehindIt(t *testing.T) {
	c := cameraAt(vec{}, vec{0, 0, 8})
	for name, each := range map[string]struct {
		change func(*draw.Model)
		want   int
	}{
		"solid":    {func(*draw.Model) {}, 0},
		"sheer":    {func(m *draw.Model) { m.Sheer = 0.2 }, 2},
		"yielding": {func(m *draw.Model) { m.Yields = true }, 2},
	} {
		wall := boxAt(vec{0, 0, 5}, vec{4, 4, 1})
		each.change(&wall)
		whole, _ := sifted(c, wall, boxAt(vec{0, 0, 20}, vec{3, 3, 3}))
		if whole[1] != each.want {
			t.Errorf("%d triangles are drawn behind a %s wall, want %d", whole[1], name, each.want)
		}
	}
}

func TestNothingThatShowsPastAWallIsHidden(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	spread := func(r float32) float32 { return (2*rng.Float32() - 1) * r }
	var hidden int
	for range 400 {
		c := cameraAt(vec{}, vec{spread(0.2), spread(0.1), 1})
		wall := boxAt(vec{0, 0, 5.5}, vec{4, 2, 1})
		thing := boxAt(vec{spread(10), spread(5), 20}, vec{2 + spread(1.9), 2 + spread(1.9), 2 + spread(1.9)})
		shows := slices.ContainsFunc(thing.Mesh.Vertices, func(v draw.Vertex) bool {
			at := transform(&thing.Place, v.At)
			return abs(at[0])/at[2] > 2.0/5 || abs(at[1])/at[2] > 1.0/5
		})
		whole, _ := sifted(c, wall, thing)
		if whole[1] == 0 {
			hidden++
		}
		if whole[1] == 0 && shows {
			t.Fatalf("a box at %v was left out", thing.Place.Col(3))
		}
	}
	if hidden < 80 {
		t.Errorf("only %d boxes were left out", hidden)
	}
}

func TestAFloorThatRunsBehindTheEyeHidesTheSeaButNotItsOwnGround(t *testing.T) {
	patch := func(height, side float32) draw.Model {
		return draw.Model{Mesh: mesh.Build(func(p mesh.Pen) { p.At(0, height, 0).Patch(side, side, draw.Hex(0)) }), Place: mgl32.Ident4()}
	}
	whole, _ := sifted(cameraAt(vec{0, 4, -7}, vec{}), patch(0.04, 60), patch(0, 10), patch(-10, 50))
	if want := []int{2, 2, 0}; !slices.Equal(whole, want) {
		t.Errorf("triangles drawn: %v, want %v", whole, want)
	}
}

func TestOnlyFacesByTheLineOfSightGetTheHole(t *testing.T) {
	across, beside := boxAt(vec{0, 0, 4}, vec{9, 9, 1}), boxAt(vec{3.5, 0, 5}, vec{1, 9, 9})
	across.Yields, beside.Yields = true, true
	c := cameraAt(vec{}, vec{0, 0, 8})
	if whole, holed := sifted(c, across); whole[0] != 0 || holed[0] != 2 {
		t.Errorf("a wall across has %d whole and %d holed triangles", whole, holed)
	}
	if whole, holed := sifted(c, beside); whole[0] == 0 || holed[0] != 0 {
		t.Errorf("a wall beside has %d whole and %d holed triangles", whole, holed)
	}
}
