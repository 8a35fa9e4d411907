package draw

import (
	"image"
	"math"
)

// Viewport places the stage, as large as fits and centred, in an area of pixels.
type Viewport struct {
	Size   image.Point
	Scale  float32
	origin Vec
}

// Fit returns the viewport for an area of that size.
func Fit(w, h int) Viewport {
	w, h = max(w, 1), max(h, 1)
	scale := min(float32(w)/Stage.W, float32(h)/Stage.H)
	return Viewport{
		Size:   image.Pt(w, h),
		Scale:  scale,
		origin: Vec{(float32(w) - Stage.W*scale) / 2, (float32(h) - Stage.H*scale) / 2},
	}
}

// ToStage returns the stage point at the middle of a pixel.
func (v Viewport) ToStage(p image.Point) Vec {
	return Vec{float32(p.X) + 0.5, float32(p.Y) + 0.5}.Sub(v.origin).Scale(1 / v.Scale)
}

// ToPixel returns the pixel corner nearest to a stage point.
func (v Viewport) ToPixel(p Vec) image.Point {
	p = p.Scale(v.Scale).Add(v.origin)
	return image.Pt(Round(p.X), Round(p.Y))
}

// ToPixels returns the pixels that a stage rectangle covers.
func (v Viewport) ToPixels(r Rect) image.Rectangle {
	corner := v.ToPixel(Vec{r.X, r.Y})
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(Round(r.W*v.Scale), Round(r.H*v.Scale)))}
}

// Round returns the nearest whole number.
func Round(x float32) int { return int(math.Floor(float64(x) + 0.5)) }
