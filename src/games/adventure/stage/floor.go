package stage

import "compuclick/src/games/adventure/space"

// FloorThickness is how deep a floor's solid part is, in metres.
const FloorThickness = 1.4

// Floor is something to walk on.
type Floor struct {
	space.Shape
	Index int
	Area  *Area
	// Surface is how it looks. With none it is not drawn, since its task or a prop shows it.
	Surface *Surface
	// IsStairs draws a slope as steps.
	IsStairs bool
	// IsBare lets Martin walk off its edges. From any other floor he has to jump to fall.
	IsBare bool
	// Travel makes it go that far and back, and Spin turns it by that many radians a second.
	Travel space.Vec
	Spin   space.Angle
	// Blinks makes it come and go.
	Blinks bool
	// IsLoose is set if its task moves it or takes it away.
	IsLoose bool
	// HasBar gives it a turning bar to jump.
	HasBar bool
	// IsHidden is set on the way to a secret, where no trail leads.
	IsHidden bool
	// Bugs roam it.
	Bugs []Bug
	// Links are the ways off it.
	Links []*Link
	// PartOf is set on a patch that closes the corners where a way meets a round floor, and counts as that floor.
	PartOf *Floor

	stage *Stage
}

// IsSteady reports whether the floor is always where it is, so that Martin can be put back on it.
func (f *Floor) IsSteady() bool {
	return f.Travel == space.Vec{} && f.Spin == 0 && !f.Blinks && !f.IsLoose
}

// Looks gives it another surface than its zone's.
func (f *Floor) Looks(surface *Surface) *Floor {
	f.Surface = surface
	return f
}

// Bare takes away its kerb.
func (f *Floor) Bare() *Floor {
	f.IsBare = true
	return f
}

// Blinking makes it come and go.
func (f *Floor) Blinking() *Floor {
	f.Blinks = true
	return f
}

// Spinning turns a round floor by that many radians a second.
func (f *Floor) Spinning(rate space.Angle) *Floor {
	f.Spin = rate
	return f
}

// WithBar gives it a turning bar.
func (f *Floor) WithBar() *Floor {
	f.HasBar = true
	return f
}

// WithBugs lets bugs roam it. They need not be popped.
func (f *Floor) WithBugs(bugs ...Bug) *Floor {
	f.Bugs = append(f.Bugs, bugs...)
	return f
}

// Put lays an item on it.
func (f *Floor) Put(kind ItemKind, across, along float32) *Floor {
	return f.PutAt(kind, f.Place(across, along))
}

// PutAt lays an item at a point that is reached from this floor, such as the top of a prop.
func (f *Floor) PutAt(kind ItemKind, at space.Vec) *Floor {
	f.stage.Items = append(f.stage.Items, Item{kind, at, f})
	return f
}

// BitRing lays bits in a circle on it.
func (f *Floor) BitRing(across, along, radius float32, count int) *Floor {
	for i := range count {
		f.PutAt(Bit, f.Spot(across, along).Turned(360*float32(i)/float32(count)).Place(0, 0, radius))
	}
	return f
}

// Stand puts a prop on it, turned that many degrees from the floor's heading. A prop faces back,
// toward whoever comes along the floor, at 180.
func (f *Floor) Stand(prop *Prop, across, along, degrees float32) *Floor {
	return f.StandAt(prop, f.Spot(across, along).Turned(degrees), 1)
}

// StandAt puts a prop of some size at a spot on it.
func (f *Floor) StandAt(prop *Prop, spot space.Spot, scale float32) *Floor {
	f.stage.Props = append(f.stage.Props, Placed{prop, spot, scale, f})
	return f
}

// Line stands a prop along both sides, or round the rim, about every so many metres and facing
// inward. It leaves the ways on and off clear, so it is called once those are laid.
func (f *Floor) Line(prop *Prop, inset, every float32) *Floor {
	var spots []space.Spot
	if f.IsRound {
		count := int(4 * space.QuarterTurn * (f.Width/2 - inset) / every)
		for i := range count {
			spots = append(spots, f.Middle().Turned(360*(float32(i)+0.5)/float32(count)).Moved(0, 0, inset-f.Width/2))
		}
	} else {
		count := max(int(f.Length/every), 1)
		for i := range count {
			along := ((float32(i)+0.5)/float32(count) - 0.5) * f.Length
			spots = append(spots, f.Spot(inset-f.Width/2, along).Turned(90), f.Spot(f.Width/2-inset, along).Turned(-90))
		}
	}
	for _, spot := range spots {
		if !f.isAtAWay(spot.At, inset) {
			f.StandAt(prop, spot, 1)
		}
	}
	return f
}

// isAtAWay reports whether a point near the edge is in front of a way on or off the floor.
func (f *Floor) isAtAWay(at space.Vec, inset float32) bool {
	const room = 0.5
	for _, link := range f.stage.Links {
		var mouth space.Vec
		switch f {
		case link.From:
			mouth = link.Out
		case link.To:
			mouth = link.In
		default:
			continue
		}
		across, _ := f.Local(mouth)
		isAtAnEnd := !f.IsRound && space.Abs(across) < f.Width/2-room
		if isAtAnEnd && link.Width >= f.Width-room {
			continue
		}
		if space.Apart(at, mouth) < link.Width/2+inset+room {
			return true
		}
	}
	return false
}

// Add puts a gadget in the floor's stage.
func (f *Floor) Add(gadget Gadget) *Floor {
	f.stage.Gadgets = append(f.stage.Gadgets, gadget)
	return f
}
