package sim

import (
	"slices"
	"strconv"
	"strings"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
	"compuclick/src/words"
)

// Puzzle is one round of a subject's mechanic. A slip costs only time.
type Puzzle struct {
	Kind stage.Puzzle
	// Clue is the number, the character or the sentence, with a character's meaning in Detail.
	// Need is what a citizen says.
	Clue, Detail string
	Need         words.ID
	Stations     []Station
	// Wanted holds the labels to be used, in order where order matters; Done counts those that have been.
	Wanted []string
	Done   int
	Slips  int
	// Carried is the station whose part Martin holds, or −1. Bench is where parts are joined.
	Carried int
	Bench   Vec
	Citizen Body
	// Following is set once Martin has met the citizen.
	Following bool
	Round     int
	// SinceSolved counts from the solving.
	SinceSolved game.Ticks

	at int // the station that Martin is at, or −1
}

// Station is a place with a label: a number, a part, a letter or, as a words.ID, a building.
type Station struct {
	Label string
	At    Vec
	Used  bool
}

// The sizes of puzzles.
const (
	PuzzleRounds  = 2
	StationRadius = 1.7
	LetterHeight  = 1.8
	// FormatCommand has a letter for each program part.
	FormatCommand = "FORMATAI"
	admireTime    = 2 * game.Second
)

// Building returns the house behind a Guide station.
func (s Station) Building() stage.Box { return stage.Standing(s.At.Add(Vec{0, 0, 3.4}), 4.6, 4.4, 3.2) }

// Solved reports whether the round is done.
func (p *Puzzle) Solved() bool { return p.Done == len(p.Wanted) }

// Spelled reports whether its stations are letters to shoot.
func (p *Puzzle) Spelled() bool { return p.Kind == stage.Spell || p.Kind == stage.Format }

// Errand is what a citizen needs, and the place for it.
type Errand struct{ Need, Place words.ID }

// Errands lists them all. Each place suits one need alone.
var Errands = [...]Errand{
	{"adventure.need.letter", "adventure.place.post"}, {"adventure.need.book", "adventure.place.library"},
	{"adventure.need.arm", "adventure.place.hospital"}, {"adventure.need.fish", "adventure.place.market"},
	{"adventure.need.bike", "adventure.place.police"}, {"adventure.need.boat", "adventure.place.pier"},
	{"adventure.need.lesson", "adventure.place.school"}, {"adventure.need.savings", "adventure.place.bank"},
	{"adventure.need.fossil", "adventure.place.museum"}, {"adventure.need.swim", "adventure.place.pool"},
}

func (w *World) setPuzzle(round int) {
	area := w.Here()
	p := &Puzzle{Kind: area.Puzzle, Round: round, Carried: -1, at: -1, Bench: area.Start.Add(Vec{0, 0, 7})}
	if p.Kind == stage.Join && w.NoChinese {
		p.Kind = stage.Total
	}
	var decoys []string
	pitch, ahead := float32(5.6), float32(13)
	for again := true; again; again = w.Puzzle != nil && slices.Equal(p.Wanted, w.Puzzle.Wanted) {
		decoys = w.pose(p)
	}
	switch {
	case p.Spelled():
		pitch, ahead = 3.1, 11
	case p.Kind == stage.Guide:
		pitch, p.Citizen = 8, bodyAt(area.Start.Add(Vec{float32(6*round - 3), 0, 5}))
	}
	labels := append(slices.Clone(p.Wanted), decoys...)
	for inOrder := true; inOrder; inOrder = p.Spelled() && slices.Equal(labels, p.Wanted) {
		w.Puzzles.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
	}
	for i, label := range labels {
		p.Stations = append(p.Stations, Station{Label: label, At: area.Start.Add(Vec{(float32(i) - float32(len(labels)-1)/2) * pitch, 0, ahead})})
	}
	w.Puzzle = p
	p.at = w.stationAt()
}

