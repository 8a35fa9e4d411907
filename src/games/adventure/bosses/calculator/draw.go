package calculator

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

var (
	errorText, rightSum = []rune("ERROR"), []rune("2+2=4")
	juggled             = []rune("7392")
	blush               = draw.Hex(0xFFC9B8)
)

// Draw implements boss.Body.
func (c *calculator) Draw(s view.Scene) {
	s.Put(base(), c.Floor.At, c.feet.Yaw, 1, draw.Color{})
	c.drawKeys(s)
	if c.State == boss.Gone { // it is an ordinary calculator again, and right at last
		flat := draw.Model{Place: model.Place(c.feet.Place(0, 0.02, 0), c.feet.Yaw, 1).Mul4(lying)}
		part(s, flat, glass(), screen, sim.Vec{}, sim.Vec{1.3, 0.6, 0.3})
		for i, r := range rightSum {
			part(s, flat, glyphs()[r], pixel, sim.Vec{3 * float32(i-2), 0, -0.07}, sim.Vec{3.4, 3.4, 1})
		}
		return
	}
	like, at := c.Like(s), c.head.Seen(c.Between(s))
	right, _, _ := c.feet.Local(at)
	like.Place = model.Place(at, c.feet.Yaw, 1).Mul4(mgl32.HomogRotate3DZ(-0.06 * right)).Mul4(mgl32.HomogRotate3DX(0.12 * c.Flinch()))
	like.Mesh = head()
	s.Into.Add(like)
	c.drawFace(s, like)
	c.drawLimbs(s, like)
	c.drawBattery(s, at)
	if c.Form == boss.Risen {
		like.Place = like.Place.Mul4(model.Place(sim.Vec{0, headTall / 2, headDepth / 2}, 0, 2))
		boss.Corruption.Draw(s.Into, like, s.Time)
	}
	if c.State == boss.Waiting || c.State == boss.Falling {
		c.drawJuggling(s, at)
	}
}

// part adds a mesh at a place and a size within another model.
func part(s view.Scene, of draw.Model, shape *draw.Mesh, tint draw.Color, at, size sim.Vec) {
	of.Mesh, of.Tint, of.Place = shape, tint, of.Place.Mul4(model.Stretched(at, 0, size))
	s.Into.Add(of)
}

func (c *calculator) drawFace(s view.Scene, face draw.Model) {
	const apart, height, size, blinkEvery, blinkTime = 2.7, 1.55, 1.6, 3.3, 0.14
	isDazed, light := c.State == boss.Open || c.State == boss.Falling, screen
	if isDazed {
		light = blush
	}
	part(s, face, glass(), light, sim.Vec{}, sim.Vec{1, 1, 1})
	open := 1 - 0.6*c.Flinch()
	if s.Time-blinkEvery*float32(int(s.Time/blinkEvery)) < blinkTime && !isDazed {
		open = 0.15
	}
	right, _, ahead := c.feet.Local(s.Hero.At)
	gaze := 0.7 * right / max(space.Abs(right)-ahead, 1)
	for _, out := range [...]float32{-1, 1} {
		socket := face
		socket.Place = face.Place.Mul4(model.Place(sim.Vec{out * apart, height, -0.15}, 0, size))
		part(s, socket, eye(), draw.Color{}, sim.Vec{}, sim.Vec{1, open, 1})
		if isDazed {
			part(s, socket, glyphs()['×'], model.Ink, sim.Vec{0, 0, -0.5}, sim.Vec{2, 2 * open, 1})
		} else {
			part(s, socket, pupil(), draw.Color{}, sim.Vec{gaze - 0.1*out, -0.18 * open, -0.5}, sim.Vec{1, open, 1})
		}
		socket.Place = socket.Place.Mul4(mgl32.Translate3D(0, 1.12-0.2*c.frown, -0.55)).Mul4(mgl32.HomogRotate3DZ(0.35 * out * c.frown))
		part(s, socket, square(), model.Ink, sim.Vec{}, sim.Vec{2.4, 0.42, 1})
	}
	switch {
	case s.Refill.IsShown: // a false sum must not stand under a real question
	case c.State == boss.Falling && c.Time > boss.FallTime/2:
		c.drawLine(s, face, rightSum)
	case isDazed:
		c.drawLine(s, face, errorText)
	case c.State == boss.Attacking:
		c.drawLine(s, face, c.shown)
	default:
		part(s, face, grin(), draw.Color{}, sim.Vec{0, -0.9, -0.2}, sim.Vec{1, 0.85 + 0.15*model.Wave(s.Time) + c.leap/20, 1})
	}
}

