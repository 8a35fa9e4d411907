package stones

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// The numbers that make the feel. Lengths are in metres.
const (
	mostStones             = 4
	stoneRadius, stoneTop  = 1.7, 0.4
	labelHeight, labelRoom = 1, 4.6
	// He is lined up with the nearest stone while he is within padDepth of the edge.
	padDepth = 3
	// A jump answers only once the arc has had aimTime to reach the stone, and the question has been up for toy.ReadTime.
	aimTime      = game.Second / 4
	hopClearance = 1.7
	// A bead slides this far out along its wire and back, slideRate times a second. It can be reached within beadReach of home.
	slideLength, slideRate, beadReach = 5, 0.2, 2.6
)

var (
	spray    = []draw.Color{model.White, foam, shallows}
	surfaced = &sim.Effect{Sound: "splash"}
	splashed = &sim.Effect{Sound: "splash", Pixels: 26, Speed: 8, Colors: spray}
	glugged  = &sim.Effect{Sound: "sink", Pixels: 8, Speed: 3, Colors: spray}
	squeaked = &sim.Effect{Sound: "boing", Pixels: 10, Speed: 6, Colors: spray}
	rang     = &sim.Effect{Sound: "ring", Pixels: 22, Speed: 9, Colors: model.Brights}
	notes    = [...]sim.Effect{
		{Sound: "ding1"}, {Sound: "ding2"}, {Sound: "ding3"}, {Sound: "ding4"},
		{Sound: "ding5"}, {Sound: "ding6"}, {Sound: "ding7"}, {Sound: "ding8"},
	}
)

func note(index int) *sim.Effect { return &notes[min(index, len(notes)-1)] }

// play is a Task as it is now. Its area's Phase counts the questions answered.
type play struct {
	*Task
	area *sim.Area
	ways []way
	// stones are those of the latest question, which was asked at the pool askedOn, at askedAt.
	stones  []stone
	askedOn int
	askedAt game.Ticks
	// marked is the stone that he has been lined up with since markedAt, or −1.
	marked   int
	markedAt game.Ticks
	// taken is the stone that he has jumped for, or −1. He landed on it at takenAt.
	taken, right int
	takenAt      game.Ticks
	// sunk is the stone that comes up again for this question, or −1.
	sunk int
	// streak counts the right answers since a miss.
	streak int
	// faced is the pool that the camera has been turned to, while he stays on its perch.
	faced *pool
	stunt
	ripples ripples
}

// stone is one answer. At is the middle of its top, before it bobs, rises or sinks.
type stone struct {
	space.Body
	home space.Spot
	// slid counts a bead's rounds along its wire.
	slid float32
}

func (s *stone) isInReach() bool { return space.Apart(s.At, s.home.At) < beadReach }

// Start implements sim.Rules.
func (t *Task) Start(w *sim.World, area *sim.Area) sim.Actor {
	p := &play{Task: t, area: area, stones: make([]stone, 0, mostStones), askedOn: -1, marked: -1, taken: -1}
	p.duckedAt = -game.LongAgo
	area.Phase = min(area.Phase, len(t.pools)-1)
	for i, each := range t.pools {
		p.ways = append(p.ways, newWay(each, i < p.answered()))
	}
	p.Arrange(w)
	return p
}

// answered counts the questions that are behind him.
func (p *play) answered() int {
	if p.area.IsDone {
		return len(p.pools)
	}
	return p.area.Phase
}

// inHand returns the pool of the next question if he is on its perch or has jumped from it, or else nil.
func (p *play) inHand(w *sim.World) *pool {
	if p.area.IsDone || w.Hero.LastOn.Floor != p.pools[p.answered()].perch {
		return nil
	}
	return p.pools[p.answered()]
}

func (p *play) Arrange(w *sim.World) {
	for i := range p.ways {
		p.ways[i].arrange(w)
	}
}

func (p *play) Step(w *sim.World, c sim.Controls) {
	p.slide()
	for i := range p.ways {
		p.ways[i].step(w, &p.ripples)
	}
	on := p.inHand(w)
	switch {
	case p.act == sinking || p.act == ducking:
		w.Camera.Frame(forDucking)
	case on != nil:
		on.frame(w)
	}
	if on != nil && on != p.faced {
		w.Camera.SwingTo(on.edge.Yaw)
	}
	p.faced = on
	switch {
	case p.act != free:
		p.perform(w)
	case p.duckIfWet(w):
	case on != nil:
		p.question(w, on)
		if p.isLiningUp(w) {
			w.StepByArrows(c)
		}
	case hasJumped(w):
		for i := range p.ways {
			p.ways[i].guide(w)
		}
	}
}

// Leave implements sim.Leaver.
func (p *play) Leave(*sim.World) {
	p.marked, p.act, p.faced = -1, free, nil
	for i := range p.stones {
		p.stones[i].MoveTo(p.stones[i].At)
	}
}

// frame draws back as he goes to one side, so that the whole row stays in view.
func (o *pool) frame(w *sim.World) {
	const back, backPerMetre, up, upPerMetre, down = 0.8, 0.6, 0.45, -0.12, 0.23
	right, _, _ := o.edge.Local(w.Hero.At)
	aside := space.Abs(right)
	w.Camera.Frame(sim.Framing{Back: back + backPerMetre*aside, Up: up + upPerMetre*aside, Down: down})
}