// pose chooses what a puzzle wants, and returns the labels that are there to mislead.
func (w *World) pose(p *Puzzle) (decoys []string) {
	rng, options := w.Puzzles, w.Deck.Options
	switch p.Kind {
	case stage.Total:
		most := [...]int{5, 9, 30, 50, 90, 300}[options.Year-bank.FirstYear]
		small := 2 + rng.IntN(most-1)
		large := small + 1 + rng.IntN(most)
		p.Clue, p.Wanted = strconv.Itoa(small+large), []string{strconv.Itoa(small), strconv.Itoa(large)}
		return []string{strconv.Itoa(small - 1), strconv.Itoa(large + 2)}
	case stage.Join:
		all := bank.Compounds(options)
		compound := all[rng.IntN(len(all))]
		p.Clue, p.Detail, p.Wanted = compound.Character, compound.Meaning, compound.Parts[:]
		return compound.Decoys[:]
	case stage.Guide:
		order := rng.Perm(len(Errands))
		p.Need, p.Wanted = Errands[order[0]].Need, []string{string(Errands[order[0]].Place)}
		return []string{string(Errands[order[1]].Place), string(Errands[order[2]].Place)}
	case stage.Spell:
		all := bank.Items(bank.English, options)
		for p.Wanted = nil; len(p.Wanted) < 3 || len(p.Wanted) > 7 || slices.ContainsFunc(p.Wanted, notLetter); {
			q := all[rng.IntN(len(all))].Pose(rng)
			p.Clue, p.Wanted = q.Prompt, strings.Split(q.Answer, "")
		}
	case stage.Format:
		p.Wanted = strings.Split(FormatCommand, "")
	}
	return nil
}

func notLetter(s string) bool { return s < "a" || s > "z" }

func (w *World) stationAt() int {
	return slices.IndexFunc(w.Puzzle.Stations, func(s Station) bool { return Apart(s.At, w.Hero.At) < StationRadius })
}

func (w *World) workPuzzle() {
	p := w.Puzzle
	if p == nil {
		return
	}
	if p.Citizen.Was = p.Citizen.At; p.Solved() {
		w.admire()
		return
	}
	at := w.stationAt()
	arrived := at >= 0 && at != p.at && !p.Stations[at].Used
	p.at = at
	switch p.Kind {
	case stage.Total:
		if arrived {
			w.addNumber(at)
		}
	case stage.Join:
		w.carryPart(arrived)
	case stage.Guide:
		w.leadCitizen(arrived)
	default:
	}
}

// admire leaves a solved round in view for a moment, and then sets the next or opens the way.
func (w *World) admire() {
	p := w.Puzzle
	p.SinceSolved++
	switch last := p.Round == PuzzleRounds-1; {
	case w.Open:
	case p.Kind == stage.Format:
		w.popBoss()
	case last:
		w.open()
	case p.SinceSolved >= admireTime:
		w.setPuzzle(p.Round + 1)
		if !p.Spelled() {
			w.sendBack()
		}
	}
}

// fit uses a station if that is right, and counts a slip if not.
func (w *World) fit(index int, right bool) {
	p := w.Puzzle
	station := &p.Stations[index]
	if !right {
		p.Slips++
		w.tell(Slipped, station.At)
		return
	}
	station.Used = true
	if p.Done++; p.Solved() {
		w.tell(AnsweredRight, w.Hero.At)
	} else {
		w.tell(Fitted, station.At.Add(Up(LetterHeight)))
	}
}

// addNumber takes any first number, and starts over if the second does not make the total.
func (w *World) addNumber(index int) {
	p := w.Puzzle
	sum := 0
	for i, station := range p.Stations {
		if number, _ := strconv.Atoi(station.Label); station.Used || i == index {
			sum += number
		}
	}
	right := p.Done == 0 || strconv.Itoa(sum) == p.Clue
	if w.fit(index, right); !right {
		for i := range p.Stations {
			p.Stations[i].Used = false
		}
		p.Done = 0
	}
}

func (w *World) carryPart(arrived bool) {
	p := w.Puzzle
	switch {
	case arrived && p.Carried != p.at:
		p.Carried = p.at
		w.tell(Fitted, w.Hero.Chest())
	case p.Carried >= 0 && Apart(w.Hero.At, p.Bench) < PadRadius:
		w.fit(p.Carried, slices.Contains(p.Wanted, p.Stations[p.Carried].Label))
		p.Carried = -1
	}
}

func (w *World) leadCitizen(arrived bool) {
	const greeting, heel, keepUp = 2.5, 1.8, 0.07
	p, hero := w.Puzzle, w.Here().Room().Nearest(w.Hero.At, 1)
	distance := Apart(hero, p.Citizen.At)
	if !p.Following && distance < greeting && w.Hero.Grounded {
		p.Following = true
		w.tell(Fitted, p.Citizen.At.Add(Up(HeroHeight)))
	}
	if p.Following && distance > heel {
		p.Citizen.At = Toward(p.Citizen.At, hero, keepUp*(distance-heel)/distance)
	}
	if p.Following && arrived {
		w.fit(p.at, p.Stations[p.at].Label == p.Wanted[0])
	}
}

func (w *World) strikeLetter(index int) {
	if p := w.Puzzle; !p.Solved() && !p.Stations[index].Used {
		w.fit(index, p.Stations[index].Label == p.Wanted[p.Done])
	}
}
