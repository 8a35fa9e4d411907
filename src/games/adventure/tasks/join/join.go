// Package join is the joining puzzle: carry a character's two parts to the great inkstone.
package join

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
)

// plinths is one for each of the two parts and the two decoys.
const plinths = 4

// The sizes of the court, in metres.
const (
	courtDiameter                  = 20
	inkstoneOffset                 = -2
	inkstoneRadius, inkstoneHeight = 2.1, 0.7
	socketOffset                   = 0.95
	// The plinths stand arcRadius from the inkstone, arcStep degrees apart.
	arcRadius, arcStep         = 7, 40
	plinthRadius, plinthHeight = 0.85, 0.9
	stoneSize                  = 1.15
	// He lifts a stone within liftReach of its plinth, and sets it down within setReach of the inkstone's middle.
	liftReach, setReach = 1.8, 3.5
	// He keeps hold of it while he walks to another plinth, to within swapCone radians, unless he comes within brushReach.
	swapCone, brushReach = 0.45, 2.7
)

// The times. Those of the finale count from the solving.
const (
	liftTime, setTime, spitTime = game.Second / 4, game.Second / 3, game.Second * 2 / 3
	slamAt, finaleTime          = game.Second * 3 / 4, game.Second * 3
	// The rockets go up in turn from the slam, fewer than three a second.
	rocketEvery, climbTime, burstTime = game.Second * 7 / 20, game.Second / 4, game.Second
	rockets                           = 4
)

var framing = sim.Framing{Back: 2, Up: 0.4, Down: 0.28}

var (
	lifted  = &sim.Effect{Sound: "kick", Pixels: 5, Speed: 3, Colors: []draw.Color{model.White}}
	spat    = &sim.Effect{Sound: "boing", Pixels: 16, Speed: 7, Colors: []draw.Color{model.Ink}}
	slammed = &sim.Effect{Sound: "gong", Pixels: 30, Speed: 11, Colors: []draw.Color{model.Yellow, model.White}, Shake: 0.6}
	swapped = &sim.Effect{Sound: "whoosh", Pixels: 10, Speed: 4, Colors: []draw.Color{model.Yellow}}
	risen   = &sim.Effect{Sound: "rumble"}
	burst   = &sim.Effect{Sound: "pop"}
)

// Task is some rounds of the puzzle.
type Task struct {
	rounds int
	// inkstone is the middle of its foot.
	inkstone space.Spot
}

// Lay adds an area that is one round floor, 20 m across and in the zone's ground, and returns that
// floor. It leaves the plan at the far side; Plan.Leave can take any other. Props may stand within
// 1.5 m of the rim.
func Lay(p *stage.Plan, name stage.AreaName, rounds int) *stage.Floor {
	p.Area(name)
	court := p.Round(courtDiameter)
	p.Task(&Task{rounds, court.Spot(0, inkstoneOffset)})
	return court
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: t.rounds} }

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	return &play{Task: t, area: area, solvedAt: -game.LongAgo, swappedAt: -game.LongAgo}
}

// play is a Task as it is now. Its area's Phase counts the rounds solved.
type play struct {
	*Task
	area   *sim.Area
	puzzle *sim.Puzzle
	// stones has one for each of the puzzle's pieces.
	stones                       []stone
	posedAt, solvedAt, swappedAt game.Ticks
}

// berth is where a stone is, or is flying to.
type berth uint8

const (
	onPlinth berth = iota
	overhead
	// offered is on its way to a socket, and has not been judged.
	offered
	inSocket
)

// stone is a part, carved on a seal. At is the middle of its foot.
type stone struct {
	space.Body
	berth  berth
	plinth space.Spot
	// side is −1 for the left socket, and 1 for the right.
	side float32
	// It left from at movedAt, to fly for flight.
	from            sim.Vec
	movedAt, flight game.Ticks
	// isArmed is set once Martin has been away from its plinth, so that he does not lift it again at once.
	isArmed bool
}

func (s *stone) send(w *sim.World, to berth, flight game.Ticks) {
	s.berth, s.from, s.movedAt, s.flight, s.isArmed = to, s.At, w.Now, flight, false
}

func (s *stone) hasLanded(w *sim.World) bool { return w.Now-s.movedAt >= s.flight }

func (p *play) Arrange(w *sim.World) {
	w.AddSolid(space.Post(p.inkstone.At, inkstoneRadius, inkstoneHeight))
	if p.area.IsDone {
		return
	}
	for i := range p.stones {
		w.AddSolid(space.Post(p.stones[i].plinth.At, plinthRadius, plinthHeight+stoneSize))
	}
}

