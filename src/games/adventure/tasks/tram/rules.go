package tram

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

// The sizes of the tram, in metres. Martin stands driverAhead of its middle, and leans leanReach out.
const (
	bodyWidth, bodyLength, roofHeight = 2.1, 4.8, 2.35
	driverAhead, leanReach            = 1.3, 0.65
	// The wire runs to the left of the rails, clear of the passengers.
	wireAside, wireHeight = -0.8, 7.4
)

const (
	hopTime = game.Second * 3 / 5
	// waiting is how many citizens are at each right stop.
	waiting = 4
)

var (
	boarded  = &sim.Effect{Sound: "spring"}
	rung     = &sim.Effect{Sound: "tram-bell"}
	rolled   = &sim.Effect{Sound: "tram-roll"}
	sparked  = &sim.Effect{Pixels: 2, Speed: 3, Colors: []draw.Color{model.Yellow, model.White}}
	leapt    = &sim.Effect{Sound: "whoosh"}
	landed   = &sim.Effect{Sound: "slam", Pixels: 16, Speed: 8, Colors: []draw.Color{model.Yellow, model.White}, Shake: 0.5}
	thrown   = &sim.Effect{Sound: "points"}
	bumped   = &sim.Effect{Sound: "boing", Pixels: 10, Speed: 5, Colors: []draw.Color{model.White}, Shake: 0.4}
	cheered  = &sim.Effect{Sound: "cheer", Pixels: 40, Speed: 10, Colors: model.Brights}
	seated   = &sim.Effect{Sound: "pop", Pixels: 6, Speed: 4, Colors: model.Brights}
	startled = &sim.Effect{Sound: "rustle", Pixels: 8, Speed: 4, Colors: []draw.Color{model.White}}
)

// state is what the tram is doing.
type state uint8

const (
	parked state = iota
	boarding
	driving
	// choosing waits at a signal, and calling is on the way from there to a stop.
	choosing
	calling
	loading
	rollingBack
)

// play is a Task as it is now. Its area's Phase counts the junctions passed.
type play struct {
	*Task
	area      *sim.Area
	state     state
	changedAt game.Ticks
	junctions []junction
	lever     lever

	// metres is how far along the line the tram is. way is 1 outward and −1 back, and speed is along that.
	metres, way, speed float32
	// lean is the player's, from −1 to 1, and sway is the body's on its springs, in radians.
	lean, sway, swayRate float32
	car, carWas          car
	// hopFrom is where he jumped aboard from.
	hopFrom          sim.Vec
	rungAt, joltedAt game.Ticks
	// poppedAt has one for each litter bug, and flownAt for each flock. Each is 0 until then.
	poppedAt, flownAt []game.Ticks
	// seenIn is the view that last drew it, which knows where the labels are. No rule reads it.
	seenIn *view.View
}

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	p := &play{
		Task: t, area: area, rungAt: -game.LongAgo, joltedAt: -game.LongAgo,
		poppedAt: make([]game.Ticks, len(t.litter)), flownAt: make([]game.Ticks, len(t.flocks)),
	}
	for i := range t.Yards {
		j := junction{from: t.runs[i].to, entry: t.Yards[i].Spot(0, -yardLength/2), stops: t.level.Choices(), chosen: none}
		if i < p.passed() {
			j.chosen = j.stops / 2
		}
		p.junctions = append(p.junctions, j)
	}
	p.park(-1)
	return p
}

// passed counts the junctions whose questions have been answered.
func (p *play) passed() int {
	if p.area.IsDone {
		return len(p.Yards)
	}
	return min(p.area.Phase, len(p.Yards))
}

func (p *play) enter(w *sim.World, next state) { p.state, p.changedAt = next, w.Now }

// park puts the tram at the far end, for 1, or at the near one, ready to leave.
func (p *play) park(end float32) {
	p.state, p.metres, p.way, p.speed, p.lean, p.sway = parked, p.berth(end), -end, 0, 0, 0
	p.car = p.carNow()
	p.carWas = p.car
}

