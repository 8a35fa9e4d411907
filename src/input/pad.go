package input

// Device tells the controllers apart. They count from 1, and one that is plugged in takes the lowest
// free number, so it gets its old one back.
type Device uint8

// Desk is the keyboard, the mouse and the touch screen.
const Desk Device = 0

// Button is a game controller's button, named as on an Xbox controller.
type Button uint8

// The buttons.
const (
	NoButton Button = iota
	PadA
	PadB
	PadX
	PadY
	PadBack
	PadStart
	PadUp
	PadDown
	PadLeft
	PadRight
	PadLeftShoulder
	PadRightShoulder
	PadLeftTrigger
	PadRightTrigger
)
