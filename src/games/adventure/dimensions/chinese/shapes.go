package chinese

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

// block is a solid that stands at a point of its prop.
func block(foot vec, width, height, length float32) space.Shape {
	return space.Block(space.Spot{At: foot}, width, height, length)
}

// hipRoof is a tiled roof with upturned corners and a ridge along x. Its eaves are level with the pen.
func hipRoof(p pen, width, depth, height float32, tiles draw.Color) {
	x, z := width/2, depth/2
	ridge := max(x-0.7*z, 0.1)
	eaves := []vec{{-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z}}
	tops := []vec{{-ridge, height, 0}, {ridge, height, 0}, {ridge, height, 0}, {-ridge, height, 0}}
	for i := range eaves {
		next := (i + 1) % len(eaves)
		roofSide(p, eaves[i], eaves[next], tops[i], tops[next], tiles)
	}
	p.Tube(3, tops[0], tops[1], 0.1*height, gold)
	mesh.Pair(func(side float32) {
		p.At(side*ridge, 0.9*height, 0).Lean(side*30).Walls(0.24*height, 0.5*height, 0.16*height, 0, gold)
	})
}

// roundRoof is a roof of some sides that narrows to a radius.
func roundRoof(p pen, sides int, radius, topRadius, height float32, tiles draw.Color) {
	half := 2 * space.QuarterTurn / float32(sides)
	left, right := space.Heading(-half), space.Heading(half)
	up := space.Up(height)
	p.Around(sides, func(p pen) {
		roofSide(p, left.Mul(radius), right.Mul(radius), left.Mul(topRadius).Add(up), right.Mul(topRadius).Add(up), tiles)
	})
}

// roofSide is one sagging slope, from two corners of the eaves up to two of the top.
func roofSide(p pen, left, right, topLeft, topRight vec, tiles draw.Color) {
	const sag, flare = 0.2, 1.1
	height := topLeft[1]
	var eave, waist, top [4]vec
	for i, share := range [...]float32{0, 0.22, 0.78, 1} {
		eave[i], top[i] = space.Toward(left, right, share), space.Toward(topLeft, topRight, share)
		waist[i] = space.Toward(eave[i], top[i], 0.5).Sub(space.Up(sag * height))
	}
	eave[0] = left.Mul(flare).Add(space.Up(0.36 * height))
	eave[3] = right.Mul(flare).Add(space.Up(0.36 * height))
	pale, edge := tiles.Mix(paper, 0.25), space.Up(-0.11*height)
	for i := range 3 {
		p.Quad(eave[i], eave[i+1], waist[i+1], waist[i], pale, tiles)
		p.Quad(waist[i], waist[i+1], top[i+1], top[i], tiles, tiles.Mix(ink, 0.2))
		p.Quad(eave[i].Add(edge), eave[i+1].Add(edge), eave[i+1], eave[i], gold, gold)
		p.Quad(eave[i+1].Add(edge), eave[i].Add(edge), vec{}, vec{}, vermilion, lacquer)
	}
}

// lantern is a lit paper lantern about a metre wide, centred on the pen.
func lantern(p pen, skin draw.Color) {
	lit, flame := p.Glow(), skin.Mix(lamplight, 0.45)
	lit.Band(6, 0.26, -0.42, 0.56, -0.16, skin, flame)
	lit.Band(6, 0.56, -0.16, 0.56, 0.16, flame, skin)
	lit.Band(6, 0.56, 0.16, 0, 0.52, skin, skin.Mix(lacquer, 0.5))
	lit.At(0, -0.95, 0).Band(3, 0.04, 0, 0.26, 0.55, gold, gold)
}

// column is a red pillar on a stone foot.
func column(p pen, radius, height float32) {
	p.Band(6, radius, 0, radius, height, lacquer, vermilion)
	p.Band(6, 1.7*radius, 0, radius, 2*radius, stone, stone)
}

