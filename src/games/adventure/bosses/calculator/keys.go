package calculator

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

// lying lays an upright glyph on its back.
var lying = mgl32.HomogRotate3DX(space.QuarterTurn)

// color is never a red or a green, which are the lights'.
func (k key) color() draw.Color {
	_, isDigit := k.digit()
	switch {
	case isDigit:
		return model.Cream
	case legends[k] == 'C':
		return draw.Hex(0xC7B0FF)
	}
	return draw.Hex(0x9FD4FF)
}

// choiceOn returns the choice of the question in hand that a key holds, or −1.
func (c *calculator) choiceOn(s view.Scene, k key) int {
	if c.State != boss.Shielded || !s.IsAsking() {
		return -1
	}
	for choice := range s.Quiz.Shown {
		if c.slots[k] == (slot{answerColumns[len(s.Quiz.Shown)][choice], answerRow}) {
			return choice
		}
	}
	return -1
}

func (c *calculator) drawKeys(s view.Scene) {
	for k := range key(keyCount) {
		if k != c.gap {
			c.drawKey(s, k)
		}
	}
	if p := c.latest(); p != nil && p.spared != noKey && p.isLit(c.Time) && c.under(s.Hero.At) != p.spared {
		way := space.Spot{At: sim.Vec{s.Hero.At[0], c.middle.At[1] + keyHeight, s.Hero.At[2]}}.Facing(c.at(p.spared))
		boss.MarkWay(s, way, space.Apart(way.At, c.at(p.spared)))
	}
}

func (c *calculator) drawKey(s view.Scene, k key) {
	top, look, tint := s.FloorOf(c.floors[k]).Seen(c.Between(s)), plainKeys[k], draw.Color{}
	p, latest, choice := c.pressOn(k), c.latest(), c.choiceOn(s, k)
	switch {
	case choice >= 0 && s.Quiz.Chosen >= 0 && s.Quiz.Chosen != choice:
		look, tint = blankKey, view.ChoiceColor(choice).Mix(ui.Night, 0.5).Fade(0.85)
	case choice >= 0:
		look, tint = blankKey, view.ChoiceColor(choice).Fade(0.85)
	case c.State == boss.Shielded: // so that no other number is taken for an answer
		look = blankKey
	case latest != nil && latest.spared == k:
		look = safeKeys[k]
		c.drawRefuge(s, top)
	case p == nil:
	case p.isZapping(c.Time):
		look = deadKey
		tall := 1.2 * model.Wave(0.1+0.4*c.During(p.strikes, p.strikes+zapTime))
		s.Into.Add(draw.Model{Mesh: lightning(), Place: model.Stretched(top.At, top.Yaw, sim.Vec{1, tall, 1})})
	default: // it fills as its time runs out
		look = litKeys[k]
		due := c.During(p.lights, p.strikes)
		s.Into.Add(draw.Model{Mesh: keytop(), Place: model.Stretched(top.Place(0, 0.025, 0), top.Yaw, sim.Vec{due, 1, due}), Tint: view.Danger.Mix(model.Ink, 0.25)})
	}
	s.Put(look(), top.At, top.Yaw, 1, tint)
}

// drawRefuge stands a beacon on the one safe key. A spring's has arrows that fly up.
func (c *calculator) drawRefuge(s view.Scene, top space.Spot) {
	const radius, arrows, height = 2.1, 3, 5
	tall := min(0.8+space.Apart(s.Hero.At, top.At), height) // so that it does not hide him
	s.Glass(model.Fence(), top.At, 0, sim.Vec{radius, tall, radius}, ui.Green, 0.6)
	if c.Attack != spring {
		return
	}
	for i := range arrows {
		risen := (float32(i) + s.Time*2 - float32(int(s.Time*2))) / arrows
		place := model.Place(top.Place(0, height*risen, radius), top.Yaw, 1.5*model.Wave(risen/2)+0.1)
		s.Into.Add(draw.Model{Mesh: boss.Chevron(), Place: place.Mul4(lying.Transpose()), Tint: ui.White})
	}
}
