package raster

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"

	"compuclick/src/draw"
)

type patch struct {
	area  image.Rectangle
	shade int
}

func (p patch) Bounds() image.Rectangle { return p.area }

// pixel depends on every patch over a point and on their order, as blending does.
func pixel(patches []patch, at image.Point) (layers []int) {
	for _, p := range patches {
		if at.In(p.area) {
			layers = append(layers, p.shade)
		}
	}
	return layers
}

func TestDamageCoversEveryChangedPixelOnce(t *testing.T) {
	window := image.Rect(0, 0, 16, 16)
	anyPatch := rapid.Custom(func(t *rapid.T) patch {
		n := rapid.SliceOfN(rapid.IntRange(-2, 18), 5, 5).Draw(t, "numbers")
		return patch{image.Rect(n[0], n[1], n[2], n[3]), n[4]}
	})
	property.Check(t, func(t *rapid.T) {
		frame := rapid.SliceOfN(rapid.SampledFrom(rapid.SliceOfN(anyPatch, 1, 6).Draw(t, "pool")), 0, 8)
		before, after := frame.Draw(t, "before"), frame.Draw(t, "after")
		dirty := Damage(nil, before, after, window)
		for i := range 16 * 16 {
			at, covered := image.Pt(i%16, i/16), 0
			for _, area := range dirty {
				if at.In(area) {
					covered++
				}
			}
			if covered > 1 || covered == 0 && !slices.Equal(pixel(before, at), pixel(after, at)) {
				t.Fatalf("%v is in %d of %v", at, covered, dirty)
			}
		}
		if still := Damage(nil, after, after, window); len(still) > 0 {
			t.Fatalf("an unchanged frame has damage %v", still)
		}
	})
}

func TestShapesAreDrawnAtTheOutputsResolution(t *testing.T) {
	red := draw.Hex(0xFF0000)
	disc := &draw.Art{W: 40, H: 40, Layers: []draw.Layer{draw.Circle(20, 20, 20).Fill(draw.Ink)}}
	dot := &draw.Art{W: 40, H: 40, Layers: []draw.Layer{draw.Line(20, 20).Stroke(40, red)}}
	for _, scale := range []float32{0.5, 1, 3} {
		for name, img := range map[string]*image.RGBA{
			"box":    Box(draw.Box{Radius: 20, Top: red, Bottom: red}, 40, 40, scale),
			"fill":   Art(disc, 40*scale, red),
			"stroke": Art(dot, 40*scale, draw.Color{}),
		} {
			side, area, soft := int(40*scale), 0.0, 0
			for i := 3; i < len(img.Pix); i += 4 {
				area += float64(img.Pix[i]) / 255
				if img.Pix[i]%255 != 0 {
					soft++
				}
			}
			share := area / float64(side*side)
			if img.Rect.Dx() != side || img.RGBAAt(side/2, side/2) != (color.RGBA{R: 255, A: 255}) || share < 0.775 || share > 0.795 {
				t.Errorf("%s at %v: %v, covering %.3f, want a red disc covering π/4", name, scale, img.Rect, share)
			}
			if soft < side || soft > 5*side {
				t.Errorf("%s at %v: %d soft pixels, want an edge one pixel wide", name, scale, soft)
			}
		}
	}
}
