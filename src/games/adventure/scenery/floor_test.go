package scenery

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func surfaceOf(pattern stage.Pattern, edge stage.Edge, underside stage.Underside) *stage.Surface {
	return &stage.Surface{
		Top: draw.Hex(0xF0C896), Other: draw.Hex(0xDDA870), Side: draw.Hex(0xC93A32), Trim: draw.Hex(0x3FA85A),
		Pattern: pattern, Edge: edge, Underside: underside,
	}
}

// planOf starts a stage that does not face along an axis.
func planOf(ground *stage.Surface) *stage.Plan {
	p := stage.NewPlan(&stage.Stage{})
	p.Zone(&stage.Zone{Air: stage.Air{Zenith: draw.Hex(0x3C8DFF), Horizon: draw.Hex(0xCDEBFF), Motes: stage.Petals}, Ground: ground})
	p.Turn(25).Area("start")
	return p
}

// everyShape lays one floor of each kind, which leaves patches between some.
func everyShape(ground *stage.Surface) *stage.Stage {
	p := planOf(ground)
	p.Path(6, 9)
	p.Round(12)
	p.Ramp(5, 8, 2)
	p.Bend(6, 9, 60, 0)
	p.Stairs(6, 6, -2)
	p.Bend(5, 8, -80, 3)
	p.Gap(0, 0, 2).Round(2)
	p.Gap(0, 0, 2).Path(1.5, 1.5)
	return p.Finish()
}

// heightsAt returns those of a mesh's triangles that face up and are over or under a point.
func heightsAt(of *draw.Mesh, at vec) (heights []float32) {
	for triangle := range slices.Chunk(of.Vertices, 3) {
		shape := polygon{cornerAt(triangle[0].At), cornerAt(triangle[1].At), cornerAt(triangle[2].At)}
		if shape.area() <= 0 || !shape.extent().meets(extent{point{at[0], at[2]}, point{at[0], at[2]}}) {
			continue
		}
		face := newFacet(triangle[0].At, triangle[1].At, triangle[2].At)
		if !slices.ContainsFunc(face.fences, func(side fence) bool { return side.beyond(cornerAt(at)) > 1e-4 }) {
			heights = append(heights, face.at(cornerAt(at))[1])
		}
	}
	return heights
}

func TestEveryLookStaysWithinItsFloor(t *testing.T) {
	const slack, tallest = 0.15, 0.72
	for pattern := range stage.Plain + 1 {
		surface := surfaceOf(pattern, stage.Edge(pattern)%(stage.NoEdge+1), stage.Underside(pattern)%(stage.NoUnderside+1))
		for _, floor := range New(everyShape(surface)).floors {
			name := fmt.Sprintf("pattern %d, edge %d, underside %d, floor %d", pattern, surface.Edge, surface.Underside, floor.Index)
			if len(floor.far.Vertices) == 0 || len(floor.far.Vertices) > len(floor.near.Vertices) {
				t.Errorf("%s has %d vertices from far and %d from near", name, len(floor.far.Vertices), len(floor.near.Vertices))
			}
			for _, vertex := range slices.Concat(floor.near.Vertices, floor.far.Vertices, floor.shadows.Vertices) {
				outside, top := floor.Measure(vertex.At)
				if !(outside < slack && vertex.At[1] < top+tallest) {
					t.Errorf("%s has a corner %.2f m outside it and %.2f m above it", name, outside, vertex.At[1]-top)
					break
				}
			}
		}
	}
}

func TestEachPointOfTheGroundIsPaintedByOneFloor(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for pattern := range stage.Plain + 1 {
		p := planOf(surfaceOf(pattern, stage.NoEdge, stage.NoUnderside))
		p.Path(8, 6)
		round := p.Round(10)
		p.Bend(8, 10, 40, 0)
		p.Apart(space.Disc(round.Spot(4, 0), 6, 1))
		set := New(p.Finish())
		for range 150 {
			on := set.floors[rng.IntN(len(set.floors))]
			at := on.Nearest(on.Place(between(rng, -5, 5), between(rng, -5, 5)), 0.15)
			var painters int
			for _, floor := range set.floors {
				if slices.ContainsFunc(heightsAt(floor.near, at), func(y float32) bool { return y > -0.001 && y <= mostLift }) {
					painters++
				}
			}
			if painters != 1 {
				t.Fatalf("with pattern %d, %d floors paint %v", pattern, painters, at)
			}
		}
	}
}

