package plane

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
)

// play is a Task as it is now. Its area's Phase counts the questions answered.
type play struct {
	*Task
	flight
	area *sim.Area
	row  row
	// burst is the row that he last went through, at burstAt.
	burst   row
	burstAt game.Ticks
	// word is the one being spelt, or nil.
	word               *sim.Puzzle
	isPopped, isCaught []bool
	alightedAt         game.Ticks
}

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	area.Phase = min(area.Phase, t.questions()-1)
	return &play{
		Task: t, area: area, isPopped: make([]bool, len(t.strays)), isCaught: make([]bool, len(t.gusts)),
		burstAt: -game.LongAgo, alightedAt: -game.LongAgo,
	}
}

// answered counts the questions that are behind him.
func (p *play) answered() int {
	if p.area.IsDone {
		return p.questions()
	}
	return p.area.Phase
}

func (p *play) Arrange(w *sim.World) {
	for i, each := range p.strays {
		if p.state == cruising && !p.isPopped[i] {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: p, Index: i}, Kind: sim.Thing, At: each.at, Radius: strayRadius})
		}
	}
}

func (p *play) Step(w *sim.World, c sim.Controls) {
	p.was = p.now
	p.since++
	if p.state != afoot {
		c = w.SteerByArrows(c)
	}
	switch p.state {
	case afoot:
		p.board(w)
	case folding:
		p.fold(w)
	case cruising:
		p.cruise(w, c)
	case hovering:
		p.hover(w, c)
	case diving:
		p.dive(w)
	case crumpled:
		p.rebound(w)
	}
	if p.state >= cruising {
		p.carry(w)
	}
	if p.state != afoot {
		p.film(w)
	}
}

// nextRow returns how far along the next rings are, if there are any to stop for. It poses the word when he comes to that.
func (p *play) nextRow(w *sim.World) (metres float32, isAhead bool) {
	const breather = 22 // metres to the first letter
	switch {
	case p.area.IsDone || p.from != 0:
		return 0, false
	case p.answered() < len(p.rows):
		return p.rows[p.answered()], true
	case p.word == nil && p.flown < p.wordFrom+breather-2*hoverGap:
		return 0, false
	case p.word == nil:
		p.poseWord(w)
	}
	return mix(p.wordFrom+breather, p.wordTo, float32(len(p.word.Used))/float32(max(len(p.word.Parts)-1, 1))), true
}

// ask fills the row with the next question's choices, or with letters.
func (p *play) ask(w *sim.World) {
	if p.isSpelling() {
		p.offerLetters(w)
	} else {
		q := w.Ask(p.level.Choices())
		q.Room, p.row.count = labelRoom, len(q.Shown)
		for i := range q.Shown {
			p.row.rings[i].choice = i
		}
	}
	p.row.openedAt = w.Now
	p.row.lane = p.row.laneNearest(p.aside)
	p.moveRings(w)
	w.Show(opened, p.now.At)
}

// judge takes the ring that he has come to as his answer, and reports whether it was right.
func (p *play) judge(w *sim.World) bool {
	choice := p.row.rings[p.row.lane].choice
	switch {
	case p.isSpelling() && !w.Fit(choice), p.word == nil && !w.Answer(choice, p.level.Stakes()):
		return false
	case p.word != nil:
		p.hideLetters()
	}
	switch {
	case p.isSpelling():
	case p.answered()+1 == p.questions():
		w.Finish()
	default:
		w.KeepPhase(p.answered() + 1)
	}
	return true
}
