package raster

import (
	"image"
	"math"

	"compuclick/src/draw"
)

// sheet is an opaque picture of 0xFFRRGGBB words. It fills a shape a run of pixels at a time, with
// no mask, which is what makes a whole window of layers quick.
type sheet struct {
	rect  image.Rectangle
	words []uint32
	// steps holds, for the row being filled, how much more of each pixel is covered than of the one before.
	steps []float32
}

func newSheet(rect image.Rectangle) sheet {
	return sheet{rect: rect, words: make([]uint32, rect.Dx()*rect.Dy()), steps: make([]float32, rect.Dx()+2)}
}

func (s *sheet) row(y int) []uint32 { return s.words[(y-s.rect.Min.Y)*s.rect.Dx():][:s.rect.Dx()] }

func word(c draw.Color) uint32 { return 0xFF000000 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) }

// mixWords returns the colour that is share/256 of the way between two others.
func mixWords(from, to, share uint32) uint32 {
	redBlue := (from&0xFF00FF*(256-share) + to&0xFF00FF*share + 0x800080) >> 8 & 0xFF00FF
	green := (from&0xFF00*(256-share) + to&0xFF00*share + 0x8000) >> 8 & 0xFF00
	return 0xFF000000 | redBlue | green
}

// blend paints a colour on a run of pixels, at an opacity of share/256.
func blend(run []uint32, color, share uint32) {
	switch {
	case share == 0:
	case share >= 256:
		for i := range run {
			run[i] = color
		}
	default:
		for i, pixel := range run {
			run[i] = mixWords(pixel, color, share)
		}
	}
}

// paint draws a layer whose units are pixels.
func (s *sheet) paint(layer draw.Layer) {
	whole := bounds(layer.Path, layer.Width/2)
	area := whole.Intersect(s.rect)
	if area.Empty() {
		return
	}
	var mask *image.Alpha
	if layer.Width > 0 {
		mask = image.NewAlpha(area)
		if layer.Filled {
			fill(mask, layer.Path)
		}
		stroke(mask, layer.Path, layer.Width/2, 255)
	}
	left, right := area.Min.X-s.rect.Min.X, area.Max.X-s.rect.Min.X
	for y := area.Min.Y; y < area.Max.Y; y++ {
		color := layer.Top.Mix(layer.Bottom, float32(y-whole.Min.Y)/float32(whole.Dy()))
		row := s.row(y)[left:right]
		if mask != nil {
			paintMasked(row, mask.Pix[mask.PixOffset(area.Min.X, y):], color)
		} else if layer.Filled {
			s.fillRow(row, layer.Path, draw.Vec{X: float32(area.Min.X), Y: float32(y)}, color)
		}
	}
}

func paintMasked(row []uint32, mask []uint8, color draw.Color) {
	ink := word(color)
	for x, coverage := range mask[:len(row)] {
		if coverage > 0 {
			row[x] = mixWords(row[x], ink, (uint32(coverage)*uint32(color.A)+127)/254)
		}
	}
}

// fillRow paints the inside of a path on the row of pixels whose top left corner is given.
func (s *sheet) fillRow(row []uint32, path draw.Path, corner draw.Vec, color draw.Color) {
	steps := s.steps[:len(row)+2]
	from := path[len(path)-1].Sub(corner)
	for _, point := range path {
		to := point.Sub(corner)
		if (from.Y > 0 || to.Y > 0) && (from.Y < 1 || to.Y < 1) && from.Y != to.Y {
			addEdge(steps, from, to)
		}
		from = to
	}
	ink, opacity := word(color), float32(color.A)*256/255
	var covered float32
	for x := 0; x < len(row); {
		covered += steps[x]
		end := x + 1
		for end < len(row) && steps[end] == 0 {
			end++
		}
		blend(row[x:end], ink, uint32(clamp01(float32(math.Abs(float64(covered))))*opacity+0.5))
		x = end
	}
	clear(steps)
}

// addEdge adds to steps the area to the right of an edge, between the heights 0 and 1. An edge that
// goes up takes away what one that goes down adds.
func addEdge(steps []float32, from, to draw.Vec) {
	start, end := clamp01(from.Y), clamp01(to.Y)
	slope := (to.X - from.X) / (to.Y - from.Y)
	left, right := from.X+slope*(start-from.Y), from.X+slope*(end-from.Y)
	if left > right {
		left, right = right, left
	}
	height, width := end-start, float32(len(steps)-2)
	add := func(x, height float32) {
		column := int(x)
		past := x - float32(column)
		steps[column] += height * (1 - past)
		steps[column+1] += height * past
	}
	if right-left < 0.01 || right <= 0 {
		add(min(max(left, 0), width), height)
		return
	}
	rise := height / (right - left)
	if left < 0 {
		add(0, -left*rise)
		left = 0
	}
	for right = min(right, width); left < right; {
		next := min(float32(int(left)+1), right)
		add((left+next)/2, (next-left)*rise)
		left = next
	}
}
