package stage

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"compuclick/src/games/adventure/space"
)

// MostMissionParts is how many mission items a stage may have.
const MostMissionParts = 16

// Check names all that would make the stage unfair or unplayable. The tests call it on every stage.
func (s *Stage) Check() error {
	var faults []error
	fault := func(floor *Floor, format string, values ...any) {
		number := slices.Index(floor.Area.Floors, floor) + 1
		faults = append(faults, fmt.Errorf("%s, floor %d: %s", floor.Area.Name, number, fmt.Sprintf(format, values...)))
	}
	if s.Mission.Parts < 1 || s.Mission.Parts > MostMissionParts {
		faults = append(faults, fmt.Errorf("it has %d mission items, not from 1 to %d", s.Mission.Parts, MostMissionParts))
	}
	if s.Last().Task == nil {
		faults = append(faults, errors.New("its last area has no task"))
	}
	plainName := regexp.MustCompile(`^[a-z0-9-]+$`)
	for _, area := range s.Areas {
		first := area.Floors[0]
		switch {
		case s.Area(area.Name) != area || !plainName.MatchString(string(area.Name)):
			fault(first, "its name is taken, or is not small letters, digits and hyphens")
		case !first.IsSteady() || first.HasBar:
			fault(first, "an area must start on a steady floor with no bar")
		}
	}
	for _, link := range s.Links {
		gap, rise := space.Apart(link.Out, link.In), link.In[1]-link.Out[1]
		if link.Kind == Jump && (gap > LongestGap+0.01 || rise > HighestRise+0.01) {
			fault(link.To, "the jump to it is %.1f m long and %.1f m high", gap, rise)
		}
	}
	for _, floor := range s.Floors {
		const steepest = 0.55
		if space.Abs(floor.Rise) > steepest*floor.Length {
			fault(floor, "it is too steep")
		}
		if space.Abs(floor.Bend) > 2*space.QuarterTurn+0.01 || space.Abs(floor.Bend)*(floor.Width/2+1) > floor.Length {
			fault(floor, "it bends too far or too tightly")
		}
		if other := s.lowOver(floor); other != nil {
			fault(floor, "a floor of %s leaves no headroom over it", other.Area.Name)
		}
	}
	return errors.Join(faults...)
}

// lowOver returns a floor that cuts through another or hangs low over it, and is not its neighbour.
func (s *Stage) lowOver(floor *Floor) *Floor {
	const headroom, samples = 6, 7
	isNeighbour := func(other *Floor) bool {
		return slices.ContainsFunc(s.Links, func(link *Link) bool {
			return link.From == floor && link.To == other || link.From == other && link.To == floor
		})
	}
	for _, other := range s.Floors {
		if other == floor || other.Area == floor.Area && floor.Area.Task != nil || other.PartOf != nil || floor.PartOf != nil || floor.IsHidden {
			continue
		}
		for i := range samples {
			at := floor.Place(0, ((float32(i)+0.5)/samples-0.5)*floor.Length)
			outside, top := other.Measure(at)
			if outside < 0 && top > at[1]+StepHeight && top < at[1]+headroom && !isNeighbour(other) {
				return other
			}
		}
	}
	return nil
}
