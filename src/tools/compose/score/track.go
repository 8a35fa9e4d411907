package score

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"compuclick/src/tools/compose/synth"
)

// track is a Track with the settings that only matter while its notes are worked out.
type track struct {
	Track
	name   string
	grid   int // steps per beat
	octave int
	gate   float64 // the share of its written length for which a note is held
}

func (s *sheet) trackNamed(name string) *track {
	for _, t := range s.tracks {
		if t.name == name {
			return t
		}
	}
	return nil
}

// defineTrack adds a track. Naming one again changes it, which is how a variation is orchestrated.
func (s *sheet) defineTrack(args []string) error {
	if len(args) < 2 {
		return errors.New("write: track NAME INSTRUMENT [OPTION=VALUE ...]")
	}
	if slices.Contains(keywords, args[0]) {
		return fmt.Errorf("%q is a keyword, so it cannot name a track", args[0])
	}
	instrument, ok := synth.Lookup(args[1])
	if !ok {
		return fmt.Errorf("unknown instrument %q; choose from %s", args[1], strings.Join(synth.Names(), ", "))
	}
	t := s.trackNamed(args[0])
	if t == nil {
		t = &track{name: args[0], grid: 2, gate: 0.9}
		s.tracks = append(s.tracks, t)
	}
	t.Instrument = instrument
	for _, option := range args[2:] {
		if err := t.set(option); err != nil {
			return err
		}
	}
	return nil
}

func (t *track) set(option string) error {
	name, value, _ := strings.Cut(option, "=")
	switch name {
	case "grid":
		return setNumber(&t.grid, name, value, 1, 16)
	case "octave":
		return setNumber(&t.octave, name, value, -3, 3)
	case "gate":
		return setNumber(&t.gate, name, value, 0.1, 1)
	case "level":
		return setNumber(&t.Level, name, value, -40, 12)
	case "pan":
		return setNumber(&t.Pan, name, value, -1, 1)
	case "width":
		return setNumber(&t.Width, name, value, 0, 1)
	case "echo":
		return setNumber(&t.Echo, name, value, 0, 1)
	case "reverb":
		return setNumber(&t.Reverb, name, value, 0, 1)
	default:
		return fmt.Errorf("unknown track option %q", name)
	}
}
