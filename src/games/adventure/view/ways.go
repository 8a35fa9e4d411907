package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// drawFloors adds the floors that move or blink.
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
}

// A spring's parts, for a pad of radius 1 and a coil 1 m tall.
var (
	springFoot = model.Lazy(func(p mesh.Pen) { p.Lathe(12, model.Ink, 1, 0, 0.92, 0.08, 0, 0.08) })
	springCoil = model.Lazy(func(p mesh.Pen) {
		const turns, perTurn = 3, 8
		point := func(i int) sim.Vec {
			return space.Heading(4 * space.QuarterTurn * float32(i) / perTurn).Mul(0.62).Add(space.Up(float32(i) / (turns * perTurn)))
		}
		for i := range turns * perTurn {
			p.Tube(3, point(i), point(i+1), 0.075, draw.Hex(0xE4EAFA))
		}
	})
	springPad = model.Lazy(func(p mesh.Pen) {
		p.Lathe(12, model.Green, 0, 0, 0.78, 0, 0.86, 0.07, 0.78, 0.15, 0, 0.15)
		p.At(0, 0.16, 0).Glow().Ring(12, 0.48, 0.6, model.White)
		p.At(0, 0.16, 0).Glow().Ring(8, 0, 0.24, model.Yellow)
	})
	upArrow = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Glow(), model.White, 0, 0.1, 0.5, -0.3, 0.5, 0, 0, 0.42, -0.5, 0, -0.5, -0.3)
	})
)

// drawSprings adds each spring. One that leads to a shut area lies flat, under a padlock.
func (s Scene) drawSprings() {
	const restHeight, throwHeight, ringTime = 0.55, 1.7, game.Second
	for _, link := range s.Stage.Links {
		if link.Kind != stage.Spring || !s.Sees(link.Out, 2*stage.SpringRadius) {
			continue
		}
		height, tint := restHeight+0.07*model.Wave(s.Time*1.2), draw.Color{}
		if rung := s.sinceSprung.Progress(s.Between, ringTime); space.Apart(s.sprungAt, link.Out) < 2*stage.SpringRadius {
			height = max(height+throwHeight*model.Wave(3*rung-0.08)*(1-rung)*(1-rung), 0.12)
		}
		if s.Areas[link.To.Area.Index].IsOpen {
			s.drawUpdraught(link.Out.Add(space.Up(restHeight + 0.6)))
		} else {
			height, tint = 0.12, ui.Muted.Fade(0.8)
			s.drawPadlock(link.Out.Add(space.Up(1.6)), space.YawOf(s.Into.Eye.Sub(link.Out)), 0)
		}
		s.Put(springFoot(), link.Out, 0, stage.SpringRadius, draw.Color{})
		s.Into.Add(draw.Model{Mesh: springCoil(), Place: model.Stretched(link.Out, 0, sim.Vec{stage.SpringRadius, height, stage.SpringRadius})})
		s.Put(springPad(), link.Out.Add(space.Up(height)), 0, stage.SpringRadius, tint)
	}
}

func (s Scene) drawUpdraught(foot sim.Vec) {
	const arrows, rise = 2, 1.8
	for i := range arrows {
		age := fraction(s.Time*0.7 + float32(i)/arrows)
		s.Into.Add(draw.Model{
			Mesh: upArrow(), Place: model.Place(foot.Add(space.Up(rise*age)), 0, 1), Facing: true,
			Tint: ui.Green, Sheer: max(1-4*age*(1-age), 0.05),
		})
	}
}

// fraction returns the part of a positive number that follows the point.
func fraction(x float32) float32 { return x - float32(int(x)) }
