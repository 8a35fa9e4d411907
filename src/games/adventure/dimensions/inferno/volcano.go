package inferno

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const fullTurn = 4 * space.QuarterTurn

// A river of lava winds down the volcano, that far under the way and that far to each side of it, in metres.
const riverDepth, riverReach = 7, 12

// mark is a point of the spiral. Its bearing from the middle goes on growing with each lap.
type mark struct {
	bearing        space.Angle
	radius, height float32
}

// track is where the levels have ended, in order.
type track []mark

func (t *track) add(at vec) {
	bearing := space.YawOf(at)
	if len(*t) > 0 {
		last := (*t)[len(*t)-1].bearing
		bearing = last + space.Turn(last, bearing)
	}
	*t = append(*t, mark{bearing, space.Apart(at, vec{}), at[1]})
}

// endAt closes the river's spring round the summit.
func (t *track) endAt(summit *stage.Floor) {
	const curl = 0.9
	*t = append(*t, mark{(*t)[len(*t)-1].bearing + curl, summit.Width/2 + 3 - riverReach, summit.At[1] + 3})
}

// at returns the spiral at a bearing.
func (t track) at(bearing space.Angle) mark {
	for i := 1; i < len(t); i++ {
		if from, to := t[i-1], t[i]; bearing < to.bearing {
			share := max(bearing-from.bearing, 0) / (to.bearing - from.bearing)
			return mark{bearing, from.radius + share*(to.radius-from.radius), from.height + share*(to.height-from.height)}
		}
	}
	last := t[len(t)-1]
	return mark{bearing, last.radius, last.height}
}

// place returns a point some metres outside the mark and above the river.
func (m mark) place(out, up float32) vec {
	return space.Heading(m.bearing).Mul(max(m.radius+out, 0)).Add(space.Up(m.height - riverDepth + up))
}

// section is the volcano at one bearing, from the outer bank of one lap to that of the next.
type section [6]vec

// sectionAt cuts the volcano, and sinks whatever would come near a floor.
func sectionAt(s *stage.Stage, flights []space.Spot, t track, bearing space.Angle) section {
	here, above := t.at(bearing), t.at(bearing+fullTurn)
	rough := func(turns float32) float32 { return model.Wave(turns * bearing / fullTurn) }
	foot, brow := here.place(-riverReach, 0), above.place(riverReach+3, 1.5)
	shoulder := space.Toward(foot, brow, 0.55+0.12*rough(11)).Add(space.Up(2.5 * rough(7)))
	cut := section{here.place(riverReach+3, 1.5), here.place(riverReach-2, 0), here.place(3*rough(9), 0), foot, shoulder, brow}
	for i := range cut {
		cut[i][1] = min(cut[i][1], ceilingAt(s, flights, cut[i]))
	}
	return cut
}

// ceilingAt returns how high the ground may be at a point, to leave room for the floors, the flights and the camera.
func ceilingAt(s *stage.Stage, flights []space.Spot, at vec) float32 {
	const under, room, slope = 4.5, 6, 2
	least := float32(draw.Farthest)
	for _, floor := range s.Floors {
		if space.Apart(at, floor.At) < floor.Length+floor.Width+pitch/2 {
			outside, top := floor.Measure(at)
			least = min(least, top-under+slope*max(outside-room, 0))
		}
	}
	for _, spot := range flights {
		least = min(least, spot.At[1]-under+slope*max(space.Apart(at, spot.At)-airwayReach, 0))
	}
	return least
}

// raiseVolcano builds the mountain under the track, and crowns it.
func raiseVolcano(p *stage.Plan, t track, summit *stage.Floor) {
	// It hangs from above the summit, since a prop that stands below a floor would shade it.
	const stepsInLap, hangsFrom = 36, 100
	s, flights := p.Stage, airways(p.Stage)
	p.Scenery(&stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
		p = p.At(0, -hangsFrom, 0)
		before := sectionAt(s, flights, t, t[0].bearing)
		for step := 1; ; step++ {
			bearing := t[0].bearing + fullTurn*float32(step)/stepsInLap
			next := sectionAt(s, flights, t, bearing)
			drawSlope(p, rng, before, next, step)
			before = next
			if bearing > t[len(t)-1].bearing {
				return
			}
		}
	}}, space.Spot{At: space.Up(hangsFrom)}, 1)
	p.Scenery(crater, summit.Middle(), 1)
	p.Landmark(burningHeart, summit.Spot(0, heartBack), heartTop)
}

