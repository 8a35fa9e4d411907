package platform

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/input"
)

// pads follows the game controllers, which all work as one.
type pads struct {
	sticks   [2]draw.Vec
	triggers [2]bool
}

// OpenPads starts to listen for controllers. Those already plugged in arrive as any other does.
// It is apart from Open because looking for them can be slow.
func (w *Window) OpenPads() error { return sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) }

var padButtons = map[uint8]input.Button{
	sdl.CONTROLLER_BUTTON_A: input.PadA, sdl.CONTROLLER_BUTTON_B: input.PadB, sdl.CONTROLLER_BUTTON_X: input.PadX, sdl.CONTROLLER_BUTTON_Y: input.PadY,
	sdl.CONTROLLER_BUTTON_BACK: input.PadBack, sdl.CONTROLLER_BUTTON_START: input.PadStart,
	sdl.CONTROLLER_BUTTON_DPAD_UP: input.PadUp, sdl.CONTROLLER_BUTTON_DPAD_DOWN: input.PadDown,
	sdl.CONTROLLER_BUTTON_DPAD_LEFT: input.PadLeft, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: input.PadRight,
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER: input.PadLeftShoulder, sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: input.PadRightShoulder,
}

func padChange(button input.Button, down bool) input.Event {
	if down {
		return input.Event{Kind: input.PadPress, Button: button}
	}
	return input.Event{Kind: input.PadRelease, Button: button}
}

// translateDevice handles controllers, fingers, dropped files and sound cards.
func (w *Window) translateDevice(into []input.Event, event sdl.Event) []input.Event {
	switch e := event.(type) {
	case *sdl.ControllerDeviceEvent: // Which is a device's index when it is added, and its instance's id after
		if e.Type == sdl.CONTROLLERDEVICEADDED {
			sdl.GameControllerOpen(int(e.Which))
		} else if gone := sdl.GameControllerFromInstanceID(e.Which); e.Type == sdl.CONTROLLERDEVICEREMOVED && gone != nil {
			gone.Close()
			w.pads = pads{}
			return append(into, input.Event{Kind: input.Away})
		}
	case *sdl.ControllerButtonEvent:
		if button, ok := padButtons[e.Button]; ok {
			return append(into, padChange(button, e.State == sdl.PRESSED))
		}
	case *sdl.ControllerAxisEvent:
		return w.pads.move(into, e.Axis, float32(e.Value)/math.MaxInt16)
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
		if e.IsCapture == 0 {
			return append(into, input.Event{Kind: map[bool]input.Kind{true: input.SoundFound, false: input.SoundLost}[e.Type == sdl.AUDIODEVICEADDED]})
		}
	}
	return into
}

func (p *pads) move(into []input.Event, axis uint8, value float32) []input.Event {
	const deadZone, pulled = 0.2, 0.4
	if trigger := int(axis) - sdl.CONTROLLER_AXIS_TRIGGERLEFT; trigger == 0 || trigger == 1 {
		if down := value > pulled; down != p.triggers[trigger] {
			p.triggers[trigger] = down
			return append(into, padChange(input.PadLeftTrigger+input.Button(trigger), down))
		}
		return into
	}
	stick := &p.sticks[axis/2%2]
	if axis%2 == 0 {
		stick.X = value
	} else {
		stick.Y = value
	}
	length := max(stick.Len(), deadZone)
	return append(into, input.Event{Kind: input.LeftStick + input.Kind(axis/2%2), At: stick.Scale(min((length-deadZone)/(1-deadZone), 1) / length)})
}
