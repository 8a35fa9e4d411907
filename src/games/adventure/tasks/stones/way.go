package stones

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The steps come up one after another, from the far bank, in sweepTime. Each sinks by give metres under him.
const (
	sweepTime, emergeTime = game.Second * 3 / 2, game.Second / 2
	give                  = 0.16
)

// forCrossing keeps the step that he is on above the talk box.
var forCrossing = sim.Framing{Back: 1.4, Up: -1, Down: 0.16}

// way is a pool's steps as they are now.
type way struct {
	*pool
	isUp     bool
	raisedAt game.Ticks
	keys     []key
}

// key is a step, which dips and rings like a piano's.
type key struct {
	dip       float32
	isPressed bool
	pressedAt game.Ticks
}

func newWay(of *pool, isUp bool) way {
	y := way{pool: of, isUp: isUp, raisedAt: -game.LongAgo, keys: make([]key, len(of.steps))}
	for i := range y.keys {
		y.keys[i].pressedAt = -game.LongAgo
	}
	return y
}

// emergesAt returns when a step starts to come up. The nearest are last, since the answers are in their way.
func (y *way) emergesAt(index int) game.Ticks {
	return y.raisedAt + sweepTime*game.Ticks(len(y.steps)-index)/game.Ticks(len(y.steps))
}

func (y *way) arrange(w *sim.World) {
	const ease = 0.25
	for i, step := range y.steps {
		floor, k := w.FloorOf(step), &y.keys[i]
		floor.IsGone = !y.isUp
		var wanted float32
		if w.Hero.On == floor {
			wanted = give
		}
		k.dip += (wanted - k.dip) * ease
		floor.Now = step.Shape.Put(step.Middle().Moved(0, -k.dip, 0))
	}
}

func (y *way) step(w *sim.World, water *ripples) {
	if !y.isUp {
		return
	}
	if y.hasStep(w.Hero.LastOn) {
		w.Camera.Frame(forCrossing)
	}
	for i, step := range y.steps {
		k, isPressed := &y.keys[i], w.Hero.On == w.FloorOf(step)
		isStruck := isPressed && !k.isPressed
		isEmerging := w.Now == y.emergesAt(i)
		k.isPressed = isPressed
		if isStruck {
			k.pressedAt = w.Now
			w.Show(note(i*len(notes)/len(y.steps)), step.At)
		}
		if isStruck || isEmerging {
			water.add(w, y.afloat(step.At), step.Width/2)
		}
		if isEmerging && step.At[1]-y.edge.At[1] > 1 { // he is thrown past the lowest
			w.Drop(stage.Bit, y.afloat(step.At), step.At)
		}
	}
}

func (o *pool) hasStep(floor *sim.Floor) bool {
	return floor.Index > o.perch.Index && floor.Index < o.bank.Index
}

// guide draws a jump that would end over the tank onto the step or the bank that it is most nearly toward.
func (y *way) guide(w *sim.World) {
	const reach, cone, inset, clearance = 8.5, 0.85, 1.2, 1.4
	h := &w.Hero
	landing := landingOf(h)
	if !y.isUp || !y.steps[0].IsRound || space.Apart(landing, h.At) < 1 || !y.hasStep(h.LastOn) && !y.holds(landing) {
		return
	}
	var best sim.Vec
	least := float32(2 * reach)
	for _, floor := range w.Stage.Floors[y.perch.Index : y.bank.Index+1] {
		to := floor.Nearest(landing, inset)
		off := space.Turn(space.YawOf(h.Velocity), space.YawOf(to.Sub(h.At)))
		miss := space.Apart(to, landing)
		if floor != h.LastOn.Floor && space.Abs(off) < cone && space.Apart(to, h.At) < reach && miss < least {
			best, least = to, miss
		}
	}
	if least < 2*reach {
		hop(w, best, clearance)
	}
}

// ripples remembers the latest rings on the water.
type ripples struct {
	rings [8]ripple
	count int
}

type ripple struct {
	at     sim.Vec
	radius float32
	began  game.Ticks
}

func (r *ripples) add(w *sim.World, at sim.Vec, radius float32) {
	r.rings[r.count%len(r.rings)] = ripple{at, radius, w.Now}
	r.count++
}
