package plane

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// The feel of the flight, in metres, seconds and radians.
const (
	cruiseSpeed, boostSpeed, loopSpeed = 11, 21, 17
	braking                            = 16
	steerSpeed, widest                 = 9, 6
	// These are the shares of the way that one tick covers.
	speedShare, steerShare, bankShare = 0.04, 0.14, 0.16
	// It banks by so much for each metre a second to the side, and for each radian a second of turn.
	bankPerSlide, bankPerTurn, steepestBank = 0.06, 0.5, 0.75
	// At a question it weaves and heaves by so much, in a headwind.
	weave, weaveBank, weaveRate = 0.45, 0.24, 0.31
	heave, heavePitch, headwind = 0.3, 0.13, 17
	// A gust's hoop rolls him if he is within its radius.
	gustRadius = 1.7
	// He boards within boardReach of a page's middle, and his wings pop what is within wingReach.
	boardReach, wingReach, strayRadius = 2.5, 2.1, 0.9

	foldTime, rollTime = game.Second, game.Second * 4 / 5
	// A ribbon has a point for each trailEvery ticks.
	trailPoints, trailEvery = 8, 3
)

var (
	folded    = &sim.Effect{Sound: "page"}
	whooshed  = &sim.Effect{Sound: "whoosh"}
	gustRings = &sim.Effect{Sound: "ring", Pixels: 18, Speed: 9, Colors: model.Brights}
	strayPops = &sim.Effect{Sound: "pop", Pixels: 14, Speed: 8, Colors: []draw.Color{model.White, coral, model.Yellow}}
)

// state is what the plane is doing.
type state uint8

const (
	afoot state = iota
	folding
	cruising
	hovering
	diving
	crumpled
)

// attitude is where the plane is, and how it lies.
type attitude struct {
	space.Spot
	pitch, roll space.Angle
}

// toward returns the attitude a share of the way to another.
func (a attitude) toward(b attitude, share float32) attitude {
	return attitude{
		space.Spot{At: space.Toward(a.At, b.At, share), Yaw: mixAngles(a.Yaw, b.Yaw, share)},
		mixAngles(a.pitch, b.pitch, share), mixAngles(a.roll, b.roll, share),
	}
}

// matrix places the plane. It rolls about its rider's knees.
func (a attitude) matrix() mgl32.Mat4 {
	const axis = 0.6
	roll := mgl32.Translate3D(0, axis, 0).Mul4(mgl32.HomogRotate3DZ(-a.roll)).Mul4(mgl32.Translate3D(0, -axis, 0))
	return model.Place(a.At, a.Yaw, 1).Mul4(mgl32.HomogRotate3DX(-a.pitch)).Mul4(roll)
}

// flight is one trip along the course.
type flight struct {
	state state
	// since counts the ticks in this state.
	since game.Ticks
	// from is the pad that he left: 0 on the way out, and 1 on the way back.
	from int
	// flown is the metres from that pad, aside those to his right, and lift those above the course.
	flown, aside, lift float32
	speed, slide       float32
	bank, nod          space.Angle
	// rollLeft counts down a barrel roll.
	rollLeft game.Ticks
	now, was attitude
	// boardedAt is where he stood when the page began to fold.
	boardedAt sim.Vec
	trail     [trailPoints]attitude
	chase     chase
}

func (f *flight) become(next state) { f.state, f.since = next, 0 }

// way returns the course that many metres from the pad that he left, as it faces him.
func (p *play) way(flown float32) node {
	if p.from == 0 {
		return p.course.at(flown)
	}
	n := p.course.at(p.course.length() - flown)
	n.Yaw, n.pitch, n.bend = n.Yaw+fullTurn/2, -n.pitch, -n.bend
	return n
}

// board folds a page that he has stepped onto.
func (p *play) board(w *sim.World) {
	for i, each := range p.pads {
		if w.Hero.On == nil || w.Hero.On.Floor != each.floor || !w.IsAt(each.page.At, boardReach) {
			continue
		}
		start := attitude{Spot: each.page}
		p.flight = flight{state: folding, from: i, now: start, was: start, boardedAt: w.Hero.At, chase: chase{yaw: each.page.Yaw}}
		for j := range p.trail {
			p.trail[j] = start
		}
		clear(p.isPopped)
		clear(p.isCaught)
		w.Show(folded, each.page.At)
	}
}

