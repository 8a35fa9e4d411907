package kraken

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/mesh"
)

var (
	skin, deepSkin, paleSkin = draw.Hex(0x5FB86B), draw.Hex(0x2F7B5A), draw.Hex(0xA6E06E)
	sucker, cleanSkin        = draw.Hex(0xFFC9B5), draw.Hex(0xFF8F9C)
	timber                   = draw.Hex(0x6B4428)
	dirtyWater, cleanWater   = draw.Hex(0x1F7F8C), draw.Hex(0x35C2F0)
	foam                     = draw.Hex(0xCFF6FF)
)

// colors are those of its skin.
type colors struct{ deep, skin, pale draw.Color }

// coat is the parts whose colour tells its forms apart.
type coat struct{ head, curl, link func() *draw.Mesh }

// The risen one is purple, since the pink of the risen turns green to grey.
var (
	risenSkin = draw.Hex(0x9660F0)
	coats     = [...]coat{
		boss.First: coatOf(colors{deepSkin, skin, paleSkin}),
		boss.Risen: coatOf(colors{draw.Hex(0x4A38B8), risenSkin, draw.Hex(0xB99BFF)}),
	}
)

func coatOf(c colors) coat {
	return coat{head: sculpt.Smooth(c.drawHead), curl: curlOf(c.deep, c.pale), link: sculpt.Smooth(c.drawLink)}
}

// Where its features are, from the water under it.
const eyeHeight, eyeAhead, mouthHeight, mouthAhead = 5.5, 3.25, 3.1, 2.9

func mantle(p mesh.Pen, below, top draw.Color) {
	sculpt.Shaded(p, 14, below, top, 0, -0.8, 3.3, -0.3, 3.1, 1.2, 2.8, 2.6, 3.4, 4.2, 3.9, 6, 3.6, 7.7, 2.5, 9, 0, 9.7)
}

// drawHead has it wear what it has found in the harbour: a tyre, a tin, a fish bone and a banana skin.
func (c colors) drawHead(p mesh.Pen) {
	mantle(p, c.deep, c.pale)
	for i, round := range [...]float32{-62, -40, 48, 75, 120, 165, 210, 260} {
		spot := sculpt.On(p.At(0, 6, 0), 3.9, round, 14+13*float32(i%3))
		sculpt.Dome(spot.At(0, 0, -0.2).Tilt(90), 5, 0.6, 0.3, 0.45, c.skin, c.deep)
	}
	tin := p.At(-2.5, 8, 1).Lean(-45)
	tin.Rod(8, 0.7, 1.6, model.Steel)
	tin.Lathe(8, model.Red, 0.73, 0.5, 0.73, 1.3)
	p.At(4, 4.9, 0.3).Turn(25).Hoop(8, 0.85, 0.3, model.Ink)
	bone := p.At(2.9, 8, 1).Lean(-35)
	sculpt.Stroke(bone, 0.16, model.White, 0, 0, 0, 1.9)
	sculpt.Fin(bone, model.White, 0, 1.8, -0.6, 2.5, 0.6, 2.5)
	for rib := range 3 {
		sculpt.Stroke(bone.At(0, 0.6+0.4*float32(rib), 0), 0.14, model.White, -0.5, 0.2, 0, 0, 0.5, 0.2)
	}
	for _, way := range [...]float32{-1.1, 0.1, 1} {
		sculpt.Horn(p, 4, sim.Vec{-0.7, 9.3, 2}, sim.Vec{-0.7 + 0.6*way, 8.8, 2.9}, sim.Vec{-0.7 + 1.3*way, 7.9, 3.5}, 0.27, model.Yellow)
	}
}

// hat is a traffic cone.
var hat = model.Lazy(func(p mesh.Pen) {
	p.Box(3.2, 0.35, 3.2, model.Orange)
	p.Lathe(10, model.Orange, 1.35, 0.3, 1, 1.3)
	p.Lathe(10, model.White, 1, 1.3, 0.68, 2.2)
	p.Lathe(10, model.Orange, 0.68, 2.2, 0.25, 3.4, 0, 3.4)
})

// eachEye calls shapes with a pen at the middle of each eye, from a pen between the two.
func eachEye(p mesh.Pen, shapes func(p mesh.Pen, side float32)) {
	mesh.Pair(func(side float32) { shapes(p.At(side*1.4, 0, 0).Turn(side*14), side) })
}