func (p *play) question(w *sim.World, on *pool) {
	if !w.IsAsking() && !w.IsCorrecting() && !w.Hero.IsThrownBack {
		p.ask(w, on)
	}
	if w.IsAsking() {
		p.placeLabels(w.Quiz)
		p.mark(w, on)
	}
	if hasJumped(w) {
		p.jump(w, on)
	}
}

func (p *play) ask(w *sim.World, on *pool) {
	const beadsApart = 0.37 // rounds
	q := w.Ask(p.level.Choices())
	q.Room = labelRoom
	p.sunk = -1
	if p.taken >= 0 && p.askedOn == p.answered() {
		p.sunk = p.taken
		w.Show(surfaced, on.edge.At)
	}
	p.stones, p.askedOn, p.askedAt = p.stones[:0], p.answered(), w.Now
	p.marked, p.taken, p.right = -1, -1, q.Right
	for i := range q.Shown {
		home := on.lane(i, len(q.Shown)).Moved(0, stoneTop, rowDepth)
		p.stones = append(p.stones, stone{Body: space.BodyAt(home.At), home: home, slid: beadsApart * float32(i)})
		p.ripples.add(w, on.afloat(home.At), stoneRadius)
	}
}

func (p *play) placeLabels(q *sim.Quiz) {
	for i := range p.stones {
		q.Places[i] = p.stones[i].At.Add(space.Up(labelHeight))
	}
}

// slide moves each bead along its own wire, so that no two labels change sides. The one that he is
// lined up with comes in sooner, and lingers.
func (p *play) slide() {
	const ease, hurry, linger = 0.1, 1.5, 0.4
	for i := range p.stones {
		s := &p.stones[i]
		if p.level != toy.Twisted || p.taken >= 0 {
			s.MoveTo(s.At)
			continue
		}
		pace := float32(1)
		if i == p.marked {
			pace = hurry
			if s.isInReach() {
				pace = linger
			}
		}
		s.slid += pace * slideRate * sim.Tick
		s.MoveTo(space.Toward(s.At, s.home.Place(0, 0, slideLength*(1+model.Wave(s.slid))/2), ease))
	}
}

// mark notes the stone that he is lined up with, and rings its note.
func (p *play) mark(w *sim.World, on *pool) {
	if !w.Hero.Grounded && !hasJumped(w) {
		p.marked = -1
		return
	}
	right, _, ahead := on.edge.Local(w.Hero.At)
	lane := min(max(int(right/lanePitch+float32(len(p.stones))/2), 0), len(p.stones)-1)
	if ahead < -padDepth {
		lane = -1
	}
	if lane == p.marked {
		return
	}
	p.marked, p.markedAt = lane, w.Now
	if lane >= 0 {
		w.Show(note(2*lane), p.stones[lane].At)
		p.ripples.add(w, on.afloat(p.stones[lane].At), stoneRadius)
	}
}

// isLiningUp reports whether he is on a perch, with its question waiting.
func (p *play) isLiningUp(w *sim.World) bool {
	return p.act == free && p.inHand(w) != nil && w.IsAsking()
}

// isAimed reports whether a jump would answer.
func (p *play) isAimed(w *sim.World) bool {
	return p.act == free && p.marked >= 0 && w.IsAsking() && w.Quiz.Age >= toy.ReadTime &&
		w.Now-p.markedAt >= aimTime && p.stones[p.marked].isInReach()
}

// jump draws one that is forward or on the spot onto the marked stone. Any other is kept out of the water.
func (p *play) jump(w *sim.World, on *pool) {
	const slow, margin = 1, 0.6
	right, _, ahead := space.Spot{Yaw: on.edge.Yaw}.Local(w.Hero.Velocity)
	isForward := ahead > slow || ahead > -slow && space.Abs(right) < slow
	landing := landingOf(&w.Hero)
	_, _, past := on.edge.Local(landing)
	switch {
	case isForward && p.isAimed(w):
		p.taken = p.marked
		w.Quiz.Chosen = p.taken
		hop(w, p.stones[p.taken].At, hopClearance)
		p.begin(w, leaping)
	case past > -margin:
		w.Hero.Throw(on.perch.Nearest(landing, margin), hopClearance)
	}
	p.marked = -1
}

func (p *play) answer(w *sim.World) {
	way, at := &p.ways[p.askedOn], p.stones[p.taken].At
	p.takenAt = w.Now
	p.ripples.add(w, way.afloat(at), stoneRadius)
	if !w.Answer(p.taken, p.level.Stakes()) {
		p.streak = 0
		p.begin(w, sinking)
		return
	}
	p.streak++
	p.begin(w, rising)
	w.Show(rang, at)
	way.isUp, way.raisedAt = true, w.Now
	if p.answered() == len(p.pools)-1 {
		w.Finish()
	} else {
		w.KeepPhase(p.answered() + 1)
	}
}

func hasJumped(w *sim.World) bool {
	for i := range w.Happened {
		if w.Happened[i].What == sim.Jumped {
			return true
		}
	}
	return false
}

// landingOf returns where a jump that has just begun would end, on the level.
func landingOf(h *sim.Hero) sim.Vec {
	const seconds = 2 * sim.JumpSpeed / sim.Gravity
	return h.At.Add(sim.Vec{h.Velocity[0], 0, h.Velocity[2]}.Mul(seconds))
}

// hop throws him to a place, facing it.
func hop(w *sim.World, to sim.Vec, clearance float32) {
	w.Hero.Facing = space.YawOf(to.Sub(w.Hero.At))
	w.Hero.Throw(to, clearance)
}