// drawSlope joins two sections: a bank, the river, and a cliff, down which some of the river above spills.
func drawSlope(p pen, rng *rand.Rand, from, to section, step int) {
	const fallEvery = 3
	face := func(p pen, i int, outer, inner draw.Color) {
		if max(from[i][1], to[i][1], from[i+1][1], to[i+1][1]) > lavaLevel {
			p.Quad(from[i], to[i], to[i+1], from[i+1], outer, inner)
		}
	}
	stone := kit.OneOf(rng, rock, plum, indigo, indigo)
	face(p, 0, soot, rust)
	face(p.Glow(), 1, ember, flameYellow)
	face(p.Glow(), 2, flameYellow, ember)
	face(p, 3, rust, stone)
	face(p, 4, stone, soot.Mix(indigo, 0.5))
	if step%fallEvery != 0 || from[5][1] < lavaLevel+4 {
		return
	}
	colors := [...]draw.Color{flameYellow, lava, flameYellow}
	edge := func(i int, side float32) vec {
		half := (1.2 + 0.8*float32(5-i)) / max(space.Apart(from[i], to[i]), 6)
		return space.Toward(from[i], to[i], 0.5+side*half).Add(space.Up(0.9))
	}
	for i := 3; i < 5; i++ {
		p.Glow().Ripple(0.2).Quad(edge(i, -1), edge(i, 1), edge(i+1, 1), edge(i+1, -1), colors[i-3], colors[i-2])
	}
}

// crater holds the summit, in a crown of horns that is open toward the stairs. Its foot is at its top.
var crater = &stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
	p.Band(12, 21, -16, 13, -1.5, rust, plum)
	for _, degrees := range [...]float32{-105, -72, -40, 40, 72, 105} {
		horn := p.Turn(degrees).At(0, -9, 22).Tilt(24)
		height := kit.Between(rng, 19, 24)
		horn.Band(5, 4.6, -6, 2.4, 0.6*height, plum, rock)
		horn.Glow().Band(5, 2.4, 0.6*height, 0, height, ember, whiteHot)
	}
}}

// The heart beats that far behind the summit's middle, and reaches that high, in metres.
const heartBack, heartTop = 34, 24

// burningHeart is the machine's heart, on a stack of its pipes.
var burningHeart = &stage.Prop{
	IsLandmark: true,
	Draw: func(p pen, _ *rand.Rand) {
		p.Band(6, 6, -34, 3, -3, soot, steel)
		p.Band(6, 3, -3, 6, 0, brass, brass)
		p.Glow().Band(6, 6, 0, 0, 5, ember, flameYellow)
		p.Around(4, func(p pen) { chain(p, vec{4, -1, 4}, vec{8, -26, 8}, 2.4) })
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		beat := max(model.Wave(0.8*time), 0)
		like.Mesh, like.Shadowless, like.Facing, like.Tint = heartMesh(), true, true, draw.Color{}
		like.Place = like.Place.Mul4(model.Place(space.Up(14), 0, 10+0.7*beat*beat))
		world.Add(like)
	},
	Lights: []stage.Lamp{{At: vec{0, 14, 0}, Radius: 20, Color: flameYellow.Fade(0.4)}},
}

// heartOutline is half of a heart, from its point up to its notch.
var heartOutline = [...]vec{{0, -1.05, 0}, {0.85, -0.1, 0}, {1.08, 0.42, 0}, {0.82, 0.9, 0}, {0.36, 0.95, 0}, {0, 0.55, 0}}

var heartMesh = model.Lazy(func(p pen) {
	p.Glow().Around(2, func(p pen) { drawHeart(p, 0.4, scarlet, flameYellow) })
})

// drawHeart draws a heart that is 2 m tall and is seen from z, swelling toward its middle.
func drawHeart(p pen, swell float32, rim, middle draw.Color) {
	peak := vec{0, 0.1, swell}
	for i := range len(heartOutline) - 1 {
		a, b := heartOutline[i], heartOutline[i+1]
		facet := rim.Mix(flameOrange, 0.3*float32(i%2))
		p.Quad(a, b, peak, peak, facet, middle)
		p.Quad(vec{-b[0], b[1], 0}, vec{-a[0], a[1], 0}, peak, peak, facet, middle)
	}
}
