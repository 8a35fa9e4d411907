package spell

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// The sizes of things, in metres from the middle of the row of keys.
const (
	// A block floats over its key, just above Martin's head.
	keyPitch, widestRow    = 3, 20
	blockSize, blockHeight = 1.5, 2.55
	// A jump within bumpReach of a key, and bumpRise up, knocks its block.
	bumpReach, bumpRise = 1.2, 0.3
	// The typewriter's front is machineAhead. The word is typed at lineHeight and lineAhead.
	machineAhead, machineWidth, machineDepth, machineHeight = 3, 11, 4.5, 3
	lineHeight, lineAhead, slotPitch                        = 5.5, 5.6, 1.75
	// He reads from readingGap before the keys.
	readingGap = 7
)

// The times. Those of the finale count from the solving.
const (
	leapTime, shakeTime = game.Second / 2, game.Second / 2
	// The word dances on the page from bellAt, and crawls off it from wakeAt.
	bellAt, wakeAt, finaleTime = leapTime, game.Second * 2, game.Second * 7 / 2
)

// shotWorth is the SP that a block gives back, so that spelling never leaves him locked.
const shotWorth = 3

var (
	framing = sim.Framing{Back: 3, Up: 2.1, Down: 0.1}

	dealt   = &sim.Effect{Sound: "page"}
	pressed = &sim.Effect{Sound: "boing"}
	typed   = &sim.Effect{Sound: "kick", Pixels: 6, Speed: 5, Colors: []draw.Color{model.Ink}, Shake: 0.12}
	dinged  = &sim.Effect{Sound: "tram-bell", Pixels: 24, Speed: 10, Colors: []draw.Color{model.Yellow, model.White, ribbonRed}}
	cheered = &sim.Effect{Sound: "cheer"}
)

// play is a Task as it is now. Its area's Phase counts the rounds solved.
type play struct {
	*Task
	area   *sim.Area
	puzzle *sim.Puzzle
	// blocks has one for each of the puzzle's pieces.
	blocks                     []block
	posedAt, typedAt, solvedAt game.Ticks
	// isSpent is set from a hit until he lets go of the button, so that holding it hits no second letter.
	isSpent bool
	// hasBumped is set from a bump until he lands.
	hasBumped bool
	// worms are the latest two words, of which woken have come alive in all.
	worms [2]worm
	woken int
}

// block is a letter. At is its middle.
type block struct {
	space.Body
	// slot is its place in the word once it is typed, and else −1. hitAt is when it was last hit.
	slot  int
	hitAt game.Ticks
}

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	return &play{Task: t, area: area, typedAt: -game.LongAgo, solvedAt: -game.LongAgo}
}

func (p *play) isSpelling() bool { return p.puzzle != nil && !p.puzzle.IsSolved() }

// key returns the foot of one in the row.
func (p *play) key(index int) sim.Vec {
	gaps := float32(max(len(p.blocks)-1, 1))
	return p.row.Place((float32(index)-gaps/2)*min(keyPitch, widestRow/gaps), 0, 0)
}

// slot returns the place of a letter on the page.
func (t *Task) slot(index, count int) sim.Vec {
	return t.row.Place((float32(index)-float32(count-1)/2)*slotPitch, lineHeight, lineAhead)
}

func (p *play) Arrange(w *sim.World) {
	if p.area.IsDone && w.Now-p.area.DoneAt > wakeAt {
		return
	}
	w.AddSolid(space.Block(p.row.Moved(0, 0, machineAhead+machineDepth/2), machineWidth, machineHeight, machineDepth))
	for i, each := range p.blocks {
		if each.slot < 0 && !p.isSpent && w.Here == p.area {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: p, Index: i}, Kind: sim.Choice, At: each.At, Radius: 0.6 * blockSize})
		}
	}
}

func (p *play) Step(w *sim.World, c sim.Controls) {
	p.isSpent = p.isSpent && (c.Fire[0] || c.Fire[1])
	since := w.Now - p.solvedAt
	switch {
	case since < finaleTime:
		p.celebrate(w, since)
	case p.area.IsDone:
		return
	case !p.isSpelling():
		p.pose(w)
	default:
		p.bump(w)
	}
	if w.Now-p.typedAt == leapTime {
		w.Show(typed, p.slot(len(p.puzzle.Used)-1, len(p.puzzle.Parts)))
	}
	w.Camera.Frame(framing)
	p.moveBlocks(w)
}

func (p *play) pose(w *sim.World) {
	p.puzzle, p.posedAt = w.Pose(sim.Spell), w.Now
	p.blocks = make([]block, len(p.puzzle.Pieces))
	for i := range p.blocks {
		p.blocks[i] = block{Body: space.BodyAt(p.key(i)), slot: -1, hitAt: -game.LongAgo}
	}
	w.Show(dealt, p.row.At)
	w.Camera.SwingTo(p.row.Yaw)
}

