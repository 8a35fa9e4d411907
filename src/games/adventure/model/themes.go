package model

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// theme is how a stage looks.
type theme struct {
	// The fog is the horizon's colour.
	zenith, horizon, nadir draw.Color
	// skyline draws one of the shapes that ring the horizon, in a colour that the haze has paled.
	skyline func(p pen, rng *rand.Rand, color draw.Color)
	far     draw.Color
	// sea, if it has a colour, lies below the lowest floor, and boats float on it.
	sea   draw.Color
	boats []prop
	floor func(p pen, w, d float32, z *zone, rng *rand.Rand)
	// corner is a small thing for the corners of large floors.
	corner func(p pen, z *zone)
	zones  []zone
}

// zone is the colours and the scenery of one part of a stage.
type zone struct {
	top, other, side, trim draw.Color
	props                  []prop
}

func peaks(p pen, rng *rand.Rand, color draw.Color) {
	p.Lathe(5, color, between(rng, 25, 45), -12, 12, between(rng, 8, 22), 0, between(rng, 24, 44))
}

func blocks(p pen, rng *rand.Rand, color draw.Color) {
	p.At(0, -30, 0).Walls(between(rng, 12, 26), between(rng, 36, 75), 14, 1, color)
}

func pyramids(p pen, rng *rand.Rand, color draw.Color) {
	p.At(0, -14, 0).Walls(60, between(rng, 25, 55), 60, 0, color)
}

func lamp(p pen, z *zone) {
	p.Walls(0.16, 1.1, 0.16, 1, z.side)
	p.At(0, 1.3, 0).Glow().Gem(0.3, z.trim)
}

var circuitry = []prop{capacitor, looseChip, static, servers}

