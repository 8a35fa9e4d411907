package brush

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/words"
)

// The painting of a bridge.
const (
	// The ink leaps to its foot, the stroke is swept, and the camera lingers.
	leapTime, lingerTime = game.Second * 2 / 3, game.Second / 3
	// sweepTime is for every stroke, and each metre adds sweepPerMetre ticks to it.
	sweepTime, sweepPerMetre = game.Second, 1.1
	// hopClearance is how high Martin leaps to the foot, in metres.
	hopClearance = 2.2
)

// The drying of a twisted one, in metres and metres a second. It is slower than a walk.
const (
	dryAfter, drySpeed, wetSpeed = 4, 3.4, 30
	// The dry edge keeps within farthestBehind of him, and after mostSlips it waits at nearestBehind.
	farthestBehind, nearestBehind, mostSlips = 3, 1.5, 2
	slipTime                                 = game.Second / 3
)

// overBridge shows the stroke that is crumbling behind him.
var overBridge = sim.Framing{Back: 3.5, Up: -1.6, Down: 0.28}

var (
	swept     = &sim.Effect{Sound: "paint"}
	blossomed = &sim.Effect{Pixels: 7, Speed: 6, Colors: []draw.Color{petalPink, petalPale}}
	crumbled  = &sim.Effect{Sound: "crack"}
	hurry     = words.Phrase{ID: "brush.help.drying"}
)

// bridge is an island's stroke as it is now.
type bridge struct {
	*island
	isPainted bool
	paintedAt game.Ticks
	// dry is how many metres of it have crumbled, and isDrying is set while that grows.
	dry      float32
	isDrying bool
	// wasOnPaper is set if the latest floor that he stood on, this bridge aside, was its island.
	wasOnPaper bool
	// slipping counts down while he drops through it, and slips counts those times.
	slipping game.Ticks
	slips    int
}

func (b *bridge) arrange(w *sim.World) {
	for _, floor := range b.bridge.floors {
		w.FloorOf(floor).IsGone = !b.isPainted || b.slipping > 0
	}
}

func (b *bridge) paint(w *sim.World) {
	b.isPainted, b.paintedAt = true, w.Now
	w.Hold()
	w.Hero.Throw(b.foot().At, hopClearance)
}

// sweepTime returns how long the brush takes from end to end.
func (b *bridge) sweepTime() game.Ticks { return sweepTime + game.Ticks(sweepPerMetre*b.bridge.length) }

// sceneTime returns how long the painting has the camera.
func (b *bridge) sceneTime() game.Ticks { return leapTime + b.sweepTime() + lingerTime }

// painted returns the metres that the brush has covered.
func (b *bridge) painted(now game.Ticks, between float32) float32 {
	return b.bridge.length * space.Smooth((now-b.paintedAt-leapTime).Progress(between, b.sweepTime()))
}

func (b *bridge) step(w *sim.World, dries bool) {
	switch {
	case !b.isPainted:
	case w.Now-b.paintedAt < b.sceneTime():
		b.film(w)
	case dries:
		if w.Now-b.paintedAt == b.sceneTime() {
			w.Announce(hurry)
		}
		b.crumble(w)
	}
}

// film follows the brush from above and to one side, and leaves Martin facing the way to go.
func (b *bridge) film(w *sim.World) {
	const blossomEvery, turnShare = 3, 0.2
	painted := b.painted(w.Now, 0)
	head := b.bridge.spot(0, painted).At
	eye := space.Toward(b.foot().Place(8, 8.5, -11), head.Add(space.Up(12)), 0.14)
	w.Hold()
	w.Camera.Film(eye, space.Toward(b.foot().At, head, 0.4).Add(space.Up(1)))
	w.Camera.SwingTo(b.entry.Yaw)
	w.Hero.Facing += space.Turn(w.Hero.Facing, b.entry.Yaw) * turnShare
	if w.Hero.Grounded {
		w.Hero.Velocity = sim.Vec{}
	}
	if w.Now-b.paintedAt == leapTime {
		w.Show(swept, head)
	}
	if int(painted/blossomEvery) > int(b.painted(w.Now-1, 0)/blossomEvery) {
		w.Show(blossomed, head)
	}
}

// crumble dries the stroke behind him as he goes forward over it, and wets it again once he is off it.
func (b *bridge) crumble(w *sim.World) {
	const crackEvery = 5
	h := &w.Hero
	metres, isOn := b.bridge.metresTo(h.LastOn.Floor, h.At)
	switch {
	case b.slipping > 0:
		b.slip(w)
	case !isOn || h.IsThrownBack:
		b.isDrying, b.wasOnPaper = false, h.LastOn.Floor == b.paper
		b.dry = max(b.dry-wetSpeed*sim.Tick, 0)
	case !b.isDrying:
		b.isDrying = b.wasOnPaper && metres > dryAfter
		b.dry = max(b.dry-wetSpeed*sim.Tick, 0)
	default:
		before := b.dry
		b.dry = max(b.dry+drySpeed*sim.Tick, metres-farthestBehind)
		if b.slips >= mostSlips {
			b.dry = max(min(b.dry, metres-nearestBehind), 0)
		}
		if int(b.dry/crackEvery) > int(before/crackEvery) {
			w.Show(crumbled, h.At)
		}
		if b.dry > metres+sim.HeroRadius && h.Grounded {
			b.slipping = slipTime
		}
		w.Camera.Frame(overBridge)
	}
}

// slip lets him drop for a moment. Then the ink throws him back to the island, unhurt.
func (b *bridge) slip(w *sim.World) {
	b.slipping--
	if b.slipping == 0 {
		b.slips++
		w.Show(blotted, w.Hero.At)
		w.Show(swept, w.Hero.At)
		w.SendBack(b.foot())
	}
}

// mend makes it whole at once.
func (b *bridge) mend() { b.dry, b.isDrying, b.wasOnPaper, b.slipping = 0, false, false, 0 }
