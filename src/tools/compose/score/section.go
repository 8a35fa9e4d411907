package score

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// harmonyLine starts the lines that name a section's chords.
const harmonyLine = "chords"

// bar is the words between two bar lines.
type bar struct {
	at    position
	words []string
}

// section holds bars by track name, and its chords under harmonyLine.
type section struct {
	at   position
	own  map[string][]bar
	base *section
}

// lines returns the section's own lines laid over those that it inherits.
func (sec *section) lines() map[string][]bar {
	lines := map[string][]bar{}
	if sec.base != nil {
		lines = sec.base.lines()
	}
	maps.Copy(lines, sec.own)
	return lines
}

func (s *sheet) defineSection(at position, args []string) error {
	sec := &section{at: at, own: map[string][]bar{}}
	switch {
	case len(args) == 3 && args[1] == "from":
		if sec.base = s.sections[args[2]]; sec.base == nil {
			return fmt.Errorf("unknown section %q", args[2])
		}
	case len(args) != 1:
		return errors.New("write: section NAME [from OTHER]")
	}
	if s.sections[args[0]] != nil {
		return fmt.Errorf("section %q is already defined", args[0])
	}
	s.sections[args[0]], s.open = sec, sec
	return nil
}

func (s *sheet) addBars(at position, name, text string) error {
	if name != harmonyLine && s.trackNamed(name) == nil {
		return fmt.Errorf("%q is neither a keyword nor a track", name)
	}
	if s.open == nil {
		return errors.New("bars must be inside a section")
	}
	for text := range strings.SplitSeq(text, "|") {
		words := strings.Fields(text)
		if len(words) == 0 {
			return errors.New("empty bar")
		}
		s.open.own[name] = append(s.open.own[name], bar{at, words})
	}
	return nil
}

func (s *sheet) setPlay(names []string) error {
	if len(names) == 0 {
		return errors.New("write: play SECTION [SECTION ...]")
	}
	if i := slices.IndexFunc(names, func(name string) bool { return s.sections[name] == nil }); i >= 0 {
		return fmt.Errorf("unknown section %q", names[i])
	}
	s.play, s.open = nil, nil
	for _, name := range names {
		s.play = append(s.play, s.sections[name])
	}
	return nil
}
