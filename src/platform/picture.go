package platform

import (
	"image"
	imagedraw "image/draw"
)

// Picture returns what the software renderer last drew.
func (w *Window) Picture() *image.RGBA {
	surface := w.painter.surface
	picture := image.NewRGBA(surface.Bounds())
	imagedraw.Draw(picture, picture.Rect, image.Black, image.Point{}, imagedraw.Src)
	words := asWords(surface.Pixels())
	for y := range picture.Rect.Dy() {
		for x, word := range words[y*int(surface.Pitch)/4:][:picture.Rect.Dx()] {
			pixel := picture.Pix[picture.PixOffset(x, y):]
			pixel[0], pixel[1], pixel[2] = uint8(word>>16), uint8(word>>8), uint8(word)
		}
	}
	return picture
}
