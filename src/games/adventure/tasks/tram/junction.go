package tram

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

const (
	// none is the chosen stop until the tram has come to the signal.
	none       = -1
	signHeight = 3.1

	// A key held to one side throws the points again this often.
	throwEvery = game.Second / 2
	// The queue cheers for cheerTime, and then each jumps aboard, jumpEvery after the one before.
	cheerTime, jumpEvery, jumpTime = game.Second * 6 / 5, game.Second * 7 / 20, game.Second * 3 / 5
	loadTime                       = cheerTime + waiting*jumpEvery + jumpTime
	// After a bump it stays for dazeTime, and rolls back for backTime.
	dazeTime, backTime = game.Second * 6 / 5, game.Second * 7 / 5
)

// junction is a yard as it is now.
type junction struct {
	// from is how far along the line its entry is.
	from  float32
	entry space.Spot
	// stops is how many there are, and chosen the one that the points are set for.
	stops, chosen int
}

// lever turns held keys into single throws and fresh presses.
type lever struct {
	side    float32
	heldFor game.Ticks
	forward toy.Forward
	// wasThrown is set once he has moved the points.
	wasThrown bool
}

// read returns a throw to the left or right, as −1 or 1, and whether forward has been freshly pressed.
func (l *lever) read(c sim.Controls) (throw int, goes bool) {
	const pushed = 0.6
	var side float32
	if space.Abs(c.Aside) > pushed {
		side = c.Aside / space.Abs(c.Aside)
	}
	l.heldFor++
	if side != l.side {
		l.side, l.heldFor = side, 0
	}
	if l.heldFor%throwEvery == 0 {
		throw = int(side)
	}
	return throw, l.forward.IsPressed(c) && throw == 0
}

// isArmed reports whether forward would count now.
func (p *play) isArmed(w *sim.World) bool {
	return !w.IsCorrecting() && w.Quiz.Age >= toy.ReadTime && p.lever.forward.IsRested()
}

// isHeldUp reports whether only a held key keeps the tram at its signal.
func (p *play) isHeldUp(w *sim.World) bool {
	return p.state == choosing && !w.IsCorrecting() && w.Quiz.Age >= toy.ReadTime && p.lever.forward.IsHeld()
}

// sign returns the foot of a stop's sign, at its buffers.
func (j *junction) sign(stop int) space.Spot {
	return j.entry.Moved(stopAcross(stop, j.stops), 0, buffersAt)
}

// current returns the junction that the tram is in, or nil.
func (p *play) current() *junction {
	for i := range p.junctions {
		if j := &p.junctions[i]; p.metres >= j.from && p.metres < j.from+yardLength {
			return j
		}
	}
	return nil
}

func (p *play) ask(w *sim.World) {
	j, q := p.current(), w.Ask(p.level.Choices())
	j.stops, j.chosen, q.Room = len(q.Shown), (len(q.Shown)-1)/2, stopPitch
	q.Chosen = j.chosen
	for i := range q.Places {
		q.Places[i] = j.sign(i).Place(0, signHeight, 0)
	}
	p.lever = lever{}
	p.enter(w, choosing)
}

func (p *play) choose(w *sim.World, c sim.Controls) {
	j := p.current()
	throw, goes := p.lever.read(c)
	was := j.chosen
	switch {
	case w.IsCorrecting():
	case throw != 0:
		j.chosen = min(max(j.chosen+throw, 0), j.stops-1)
		p.lever.wasThrown = true
	case w.Quiz.Age < toy.ReadTime:
	case goes:
		p.enter(w, calling)
		p.ring(w)
	}
	if j.chosen != was {
		w.Quiz.Chosen = j.chosen
		w.Show(thrown, p.car.At)
	}
}

func (p *play) call(w *sim.World) {
	j := p.current()
	p.speed = min(p.speed+2*power*sim.Tick, topSpeed)
	if !p.rollTo(w, j.from+stopAt) {
		return
	}
	p.joltedAt = w.Now
	if w.Answer(j.chosen, p.level.Stakes()) {
		w.KeepPhase(p.passed() + 1)
		w.Show(cheered, j.sign(j.chosen).Place(0, signHeight, 0))
		p.enter(w, loading)
		return
	}
	w.Show(bumped, j.sign(j.chosen).Place(0, 1, 0))
	p.enter(w, rollingBack)
}

func (p *play) load(w *sim.World) {
	since := w.Now - p.changedAt
	if sinceFirst := since - cheerTime - jumpTime; sinceFirst >= 0 && sinceFirst%jumpEvery == 0 && since < loadTime {
		w.TellAs(sim.Energised, p.car.Place(0, roofHeight+1, 0), seated)
		p.joltedAt = w.Now
	}
	if since >= loadTime {
		p.enter(w, driving)
		p.ring(w)
		p.speed = topSpeed / 2
	}
}

// rollBack bounces off the buffers, waits a moment, and goes back to the signal.
func (p *play) rollBack(w *sim.World) {
	const bounce = 1.2
	since := w.Now - p.changedAt
	stood := stopAt - bounce*space.Sqrt(since.Progress(0, dazeTime/3))
	along := stood + (signalAt-stood)*space.Smooth(max(since-dazeTime, 0).Progress(0, backTime))
	p.roll(w, (p.current().from+along-p.metres)/sim.Tick)
	if since >= dazeTime+backTime {
		p.ask(w)
	}
}
