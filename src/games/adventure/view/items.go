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

// A bit's colours are those of the Journey's coin.
var coinEdge, coinRim, coinFace = draw.Hex(0xB96A08), draw.Hex(0xFFE35C), draw.Hex(0xF2A416)

var (
	coin = model.Lazy(func(p mesh.Pen) {
		const sides, half = 10, 0.13
		p.Tilt(90).Glow().Band(sides, 1, -half, 1, half, coinEdge, coinEdge)
		p.Glow().Around(2, func(p mesh.Pen) {
			p.Tilt(90).At(0, half, 0).Ring(sides, 0, 1, coinRim)
			sculpt.Flat(p.At(0, 0, half+0.03), coinFace, sculpt.Round(8, 0.74, 0.74)...)
			sculpt.Flat(p.At(0, 0, half+0.06), model.White, sculpt.Bolt(0.58)...)
		})
	})
	// farCoin has a fifth of the triangles.
	farCoin = model.Lazy(func(p mesh.Pen) {
		p.Glow().Around(2, func(p mesh.Pen) {
			sculpt.Flat(p, coinEdge.Mix(coinFace, 0.5), sculpt.Round(6, 1.05, 1.05)...)
			sculpt.Flat(p.At(0, 0, 0.1), coinRim, sculpt.Round(4, 0.8, 0.8)...)
		})
	})
	glint = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Glow(), model.White, 0, 0, 0, 1, 0.18, 0.18, 1, 0, 0.18, -0.18, 0, -1, -0.18, -0.18, -1, 0, -0.18, 0.18, 0, 1)
	})
	spDrop = model.Lazy(func(p mesh.Pen) {
		p.Glow().Around(2, func(p mesh.Pen) {
			p.Tilt(90).Band(8, 1.1, 0, 0.8, 0.4, draw.Hex(0x1A48C0), draw.Hex(0x2F8CFF))
			p.Tilt(90).At(0, 0.4, 0).Ring(8, 0, 0.8, draw.Hex(0x38A8FF))
			sculpt.Flat(p.At(0, 0, 0.45), model.White, sculpt.Bolt(0.65)...)
		})
	})
	// floppy is a secret.
	floppy = model.Lazy(func(p mesh.Pen) {
		p.Block(1.1, 1.1, 0.1, coinEdge)
		p.Glow().Around(2, func(p mesh.Pen) {
			sculpt.Flat(p.At(0, 0, 0.055), draw.Hex(0xFFC928), -0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.38, 0.5, -0.5, 0.38)
			front := p.At(0, 0, 0.07)
			front.At(0, 0.33, 0).Panel(0.52, 0.34, draw.Hex(0xDDE3F5))
			front.At(-0.11, 0.33, 0.01).Panel(0.11, 0.24, model.Ink)
			front.At(0, -0.21, 0).Panel(0.66, 0.44, model.Cream)
			sculpt.Flat(front.At(0, -0.22, 0.01), model.Orange, sculpt.Star(5, 0.21)...)
		})
	})
	// beam is a thin shaft of light that fades upward.
	beam = model.Lazy(func(p mesh.Pen) { p.Glow().Band(6, 1, 0, 0.5, 1, model.White, model.White.Fade(0)) })
	// pointer hangs over a mission item.
	pointer = model.Lazy(func(p mesh.Pen) {
		p.Glow().Band(4, 0, 0, 0.36, 0.5, draw.Hex(0xC24E00), ui.Accent)
		p.Glow().Band(4, 0.36, 0.5, 0, 0.66, coinRim, model.White)
	})
)

const (
	itemSight, fineSight = 50, 20
	// takeTime is how long an item takes to fly into Martin.
	takeTime, missionTakeTime = game.Second / 4, game.Second * 3 / 5
)

func (s Scene) drawItems() {
	for i := range s.Items {
		item := &s.Items[i]
		phase := float32(i) / 7
		switch {
		case item.Kind == stage.MissionItem:
			s.drawMissionItem(item)
		case item.Kind == stage.Secret && item.IsDone:
		case item.IsDone && s.Now-item.DoneAt >= takeTime:
		case space.Apart(item.At, s.Into.Eye) < itemSight && s.Sees(item.At, 2):
			at, size := s.itemPlace(item, phase)
			s.drawItem(item.Kind, at, size, phase)
		}
	}
	if s.sinceSecret < showTime {
		size := ui.Overshoot(s.sinceSecret.Progress(s.Between, takeTime)) * min(8*(1-s.sinceSecret.Progress(s.Between, showTime)), 1)
		at := s.Hero.Seen(s.Between).Add(space.Up(model.CarryHeight + 0.6))
		s.Into.Add(mesh.Halo(at.Add(space.Unit(at.Sub(s.Into.Eye)).Mul(2)), 2*size, ui.Accent.Fade(0.6)))
		s.drawGlint(at, 0.7*size, s.Time*2)
		s.Put(floppy(), at, s.Camera.Yaw+0.4*model.Wave(s.Time), 1.1*size, draw.Color{})
	}
}

