package tram

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// The numbers that make the drive's feel, in metres and seconds.
const (
	topSpeed, power, drag, brakes = 9.5, 8, 3, 18
	// It slows by itself for a signal or a station.
	gentleBrakes = 12
	// A runaway is hauled up at cableSpeed, gathers speed by the slope, and never stalls before a leap.
	cableSpeed, runawaySpeed, slopePull, leapSpeed = 6.5, 19, 26, 12
	wheelbase                                      = 2.4

	bellWait = game.Second / 3
	// Pigeons fly from the bell, or at the last moment from the wheels.
	bellScare, wheelScare = 20, 3.6
	litterRadius          = 0.8
)

// car is where the tram's body is. pitch lifts its nose, and roll leans it to the right.
type car struct {
	space.Spot
	pitch, roll space.Angle
}

func (c car) matrix() mgl32.Mat4 {
	return model.Place(c.At, c.Yaw, 1).Mul4(mgl32.HomogRotate3DX(-c.pitch)).Mul4(mgl32.HomogRotate3DZ(-c.roll))
}

// rail returns the middle of the rails, by the track that each junction is set to.
func (p *play) rail(metres float32) sim.Vec {
	spot := p.line.spot(metres)
	for i := range p.junctions {
		j := &p.junctions[i]
		if j.chosen != none && metres > j.from && metres < j.from+yardLength {
			return spot.Place(stopAcross(j.chosen, j.stops)*fan(p.level, metres-j.from), 0, 0)
		}
	}
	return spot.At
}

// carNow stands the tram on its two axles.
func (p *play) carNow() car {
	behind, ahead := p.metres-wheelbase/2, p.metres+wheelbase/2
	if j := p.current(); j != nil && p.level == toy.Twisted && p.state >= choosing {
		behind = max(behind, j.from+signalAt) // it stands along the turntable's bridge
	}
	way := p.rail(ahead).Sub(p.rail(behind)).Mul(p.way)
	pitch := space.Angle(math.Asin(float64(space.Unit(way)[1])))
	return car{space.Spot{At: p.rail(p.metres), Yaw: space.YawOf(way)}, pitch, p.sway}
}

func (p *play) drive(w *sim.World, c sim.Controls) {
	goal, hasSignal := p.berth(p.way), p.passed() < len(p.junctions)
	if hasSignal {
		goal = p.junctions[p.passed()].from + signalAt
	}
	p.speed = p.nextSpeed(c)
	switch {
	case !p.rollTo(w, goal):
	case hasSignal:
		p.ask(w)
	default:
		p.alight(w)
	}
}

func (p *play) nextSpeed(c sim.Controls) float32 {
	kind := p.line.pieceAt(p.metres).kind
	switch {
	case p.level == toy.Twisted && (kind == deck || kind == gap):
		least := float32(cableSpeed)
		if p.isBeforeLeap() {
			least = min(leapSpeed, p.speed+brakes*sim.Tick)
		}
		return min(max(p.speed+(c.Ahead*power/2-slopePull*p.car.pitch)*sim.Tick, least), runawaySpeed)
	case c.Ahead > 0 && p.speed <= topSpeed:
		return min(p.speed+c.Ahead*power*sim.Tick, topSpeed)
	case c.Ahead < 0:
		return max(p.speed-brakes*sim.Tick, 0)
	}
	return max(p.speed-drag*sim.Tick, 0)
}

func (p *play) isBeforeLeap() bool {
	const runUp = 6
	return p.line.pieceAt(p.metres).kind == gap || p.line.pieceAt(p.metres+p.way*runUp).kind == gap
}

// rollTo moves the tram on, slowing in time for a goal, and reports whether it is there.
func (p *play) rollTo(w *sim.World, goal float32) bool {
	const creep = 0.8
	left := (goal - p.metres) * p.way
	p.speed = min(p.speed, space.Sqrt(2*gentleBrakes*left)+creep)
	if p.speed*sim.Tick >= left {
		p.metres, p.speed = goal, 0
		return true
	}
	p.roll(w, p.speed*p.way)
	return false
}

// roll moves the tram along the line for a tick, with its noises.
func (p *play) roll(w *sim.World, velocity float32) {
	const audible, sparking = 1.5, 8
	wasLeaping := p.line.pieceAt(p.metres).kind == gap
	p.metres += velocity * sim.Tick
	isLeaping := p.line.pieceAt(p.metres).kind == gap
	switch {
	case isLeaping && !wasLeaping:
		w.TellAs(sim.Jumped, p.car.At, leapt)
	case wasLeaping && !isLeaping:
		w.Show(landed, p.car.At)
		p.joltedAt = w.Now
	case isLeaping || space.Abs(velocity) < audible:
	case w.Now%(game.Second/2) == 0:
		w.Show(rolled, p.car.At)
	case w.Now%(game.Second/4) == 1 && space.Abs(velocity) > sparking:
		w.Show(sparked, p.car.Place(wireAside*p.way, wireHeight, 0))
	}
}

func (p *play) ring(w *sim.World) {
	p.rungAt = w.Now
	w.Show(rung, p.car.At)
	p.scarePigeons(w, bellScare)
}

func (p *play) scarePigeons(w *sim.World, reach float32) {
	for i, metres := range p.flocks {
		if p.flownAt[i] == 0 && space.Abs(metres-p.metres) < reach {
			p.flownAt[i] = w.Now
			w.Show(startled, p.line.spot(metres).At)
		}
	}
}

func (p *play) addLitter(w *sim.World) {
	for i, at := range p.litter {
		if p.poppedAt[i] == 0 && p.state == driving { // as a Giant it stays in his sights round a bend
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: p, Index: i}, Kind: sim.Giant, At: at, Radius: litterRadius})
		}
	}
}

// Strike implements sim.Striker. A litter bug pops at one hit, and gives back the shot's SP.
func (p *play) Strike(w *sim.World, index int, _ sim.Blow) bool {
	const reward = 3
	if p.poppedAt[index] != 0 {
		return false
	}
	p.poppedAt[index] = w.Now
	w.Tell(sim.Popped, p.litter[index])
	w.Energise(reward)
	return true
}
