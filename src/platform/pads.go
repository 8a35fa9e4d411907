package platform

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/input"
)

// pad is one game controller.
type pad struct {
	instance sdl.JoystickID
	device   input.Device
	sticks   [2]draw.Vec
	triggers [2]bool
}

// pads holds the controllers that are plugged in.
type pads []*pad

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

// find returns a controller, giving one that is new the lowest free number.
func (all *pads) find(instance sdl.JoystickID) *pad {
	for _, p := range *all {
		if p.instance == instance {
			return p
		}
	}
	added := &pad{instance: instance, device: 1}
	for slices.ContainsFunc(*all, func(p *pad) bool { return p.device == added.device }) {
		added.device++
	}
	*all = append(*all, added)
	return added
}

// plug opens or closes a controller. Which is a device's index when it is added, and its instance's id after.
func (all *pads) plug(into []input.Event, e *sdl.ControllerDeviceEvent) []input.Event {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		if opened := sdl.GameControllerOpen(int(e.Which)); opened != nil {
			all.find(opened.Joystick().InstanceID())
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		if opened := sdl.GameControllerFromInstanceID(e.Which); opened != nil {
			opened.Close()
		}
		if i := slices.IndexFunc(*all, func(p *pad) bool { return p.instance == e.Which }); i >= 0 {
			into = append(into, input.Event{Kind: input.PadGone, Device: (*all)[i].device}, input.Event{Kind: input.Away})
			*all = slices.Delete(*all, i, i+1)
		}
	}
	return into
}

func (p *pad) change(button input.Button, down bool) input.Event {
	if down {
		return input.Event{Kind: input.PadPress, Button: button, Device: p.device}
	}
	return input.Event{Kind: input.PadRelease, Button: button, Device: p.device}
}

func (p *pad) move(into []input.Event, axis uint8, value float32) []input.Event {
	const deadZone, pulled = 0.2, 0.4
	if trigger := int(axis) - sdl.CONTROLLER_AXIS_TRIGGERLEFT; trigger == 0 || trigger == 1 {
		if down := value > pulled; down != p.triggers[trigger] {
			p.triggers[trigger] = down
			return append(into, p.change(input.PadLeftTrigger+input.Button(trigger), down))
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
	push := stick.Scale(min((length-deadZone)/(1-deadZone), 1) / length)
	return append(into, input.Event{Kind: input.LeftStick + input.Kind(axis/2%2), At: push, Device: p.device})
}