// characters holds the strokes of some simple characters, as x, y, x, y in a square from −1 to 1.
var characters = [...][][]float32{
	{{0, 1, 0, -0.7}, {-0.8, 0.2, -0.8, -0.75, 0.8, -0.65}, {0.8, 0.25, 0.8, -0.9}},                                                  // 山
	{{0, 1, 0, -0.95, -0.3, -0.7}, {-0.9, 0.3, -0.3, 0.35, -0.9, -0.6}, {0.7, 0.6, 0.2, 0.15}, {0.05, 0.4, 0.4, -0.25, 0.95, -0.65}}, // 水
	{{-0.85, 0.3, 0.85, 0.4}, {0, 1, -0.12, -0.1, -0.85, -0.9}, {0, 0.2, 0.35, -0.45, 0.95, -0.9}},                                   // 大
	{{-0.85, 0.4, 0.85, 0.48}, {0, 1, 0, -1}, {0, 0.4, -0.4, -0.2, -0.95, -0.6}, {0, 0.4, 0.4, -0.2, 0.95, -0.6}},                    // 木
	{{-0.75, 0.5, -0.65, -0.25}, {-0.75, 0.45, 0.75, 0.52, 0.62, -0.2}, {-0.65, -0.18, 0.7, -0.12}, {0, 1, 0, -1}},                   // 中
}

// The indexes of characters.
const (
	mountainCharacter = iota
	waterCharacter
)

// calligraphy writes a character of some height in tapering strokes, to be read from z.
func calligraphy(p pen, character int, height float32, color draw.Color) {
	const thickest, thinnest = 0.15, 0.06
	p = p.Scale(height / 2)
	for _, stroke := range characters[character] {
		last := len(stroke)/2 - 1
		width := func(point int) float32 { return thickest - (thickest-thinnest)*float32(point)/float32(last) }
		for i := range last {
			from, to := vec{-stroke[2*i], stroke[2*i+1], 0}, vec{-stroke[2*i+2], stroke[2*i+3], 0}
			way := space.Unit(to.Sub(from))
			from, to = from.Sub(way.Mul(thinnest)), to.Add(way.Mul(thinnest))
			near, far := vec{way[1], -way[0], 0}.Mul(width(i)), vec{way[1], -way[0], 0}.Mul(width(i+1))
			p.Quad(from.Sub(near), from.Add(near), to.Add(far), to.Sub(far), color, color)
		}
	}
}

// plaque is a name board that reads "mountains and water", to be read from z.
func plaque(p pen, height float32) {
	p.Panel(2.5*height, 1.2*height, gold)
	p.At(0, 0, 0.03).Panel(2.3*height, height, ink)
	calligraphy(p.At(0.5*height, 0, 0.06).Glow(), mountainCharacter, 0.7*height, gold)
	calligraphy(p.At(-0.5*height, 0, 0.06).Glow(), waterCharacter, 0.7*height, gold)
}

// latticeWindow is a lit window, seen from z.
func latticeWindow(p pen, width, height float32) {
	p.Panel(width+0.3, height+0.3, lacquer)
	p.At(0, 0, 0.03).Glow().Panel(width, height, lamplight)
	p.At(0, 0, 0.06).Panel(0.1, height, lacquer)
	p.At(0, 0, 0.06).Panel(width, 0.1, lacquer)
}

// footing is the rock that a thing beside the way stands on. It goes down into the river.
func footing(p pen, radius float32, top draw.Color) {
	const sides, depth = 6, 24
	p.Band(sides, 0.6*radius, -depth, radius, -0.7, inkWash, rock.Mix(paper, 0.3))
	p.Band(sides, radius, -0.7, 0.94*radius, 0, top.Mix(pineGreen, 0.5), top)
	p.Band(sides, 0.94*radius, 0, 0, 0.05, top, top.Mix(lamplight, 0.3))
}

// footingSolid lets Martin stand on a footing.
func footingSolid(radius float32) space.Shape { return space.Disc(space.Spot{}, 1.7*radius, 3) }