// bump lets a jump under a block do what a shot does.
func (p *play) bump(w *sim.World) {
	h := &w.Hero
	p.hasBumped = p.hasBumped && !h.Grounded
	if p.hasBumped || h.Velocity[1] <= 0 || h.At[1] < p.row.At[1]+bumpRise {
		return
	}
	for i := range p.blocks {
		if !p.hasBumped && p.blocks[i].slot < 0 && space.Apart(h.At, p.key(i)) < bumpReach {
			p.hasBumped, h.Velocity[1] = true, 0
			p.hit(w, i)
		}
	}
}

// Strike implements sim.Striker.
func (p *play) Strike(w *sim.World, index int, _ sim.Blow) bool {
	if !p.isSpent && p.blocks[index].slot < 0 && w.Now-p.blocks[index].hitAt > shakeTime {
		p.isSpent = true
		w.Energise(shotWorth)
		p.hit(w, index)
	}
	return false
}

func (p *play) hit(w *sim.World, index int) {
	each := &p.blocks[index]
	each.hitAt = w.Now
	if !w.Fit(index) {
		return
	}
	each.slot, p.typedAt = len(p.puzzle.Used)-1, w.Now
	w.Show(pressed, each.At)
	if !p.puzzle.IsSolved() {
		return
	}
	p.solvedAt = w.Now
	if p.area.Phase+1 >= p.rounds {
		w.Finish()
	} else {
		w.KeepPhase(p.area.Phase + 1)
	}
}

func (p *play) celebrate(w *sim.World, since game.Ticks) {
	if since == bellAt {
		w.Show(dinged, p.row.Place(0, lineHeight, lineAhead))
	}
	if since == wakeAt {
		p.wake(w.Now)
		w.Show(cheered, p.row.At)
	}
}

func (p *play) moveBlocks(w *sim.World) {
	const bob, bobRate, leapHeight, shake, danceHeight = 0.1, 0.45, 2.4, 0.3, 0.55
	for i := range p.blocks {
		each := &p.blocks[i]
		risen := space.Smooth((w.Now - p.posedAt).Progress(0, leapTime))
		at := p.key(i).Add(space.Up(risen*blockHeight + bob*model.Wave(bobRate*w.Seconds()+float32(i)/5)))
		if each.slot < 0 { // a wrong one shakes its head
			share := (w.Now - each.hitAt).Progress(0, shakeTime)
			at = space.Spot{At: at, Yaw: p.row.Yaw}.Place(shake*(1-share)*model.Wave(2*share), 0, 0)
		} else {
			share := (w.Now - each.hitAt).Progress(0, leapTime)
			at = space.Toward(at, p.slot(each.slot, len(p.puzzle.Parts)), share).Add(space.Up(4 * leapHeight * share * (1 - share)))
			danced := max(w.Now-p.solvedAt-bellAt, 0).Progress(0, wakeAt-bellAt)
			at[1] += danceHeight * model.Wave(danced/2) * model.Wave(2.5*danced-float32(each.slot)/6)
		}
		each.MoveTo(at)
		p.puzzle.Pieces[i].At = at
		// A label that crossed the page would misspell the word for a moment.
		isLeaping := each.slot >= 0 && w.Now-each.hitAt < leapTime
		p.puzzle.Pieces[i].IsHidden = isLeaping || p.puzzle.IsSolved() && (each.slot < 0 || w.Now-p.solvedAt >= wakeAt)
	}
}

// Play implements bot.Player. It steps sideways until the right letter is ringed, and never turns the camera.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone && b.Now-p.area.DoneAt > finaleTime {
		return false
	}
	b.Doing = bot.Puzzling
	if !p.isSpelling() {
		return true
	}
	piece, isReady := b.Piece()
	isRinged := b.Aim.Owner == sim.Striker(p) && p.puzzle.Shown[b.Aim.Index].Text == p.puzzle.Shown[piece].Text
	switch {
	case p.puzzle.Age <= b.Think:
		toy.Steer(b, p.wayTo(b.Hero.At, p.row.Place(0, 0, -readingGap)))
	case b.Hero.Locked:
		b.Keys.Jump = toy.Steer(b, p.wayTo(b.Hero.At, p.key(piece))) && b.CanAct()
	case isRinged:
		b.Keys.Fire[0] = isReady && len(b.Shots) == 0 && !p.isSpent
	case toy.Steer(b, p.wayTo(b.Hero.At, space.Spot{At: p.key(piece), Yaw: p.row.Yaw}.Place(0, 0, -readingGap))):
		b.Face(p.key(piece)) // the camera has been turned away
	}
	return true
}

// wayTo returns a point to head for that keeps clear of the typewriter.
func (t *Task) wayTo(from, to sim.Vec) sim.Vec {
	const room = 1.2
	right, _, ahead := t.row.Local(from)
	side := float32(machineWidth/2 + 1.5*room)
	if right < 0 {
		side = -side
	}
	switch {
	case ahead < machineAhead-room/2:
		return to
	case space.Abs(right) < machineWidth/2+room/2:
		return t.row.Place(side, 0, ahead)
	}
	return t.row.Place(side, 0, 0)
}