func (p *play) Step(w *sim.World, _ sim.Controls) {
	sinceSolved := w.Now - p.solvedAt
	switch {
	case sinceSolved < finaleTime:
		p.celebrate(w, sinceSolved)
	case p.area.IsDone:
		return
	case p.puzzle == nil || p.puzzle.IsSolved():
		p.pose(w)
	default:
		p.lift(w)
		p.offer(w)
	}
	w.Overlook(p.inkstone.At, setReach, framing)
	p.moveStones(w)
}

// Leave implements sim.Leaver. What he carries goes back to its plinth.
func (p *play) Leave(*sim.World) {
	for i := range p.stones {
		s := &p.stones[i]
		if s.berth == overhead || s.berth == offered {
			s.berth, s.flight, s.Body = onPlinth, 0, space.BodyAt(s.plinth.Place(0, plinthHeight, 0))
		}
	}
}

func (p *play) pose(w *sim.World) {
	p.puzzle, p.posedAt, p.stones = w.Pose(sim.Join), w.Now, p.stones[:0]
	for i := range p.puzzle.Pieces {
		plinth := p.plinth(i)
		p.stones = append(p.stones, stone{Body: space.BodyAt(plinth.Place(0, plinthHeight, 0)), plinth: plinth})
	}
	w.Show(risen, p.inkstone.At)
	w.Camera.SwingTo(p.inkstone.Yaw)
}

// plinth returns the foot of one in the arc.
func (t *Task) plinth(index int) space.Spot {
	at := t.inkstone.Turned((float32(index)-(plinths-1)/2.0)*arcStep).Place(0, 0, arcRadius)
	return space.Spot{At: at, Yaw: t.inkstone.Yaw}
}

// find returns the stone that is at a berth, or −1.
func (p *play) find(at berth) int {
	return slices.IndexFunc(p.stones, func(s stone) bool { return s.berth == at })
}

// lift takes up a stone that he comes to, in exchange for any that he carries.
func (p *play) lift(w *sim.World) {
	for i := range p.stones {
		s := &p.stones[i]
		isNear := space.Apart(w.Hero.At, s.plinth.At) < liftReach
		s.isArmed = s.isArmed || !isNear
		if s.berth != onPlinth || !s.hasLanded(w) || !isNear || !s.isArmed {
			continue
		}
		if carried := p.find(overhead); carried >= 0 {
			p.stones[carried].send(w, onPlinth, spitTime)
			p.swappedAt = w.Now
			w.Show(swapped, p.stones[carried].At)
		}
		s.send(w, overhead, liftTime)
		w.Show(lifted, s.At)
	}
}

// offer tosses what he has brought into a socket, and judges it when it lands.
func (p *play) offer(w *sim.World) {
	if flying := p.find(offered); flying >= 0 {
		if p.stones[flying].hasLanded(w) {
			p.judge(w, flying)
		}
		return
	}
	carried := p.find(overhead)
	if carried < 0 || space.Apart(w.Hero.At, p.inkstone.At) > setReach || p.isBoundForAPlinth(&w.Hero) {
		return
	}
	s := &p.stones[carried]
	s.send(w, offered, setTime)
	s.side = -1
	if other := p.find(inSocket); other >= 0 {
		s.side = -p.stones[other].side
	}
}

// isBoundForAPlinth reports whether he is only cutting across, to change his stone.
func (p *play) isBoundForAPlinth(h *sim.Hero) bool {
	off := func(to sim.Vec) space.Angle { return space.Abs(space.Turn(h.Facing, space.YawOf(to.Sub(h.At)))) }
	isPassing := h.Velocity.Len() > sim.WalkSpeed/2 && space.Apart(h.At, p.inkstone.At) > brushReach && off(p.inkstone.At) > swapCone
	return isPassing && slices.ContainsFunc(p.stones, func(s stone) bool {
		return s.berth == onPlinth && off(s.plinth.At) < swapCone
	})
}

func (p *play) judge(w *sim.World, index int) {
	if !w.Fit(index) {
		w.Show(spat, p.stones[index].At)
		for i := range p.stones { // a total starts over, so its first number goes back too
			s := &p.stones[i]
			if s.berth >= offered && !p.puzzle.Pieces[i].IsUsed {
				s.send(w, onPlinth, spitTime)
			}
		}
		return
	}
	p.stones[index].berth = inSocket
	if !p.puzzle.IsSolved() {
		return
	}
	p.solvedAt = w.Now
	p.putInWritingOrder(w)
	if p.area.Phase+1 >= p.rounds {
		w.Finish()
	} else {
		w.KeepPhase(p.area.Phase + 1)
	}
}

