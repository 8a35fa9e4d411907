// Package game says what a game is: input in, events out, and a picture.
//
// A game has no clock, no files and no SDL. The app runs it, pauses it, plays its sounds and
// stores its scores.
package game

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// ID names a game on the command line and in the score file.
type ID string

// ModeID names a game's mode in the same places.
type ModeID string

// Game is one game of the arcade, as the menus see it.
type Game struct {
	ID            ID
	Name, Tagline words.ID
	Logo, Icon    *draw.Art
	Music         Music
	Modes         []Mode
	Help          []Page
	// Start begins a session. It must be quick: it runs between two frames.
	Start func(Setup) Session
}

// Mode is one way to play a game.
type Mode struct {
	ID          ModeID
	Name, Blurb words.ID
	Icon        *draw.Art
	Color       draw.Color
}

// Page is one screen of help.
type Page struct {
	Icon  *draw.Art
	Title words.ID
	Tips  []Tip
}

// Tip is one illustrated point of a Page.
type Tip struct {
	Icon        *draw.Art
	Color       draw.Color
	Title, Text words.ID
}

// Seed decides all that is random in a session.
type Seed uint64

// Stream returns one of a seed's independent random streams. It is the same on every machine.
func (s Seed) Stream(number uint64) *rand.Rand {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(s>>(8*i)), byte(number>>(8*i))
	}
	return rand.New(rand.NewChaCha8(key))
}

// Record is the best score of a mode. Its Score is 0 while there is none.
type Record struct {
	Score  int
	Holder string
}

// Setup is what a session starts from.
type Setup struct {
	Mode Mode
	Seed Seed
	// Ranked is false when the score will not be stored.
	Ranked bool
	Record Record
	// Pointer is where the pointer is as the session starts.
	Pointer draw.Vec
}

// Input is what the player did since the last tick. Each event reaches exactly one tick.
type Input struct {
	Events  []input.Event
	Pointer draw.Vec
}

// Session is one go at a game.
type Session interface {
	// Step advances by one tick, handling the input before anything that time alone would cause.
	// It is not called during a pause, and after the end it is called with no input.
	Step(in Input, out *Events)
	// Draw paints the session the given share of the way through the latest tick. It changes nothing.
	Draw(c *ui.Canvas, between float32)
	// Leave is called once, when the player goes away before the end.
	Leave(out *Events)
}

// PauseButton is the target that pauses whichever game draws it.
var PauseButton = ui.Button{Target: draw.Target{Name: "pause"}, Label: "app.pause", Icon: ui.IconPause, Key: "P"}
