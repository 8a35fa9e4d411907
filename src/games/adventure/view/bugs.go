package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

// FlashOf returns the tint of something that has just been hit.
func FlashOf(left game.Ticks) draw.Color { return ui.White.Fade(min(float32(left)/6, 0.8)) }

func figureOf(kind stage.Bug) model.Figure {
	switch kind {
	case stage.Shellback:
		return model.Shellback
	case stage.Mite:
		return model.Mite
	default:
		return model.Bugs[kind]
	}
}

func (s Scene) drawBugs() {
	for i := range s.Bugs {
		b := &s.Bugs[i]
		at := b.Seen(s.Between)
		if !b.Alive() || !s.Sees(at, 2) {
			continue
		}
		size, tint := b.Radius()*ui.Overshoot(b.Age.Progress(s.Between, sim.AppearTime/2)), FlashOf(b.Flash)
		switch {
		case b.Winding > 0:
			size *= 1.12
			s.Put(model.Alarm(), b.Middle().Add(space.Up(b.Radius()+1.2)), s.Camera.Yaw, 1, ui.Red)
		case b.Slowed > 0 && b.Flash == 0:
			tint = ui.Blue.Fade(0.5)
		}
		like := draw.Model{Place: model.Place(at.Add(space.Up(b.Lift())), b.Facing, max(size, 0.01)), Tint: tint}
		figureOf(b.Kind).Draw(s.Into, like, s.Time+float32(i)*0.37)
		s.Mark(model.Disc(), at, size, ui.Night, 0.3)
	}
}

func (s Scene) drawMissiles() {
	for i := range s.Shots {
		shot := &s.Shots[i]
		s.Put(model.Shots[shot.Weapon](), shot.Seen(s.Between), space.YawOf(shot.Velocity), 1, draw.Color{})
	}
	for i := range s.Orbs {
		at := s.Orbs[i].Seen(s.Between)
		s.Put(model.Ball(), at, s.Time*6, sim.OrbRadius, Danger)
		s.Shadow(at, sim.OrbRadius)
	}
}
