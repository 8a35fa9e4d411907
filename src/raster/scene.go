package raster

import (
	"image"

	"compuclick/src/draw"
)

// Scene is a backdrop's scenery at one size. It keeps the picture, so that a change of tint is cheap.
type Scene struct {
	view  draw.Viewport
	art   *draw.Art
	base  draw.Color
	sheet sheet
}

// NewScene makes room for the scenery of a window.
func NewScene(view draw.Viewport) *Scene {
	painted := view.ToPixels(draw.Stage.Inset(0, -draw.Bleed)).Intersect(image.Rectangle{Max: view.Size})
	// A last column that the stage only partly covers would show as a seam.
	painted.Max.X = min(painted.Max.X, painted.Min.X+int(draw.Stage.W*view.Scale+0.01))
	if painted.Empty() {
		painted = image.Rect(0, 0, 1, 1)
	}
	return &Scene{view: view, sheet: newSheet(painted)}
}

// Paint puts a backdrop that has Scenery into rows of 0xFFRRGGBB words that start stride words apart.
func (s *Scene) Paint(words []uint32, stride int, backdrop draw.Backdrop) {
	if backdrop.Scenery != s.art || backdrop.Base != s.base {
		s.art, s.base = backdrop.Scenery, backdrop.Base
		s.bake()
	}
	var tints []uint32
	if backdrop.Lights != [3]draw.Color{} {
		tints = make([]uint32, s.view.Size.X)
		for x := range tints {
			light := word(lightAt(backdrop.Lights, x, len(tints)))
			tints[x] = mixWords(0, light, 256*brightestTint/max(brightness(light), brightestTint))
		}
	}
	painted := s.sheet.rect
	for y := range s.view.Size.Y {
		row := words[y*stride:][:s.view.Size.X]
		copy(row[painted.Min.X:], s.sheet.row(min(max(y, painted.Min.Y), painted.Max.Y-1)))
		mirror(row, painted.Min.X, painted.Max.X)
		tint(row, tints)
	}
}

func (s *Scene) bake() {
	blend(s.sheet.words, word(s.base), 256)
	origin := s.view.ToPixel(draw.Vec{})
	for _, layer := range s.art.Layers {
		layer.Path = layer.Path.Place(s.view.Scale, float32(origin.X), float32(origin.Y))
		layer.Width *= s.view.Scale
		s.sheet.paint(layer)
	}
}

// mirror fills a row on both sides of its part from left to right with reflections of that part.
func mirror(row []uint32, left, right int) {
	width := right - left
	reflect := func(beyond int) int {
		beyond %= 2 * width
		return min(beyond, 2*width-1-beyond)
	}
	for x := range left {
		row[x] = row[left+reflect(left-1-x)]
	}
	for x := right; x < len(row); x++ {
		row[x] = row[right-1-reflect(x-right)]
	}
}

// brightestTint, of 255, is what a paler light is dimmed to.
const brightestTint = 175

func brightness(pixel uint32) uint32 { return (pixel>>16&0xFF*5 + pixel>>8&0xFF*9 + pixel&0xFF*2) >> 4 }

// tint moves each pixel toward its column's colour at about its own brightness, so that what lies
// on the scenery stays as easy to read.
func tint(row, tints []uint32) {
	const strength = 200 // of 256
	for x, light := range tints {
		lit := mixWords(0, light, min(brightness(row[x])*9/8+20, 256))
		row[x] = mixWords(row[x], lit, strength)
	}
}
