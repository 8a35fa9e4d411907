package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// splash is where and when Martin last fell into the sea.
type splash struct {
	at   sim.Vec
	when game.Ticks
}

const splashTime = game.Second

// stepSplash marks his going under. A fall may end before a deep sea is met, so he also comes back dripping.
func (v *View) stepSplash(out *game.Events) {
	sea, h := &v.Stage.Horizon, &v.Hero
	if sea.Sea.A > 0 && h.Was[1] > sea.SeaLevel && h.At[1] <= sea.SeaLevel {
		v.splash = splash{sim.Vec{h.At[0], sea.SeaLevel, h.At[2]}, v.Now}
		v.debris.burst(v.splash.at, 26, 11, []draw.Color{ui.White, sea.Sea})
		play(out, "splash")
	}
}

func (v *View) drip(out *game.Events) {
	sea := v.Stage.Horizon.Sea
	if sea.A == 0 {
		return
	}
	v.debris.burst(v.Hero.Chest(), 22, 5, []draw.Color{sea, ui.White})
	if v.Now-v.splash.when > splashTime {
		play(out, "splash")
	}
}

// drawSplash adds a spout, and rings that spread from it.
func (s Scene) drawSplash() {
	const rings, spoutHeight = 2, 5
	gone := (s.Now - s.splash.when).Progress(s.Between, splashTime)
	if gone >= 1 {
		return
	}
	foam, grown := s.Stage.Horizon.Sea.Mix(ui.White, 0.8), ui.EaseOut(min(3*gone, 1))
	s.Glass(model.Fence(), s.splash.at, 0, sim.Vec{0.6 + grown, spoutHeight * grown * (1 - gone), 0.6 + grown}, foam, 1-gone)
	for i := range rings {
		s.Mark(model.Hoop(), s.splash.at.Add(space.Up(0.3)), float32(i+1)*(0.5+2*ui.EaseOut(gone)), foam, 1-gone)
	}
}
