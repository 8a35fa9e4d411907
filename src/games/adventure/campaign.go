package adventure

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
)

const saveVersion = 2

// campaign is a player's save.
type campaign struct {
	Difficulty Difficulty    `json:"difficulty"`
	Year       bank.Year     `json:"year"`
	Weapons    [2]sim.Weapon `json:"weapons"`
	// Best holds the best total of each stage cleared.
	Best   map[stage.ID]int `json:"best"`
	Master grade.Title      `json:"master,omitempty"`
	// Underway is the stage that was left part-way, if any.
	Underway  *underway     `json:"underway,omitempty"`
	Questions learn.Memory  `json:"questions"`
	Misses    course.Misses `json:"misses,omitempty"`
}

// underway keeps its own difficulty, so that a run is graded at the one that it was played at.
type underway struct {
	Stage      stage.ID   `json:"stage"`
	Difficulty Difficulty `json:"difficulty"`
	sim.Checkpoint
}

func newCampaign() *campaign {
	return &campaign{Difficulty: Normal, Year: 3, Weapons: [2]sim.Weapon(sim.Arsenal[:2]), Best: map[stage.ID]int{}}
}

func (p *campaign) encode() game.Saved {
	data, _ := json.Marshal(p) // it holds only strings and numbers
	return data
}

func decode(saved game.Saved) (*campaign, error) {
	p := newCampaign()
	if err := json.Unmarshal(saved, p); err != nil {
		return nil, err
	}
	known := func(d Difficulty) bool { return slices.Contains(difficultyOrder[:], d) }
	switch u := p.Underway; {
	case !known(p.Difficulty) || p.Year < bank.FirstYear || p.Year > bank.LastYear:
		return nil, fmt.Errorf("there is no difficulty %q in school year %d", p.Difficulty, p.Year)
	case p.Best == nil || !slices.Contains(p.owned(), p.Weapons[0]) || !slices.Contains(p.owned(), p.Weapons[1]):
		return nil, fmt.Errorf("the weapons %q have not been won", p.Weapons)
	case u != nil && (!known(u.Difficulty) || !p.isOpen(u.Stage) || u.Tally.Time < 0):
		return nil, errors.New("the unfinished stage makes no sense")
	}
	if err := p.migrate(saved); err != nil {
		return nil, err
	}
	return p, nil
}

// reached counts the stages cleared before the first that has not been.
func (p *campaign) reached() int {
	for i, id := range stage.Order {
		if _, cleared := p.Best[id]; !cleared {
			return i
		}
	}
	return len(stage.Order)
}

func (p *campaign) isOpen(id stage.ID) bool {
	index := slices.Index(stage.Order[:], id)
	return index >= 0 && index <= p.reached()
}

// next returns the stage that Continue leads to.
func (p *campaign) next() stage.ID {
	if p.Underway != nil {
		return p.Underway.Stage
	}
	return stage.Order[min(p.reached(), len(stage.Order)-1)]
}

func (p *campaign) owned() []sim.Weapon { return sim.Arsenal[:min(2+p.reached(), len(sim.Arsenal))] }

// partsBefore counts the program parts that the first stages hold.
func partsBefore(stages int) (parts int) {
	for _, id := range stage.Order[:stages] {
		parts += chapters[id].parts
	}
	return parts
}

// history returns what the title of a run of a stage depends on.
func (p *campaign) history(id stage.ID) grade.History {
	h := grade.History{Trial: chapters[id].trial, Held: p.Master, FinalScore: float32(p.Best[stage.Final2])}
	cleared, sum := 0, 0
	for _, other := range stage.Order {
		if best, isCleared := p.Best[other]; isCleared {
			cleared++
			sum += best
		}
	}
	h.Chapters = cleared
	if _, isReplay := p.Best[id]; !isReplay {
		h.Chapters++
	}
	h.Average = float32(sum) / float32(h.Chapters)
	h.ClearedAverage = float32(sum) / float32(max(cleared, 1))
	return h
}

// record takes in a cleared stage, and returns the weapon that it gave, if it gave one.
func (p *campaign) record(id stage.ID, total int, title grade.Title) sim.Weapon {
	had := len(p.owned())
	if best, cleared := p.Best[id]; !cleared || total > best {
		p.Best[id] = total
	}
	if title == grade.GreatMaster || title == grade.UltraMaster {
		p.Master = title
	}
	if p.Underway = nil; len(p.owned()) == had {
		return ""
	}
	p.Weapons[1] = p.owned()[had] // so that it is tried; the player may change it back
	return p.Weapons[1]
}

// asIfReached returns a campaign that has just come to a stage, for free play.
func asIfReached(id stage.ID) *campaign {
	p := newCampaign()
	for _, earlier := range stage.Order[:slices.Index(stage.Order[:], id)] {
		p.record(earlier, 0, "")
	}
	return p
}
