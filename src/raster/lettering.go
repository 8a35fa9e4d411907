package raster

import (
	"image"
	"image/color"
	imagedraw "image/draw"

	"compuclick/src/draw"
)

// Lettering is a line of text: masks that take its colour, and pictures that keep their own.
type Lettering struct {
	masks    []*image.Alpha
	pictures []*image.RGBA
}

// AddMask takes a mask, and moves it along the line.
func (l *Lettering) AddMask(mask *image.Alpha, along int) {
	mask.Rect = mask.Rect.Add(image.Pt(along, 0))
	l.masks = append(l.masks, mask)
}

// AddPicture takes a picture, and moves it along the line.
func (l *Lettering) AddPicture(picture *image.RGBA, along int) {
	picture.Rect = picture.Rect.Add(image.Pt(along, 0))
	l.pictures = append(l.pictures, picture)
}

// Paint returns the line in the form that Straight gives, and where it lies, which is never empty.
// The pictures take only the ink's opacity.
func (l *Lettering) Paint(ink draw.Color) ([]uint32, image.Rectangle) {
	if len(l.masks) == 1 && len(l.pictures) == 0 && !l.masks[0].Rect.Empty() {
		return Tinted(l.masks[0], ink), l.masks[0].Rect
	}
	bounds := image.Rect(0, 0, 1, 1)
	for _, mask := range l.masks {
		bounds = bounds.Union(mask.Rect)
	}
	for _, picture := range l.pictures {
		bounds = bounds.Union(picture.Rect)
	}
	letters := image.NewAlpha(bounds)
	for _, mask := range l.masks {
		cover(letters, mask)
	}
	if len(l.pictures) == 0 {
		return Tinted(letters, ink), bounds
	}
	line := image.NewRGBA(bounds)
	inked := image.NewUniform(color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: ink.A})
	imagedraw.DrawMask(line, bounds, inked, image.Point{}, letters, bounds.Min, imagedraw.Over)
	opacity := image.NewUniform(color.Alpha{A: ink.A})
	for _, picture := range l.pictures {
		imagedraw.DrawMask(line, picture.Rect, picture, picture.Rect.Min, opacity, image.Point{}, imagedraw.Over)
	}
	return Straight(line), bounds
}

// cover adds a mask to a larger one.
func cover(whole, part *image.Alpha) {
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		row := whole.Pix[whole.PixOffset(part.Rect.Min.X, y):]
		for x, coverage := range part.Pix[part.PixOffset(part.Rect.Min.X, y):][:part.Rect.Dx()] {
			row[x] = max(row[x], coverage)
		}
	}
}
