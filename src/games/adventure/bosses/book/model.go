package book

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Pages are modelled standing on the spine, and are read looking along z.

// pagesThick and boardThick add up to a floor's thickness.
const pagesThick, boardThick = 1, 0.4

var (
	cover, backing = draw.Hex(0x9B3FC4), draw.Hex(0x7A2E9E)
	paper, gutter  = draw.Hex(0xFFF6DC), draw.Hex(0xD9BC92)
	ruling, faded  = draw.Hex(0xA9CDF2), draw.Hex(0xB9AFC4)
	gold, gullet   = draw.Hex(0xFFC53D), draw.Hex(0x3A1238)
)

// half is a board and its pages.
var half = model.Lazy(func(p mesh.Pen) {
	const overhang, fold, layers = 0.9, 2.2, 3
	bothSides(p.Glow(), sim.Vec{-Width / 2, 0, 0}, sim.Vec{Width / 2, 0, 0}, sim.Vec{Width / 2, fold, 0}, sim.Vec{-Width / 2, fold, 0}, gutter, paper)
	p.Glow().At(0, (pageLength+fold)/2, 0).Turn(180).Panel(Width, pageLength-fold, paper)
	for i := range layers { // each shows a little beyond the one above
		out := 0.16 * float32(i)
		edges := p.At(0, 0, (float32(i)+0.5)*pagesThick/layers+0.06)
		edges.Box(Width+2*out, pageLength+out, pagesThick/float32(layers), gutter.Mix(paper, float32(i%2)))
	}
	board := p.At(0, 0, pagesThick+boardThick/2)
	board.Box(Width+2*overhang+0.6, pageLength+overhang+0.3, boardThick, cover)
	outside := board.At(0, pageLength/2+0.6, boardThick/2+0.05)
	outside.Panel(Width-4, pageLength-4, gold)
	outside.At(0, 0, 0.05).Panel(Width-5, pageLength-5, backing)
	sculpt.Flat(outside.At(0, 0, 0.1), gold, sculpt.Star(5, 4.2)...)
	mesh.Pair(func(side float32) {
		board.At(side*(Width/2+0.2), pageLength+0.2, 0).Block(2.4, 2.4, boardThick+0.3, gold)
		for tab := range 3 {
			at := p.At(side*(Width/2+1), 4+3.6*float32(tab)+side, 0.4).Lean(-side * 6 * float32(tab-1))
			at.Glow().Block(2.8, 1.7, 0.12, model.Brights[(2*tab+int(side)+1)%len(model.Brights)])
		}
	})
})

var back = sculpt.Smooth(func(p mesh.Pen) {
	along := p.At(-Width/2-1.2, -pagesThick-0.3, 0).Lean(90)
	along.Rod(8, 1.2, Width+2.4, backing)
	for band := range 4 {
		along.At(0, 2.7+6.7*float32(band), 0).Lathe(8, gold, 1.27, 0, 1.27, 0.8)
	}
})

var desk = model.Lazy(func(p mesh.Pen) {
	p.At(0, -1.4, 0).GradedBox(Width-0.1, 1.4, Length-0.1, model.DarkWood, model.Wood)
	p.At(0, 0.03, 0).Patch(Width-3, Length-3, gold)
	p.At(0, 0.06, 0).Patch(Width-3.8, Length-3.8, draw.Hex(0x3FA37A))
	p.At(0, -3.4, 0).Walls(Width/3, 2, Length/3, 2.4, model.DarkWood)
})

// nearPrint lies on Martin's page, with the spine at the origin.
var nearPrint = model.Lazy(func(p mesh.Pen) {
	p = p.Glow().At(0, 0.03, 0)
	p.At(-8.2, 0, -pageLength/2).Patch(0.14, pageLength, model.Pink)
	for i, line := range [...]string{"NOCE PUON", "A MITE A", "GIB KOBO", "TAE YM", "ROWDS"} {
		row := p.At(0, 0, -4.2-2.6*float32(i))
		row.Patch(Width, 0.13, ruling)
		row.At(float32(i%2)*2-0.5, 0, 1).Tilt(90).Text(line, 1.6, 0, faded.Mix(paper, 0.45))
	}
	for i, color := range [...]draw.Color{gold, model.Pink, model.Blue} {
		sculpt.Fin(p.At(-10.1, 0, -4-4.5*float32(i)).Tilt(90), color.Mix(paper, 0.35), sculpt.Star(5, 1.2)...)
	}
})

// facePrint is the writing round its face, and its cheeks.
var facePrint = model.Lazy(func(p mesh.Pen) {
	front := p.Glow().At(0, 0, -0.05).Turn(180)
	mesh.Pair(func(side float32) {
		for line := range 8 {
			long := 3.4 - 0.5*float32((line*line+int(side)+1)%3)
			front.At(side*(11-long/2), 2.8+1.2*float32(line), 0).Panel(long, 0.32, faded)
		}
		sculpt.Oval(front.At(side*5.9, 5.1, 0), 1.3, 0.75, model.Pink.Mix(paper, 0.3))
	})
	for i, letter := range jumble {
		at := p.Glow().At(3*float32(i)-7.5, 13.2+0.4*float32(i%2), -0.05).Lean(float32(i%3-1) * 14)
		at.Text(string(letter), 2.8, 0, model.Brights[i])
	}
})

