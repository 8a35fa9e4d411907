package stage

// Sizes that the rules and the scenery share, in metres.
const (
	FloorThickness = 1.4
	DoorPitch      = 6
	DoorWidth      = 4.2
	WallHeight     = 6
	WallThickness  = 1
	SpringRadius   = 1.6
	PillarWidth    = 1.6
	PillarHeight   = 2.6

	gateDepth, porchDepth    = 17, 6
	puzzleWidth, puzzleDepth = 26, 25
	arenaWidth, arenaDepth   = 30, 30
	// startInset keeps a starting place clear of the edge.
	startInset = 2.5
)

func (a *Area) room() *Floor {
	switch {
	case a.Boss != nil:
		return &Floor{Size: [2]float32{arenaWidth, arenaDepth}}
	case a.Puzzle != "":
		return &Floor{Size: [2]float32{puzzleWidth, puzzleDepth}}
	}
	return &Floor{Size: [2]float32{float32(a.Doors)*DoorPitch + 1, gateDepth + porchDepth}}
}

// layOut places every floor.
func (s *Stage) layOut() {
	var last *Floor
	var end Vec // the middle of the far edge of the floor before
	zone := -1
	for i := range s.Areas {
		area := &s.Areas[i]
		if area.HasRoom() {
			area.Floors = []*Floor{area.room()}
		}
		for _, floor := range area.Floors {
			s.place(floor, i, end.Add(Vec{floor.Side, floor.Rise, floor.Gap + floor.Size[1]/2}))
			if last != nil {
				last.Next = floor
			}
			last, end = floor, floor.Box.Top().Add(floor.Travel).Add(Vec{0, 0, floor.Size[1] / 2})
		}
		if area.Zone != "" {
			zone++
		}
		first := area.Floors[0]
		area.ZoneIndex, area.Start, area.Limit = zone, first.Box.Top().Sub(Vec{0, 0, first.Size[1]/2 - startInset}), end[2]-WallThickness
		if area.Doors > 0 {
			area.Limit = end[2] - porchDepth
		}
	}
}

func (s *Stage) place(floor *Floor, area int, top Vec) {
	floor.Box, floor.Area = Standing(top.Sub(Vec{0, FloorThickness, 0}), floor.Size[0], FloorThickness, floor.Size[1]), area
	s.Floors = append(s.Floors, floor)
	if floor.Item == MissionItem {
		s.Mission.Parts++
	}
	for i, branch := range [...]*Floor{floor.Left, floor.Right} {
		if branch != nil {
			away := float32(2*i-1) * ((floor.Size[0]+branch.Size[0])/2 + branch.Gap)
			s.place(branch, area, top.Add(Vec{away, branch.Rise, 0}))
		}
	}
}

// Door returns the foot of one of a gate's doors.
func (a *Area) Door(index int) Vec {
	top := a.Room().Top()
	return Vec{top[0] + (float32(index)-float32(a.Doors-1)/2)*DoorPitch, top[1], a.Limit}
}

// Wall returns a gate's wall, doors and all.
func (a *Area) Wall() Box {
	top := a.Room().Top()
	return Standing(Vec{top[0], top[1], a.Limit + WallThickness/2.0}, a.Room().Size()[0], WallHeight, WallThickness)
}

// SpringPad returns the middle of a floor's spring.
func (f *Floor) SpringPad() Vec { return f.Box.Top().Add(Vec{0, 0, f.Size[1]/2 - SpringRadius - 0.4}) }

// PillarBoxes returns a floor's pillars, if it has any.
func (f *Floor) PillarBoxes() (boxes []Box) {
	for _, corner := range [...]Vec{{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}} {
		if f.Pillars {
			foot := f.Box.Top().Add(Vec{corner[0] * f.Size[0] * 0.3, 0, corner[2] * f.Size[1] * 0.25})
			boxes = append(boxes, Standing(foot, PillarWidth, PillarHeight, PillarWidth))
		}
	}
	return boxes
}
