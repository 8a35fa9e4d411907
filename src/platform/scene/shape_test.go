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

func cameraAt(eye, focus vec) camera {
	return newCamera(&draw.View{Eye: eye, Focus: focus}, draw.Fit(1280, 720))
}

func TestSiftingKeepsEachTriangleThatShowsAndUnderTwoThirdsOfAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	within := func(r float32) vec {
		return vec{rng.Float32() - 0.5, rng.Float32() - 0.5, rng.Float32() - 0.5}.Mul(2 * r)
	}
	things := mesh.Build(func(p mesh.Pen) {
		for range 20 {
			p.To(within(10)).Turn(rng.Float32()*360).Box(1, 2, 3, draw.Hex(0))
			p.To(within(10)).Ball(1, draw.Hex(0))
		}
	})
	s, vertices := newShape(things)
	for i, index := range s.indices {
		if vertices[index] != things.Vertices[i] {
			t.Fatalf("indexing changed vertex %d", i)
		}
	}
	if len(vertices) > len(s.indices)*4/5 {
		t.Errorf("%d vertices for %d corners", len(vertices), len(s.indices))
	}
	for range 50 {
		c := cameraAt(within(20), within(5))
		place := mgl32.Translate3D(1, 2, 3).Mul4(mgl32.HomogRotate3DY(rng.Float32() * 6)).Mul4(mgl32.Scale3D(0.5, 1, 2))
		kept := map[[3]uint32]bool{}
		var sifter sifter
		sifter.begin(&c, nil)
		sifter.sift(&entry{model: &draw.Model{Mesh: things}, shape: s, place: place, bounds: s.bounds.placed(&place)}, float32(math.Inf(1)))
		for triangle := range slices.Chunk(sifter.whole, 3) {
			kept[[3]uint32(triangle)] = true
		}
		if len(kept) > len(s.indices)/3*2/3 {
			t.Errorf("kept %d of %d", len(kept), len(s.indices)/3)
		}
		for triangle := range slices.Chunk(s.indices, 3) {
			at := func(i int) vec { return transform(&place, vertices[triangle[i]].At) }
			clip := c.clip.Mul4x1(at(0).Vec4(1))
			inPicture := max(mgl32.Abs(clip[0]), mgl32.Abs(clip[1])) < clip[3]
			turned := at(1).Sub(at(0)).Cross(at(2).Sub(at(0))).Dot(c.eye.Sub(at(0))) > 0.01
			if inPicture && turned && !kept[[3]uint32(triangle)] {
				t.Fatalf("a triangle at %v was dropped", at(0))
			}
		}
	}
}

// unbuffered makes shapes without OpenGL.
type unbuffered struct{}

func (unbuffered) get(of *draw.Mesh) *shape {
	s, _ := newShape(of)
	return s
}

func TestModelsAreCulledAndOrdered(t *testing.T) {
	gem := mesh.Build(func(p mesh.Pen) { p.Gem(1, draw.Hex(0)) })
	at := func(z float32) mgl32.Mat4 { return mgl32.Translate3D(0, 0, z) }
	c := cameraAt(vec{}, vec{0, 0, 1})
	var q queue
	q.fill([]draw.Model{
		0: {Mesh: gem, Place: at(3), Distant: true},
		1: {Mesh: gem, Place: at(50)},
		2: {Mesh: gem, Place: at(5)},
		3: {Mesh: gem, Place: at(-9)},
		4: {Mesh: gem, Place: at(5), Sheer: 0.5},
		5: {Mesh: gem, Place: at(6), Sheer: 0.5},
		6: {Mesh: gem, Place: at(6), Sheer: 1},
		7: {Mesh: &draw.Mesh{}, Place: at(6)},
	}, unbuffered{}, &c)
	var order []int
	for _, each := range slices.Concat(q.solid, q.sheer) {
		order = append(order, each.number)
	}
	if want := []int{2, 1, 0, 5, 4}; !slices.Equal(order, want) {
		t.Errorf("drawn in the order %v, want %v", order, want)
	}
}

func TestShadowMapsMoveByWholeTexels(t *testing.T) {
	point := vec{3, 1, 7}
	for _, toward := range []vec{vec{1, 2, -1}.Normalize(), {0, 1, 0}} {
		texel := func(c camera) float64 {
			near, far := sunMaps(toward, &c)
			shift := mapUniform(near, far)[3]
			onNear, onFar := transform(&near, point), transform(&far, point)
			if miss := onNear[0]*shift[3] + shift[0] - onFar[0]; mgl32.Abs(miss) > 1e-5 {
				t.Errorf("the shader would miss the far map by %v", miss)
			}
			return float64(onNear[0]) * mapSide / 2
		}
		moved := texel(cameraAt(vec{0, 3, -6}, vec{})) - texel(cameraAt(vec{4.1, 3, -3}, vec{1.23, 0, 0.77}))
		if !(math.Abs(moved-math.Round(moved)) < 0.01) || moved == 0 {
			t.Errorf("toward %v it moved by %v texels", toward, moved)
		}
	}
}
