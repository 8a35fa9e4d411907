package platform

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/input"
)

// translateDevice handles controllers, fingers, dropped files and sound cards.
func (w *Window) translateDevice(into []input.Event, event sdl.Event) []input.Event {
	switch e := event.(type) {
	case *sdl.ControllerDeviceEvent:
		return w.pads.plug(into, e)
	case *sdl.ControllerButtonEvent:
		if button, ok := padButtons[e.Button]; ok {
			return append(into, w.pads.find(e.Which).change(button, e.State == sdl.PRESSED))
		}
	case *sdl.ControllerAxisEvent:
		return w.pads.find(e.Which).move(into, e.Axis, float32(e.Value)/math.MaxInt16)
	case *sdl.TouchFingerEvent:
		kind := map[uint32]input.Kind{sdl.FINGERDOWN: input.FingerDown, sdl.FINGERUP: input.FingerUp, sdl.FINGERMOTION: input.FingerMove}[e.Type]
		at := w.stagePoint(int32(e.X*float32(w.points.Size.X)), int32(e.Y*float32(w.points.Size.Y)))
		if sdl.GetTouchDeviceType(e.TouchID) <= sdl.TOUCH_DEVICE_DIRECT { // not a laptop's touchpad
			return append(into, input.Event{Kind: kind, At: at, Finger: int64(e.FingerID)})
		}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			return append(into, input.Event{Kind: input.Dropped, Text: e.File})
		}
	case *sdl.AudioDeviceEvent:
		switch {
		case e.IsCapture != 0:
		case e.Type == sdl.AUDIODEVICEADDED:
			return append(into, input.Event{Kind: input.SoundFound})
		case e.Which != 0 || noSoundDeviceLeft(): // 0 is any device that is not open
			return append(into, input.Event{Kind: input.SoundLost})
		}
	}
	return into
}
