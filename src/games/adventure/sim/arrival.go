package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// arrival is a bug that waits for room on its floor.
type arrival struct {
	kind stage.Bug
	home *Floor
}

var (
	portalOpens = &Effect{Sound: "glitch"}
	burrows     = &Effect{Sound: "sink", Pixels: 6, Speed: 3, Colors: dirt}
)

// Release lets bugs out on a floor, as there is room for them.
func (w *World) Release(home *Floor, kinds ...stage.Bug) {
	for _, kind := range kinds {
		for range kind.Swarm() {
			w.waiting = append(w.waiting, arrival{kind, home})
		}
	}
}

// populate puts out the roaming bugs of the areas not yet visited, so that they are seen from afar.
func (w *World) populate() {
	for i := range w.Floors {
		home := &w.Floors[i]
		area := &w.Areas[home.Area.Index]
		if area.IsVisited {
			continue
		}
		for _, kind := range home.Bugs {
			for range kind.Swarm() {
				w.putBug(kind, home, w.awayFromMartin(home)).Age = AppearTime
			}
		}
	}
}

// BugsLeft counts the foes that are out on a floor or wait to be.
func (w *World) BugsLeft(home *Floor) int {
	count := w.BugsOn(home)
	for _, next := range w.waiting {
		if next.home == home {
			count++
		}
	}
	return count
}

// BugsOn counts the foes that are out on a floor.
func (w *World) BugsOn(home *Floor) (count int) {
	for i := range w.Bugs {
		if w.Bugs[i].IsFoe() && w.Bugs[i].Home == home {
			count++
		}
	}
	return count
}

// CrowdOn returns the room that a floor's foes take, to compare with Crowd. A swarm of mites counts as one.
func (w *World) CrowdOn(home *Floor) (crowd float32) {
	for i := range w.Bugs {
		if b := &w.Bugs[i]; b.IsFoe() && b.Home == home {
			crowd += 1 / float32(b.Kind.Swarm())
		}
	}
	return crowd
}

// Dismiss has a floor's bugs burrow away. They do not count as popped.
func (w *World) Dismiss(home *Floor) {
	w.waiting = slices.DeleteFunc(w.waiting, func(next arrival) bool { return next.home == home })
	for i := range w.Bugs {
		b := &w.Bugs[i]
		if !b.Alive() || b.Home != home {
			continue
		}
		b.Health, b.Flash, b.Winding = 0, 0, 0
		if b.Age >= PortalTime {
			b.Leaving = LeaveTime
			w.Show(burrows, b.At)
		}
	}
}

func (w *World) admitBugs() {
	w.waiting = slices.DeleteFunc(w.waiting, func(next arrival) bool {
		if w.CrowdOn(next.home) >= float32(w.Crowd) {
			return false
		}
		w.AddBug(next.kind, next.home, w.awayFromMartin(next.home))
		return true
	})
}

// awayFromMartin returns a place in the far half of a floor, which a jump does not land on, and not near him if it can.
func (w *World) awayFromMartin(floor *Floor) (best Vec) {
	const tries, room, margin = 7, 7, 2
	farthest := float32(-1)
	for try := 0; try < tries && farthest < room; try++ {
		at := floor.Now.Nearest(floor.Now.Place((w.Motion.Float32()-0.5)*floor.Width, w.Motion.Float32()*floor.Length/2), margin)
		if distance := space.Apart(at, w.Hero.At); distance > farthest {
			best, farthest = at, distance
		}
	}
	return best
}

// AddBug opens a portal on a floor for one bug, however many are there. The result is good until the next is added.
func (w *World) AddBug(kind stage.Bug, home *Floor, at Vec) *Bug {
	w.TellAs(Appeared, at, portalOpens)
	return w.putBug(kind, home, at)
}

// Crown makes a champion of a crawler that has just been added.
func (w *World) Crown(b *Bug) {
	b.IsChampion, b.spec = true, championSpec
	b.Health, b.FullHealth = w.healthOf(b.spec), w.healthOf(b.spec)
}

func (w *World) healthOf(spec *bugSpec) int {
	const toughest = 1.2
	return Scaled(spec.health, min(w.Toughness, toughest))
}

func (w *World) putBug(kind stage.Bug, home *Floor, at Vec) *Bug {
	spec := bugSpecs[kind]
	health := w.healthOf(spec)
	w.Bugs = append(w.Bugs, Bug{
		Body: space.BodyAt(at), Ground: at[1], Kind: kind, Home: home, Facing: space.YawOf(w.Hero.At.Sub(at)),
		Health: health, FullHealth: health, SinceHit: game.LongAgo,
		spec: spec, until: spec.every/3 + game.Ticks(w.Motion.IntN(int(spec.every)/2+1)),
	})
	return &w.Bugs[len(w.Bugs)-1]
}
