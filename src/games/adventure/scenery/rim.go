package scenery

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// opening is what is beyond a piece of a floor's rim.
type opening uint8

const (
	// closed has an edge, since Martin cannot walk off there.
	closed opening = iota
	// joined leads on to another floor.
	joined
	// leap is where a jump starts or lands.
	leap
	// open has nothing to stop him, or to draw his eye.
	open
)

// rimPoint is a point of a floor's outline, and the level metre that leads inward from it.
type rimPoint struct{ at, inward vec }

// inset returns the point that far in and up.
func (r rimPoint) inset(in, up float32) vec { return r.at.Add(r.inward.Mul(in)).Add(space.Up(up)) }

func (r rimPoint) toward(other rimPoint, share float32) rimPoint {
	return rimPoint{space.Toward(r.at, other.at, share), space.Toward(r.inward, other.inward, share)}
}

// span is a short, straight piece of a rim, with the floor to its right.
type span struct {
	from, to rimPoint
	opening  opening
	// isEnd is set across either end of a floor that is not round.
	isEnd bool
	// starts and stops are set at the ends of a run of spans that are alike.
	starts, stops bool
}

func (s span) length() float32 { return s.to.at.Sub(s.from.at).Len() }

// outline returns a deck's rim, in pieces of about a length.
func (d *deck) outline(piece float32) (spans []span) {
	if d.IsRound {
		at := func(i int) rimPoint {
			on := d.facets[0].at(d.facets[0].outline[i%d.sides])
			return rimPoint{on, space.Unit(d.At.Sub(on))}
		}
		for i := range d.sides {
			spans = append(spans, span{from: at(i), to: at(i + 1)})
		}
		return spans
	}
	half, end := d.Width/2, d.Length/2
	lengthwise := parts(d.Length, piece)
	if d.Bend != 0 {
		lengthwise = d.curvePieces()
	}
	side := func(from, to point, count int, inward space.Angle, isEnd bool) {
		at := func(i int) rimPoint {
			on := from.Add(to.Sub(from).Mul(fraction(i, count)))
			spot := d.Spot(on[0], on[1])
			return rimPoint{spot.At, space.Heading(spot.Yaw + inward)}
		}
		for i := range count {
			spans = append(spans, span{from: at(i), to: at(i + 1), isEnd: isEnd})
		}
	}
	side(point{-half, -end}, point{-half, end}, lengthwise, space.QuarterTurn, false)
	side(point{-half, end}, point{half, end}, parts(d.Width, piece), 2*space.QuarterTurn, true)
	side(point{half, end}, point{half, -end}, lengthwise, -space.QuarterTurn, false)
	side(point{half, -end}, point{-half, -end}, parts(d.Width, piece), 0, true)
	return spans
}

// mouth is where a link meets a floor. It faces out.
type mouth struct {
	space.Spot
	width, depth float32
	opening      opening
}

// mouthsOf returns where links leave a floor or come to it.
func mouthsOf(floor *stage.Floor, links []*stage.Link) (mouths []mouth) {
	for _, link := range links {
		spot, other := space.Spot{At: link.Out, Yaw: link.Yaw}, link.To
		if link.To == floor {
			spot, other = space.Spot{At: link.In, Yaw: link.Yaw}.Turned(180), link.From
		}
		if link.IsBack || link.From != floor && link.To != floor {
			continue
		}
		m := mouth{Spot: spot, width: link.Width, opening: leap}
		switch {
		case link.Kind == stage.Walk && other.IsSteady():
			m.opening = joined
		case link.Kind == stage.Walk && other.IsLoose, other.IsHidden && !floor.IsHidden:
			m.opening = open
		}
		outside, _ := floor.Measure(spot.At)
		m.depth = space.Abs(outside) + min(link.Width/3, 2)
		mouths = append(mouths, m)
	}
	return mouths
}

// surroundings is what a floor's rim may open on.
type surroundings struct {
	floor      *stage.Floor
	neighbours []*deck
	mouths     []mouth
}

func (s *surroundings) openingAt(r rimPoint) opening {
	const probe, facing = 0.12, 0.5
	beyond := r.inset(-probe, 0)
	for _, other := range s.neighbours {
		outside, top := other.Measure(beyond)
		rise := top - beyond[1]
		if outside < 0 && rise > -stage.StepHeight && rise < other.Thickness {
			switch {
			case other.IsSteady():
				return joined
			case other.IsLoose:
				return open
			}
		}
	}
	for _, m := range s.mouths {
		aside, _, ahead := m.Local(r.at)
		if space.Abs(aside) < m.width/2 && space.Abs(ahead) < m.depth && -r.inward.Dot(space.Heading(m.Yaw)) > facing {
			return m.opening
		}
	}
	if s.floor.IsBare {
		return open
	}
	return closed
}

// divide cuts an outline wherever what lies beyond it changes.
func (s *surroundings) divide(outline []span) (spans []span) {
	const samples, halvings, margin = 3, 6, 0.02
	for _, whole := range outline {
		at := func(share float32) opening { return s.openingAt(whole.from.toward(whole.to, share)) }
		piece := whole
		piece.opening = at(margin)
		for i := range samples {
			low, high := max(fraction(i, samples), margin), min(fraction(i+1, samples), 1-margin)
			next := at(high)
			if next == piece.opening {
				continue
			}
			for range halvings {
				if at((low+high)/2) == piece.opening {
					low = (low + high) / 2
				} else {
					high = (low + high) / 2
				}
			}
			piece.to = whole.from.toward(whole.to, high)
			spans = append(spans, piece)
			piece.from, piece.to, piece.opening = piece.to, whole.to, next
		}
		spans = append(spans, piece)
	}
	markRuns(spans)
	return spans
}

func markRuns(spans []span) {
	for i := range spans {
		this, next := &spans[i], &spans[(i+1)%len(spans)]
		this.stops = this.opening != next.opening || this.isEnd != next.isEnd
		next.starts = this.stops
	}
}

// coarse joins spans that are alike and nearly in line, for a floor that is seen from far.
func coarse(spans []span) (joined []span) {
	const longest, straight = 12, 0.96
	for _, s := range spans {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			isInLine := last.from.inward.Dot(s.to.inward) > straight && last.length() < longest
			sag := (last.length() + s.length()) * last.from.inward.Sub(s.to.inward).Len() / 8
			if !s.starts && isInLine && sag < 0.12 {
				last.to, last.stops = s.to, s.stops
				continue
			}
		}
		joined = append(joined, s)
	}
	return joined
}
