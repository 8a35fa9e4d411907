package score

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/tools/compose/audio"
	"compuclick/src/tools/compose/synth"
)

// sheet is a score as written, before its sections are laid end to end.
type sheet struct {
	tempo     float64 // beats per minute
	beats     int     // per bar
	swing     float64 // how late off-beat quavers are, as a share of a quaver
	transpose synth.Pitch
	gain      audio.Decibels
	room      audio.Seconds
	chords    map[string]chord
	tracks    []*track
	sections  map[string]*section
	open      *section // the section that lines of bars go to
	play      []*section
}

var keywords = []string{
	"include", "tempo", "beats", "swing", "transpose", "gain", "room",
	"chord", "track", "section", harmonyLine, "play",
}

// Load reads the score in the named file. An error in the notation starts with its file and line.
func Load(files fs.FS, name string) (Score, error) {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return Score{}, err
	}
	s := sheet{tempo: 120, beats: 4, room: 1.5, chords: map[string]chord{}, sections: map[string]*section{}}
	if err := s.read(files, []string{name}, string(text)); err != nil {
		return Score{}, err
	}
	if len(s.play) == 0 {
		last := position{name, strings.Count(strings.TrimSpace(string(text)), "\n") + 1}
		return Score{}, last.wrap(errors.New("the score has no play line"))
	}
	return s.arrange()
}

// read takes in the text of the last file in chain, which lists the includes that led to it.
func (s *sheet) read(files fs.FS, chain []string, text string) error {
	for i, line := range strings.Split(text, "\n") {
		at := position{chain[len(chain)-1], i + 1}
		words := strings.Fields(line)
		if comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		if len(words) == 0 {
			continue
		}
		if words[0] == "include" {
			if err := s.include(files, chain, at, words[1:]); err != nil {
				return err
			}
		} else if err := s.statement(at, words[0], words[1:]); err != nil {
			return at.wrap(err)
		}
	}
	return nil
}

func (s *sheet) include(files fs.FS, chain []string, at position, args []string) error {
	if len(args) != 1 {
		return at.wrap(errors.New("write: include FILE"))
	}
	name := path.Join(path.Dir(at.file), args[0])
	if slices.Contains(chain, name) {
		return at.wrap(fmt.Errorf("%s includes itself", name))
	}
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return at.wrap(err)
	}
	return s.read(files, append(chain, name), string(text))
}

func (s *sheet) statement(at position, keyword string, args []string) error {
	value := strings.Join(args, " ")
	switch keyword {
	case "tempo":
		return setNumber(&s.tempo, keyword, value, 30, 400)
	case "beats":
		return setNumber(&s.beats, keyword, value, 1, 16)
	case "swing":
		return setNumber(&s.swing, keyword, value, 0, 0.5)
	case "transpose":
		return setNumber(&s.transpose, keyword, value, -24, 24)
	case "gain":
		return setNumber(&s.gain, keyword, value, -24, 12)
	case "room":
		return setNumber(&s.room, keyword, value, 0.1, 4)
	case "chord":
		return s.defineChord(args)
	case "track":
		return s.defineTrack(args)
	case "section":
		return s.defineSection(at, args)
	case "play":
		return s.setPlay(args)
	default:
		return s.addBars(at, keyword, value)
	}
}

// setNumber stores text in target if it is a number from low to high that target can hold.
func setNumber[T ~int | ~float64](target *T, name, text string, low, high T) error {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || value < float64(low) || value > float64(high) {
		return fmt.Errorf("%s must be a number from %v to %v, not %q", name, low, high, text)
	}
	if float64(T(value)) != value {
		return fmt.Errorf("%s must be a whole number, not %q", name, text)
	}
	*target = T(value)
	return nil
}
