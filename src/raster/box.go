// Package raster turns the shapes of a draw list into pixels, and finds which pixels changed.
//
// An image's bounds are relative to the point that it is drawn at, so they may start below zero.
package raster

import (
	"image"
	"math"

	"compuclick/src/draw"
)

// Box renders a rounded rectangle of w by h stage units.
func Box(style draw.Box, w, h, scale float32) *image.RGBA {
	width, height := max(draw.Round(w*scale), 1), max(draw.Round(h*scale), 1)
	blur, drop := style.Blur*scale, style.Drop*scale
	margin := int(math.Ceil(float64(blur)))
	body := image.Rect(0, 0, width, height)
	img := image.NewRGBA(body.Union(body.Inset(-margin).Add(image.Pt(0, draw.Round(drop)))))

	outline := roundedRect{halfW: float32(width) / 2, halfH: float32(height) / 2}
	outline.radius = min(style.Radius*scale, outline.halfW, outline.halfH)
	lip := style.Lip * scale
	var edge float32
	if style.EdgeWidth > 0 {
		edge = max(float32(draw.Round(style.EdgeWidth*scale)), 1)
	}
	// Past the corners a row no longer changes, and its right half mirrors its left.
	varied := min(int(outline.radius+edge+blur)+2, (width+1)/2)

	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		py := float32(y) + 0.5
		face := style.Top.Mix(style.Bottom, clamp01(py/float32(height)))
		var pixel [4]uint8
		for x := img.Rect.Min.X; x < varied; x++ {
			px := float32(x) + 0.5
			distance := outline.distance(px, py)
			pixel = [4]uint8{}
			if blur > 0 {
				fall := 1 - clamp01(outline.distance(px, py-drop)/blur)
				over(pixel[:], style.Glow, fall*fall*clamp01(distance+1.5))
			}
			over(pixel[:], face, clamp01(0.5-distance))
			if edge > 0 {
				over(pixel[:], style.Edge, clamp01(0.5-distance)*clamp01(distance+edge+0.5))
			}
			if lip > 0 && py > outline.halfH {
				over(pixel[:], lipShade, clamp01(0.5-distance)*clamp01(outline.distance(px, py+lip)+0.5))
			}
			*(*[4]uint8)(img.Pix[img.PixOffset(x, y):]) = pixel
			*(*[4]uint8)(img.Pix[img.PixOffset(width-1-x, y):]) = pixel
		}
		if varied < width-varied {
			repeat(img.Pix[img.PixOffset(varied, y):img.PixOffset(width-varied, y)], pixel)
		}
	}
	return img
}

// repeat fills a run of pixels with one, by doubling what has been filled.
func repeat(run []uint8, pixel [4]uint8) {
	for filled := copy(run, pixel[:]); filled < len(run); filled *= 2 {
		copy(run[filled:], run[:filled])
	}
}

var lipShade = draw.Color{R: 10, G: 8, B: 40, A: 80}

type roundedRect struct{ halfW, halfH, radius float32 }

// distance is how far a point lies outside the outline; it is negative inside.
func (r roundedRect) distance(x, y float32) float32 {
	dx := max(x-r.halfW, r.halfW-x) - r.halfW + r.radius
	dy := max(y-r.halfH, r.halfH-y) - r.halfH + r.radius
	return draw.Vec{X: max(dx, 0), Y: max(dy, 0)}.Len() + min(max(dx, dy), 0) - r.radius
}
