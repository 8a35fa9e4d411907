package game

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/learn"
)

// Seat is one of the players at the screen.
type Seat struct {
	// Player is the name to show.
	Player  string
	Options Options
	Learner Learner
	// Device is what they play with. Several seats may share input.Desk, whose keys the game then
	// divides among them. A seat that is alone has every device.
	Device input.Device
}

// SeatInput is what one seat did since the last tick.
type SeatInput struct {
	Events  []input.Event
	Pointer draw.Vec
	Held    input.Held
}

// SeatAnswer is an answer for one player's log.
type SeatAnswer struct {
	learn.Answer
	// Seat is an index of Setup.Seats.
	Seat int
}
