package raster

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/draw"
	"compuclick/src/property"
)

func painted(scene *Scene, backdrop draw.Backdrop) []uint32 {
	size := scene.view.Size
	words := make([]uint32, size.X*size.Y)
	scene.Paint(words, size.X, backdrop)
	return words
}

func TestASheetPaintsALayerAsArtDoes(t *testing.T) {
	const side = 24
	const tolerance = 12 // Art works in fixed point, which drifts along a long edge
	black := draw.Hex(0)
	property.Check(t, func(t *rapid.T) {
		var corners []float32
		for _, quarters := range rapid.SliceOfN(rapid.IntRange(-40, 4*side+40), 6, 6).Draw(t, "triangle") {
			corners = append(corners, float32(quarters)/4)
		}
		layer := draw.Line(corners...).Fill(draw.Color{R: 255, A: rapid.Uint8().Draw(t, "opacity")}).Down(draw.Hex(0x400000))
		if rapid.Bool().Draw(t, "stroked") {
			layer.Width, layer.Filled = 3, false
		}
		want := Art(&draw.Art{W: side, H: side, Layers: []draw.Layer{draw.Line(0, 0, side, 0, side, side, 0, side).Fill(black), layer}}, side, black)
		got := newSheet(image.Rect(0, 0, side, side))
		got.paint(layer)
		for i, pixel := range got.words {
			if off := int(pixel>>16&0xFF) - int(want.Pix[4*i]); max(off, -off) > tolerance {
				t.Fatalf("pixel %d, %d is %06x, want a red of %02x", i%side, i/side, pixel, want.Pix[4*i])
			}
		}
	})
}

func TestSceneryFillsAWindowOfAnyShapeWithNoSeam(t *testing.T) {
	green := draw.Hex(0x00C000)
	const top, bottom = -draw.Bleed - 50, 720 + draw.Bleed + 50
	field := &draw.Art{Layers: []draw.Layer{draw.Line(0, top, 1280, top, 1280, bottom, 0, bottom).Fill(green)}}
	property.Check(t, func(t *rapid.T) {
		view := draw.Fit(rapid.IntRange(64, 300).Draw(t, "width"), rapid.IntRange(36, 300).Draw(t, "height"))
		for i, pixel := range painted(NewScene(view), draw.Backdrop{Scenery: field}) {
			if pixel>>8&0xFF < 0xBC {
				t.Fatalf("pixel %d, %d is %08x", i%view.Size.X, i/view.Size.X, pixel)
			}
		}
	})
}

func TestSceneryIsMirroredAtTheSides(t *testing.T) {
	row := []uint32{0, 0, 0, 0, 1, 2, 3, 0, 0}
	mirror(row, 4, 7)
	if want := []uint32{3, 3, 2, 1, 1, 2, 3, 3, 2}; !slices.Equal(row, want) {
		t.Errorf("got %v, want %v", row, want)
	}
}

func TestATintShowsOnSceneryAndComesOffWithoutBakingAgain(t *testing.T) {
	red, blue := draw.Hex(0xFF0000), draw.Hex(0x0000FF)
	art := &draw.Art{Layers: []draw.Layer{draw.Circle(640, 360, 900).Fill(draw.Hex(0x606060))}}
	scene := NewScene(draw.Fit(64, 36))
	plain := painted(scene, draw.Backdrop{Scenery: art})
	art.Layers = nil // a second baking would now be black

	tinted := painted(scene, draw.Backdrop{Scenery: art, Lights: [3]draw.Color{red, red, blue}})
	if left, right := tinted[0], tinted[63]; left>>16&0xFF < 3*(left&0xFF) || right&0xFF < 3*(right>>16&0xFF) {
		t.Errorf("the left is %08x and the right %08x, want red and blue", left, right)
	}
	if !slices.Equal(painted(scene, draw.Backdrop{Scenery: art}), plain) {
		t.Error("the scenery is not as it was before the tint")
	}
	if slices.Equal(painted(scene, draw.Backdrop{Scenery: &draw.Art{}}), plain) {
		t.Error("other scenery was not baked")
	}
}
