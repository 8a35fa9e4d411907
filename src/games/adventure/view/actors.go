package view

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

// scene is one frame of the world being drawn.
type scene struct {
	*View
	into    *draw.World
	between float32
	// time is in seconds.
	time float32
}

// DrawWorld adds the 3D picture alone.
func (v *View) DrawWorld(list *draw.List, between float32) {
	const shakeTime = game.Second / 4
	into := &list.World
	s := scene{v, into, between, (float32(v.Now) + between) / float32(game.Second)}
	shake := sim.Up(0.12 * (1 - v.sinceHurt.Progress(between, shakeTime)) * model.Wave(s.time*11))
	if list.Calm {
		shake = sim.Vec{}
	}
	v.set.Look(into, v.Camera.Eye.Seen(between), v.Camera.Focus.Seen(between).Add(shake))
	s.drawHero()
	s.drawBugs()
	s.drawBoss()
	s.drawMissiles()
	s.drawItems()
	s.drawFloors()
	s.drawGates()
	s.drawPuzzle()
	s.drawHazards()
	if !list.Calm {
		v.debris.draw(into, between)
	}
	v.set.Draw(into)
}

func (s scene) put(mesh *draw.Mesh, at sim.Vec, yaw, scale float32, tint draw.Color) {
	s.into.Add(draw.Model{Mesh: mesh, Place: model.Place(at, yaw, scale), Tint: tint})
}

// glass adds something that shows what is behind it.
func (s scene) glass(mesh *draw.Mesh, at sim.Vec, yaw float32, scale sim.Vec, tint draw.Color, opacity float32) {
	if opacity > 0 {
		s.into.Add(draw.Model{Mesh: mesh, Place: model.Stretched(at, yaw, scale), Tint: tint, Sheer: max(1-opacity, 0.01)})
	}
}

// mark paints on the floor.
func (s scene) mark(mesh *draw.Mesh, at sim.Vec, radius float32, tint draw.Color, opacity float32) {
	s.glass(mesh, at.Add(sim.Up(0.06)), 0, sim.Vec{radius, 1, radius}, tint, opacity)
}

func (s scene) shadow(at sim.Vec, radius float32) {
	if ground, ok := s.Ground(at); ok {
		s.mark(model.Disc(), ground, radius*max(1-(at[1]-ground[1])/10, 0.5), ui.Night, 0.33)
	}
}

func (s scene) bubble(at sim.Vec, radius, opacity float32) {
	s.glass(model.Bubble(), at, s.time, sim.Vec{radius, radius, radius}, draw.Hex(0x6FE0FF), opacity)
}

func (s scene) drawHero() {
	const squashTime, shockTime, tooNear = game.Second / 5, game.Second / 2, 1.2
	h, at := &s.Hero, s.Hero.Seen(s.between)
	squash := 0.2 * (1 - ui.EaseOut(s.sinceLanding.Progress(s.between, squashTime)))
	like := draw.Model{Place: model.Stretched(at, h.Facing, sim.Vec{1 + squash, 1 - squash, 1 + squash})}
	if h.Safe > 0 && s.sinceHurt < 2*game.Second {
		like.Tint = ui.Red.Mix(ui.White, s.sinceHurt.Progress(0, game.Second/2)).Fade(0.45 + 0.2*model.Wave(s.time*2))
	}
	if s.into.Eye.Sub(at.Add(sim.Up(sim.HeroHeight))).Len() > tooNear { // a wall may push the camera into him
		s.Martin.Draw(s.into, like, s.pose)
	}
	s.shadow(at, 0.55)
	if h.Shield > 0 {
		s.bubble(at.Add(sim.Up(0.9)), 1.4, min(float32(h.Shield)/40, 0.4))
		shock := (sim.ShieldTime - h.Shield).Progress(s.between, shockTime)
		radius := sim.ShockRadius * ui.EaseOut(shock)
		s.glass(model.Fence(), at, 0, sim.Vec{radius, 2, radius}, ui.Blue, 1-shock)
	}
}

func flashOf(left game.Ticks) draw.Color { return ui.White.Fade(min(float32(left)/6, 0.8)) }

