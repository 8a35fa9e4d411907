package gallery

import (
	"math"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// How the drones fly, in metres and rounds a second.
const (
	bobHeight, bobRate              = 0.55, 0.35
	loopWidth, loopHeight, loopRate = 0.9, 0.9, 0.3
	orbitRadius, orbitHeight        = 3.4, 1.5
	// hangarHeight is where a new drone comes from, and where they all go at the end.
	hangarHeight = 12
)

// drone carries one answer. At is the middle of its parcel.
type drone struct {
	space.Body
	// from is where it was when the question came.
	from sim.Vec
	// flown counts the seconds of its bobbing or looping, which stops while it is ringed.
	flown float32
	// swell eases to 1 while it is ringed.
	swell float32
	// paint tells it from the others as they change places.
	paint int
}

// summon readies a drone for each choice. Past the first level, they change lanes.
func (p *play) summon(count int) {
	for len(p.drones) < count {
		index := len(p.drones)
		hangar := p.entry.Place(across(index, count), hangarHeight, length)
		p.drones = append(p.drones, drone{Body: space.BodyAt(hangar), paint: index})
	}
	p.drones = p.drones[:count]
	if p.level != toy.Shown {
		slices.Reverse(p.drones)
	}
	for i := range p.drones {
		p.drones[i].from, p.drones[i].flown = p.drones[i].At, 0
	}
}

func (p *play) fly(w *sim.World) {
	const ease = 0.2
	for i := range p.drones {
		d := &p.drones[i]
		var wanted float32
		if i == p.quiz.Chosen {
			wanted = 1
		}
		d.swell += (wanted - d.swell) * ease
		d.flown += (1 - d.swell) * sim.Tick
		d.MoveTo(p.place(w, i))
		if !p.quiz.IsAnswered {
			p.quiz.Places[i] = p.inLane(i) // so that it can be read while they arrive
		}
	}
}

// place returns where a drone is now.
func (p *play) place(w *sim.World, index int) sim.Vec {
	const swoopTime = game.Second / 2
	lane := p.inLane(index)
	switch {
	case p.isMissed() && index == p.zapped:
		overhead := w.Hero.At.Add(space.Up(3.4))
		// It goes back after the splat, so as not to be taken for the right answer.
		there := p.sinceHit(w).Progress(0, swoopTime) - (p.sinceHit(w)-splatTime).Progress(0, swoopTime)
		return space.Toward(lane, overhead, space.Smooth(there))
	case p.area.IsDone:
		gone := (p.sinceHit(w) - praiseTime/2).Progress(0, praiseTime)
		return lane.Add(space.Up(hangarHeight * gone * gone))
	}
	return p.arriving(w, index, lane)
}

// inLane keeps each drone to its own lane, so that the ring never leaves the one that he has chosen.
func (p *play) inLane(index int) sim.Vec {
	home := p.entry.Moved(across(index, len(p.drones)), parcelHeight, rowDepth)
	flown, lag := p.drones[index].flown, float32(index)/float32(len(p.drones))
	switch p.level {
	case toy.Grown:
		return home.Place(0, bobHeight*sine(flown*bobRate+lag), 0)
	case toy.Twisted:
		round := flown*loopRate + lag/2
		return home.Place(loopWidth*sine(round+0.25), loopHeight*sine(round), 0)
	default:
		return home.At
	}
}

// arriving is the way to its lane: straight, over and under each other, or once round Martin.
func (p *play) arriving(w *sim.World, index int, lane sim.Vec) sim.Vec {
	const passing = 1.3
	share := space.Smooth((w.Now - p.askedAt).Progress(0, arriveTime))
	at, middle := space.Toward(p.drones[index].from, lane, share), sine(share/2)
	switch p.level {
	case toy.Grown:
		return at.Add(space.Up(passing * middle * float32(1-index%2*2)))
	case toy.Twisted:
		round := share + float32(index)/float32(len(p.drones))
		orbit := w.Hero.At.Add(space.Heading(p.entry.Yaw + 2*math.Pi*round).Mul(orbitRadius)).Add(space.Up(orbitHeight))
		return space.Toward(at, orbit, space.Smooth(1.5*middle))
	default:
		return at
	}
}

// sine returns that of some whole turns.
func sine(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
