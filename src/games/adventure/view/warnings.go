package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// With lowHP or less the picture's edge beats like a heart, once in each beatTime.
const lowHP, beatTime = 15, game.Second * 5 / 4

func (v *View) isLow() bool { return v.Hero.HP <= lowHP && !v.Won() }

// heartbeat swells and sinks between 0 and 1. It is steady for a player who wants less motion.
func (v *View) heartbeat(c *ui.Canvas) float32 {
	if c.List.Calm {
		return 0.5
	}
	return 0.5 + 0.5*model.Wave((v.Now%beatTime).Progress(0, beatTime))
}

// drawLowEdge is made of thin bands, since one tint over the whole picture would be dear.
func (v *View) drawLowEdge(c *ui.Canvas) {
	const bands, band = 4, 7
	if !v.isLow() {
		return
	}
	before := c.Fade(0.45 + 0.55*v.heartbeat(c))
	for i := range bands {
		frame := draw.Stage.Inset(band*float32(i), band*float32(i))
		sides, tint := frame.Inset(0, band), ui.Flat(ui.Red.Fade(0.7*(1-float32(i)/bands)), 0)
		c.Box(frame.Row(0, band), tint)
		c.Box(frame.Row(frame.H-band, band), tint)
		c.Box(sides.Column(0, band), tint)
		c.Box(sides.After(sides.W-band), tint)
	}
	c.Restore(before)
}

// drawUnseen puts a sign at the picture's edge for each attack that is coming from beyond it.
func (v *View) drawUnseen(c *ui.Canvas) {
	for i := range v.Bugs {
		if b := &v.Bugs[i]; b.IsOut() && b.IsHunting && b.Winding+b.Dashing > 0 {
			v.drawSignToward(c, b.Middle())
		}
	}
	for i := range v.Orbs {
		if orb := &v.Orbs[i]; orb.Velocity.Dot(v.Hero.At.Sub(orb.At)) > 0 {
			v.drawSignToward(c, orb.At)
		}
	}
}

func (v *View) drawSignToward(c *ui.Canvas, place sim.Vec) {
	const size = 56
	if at, _, isAhead := c.World.Project(place); isAhead && draw.Stage.Contains(at) {
		return
	}
	way := space.Heading(space.Turn(v.Camera.Yaw, space.YawOf(place.Sub(v.Hero.At))))
	way = way.Mul(1 / max(space.Abs(way[0]), space.Abs(way[2])))
	area := labelArea.Inset(size/2, size/2+12)
	box := draw.Around(area.Centre().Add(draw.Vec{X: way[0] * area.W / 2, Y: -way[2] * area.H / 2}), size, size)
	c.Box(box, draw.Box{Radius: size / 2, Top: Danger, Bottom: Danger, Edge: ui.White, EdgeWidth: 4})
	c.Art(ui.IconWarning, box.Inset(12, 12).Move(0, -2), ui.White)
	c.Describe(draw.Region{Role: draw.RolePicture, Text: c.Words.Get("hud.unseen"), Box: box})
}
