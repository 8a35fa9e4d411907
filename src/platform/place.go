package platform

/*
// SDL has had this since 2.0.5, but the binding lacks it.
extern int SDL_GetWindowBordersSize(void *window, int *top, int *left, int *bottom, int *right);
*/
import "C"

import (
	"image"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
)

// desktop is the room that a display has for a window.
type desktop struct {
	// usable leaves out taskbars and docks. It is empty if the system does not say.
	usable image.Rectangle
	// scale is how much larger than usual a window must be to look its usual size.
	scale float32
}

func firstDesktop() desktop {
	const usualDPI = 96
	d := desktop{scale: 1}
	if _, dpi, _, err := sdl.GetDisplayDPI(0); err == nil && runtime.GOOS == "windows" {
		d.scale = dpi / usualDPI // there a window's size is in real pixels
	}
	if bounds, err := sdl.GetDisplayUsableBounds(0); err == nil {
		d.usable = image.Rect(int(bounds.X), int(bounds.Y), int(bounds.X+bounds.W), int(bounds.Y+bounds.H))
	}
	return d
}

// titleBar is a generous guess: a frame cannot be measured until it is shown.
func (d desktop) titleBar() int { return draw.Round(40 * d.scale) }

// defaultSize returns the stage's size, or the largest of its shape that fits with a title bar.
func (d desktop) defaultSize() image.Point {
	scale := d.scale
	if !d.usable.Empty() {
		fitting := draw.Fit(d.usable.Dx(), d.usable.Dy()-d.titleBar()).Scale
		smallest := float32(SmallestWindow.X) / draw.Stage.W
		scale = max(min(scale, fitting), smallest)
	}
	return image.Pt(draw.Round(draw.Stage.W*scale), draw.Round(draw.Stage.H*scale))
}

// centre returns the corner of the frame that centres a picture and its title bar. One that is too
// large keeps its title bar within reach.
func (d desktop) centre(size image.Point) image.Point {
	spareX := max(d.usable.Dx()-size.X, 0)
	spareY := max(d.usable.Dy()-size.Y-d.titleBar(), 0)
	return d.usable.Min.Add(image.Pt(spareX/2, spareY/2))
}

// placesFrame reports whether the position of a window not yet shown is taken for the corner of its
// frame, and not of its picture. SDL 3 allows for the frame by itself.
func (w *Window) placesFrame() bool { return w.driver == "x11" && !onSDL3() }

// firstCorner returns the position for a new window. SDL's own centring takes no account of a taskbar.
func (w *Window) firstCorner(size image.Point) (x, y int32) {
	d := firstDesktop()
	if d.usable.Empty() {
		return sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED
	}
	corner := d.centre(size)
	if !w.placesFrame() {
		corner.Y += d.titleBar()
	}
	return int32(corner.X), int32(corner.Y)
}

// corner returns the position that puts a window not yet shown where this one is.
func (w *Window) corner() (x, y int32) {
	x, y = w.window.GetPosition()
	var top, left C.int
	if w.placesFrame() {
		C.SDL_GetWindowBordersSize(unsafe.Pointer(w.window), &top, &left, nil, nil)
	}
	return x - int32(left), y - int32(top)
}
