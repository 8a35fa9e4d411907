package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
)

// thing is about a metre across, centred on its middle.
type thing = func() *draw.Mesh

var (
	spark = model.Lazy(func(p pen) { p.Glow().Gem(1, model.White) })
	paper = model.Lazy(func(p pen) { p.Glow().Around(2, func(p pen) { p.Panel(1, 0.6, model.White) }) })
	star  = model.Lazy(func(p pen) { sculpt.Fin(p.Glow(), model.Yellow, sculpt.Star(5, 0.6)...) })
	heart = model.Lazy(func(p pen) { sculpt.Fin(p.Glow(), hex(0xFF5C8A), sculpt.Heart(0.5)...) })
	ball  = model.Lazy(func(p pen) { p.Ball(0.55, model.Red) })
	cone  = model.Lazy(func(p pen) { p.At(0, -0.5, 0).Cone(10, 0.5, 1.1, model.Green) })
	cube  = model.Lazy(func(p pen) { p.Block(0.8, 0.8, 0.8, model.Violet) })

	lantern = model.Lazy(func(p pen) {
		sculpt.Shaded(p.Glow(), 8, model.Orange, model.Red, 0.22, -0.42, 0.52, -0.18, 0.52, 0.18, 0.22, 0.42)
		pair(func(end float32) { p.At(0, end*0.44-0.05, 0).Rod(8, 0.24, 0.1, model.Yellow) })
		p.At(0, -0.95, 0).Cone(4, 0.1, 0.5, model.Yellow)
	})
	book = model.Lazy(func(p pen) {
		pair(func(side float32) {
			half := p.Turn(side*20).At(side*0.35, 0, 0)
			half.Block(0.72, 1, 0.06, model.Red)
			half.At(0, 0, -0.07).Block(0.64, 0.9, 0.1, model.Cream)
			for line := range 4 {
				pane(half.At(0, 0.18*float32(line)-0.27, -0.13), 0.44, 0.06, model.Steel)
			}
		})
	})
	tram = model.Lazy(func(p pen) {
		p.Block(1.3, 1.1, 0.5, hex(0x1F9A5F))
		p.At(0, 0.55, 0).Box(1.4, 0.08, 0.58, model.Cream)
		for i := range 8 {
			p.At(0.3*float32(i%4)-0.45, 0.45*float32(i/4)-0.13, 0).Glow().Block(0.22, 0.26, 0.52, lamplight)
		}
		pair(func(side float32) { p.At(side*0.35, -0.58, 0).Pebble(0.16, model.Ink) })
	})
	lifebelt = model.Lazy(func(p pen) {
		p.Hoop(10, 0.45, 0.24, model.White)
		for i := range 4 {
			p.Lean(90*float32(i)).At(0, 0.44, 0).Block(0.24, 0.32, 0.3, model.Red)
		}
	})
	toyJunk = model.Lazy(func(p pen) { p.At(0, -0.6, 0).Scale(0.17).Mesh(junk()) })
	static  = model.Lazy(func(p pen) {
		for i, color := range [...]draw.Color{model.Cyan, hex(0xFF3FA4), model.White} {
			p.At(0.3*scatter(i, 0), 0.26*float32(i-1), 0).Glow().Block(1+0.4*scatter(i, 1), 0.18, 0.18, color)
		}
	})
	microchip = model.Lazy(func(p pen) {
		p.Block(0.8, 0.8, 0.16, hex(0x353A70))
		p.Glow().Block(0.4, 0.4, 0.2, model.Green)
		for i := range 6 {
			p.Lean(90*float32(i/3)).At(0.24*float32(i%3-1), 0, 0).Block(0.1, 1.15, 0.06, model.Yellow)
		}
	})
	flame = model.Lazy(func(p pen) {
		sculpt.Shaded(p.Glow(), 6, model.Yellow, model.Red, 0, -0.5, 0.36, -0.3, 0.4, 0, 0.16, 0.4, 0, 0.9)
	})
	cinder = model.Lazy(func(p pen) { p.Pebble(0.45, hex(0x4A2430)) })
)

func sign(text string, color draw.Color) thing {
	return model.Lazy(func(p pen) { p.Text(text, 1, 0.22, color) })
}

// seal is a character on a square of paper.
func seal(character string) thing {
	return model.Lazy(func(p pen) {
		p.Glow().Block(1.1, 1.1, 0.06, model.Cream)
		p.Text(character, 0.8, 0.1, model.Ink)
	})
}
