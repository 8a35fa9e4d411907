package platform

import (
	"image"
	imagedraw "image/draw"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/platform/gl"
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

// Photograph draws a frame with OpenGL, and returns it without showing it.
func (w *Window) Photograph(list *draw.List) (*image.RGBA, error) {
	const opaque = 255
	if _, err := w.paint(list); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: w.pixels.Size})
	err := w.renderer.ReadPixels(nil, sdl.PIXELFORMAT_ABGR8888, unsafe.Pointer(&picture.Pix[0]), picture.Stride)
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = opaque
	}
	return picture, err
}

// Rehearse draws a frame with OpenGL and waits until it is done, without showing it.
func (w *Window) Rehearse(list *draw.List) error {
	if _, err := w.paint(list); err != nil {
		return err
	}
	err := w.renderer.Flush()
	gl.Finish()
	return err
}
