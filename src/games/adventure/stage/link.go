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
		add(Link{From: way.To, To: way.From, Kind: way.Kind, Out: way.In, In: way.Out, Yaw: way.Yaw + 2*space.QuarterTurn, Width: way.Width, IsBack: true})
	}
}