var (
	whites = sculpt.Smooth(func(p mesh.Pen) {
		eachEye(p, func(p mesh.Pen, _ float32) {
			sculpt.Globe(p.Glow(), 1.2, 1.25, 0.75, draw.Hex(0xDDE8E0), model.White)
		})
	})
	pupils = model.Lazy(func(p mesh.Pen) {
		eachEye(p, func(p mesh.Pen, side float32) {
			p = p.At(-side*0.2, -0.1, 0.8).Glow()
			sculpt.Flat(p, model.Orange, sculpt.Round(12, 0.64, 0.68)...)
			sculpt.Flat(p.At(0, 0, 0.03), model.Ink, sculpt.Round(12, 0.48, 0.54)...)
			sculpt.Dot(p.At(0.2, 0.22, 0.06), 0.17, model.White)
		})
	})
	spirals = model.Lazy(func(p mesh.Pen) {
		eachEye(p, func(p mesh.Pen, _ float32) {
			sculpt.Stroke(p.At(0, 0, 0.8).Scale(2.2).Glow(), 0.085, model.Ink, 0, 0, 0.1, 0.06, 0.02, 0.18, -0.17, 0.1, -0.18, -0.13, 0.04, -0.26, 0.28, -0.1, 0.3, 0.18, 0.08, 0.37)
		})
	})
	crossBrows, sadBrows = brows(0.85, 1.75), brows(1.75, 0.9)
	// mouth is a funnel that points along z.
	mouth = sculpt.Smooth(func(p mesh.Pen) {
		p.Tilt(90).Lathe(10, sucker, 1.1, -0.4, 0.8, 0.4)
		p.Tilt(90).Lathe(10, sucker, 0.8, 0.4, 1.05, 0.7, 0.7, 0.9)
		p.Tilt(90).Glow().Lathe(10, draw.Hex(0x4A1830), 0.7, 0.9, 0, 0.7)
	})
)

func brows(innerEnd, outerEnd float32) func() *draw.Mesh {
	return sculpt.Smooth(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			sculpt.Horn(p, 5, sim.Vec{side * 0.25, innerEnd, 0.8}, sim.Vec{side * 1.6, 1.4, 0.65}, sim.Vec{side * 3, outerEnd, -0.1}, 0.42, deepSkin.Mix(model.Ink, 0.4))
		})
	})
}

// friend is what was under the rubbish all along.
var friend = sculpt.Smooth(func(p mesh.Pen) {
	mantle(p, cleanSkin, cleanSkin.Mix(model.White, 0.4))
	eachEye(p.At(0, eyeHeight, eyeAhead), func(p mesh.Pen, side float32) {
		sculpt.Egg(p.Glow(), 0.8, 1, 0.65, model.Ink)
		sculpt.Dot(p.At(0.25, 0.35, 0.7).Glow(), 0.3, model.White)
		sculpt.Oval(p.At(side*0.8, -1.3, 0.1).Turn(side*25).Glow(), 0.6, 0.35, model.Red)
	})
	sculpt.Flat(p.At(0, 4.1, 3.55).Glow(), draw.Hex(0x7A2040), sculpt.Arc(7, 0.9, 0.95, 180, 360)...)
})

var cleanCurl = curlOf(cleanSkin, cleanSkin.Mix(model.White, 0.3))

// curlOf returns an arm at rest. It rises from the origin and curls toward z, with its suckers outside.
func curlOf(root, tip draw.Color) func() *draw.Mesh {
	return sculpt.Smooth(func(p mesh.Pen) {
		const pieces = 8
		p = p.At(0, -0.6, 0).Tilt(62)
		for i, bend := range [pieces]float32{-20, -32, -22, 18, 52, 66, 72, 0} {
			share := float32(i) / pieces
			radius, next, length := 0.95*(1-share), 0.95*(1-share-1.0/pieces), 1.75-1.05*share
			p.Band(6, radius, -0.3*radius, next, length+0.2*next, root.Mix(tip, share), root.Mix(tip, share+1.0/pieces))
			if i > 0 && i < pieces-2 {
				sculpt.Dot(p.At(0, length/2, 0.97*radius).Glow(), 0.5*radius, sucker)
			}
			p = p.At(0, length, 0).Tilt(bend)
		}
	})
}

// drawLink adds a piece of a smashing arm: of radius 1, from the origin to 1 up, with suckers toward z.
func (c colors) drawLink(p mesh.Pen) {
	p.Band(8, 0.9, -0.2, 1.04, 0.4, c.skin.Mix(c.pale, 0.5), c.pale)
	p.Band(8, 1.04, 0.4, 0.84, 1.15, c.pale, c.skin.Mix(c.pale, 0.5))
	for _, round := range [...]float32{-28, 28, 180} {
		on := p.Turn(round).At(0, 0.45, 1.05).Stretch(1, 0.7, 1).Glow()
		if round == 180 {
			sculpt.Dot(on, 0.35, c.deep)
			continue
		}
		sculpt.Dot(on, 0.42, sucker)
		sculpt.Flat(on.At(0, 0, 0.03), draw.Hex(0xE0707C), sculpt.Round(4, 0.24, 0.24)...)
	}
}

