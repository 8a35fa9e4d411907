package game

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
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
	// Answers are the first seat's, and SeatAnswers anyone's.
	Answers     []learn.Answer
	SeatAnswers []SeatAnswer
	// Pause asks for what PauseButton does.
	Pause bool
	// Result is set once, on the tick that ends the session.
	Result *Result
	// Tiebreak orders equal scores, lowest first. It may come with the Result or after it.
	Tiebreak *int
	// Working keeps the ticks coming after a Result, while something is still being worked out.
	Working bool
	// Note is shown as a toast.
	Note words.Phrase
	Save *Save
	Then Departure
	// Mode is where ToMode leads.
	Mode ModeID
	// Repeat, with Restart, is handed to the next session.
	Repeat string
	// Speech, if set, replaces whatever is being read aloud.
	Speech *Speech
	// SetOptions changes those of the first seat's Options that it names, and stores them.
	SetOptions Options
}

// Save asks for the player's save to be replaced.
type Save struct {
	State Saved
	// Announce tells the player once it is on the disk; Archive keeps a dated copy of the old one.
	Announce, Archive bool
}

// Departure is a way to leave a session that has no Result.
type Departure uint8

// The departures.
const (
	Stay Departure = iota
	Restart
	// ToMenu leads to the game's own menu, and ToArcade to the main one.
	ToMenu
	ToArcade
	// ToMode starts another mode, as part of a Campaign.
	ToMode
)

// UnrankedSeed is why a game that was started with a seed is not ranked.
const UnrankedSeed words.ID = "app.unranked.seed"

// Play asks for a sound.
func (e *Events) Play(sound Sound) { e.Sounds = append(e.Sounds, sound) }

// Result is how a session ended.
type Result struct {
	Score int
	// Headline says what happened, in a few words.
	Headline words.ID
	// Unranked, if set, says why the score is not to be stored.
	Unranked words.ID
	// Missed, if set, can be practised in the mode Practice.
	Missed   bank.Fact
	Practice ModeID
	// Card is the part of the stage that the session leaves free for the score and the buttons.
	Card draw.Rect
	// Repeat, if set, offers the game's RepeatButton, and is handed to the session that it starts.
	Repeat string
}
