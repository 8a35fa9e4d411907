package view

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

func (s Scene) drawItems() {
	const bitSight = 50
	for i := range s.Items {
		item := &s.Items[i]
		at := item.At.Add(space.Up(sim.ItemHeight + 0.12*model.Wave(s.Time/2+float32(i)/3)))
		switch {
		case item.Kind == stage.MissionItem && s.Sees(at, 6):
			s.drawMissionItem(item, at)
		case item.IsDone || space.Apart(at, s.Into.Eye) > bitSight || !s.Sees(at, 1):
		case item.Kind == stage.Heart:
			s.Put(model.Heart(), at, s.Time*2, 1.1, draw.Color{})
		case item.Kind == stage.Energy:
			s.Put(model.Ball(), at, s.Time*2, 0.3, ui.Blue)
		case item.Kind == stage.Secret:
			s.Put(model.Cube(), at, s.Time*2, 1, ui.Accent)
		default:
			s.Put(model.Cube(), at.Sub(space.Up(0.4)), s.Time*2, 0.4, ui.Accent)
		}
	}
}

func (s Scene) drawMissionItem(item *sim.Item, at sim.Vec) {
	mission := &s.Stage.Mission
	if item.IsDone {
		if mission.Done != nil {
			s.Put(mission.Done(), at, s.Time, 1, draw.Color{})
		}
		return
	}
	s.Put(mission.Model(), at, s.Time*1.5, 1, draw.Color{})
	s.Mark(model.Hoop(), item.At, sim.ItemReach, ui.Accent, 0.9)
	s.Mark(model.Disc(), item.At, sim.ItemReach*float32(item.Stayed)/float32(sim.StayTime), ui.Green, 0.7)
	foot, opacity := item.At.Add(space.Up(sim.ItemHeight+1)), min(space.Apart(item.At, s.Into.Eye)/16-0.25, 0.6)
	s.Glass(model.Fence(), foot, 0, sim.Vec{0.7, 8, 0.7}, ui.Accent, opacity)
	s.Glass(model.Fence(), foot, 0, sim.Vec{0.2, 8, 0.2}, draw.Hex(0xC24E00), opacity) // gold alone is as pale as some skies
}
