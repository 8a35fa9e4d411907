package stage

import "compuclick/src/games/adventure/space"

// Link is a way from one floor to another.
type Link struct {
	From, To *Floor
	Kind     LinkKind
	// Out is where Martin leaves the one, and In where he comes to the other. For a floor that
	// travels, that is where it is when the two meet.
	Out, In space.Vec
	// Yaw is the direction that he goes in, and Width how wide the way is.
	Yaw   space.Angle
	Width float32
	// IsBack is set on the return half of a way that goes both ways.
	IsBack bool
}

// LinkKind is how a link is crossed.
type LinkKind uint8

// The kinds. A Spring at Out throws him to In. A Ride is its area's task's to see to.
const (
	Walk LinkKind = iota
	Jump
	Spring
	Ride
)

// The sizes of a spring, in metres: its pad, and how far its throw passes above the higher end.
const (
	SpringRadius    = 1.5
	SpringClearance = 4
)

// What a walking jump clears with room to spare, since its direction cannot be changed.
const (
	LongestGap  = 2.6
	HighestRise = 1.1
	// StepHeight is what he walks up without a jump.
	StepHeight = 0.45
)

func (s *Stage) link(way Link) {
	add := func(link Link) {
		s.Links = append(s.Links, &link)
		link.From.Links = append(link.From.Links, &link)
	}
	add(way)
	if way.Kind <= Jump && way.Out[1]-way.In[1] <= HighestRise {
		add(Link{way.To, way.From, way.Kind, way.In, way.Out, way.Yaw + 2*space.QuarterTurn, way.Width, true})
	}
}

// Router finds the shortest ways about a stage. It remembers those to the latest goal.
type Router struct {
	goal *Floor
	// next holds each floor's first link toward the goal, and metres how far that is.
	next   []*Link
	metres []float32
}

// Forget drops the ways found, for when another area has opened.
func (r *Router) Forget() { r.goal = nil }

// Next returns the first link of the way between two floors through the areas that are open, or
// nil if there is none.
func (r *Router) Next(from, to *Floor, isOpen func(*Area) bool) *Link {
	if r.goal != to {
		r.search(to, isOpen)
	}
	return r.next[from.Index]
}

func (r *Router) search(goal *Floor, isOpen func(*Area) bool) {
	const unreached, hiddenCost = 1e9, 500
	s := goal.stage
	if len(r.next) != len(s.Floors) {
		r.next, r.metres = make([]*Link, len(s.Floors)), make([]float32, len(s.Floors))
	}
	for i := range r.next {
		r.next[i], r.metres[i] = nil, unreached
	}
	r.goal, r.metres[goal.Index] = goal, 0
	for isBetter := true; isBetter; {
		isBetter = false
		for i := range s.Links {
			link := s.Links[len(s.Links)-1-i]
			metres := r.metres[link.To.Index] + link.From.At.Sub(link.To.At).Len() + 1
			if link.To.IsHidden {
				metres += hiddenCost
			}
			if metres < r.metres[link.From.Index] && isOpen(link.To.Area) {
				r.next[link.From.Index], r.metres[link.From.Index], isBetter = link, metres, true
			}
		}
	}
}