// itemPlace returns where an item bobs, hops after being dropped, or flies once taken, and its size there.
func (s Scene) itemPlace(item *sim.Item, phase float32) (at sim.Vec, size float32) {
	const lowHeight, hopHeight = 0.85, 1.6
	at = item.At.Add(space.Up(lowHeight + 0.1*model.Wave(s.Time/2-phase)))
	flight := takeTime
	if item.Kind == stage.Secret || item.Kind == stage.MissionItem {
		flight = missionTakeTime
		at[1] += sim.ItemHeight - lowHeight
	}
	switch {
	case item.IsDone:
		flown := (s.Now - item.DoneAt).Progress(s.Between, flight)
		chest := s.Hero.Seen(s.Between).Add(space.Up(1.1))
		return space.Toward(at, chest, flown*flown).Add(space.Up(3.6 * flown * (1 - flown))), 1 + flown - 1.7*flown*flown
	case item.Age < sim.HopTime:
		flown := item.Age.Progress(s.Between, sim.HopTime)
		return space.Toward(item.From, at, flown).Add(space.Up(4 * hopHeight * flown * (1 - flown))), min(0.4+2*flown, 1)
	}
	return at, 1
}

func (s Scene) drawItem(kind stage.ItemKind, at sim.Vec, size, phase float32) {
	const bitRadius, tooNear = 0.33, 2.5
	away := at.Sub(s.Into.Eye).Len()
	if away < tooNear {
		return
	}
	// A flat thing lingers with its face to the camera, and flicks past its edge.
	turns := s.Time*0.6 + phase
	yaw := space.YawOf(s.Into.Eye.Sub(at)) + 2*space.QuarterTurn*(turns-0.14*model.Wave(turns))
	switch {
	case kind == stage.Heart:
		s.Put(model.Heart(), at, yaw, size*(0.95+0.1*max(model.Wave(s.Time*1.2), 0)), draw.Color{})
		s.Shadow(at, 0.4)
	case kind == stage.Energy:
		s.Put(spDrop(), at, yaw, 0.32*size, draw.Color{})
	case kind == stage.Secret:
		s.Put(floppy(), at, yaw, 1.15, draw.Color{})
		s.drawGlint(at, 0.65, s.Time*0.8)
		s.Shadow(at, 0.45)
	case away > fineSight:
		s.Into.Add(draw.Model{Mesh: farCoin(), Place: model.Place(at, yaw, bitRadius*min((itemSight-away)/6+0.2, 1)), Shadowless: true})
	default:
		s.Put(coin(), at, yaw, bitRadius*size, draw.Color{})
		s.drawGlint(at, bitRadius, s.Time/3+phase*2)
	}
}

// drawGlint twinkles at the edge of something round, once for each whole number of turns.
func (s Scene) drawGlint(middle sim.Vec, radius, turns float32) {
	const lasts = 0.16
	if age := fraction(turns) / lasts; age < 1 {
		at := space.Spot{At: middle}.Facing(s.Into.Eye).Place(-0.6*radius, 0.7*radius, radius)
		s.Into.Add(draw.Model{Mesh: glint(), Place: model.Place(at, 0, 3.2*radius*age*(1-age)), Facing: true, Shadowless: true})
	}
}

func (s Scene) drawMissionItem(item *sim.Item) {
	const beamHeight, near = 14, 30
	mission := &s.Stage.Mission
	at := item.At.Add(space.Up(sim.ItemHeight + 0.12*model.Wave(s.Time/2)))
	switch {
	case !s.Sees(at, beamHeight/2):
		return
	case item.IsDone && mission.Done != nil:
		s.Put(mission.Done(), at, s.Time, 1, draw.Color{})
		return
	case item.IsDone:
		if s.Now-item.DoneAt < missionTakeTime {
			flying, size := s.itemPlace(item, 0)
			s.Put(mission.Model(), flying, s.Time*9, size, draw.Color{})
		}
		return
	}
	s.Put(mission.Model(), at, s.Time*1.5, 1, draw.Color{})
	away, over := space.Apart(item.At, s.Into.Eye), item.At.Add(space.Up(sim.ItemHeight+1.2))
	s.Put(pointer(), over.Add(space.Up(0.15*model.Wave(s.Time))), -s.Time*2, 1+away/60, draw.Color{})
	opacity := min(away/16-0.4, 0.85)
	s.Glass(beam(), over.Add(space.Up(0.7)), 0, sim.Vec{0.3, beamHeight, 0.3}, ui.Accent, 0.6*opacity)
	s.Glass(beam(), over.Add(space.Up(0.7)), 0, sim.Vec{0.1, beamHeight, 0.1}, draw.Hex(0xC24E00), opacity) // gold alone is as pale as some skies
	if away > near || mission.Way == stage.ByShot {
		return
	}
	s.Mark(model.Hoop(), item.At, sim.ItemReach, ui.Accent, 0.9)
	if item.Stayed > 0 {
		s.Mark(model.Disc(), item.At, sim.ItemReach*item.Stayed.Progress(0, sim.StayTime), ui.Green, 0.7)
	}
}