// endPrint lies on the far page once it is beaten.
var endPrint = model.Lazy(func(p mesh.Pen) {
	p = p.Glow().At(0, 0.03, 0)
	p.At(0, 0, 11).Tilt(90).Text("THE", 4.5, 0, cover)
	p.At(0, 0, 5).Tilt(90).Text("END", 4.5, 0, cover)
	mesh.Pair(func(side float32) { sculpt.Fin(p.At(side*8.8, 0, 8).Tilt(90), gold, sculpt.Star(5, 2)...) })
})

// Its features have a radius of about 1.
var (
	eye = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Flat(p.Glow().At(0, 0, -0.06).Turn(180), backing, sculpt.Round(18, 1.15, 1.25)...)
		sculpt.Shaded(p.Glow().Stretch(1, 1.1, 1).Tilt(-90), 18, draw.Hex(0xC9C4F2), ui.White, 1, 0, 0.85, 0.32, 0.5, 0.47, 0, 0.5)
	})
	pupil = model.Lazy(func(p mesh.Pen) {
		front := p.Glow().Turn(180)
		sculpt.Flat(front, cover, sculpt.Round(14, 0.5, 0.56)...)
		sculpt.Flat(front.At(0, 0, 0.02), model.Ink, sculpt.Round(14, 0.36, 0.42)...)
		sculpt.Oval(front.At(0.16, 0.2, 0.04), 0.13, 0.13, ui.White)
	})
	dizzy = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) { p.Glow().Lean(45*side).Block(1.3, 0.24, 0.05, model.Ink) })
	})
	brow  = sculpt.Smooth(func(p mesh.Pen) { sculpt.Egg(p, 1.3, 0.3, 0.3, model.Ink) })
	mouth = model.Lazy(func(p mesh.Pen) {
		front := p.Glow().Turn(180)
		sculpt.Flat(front.At(0, 0.12, 0.1), backing, sculpt.Arc(12, 1.07, 1.26, 180, 360)...)
		sculpt.Flat(front.At(0, 0, 0.16), gullet, sculpt.Arc(12, 1, 1, 180, 360)...)
	})
	teeth = model.Lazy(func(p mesh.Pen) {
		for i := range 6 {
			x := 1.44 * (float32(i) - 2.5)
			p.Glow().At(x, 0, -0.25).Lean(180).Stretch(1, 1, 0.2).Taper(1.36, 1.15-0.1*max(x, -x), 1, 0.25, ui.White)
		}
	})
	ribbon = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0, 0.5).Block(1, 0.06, 1.08, model.Red)
		mesh.Pair(func(side float32) { p.At(side*0.42, 0, 0.5).Glow().Block(0.06, 0.08, 1.08, gold) })
	})
	charm = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Glow(), backing, sculpt.Star(5, 1.55)...)
		p.Around(2, func(p mesh.Pen) { sculpt.Flat(p.Glow().At(0, 0, 0.08), gold, sculpt.Star(5, 1.15)...) })
		p.Stretch(1, 1, 0.6).Gem(0.55, model.Cyan)
	})
)

// pencil lies along x, and is as long as a page is wide.
var pencil = model.Lazy(func(p mesh.Pen) {
	const r = pencilRadius + 0.12
	along := p.At(-Width/2, 0, 0).Lean(90)
	along.Rod(6, r, 1.5, model.Pink)
	along.At(0, 1.5, 0).Rod(6, r+0.05, 1, model.Steel)
	along.At(0, 2.5, 0).Rod(6, r, Width-5, gold)
	along.Around(3, func(p mesh.Pen) { p.Turn(30).At(0, 2.5, r*0.84).Box(0.8*r, Width-5, 0.08, model.Ink) })
	along.At(0, Width-2.5, 0).Lathe(6, model.Wood, r, 0, r/3, 1.7)
	along.At(0, Width-0.8, 0).Cone(6, r/3, 0.8, model.Ink)
})

// letters are 1 tall, about the origin.
var letters = func() (all [len(jumble)]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { p.Text(jumble[i:i+1], 1, 0.3, model.Brights[i]) })
	}
	return all
}()

// sheet is a white square from the origin to (1, 1).
var sheet = model.Lazy(func(p mesh.Pen) {
	bothSides(p.Glow(), sim.Vec{}, sim.Vec{1, 0, 0}, sim.Vec{1, 1, 0}, sim.Vec{0, 1, 0}, ui.White, ui.White)
})

// bird is a page folded into wings.
var bird = model.Lazy(func(p mesh.Pen) {
	mesh.Pair(func(side float32) {
		bothSides(p.Glow(), sim.Vec{0, 0, -0.6}, sim.Vec{0, 0, 0.6}, sim.Vec{side, 1, 0.6}, sim.Vec{side, 1, -0.6}, gutter, ui.White)
	})
})
