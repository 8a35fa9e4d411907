package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

// gap is a jump whose edge Martin has been walking against.
type gap struct {
	link   *stage.Link
	pushed game.Ticks
}

const pushTime = game.Second / 2

func (g *gap) isShown() bool { return g.link != nil && g.pushed >= pushTime }

// stepGap keeps the prompt until he jumps or leaves the edge, so that he can stop to read it.
func (v *View) stepGap() {
	const leastPush = 1.5 // metres a second
	link, h := v.jumpAtHisFeet(), &v.Hero
	if link != v.gap.link {
		v.gap = gap{link: link}
	}
	if link == nil {
		return
	}
	way := space.Heading(link.Yaw)
	if h.Velocity.Dot(way) > leastPush && h.At.Sub(h.Was).Dot(way) < leastPush*sim.Tick/2 {
		v.gap.pushed++
	}
}

// jumpAtHisFeet returns the jump that he is at the edge of, if there is somewhere to land.
func (v *View) jumpAtHisFeet() *stage.Link {
	const near, slack = 1.5, 0.5
	if v.Hero.On == nil || v.IsHeld() || v.InHand() != nil {
		return nil
	}
	for _, link := range v.Hero.On.Links {
		right, _, ahead := space.Spot{At: link.Out, Yaw: link.Yaw}.Local(v.Hero.At)
		to := v.FloorOf(link.To)
		canLand := v.Areas[to.Area.Index].IsOpen && !to.IsGone && to.Now.Under(link.In, slack)
		if link.Kind == stage.Jump && canLand && space.Abs(ahead) < near && space.Abs(right) < link.Width/2+slack {
			return link
		}
	}
	return nil
}

// drawGap shows the jump key over the gap, clear of his head.
func (v *View) drawGap(c *ui.Canvas) {
	const height, keyRoom, wordRoom, ahead = 52, 104, 110, 1.5
	if !v.gap.isShown() {
		return
	}
	at, _, isSeen := c.World.Project(space.Spot{At: v.Hero.At, Yaw: v.gap.link.Yaw}.Place(0, sim.HeroHeight+1, ahead))
	if !isSeen {
		return
	}
	key := keyRoom * share(v.Device != Touch)
	box := draw.Around(at, key+wordRoom+ui.Gap, height)
	c.Box(box, chip(ui.Accent))
	if key > 0 {
		c.KeyHint("Space", box.Column(ui.Gap/2, key), ui.Centre, ui.Night)
	}
	c.Text(c.Words.Get("hud.jump"), box.Column(key+ui.Gap/2, wordRoom), ui.In(ui.Body, ui.Night, ui.Centre))
}
