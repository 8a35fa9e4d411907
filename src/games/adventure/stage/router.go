package stage

import "compuclick/src/games/adventure/space"

// What a way costs, in metres walked. A spring's throw takes about as long whatever its length.
const linkCost, springCost, hiddenCost, unreached = 0.1, 4, 500, 1e9

// Router finds the ways about a stage with the least walking. It remembers those to the latest goal.
type Router struct {
	goal *Floor
	// next holds each floor's first link toward the goal.
	next []*Link
	// metres holds how far the goal is from the start of each link of each floor.
	metres [][]float32
}

// Forget drops the ways found, for when another area has opened.
func (r *Router) Forget() { r.goal = nil }

// Next returns the first link of the way between two floors through the areas that are open, or
// nil if there is none. Link after link never comes back to a floor.
func (r *Router) Next(from, to *Floor, isOpen func(*Area) bool) *Link {
	if r.goal != to {
		r.goal = to
		r.measure(isOpen)
		r.choose()
	}
	return r.next[from.Index]
}

func (r *Router) measure(isOpen func(*Area) bool) {
	floors := r.goal.stage.Floors
	if len(r.metres) != len(floors) {
		r.metres = make([][]float32, len(floors))
	}
	for i, floor := range floors {
		r.metres[i] = r.metres[i][:0]
		for range floor.Links {
			r.metres[i] = append(r.metres[i], unreached)
		}
	}
	// The sweeps go each way in turn, so that a long stage takes only a few.
	for sweep, isBetter := 0, true; isBetter; sweep++ {
		isBetter = false
		for i := range floors {
			if sweep%2 == 0 {
				i = len(floors) - 1 - i
			}
			isBetter = r.improve(floors[i], isOpen) || isBetter
		}
	}
}

func (r *Router) improve(floor *Floor, isOpen func(*Area) bool) (isBetter bool) {
	for i, link := range floor.Links {
		if floor == r.goal || !isOpen(link.To.Area) {
			continue
		}
		_, onward := r.bestFrom(link.To, link.In)
		if metres := link.cost() + onward; metres < r.metres[floor.Index][i] {
			r.metres[floor.Index][i], isBetter = metres, true
		}
	}
	return isBetter
}

// bestFrom returns the best way off a floor from a point of it, and the metres to the goal.
func (r *Router) bestFrom(floor *Floor, at space.Vec) (best *Link, least float32) {
	if floor == r.goal {
		return nil, floor.walk(at, floor.At)
	}
	least = unreached
	for i, link := range floor.Links {
		if r.metres[floor.Index][i] == unreached {
			continue
		}
		if metres := floor.walk(at, link.Out) + r.metres[floor.Index][i]; metres < least {
			best, least = link, metres
		}
	}
	return best, least
}

// choose first takes each floor's link that starts nearest to the goal, which cannot make a loop.
// It then changes to the best from where Martin is likely to be, wherever that makes none either.
func (r *Router) choose() {
	floors := r.goal.stage.Floors
	r.next = r.next[:0]
	for _, floor := range floors {
		var nearest *Link
		least := float32(unreached)
		for i, link := range floor.Links {
			if r.metres[floor.Index][i] < least {
				nearest, least = link, r.metres[floor.Index][i]
			}
		}
		r.next = append(r.next, nearest)
	}
	for i := len(floors) - 1; i >= 0; i-- {
		if best, _ := r.bestFrom(floors[i], floors[i].likelyPlace()); best != r.next[i] && !r.leadsTo(best, floors[i]) {
			r.next[i] = best
		}
	}
}

func (r *Router) leadsTo(link *Link, floor *Floor) bool {
	for link != nil && link.To != floor {
		link = r.next[link.To.Index]
	}
	return link != nil
}

func (l *Link) cost() float32 {
	metres := linkCost + space.Apart(l.Out, l.In)
	if l.Kind == Spring {
		metres = springCost
	}
	if l.To.IsHidden {
		metres += hiddenCost
	}
	return metres
}

// walk returns the metres between two points, round the floor's bend.
func (f *Floor) walk(from, to space.Vec) float32 {
	if f.Bend == 0 {
		return space.Apart(from, to)
	}
	fromAcross, fromAlong := f.Local(from)
	toAcross, toAlong := f.Local(to)
	return space.Vec{toAcross - fromAcross, 0, toAlong - fromAlong}.Len()
}

// likelyPlace returns where Martin sets out from: a task leaves him at the far end of its room.
func (f *Floor) likelyPlace() space.Vec {
	if f.Area.Task != nil && !f.IsRound {
		return f.Place(0, f.Length/2)
	}
	return f.At
}