func TestSlopesAreDrawnWhereMartinWalks(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	for _, floor := range New(everyShape(surfaceOf(stage.Planks, stage.NoEdge, stage.NoUnderside))).floors {
		slack := float32(0.08)
		if floor.IsStairs {
			slack += stepRise / 2
		}
		for i := 0; i < 60 && floor.Rise != 0; i++ {
			at := floor.Place(between(rng, -0.45, 0.45)*floor.Width, between(rng, -0.49, 0.49)*floor.Length)
			heights := heightsAt(floor.near, at)
			if len(heights) == 0 || space.Abs(slices.Max(heights)-at[1]) > slack {
				t.Fatalf("floor %d is drawn at %v where Martin stands at %v", floor.Index, heights, at)
			}
		}
	}
}

func TestAnEdgeStandsOnlyWhereThereIsNoWayOff(t *testing.T) {
	p := planOf(surfaceOf(stage.Plain, stage.Wall, stage.NoUnderside))
	path := p.Path(6, 10)
	round := p.Round(14)
	p.Branch(round, 90, 0).Gap(0, 0, 2).Path(4, 4)
	bare := p.Path(5, 8).Bare()
	set := New(p.Finish())
	for _, c := range []struct {
		name     string
		floor    *stage.Floor
		at       point
		isWalled bool
	}{
		{"a path's side", path, point{2.82, 0}, true},
		{"a dead end", path, point{0, -4.82}, true},
		{"a path's end at a round floor", path, point{0, 4.82}, false},
		{"a round floor's rim", round, point{-6.82, 0.1}, true},
		{"the way onto it", round, point{0.1, -6.82}, false},
		{"the way off it", round, point{0.1, 6.82}, false},
		{"the jump from it", round, point{6.82, 0.1}, false},
		{"the rim beside the jump", round, polar(6.82, 1.1), true},
		{"a bare floor's side", bare, point{2.32, 0}, false},
	} {
		heights := heightsAt(set.floors[c.floor.Index].near, c.floor.Place(c.at[0], c.at[1]))
		if slices.ContainsFunc(heights, func(y float32) bool { return y > 0.3 }) != c.isWalled {
			t.Errorf("%s has tops at %v", c.name, heights)
		}
	}
}

func TestAnUndersideLeavesRoomOverALowerFloor(t *testing.T) {
	for underside := range stage.NoUnderside {
		p := planOf(surfaceOf(stage.Plain, stage.NoEdge, underside))
		lower := p.Round(30)
		p.Apart(space.Disc(lower.Middle().Moved(0, 10, 0), 16, stage.FloorThickness))
		for _, vertex := range New(p.Finish()).floors[1].near.Vertices {
			if vertex.At[1] < headroom-0.3 {
				t.Fatalf("underside %d hangs to %.1f m over the floor below", underside, vertex.At[1])
			}
		}
	}
}

func TestLaterPaintCoversEarlierAndIsCutToTheFloor(t *testing.T) {
	surface := surfaceOf(stage.Plain, stage.NoEdge, stage.NoUnderside)
	colors := []draw.Color{draw.Hex(0xFF0000), draw.Hex(0x00FF00), draw.Hex(0x0000FF)}
	surface.Paint = func(c stage.Canvas) {
		c.Glow().Rect(colors[0], point{}, 100, 100)
		c.Glow().Ring(colors[1], point{}, 0, 2)
		c.Glow().Text(colors[2], point{}, 1, "A")
	}
	shape := space.Slab(space.Spot{}, 6, 8, 1)
	heights := map[draw.Color]float32{}
	for _, vertex := range FloorMesh(shape, surface).Vertices {
		heights[vertex.Color] = vertex.At[1]
		if !shape.Under(vertex.At, 0.01) {
			t.Fatalf("there is paint at %v", vertex.At)
		}
	}
	if heights[colors[0]] <= 0 || heights[colors[1]] <= heights[colors[0]] || heights[colors[2]] <= heights[colors[1]] {
		t.Errorf("the coats lie at %v, %v and %v", heights[colors[0]], heights[colors[1]], heights[colors[2]])
	}
}

func TestALooseFloorIsBuiltAboutItsMiddle(t *testing.T) {
	p := planOf(surfaceOf(stage.Tiles, stage.Kerb, stage.Cliff))
	steady := p.Path(6, 20)
	ferry := p.Gap(0, 0, 1).Ferry(4, 7, 0, 0, 8)
	set := New(p.Finish())
	if set.Loose(steady) != nil {
		t.Error("a steady floor has a loose mesh")
	}
	shape := ferry.Shape.Put(space.Spot{})
	for _, vertex := range set.Loose(ferry).Vertices {
		if shape.Distance(vertex.At) > 2.5 || !shape.Under(vertex.At, 0.05) {
			t.Fatalf("the ferry has a corner at %v", vertex.At)
		}
	}
}
