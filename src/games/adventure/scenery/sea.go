package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sea's sizes, in metres. It is square tiles round the eye, each turned its own way.
const (
	seaTile, seaCell = 72, 6
	// nearSea is within what distance a tile has all its detail.
	nearSea                = 50
	cloudsBelow, cloudWind = 16, 0.5
	swell                  = 0.3
)

// sea is a tile of what lies below a stage.
type sea struct{ near, far *draw.Mesh }

// seaLevelOf returns the height of a stage's sea, or of its clouds.
func seaLevelOf(of *stage.Stage) float32 {
	if of.Horizon.Sea.A > 0 || of.Horizon.SeaLevel != 0 {
		return of.Horizon.SeaLevel
	}
	var lowest float32
	for _, floor := range of.Floors {
		lowest = min(lowest, floor.At[1]-space.Abs(floor.Rise)/2)
	}
	return lowest - cloudsBelow
}

// newSea returns a stage's sea, as it is in an air.
func newSea(w *workshop, horizon *stage.Horizon, air *stage.Air) sea {
	if horizon.Sea.A == 0 {
		return sea{cloudTile(w, air, near), cloudTile(w, air, far)}
	}
	return sea{liquidTile(w, horizon, near), liquidTile(w, horizon, far)}
}

// troughOf returns the colour between the clouds below.
func troughOf(air *stage.Air) draw.Color { return air.Nadir.Mix(air.Clouds, 0.15) }

// cloudTile is heaps of puffs that melt into a bed. From far, only the largest of each heap is left.
func cloudTile(w *workshop, air *stage.Air, seen detail) *draw.Mesh {
	const across, cell = 3, seaTile / 3
	rng := rand.New(rand.NewPCG(4, 3))
	for i := range across * across {
		middle := vec{float32(i%across - 1), 0, float32(i/across - 1)}.Mul(cell)
		at := middle.Add(vec{between(rng, -0.4, 0.4), 0, between(rng, -0.4, 0.4)}.Mul(cell))
		radius, yaw := between(rng, 7, 14), between(rng, 0, fullTurn)
		w.puff(air, at, radius, [...]int{near: 9, far: 6}[seen])
		for j := range 2 {
			size := radius * between(rng, 0.5, 0.7)
			if seen == near {
				w.puff(air, at.Add(space.Heading(yaw+2.6*float32(j)).Mul(radius)), size, 7)
			}
		}
		w.pen.Glow().To(middle).Patch(cell+0.1, cell+0.1, troughOf(air))
	}
	return w.finish()
}

func (w *workshop) puff(air *stage.Air, at vec, radius float32, sides int) {
	const squash, shoulder = 0.5, 0.85
	vertex := func(side int, height space.Angle, brightness float32) draw.Vertex {
		way := skyward(radius, fullTurn*fraction(side, sides), height)
		return draw.Vertex{At: at.Add(vec{way[0], squash * way[1], way[2]}), Color: troughOf(air).Mix(air.Clouds, brightness)}
	}
	for i := range sides {
		a, b, c, d := vertex(i, 0, 0), vertex(i+1, 0, 0), vertex(i+1, shoulder, 0.8), vertex(i, shoulder, 0.8)
		w.bench.Vertices = append(w.bench.Vertices, a, b, c, a, c, d, d, c, vertex(0, space.QuarterTurn, 1))
	}
}

func liquidTile(w *workshop, horizon *stage.Horizon, seen detail) *draw.Mesh {
	color, rng := horizon.Sea, rand.New(rand.NewPCG(5, 3))
	cells := seaTile / seaCell
	if seen == far || horizon.Liquid == stage.Data {
		cells = 3
	}
	// A tile's rim is still and of one colour, so that it meets any other.
	knot := func(column, row int) draw.Vertex {
		v := draw.Vertex{At: vec{fraction(column, cells) - 0.5, 0, fraction(row, cells) - 0.5}.Mul(seaTile), Color: color}
		if min(column, row) == 0 || max(column, row) == cells || horizon.Liquid == stage.Data {
			return v
		}
		shift := jolt(column, row)
		v.At = v.At.Add(vec{shift[0], 0, shift[1]}.Mul(0.25 * seaCell))
		v.Color = darker(color, 0.07).Mix(lighter(color, 0.16), (shift[0]+1)/2)
		if horizon.Liquid == stage.Lava {
			v.Color = color.Mix(draw.Hex(0xFFE36B), max(0.7*shift[0], 0))
		}
		if seen == near {
			v.Normal[3] = -int8(roundDown(swell * 127))
		}
		return v
	}
	dressLiquid(w.pen.Glow().At(0, swell, 0), horizon, rng, seen)
	for i := range cells * cells {
		column, row := i%cells, i/cells
		a, b, c, d := knot(column, row), knot(column, row+1), knot(column+1, row+1), knot(column+1, row)
		w.bench.Vertices = append(w.bench.Vertices, a, b, c, a, c, d)
	}
	// A skirt, a little lower, closes the hairline cracks between tiles.
	w.pen.Glow().At(0, -2*swell, 0).Ring(4, 0.68*seaTile, 0.73*seaTile, color)
	return w.finish()
}

