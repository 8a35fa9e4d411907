package game

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/words"
)

// Sound names a file in assets/sounds.
type Sound string

// The sounds that any game may use.
const (
	SoundButton Sound = "button"
	SoundRecord Sound = "record"
)

// Ding returns the sound of a right answer, which climbs a scale as the streak grows.
func Ding(streak int) Sound {
	const notes = 8
	return Sound("ding" + strconv.Itoa((streak-1)%notes+1))
}

// Music names a file in assets/music.
type Music string

// Events is what a tick asks of the app.
type Events struct {
	Sounds []Sound
	// Result is set once, on the tick that ends the session.
	Result *Result
}

// Play asks for a sound.
func (e *Events) Play(sound Sound) { e.Sounds = append(e.Sounds, sound) }

// Result is how a session ended.
type Result struct {
	Score int
	// Headline says what happened, in a few words.
	Headline words.ID
	// Card is the part of the stage that the session leaves free for the score and the buttons.
	Card draw.Rect
}