// Arrange brings a parked tram to his end of the line, so that he is never stranded.
func (p *play) Arrange(w *sim.World) {
	if p.state != parked {
		p.addLitter(w)
		return
	}
	end := float32(-1)
	if p.area.IsDone && w.Hero.At.Sub(p.Far.At).Len() < w.Hero.At.Sub(p.Near.At).Len() {
		end = 1
	}
	if w.Hero.Grounded {
		p.park(end)
	}
}

func (p *play) Step(w *sim.World, c sim.Controls) {
	if p.state == parked {
		p.board(w)
		return
	}
	c = w.SteerByArrows(c)
	switch p.state {
	case boarding:
		if w.Now-p.changedAt >= hopTime {
			p.enter(w, driving)
			p.joltedAt = w.Now
			p.ring(w)
		}
	case driving:
		p.drive(w, c)
	case choosing:
		p.choose(w, c)
	case calling:
		p.call(w)
	case loading:
		p.load(w)
	case rollingBack:
		p.rollBack(w)
	case parked:
	}
	if p.state == parked {
		return
	}
	if c.Jump && w.Now-p.rungAt > bellWait {
		p.ring(w)
	}
	p.scarePigeons(w, wheelScare)
	p.carry(w, c)
	p.film(w)
}

// board has him jump up when he comes to the tram, or sets foot on the line.
func (p *play) board(w *sim.World) {
	on := w.Hero.On
	if on == nil || p.isOnPlatform(on.Floor, w.Hero.At) {
		return
	}
	p.enter(w, boarding)
	p.hopFrom = w.Hero.At
	w.Hero.Ride(space.Spot{At: w.Hero.At, Yaw: p.car.Yaw})
	w.TellAs(sim.Sprung, w.Hero.At, boarded)
}

func (p *play) isOnPlatform(floor *stage.Floor, at sim.Vec) bool {
	_, along := floor.Local(at)
	return floor == p.Near && along < stationLength/2-boardingInset || floor == p.Far && along > boardingInset-stationLength/2
}

// alight throws him over the front, onto the platform.
func (p *play) alight(w *sim.World) {
	const landing, clearance = 6, 1.2
	w.Hero.Throw(p.line.spot(p.metres+p.way*landing).At, clearance)
	w.TellAs(sim.Sprung, w.Hero.At, boarded)
	p.ring(w)
	if !p.area.IsDone {
		w.Show(cheered, p.car.Place(0, roofHeight+1, 0))
		w.Finish()
	}
	p.enter(w, parked)
	p.speed, p.carWas, p.joltedAt = 0, p.car, w.Now
}

// carry moves the tram's body, and Martin with it.
func (p *play) carry(w *sim.World, c sim.Controls) {
	const leanShare, stiffness, damping, swayPerTurn, swayPerLean = 0.18, 0.03, 0.88, 7, 0.14
	var wanted float32
	if p.state == driving {
		wanted = c.Aside
	}
	p.lean += (wanted - p.lean) * leanShare
	turned := min(max(space.Turn(p.carWas.Yaw, p.car.Yaw)*swayPerTurn, -swayPerLean), swayPerLean)
	p.swayRate = (p.swayRate + (p.lean*swayPerLean-turned-p.sway)*stiffness) * damping
	p.sway += p.swayRate
	p.carWas, p.car = p.car, p.carNow()
	if p.state == choosing { // a turntable takes its time
		p.car.Yaw = p.carWas.Yaw + space.Turn(p.carWas.Yaw, p.car.Yaw)*leanShare
	}
	at := p.car.matrix().Mul4x1(sim.Vec{p.lean * leanReach, roofHeight, driverAhead}.Vec4(1)).Vec3()
	if p.state == boarding {
		share := (w.Now - p.changedAt).Progress(0, hopTime)
		at = space.Toward(p.hopFrom, at, share).Add(space.Up(2.4 * hump(share)))
	}
	w.Hero.Ride(space.Spot{At: at, Yaw: p.car.Yaw})
}
