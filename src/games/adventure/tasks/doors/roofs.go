package doors

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// Roof draws a roof or a crest. The pen is at the middle of the top of a wall that is so wide and
// 1 m thick, and z points away from whoever comes. The card hides what is over about 2 m tall.
type Roof func(p mesh.Pen, width float32, surface *stage.Surface)

// bays calls a function with the pen over each door.
func bays(p mesh.Pen, width float32, each func(p mesh.Pen, index int)) {
	count := int(width / pitch)
	for i := range count {
		each(p.At((float32(i)-float32(count-1)/2)*pitch, 0, 0), i)
	}
}

// Battlements is a castle's top, with a turret and a pennant at each end.
func Battlements(p mesh.Pen, width float32, surface *stage.Surface) {
	bays(p, width, func(p mesh.Pen, _ int) {
		for i := range 3 {
			p.At(2*float32(i-1), 0, 0).Box(1.1, 0.75, wallThickness+0.3, plasterOf(surface))
		}
	})
	mesh.Pair(func(side float32) {
		turret := p.At(side*(width-pierWidth)/2, 0, 0)
		turret.Lathe(8, plasterOf(surface), 0.8, -0.9, 1.3, -0.1, 1.3, 1.3)
		turret.Lathe(8, surface.Side, 0, 1.3, 1.7, 1.3, 0.6, 2.7, 0, 4)
		turret.At(0, 3.8, 0).Walls(0.08, 1.2, 0.08, 1, model.Ink)
		sculpt.Fin(turret.At(0, 4.6, 0).Sway(0.25), model.Yellow, 0, -0.4, 1.6, 0, 0, 0.4)
	})
}

// Eaves returns a tiled roof with corners that turn up, and a smaller one over its middle.
func Eaves(tiles, ridge draw.Color) Roof {
	tier := func(p mesh.Pen, width float32) {
		const depth, height, ribPitch = 2.1, 1.25, 0.8
		ribs := int(width / ribPitch)
		eave := func(rib int) sim.Vec {
			share := 2*float32(rib)/float32(ribs) - 1
			lift := max(space.Abs(share)*width/2-width/2+3, 0)
			return sim.Vec{share * (width/2 + 0.9), 0.11 * lift * lift, depth}
		}
		top := func(rib int) sim.Vec { return sim.Vec{(float32(rib)/float32(ribs) - 0.5) * (width - 1), height, 0} }
		p.Around(2, func(p mesh.Pen) {
			for rib := range ribs {
				color := tiles.Mix(model.White, 0.16*float32(rib%2))
				p.Quad(eave(rib), eave(rib+1), top(rib+1), top(rib), color, color.Mix(model.Ink, 0.2))
				drop := space.Up(-0.22)
				p.Quad(eave(rib).Add(drop), eave(rib+1).Add(drop), eave(rib+1), eave(rib), ridge, ridge)
				p.Quad(top(rib), top(rib+1), eave(rib+1).Add(drop), eave(rib).Add(drop), model.DarkWood, model.DarkWood)
			}
			p.At((width-1)/2, height, 0).Lean(35).Cone(4, 0.3, 1.1, ridge)
		})
		p.At(0, height-0.1, 0).Box(width-1, 0.3, 0.3, ridge)
	}
	return func(p mesh.Pen, width float32, surface *stage.Surface) {
		tier(p, width)
		p.At(0, 1, 0).Walls(pitch+1, 1.1, 1.2, 1, surface.Side)
		tier(p.At(0, 2, 0), pitch+2)
	}
}

// Gables returns a pointed roof with a round window over each door, in these colours in turn.
func Gables(colors ...draw.Color) Roof {
	return func(p mesh.Pen, width float32, surface *stage.Surface) {
		const half, height, slope = pitch / 2.0, 1.6, 28
		bays(p, width, func(p mesh.Pen, index int) {
			p.Around(2, func(p mesh.Pen) {
				sculpt.Flat(p.At(0, 0, wallThickness/2.0), plasterOf(surface), -half, 0, half, 0, 0, height)
				sculpt.Flat(p.At(0, 0.65, wallThickness/2.0+0.03).Glow(), model.Yellow, sculpt.Round(10, 0.42, 0.42)...)
				p.At(half/2, height/2, 0).Lean(slope).Box(3.55, 0.3, 2.2, colors[index%len(colors)])
			})
		})
	}
}

// Crest returns a row of blocks with a capital letter or a digit on each.
func Crest(text string) Roof {
	return func(p mesh.Pen, width float32, _ *stage.Surface) {
		const size = 1.6
		spacing := min(width/float32(len(text)), 2.2)
		for i, glyph := range text {
			block := p.At((float32(i)-float32(len(text)-1)/2)*spacing, size/2, 0).Turn(float32(i%3-1) * 9)
			block.Block(size, size, size, model.Brights[i%len(model.Brights)])
			block.Around(2, func(p mesh.Pen) { p.At(0, 0, -size/2-0.02).Glow().Text(string(glyph), 1.05, 0, model.White) })
		}
	}
}

// Aerials returns a computer's top: chips, a strip of light, and masts.
func Aerials(light draw.Color) Roof {
	return func(p mesh.Pen, width float32, surface *stage.Surface) {
		p.Glow().Box(width, 0.18, wallThickness+0.2, light)
		bays(p, width, func(p mesh.Pen, _ int) {
			p.Taper(3.6, 1.1, 1.4, 0.85, surface.Side)
			for i := range 4 {
				p.At(0.7*float32(i)-1.05, 0.6, 0).Glow().Block(0.35, 0.35, 1.4, light)
			}
			mesh.Pair(func(side float32) {
				mast := p.At(side*1.2, 1, 0).Lean(side * 20)
				mast.Walls(0.1, 1.1, 0.1, 1, model.Steel)
				mast.At(0, 1.2, 0).Glow().Gem(0.25, light)
			})
		})
	}
}
