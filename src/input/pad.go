package input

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
