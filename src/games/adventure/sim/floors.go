package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Floor is a stage's floor as it is now.
type Floor struct {
	*stage.Floor
	// Shift is how far it has travelled.
	Shift Body
	// Lasts is how long a blinking floor has before it goes, or less than 0 while it is gone.
	Lasts   game.Ticks
	pillars []stage.Box
}

// Now returns where the floor is.
func (f *Floor) Now() stage.Box { return f.Box.Move(f.Shift.At) }

// solid is something to bump into. It has no floor if it is a wall or a pillar.
type solid struct {
	stage.Box
	floor *Floor
}

func (w *World) layFloors(from int) {
	w.Floors = make([]Floor, len(w.Stage.Floors))
	part := 0
	for i, floor := range w.Stage.Floors {
		w.Floors[i] = Floor{Floor: floor, pillars: floor.PillarBoxes()}
		top := floor.Box.Top()
		if floor.Bar {
			w.Hazards = append(w.Hazards, spinningBar(top, min(floor.Size[0], floor.Size[1])/2-barClearance))
		}
		switch {
		case floor.Item == stage.MissionItem:
			w.Items = append(w.Items, Item{Kind: floor.Item, At: top, part: 1 << part, Done: w.Mission&(1<<part) != 0})
			part++
		case floor.Item == stage.Heart && floor.Area >= from:
			w.Items = append(w.Items, Item{Kind: floor.Item, At: top})
		}
	}
}

func (w *World) moveFloors() {
	for i := range w.Floors {
		floor := &w.Floors[i]
		switch {
		case floor.Blink: // each is a little behind the one before, so a run of them can be crossed
			floor.Lasts = blinkSolid - (w.Now+game.Ticks(len(w.Floors)-i)*game.Second)%blinkPeriod
		case !floor.Steady():
			floor.Shift = Body{floor.Travel.Mul(ferryShare(floor.Travel.Len(), w.Now)), floor.Shift.At}
		}
	}
	w.gatherSolids()
}

// gatherSolids lists the solids that are near enough to matter.
func (w *World) gatherSolids() {
	w.solids = w.solids[:0]
	for i := range w.Floors {
		floor := &w.Floors[i]
		if box := floor.Now(); floor.Lasts >= 0 && box.Under(w.Hero.At, aimRange) {
			w.solids = append(w.solids, solid{box, floor})
			for _, pillar := range floor.pillars {
				w.solids = append(w.solids, solid{Box: pillar})
			}
		}
	}
	if area := w.Here(); area.Doors > 0 && !w.Open {
		w.solids = append(w.solids, solid{Box: area.Wall()})
	}
	if w.Puzzle != nil && w.Puzzle.Kind == stage.Guide {
		for _, station := range w.Puzzle.Stations {
			w.solids = append(w.solids, solid{Box: station.Building()})
		}
	}
}

// ferryShare returns how far along its way a floor is: it waits, goes, waits and comes back.
func ferryShare(length float32, now game.Ticks) float32 {
	leg := ferryWait + game.Ticks(length/ferrySpeed/dt) + 1
	share := max(float32(now%leg-ferryWait), 0) / float32(leg-ferryWait)
	share = share * share * (3 - 2*share)
	if now/leg%2 == 1 {
		return 1 - share
	}
	return share
}

// Clear returns the share of a line that is free of solids, grown by margin.
func (w *World) Clear(from, to Vec, margin float32) float32 {
	share := float32(1)
	for i := range w.solids {
		share = min(share, w.solids[i].Grow(margin).Entry(from, to))
	}
	return share
}

// Ground returns the point of the highest solid at or below a place, for a shadow.
func (w *World) Ground(at Vec) (ground Vec, found bool) {
	for i := range w.solids {
		if box := w.solids[i].Box; box.Under(at, 0) && box.Max[1] <= at[1]+stepHeight && (!found || box.Max[1] > ground[1]) {
			ground, found = Vec{at[0], box.Max[1], at[2]}, true
		}
	}
	return ground, found
}