// fold tosses him up, and catches him on the plane.
func (p *play) fold(w *sim.World) {
	const toss = 1.7
	share := p.since.Progress(0, foldTime)
	p.now.At = space.Toward(p.pads[p.from].page.At, p.way(0).At, space.Smooth(share))
	at := space.Toward(p.boardedAt, p.way(0).At, space.Smooth(share)).Add(space.Up(toss * sine(share)))
	w.Hero.Ride(space.Spot{At: at, Yaw: mixAngles(w.Hero.Facing, p.now.Yaw, steerShare)})
	if share == 1 {
		p.become(cruising)
		p.speed = cruiseSpeed / 2
		w.Show(whooshed, at)
	}
}

func (p *play) cruise(w *sim.World, c sim.Controls) {
	here := p.way(p.flown)
	p.speed += (mix(cruiseSpeed, loopSpeed, here.looping) - p.speed) * speedShare
	p.slide += (c.Aside*steerSpeed - p.slide) * steerShare
	p.aside += p.slide * sim.Tick
	p.aside += (mgl32.Clamp(p.aside, -widest*here.room, widest*here.room) - p.aside) * 2 * steerShare
	p.lift -= p.lift * speedShare
	p.flown += p.speed * sim.Tick
	if c.Jump && p.rollLeft == 0 {
		p.boost(w)
	}
	p.popStrays(w)
	p.catchGusts(w)
	rings, isAhead := p.nextRow(w)
	switch {
	case isAhead && rings-hoverGap-p.flown < p.speed*p.speed/(2*braking) && p.rollLeft < rollTime*3/4:
		p.hoverBefore(w, rings)
	case p.flown >= p.course.length():
		p.alight(w)
	}
}

// boost is a burst of speed, with a barrel roll.
func (p *play) boost(w *sim.World) {
	p.speed, p.rollLeft = boostSpeed, rollTime
	w.Show(whooshed, p.now.At)
}

// alight throws him onto the far pad, beyond its page.
func (p *play) alight(w *sim.World) {
	const clearance = 1.2
	page := p.pads[1-p.from].page
	p.become(afoot)
	p.alightedAt = w.Now
	w.Hero.Throw(page.Place(0, 0, pageInset+dropInset-padLength), clearance)
	w.Camera.SwingTo(page.Yaw + fullTurn/2)
	w.Show(whooshed, p.now.At)
}

// carry puts the plane, and Martin on it, where the flight has come to.
func (p *play) carry(w *sim.World) {
	const noseTurn, bob, bobRate = 0.025, 0.1, 0.55
	here, gust := p.way(p.flown), p.chase.reading
	// In the headwind at a question it weaves, and rises and dips nose first.
	weaving, bobbing := weaveRate*w.Seconds(), bobRate*w.Seconds()
	bank := mgl32.Clamp(gust*weaveBank*model.Wave(weaving+0.25)+bankPerSlide*p.slide+bankPerTurn*here.bend*p.speed, -steepestBank, steepestBank)
	p.bank += (bank - p.bank) * bankShare
	p.rollLeft = max(p.rollLeft-1, 0)
	p.now = attitude{
		space.Spot{At: here.place(p.aside+gust*weave*model.Wave(weaving), p.lift+mix(bob, heave, gust)*model.Wave(bobbing)), Yaw: here.Yaw + noseTurn*p.slide},
		here.pitch + p.nod + gust*heavePitch*model.Wave(bobbing+0.25), p.bank - fullTurn*space.Smooth(p.rollLeft.Progress(0, rollTime)),
	}
	p.nod -= p.nod * steerShare
	w.Hero.Ride(p.now.Spot)
	if w.Now%trailEvery == 0 {
		copy(p.trail[1:], p.trail[:])
		p.trail[0] = p.was
	}
}

// catchGusts rolls him through each hoop that he has steered into.
func (p *play) catchGusts(w *sim.World) {
	for i, each := range p.gusts {
		if !p.isCaught[i] && each.at.Sub(w.Hero.Chest()).Len() < gustRadius {
			p.isCaught[i] = true
			w.TellAs(sim.Energised, each.at, gustRings)
			if p.rollLeft == 0 {
				p.rollLeft = rollTime
			}
		}
	}
}

func (p *play) popStrays(w *sim.World) {
	for i, each := range p.strays {
		if each.at.Sub(w.Hero.Chest()).Len() < wingReach+strayRadius {
			p.Strike(w, i, sim.Blow{})
		}
	}
}

// Strike implements sim.Striker. A loose letter pops, and gives back the SP of a shot or two.
func (p *play) Strike(w *sim.World, index int, _ sim.Blow) bool {
	const worth = 2
	if !p.isPopped[index] {
		p.isPopped[index] = true
		w.TellAs(sim.Popped, p.strays[index].at, strayPops)
		w.Energise(worth)
	}
	return false
}