func (s scene) drawBugs() {
	for i := range s.Bugs {
		b := &s.Bugs[i]
		at := b.Seen(s.between)
		if !b.Alive() || !model.Sees(s.into, at, 2) {
			continue
		}
		size, tint := b.Radius()*ui.Overshoot(b.Age.Progress(s.between, sim.AppearTime/2)), flashOf(b.Flash)
		switch {
		case b.Winding > 0:
			size *= 1.12
			s.put(model.Alarm(), b.Middle().Add(sim.Up(b.Radius()+1.2)), s.Camera.Yaw, 1, ui.Red)
		case b.Slowed > 0 && b.Flash == 0:
			tint = ui.Blue.Fade(0.5)
		}
		like := draw.Model{Place: model.Place(at.Add(sim.Up(b.Lift())), b.Facing, max(size, 0.01)), Tint: tint}
		model.Bugs[b.Kind].Draw(s.into, like, s.time+float32(i)*0.37)
		s.mark(model.Disc(), at, size, ui.Night, 0.3)
	}
}

func (s scene) drawBoss() {
	const riseTime = 2 * game.Second
	b := s.Boss
	if b == nil {
		return
	}
	at := b.Seen(s.between)
	if b.Gone {
		if rise := s.SinceOpen.Progress(s.between, riseTime); b.Part && rise < 1 {
			from, to := at.Add(sim.Up(3+6*rise*(1-rise))), s.Hero.Chest().Add(sim.Up(1.5))
			s.put(model.Part(s.partIndex()), sim.Toward(from, to, rise*rise*rise), s.time*4, 1.6-rise, draw.Color{})
		}
		return
	}
	rear := float32(math.Sin(math.Pi * float64(min(b.Announced, game.Second)) / float64(game.Second)))
	like := draw.Model{Place: model.Place(at.Add(sim.Up(0.9*rear)), b.Facing, 1), Tint: flashOf(b.Flash / 2)}
	DrawBoss(s.into, b.Boss, s.Stage.ID, like, s.time)
	s.mark(model.Disc(), at, sim.BossRadius+0.4, ui.Night, 0.3)
	if b.Shielded {
		s.bubble(at.Add(sim.Up(3.4)), 5.4, 0.24)
	}
}

// DrawBoss adds a boss as it looks in a stage.
func DrawBoss(into *draw.World, boss *stage.Boss, in stage.ID, like draw.Model, time float32) {
	if boss.Of != in {
		model.Corruption.Draw(into, like, time)
		if like.Tint.A == 0 {
			like.Tint = draw.Hex(0xFF3FA4).Fade(0.28)
		}
	}
	model.Bosses[boss.Of].Draw(into, like, time)
}

func (s scene) drawMissiles() {
	for i := range s.Shots {
		shot := &s.Shots[i]
		s.put(model.Shots[shot.Weapon](), shot.Seen(s.between), sim.YawOf(shot.Velocity), 1, draw.Color{})
	}
	for i := range s.Orbs {
		at := s.Orbs[i].Seen(s.between)
		s.put(model.Ball(), at, s.time*6, sim.OrbRadius, danger)
		s.shadow(at, sim.OrbRadius)
	}
}

func (s scene) drawItems() {
	for i, item := range s.Items {
		at := item.At.Add(sim.Up(sim.ItemHeight + 0.12*model.Wave(s.time/2+float32(i)/3)))
		switch {
		case !model.Sees(s.into, at, 6):
		case item.Kind == stage.Heart && !item.Done:
			s.put(model.Heart(), at, s.time*2, 1.1, draw.Color{})
			s.mark(model.Disc(), item.At, 0.5, ui.Night, 0.25)
		case item.Kind == stage.Heart:
		case s.Stage.ID == stage.Chinese && item.Done: // a lantern, once lit, rises
			s.put(model.Keepsakes[s.Stage.ID](), at.Add(sim.Up(3)), s.time, 1, draw.Color{})
		case !item.Done:
			var unlit draw.Color
			if s.Stage.ID == stage.Chinese {
				unlit = draw.Hex(0x7A1020).Fade(0.45)
			}
			s.put(model.Keepsakes[s.Stage.ID](), at, s.time*1.5, 1, unlit)
			s.mark(model.Hoop(), item.At, sim.ItemReach, ui.Accent, 0.9)
			s.mark(model.Disc(), item.At, sim.ItemReach*float32(item.Stayed)/float32(sim.StayTime), ui.Green, 0.7)
			foot, opacity := item.At.Add(sim.Up(sim.ItemHeight+1)), min(sim.Apart(item.At, s.into.Eye)/16-0.25, 0.6)
			s.glass(model.Fence(), foot, 0, sim.Vec{0.7, 8, 0.7}, ui.Accent, opacity)
			s.glass(model.Fence(), foot, 0, sim.Vec{0.2, 8, 0.2}, draw.Hex(0xC24E00), opacity) // gold alone is as pale as some skies
		}
	}
}