// Its rubbish. Each is centred on the origin.
var (
	bin = model.Lazy(func(p mesh.Pen) { drawBin(p, model.Steel, model.Blue) })
	// goldBin is its weak point.
	goldBin = model.Lazy(func(p mesh.Pen) { drawBin(p.Glow(), model.Yellow, draw.Hex(0xC8601A)) })
	boat    = model.Lazy(func(p mesh.Pen) {
		p.Stretch(2.1, 1, 0.9).Lathe(6, model.Red, 0, -0.8, 0.7, -0.7, 1, 0.1)
		p.Stretch(2.1, 1, 0.9).At(0, 0.1, 0).Ring(6, 0, 1, model.Cream)
		p.Box(1.5, 0.9, 0.9, model.White)
		p.At(0.3, 0.9, 0).Rod(5, 0.25, 0.7, model.Yellow)
	})
	sack = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Shaded(p, 7, model.Ink, draw.Hex(0x6A6F9C), 0, -0.9, 0.9, -0.6, 0.95, 0.2, 0.2, 0.9, 0.55, 1.4)
		p.Lathe(5, model.Yellow, 0.34, 0.78, 0.34, 1)
	})
	rubbish = [...]func() *draw.Mesh{boat, bin, sack, bin}
	heart   = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.Red, sculpt.Heart(1)...) })
)

func drawBin(p mesh.Pen, metal, band draw.Color) {
	p.Lathe(8, metal, 0, -1, 0.7, -1, 0.9, 0.7)
	p.Around(8, func(p mesh.Pen) { p.At(0, -0.15, 0.82).Tilt(7).Panel(0.13, 1.2, band) })
	p.Lathe(8, band, 0.9, 0.7, 1.05, 0.75, 0.85, 1)
	p.Lathe(8, metal, 0.85, 1, 0, 1.15)
	p.At(0, 1.1, 0).Box(0.7, 0.22, 0.18, band)
}

// acrossSection returns the two ends of a line across a section that lies along z.
func acrossSection(radius, height, share float32) (left, right sim.Vec) {
	right = space.Heading(share * sectionAngle / 2).Mul(radius).Add(space.Up(height))
	return sim.Vec{-right[0], height, right[2]}, right
}

var (
	// planks is a section, from the pier's middle.
	planks = model.Lazy(func(p mesh.Pen) {
		const boards, gap, thick = 6, 0.09, 0.45
		width := float32(seam-inner+0.3) / boards
		for i := range boards {
			from := inner + width*float32(i)
			color := draw.Hex(0xEDBE7E).Mix(model.Wood, float32(i*2%3)/2)
			a, b := acrossSection(from, 0, 0.97)
			d, c := acrossSection(from+width-gap, -0.01, 0.97)
			p.Quad(a, d, c, b, color, color)
		}
		a, b := acrossSection(inner, -0.04, 1)
		d, c := acrossSection(seam+0.25, -0.04, 1)
		p.Quad(a, d, c, b, timber, timber)
		for _, edge := range [...][2]sim.Vec{{a, b}, {b, c}, {d, a}} {
			p.Quad(edge[0], edge[1], edge[1].Sub(space.Up(thick)), edge[0].Sub(space.Up(thick)), model.DarkWood, timber)
		}
		post := p.At(0, -WaterDepth-0.3, inner+0.1)
		post.Lathe(5, timber, 0.26, 0, 0.26, WaterDepth+0.55)
		post.Lathe(5, model.Cream, 0.26, WaterDepth+0.55, 0, WaterDepth+0.7)
	})
	// sectionMark covers one.
	sectionMark = model.Lazy(func(p mesh.Pen) {
		a, b := acrossSection(inner, 0, 1)
		d, c := acrossSection(seam+0.25, 0, 1)
		p.Glow().Quad(a, d, c, b, model.White, model.White)
	})
	plank = model.Lazy(func(p mesh.Pen) {
		for i := range 3 {
			n := float32(i - 1)
			p.At(0.6*n, 0.1*n, 1.6*n).Turn(25*n+10).Block(3-0.5*n, 0.3, 0.8, model.Wood)
		}
	})

	dirtyBasin, cleanBasin = basinOf(dirtyWater), basinOf(cleanWater)
	ripple                 = model.Lazy(func(p mesh.Pen) { p.Glow().Ring(16, 0.86, 1, foam) })
	// crest is a wave of radius 1, which curls outward.
	crest = model.Lazy(func(p mesh.Pen) {
		p.Glow().Band(32, 0.99, 0, 0.98, 0.7, cleanWater, foam)
		p.Glow().Band(32, 0.98, 0.7, 0.955, 0.85, foam, model.White)
		p.Glow().Band(32, 0.955, 0.85, 0.89, 0, cleanWater.Mix(foam, 0.4), cleanWater)
	})
)

// basinOf returns the bowl and its water, which lies on the origin.
func basinOf(color draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		const sides, rim, glints = 16, outer - 0.8, 26
		p.Lathe(sides, draw.Hex(0x8C97A8), 0, -10, 9, -8, rim, -1.2, rim, 0.25)
		p = p.Glow()
		p.Band(sides, rim, 0, inner, 0, color.Mix(model.Ink, 0.3), color)
		p.Band(sides, inner, 0, 0, 0, color, color.Mix(foam, 0.25))
		for i := range glints {
			glint := p.Turn(137.5*float32(i)).At(0, 0, 3+11*float32(i)/glints).Ripple(0.25)
			glint.Quad(sim.Vec{-0.9, 0, 0}, sim.Vec{0, 0, 0.25}, sim.Vec{0.9, 0, 0}, sim.Vec{0, 0, -0.1}, foam, foam)
		}
	})
}
