package platform

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/input"
)

func TestControllersFingersAndDropsAreTranslated(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if _, err := startSDL(); err != nil {
		t.Fatal(err)
	}
	defer sdl.Quit()
	w := &Window{points: draw.Fit(2560, 1440), mouselook: true}
	var got []input.Event
	for _, event := range []sdl.Event{
		&sdl.ControllerButtonEvent{Button: sdl.CONTROLLER_BUTTON_A, State: sdl.PRESSED},
		&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 3000}, // a worn stick at rest
		&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_RIGHTY, Value: -32768},
		&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_TRIGGERRIGHT, Value: 20000},
		&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_TRIGGERRIGHT, Value: 30000},
		&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_TRIGGERRIGHT},
		&sdl.TouchFingerEvent{Type: sdl.FINGERDOWN, FingerID: 7, X: 0.5, Y: 0.25},
		&sdl.MouseButtonEvent{Which: sdl.TOUCH_MOUSEID, Button: sdl.BUTTON_LEFT, State: sdl.PRESSED},
		&sdl.DropEvent{Type: sdl.DROPFILE, File: "week 1.csv"},
	} {
		got = w.translate(got, event)
	}
	want := []input.Event{
		{Kind: input.PadPress, Button: input.PadA, Device: 1}, {Kind: input.LeftStick, Device: 1}, {Kind: input.RightStick, At: draw.Vec{Y: -1}, Device: 1},
		{Kind: input.PadPress, Button: input.PadRightTrigger, Device: 1}, {Kind: input.PadRelease, Button: input.PadRightTrigger, Device: 1},
		{Kind: input.FingerDown, Finger: 7, At: draw.Vec{X: 640.25, Y: 180.25}}, {Kind: input.Dropped, Text: "week 1.csv"},
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 0.01)); diff != "" {
		t.Error(diff)
	}
}

func TestControllersAreToldApartAndOnePluggedInAgainKeepsItsNumber(t *testing.T) {
	var w Window
	var got []input.Event
	for _, event := range []sdl.Event{
		&sdl.ControllerAxisEvent{Which: 40, Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 32767},
		&sdl.ControllerAxisEvent{Which: 41, Axis: sdl.CONTROLLER_AXIS_LEFTY, Value: 32767},
		&sdl.ControllerDeviceEvent{Which: 40, Type: sdl.CONTROLLERDEVICEREMOVED},
		&sdl.ControllerButtonEvent{Which: 41, Button: sdl.CONTROLLER_BUTTON_A, State: sdl.PRESSED},
		&sdl.ControllerButtonEvent{Which: 42, Button: sdl.CONTROLLER_BUTTON_B, State: sdl.PRESSED},
	} {
		got = w.translate(got, event)
	}
	want := []input.Event{
		{Kind: input.LeftStick, At: draw.Vec{X: 1}, Device: 1},
		{Kind: input.LeftStick, At: draw.Vec{Y: 1}, Device: 2},
		{Kind: input.PadGone, Device: 1},
		{Kind: input.Away},
		{Kind: input.PadPress, Button: input.PadA, Device: 2},
		{Kind: input.PadPress, Button: input.PadB, Device: 1},
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 0.01)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyTheSoundDeviceInUseIsMissed(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	var speaker Speaker
	if err := speaker.Open(); err != nil {
		t.Fatal(err)
	}
	defer sdl.Quit()
	defer speaker.Close()
	var w Window
	var got []input.Event
	for _, event := range []sdl.Event{
		&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED}, // a monitor's speakers, as it goes to sleep
		&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 3, IsCapture: 1},
		&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEADDED},
		&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 2},
	} {
		got = w.translate(got, event)
	}
	if diff := cmp.Diff([]input.Event{{Kind: input.SoundFound}, {Kind: input.SoundLost}}, got); diff != "" {
		t.Error(diff)
	}
}
