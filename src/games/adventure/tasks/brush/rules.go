package brush

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// The scrolls, in metres.
const (
	mostScrolls               = 4
	standRadius, standHeight  = 1, 4
	labelHeight, labelRoom    = 1.9, 5.2
	strollAcross, strollAhead = 0.5, 2.2
	// strollRate is in rounds a second. A scroll stops while Martin is within shyRadius.
	strollRate, shyRadius = 0.16, 4.5
)

// lookingAway is for a player who has turned the camera from the sheet's own view.
var lookingAway = sim.Framing{Back: 6.4, Up: -2.2, Down: 0.68}

// overlook holds one view of the whole sheet, under the tallest card, and the arrows walk across it.
// A slight turn of the mouse is undone, and a wide one takes the camera back.
func (i *island) overlook(w *sim.World, c sim.Controls) {
	const back, up, focusDepth = 7, 13, 9.5 // metres
	const widestTurn, turnShare = 0.6, 0.2
	off := space.Turn(w.Camera.Yaw, i.entry.Yaw)
	w.Camera.Frame(lookingAway)
	if space.Abs(off) > widestTurn {
		return
	}
	w.Camera.Film(i.entry.Place(0, up, -back), i.entry.Place(0, 0, focusDepth))
	w.StepByArrows(c)
	if c.Turn == 0 {
		w.Camera.Yaw += off * turnShare
	}
}

var (
	inkColors  = []draw.Color{inkBlack, inkSheen}
	pickedUp   = &sim.Effect{Sound: "whoosh"}
	unrolled   = &sim.Effect{Sound: "page"}
	swished    = &sim.Effect{Sound: "brush"}
	blotted    = &sim.Effect{Sound: "splash", Pixels: 30, Speed: 9, Colors: inkColors}
	splattered = &sim.Effect{Sound: "splash", Pixels: 8, Speed: 4, Colors: inkColors}
)

// play is a Task as it is now. Its area's Phase counts the questions answered.
type play struct {
	*Task
	area    *sim.Area
	bridges []bridge
	// scrolls are those of the latest question, which was asked on the island askedOn, at askedAt.
	scrolls []scroll
	askedOn int
	askedAt game.Ticks
	// taken is the scroll that was circled, at takenAt, or −1. right is the one that should have been.
	taken, right int
	takenAt      game.Ticks
	// isHeld is set while he has the brush, which he took up or put down at heldAt.
	isHeld bool
	heldAt game.Ticks
	ink    ink
	// stoodOn is the island that he was last on, or −1.
	stoodOn int
}

// scroll is one answer, on its stand.
type scroll struct {
	space.Body
	circle
	home space.Spot
	// strolled counts the rounds that it has walked, and pace eases from 0 to 1 as it sets off.
	strolled, pace float32
}

// Start implements sim.Rules.
func (t *Task) Start(w *sim.World, area *sim.Area) sim.Actor {
	p := &play{Task: t, area: area, scrolls: make([]scroll, 0, mostScrolls), askedOn: -1, taken: -1, stoodOn: -1, heldAt: -game.LongAgo}
	area.Phase = min(area.Phase, len(t.islands)-1)
	for i, each := range t.islands {
		p.bridges = append(p.bridges, bridge{island: each, isPainted: i < p.answered(), paintedAt: -game.LongAgo})
		p.bridges[i].arrange(w)
	}
	return p
}

// answered counts the questions that are behind him.
func (p *play) answered() int {
	if p.area.IsDone {
		return len(p.islands)
	}
	return p.area.Phase
}

func (p *play) Arrange(w *sim.World) {
	for i := range p.bridges {
		p.bridges[i].arrange(w)
	}
	if p.askedOn == p.answered() {
		for i := range p.scrolls {
			w.AddSolid(space.Post(p.scrolls[i].At, standRadius, standHeight))
		}
	}
}

func (p *play) Step(w *sim.World, c sim.Controls) {
	if !p.isHeld {
		p.isHeld, p.heldAt = true, w.Now
		p.ink.tip = space.BodyAt(w.Hero.At)
		w.Show(pickedUp, w.Hero.At)
	}
	on := p.islandUnder(w)
	p.ink.follow(w, on)
	for i := range p.bridges {
		p.bridges[i].step(w, p.level == toy.Twisted)
	}
	if p.area.IsDone || on != p.islands[p.answered()] {
		p.stoodOn = -1
		p.rest()
		return
	}
	on.overlook(w, c)
	if p.stoodOn != p.answered() {
		p.stoodOn = p.answered()
		w.Camera.SwingTo(on.entry.Yaw)
	}
	switch {
	case w.IsCorrecting():
	case !w.IsAsking():
		p.ask(w, on)
	default:
		p.stroll(w)
		p.placeLabels(w)
		p.judge(w, on)
	}
}

