package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// Poser is a task that has Martin do something, such as ride or carry. It sets the shares that it wants, and the view eases to them.
type Poser interface {
	Pose(w *sim.World, wanted *model.Pose)
}

func share(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

func (v *View) stepPose() {
	const ease = 0.3
	h := &v.Hero
	wanted := model.Pose{Airborne: share(!h.Grounded && !h.IsRiding), Aim: share(h.Aiming > 0), Dance: share(v.Won()), Weapon: Arms[v.Weapons[0]].Color}
	if h.Used != "" {
		wanted.Weapon = Arms[h.Used].Color
	}
	if poser, poses := v.Here.Actor.(Poser); poses {
		poser.Pose(v.World, &wanted)
	}
	for _, pair := range [...][2]*float32{
		{&v.Pose.Airborne, &wanted.Airborne}, {&v.Pose.Aim, &wanted.Aim}, {&v.Pose.Dance, &wanted.Dance}, {&v.Pose.Lean, &wanted.Lean},
		{&v.Pose.Carry, &wanted.Carry}, {&v.Pose.Ride, &wanted.Ride}, {&v.Pose.Sit, &wanted.Sit}, {&v.Pose.Cheer, &wanted.Cheer},
	} {
		*pair[0] += (*pair[1] - *pair[0]) * ease
	}
	v.Pose.Stride, v.Pose.Pace = h.Stride, min(space.Apart(h.Velocity, sim.Vec{})/sim.RunSpeed, 1)
	v.Pose.Weapon, v.Pose.Time = wanted.Weapon, v.Seconds()
}

// HeroPlace returns where Martin is drawn.
func (s Scene) HeroPlace() mgl32.Mat4 {
	const squashTime = game.Second / 5
	squash := 0.2 * (1 - ui.EaseOut(s.sinceLanding.Progress(s.Between, squashTime)))
	return model.Stretched(s.Hero.Seen(s.Between), s.Hero.Facing, sim.Vec{1 + squash, 1 - squash, 1 + squash})
}

func (s Scene) drawHero() {
	const shockTime, tooNear = game.Second / 2, 1.2
	h, at := &s.Hero, s.Hero.Seen(s.Between)
	like := draw.Model{Place: s.HeroPlace()}
	if h.Safe > 0 && s.sinceHurt < 2*game.Second {
		like.Tint = ui.Red.Mix(ui.White, s.sinceHurt.Progress(0, game.Second/2)).Fade(0.45 + 0.2*model.Wave(s.Time*2))
	}
	if s.Into.Eye.Sub(at.Add(space.Up(sim.HeroHeight))).Len() > tooNear { // a wall may push the camera into him
		s.Martin.Draw(s.Into, like, s.Pose)
	}
	s.Shadow(at, 0.55)
	if h.Shield > 0 {
		s.Bubble(at.Add(space.Up(0.9)), 1.4, min(float32(h.Shield)/40, 0.4))
		shock := (sim.ShieldTime - h.Shield).Progress(s.Between, shockTime)
		radius := sim.ShockRadius * ui.EaseOut(shock)
		s.Glass(model.Fence(), at, 0, sim.Vec{radius, 2, radius}, ui.Blue, 1-shock)
	}
}
