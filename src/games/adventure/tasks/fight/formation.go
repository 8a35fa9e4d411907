package fight

import (
	"slices"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// entrant is a bug, or a swarm, and its place in a formation of count.
type entrant struct {
	kind        stage.Bug
	formation   formation
	rank, count int
}

func (f Formed) entrants(into []entrant) []entrant {
	for _, squad := range f {
		for i, kind := range squad.bugs {
			into = append(into, entrant{kind, squad.formation, i, len(squad.bugs)})
		}
	}
	return into
}

// The formations' sizes, in metres. No portal opens within leastRoom of Martin if that can be helped.
const (
	ringRadius, lineRange, lineSpacing = 7, 9.5, 2.4
	leastRoom, edgeRoom, bugRoom       = 4.5, 1.8, 1.2
)

// placeFor returns where a portal opens, going by where Martin is now.
func (f *fight) placeFor(w *sim.World, e entrant) perch {
	if e.formation == perched {
		if free, isFree := f.freePerch(w); isFree {
			return free
		}
	}
	arena := &w.FloorOf(f.arena).Now
	at := arena.Nearest(f.spotFor(w, e), edgeRoom)
	// With his back to the edge, those that would be behind him go round to where there is room.
	const tries, degrees = 8, 40
	for try := 1; try <= tries && space.Apart(at, w.Hero.At) < leastRoom; try++ {
		round := space.Spot{At: w.Hero.At}.Facing(at).Turned(degrees * float32(try*(e.rank%2*2-1)))
		at = arena.Nearest(round.Place(0, 0, ringRadius), edgeRoom)
	}
	return perch{arena.Nearest(w.PushOut(at, bugRoom, 1), 1), f.arena}
}

func (f *fight) spotFor(w *sim.World, e entrant) sim.Vec {
	const flank, fanOut, behindCover = 50, 14, 2.4
	hero := space.Spot{At: w.Hero.At, Yaw: w.Camera.Yaw}
	arena := &w.FloorOf(f.arena).Now
	if !arena.Under(hero.Place(0, 0, ringRadius), -edgeRoom) { // he is looking out of the arena
		hero = hero.Facing(arena.At)
	}
	fromMiddle := float32(e.rank) - float32(e.count-1)/2
	switch {
	case e.formation == ring:
		return hero.Turned(360*float32(e.rank)/float32(e.count)).Place(0, 0, ringRadius)
	case e.formation == line || e.formation == crowned:
		return hero.Place(fromMiddle*lineSpacing, 0, lineRange)
	case e.formation == pincer:
		return hero.Turned(float32((e.rank%2*2-1)*(flank+fanOut*(e.rank/2)))).Place(0, 0, lineRange)
	case e.formation == ambush && len(f.covers) > 0:
		cover := f.covers[(e.rank+f.come)%len(f.covers)]
		return space.Spot{At: cover}.Facing(hero.At).Place(0, 0, -behindCover)
	default:
		degrees := flank * 2 * (fromMiddle + w.Motion.Float32() - 0.5) / float32(e.count)
		return hero.Turned(degrees).Place(0, 0, ringRadius+4*w.Motion.Float32())
	}
}

// freePerch returns the first that has neither a bug nor Martin by it.
func (f *fight) freePerch(w *sim.World) (perch, bool) {
	for _, each := range f.perches {
		isTaken := slices.ContainsFunc(w.Bugs, func(b sim.Bug) bool { return b.Alive() && b.At.Sub(each.at).Len() < 2*bugRoom })
		if !isTaken && space.Apart(each.at, w.Hero.At) > leastRoom {
			return each, true
		}
	}
	return perch{}, false
}
