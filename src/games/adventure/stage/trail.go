package stage

import (
	"slices"

	"compuclick/src/games/adventure/space"
)

// A trail is runs of bits, each near enough to the last to be seen from it.
const (
	bitSpacing = 1.8
	runLength  = 4
	runSpacing = 18
)

// layTrails puts bits along every way that is not hidden, and over each jump. A task's area has none.
func (s *Stage) layTrails() {
	for _, floor := range s.Floors {
		if floor.IsHidden || floor.Area.Task != nil || floor.PartOf != nil {
			continue
		}
		from := floor.Spot(0, min(6-floor.Length/2, 0)).At
		first := slices.IndexFunc(s.Links, func(link *Link) bool { return link.To == floor && !link.IsBack })
		if first >= 0 {
			from = s.Links[first].In
		}
		for _, link := range floor.Links {
			if link.IsBack || link.To.IsHidden {
				continue
			}
			s.layRuns(floor, from, link.Out)
			if link.Kind == Jump && floor.IsSteady() {
				const jumpHeight = 1.2
				floor.PutAt(Bit, space.Toward(link.Out, link.In, 0.5).Add(space.Up(jumpHeight)))
			}
		}
	}
}

func (s *Stage) layRuns(floor *Floor, from, to space.Vec) {
	const endRoom = 2
	fromAcross, fromAlong := floor.Local(from)
	toAcross, toAlong := floor.Local(to)
	length := space.Vec{toAcross - fromAcross, 0, toAlong - fromAlong}.Len()
	runs := max(int(length/runSpacing+0.5), 1)
	each := min(runLength, int((length-endRoom)/bitSpacing)-1)
	if !floor.IsSteady() {
		return
	}
	for run := range runs {
		for bit := range each {
			share := (float32(run)+0.5)/float32(runs) + (float32(bit)-float32(each-1)/2)*bitSpacing/length
			at := floor.Place(fromAcross+(toAcross-fromAcross)*share, fromAlong+(toAlong-fromAlong)*share)
			if s.isFree(at) {
				floor.PutAt(Bit, at)
			}
		}
	}
}

// isFree reports whether there is no item, gadget or prop at a point.
func (s *Stage) isFree(at space.Vec) bool {
	const room = 1.2
	if slices.ContainsFunc(s.Items, func(item Item) bool { return item.At.Sub(at).Len() < room }) {
		return false
	}
	for _, gadget := range s.Gadgets {
		middle, _ := gadget.Where()
		if middle.Sub(at).Len() < room {
			return false
		}
	}
	for i := range s.Props {
		placed := &s.Props[i]
		for _, solid := range placed.Solids {
			shape := solid.Within(placed.Spot, placed.Scale)
			if shape.Distance(at.Add(space.Up(1))) < room/2 {
				return false
			}
		}
	}
	return true
}
