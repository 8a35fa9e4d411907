// Package score reads the text notation described in docs/sound.md.
package score

import (
	"fmt"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/synth"
)

// Score is a piece with every repeat, chord and swung note worked out.
type Score struct {
	Beat   audio.Seconds
	Length audio.Seconds
	Gain   audio.Decibels // relative to the standard loudness for its kind
	Room   audio.Seconds  // how long the reverb takes to fall by 60 dB
	Tracks []Track
}

// Track is one instrument's notes and its place in the mix.
type Track struct {
	Instrument synth.Instrument
	Level      audio.Decibels // loudness relative to the other tracks
	Pan        float64        // -1 is left and 1 is right
	Width      float64        // stereo spread, from 0 to 1
	Echo       float64        // share sent to the echo, from 0 to 1
	Reverb     float64        // share sent to the reverb, from 0 to 1
	Notes      []Note
}

// Note is a tone at a time.
type Note struct {
	synth.Tone
	Start  audio.Seconds
	Accent audio.Decibels
}

// position is a line of a file.
type position struct {
	file string
	line int
}

func (p position) wrap(err error) error { return fmt.Errorf("%s:%d: %w", p.file, p.line, err) }