// putInWritingOrder has the two stones change sockets if need be, and sends back any other.
func (p *play) putInWritingOrder(w *sim.World) {
	wanted := p.puzzle.Wanted()
	for i := range p.stones {
		s := &p.stones[i]
		switch {
		case s.berth == overhead:
			s.send(w, onPlinth, spitTime)
		case s.berth != inSocket || wanted[0].Plain() == wanted[1].Plain():
		case (p.puzzle.Shown[i].Plain() == wanted[0].Plain()) != (s.side < 0):
			s.side = -s.side
			s.send(w, inSocket, setTime)
		}
	}
}

func (p *play) celebrate(w *sim.World, since game.Ticks) {
	if since == slamAt {
		w.Show(slammed, p.socket(0, since))
	}
	sinceFirst := since - slamAt - climbTime
	if sinceFirst >= 0 && sinceFirst < rockets*rocketEvery && sinceFirst%rocketEvery == 0 {
		w.Show(burst, p.inkstone.At)
	}
	for i := range p.stones {
		p.puzzle.Pieces[i].IsHidden = since >= slamAt || p.stones[i].berth != inSocket
	}
}

// rocket returns where one starts and where it bursts: to each side in turn.
func (t *Task) rocket(index int) (from, to sim.Vec) {
	across := float32(index%2*2-1) * (5.5 + 3*float32(index/2))
	return t.inkstone.Place(0.7*across, 0, 3), t.inkstone.Place(across, 4.2-1.2*float32(index/2), 2)
}

// socket returns the foot of a stone in a socket. In the finale the two rise, draw apart and slam together.
func (p *play) socket(side float32, sinceSolved game.Ticks) sim.Vec {
	const rise, drawBack, drawShare = 2.2, 1.7, 0.8
	across, up := float32(socketOffset), float32(inkstoneHeight)
	if sinceSolved < finaleTime {
		share := sinceSolved.Progress(0, slamAt)
		up += rise * space.Smooth(share/drawShare)
		across += drawBack * space.Smooth(share/drawShare)
		across += (stoneSize/2 - across) * max(share-drawShare, 0) / (1 - drawShare)
	}
	return p.inkstone.Place(side*across, up, 0)
}

func (p *play) moveStones(w *sim.World) {
	const hopPerTick = 0.075 // metres, so that a longer flight is higher
	for i := range p.stones {
		s := &p.stones[i]
		var to sim.Vec
		switch s.berth {
		case onPlinth:
			to = s.plinth.Place(0, plinthHeight, 0)
		case overhead:
			to = w.Hero.At.Add(space.Up(model.CarryHeight))
		case offered, inSocket:
			to = p.socket(s.side, w.Now-p.solvedAt)
		}
		if !s.hasLanded(w) {
			share := (w.Now - s.movedAt).Progress(0, s.flight)
			to = space.Toward(s.from, to, share).Add(space.Up(hopPerTick * float32(s.flight) * 4 * share * (1 - share)))
		}
		s.MoveTo(to)
		p.puzzle.Pieces[i].At = to.Add(space.Up(stoneSize / 2))
	}
}

// Play implements bot.Player.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone {
		return false
	}
	b.Doing = bot.Puzzling
	if b.Puzzle == nil || p.find(offered) >= 0 {
		return true
	}
	piece, isReady := b.Piece()
	switch {
	case !isReady:
	case p.stones[piece].berth == overhead:
		toy.Steer(b, p.inkstone.At)
	default:
		toy.Steer(b, p.wayTo(b.Hero.At, p.stones[piece].plinth.At))
	}
	return true
}

// wayTo returns a point to head for that keeps clear of the inkstone.
func (p *play) wayTo(from, to sim.Vec) sim.Vec {
	const lead = 0.9 // radians
	bearing := space.YawOf(from.Sub(p.inkstone.At))
	off := space.Turn(bearing, space.YawOf(to.Sub(p.inkstone.At)))
	if space.Abs(off) < lead {
		return to
	}
	return p.inkstone.At.Add(space.Heading(bearing + min(max(off, -lead), lead)).Mul(setReach + 1))
}
