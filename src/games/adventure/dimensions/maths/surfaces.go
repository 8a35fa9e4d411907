package maths

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type point = stage.Point

var (
	graphPaper = &stage.Surface{
		Top: paper, Other: ruling, Side: biro, Trim: model.Orange, Accent: model.Red, Under: teal,
		Pattern: stage.GraphPaper, Edge: stage.Kerb, Underside: stage.Cliff,
	}
	mintPaper = &stage.Surface{
		Top: draw.Hex(0xCDF5B8), Other: grassGreen, Side: teal, Trim: grassGreen, Accent: model.Violet, Under: teal,
		Pattern: stage.GraphPaper, Edge: stage.Hedge, Underside: stage.Cliff,
	}
	lilacTiles = &stage.Surface{
		Top: draw.Hex(0xEFE4FF), Other: draw.Hex(0xD6C2FA), Side: model.Violet, Trim: model.Violet, Accent: gold, Under: teal,
		Pattern: stage.Tiles, Edge: stage.Rail, Underside: stage.Cliff,
	}
	pieCourt = &stage.Surface{
		Top: paper, Other: ruling, Side: biro, Trim: biro, Accent: model.Yellow, Under: teal,
		Pattern: stage.Plain, Edge: stage.Kerb, Underside: stage.Cliff, Paint: paintPie,
	}
	ruler = &stage.Surface{
		Top: boxwood, Other: boxwood, Side: model.Wood, Trim: apricot,
		Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside, Paint: paintRuler,
	}
	protractor = &stage.Surface{
		Top: perspex, Other: perspex, Side: teal, Trim: teal,
		Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside, Paint: paintProtractor,
	}
	clockFace = &stage.Surface{
		Top: paper, Other: cream, Side: model.Red, Trim: model.Red, Accent: gold, Under: gold,
		Pattern: stage.Plain, Edge: stage.Rail, Underside: stage.Machinery, Paint: paintClock,
	}
	valleyTiles = &stage.Surface{
		Top: cream, Other: draw.Hex(0xFAD28C), Side: tangerine, Trim: model.Violet, Accent: teal, Under: coral,
		Pattern: stage.Tiles, Edge: stage.Kerb, Underside: stage.Rock,
	}
	baize = &stage.Surface{
		Top: draw.Hex(0x7FDDB8), Other: draw.Hex(0x62CDA6), Side: tangerine, Trim: coral, Accent: cream, Under: coral,
		Pattern: stage.Tiles, Edge: stage.Wall, Underside: stage.Rock,
	}
	tangram = &stage.Surface{
		Top: cream, Other: apricot, Side: tangerine, Trim: teal, Accent: gold, Under: coral,
		Pattern: stage.Plain, Edge: stage.Kerb, Underside: stage.Rock, Paint: paintTangram,
	}
	blueprintPaper = &stage.Surface{
		Top: draw.Hex(0x447CE0), Other: paper, Side: navy, Trim: model.Yellow, Accent: model.Cyan, Under: navy,
		Pattern: stage.GraphPaper, Edge: stage.GlowStrip, Underside: stage.Machinery,
	}
	countingBoard = &stage.Surface{
		Top: blueprint, Other: chalkBlue, Side: navy, Trim: apricot, Accent: model.Cyan, Under: navy,
		Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.Machinery, Paint: paintAbacus,
	}
	starChart = &stage.Surface{
		Top: draw.Hex(0x4B49B8), Other: chalkBlue, Side: navy, Trim: model.Cyan, Accent: model.Yellow, Under: navy,
		Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.Rock, Paint: paintStar,
	}
)

// barOf returns the top of one bar of a chart.
func barOf(color draw.Color, value int) *stage.Surface {
	return &stage.Surface{
		Top: color.Mix(paper, 0.3), Other: color, Side: color, Trim: color,
		Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside,
		Paint: func(c stage.Canvas) {
			mesh.Pair(func(side float32) { c.Text(paper, point{2.2 * side, 0}, 1.6, strconv.Itoa(value)) })
		},
	}
}

// dieOf returns the top of a die.
func dieOf(color draw.Color, spots int) *stage.Surface {
	return &stage.Surface{
		Top: color, Other: color, Side: color.Mix(plum, 0.2), Trim: color.Mix(paper, 0.4),
		Pattern: stage.Plain, Edge: stage.NoEdge, Underside: stage.NoUnderside,
		Paint: func(c stage.Canvas) {
			width, _ := c.Size()
			for _, pip := range pips[spots] {
				c.Ring(paper, pip.Mul(0.25*width), 0, 0.09*width)
			}
		},
	}
}

// onDial returns the point that is some degrees clockwise from straight ahead.
func onDial(degrees, radius float32) point {
	way := space.Heading(mgl32.DegToRad(degrees))
	return point{way[0], way[2]}.Mul(radius)
}