// Leave implements sim.Leaver.
func (p *play) Leave(w *sim.World) {
	p.isHeld, p.heldAt, p.stoodOn = false, w.Now, -1
	for i := range p.scrolls {
		p.scrolls[i].circle = circle{}
	}
	for i := range p.bridges {
		p.bridges[i].mend()
	}
}

// islandUnder returns the island that he is on or has jumped from, or nil.
func (p *play) islandUnder(w *sim.World) *island {
	for _, each := range p.islands {
		if w.Hero.LastOn.Floor == each.paper {
			return each
		}
	}
	return nil
}

// rest is for when he is away from the question in hand.
func (p *play) rest() {
	for i := range p.scrolls {
		s := &p.scrolls[i]
		s.MoveTo(s.At)
		if i != p.taken {
			s.unwind()
		}
	}
}

func (p *play) ask(w *sim.World, on *island) {
	q := w.Ask(p.level.Choices())
	q.Room = labelRoom
	p.scrolls, p.askedOn, p.askedAt = p.scrolls[:0], p.answered(), w.Now
	p.taken, p.right = -1, q.Right
	for i := range q.Shown {
		home := on.home(i, len(q.Shown))
		p.scrolls = append(p.scrolls, scroll{Body: space.BodyAt(home.At), home: home})
		q.Places[i] = home.Place(0, labelHeight, 0)
	}
	w.Show(unrolled, w.Hero.At)
}

// home returns the place of one in a row of scrolls.
func (i *island) home(index, count int) space.Spot {
	return i.entry.Moved((float32(index)-float32(count-1)/2)*scrollPitch, 0, rowDepth)
}

// stroll walks each scroll up and down its own lane, so that no two labels change sides.
func (p *play) stroll(w *sim.World) {
	const ease = 0.08
	if p.level != toy.Twisted {
		return
	}
	for i := range p.scrolls {
		s := &p.scrolls[i]
		var wanted float32
		if !s.isBegun && space.Apart(w.Hero.At, s.At) > shyRadius {
			wanted = 1
		}
		s.pace += (wanted - s.pace) * ease
		s.strolled += s.pace * strollRate * sim.Tick
		way := float32(1 - i%2*2)
		s.MoveTo(s.home.Place(strollAcross*sine(4*s.strolled), 0, way*strollAhead*sine(2*s.strolled)))
	}
}

// placeLabels lowers a label while Martin is behind its scroll, so that he is seen over it.
func (p *play) placeLabels(w *sim.World) {
	const duckDepth, duckOver = 1.6, 1.5 // metres
	for i := range p.scrolls {
		s := &p.scrolls[i]
		right, _, ahead := space.Spot{At: s.At, Yaw: w.Camera.Yaw}.Local(w.Hero.At)
		behind := space.Smooth(ahead/duckOver) * space.Smooth((scrollPitch/2+duckOver-space.Abs(right))/duckOver)
		w.Quiz.Places[i] = s.At.Add(space.Up(labelHeight - duckDepth*behind))
	}
}

// judge follows the circles, and takes the first that is drawn as his answer.
func (p *play) judge(w *sim.World, on *island) {
	const swishes = 3
	if w.Hero.IsThrownBack {
		return
	}
	for i := range p.scrolls {
		s := &p.scrolls[i]
		before := s.share()
		if s.follow(w.Hero.Body, w.Hero.Facing, s.At) {
			p.answer(w, on, i)
			return
		}
		if s.isMeant() && int(s.share()*swishes) > int(before*swishes) {
			w.Show(swished, w.Hero.At)
		}
	}
}

func (p *play) answer(w *sim.World, on *island, choice int) {
	p.taken, p.takenAt = choice, w.Now
	for i := range p.scrolls {
		p.scrolls[i].MoveTo(p.scrolls[i].At)
	}
	if !w.Answer(choice, p.level.Stakes()) {
		w.Show(blotted, p.scrolls[choice].At.Add(space.Up(1)))
		w.SendBack(on.reading())
		return
	}
	p.bridges[p.answered()].paint(w)
	if p.answered() == len(p.islands)-1 {
		w.Finish()
	} else {
		w.KeepPhase(p.answered() + 1)
	}
}
