package stones

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

const halfTurn = 2 * space.QuarterTurn

// A stone's body is stoneDepth deep, and its face is that far below its top. The tank's rim is rimWidth wide.
const stoneDepth, faceDepth, rimWidth = 1.9, 0.58, 0.9

var (
	foam, shallows, deep = draw.Hex(0xDDF8FF), draw.Hex(0x3FD0F0), draw.Hex(0x1C8FE6)
	ruler, navy, paper   = draw.Hex(0xFFD84D), draw.Hex(0x1B2450), draw.Hex(0xF3FAFF)
	gridLine, duckYellow = draw.Hex(0x9CCBF5), draw.Hex(0xFFDA2E)
)

// solids has the sides of each choice's stone, so that its shape tells it apart too.
var solids = [mostStones]int{4, 16, 6, 8}

// strong has a deeper shade of each label's colour, to stand out from the water.
var strong = [mostStones]draw.Color{draw.Hex(0x3B6BFF), draw.Hex(0xFFB300), draw.Hex(0x9B5CFF), draw.Hex(0xFF5FA8)}

// perChoice returns a mesh for each choice.
func perChoice(shapes func(p mesh.Pen, sides int, color draw.Color)) (all [mostStones]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { shapes(p, solids[i], view.ChoiceColor(i).Mix(strong[i], 0.6)) })
	}
	return all
}

// cornerOf returns the radius of a stone's corners.
func cornerOf(sides int) float32 { return stoneRadius * (1 + 4/float32(sides*sides)) }

var (
	stoneMeshes = perChoice(func(p mesh.Pen, sides int, color draw.Color) {
		drawSolid(p, sides, cornerOf(sides), stoneDepth, color)
	})
	// barMeshes is what a stone rises on: a tower of counting blocks that hangs a metre from the pen.
	barMeshes = perChoice(func(p mesh.Pen, sides int, _ draw.Color) {
		r, each := 0.92*cornerOf(sides), 1/float32(len(model.Brights))
		for i, color := range model.Brights {
			p.Band(sides, r, -each*float32(i+1), r, -each*float32(i), color, color.Mix(model.White, 0.3))
		}
	})
	// padMeshes has the stone's shape, and an arrow toward it.
	padMeshes = perChoice(func(p mesh.Pen, sides int, color draw.Color) {
		r := 0.7 * cornerOf(sides)
		p.Ring(sides, r, 1.14*r, navy)
		p.Glow().Ring(sides, 0, r, color)
		p.At(0, 0.015, 0.2).Turn(180).Ring(3, 0, 0.66, navy)
		p.At(0, 0.015, -0.4).Patch(0.44, 0.7, navy)
	})
	// face looks back along z. The eyes are apart from it, so that they can blink and stare.
	face = model.Lazy(func(p mesh.Pen) {
		p.Turn(180).At(0, -0.12, 0.03).Tilt(90).Stretch(1, 1, 0.7).Ring(8, 0, 0.17, navy)
		mesh.Pair(func(side float32) { p.Turn(180).At(side*0.72, -0.12, 0.02).Tilt(90).Ring(6, 0, 0.13, model.Pink) })
	})
	eyes = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			eye := p.Turn(180).At(side*0.42, 0, 0.03).Tilt(90).Glow()
			eye.Ring(8, 0, 0.25, model.White)
			eye.At(0, 0.02, 0).Ring(8, 0, 0.15, navy)
		})
	})
	target = model.Lazy(func(p mesh.Pen) {
		p.Glow().Ring(20, 0.84, 1, ruler)
		p.Around(4, func(p mesh.Pen) { p.At(0, 0.01, 1.04).Glow().Ring(3, 0, 0.2, model.White) })
	})
	dot    = model.Lazy(func(p mesh.Pen) { p.Glow().Pebble(1, model.White) })
	duck   = model.Lazy(drawDuck)
	chick  = model.Lazy(drawDuckling)
	tanks  = perLevel(drawTank)
	waters = perLevel(drawWater)
	// farTanks is a tank and its water, as seen from a distance.
	farTanks = perLevel(func(p mesh.Pen, width float32, way crossing) {
		drawShell(p, width, way)
		p.At(0, waterLevel, way.length/2).Patch(width, way.length, shallows.Mix(deep, 0.5))
	})
	ring = model.Lazy(func(p mesh.Pen) { p.Glow().Ring(14, 0.88, 1, model.White) })
	// stepMeshes has each level's steps, with their tops at the origin.
	stepMeshes = func() (all [len(crossings)][]func() *draw.Mesh) {
		for level, way := range crossings {
			for i := range way.steps {
				all[level] = append(all[level], model.Lazy(func(p mesh.Pen) { drawStep(p, toy.Level(level), i) }))
			}
		}
		return all
	}()
	wire = model.Lazy(func(p mesh.Pen) {
		const near, far = -rowDepth, slideLength + 3
		p.Tube(5, sim.Vec{0, 0, near}, sim.Vec{0, 0, far}, 0.13, model.White)
		p.At(0, -1, far).Rod(6, 0.25, 1.2, model.Orange)
		p.At(0, 0.4, far).Pebble(0.5, model.Red)
	})
)

