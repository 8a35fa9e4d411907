package mesh

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

var grey = draw.Hex(0xC8C8C8)

func normalOf(v draw.Vertex) vec {
	return vec{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}.Mul(1.0 / 127)
}

func TestACopiedMeshIsLitAsIfItWereDrawnThere(t *testing.T) {
	shape := func(p Pen) { p.Cone(5, 1, 2, grey) }
	moved := func(p Pen) Pen { return p.At(1, 2, 3).Turn(50).Stretch(1, 3, 0.5).Tilt(20) }
	drawn := Build(func(p Pen) { shape(moved(p)) })
	copied := Build(func(p Pen) { moved(p).Mesh(Build(shape)) })
	if len(copied.Vertices) != len(drawn.Vertices) {
		t.Fatalf("%d vertices, want %d", len(copied.Vertices), len(drawn.Vertices))
	}
	for i, want := range drawn.Vertices {
		got := copied.Vertices[i]
		if got.At.Sub(want.At).Len() > 1e-4 || normalOf(got).Sub(normalOf(want)).Len() > 0.04 {
			t.Fatalf("vertex %d is %v, want %v", i, got, want)
		}
	}
}

func TestHoopsAndTubesFaceOutward(t *testing.T) {
	for _, v := range Build(func(p Pen) { p.Hoop(12, 2, 0.4, grey) }).Vertices {
		fromRim := v.At.Sub(vec{v.At[0], v.At[1], 0}.Normalize().Mul(2))
		if mgl32.Abs(fromRim.Len()-0.2) > 1e-3 || fromRim.Dot(normalOf(v)) <= 0 {
			t.Fatalf("hoop: %v", v)
		}
	}
	from := vec{1, 2, 3}
	for _, along := range []vec{{0, 4, 0}, {0, -4, 0}, {3, -1, 2}, {-2, 0, 0}} {
		for _, v := range Build(func(p Pen) { p.Tube(5, from, from.Add(along), 0.3, grey) }).Vertices {
			out := v.At.Sub(from)
			if out.Dot(along) > along.LenSqr()/2 {
				out = out.Sub(along)
			}
			if mgl32.Abs(out.Len()-0.3) > 1e-3 || out.Dot(normalOf(v)) <= 0 {
				t.Fatalf("tube along %v: %v", along, v)
			}
		}
	}
}

func TestARootedThingIsDarkAndStillAtItsFoot(t *testing.T) {
	for _, v := range Build(func(p Pen) { p.At(0, 5, 0).Rooted(1).Sway(0.2).Box(0.01, 2, 0.01, grey) }).Vertices {
		foot := v.At[1] < 6
		if foot != (v.Color.R < grey.R) || foot != (v.Normal[3] == 0) || v.Normal[3] < 0 {
			t.Fatalf("%v", v)
		}
	}
	if water := Build(func(p Pen) { p.Ripple(0.5).Patch(1, 1, grey) }).Vertices[0]; water.Normal[3] != -63 {
		t.Errorf("water is %v", water)
	}
}

func TestEachLetterAndDigitHasItsOwnGlyph(t *testing.T) {
	var seen []string
	for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		rows := strings.Fields(glyphs[r])
		ragged := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
		if len(rows) != 5 || ragged || slices.Contains(seen, glyphs[r]) {
			t.Errorf("%c is %q", r, glyphs[r])
		}
		seen = append(seen, glyphs[r])
	}
}
