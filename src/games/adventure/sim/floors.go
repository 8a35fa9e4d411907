package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Floor is a stage's floor as it is now.
type Floor struct {
	*stage.Floor
	// Now is where it is, and Was where it was a tick ago. A task moves a loose floor by setting Now in Arrange.
	Now, Was space.Shape
	// IsGone is set while it cannot be stood on.
	IsGone bool
	// Lasts is how long a blinking floor has before it goes, or less than 0 while it is gone.
	Lasts game.Ticks
}

// Seen returns the middle of its top, the given share of the way through the latest tick.
func (f *Floor) Seen(between float32) space.Spot {
	was, now := f.Was.Middle(), f.Now.Middle()
	return space.Spot{At: space.Toward(was.At, now.At, between), Yaw: was.Yaw + between*space.Turn(was.Yaw, now.Yaw)}
}

// FloorOf returns a stage's floor as it is now.
func (w *World) FloorOf(floor *stage.Floor) *Floor { return &w.Floors[floor.Index] }

func (w *World) layFloors() {
	w.Floors = make([]Floor, len(w.Stage.Floors))
	for i, floor := range w.Stage.Floors {
		w.Floors[i] = Floor{Floor: floor, Now: floor.Shape, Was: floor.Shape}
		if !floor.IsSteady() {
			w.unsteady = append(w.unsteady, &w.Floors[i])
		}
		if floor.HasBar {
			w.Hazards = append(w.Hazards, spinningBar(floor.At, min(floor.Width, floor.Length)/2-barClearance))
		}
	}
}

func (w *World) moveFloors() {
	for _, floor := range w.unsteady {
		floor.Was = floor.Now
		if floor.Blinks { // each is a little behind the one before, so a run of them can be crossed
			floor.Lasts = blinkSolid - (w.Now+game.Ticks(len(w.Floors)-floor.Index)*game.Second)%blinkPeriod
			floor.IsGone = floor.Lasts < 0
		}
		if floor.IsLoose {
			continue
		}
		if floor.Spin != 0 {
			top := floor.Middle()
			top.Yaw += floor.Spin * w.Seconds()
			floor.Now = floor.Shape.Put(top)
		}
		floor.Now.At = floor.At.Add(floor.Travel.Mul(ferryShare(floor.Travel.Len(), w.Now)))
	}
}

// Seconds returns the floors' clock in seconds.
func (w *World) Seconds() float32 { return float32(w.Now) * Tick }

// ferryShare returns how far along its way a floor is: it waits, goes, waits and comes back.
func ferryShare(length float32, now game.Ticks) float32 {
	leg := ferryWait + game.Ticks(length/ferrySpeed/Tick) + 1
	share := space.Smooth(float32(now%leg-ferryWait) / float32(leg-ferryWait))
	if now/leg%2 == 1 {
		return 1 - share
	}
	return share
}