// drawLine writes along the display, where its mouth is. In a sum, the next key to go down has a box round it.
func (c *calculator) drawLine(s view.Scene, face draw.Model, text []rune) {
	const height, size, widest = -2, 3.1, 13.4
	pitch := min(2.5, widest/float32(max(len(text), 1)))
	isSum := c.State == boss.Attacking && (c.Attack == typing || c.Attack == racing)
	isNext := true
	for i, r := range text {
		at, ink := sim.Vec{pitch * (float32(i) - float32(len(text)-1)/2), height, -0.25}, pixel
		switch {
		case !isSum:
		case c.Time >= c.latest().strikes && r == '=':
			r, ink = '≠', view.Danger.Mix(model.Ink, 0.2)
		case c.Time < c.presses[i].strikes && isNext:
			part(s, face, square(), view.Danger.Mix(model.Ink, 0.2), at.Add(sim.Vec{0, 0, 0.07}), sim.Vec{pitch, size + 0.3, 1})
			ink, isNext = ui.White, false
		}
		part(s, face, glyphs()[r], ink, at, sim.Vec{size * pitch / 2.5, size, 1})
	}
}

// drawLimbs gives it no arms, which would hide the display.
func (c *calculator) drawLimbs(s view.Scene, like draw.Model) {
	const stride, gloveSize, gloveRoom = 4.6, 0.8, 3.4
	body, across := like.Place, space.Heading(c.feet.Yaw+space.QuarterTurn)
	for i := range c.hands {
		out := float32(2*i - 1)
		foot := c.feet.Moved(out*stride, c.leap, 0.6).Turned(-20 * out)
		if c.State == boss.Waiting {
			foot.At[1] += 2 * max(out*model.Wave(c.Time/1.5), 0)
		}
		like.Mesh, like.Place = boot(), model.Place(foot.At, foot.Yaw, 1)
		s.Into.Add(like)
		hip, ankle := mgl32.TransformCoordinate(sim.Vec{out * 3.4, 0.5 - headTall/2, headDepth / 2}, body), foot.Place(0, 1.2, 0)
		like.Mesh = hose()
		model.Bendy{Root: hip, Bow: space.Toward(hip, ankle, 0.5).Add(across.Mul(1.8 * out)), Tip: ankle, Across: space.Heading(c.feet.Yaw), Girth: 0.65, Links: 2}.Draw(s.Into, like)

		hand := like
		hand.Mesh, hand.Place = glove(), model.Place(c.hands[i].Seen(c.Between(s)), c.feet.Yaw+space.QuarterTurn*(1-out), gloveSize)
		hand.Sheer = boss.Hiding(s, c.hands[i].At.Add(space.Up(2.4)), gloveRoom, s.Hero.Chest())
		s.Into.Add(hand)
	}
}

func (c *calculator) drawBattery(s view.Scene, head sim.Vec) {
	like, at, size := c.Flashing(s), c.battery.Seen(c.Between(s)), float32(batteryRadius)
	if c.State == boss.Open {
		size *= 1.1 + 0.05*model.Wave(s.Time) - 0.2*c.Flinch()
		s.Into.Add(mesh.Halo(at, 2.4*size, model.Cyan.Fade(0.8)))
	}
	like.Mesh, like.Place = battery(), model.Place(at, c.feet.Yaw, size).Mul4(mgl32.HomogRotate3DZ(0.15*model.Wave(s.Time/2)))
	s.Into.Add(like)
	if c.State == boss.Open {
		like.Mesh, like.Tint = hose(), model.Red
		model.Bendy{Root: head.Sub(space.Up(headTall / 2)), Bow: c.feet.Place(3, 0.5, -4), Tip: at, Across: space.Up(1), Girth: 0.16, Links: 4}.Draw(s.Into, like)
	}
}

// drawJuggling has numbers fly from hand to hand, over its head.
func (c *calculator) drawJuggling(s view.Scene, head sim.Vec) {
	const reach, height, size, lap = 12, 10, 4, 3
	like := c.Like(s)
	like.Facing = true
	for i, r := range juggled {
		flown := s.Time/lap + float32(i)/float32(len(juggled))
		flown -= float32(int(flown))
		at := space.Spot{At: head, Yaw: c.feet.Yaw}.Place(reach*(2*flown-1), 2+height*4*flown*(1-flown), -1)
		like.Mesh, like.Place, like.Tint = glyphs()[r], model.Place(at, 0, size*min(8*flown, 1, 8-8*flown)+0.01), model.Brights[2*i%len(model.Brights)]
		s.Into.Add(like)
	}
}
