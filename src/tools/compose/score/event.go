package score

import (
	"errors"
	"fmt"
	"strings"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/synth"
)

const (
	rest = "."
	hit  = "x"

	loud audio.Decibels = 3
	soft audio.Decibels = -6
)

// event is one note, chord, drum hit or rest of a bar.
type event struct {
	sound  string
	steps  int
	accent audio.Decibels
}

// parseEvents reads the words of a bar, which must fill it exactly.
func parseEvents(words []string, steps int) ([]event, error) {
	var events []event
	for _, word := range words {
		if strings.Trim(word, "xXo.") == "" {
			events = append(events, drumPattern(word)...)
			continue
		}
		e, err := parseEvent(word)
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
	total := 0
	for _, e := range events {
		total += e.steps
	}
	if total != steps {
		return nil, fmt.Errorf("the bar %q has %d steps, not %d", strings.Join(words, " "), total, steps)
	}
	return events, nil
}

func drumPattern(word string) []event {
	meanings := map[rune]event{'.': {rest, 1, 0}, 'x': {hit, 1, 0}, 'X': {hit, 1, loud}, 'o': {hit, 1, soft}}
	var events []event
	for _, letter := range word {
		events = append(events, meanings[letter])
	}
	return events
}

func parseEvent(word string) (event, error) {
	sound, length, timed := strings.Cut(word, ":")
	e := event{sound: sound, steps: 1}
	if plain, ok := strings.CutSuffix(sound, "!"); ok {
		e.sound, e.accent = plain, loud
	} else if plain, ok := strings.CutSuffix(sound, "?"); ok {
		e.sound, e.accent = plain, soft
	}
	if timed {
		if err := setNumber(&e.steps, "the length of "+sound, length, 1, 256); err != nil {
			return event{}, err
		}
	}
	return e, nil
}

// tones returns what the event plays over the given chord. Their lengths are left to the caller.
func (e event) tones(instrument synth.Instrument, harmony chord) ([]synth.Tone, error) {
	switch {
	case e.sound == rest:
		return nil, nil
	case e.sound == hit && instrument.Pitched():
		return nil, errors.New("only a drum plays x, X and o; this track needs notes")
	case e.sound == hit:
		return []synth.Tone{{}}, nil
	case !instrument.Pitched():
		return nil, fmt.Errorf("a drum plays x, X and o, not %q", e.sound)
	}
	if from, to, glides := strings.Cut(e.sound, ">"); glides {
		tone, err := parseGlide(from, to)
		return []synth.Tone{tone}, err
	}
	var tones []synth.Tone
	for word := range strings.SplitSeq(e.sound, "+") {
		pitches, err := harmony.pitches(word)
		if err != nil {
			return nil, err
		}
		for _, pitch := range pitches {
			tones = append(tones, synth.Tone{From: pitch, To: pitch})
		}
	}
	return tones, nil
}

func parseGlide(from, to string) (synth.Tone, error) {
	start, err := parsePitch(from)
	if err != nil {
		return synth.Tone{}, err
	}
	end, err := parsePitch(to)
	return synth.Tone{From: start, To: end}, err
}
