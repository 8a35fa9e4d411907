package fight

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const (
	barrelRadius, barrelHeight = 0.65, 1.5
	// A barrel swells for fuseTime, and its blast hurts every bug within blastRadius.
	fuseTime, blastRadius, blastDamage = game.Second / 6, 4.2, 6
	bumperRadius, bumperHeight         = 0.8, 0.8
	// A flying bug sets off what it comes this near to.
	brush = 0.3
	// turnRate is the turntable's, in radians a second.
	turnRate = 0.22
)

var (
	inkBlast = &sim.Effect{Sound: "boom", Pixels: 26, Speed: 10, Shake: 0.45, Colors: []draw.Color{ink, draw.Hex(0x6F8BFF), draw.Hex(0xCFE0FF)}}
	boing    = &sim.Effect{Sound: "boing"}
	ink      = draw.Hex(0x2C3FA8)
)

// furniture is an arena's barrels, bumpers and turntable.
type furniture struct {
	floor   *stage.Floor
	barrels []barrel
	bumpers []bumper
	radius  float32
	// turned is the turntable's angle, and turning what the latest tick added.
	turned, turning space.Angle
}

type barrel struct {
	at sim.Vec
	// fuse counts down once it is set off.
	fuse     game.Ticks
	isBurst  bool
	isWanted bool
	// changedAt is when it burst or was brought, by the floors' clock.
	changedAt game.Ticks
}

type bumper struct {
	space.Body
	// hitAt is by the floors' clock.
	hitAt game.Ticks
}

func newFurniture(f *Fight, isDone bool) furniture {
	made := furniture{floor: f.arena, radius: f.turntable}
	for _, at := range f.barrelPlaces {
		made.barrels = append(made.barrels, barrel{at: at, isBurst: isDone, changedAt: -game.LongAgo})
	}
	for _, at := range f.bumperPlaces {
		made.bumpers = append(made.bumpers, bumper{space.BodyAt(at), -game.LongAgo})
	}
	return made
}

func (f *furniture) arrange(w *sim.World) {
	const targetRadius = 0.95
	f.turning = 0
	for i, each := range f.barrels {
		if each.isBurst {
			continue
		}
		w.AddSolid(space.Post(each.at, barrelRadius, barrelHeight))
		if w.Here.Area == f.floor.Area {
			middle := each.at.Add(space.Up(barrelHeight / 2))
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: f, Index: i}, Kind: sim.Thing, At: middle, Radius: targetRadius})
		}
	}
	for i := range f.bumpers {
		each := &f.bumpers[i]
		each.Was = each.At
		w.AddSolid(space.Post(each.At, bumperRadius, bumperHeight))
	}
}

// Strike implements sim.Striker, for the barrels.
func (f *furniture) Strike(_ *sim.World, index int, _ sim.Blow) bool {
	f.barrels[index].setOff()
	return false
}

func (b *barrel) setOff() {
	if b.fuse == 0 && !b.isBurst {
		b.fuse = fuseTime
	}
}

// restock asks for new barrels. Each comes when Martin is not in its place.
func (f *furniture) restock() {
	for i := range f.barrels {
		f.barrels[i].isWanted = f.barrels[i].isBurst
	}
}

func (f *furniture) step(w *sim.World) {
	f.turn(w)
	for i := range f.barrels {
		f.barrels[i].step(w)
	}
	for i := range f.bumpers {
		each := &f.bumpers[i]
		if bug := flyingInto(w, each.At, bumperRadius); bug >= 0 {
			each.hitAt = w.Now
			w.Show(boing, each.At)
			w.Bowl(bug, each.At)
		}
	}
}

func (b *barrel) step(w *sim.World) {
	switch {
	case b.isWanted && space.Apart(b.at, w.Hero.At) > 2*barrelRadius+sim.HeroRadius:
		*b = barrel{at: b.at, changedAt: w.Now}
	case b.fuse == 1:
		b.fuse, b.isBurst, b.changedAt = 0, true, w.Now
		middle := b.at.Add(space.Up(barrelHeight / 2))
		w.TellAs(sim.Exploded, middle, inkBlast)
		w.Blast(middle, blastRadius, sim.Blow{Damage: blastDamage, From: middle})
	case b.fuse > 0:
		b.fuse--
	case !b.isBurst && flyingInto(w, b.at, barrelRadius) >= 0:
		b.setOff()
	}
}

// flyingInto returns the index of a bug that a blow has sent into something round, or −1.
func flyingInto(w *sim.World, at sim.Vec, radius float32) int {
	for i := range w.Bugs {
		bug := &w.Bugs[i]
		toward := sim.Vec{at[0] - bug.At[0], 0, at[2] - bug.At[2]}
		if bug.IsKnocked && bug.IsOut() && toward.Len() < radius+bug.Radius()+brush && toward.Dot(bug.Velocity) > 0 {
			return i
		}
	}
	return -1
}

// turn carries all that stands on the turntable.
func (f *furniture) turn(w *sim.World) {
	if f.radius == 0 {
		return
	}
	f.turning = turnRate * sim.Tick
	f.turned = space.Turn(0, f.turned+f.turning)
	carried := func(at sim.Vec) sim.Vec {
		offset := at.Sub(f.floor.At)
		if space.Apart(at, f.floor.At) > f.radius {
			return sim.Vec{}
		}
		return space.Spot{Yaw: f.turning}.Place(offset[0], offset[1], offset[2]).Sub(offset)
	}
	if w.Hero.Grounded {
		w.Hero.At = w.Hero.At.Add(carried(w.Hero.At))
	}
	for i := range f.bumpers {
		f.bumpers[i].At = f.bumpers[i].At.Add(carried(f.bumpers[i].At))
	}
	for i := range w.Bugs {
		if bug := &w.Bugs[i]; bug.Home.Floor == f.floor && !bug.Flies() {
			bug.Drift = carried(bug.At)
		}
	}
}
