package errand

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Look is how three runaways look.
type Look struct {
	Figures [runawayCount]model.Figure
	// Height is in metres, and Icon stands for one in the HUD.
	Height float32
	Icon   *draw.Art
	// IsFlat keeps their faces to the camera, since they cannot be seen from the side.
	IsFlat bool
}

// The usual looks.
var (
	Chicks = &Look{
		Figures: [...]model.Figure{chick(draw.Hex(0xFFDD3C)), chick(draw.Hex(0xFFF3C4)), chick(draw.Hex(0xFFB13C))}, Height: 1.4,
		Icon: ui.Icon(draw.Circle(11, 15, 7.5).Fill(draw.Ink), draw.Circle(15, 7, 5).Fill(draw.Ink), draw.Line(19, 5, 24, 7.5, 19, 10).Fill(draw.Ink),
			draw.Line(1, 8, 8, 11, 4, 16).Fill(draw.Ink), draw.Circle(16, 6.5, 1.2).Fill(ui.Night)),
	}
	Kites = &Look{
		Figures: [...]model.Figure{kite(model.Red, model.Yellow), kite(model.Blue, model.White), kite(model.Green, model.Pink)}, Height: 2.6, IsFlat: true,
		Icon: ui.Icon(draw.Line(13, 1, 20, 8, 12, 18, 5, 7).Blob(1, draw.Ink), ui.Pen(draw.Line(12, 18, 9, 22, 5, 20))),
	}
	Letters = Glyphs("A", "B", "C")
	Numbers = Glyphs("1", "2", "3")
)

// Glyphs returns three capital letters or digits, on legs.
func Glyphs(first, second, third string) *Look {
	return &Look{Figures: [...]model.Figure{glyph(first, model.Red), glyph(second, model.Blue), glyph(third, model.Violet)}, Height: 1.8, Icon: ui.IconStar}
}

func drawEyes(p mesh.Pen, apart float32) {
	mesh.Pair(func(side float32) {
		eye := p.At(side*apart/2, 0, 0).Turn(side * 20).Glow()
		sculpt.Oval(eye, 0.075, 0.1, model.Ink)
		sculpt.Dot(eye.At(0.02, 0.04, 0.01), 0.03, model.White)
	})
}

func legs(color draw.Color) model.Figure {
	leg := model.Lazy(func(p mesh.Pen) {
		p.At(0, -0.36, 0).Walls(0.07, 0.4, 0.07, 1, color)
		p.At(0, -0.36, 0.08).Taper(0.24, 0.1, 0.34, 0.6, color)
	})
	return model.Figure{
		{Mesh: leg, At: sim.Vec{-0.2, 0.36, 0}, Swing: sim.Vec{0.5, 0, 0}, Rate: 2.5},
		{Mesh: leg, At: sim.Vec{0.2, 0.36, 0}, Swing: sim.Vec{-0.5, 0, 0}, Rate: 2.5},
	}
}

func chick(down draw.Color) model.Figure {
	wing := func(side float32) model.Limb {
		return model.Limb{At: sim.Vec{side * 0.44, 0.85, 0}, Swing: sim.Vec{0, 0, side * 0.5}, Rate: 2.5, Mesh: sculpt.Smooth(func(p mesh.Pen) {
			sculpt.Bead(p.At(side*0.18, -0.08, 0), 0.26, 0.1, 0.2, down.Mix(model.Orange, 0.3))
		})}
	}
	return append(legs(model.Orange), wing(-1), wing(1), model.Limb{Mesh: sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Globe(p.At(0, 0.78, 0), 0.52, 0.52, 0.52, down.Mix(model.Orange, 0.2), down)
		drawEyes(p.At(0, 0.95, 0.47), 0.38)
		sculpt.Spike(p.At(0, 0.8, 0.46).Tilt(90), 4, 0.14, 0.28, model.Orange)
		sculpt.Spike(p.At(0, 0.75, -0.4).Tilt(-55), 4, 0.18, 0.4, down)
		sculpt.Bead(p.At(0, 1.34, 0.08), 0.07, 0.15, 0.16, model.Red)
	})})
}

func glyph(text string, color draw.Color) model.Figure {
	return append(legs(model.Ink), model.Still(func(p mesh.Pen) {
		p = p.At(0, 0.9, 0)
		p.Block(1.05, 1.15, 0.4, color)
		p.Around(2, func(p mesh.Pen) { p.At(0, 0, -0.22).Glow().Text(text, 0.8, 0, model.White) })
		mesh.Pair(func(side float32) { p.At(side*0.22, 0.7, 0).Glow().Pebble(0.21, model.White) })
		drawEyes(p.At(0, 0.7, 0.2), 0.44)
	}))
}

func kite(first, second draw.Color) model.Figure {
	return model.Figure{{At: sim.Vec{0, 1.8, 0}, Shift: sim.Vec{0, 0.15, 0}, Swing: sim.Vec{0.1, 0, 0.25}, Rate: 0.6, Mesh: model.Lazy(func(p mesh.Pen) {
		colors := [...]draw.Color{first, second}
		for i, side := range [...]float32{-1, 1} {
			sculpt.Fin(p.Glow(), colors[i], 0, 0, side*0.65, 0, 0, 0.6)
			sculpt.Fin(p.Glow(), colors[1-i], 0, 0, side*0.65, 0, 0, -0.9)
		}
		p.Around(2, func(p mesh.Pen) { drawEyes(p.At(0, 0.12, 0.04), 0.36) })
		tail := p.At(0, -0.9, 0).Sway(0.4)
		tail.Tube(3, sim.Vec{}, sim.Vec{0, -0.8, 0}, 0.02, model.Ink)
		for i := range 3 {
			sculpt.Fin(tail.At(0, -0.25*float32(i+1), 0).Glow(), colors[i%2], 0, 0, 0.2, 0.1, 0.2, -0.1, 0, 0, -0.2, 0.1, -0.2, -0.1)
		}
	})}}
}