// dressLiquid adds what floats on a tile: glints, crust, swirls or a grid.
func dressLiquid(p mesh.Pen, horizon *stage.Horizon, rng *rand.Rand, seen detail) {
	color := horizon.Sea
	strew := func(fromNear, fromFar int, each func(p mesh.Pen)) {
		if seen == far {
			fromNear = fromFar
		}
		for range fromNear {
			each(p.At(between(rng, -0.48, 0.48)*seaTile, 0, between(rng, -0.48, 0.48)*seaTile).Turn(between(rng, 0, 360)))
		}
	}
	switch horizon.Liquid {
	case stage.Water:
		// A glint bobs farther than the water does, so it comes and goes.
		strew(90, 22, func(p mesh.Pen) {
			length := between(rng, 0.7, 1.8)
			foam := color.Mix(white, between(rng, 0.45, 0.9))
			p.At(0, -0.6*swell, 0).Ripple(1.6*swell).Quad(vec{-length, 0, 0}, vec{0, 0, 0.3}, vec{length, 0, 0}, vec{0, 0, -0.12}, foam, foam)
		})
	case stage.Lava:
		strew(36, 14, func(p mesh.Pen) {
			radius := between(rng, 1.5, 4.5)
			p.Stretch(1, 1, between(rng, 0.5, 0.9)).Ripple(0.1).Band(5, radius, 0, 0, 0.2*radius, darker(color, 0.45), draw.Hex(0x35202E))
		})
	case stage.Ink:
		strew(22, 6, func(p mesh.Pen) {
			const pieces = 6
			radius, pale := between(rng, 2, 5), color.Mix(white, between(rng, 0.2, 0.45))
			at := func(i int, side float32) vec {
				return space.Heading(3 * fraction(i, pieces)).Mul(radius*(1-0.4*fraction(i, pieces)) + side*0.28*sin(fullTurn/2*fraction(i, pieces)))
			}
			for i := range pieces {
				p.Ripple(swell/2).Quad(at(i, 1), at(i+1, 1), at(i+1, -1), at(i, -1), pale, pale)
			}
		})
	case stage.Data:
		const lines = 6
		light := color.Mix(draw.Hex(0x7FE8FF), 0.55)
		for i := range 2 * lines {
			along := ((float32(i/2)+0.5)/lines - 0.5) * seaTile
			mesh.Pair(func(side float32) { p.Turn(90*float32(i%2)).At(along, 0, side*seaTile/4).Patch(0.3, seaTile/2, light) })
		}
		strew(14, 5, func(p mesh.Pen) { p.At(0, 0.2, 0).Patch(1.2, 1.2, light) })
	}
}

func (s *Set) drawSea(world *draw.World) {
	const tileRadius = 0.75 * seaTile
	eye := world.Eye
	like := draw.Model{Shadowless: true}
	var blown float32
	tiles := s.skies[s.newAir].sea
	horizon := &s.stage.Horizon
	switch {
	case horizon.Sea.A == 0:
		// While the air changes, the clouds melt into one colour and come out of it in the new ones.
		like.Tint, blown = troughOf(&s.air).Mix(s.air.Clouds, 0.4).Fade(1-space.Abs(2*s.change-1)), cloudWind*s.drift()
		if s.change < 0.5 {
			tiles = s.skies[s.oldAir].sea
		}
	case horizon.Liquid == stage.Water || horizon.Liquid == stage.Ink:
		// It mirrors a dark sky.
		like.Tint = darker(s.air.Horizon, 0.3).Fade(clamp(1.3*(0.7-brightness(s.air.Horizon)), 0, 0.6))
	}
	span := int(world.FogFar/seaTile) + 1
	column, row := int(roundDown((eye[0]-blown)/seaTile+0.5)), int(roundDown(eye[2]/seaTile+0.5))
	for x := column - span; x <= column+span; x++ {
		for z := row - span; z <= row+span; z++ {
			middle := vec{float32(x)*seaTile + blown, s.seaLevel, float32(z) * seaTile}
			offset := middle.Sub(eye)
			distance := vec{max(space.Abs(offset[0])-seaTile/2, 0), offset[1], max(space.Abs(offset[2])-seaTile/2, 0)}.Len()
			if distance > world.FogFar || !s.sees(ball{middle, tileRadius}, world.FogFar) {
				continue
			}
			like.Mesh = tiles.far
			if distance < s.scaled(nearSea)+space.Abs(offset[1])/2 {
				like.Mesh = tiles.near
			}
			like.Place = model.Place(middle, roundDown(2*jolt(x, z)[0])*space.QuarterTurn, 1)
			world.Add(like)
		}
	}
}
