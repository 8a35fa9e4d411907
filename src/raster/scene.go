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
			tints[x] = word(lightAt(backdrop.Lights, x, len(tints)))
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

// tint moves each pixel toward its column's colour at about its own brightness, so that what lies
// on the scenery stays as easy to read.
func tint(row, tints []uint32) {
	const strength = 150 // of 256
	for x, light := range tints {
		pixel := row[x]
		brightness := (pixel>>16&0xFF*5 + pixel>>8&0xFF*9 + pixel&0xFF*2) >> 4
		lit := mixWords(0, light, min(brightness*5/4+8, 256))
		row[x] = mixWords(pixel, lit, strength)
	}
}