func perLevel(shapes func(p mesh.Pen, width float32, way crossing)) (all [len(crossings)]func() *draw.Mesh) {
	for _, level := range toy.Levels {
		all[level] = model.Lazy(func(p mesh.Pen) { shapes(p, tankWidth(level), crossings[level]) })
	}
	return all
}

// drawSolid adds a prism with a bevel, whose top is at the pen.
func drawSolid(p mesh.Pen, sides int, r, depth float32, color draw.Color) {
	const bevel = 0.14
	light := color.Mix(model.White, 0.45)
	p.Band(sides, r, -depth, r, -bevel, color.Mix(navy, 0.2), color)
	p.Band(sides, r, -bevel, r-bevel, 0, model.White, model.White)
	p.Ring(sides, 0.72*r, r-bevel, color)
	p.Ring(sides, 0, 0.72*r, light)
}

// drawStep adds a numbered bar of a chart, a prism or a drum.
func drawStep(p mesh.Pen, level toy.Level, index int) {
	way := crossings[level]
	color := model.Brights[index%len(model.Brights)]
	depth := way.rise*float32(index+1)/float32(way.steps+1) - waterLevel + 0.5
	switch level {
	case toy.Shown:
		length := way.length/float32(way.steps) - 0.12
		p.At(0, -depth, 0).GradedBox(stairWidth, depth, length, color.Mix(navy, 0.2), color)
		p.At(0, 0.01, 0).Patch(stairWidth-0.5, length-0.4, color.Mix(model.White, 0.45))
	case toy.Grown:
		sides := [...]int{6, 16, 8}[index%3]
		drawSolid(p, sides, stepDiameter/2+0.15, depth, color)
	case toy.Twisted:
		const r = stepDiameter / 2
		p.Lathe(10, color, r-0.1, -depth, r-0.1, -0.4)
		p.Lathe(10, model.White, r-0.1, -0.4, r+0.15, -0.25, r+0.1, 0.05, r-0.25, 0)
		p.Ring(10, 0, r-0.25, color.Mix(model.White, 0.45))
	}
	p.At(0, 0.03, 0).Tilt(90).Text(strconv.Itoa(index+1), 1.1, 0, navy)
}

// drawWater adds tiles that deepen away from the perch, as a swimming pool's do.
func drawWater(p mesh.Pen, width float32, way crossing) {
	const cell = 2.4
	columns, rows := int(width/cell), int(way.length/cell)
	w, d := width/float32(columns), way.length/float32(rows)
	p = p.At(-width/2, waterLevel, 0).Ripple(0.07)
	for row := range rows {
		shade := func(row, column int) draw.Color {
			return shallows.Mix(deep, float32(row)/float32(rows)).Mix(foam, 0.09*float32(column%2))
		}
		for column := range columns {
			x, z := w*float32(column), d*float32(row)
			p.Quad(sim.Vec{x + w, 0, z}, sim.Vec{x, 0, z}, sim.Vec{x, 0, z + d}, sim.Vec{x + w, 0, z + d}, shade(row, row+column), shade(row+1, row+column))
		}
	}
}

// The top of the tank's rim, and its depth, in metres.
const rimTop, rimDepth = -0.1, 1.1

// drawShell adds the tank without its markings.
func drawShell(p mesh.Pen, width float32, way crossing) {
	p.At(0, tankBottom, way.length/2).GradedWalls(width+rimWidth, rimTop-rimDepth-tankBottom, way.length+0.1, 1, deep, shallows)
	p.At(0, tankBottom, way.length/2).Lean(180).Patch(width+rimWidth, way.length, deep)
	p.At(0, rimTop-rimDepth, 0.1).Box(width, rimDepth, 0.4, paper)
	p.At(0, waterLevel-0.5, way.length-0.1).Box(width+rimWidth, way.rise-waterLevel+0.44, 0.4, paper)
	mesh.Pair(func(side float32) {
		p.At(side*width/2, rimTop-rimDepth, way.length/2).Box(rimWidth, rimDepth, way.length, ruler)
	})
}

