package platform

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
)

// Use3D readies the window for worlds, or frees it of them. Without a GPU that takes a new window,
// because emulated OpenGL would cost the 2D games eight times the CPU.
func (w *Window) Use3D(on bool) error {
	switch {
	case on == (w.scenery != nil):
		return nil
	case !on && w.borrowedGL:
		return w.reopen(false)
	case !on:
		return nil
	case w.rendererName != "opengl":
		if err := w.reopen(true); err != nil {
			return err
		}
	}
	if !w.hasDepth() {
		return errors.New("no OpenGL 2.1 driver with a depth buffer was found")
	}
	var err error
	w.scenery, err = newScenery()
	return err
}

func (w *Window) hasDepth() bool {
	if w.rendererName != "opengl" {
		return false
	}
	bits, err := sdl.GLGetAttribute(sdl.GL_DEPTH_SIZE)
	return err == nil && bits >= 16
}

// reopen replaces the window with one of the same size in the same place.
func (w *Window) reopen(threeD bool) error {
	options := w.options
	options.ThreeD, options.Fullscreen = threeD, w.fullscreen
	x, y := w.window.GetPosition()
	maximised := w.window.GetFlags()&sdl.WINDOW_MAXIMIZED != 0
	if !w.fullscreen && !maximised {
		options.Size = w.points.Size
	}
	w.SetMouselook(false)
	w.destroy()
	if err := w.chooseRenderer(options); err != nil {
		return fmt.Errorf("cannot open a window: %w", err)
	}
	w.window.SetPosition(x, y)
	w.reveal()
	if maximised {
		w.window.Maximize()
	}
	return nil
}

// SetMouselook hides the pointer and reports the mouse's motion instead, or brings the pointer back.
func (w *Window) SetMouselook(on bool) {
	if on != w.mouselook {
		w.mouselook = on
		sdl.SetRelativeMouseMode(on) // where it fails, the arrow keys still turn the camera
	}
}

// mostEmulatedPixels is how many pixels of 3D a CPU is asked for. Text is never scaled.
const mostEmulatedPixels = 1280 * 720

// paintWorld fills the output with a world, drawn small and enlarged if the CPU has to draw it.
func (p *painter) paintWorld(world *draw.World, scenery *scenery, emulated bool) (err error) {
	size := p.view.Size
	if shrink := math.Sqrt(mostEmulatedPixels / float64(size.X*size.Y)); emulated && shrink < 0.8 {
		size = image.Pt(int(float64(size.X)*shrink), int(float64(size.Y)*shrink))
	}
	if err := p.renderer.Flush(); err != nil {
		return err
	}
	if scenery.draw(world, p.view, size); size == p.view.Size {
		return nil
	}
	if p.small == nil {
		if p.small, err = p.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STATIC, int32(size.X), int32(size.Y)); err != nil {
			return err
		}
	}
	if err := capture(p.small, size); err != nil {
		return err
	}
	return p.renderer.CopyEx(p.small, nil, nil, 0, nil, sdl.FLIP_VERTICAL)
}
