package model

import "compuclick/src/draw"

// Friend is someone to meet.
type Friend struct {
	// Height is to the top of their head, in metres.
	Height float32
}

// Draw adds the friend as they are at a time in seconds. like gives their place, tint and sheerness.
func (f *Friend) Draw(world *draw.World, like draw.Model, time float32, isHappy bool) {
	pose := Pose{Time: time}
	if isHappy {
		pose.Cheer = 1
	}
	Citizens[0].Draw(world, like, pose)
}

// The friends, in the order of their stages.
var (
	Caretaker = &Friend{Height: 2}
	Panda     = &Friend{Height: 2}
	Owl       = &Friend{Height: 2}
	Professor = &Friend{Height: 2}
	Conductor = &Friend{Height: 2}
	LostFile  = &Friend{Height: 2}
	KindChip  = &Friend{Height: 2}
	Snowman   = &Friend{Height: 2}
)
