package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

const (
	boostWidth, boostLength = 2.4, 3.6
	boostSpeed, boostTime   = 15, game.Second * 9 / 10
)

// Boost adds a strip of arrows that rushes Martin along the floor for about 12 m. He can still steer and jump.
func Boost(floor *stage.Floor, across, along float32) {
	floor.Add(&boostStrip{site{floor, floor.Spot(across, along)}})
}

type boostStrip struct{ site }

func (*boostStrip) Census() stage.Census { return stage.Census{} }

func (b *boostStrip) Start(*sim.World, sim.Keepsake) sim.Actor {
	return &boost{boostStrip: b, steppedAt: never}
}

// boost is a strip as it is now.
type boost struct {
	*boostStrip
	steppedAt game.Ticks
}

var (
	whoosh = &sim.Effect{Sound: "whoosh", Pixels: 8, Speed: 4, Colors: []draw.Color{model.Cyan, ui.White}}
	wake   = &sim.Effect{Pixels: 1, Speed: 1.5, Colors: []draw.Color{model.Cyan}}
)

func (*boost) Arrange(*sim.World) {}

func (b *boost) Step(w *sim.World, c sim.Controls) {
	const wakeEvery = 4
	h := &w.Hero
	if !h.Grounded || c.Ahead == 0 && c.Aside == 0 {
		return
	}
	right, up, ahead := b.Local(h.At)
	isOn := space.Abs(right) < boostWidth/2 && space.Abs(ahead) < boostLength/2 && space.Abs(up) < 1
	age := w.Now - b.steppedAt
	switch {
	case age < boostTime:
		h.Velocity = space.Unit(level(h.Velocity)).Mul(boostSpeed)
		w.Camera.Frame(sim.Framing{Back: 2})
		if age%wakeEvery == 0 {
			w.Show(wake, h.At)
		}
	case isOn && h.Velocity.Dot(space.Heading(b.Yaw)) > 1:
		b.steppedAt = w.Now
		w.TellAs(sim.Sprung, h.At, whoosh)
	}
}

// Draw implements view.Drawer.
func (b *boost) Draw(s view.Scene) {
	const arrows = 3
	if !isSeen(s, b.At, boostLength) {
		return
	}
	slope := -space.YawOf(sim.Vec{b.floor.Rise, 0, b.floor.Length})
	strip := tipped(b.Place(0, 0.06, 0), b.Yaw, slope, 1)
	s.Into.Add(draw.Model{Mesh: boostPlate(), Place: strip, Shadowless: true})
	for i := range arrows {
		turns := s.Time*0.8 + float32(i)/arrows
		share := turns - float32(int(turns))
		place := model.Place(sim.Vec{0, 0.03, (share - 0.5) * (boostLength - 0.6)}, 0, min(6*share, 6-6*share, 1))
		s.Into.Add(draw.Model{Mesh: boostArrow(), Place: strip.Mul4(place), Shadowless: true})
	}
}

var (
	boostPlate = model.Lazy(func(p mesh.Pen) {
		p.Glow().Patch(boostWidth, boostLength, draw.Hex(0x2346B8))
		mesh.Pair(func(side float32) { p.At(side*boostWidth/2, 0, 0).Box(0.16, 0.08, boostLength, model.Yellow) })
	})
	boostArrow = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Tilt(90).Glow(), model.Cyan, 0, 0.5, 0.95, -0.1, 0.95, -0.55, 0, 0, -0.95, -0.55, -0.95, -0.1)
	})
)
