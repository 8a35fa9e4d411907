package platform

import (
	"errors"
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/platform/scene"
	"compuclick/src/tier"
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
	if w.emulated {
		holdFrameMemory()
	}
	scenery, err := scene.New(sdl.GLGetProcAddress, w.emulated)
	if err == nil {
		w.scenery = scenery
	}
	return err
}

// Rich reports whether the next world should be of the rich tier, given the player's choice.
func (w *Window) Rich(choice tier.Choice) bool {
	return w.scenery != nil && w.judge.Rich(choice, w.emulated) && w.scenery.CanBeRich()
}

// Lean reports whether the next world, if it is of the plain tier, should have less in it.
func (w *Window) Lean(choice tier.Choice) bool { return w.judge.Lean(choice) }

// judgeFrame tells the judge how long a frame in 3D took. A window that is behind others may be made to
// wait, which says nothing of the PC.
func (w *Window) judgeFrame(world *draw.World, began time.Time) {
	switch {
	case len(world.Models) == 0 || w.window.GetFlags()&sdl.WINDOW_INPUT_FOCUS == 0:
	case world.Rich:
		w.judge.Took(time.Since(began), w.interval)
	default:
		w.judge.TookPlain(time.Since(began), w.interval)
	}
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
	giveBackMemory() // before the new window takes its own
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

// paintWorld fills the output with a list's world.
func (p *painter) paintWorld(list *draw.List, scenery *scene.Renderer) error {
	if err := p.renderer.Flush(); err != nil {
		return err
	}
	scenery.Draw(&list.World, p.view, list.Calm)
	return nil
}
