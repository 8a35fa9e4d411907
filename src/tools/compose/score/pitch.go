package score

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"compuclick/src/tools/compose/synth"
)

const octave synth.Pitch = 12

var (
	noteName    = regexp.MustCompile(`^([A-G])([#b]?)([0-8])$`)
	chordNote   = regexp.MustCompile(`^([a-c1-9*])('*)$`)
	naturals    = map[string]synth.Pitch{"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
	accidentals = map[string]synth.Pitch{"#": 1, "b": -1}
)

func parsePitch(name string) (synth.Pitch, error) {
	m := noteName.FindStringSubmatch(name)
	if m == nil {
		return 0, fmt.Errorf("%q is not a note such as C4, F#5 or Bb2", name)
	}
	return naturals[m[1]] + accidentals[m[2]] + octave*synth.Pitch(m[3][0]-'0'+1), nil
}

// chord is a voicing. Spelling it out leaves the voice-leading to the composer.
type chord struct{ bass, voices []synth.Pitch }

func (s *sheet) defineChord(args []string) error {
	slash := slices.Index(args, "/")
	if slash < 2 || slash == len(args)-1 {
		return errors.New("write: chord NAME BASS-NOTES / VOICES")
	}
	var pitches []synth.Pitch
	for _, name := range slices.Concat(args[1:slash], args[slash+1:]) {
		pitch, err := parsePitch(name)
		if err != nil {
			return err
		}
		pitches = append(pitches, pitch)
	}
	s.chords[args[0]] = chord{bass: pitches[:slash-1], voices: pitches[slash-1:]}
	return nil
}

// pitches resolves a note name, or a reference to notes of c.
func (c chord) pitches(word string) ([]synth.Pitch, error) {
	m := chordNote.FindStringSubmatch(word)
	if m == nil {
		pitch, err := parsePitch(word)
		return []synth.Pitch{pitch}, err
	}
	if c.voices == nil {
		return nil, fmt.Errorf("%q needs a chords line in its section", word)
	}
	picked := c.voices
	if m[1] != "*" {
		index := strings.Index("123456789", m[1])
		if index < 0 {
			picked, index = c.bass, strings.Index("abc", m[1])
		}
		if index >= len(picked) {
			return nil, fmt.Errorf("the chord has no note %q", m[1])
		}
		picked = picked[index : index+1]
	}
	raised := slices.Clone(picked)
	for i := range raised {
		raised[i] += octave * synth.Pitch(len(m[2]))
	}
	return raised, nil
}
