package stones

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/ui"
)

// A right stone dips, rises as a bar, springs him on and goes down. A wrong one wobbles and sinks.
// The times count from his landing, and the lengths are in metres.
const (
	dipTime, riseTime, springAt = game.Second / 5, game.Second * 2 / 3, game.Second * 5 / 4
	dipDepth, barHeight         = 0.45, 4.5
	wobbleTime, sinkTime        = game.Second * 2 / 3, game.Second / 2
	sunkDepth                   = 3.2
	// The duck's times count from the splash.
	surfaceAt, surfaceTime, tossAt = game.Second / 4, game.Second / 3, game.Second * 11 / 10
	duckBack                       = 1.15
)

// forFlying looks down on him and the steps, and forDucking over the perch at the water.
var (
	forFlying  = sim.Framing{Back: 3.5, Up: -2, Down: 0.2}
	forDucking = sim.Framing{Back: 5.5, Up: -0.4, Down: 0.26}
)

// act is what the toy is doing with Martin.
type act uint8

const (
	free act = iota
	leaping
	rising
	bouncing
	sinking
	ducking
)

// stunt is an act under way.
type stunt struct {
	act   act
	began game.Ticks
	// bounce is the step that he is flying to.
	bounce int
	// He went under at duck, at duckedAt, and will be tossed to dry.
	duck     space.Spot
	duckedAt game.Ticks
	dry      space.Spot
}

func (s *stunt) begin(w *sim.World, next act) { s.act, s.began = next, w.Now }

// lift returns how far above its place the stone that he took is.
func (p *play) lift(since game.Ticks, between float32) float32 {
	dip := -dipDepth * model.Wave(elapsed(since, between, dipTime)/2)
	if p.taken != p.right {
		sunk := elapsed(since-wobbleTime, between, sinkTime)
		return dip - sunkDepth*sunk*sunk
	}
	up := barHeight * ui.Overshoot(elapsed(since-dipTime, between, riseTime))
	return dip + up - (barHeight+sunkDepth)*space.Smooth(elapsed(since-springAt-dipTime, between, riseTime))
}

// duckLift returns how far above the water the duck is. It comes up, crouches, tosses him, and dives.
func duckLift(since game.Ticks, between float32) float32 {
	const tossTime, tossHeight, diveAt = game.Second / 2, 1.3, tossAt + game.Second/2
	up := ui.Overshoot(elapsed(since-surfaceAt, between, surfaceTime))
	down := space.Smooth(elapsed(since-diveAt, between, sinkTime))
	return (sunkDepth+1)*(up-1-down) + tossHeight*model.Wave(elapsed(since-tossAt, between, tossTime)/2)
}

func (p *play) perform(w *sim.World) {
	since := w.Now - p.began
	switch p.act {
	case leaping:
		if hasComeDown(&w.Hero, p.stones[p.taken].At) {
			p.answer(w)
			p.ride(w, 0)
		}
	case rising:
		p.rise(w, since)
	case bouncing:
		p.bounceOn(w)
	case sinking:
		p.sink(w, since)
	case ducking:
		p.rideDuck(w, since)
	case free:
	}
}

func hasComeDown(h *sim.Hero, top sim.Vec) bool {
	return h.Grounded || h.Velocity[1] < 0 && h.At[1]+h.Velocity[1]*sim.Tick <= top[1]
}

// ride stands him on the stone that he took, and turns him round to be seen.
func (p *play) ride(w *sim.World, since game.Ticks) {
	s := &p.stones[p.taken]
	turn := halfTurn * space.Smooth(elapsed(since, 0, wobbleTime))
	w.Hero.Ride(space.Spot{At: s.At.Add(space.Up(p.lift(since, 0))), Yaw: s.home.Yaw + turn})
}

func (p *play) rise(w *sim.World, since game.Ticks) {
	p.ride(w, since)
	w.Camera.Frame(forFlying)
	if since < springAt {
		return
	}
	p.bounce = crossings[p.level].first
	p.spring(w, p.pools[p.askedOn].steps[p.bounce].At, 1)
	w.Camera.SwingTo(p.pools[p.askedOn].edge.Yaw)
	p.act = free
	if p.level == toy.Twisted {
		p.act = bouncing
	}
}

func (p *play) spring(w *sim.World, to sim.Vec, clearance float32) {
	w.Tell(sim.Sprung, w.Hero.At)
	hop(w, to, clearance)
}

// bounceOn sends him from step to step and onto the bank, higher for each right answer in a row.
func (p *play) bounceOn(w *sim.World) {
	const lowest, perRight, mostRights, inset = 1, 0.8, 4, 1.5
	w.Camera.Frame(forFlying)
	if !w.Hero.Grounded {
		return
	}
	on := p.pools[p.askedOn]
	clearance := lowest + perRight*float32(min(p.streak, mostRights))
	p.bounce++
	if p.bounce < len(on.steps) {
		p.spring(w, on.steps[p.bounce].At, clearance)
		return
	}
	p.spring(w, on.bank.Nearest(on.edge.Place(0, 0, on.length), inset), clearance)
	p.act = free
}

func (p *play) sink(w *sim.World, since game.Ticks) {
	p.ride(w, since)
	if since == wobbleTime {
		w.Show(glugged, w.Hero.At)
	}
	if since >= wobbleTime+sinkTime {
		on := p.pools[p.askedOn]
		p.duckHim(w, on, on.edge.Moved(0, 0, -padDepth-1))
	}
}

// duckIfWet has the duck fetch him if he has jumped into a tank. That costs nothing.
func (p *play) duckIfWet(w *sim.World) bool {
	const chestDeep, margin = 0.6, 1.5
	h := &w.Hero
	for _, each := range p.pools {
		depth := each.afloat(h.At)[1] - h.At[1]
		if each.holds(h.At) && depth > chestDeep && depth < waterLevel-tankBottom && h.Velocity[1] < 0 && !h.IsThrownBack {
			p.duckHim(w, each, space.Spot{At: h.LastOn.Nearest(h.At, margin), Yaw: w.Camera.Yaw})
			return true
		}
	}
	return false
}

func (p *play) duckHim(w *sim.World, in *pool, dry space.Spot) {
	const threeQuarters = 35 // degrees
	p.begin(w, ducking)
	p.duck = space.Spot{At: in.afloat(w.Hero.At), Yaw: dry.Yaw + halfTurn}.Turned(threeQuarters)
	p.duckedAt, p.dry = w.Now, dry
	w.Show(splashed, p.duck.At)
	p.ripples.add(w, p.duck.At, 1)
	p.rideDuck(w, 0)
}

func (p *play) rideDuck(w *sim.World, since game.Ticks) {
	const deepest = -2
	w.Hero.Ride(p.duck.Moved(0, max(duckBack+duckLift(since, 0), deepest), 0))
	if since >= tossAt {
		p.act = free
		w.Show(squeaked, w.Hero.At)
		p.ripples.add(w, p.duck.At, stoneRadius)
		w.SendBack(p.dry)
	}
}