// drawTank adds two rulers for its sides, and a wall of graph paper with a scale at its far end.
func drawTank(p mesh.Pen, width float32, way crossing) {
	drawShell(p, width, way)
	mesh.Pair(func(side float32) {
		rim := p.At(side*width/2, rimTop, 0)
		for metre := 1; metre < int(way.length); metre++ {
			long := float32(0.35)
			if metre%5 == 0 {
				long = 0.7
			}
			rim.At(side*(long-rimWidth)/2, 0.02, float32(metre)).Patch(long, 0.14, navy)
			rim.At(-side*(rimWidth/2+0.02), -long/2, float32(metre)).Turn(-side*90).Panel(0.14, long, navy)
		}
		drawTap(p.At(side*tapAside(width), way.rise, way.length-0.4), way.rise)
	})
	drawWall(p.At(0, 0, way.length-0.3), width, way.rise)
}

func tapAside(width float32) float32 { return width/2 - 2 }

func drawWall(p mesh.Pen, width, rise float32) {
	top := rise - 0.06
	lines := p.Turn(180).At(0, 0, 0.03)
	for x := 1 - width/2; x < width/2; x++ {
		lines.At(x, (top+waterLevel)/2, 0).Panel(0.07, top-waterLevel, gridLine)
	}
	for y := float32(0); y < top-0.3; y++ {
		lines.At(0, y, 0).Panel(width, 0.07, gridLine)
		mesh.Pair(func(side float32) {
			lines.At(side*(width/2-4.2), y, 0.02).Panel(0.8, 0.13, model.Red)
			p.At(side*(width/2-5.3), y, -0.06).Text(strconv.Itoa(10*(int(y)+1)), 0.6, 0, navy)
		})
	}
}

// tapReach is how far from the wall a tap's stream falls.
const tapReach = 1.9

// drawTap adds a tap on the wall's top, and its stream.
func drawTap(p mesh.Pen, rise float32) {
	const r, high = 0.4, 1.5
	steel := draw.Hex(0xD5DEEE)
	p.At(0, -0.2, 0).Rod(8, r+0.1, high+0.7, steel)
	p.Tube(8, sim.Vec{0, high, 0}, sim.Vec{0, high, -tapReach}, r, steel)
	p.At(0, high-0.8, -tapReach).Lathe(8, steel, r+0.15, 0, r+0.05, 0.3, r+0.05, 1.05, 0, 1.3)
	p.At(0, high+0.65, 0).Block(1.7, 0.3, 0.35, model.Red)
	p.At(0, high+0.65, 0).Block(0.35, 0.32, 1.7, model.Red)
	stream := p.At(0, waterLevel-rise, -tapReach).Glow()
	stream.Band(6, 0.26, 0, 0.36, rise-waterLevel+high-0.8, foam, shallows)
	stream.Lathe(7, foam, 1, 0, 0.6, 0.3, 0, 0.4)
}

// drawDuck adds the great duck, with the water at the pen. Martin stands on its back.
func drawDuck(p mesh.Pen) {
	const ringRadius = 0.62
	sculpt.Egg(p.At(0, 0.35, 0.1), 1.25, 0.85, 1.6, duckYellow)
	p.At(0, 0.6, -1.2).Tilt(-50).Cone(6, 0.6, 1.2, duckYellow)
	head := p.At(0, 1.6, 1.35)
	sculpt.Egg(head, 0.8, 0.78, 0.8, duckYellow)
	sculpt.Bead(head.At(0, -0.15, 0.8), 0.48, 0.17, 0.48, model.Orange)
	p.At(0, 0.95, 1.25).Tilt(90).Hoop(8, ringRadius, 0.3, model.Red)
	mesh.Pair(func(side float32) {
		sculpt.Bead(head.At(side*0.36, 0.24, 0.62), 0.13, 0.18, 0.13, navy)
		sculpt.Bead(p.At(side*1.15, 0.55, 0), 0.25, 0.42, 0.85, duckYellow.Mix(model.Orange, 0.35))
	})
}

func drawDuckling(p mesh.Pen) {
	p.At(0, 0.15, 0).Stretch(1, 0.75, 1.3).Pebble(0.45, duckYellow)
	p.At(0, 0.25, -0.4).Tilt(-50).Cone(4, 0.22, 0.45, duckYellow)
	head := p.At(0, 0.65, 0.32)
	head.Pebble(0.3, duckYellow)
	head.At(0, -0.04, 0.3).Stretch(1, 0.5, 1).Gem(0.18, model.Orange)
	mesh.Pair(func(side float32) { head.At(side*0.18, 0.1, 0.19).Gem(0.06, navy) })
}