func paintRuler(c stage.Canvas) {
	const ticksAUnit, unit = 4, 3
	width, length := c.Size()
	for i := 1; float32(i)*unit/ticksAUnit < length; i++ {
		along, reach := float32(i)*unit/ticksAUnit-length/2, float32(0.7)
		if i%ticksAUnit == 0 {
			reach = 1.5
			c.Text(graphite, point{0, along}, 1.5, strconv.Itoa(i/ticksAUnit))
		}
		mesh.Pair(func(side float32) { c.Rect(graphite, point{side * (width - reach) / 2, along}, reach+0.2, 0.12) })
	}
}

func paintProtractor(c stage.Canvas) {
	const pitch, ticksARay = 0.8, 5
	width, length := c.Size()
	mesh.Pair(func(side float32) { c.Rect(paper, point{side * (width/2 - 1.3), 0}, 0.12, length) })
	for i := range int(length / pitch) {
		along := (float32(i)+0.5)*pitch - length/2
		if i%ticksARay == 0 {
			c.Rect(paper, point{0, along}, width, 0.14)
		}
		mesh.Pair(func(side float32) { c.Rect(navy, point{side * (width/2 - 0.65), along}, 1.3, 0.1) })
	}
}

func paintClock(c stage.Canvas) {
	const hours, minutes = 12, 60
	width, _ := c.Size()
	radius := width / 2
	c.Ring(ruling.Mix(paper, 0.4), point{}, 0, 0.48*radius)
	for i := range minutes {
		degrees := 360 * float32(i) / minutes
		c.Line(graphite, 0.16, onDial(degrees, 0.88*radius), onDial(degrees, 0.95*radius))
	}
	for hour := 1; hour <= hours; hour++ {
		at := onDial(360*float32(hour)/hours, 0.71*radius)
		c.Ring(crayons[hour%len(crayons)], at, 0, 2.2)
		c.Text(paper, at, 2.2, strconv.Itoa(hour))
	}
}

func paintPie(c stage.Canvas) {
	const portions, wedges = 12, 2
	width, _ := c.Size()
	for i := range portions * wedges {
		from, to := 360*float32(i)/(portions*wedges), 360*float32(i+1)/(portions*wedges)
		c.Fill(crayons[i/wedges%len(crayons)].Mix(paper, 0.5), point{}, onDial(from, width/2), onDial(to, width/2))
	}
}

// paintTangram lays the seven pieces of a tangram, which fill a square.
func paintTangram(c stage.Canvas) {
	pieces := [...][]point{
		{{-2, 2}, {2, 2}, {0, 0}}, {{-2, 2}, {0, 0}, {-2, -2}}, {{2, 2}, {2, 0}, {1, 1}}, {{0, 0}, {1, 1}, {2, 0}, {1, -1}},
		{{0, 0}, {1, -1}, {-1, -1}}, {{-2, -2}, {-1, -1}, {1, -1}, {0, -2}}, {{0, -2}, {2, 0}, {2, -2}},
	}
	colors := [...]draw.Color{teal, model.Violet, model.Pink, model.Yellow, model.Blue, model.Orange, model.Green}
	width, _ := c.Size()
	for i, piece := range pieces {
		for corner := range piece {
			piece[corner] = piece[corner].Mul(width/4 - 0.4)
		}
		c.Fill(colors[i].Mix(cream, 0.5), piece...)
		c.Line(paper, 0.25, append(piece, piece[0])...)
	}
}

// paintAbacus lays rods across the floor, each with one more bead pushed to the left.
func paintAbacus(c stage.Canvas) {
	const rods, beads, pitch, half = 6, 7, 1.6, 1.2
	width, length := c.Size()
	for rod := range rods {
		along := ((float32(rod)+0.5)/rods - 0.5) * length
		c.Glow().Rect(chalkBlue, point{0, along}, width, 0.16)
		for i := range beads {
			x := (float32(i)+1)*pitch - width/2
			if i > rod {
				x = width/2 - float32(beads-i)*pitch
			}
			c.Fill(neons[rod%len(neons)].Mix(blueprint, 0.3), point{x - pitch/2, along}, point{x, along + half}, point{x + pitch/2, along}, point{x, along - half})
		}
	}
}

// paintStar joins every third of eight points on a circle.
func paintStar(c stage.Canvas) {
	const points, skip = 8, 3
	width, _ := c.Size()
	radius, lit := 0.42*width, c.Glow()
	corner := func(i int) point { return onDial(360*float32(i)/points, radius) }
	lit.Ring(chalkBlue, point{}, radius-0.07, radius+0.07)
	for i := range points {
		lit.Line(chalkBlue, 0.12, corner(i), corner(i+skip))
	}
	for i := range points {
		lit.Ring(starlight, corner(i), 0, 0.4)
	}
}
