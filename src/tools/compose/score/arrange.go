package score

import (
	"errors"
	"fmt"
	"math"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/synth"
)

// arrange lays the sections of the play line end to end.
func (s *sheet) arrange() (Score, error) {
	bars := 0
	for _, sec := range s.play {
		length, err := s.arrangeSection(sec, bars)
		if err != nil {
			return Score{}, err
		}
		bars += length
	}
	piece := Score{Beat: s.time(1), Length: s.time(float64(bars * s.beats)), Gain: s.gain, Room: s.room}
	for _, t := range s.tracks {
		if len(t.Notes) > 0 {
			piece.Tracks = append(piece.Tracks, t.Track)
		}
	}
	if len(piece.Tracks) == 0 {
		return Score{}, s.play[0].at.wrap(errors.New("the score is silent"))
	}
	return piece, nil
}

// arrangeSection adds a section's notes from bar number first on, and returns how many bars it has.
func (s *sheet) arrangeSection(sec *section, first int) (int, error) {
	lines, length := sec.lines(), 0
	for _, bars := range lines {
		length = max(length, len(bars))
	}
	if length == 0 {
		return 0, sec.at.wrap(errors.New("the section has no bars"))
	}
	harmony, err := s.harmony(lines[harmonyLine], length)
	if err != nil {
		return 0, err
	}
	for _, t := range s.tracks {
		bars, err := repeat(lines[t.name], length)
		if err != nil {
			return 0, err
		}
		for i, b := range bars {
			if err := s.arrangeBar(t, b.words, first+i, harmony[i]); err != nil {
				return 0, b.at.wrap(err)
			}
		}
	}
	return length, nil
}

// repeat fills a section with a pattern. An absent pattern stays absent.
func repeat(pattern []bar, length int) ([]bar, error) {
	if len(pattern) == 0 {
		return nil, nil
	}
	if length%len(pattern) != 0 {
		return nil, pattern[0].at.wrap(fmt.Errorf("%d bars do not repeat evenly in a section of %d", len(pattern), length))
	}
	var bars []bar
	for len(bars) < length {
		bars = append(bars, pattern...)
	}
	return bars, nil
}

// harmony returns the chords of each bar of a section.
func (s *sheet) harmony(pattern []bar, length int) ([][]chord, error) {
	bars, err := repeat(pattern, length)
	if err != nil {
		return nil, err
	}
	harmony := make([][]chord, length)
	for i, b := range bars {
		for _, name := range b.words {
			c, ok := s.chords[name]
			if !ok {
				return nil, b.at.wrap(fmt.Errorf("unknown chord %q", name))
			}
			harmony[i] = append(harmony[i], c)
		}
	}
	return harmony, nil
}

// arrangeBar adds one bar to a track. The chords share the bar equally.
func (s *sheet) arrangeBar(t *track, words []string, number int, chords []chord) error {
	steps := s.beats * t.grid
	events, err := parseEvents(words, steps)
	if err != nil {
		return err
	}
	when := func(step int) audio.Seconds { return s.time(float64(number*steps+step) / float64(t.grid)) }
	shift, step := s.transpose+octave*synth.Pitch(t.octave), 0
	for _, e := range events {
		var harmony chord
		if len(chords) > 0 {
			harmony = chords[step*len(chords)/steps]
		}
		tones, err := e.tones(t.Instrument, harmony)
		if err != nil {
			return err
		}
		start := when(step)
		step += e.steps
		// Whole milliseconds make repeated notes compare equal, so the mixer plays each only once.
		held := audio.Seconds(math.Round(float64(when(step)-start)*t.gate*1000)) / 1000
		for _, tone := range tones {
			tone = synth.Tone{From: tone.From + shift, To: tone.To + shift, Held: max(held, 0.001)}
			t.Notes = append(t.Notes, Note{Tone: tone, Start: start, Accent: e.accent})
		}
	}
	return nil
}

// time returns when a beat falls. Swing stretches the first half of each beat and squeezes the second.
func (s *sheet) time(beat float64) audio.Seconds {
	_, within := math.Modf(beat)
	return audio.Seconds((beat + s.swing*min(within, 1-within)) * 60 / s.tempo)
}