var themes = map[stage.ID]*theme{
	stage.Prologue: {
		zenith: hex(0x3C8DFF), horizon: hex(0xCDEBFF), nadir: hex(0x86B4F5), far: hex(0x8FB8F0), skyline: blocks, floor: tiled, corner: lamp,
		zones: []zone{
			{hex(0xF2F5FF), hex(0xD9E2FA), hex(0x5670C8), Cyan, []prop{tower, tower, cloud}},
			{hex(0x8EDB7C), hex(0x7BCD6E), hex(0xB98A62), Cream, []prop{island(Steel, Leaf, grove(Leaf, Pink)), tower, cloud}},
			{hex(0xD9CCFF), hex(0xC2B1F7), hex(0x4F46A8), Yellow, []prop{tower, floating("01", false), cloud}},
		},
	},
	stage.Chinese: {
		zenith: hex(0xF2A679), horizon: hex(0xFCEFD8), nadir: hex(0xC9BBA8), far: hex(0x8E93A8), skyline: peaks, floor: planked,
		corner: func(p pen, z *zone) { p.Walls(0.14, 1.2, 0.14, 1, z.trim); lantern(p.At(0, 1.4, 0).Scale(0.6)) },
		zones: []zone{
			{hex(0xF0C896), hex(0xE6B880), hex(0xC93A32), hex(0xE2483D), []prop{island(hex(0x8B8FA6), hex(0xD8CBA6), pagoda), skyLanterns, skyLanterns, scroll}},
			{hex(0xCFE0A0), hex(0xBDD48A), hex(0x3F7F4E), hex(0x2E8F4E), []prop{island(hex(0x8B8FA6), Leaf, bamboo), island(hex(0x8B8FA6), Leaf, bamboo), island(hex(0x8B8FA6), Leaf, grove(Pink)), skyLanterns}},
			{hex(0xFFF8E8), hex(0xF1E7D0), hex(0x39405F), hex(0xC93A32), []prop{inkPeak, inkPeak, scroll, inkBrush}},
		},
	},
	stage.English: {
		zenith: hex(0x8F7BF0), horizon: hex(0xFFDDEB), nadir: hex(0xC9A6EE), far: hex(0xC39BE0), skyline: blocks, floor: booked,
		corner: func(p pen, z *zone) { letterBlock(p, 0.7, "A", z.side) },
		zones: []zone{
			{hex(0x6FB7FF), hex(0xFFA08C), hex(0xE85D75), Cream, []prop{letterBlocks, letterBlocks, floating("ABC", false), cloud}},
			{hex(0x58C79A), hex(0xC58BEA), hex(0x8A5A3C), Yellow, []prop{bookshelf, bookPile, bookshelf, floating("RSTUE", false)}},
			{hex(0xFFD36B), hex(0xFFB277), hex(0x4C7BE0), White, []prop{pencilPot, bookPile, floating("?!AZ", false), pencilPot}},
		},
	},
	stage.Maths: {
		zenith: hex(0x1FA6D8), horizon: hex(0xD6FAF0), nadir: hex(0x6FCFD8), far: hex(0x7CCBD8), skyline: pyramids, floor: squared,
		corner: func(p pen, z *zone) { p.Cone(8, 0.4, 0.9, z.trim) },
		zones: []zone{
			{hex(0xFBFDFF), hex(0x8CC4F5), hex(0x3D7BE0), Orange, []prop{barChart, ruler, floating("12345789", false), floating("+−×÷=", false)}},
			{hex(0xFFF3C4), hex(0xF5B860), hex(0xEE7B3A), Violet, []prop{solid, solid, solid, floating("+−×÷", false)}},
			{hex(0x3566C4), hex(0x9CC6FF), hex(0x233C86), Yellow, []prop{abacus, abacus, solid, floating("12345789", false)}},
		},
	},
	stage.Social: {
		zenith: hex(0x3FA2F5), horizon: hex(0xE2F4FF), nadir: hex(0xE2F4FF), far: hex(0x6FB58F), skyline: peaks, floor: paved, corner: lamp,
		sea: hex(0x25A5D6), boats: []prop{junk, ferry, junk},
		zones: []zone{
			{hex(0xE3BC86), hex(0xD6AB72), hex(0x8A6244), White, []prop{island(Steel, hex(0xD5D8E0), estate), island(Steel, hex(0xD5D8E0), estate), island(Steel, Leaf, clockTower)}},
			{hex(0xC9CEDC), hex(0xB7BDD0), hex(0x767F9C), Yellow, []prop{island(Steel, hex(0xD5D8E0), stalls), island(Steel, hex(0xD5D8E0), estate)}},
			{hex(0x86D670), hex(0x74C862), hex(0x9A7250), Cream, []prop{island(Wood, Leaf, grove(Leaf, hex(0x2E9F5A), Pink)), island(Wood, Leaf, grove(Leaf, Orange)), cloud}},
		},
	},
	stage.Final1: {
		zenith: hex(0x120A33), horizon: hex(0x6A2C94), nadir: hex(0x1A0E3E), far: hex(0x321A66), skyline: blocks, floor: traced, corner: lamp,
		zones: []zone{
			{hex(0x45408F), hex(0x3B367E), hex(0x231D55), hex(0xFF5FB8), []prop{static, capacitor, scroll, static}},
			{hex(0x2F5590), hex(0x28497E), hex(0x182A55), Cyan, []prop{static, looseChip, letterBlocks, solid}},
			{hex(0x2C6E66), hex(0x255F59), hex(0x143A3C), hex(0xB6F53C), []prop{static, servers, island(Ink, hex(0x45408F), estate)}},
		},
	},
	stage.Final2: {
		zenith: hex(0x040A26), horizon: hex(0x1B5AA0), nadir: hex(0x06123A), far: hex(0x0F2E66), skyline: blocks, floor: traced, corner: lamp,
		zones: []zone{
			{hex(0x23795A), hex(0x1D6A4E), hex(0x0F3A30), Yellow, circuitry},
			{hex(0x34489C), hex(0x2C3E8A), hex(0x171F52), Cyan, []prop{servers, servers, floating("01", true)}},
			{hex(0x3E3C66), hex(0x343258), hex(0x1C1A38), hex(0xFF7A8C), []prop{servers, static, capacitor}},
		},
	},
	stage.Inferno: {
		zenith: hex(0x2A0A22), horizon: hex(0xD8552A), nadir: hex(0xFFA030), far: hex(0x7A2424), skyline: peaks, floor: traced,
		corner: func(p pen, z *zone) { p.Walls(0.4, 0.6, 0.4, 1.4, z.side); flame(p.At(0, 0.6, 0).Scale(0.4)) },
		zones: []zone{
			{hex(0x55485E), hex(0x4A3E53), hex(0x2A1F30), Orange, []prop{volcano, volcano, looseChip}},
			{hex(0x434A6E), hex(0x394062), hex(0x1E2038), Yellow, []prop{volcano, capacitor, servers}},
			{hex(0x30303F), hex(0x282836), hex(0x15151F), White, []prop{volcano, static, floating("01", true)}},
		},
	},
}

