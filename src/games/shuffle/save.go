package shuffle

import (
	"encoding/json"
	"errors"
	"fmt"

	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
)

const saveVersion = 1

// savedGame is the unfinished game. Its Level is empty when there is none.
type savedGame struct {
	Level game.ModeID `json:"level,omitempty"`
	Start string      `json:"start,omitempty"`
	// History has the moves made, Moves of them, and then those that can be redone.
	History string     `json:"history,omitempty"`
	Moves   int        `json:"moves,omitempty"`
	Ticks   game.Ticks `json:"ticks,omitempty"`
	Hinted  bool       `json:"hinted,omitempty"`
	Seeded  bool       `json:"seeded,omitempty"`
	// Repeated comes with Seeded, which is what keeps the game unranked in a release that lacks it.
	Repeated bool `json:"repeated,omitempty"`
}

func (p *puzzle) encode() game.Saved {
	var saved savedGame
	if !p.over() {
		saved = savedGame{
			Level: p.mode, Start: p.start.String(), History: board.FormatMoves(p.history), Moves: p.moves, Ticks: p.elapsed,
			Hinted: p.hinted, Seeded: p.seeded || p.repeated, Repeated: p.repeated,
		}
	}
	data, _ := json.Marshal(saved) // it holds only strings and numbers
	return data
}

// decode returns the unfinished game, if the save holds one.
func decode(data game.Saved) (*puzzle, error) {
	var saved savedGame
	if err := json.Unmarshal(data, &saved); err != nil || saved.Level == "" {
		return nil, err
	}
	start, startErr := board.Parse(saved.Start)
	history, historyErr := board.ParseMoves(saved.History)
	if err := errors.Join(startErr, historyErr); err != nil {
		return nil, err
	}
	p := newPuzzle(saved.Level, start)
	if p.size != start.Size() || saved.Moves < 0 || saved.Moves > len(history) || saved.Ticks < 0 || p.over() {
		return nil, fmt.Errorf("it is not an unfinished game of the level %q", saved.Level)
	}
	for i, m := range history {
		if !p.move(m) || p.over() {
			return nil, fmt.Errorf("move %d cannot be part of an unfinished game", i+1)
		}
	}
	for p.moves > saved.Moves {
		p.undo()
	}
	p.elapsed = saved.Ticks
	p.hinted, p.seeded, p.repeated = saved.Hinted, saved.Seeded, saved.Repeated
	return p, nil
}

func unfinished(saved game.Saved) game.ModeID {
	if p, _ := decode(saved); p != nil {
		return p.mode
	}
	return ""
}
