package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/mark"
)

// Puzzle is one round of a subject's mechanic: a question whose answer is built from pieces, each
// at a station. A slip costs only time.
type Puzzle struct {
	Kind stage.Puzzle
	learn.Turn
	// Stations holds where each piece that is Shown stands.
	Stations []Station
	// Used holds the pieces that have been fitted, in order.
	Used  []quiz.Content
	Slips int
	// Carried is the station whose part Martin holds, or −1. Bench is where parts are joined.
	Carried int
	Bench   Vec
	Citizen Body
	// Following is set once Martin has met the citizen.
	Following bool
	Round     int
	// SinceSolved counts from the solving.
	SinceSolved game.Ticks

	at    int // the station that Martin is at, or −1
	posed game.Ticks
	// wanted counts the pieces of the answer.
	wanted int
	// logged is set once the puzzle has had its one line in the log.
	logged bool
	// misfires holds each wrong letter shot, with the count of those used by then.
	misfires map[[2]int]bool
}

// Station is a place with a piece: a number, a part, a letter or a building.
type Station struct {
	At   Vec
	Used bool
}

// The sizes of puzzles.
const (
	PuzzleRounds  = 2
	StationRadius = 1.7
	LetterHeight  = 1.8
	// FormatCommand has a letter for each program part.
	FormatCommand = "FORMATAI"
	// SlipsUnhelped is how many wrong letters can be shot before the spelling is given.
	SlipsUnhelped = 2
	admireTime    = 2 * game.Second
)

// Building returns the house behind a Guide station.
func (s Station) Building() stage.Box { return stage.Standing(s.At.Add(Vec{0, 0, 3.4}), 4.6, 4.4, 3.2) }

// Solved reports whether the round is done.
func (p *Puzzle) Solved() bool { return len(p.Used) == p.wanted }

// Spelled reports whether its stations are letters to shoot.
func (p *Puzzle) Spelled() bool { return p.Kind == stage.Spell || p.Kind == stage.Format }

func (w *World) setPuzzle(round int) {
	area := w.Here()
	p := &Puzzle{Kind: area.Puzzle, Round: round, Carried: -1, at: -1, posed: w.Now, Bench: area.Start.Add(Vec{0, 0, 7})}
	if p.Kind == stage.Join && w.NoChinese {
		p.Kind = stage.Total
	}
	p.Turn = w.Questions.forPuzzle(p.Kind)
	p.wanted = len(p.Wanted())
	pitch, ahead := float32(5.6), float32(13)
	switch {
	case p.Spelled():
		pitch, ahead = 3.1, 11
	case p.Kind == stage.Guide:
		pitch, p.Citizen = 8, bodyAt(area.Start.Add(Vec{float32(6*round - 3), 0, 5}))
	}
	for i := range p.Shown {
		aside := (float32(i) - float32(len(p.Shown)-1)/2) * pitch
		p.Stations = append(p.Stations, Station{At: area.Start.Add(Vec{aside, 0, ahead})})
	}
	w.Puzzle = p
	p.at = w.stationAt()
}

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

// fit uses a station's piece if that is right so far, and counts a slip if not.
func (w *World) fit(index int) (fitted bool) {
	p := w.Puzzle
	pieces := append(slices.Clip(p.Used), p.Shown[index])
	verdict := p.MarkParts(pieces)
	if verdict == mark.Wrong {
		p.Slips++
		w.logAttempt(pieces, index)
		w.tell(Slipped, p.Stations[index].At)
		return false
	}
	w.use(index)
	if verdict == mark.Right {
		w.logAttempt(pieces, index)
	}
	return true
}

func (w *World) use(index int) {
	p := w.Puzzle
	p.Stations[index].Used = true
	p.Used = append(p.Used, p.Shown[index])
	if p.Solved() {
		w.tell(AnsweredRight, w.Hero.At)
	} else {
		w.tell(Fitted, p.Stations[index].At.Add(Up(LetterHeight)))
	}
}

// logAttempt logs a puzzle once, at its first slip or its solving. A shot at a wrong letter may
// only be bad aim, so a spelling is wrong when it has had to be given, and with fewer slips it
// says nothing either way.
func (w *World) logAttempt(pieces []quiz.Content, latest int) {
	p := w.Puzzle
	if p.logged || p.ID == "" {
		return
	}
	how := learn.Built
	if p.Kind == stage.Guide {
		how = learn.Walked
	}
	answer, _ := p.Build(pieces, how, (w.Now - p.posed).Span())
	switch {
	case p.Spelled() && answer.Outcome == learn.Wrong:
		if p.misfires == nil {
			p.misfires = map[[2]int]bool{}
		}
		p.misfires[[2]int{latest, len(p.Used)}] = true // a held trigger hits one letter many times
		if len(p.misfires) <= SlipsUnhelped {
			return
		}
	case p.Spelled() && p.Slips > 0:
		answer.Outcome = learn.Stray
	}
	p.logged = true
	w.Answers = append(w.Answers, answer)
}

// addNumber takes any first number, and starts over if the second does not make the total.
func (w *World) addNumber(index int) {
	p := w.Puzzle
	if len(p.Used) == 0 {
		w.use(index)
	} else if !w.fit(index) {
		for i := range p.Stations {
			p.Stations[i].Used = false
		}
		p.Used = nil
	}
}

func (w *World) carryPart(arrived bool) {
	p := w.Puzzle
	switch {
	case arrived && p.Carried != p.at:
		p.Carried = p.at
		w.tell(Fitted, w.Hero.Chest())
	case p.Carried >= 0 && Apart(w.Hero.At, p.Bench) < PadRadius:
		w.fit(p.Carried)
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
		w.fit(p.at)
	}
}

func (w *World) strikeLetter(index int) {
	if p := w.Puzzle; !p.Solved() && !p.Stations[index].Used {
		w.fit(index)
	}
}
