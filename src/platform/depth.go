package platform

import (
	"errors"
	"fmt"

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
	x, y := w.corner()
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

// paintWorld fills the output with a world, in one pass. Where the CPU does the work, drawing it
// small and enlarging it is slower, and a second pass in a frame can corrupt Mesa's heap.
func (p *painter) paintWorld(world *draw.World, scenery *scenery) error {
	if err := p.renderer.Flush(); err != nil {
		return err
	}
	scenery.draw(world, p.view)
	return nil
}
