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

// drawFloors adds the floors that move or blink, and the springs.
func (s Scene) drawFloors() {
	const warning = game.Second
	for i := range s.Floors {
		floor := &s.Floors[i]
		loose := draw.Model{Mesh: s.Set.Loose(floor.Floor)}
		if loose.Mesh == nil || floor.IsGone && !floor.Blinks || !s.Sees(floor.Now.At, floor.Reach()) {
			continue
		}
		top := floor.Seen(s.Between)
		switch {
		case floor.IsGone:
			loose.Sheer = 0.88
		case floor.Blinks && floor.Lasts < warning:
			top.At[0] += 0.07 * model.Wave(s.Time*9)
			loose.Tint = Danger.Fade(0.6 * (1 - floor.Lasts.Progress(0, warning)))
		}
		loose.Place = model.Place(top.At, top.Yaw, 1)
		s.Into.Add(loose)
	}
	for _, link := range s.Stage.Links {
		if link.Kind == stage.Spring && s.Sees(link.Out, stage.SpringRadius) {
			s.Put(model.Pad(), link.Out.Add(space.Up(0.05)), 0, stage.SpringRadius, ui.Green)
		}
	}
}

// drawBarriers adds a wall of light wherever an open area meets one that is shut.
func (s Scene) drawBarriers() {
	const fadeTime = game.Second / 2
	for _, link := range s.Stage.Links {
		from, to := &s.Areas[link.From.Area.Index], &s.Areas[link.To.Area.Index]
		if from == to || link.Kind > stage.Jump || !from.IsOpen || from.OpenedAt == to.OpenedAt && to.IsOpen {
			continue
		}
		opacity := float32(0.95)
		if to.IsOpen {
			opacity *= 1 - (s.Now-to.OpenedAt).Progress(s.Between, fadeTime)
		}
		if opacity > 0 && len(to.Needs) > len(from.Needs) && s.Sees(link.In, link.Width) {
			s.Glass(model.Barrier(), link.In, link.Yaw, sim.Vec{link.Width, 4, 1}, draw.Hex(0x8A4DFF), opacity)
		}
	}
}