const (
	thickness = stage.FloorThickness
	// decal lifts a marking clear of the floor, beyond the depth buffer's doubt.
	decal = 0.015
	rim   = 0.35
)

// slab draws a floor's sides and rim, and returns the size inside the rim. The pen is on its top.
func slab(p pen, w, d float32, z *zone) (innerW, innerD float32) {
	p.At(0, -thickness, 0).Walls(w, thickness-0.25, d, 1, z.side)
	p.At(0, -0.25, 0).Walls(w, 0.25, d, 1, z.trim)
	p.At(0, -thickness, 0).Tilt(180).Patch(w, d, z.side)
	pair(func(side float32) {
		p.At(side*(w-rim)/2, 0, 0).Patch(rim, d, z.trim)
		p.At(0, 0, side*(d-rim)/2).Patch(w-2*rim, rim, z.trim)
	})
	return w - 2*rim, d - 2*rim
}

// checks covers an area with cells of about a size, in a zone's two colours.
func checks(p pen, w, d, cellW, cellD float32, z *zone) {
	columns, rows := max(int(w/cellW+0.5), 1), max(int(d/cellD+0.5), 1)
	cellW, cellD = w/float32(columns), d/float32(rows)
	for i := range columns * rows {
		x, y := i%columns, i/columns
		p.At((float32(x)+0.5)*cellW-w/2, 0, (float32(y)+0.5)*cellD-d/2).Patch(cellW, cellD, [...]draw.Color{z.top, z.other}[(x+y)%2])
	}
}

func tiled(p pen, w, d float32, z *zone, _ *rand.Rand) {
	w, d = slab(p, w, d, z)
	checks(p, w, d, 2.6, 2.6, z)
}

func planked(p pen, w, d float32, z *zone, _ *rand.Rand) {
	w, d = slab(p, w, d, z)
	checks(p, w, d, 9, 0.9, z)
}

func paved(p pen, w, d float32, z *zone, _ *rand.Rand) {
	w, d = slab(p, w, d, z)
	checks(p, w, d, 3.6, 1.6, z)
}

func squared(p pen, w, d float32, z *zone, _ *rand.Rand) {
	const square, line = 1.5, 0.07
	w, d = slab(p, w, d, z)
	p.Patch(w, d, z.top)
	for x := float32(int(w/2/square)) * -square; x < w/2; x += square {
		p.At(x, decal, 0).Patch(line, d, z.other)
	}
	for y := float32(int(d/2/square)) * -square; y < d/2; y += square {
		p.At(0, decal, y).Patch(w, line, z.other)
	}
}

// booked makes a small floor a closed book, and a large one a page.
func booked(p pen, w, d float32, z *zone, rng *rand.Rand) {
	cover := [...]draw.Color{z.top, z.other}[rng.IntN(2)]
	book(p.At(0, -thickness, 0), w, thickness, d, cover)
	p = p.At(0, decal, 0)
	if w < 14 {
		p.At(0.7-w/2, 0, 0).Patch(0.2, d, z.trim)
		p.At(0.3, 0, d/5).Patch(w/2, d/5, z.trim)
		return
	}
	pair(func(side float32) {
		page := p.At(side*(w/4-0.15), 0, 0)
		page.Patch(w/2-0.6, d-1, hex(0xFFFAEC))
		for y := 2 - d/2; y < d/2-1.5; y += 1.4 {
			length := (w/2 - 3) * between(rng, 0.6, 1)
			page.At((length-(w/2-3))/2, decal, y).Patch(length, 0.26, hex(0xCFC8DC))
		}
	})
}

func traced(p pen, w, d float32, z *zone, rng *rand.Rand) {
	w, d = slab(p, w, d, z)
	checks(p, w, d, 4, 4, z)
	light := z.trim.Mix(z.top, 0.35)
	for x := 1 - w/2; x < w/2-1.5; x += 2.4 {
		from, to := between(rng, 0.6-d/2, 0), between(rng, 0.5, d/2-0.6)
		trace := p.At(x, decal, 0).Glow()
		trace.At(0, 0, (from+to)/2).Patch(0.12, to-from, light)
		trace.At(0.45, 0, to).Patch(1, 0.12, light)
		trace.At(1, 0, to).Patch(0.4, 0.4, light)
		trace.At(0, 0, from).Patch(0.4, 0.4, light)
	}
}
