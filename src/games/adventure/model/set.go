package model

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// Set is all of a stage that never changes shape.
type Set struct {
	theme     *theme
	sky, sea  *draw.Mesh
	seaLevel  float32
	stretches []stretch
	// Loose holds each floor that moves or blinks, and Walls each gate's wall, by area. Both are
	// where the stage puts them.
	Loose map[*stage.Floor]*draw.Mesh
	Walls map[int]*draw.Mesh
}

// stretch is a mesh, and a ball that holds all of it that can be seen.
type stretch struct {
	mesh   *draw.Mesh
	middle vec
	radius float32
}

const fogNear, fogFar = 28, 105

func newSet(id stage.ID, lowest float32) (*Set, *rand.Rand) {
	const seaDrop = 2.6
	s := &Set{theme: themes[id], seaLevel: lowest - seaDrop, Loose: map[*stage.Floor]*draw.Mesh{}, Walls: map[int]*draw.Mesh{}}
	rng := game.Seed(len(id)).Stream(uint64(id[len(id)-1]))
	s.sky, s.sea = mesh.Build(func(p pen) { s.theme.drawSky(p, rng) }), mesh.Build(s.theme.drawSea)
	return s, rng
}

// NewSet builds a stage's scenery.
func NewSet(of *stage.Stage) *Set {
	var lowest float32
	for _, floor := range of.Floors {
		lowest = min(lowest, floor.Box.Max[1])
	}
	s, rng := newSet(of.ID, lowest)
	for _, floor := range of.Floors {
		z := s.zoneOf(&of.Areas[floor.Area])
		shape := mesh.Build(func(p pen) { s.drawFloor(p.To(floor.Box.Top()), floor, z, rng) })
		if floor.Steady() {
			s.stretches = append(s.stretches, stretch{shape, floor.Box.Top(), floor.Box.Size().Len()/2 + 2})
		} else {
			s.Loose[floor] = shape
		}
	}
	for i := range of.Areas {
		if area := &of.Areas[i]; area.Doors > 0 {
			s.Walls[i] = mesh.Build(func(p pen) { drawWall(p, area, s.zoneOf(area)) })
		}
	}
	s.flank(of, rng)
	return s
}

// NewDiorama builds a floor about the origin, with one zone's scenery round it, for a still picture.
func NewDiorama(id stage.ID, zone int) *Set {
	s, rng := newSet(id, 0)
	z := &s.theme.zones[zone]
	s.stretches = []stretch{{radius: 100, mesh: mesh.Build(func(p pen) {
		s.drawFloor(p.At(0, 0, 4), &stage.Floor{Size: [2]float32{24, 20}}, z, rng)
		for i := range 16 {
			away := 27 + 16*float32(i%2)
			s.drawProp(p, vec{away * Wave(float32(i)/44-0.17), -1, away * Wave(float32(i)/44+0.08)}, z, i, rng)
		}
	})}}
	return s
}

func (s *Set) zoneOf(area *stage.Area) *zone {
	return &s.theme.zones[area.ZoneIndex%len(s.theme.zones)]
}

func (s *Set) drawFloor(p pen, floor *stage.Floor, z *zone, rng *rand.Rand) {
	w, d := floor.Size[0], floor.Size[1]
	if !floor.Steady() {
		marked := *z
		marked.trim, marked.side = Yellow, Orange
		marked.top, marked.other = z.top.Mix(Yellow, 0.4), z.other.Mix(Yellow, 0.4)
		z = &marked
	}
	s.theme.floor(p, w, d, z, rng)
	for _, corner := range [...]vec{{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}} {
		at := p.At(corner[0]*(w/2-0.4), 0, corner[2]*(d/2-0.4))
		if min(w, d) >= 10 {
			s.theme.corner(at, z)
		}
		if s.theme.sea.A > 0 && floor.Steady() {
			at.At(0, -20, 0).Walls(0.5, 20-thickness, 0.5, 1, DarkWood)
		}
	}
	for _, pillar := range floor.PillarBoxes() {
		foot := p.To(pillar.Top().Sub(floor.Box.Top())).At(0, -stage.PillarHeight, 0)
		foot.Walls(stage.PillarWidth, stage.PillarHeight-0.4, stage.PillarWidth, 1, z.side)
		foot.At(0, stage.PillarHeight-0.4, 0).Box(stage.PillarWidth, 0.4, stage.PillarWidth, z.trim)
	}
	if floor.Spring {
		pad := p.To(floor.SpringPad().Sub(floor.Box.Top()))
		pad.Lathe(12, Ink, stage.SpringRadius, 0, stage.SpringRadius-0.1, 0.14, 0, 0.14)
		pad.At(0, 0.16, 0).Glow().Ring(12, 0, stage.SpringRadius-0.3, Green)
		pad.At(0, 0.18, -0.1).Turn(180).Glow().Ring(3, 0, 0.9, White)
	}
}

func drawWall(p pen, area *stage.Area, z *zone) {
	const post = stage.DoorPitch - stage.DoorWidth
	wall := area.Wall()
	width := wall.Size()[0]
	p = p.To(wall.Top()).At(0, -stage.WallHeight, 0)
	for i := range area.Doors + 1 {
		x := (float32(i) - float32(area.Doors)/2) * stage.DoorPitch
		foot := p.At(mgl32.Clamp(x, (1.4-width)/2, (width-1.4)/2), 0, 0)
		thick := float32(post)
		if i == 0 || i == area.Doors {
			thick = 1.4
		}
		foot.Walls(thick, doorHeight, stage.WallThickness, 1, z.side)
		foot.At(0, doorHeight+0.65, -0.52).Glow().Text("?", 0.8, 0, White)
	}
	p.At(0, doorHeight, 0).Box(width, stage.WallHeight-doorHeight-0.25, stage.WallThickness, z.side)
	p.At(0, stage.WallHeight-0.25, 0).Box(width+0.3, 0.25, stage.WallThickness+0.3, z.trim)
}

// flank lines the stage with props, beyond where the camera can swing.
func (s *Set) flank(of *stage.Stage, rng *rand.Rand) {
	const every, clearance, beyond = 8.5, propRadius + 9, 45
	end := of.Floors[len(of.Floors)-1].Box.Max[2]
	for along, count := float32(-20), 0; along < end+beyond; along, count = along+every, count+1 {
		left, right := float32(math.Inf(1)), float32(math.Inf(-1))
		var nearest *stage.Floor
		for _, floor := range of.Floors {
			if nearest == nil || floor.Box.Min[2] <= along {
				nearest = floor
			}
			if far := floor.Box.Move(floor.Travel); along > floor.Box.Min[2]-clearance && along < far.Max[2]+clearance {
				left, right = min(left, floor.Box.Min[0], far.Min[0]), max(right, floor.Box.Max[0], far.Max[0])
			}
		}
		top := nearest.Box.Top()
		if left > right { // before the start or past the end, they close in
			left, right = top[0]+clearance, top[0]-clearance
		}
		for i, x := range [...]float32{left - clearance, right + clearance} {
			at := vec{x + float32(2*i-1)*(float32((count+i)%2)*11+between(rng, 0, 4)), top[1] - 1, along}
			shape := mesh.Build(func(p pen) { s.drawProp(p, at, s.zoneOf(&of.Areas[nearest.Area]), count+2*i, rng) })
			s.stretches = append(s.stretches, stretch{shape, at, 16})
		}
	}
}

func (s *Set) drawProp(p pen, at vec, z *zone, turn int, rng *rand.Rand) {
	if boats := s.theme.boats; len(boats) > 0 && rng.IntN(4) == 0 {
		boats[rng.IntN(len(boats))](p.At(at[0], s.seaLevel, at[2]), rng)
		return
	}
	z.props[(turn+rng.IntN(2))%len(z.props)](p.To(at), rng)
}

func (t *theme) drawSky(p pen, rng *rand.Rand) {
	const radius, sides, shapes = 400, 14, 30
	p = p.Glow()
	for i := range shapes {
		t.skyline(p.Turn(360*float32(i)/shapes+between(rng, -4, 4)).At(0, 0, 260+float32(i%2)*50), rng, t.far.Mix(t.horizon, 0.3+0.3*float32(i%2)))
	}
	p.Band(sides, 200, -2, 200, -9, t.horizon, t.horizon) // the haze that the skyline stands in
	p.Band(sides, 200, -9, 150, -120, t.horizon, t.nadir)
	p.Band(sides, 150, -120, 0, -130, t.nadir, t.nadir)
	p.Band(sides, radius*0.8, 190, radius, 8, t.zenith, t.horizon)
	p.Band(sides, 0, 260, radius*0.8, 190, t.zenith, t.zenith)
}

const waveSize = 12

func (t *theme) drawSea(p pen) {
	const span = 2 * (fogFar + 2*waveSize) / waveSize * waveSize
	if t.sea.A > 0 {
		checks(p.Turn(45), span, span, waveSize, waveSize, &zone{top: t.sea, other: t.sea.Mix(White, 0.06)})
	}
}

// Look aims the world's camera, in this set's air.
func (s *Set) Look(world *draw.World, eye, focus vec) {
	world.View = draw.View{Eye: eye, Focus: focus, Fog: s.theme.horizon, FogNear: fogNear, FogFar: fogFar}
}

// Sees reports whether any of a ball may be in view.
func Sees(world *draw.World, middle vec, radius float32) bool {
	const widest = 0.5 // the cosine of half the field of a very wide window
	offset := middle.Sub(world.Eye)
	distance := offset.Len()
	return distance < fogFar+radius/2 && offset.Dot(world.Focus.Sub(world.Eye).Normalize()) > widest*distance-1.5*radius
}

// Draw adds what is in view. It goes after all else that is solid, so that what is hidden costs little.
func (s *Set) Draw(world *draw.World) {
	for _, part := range s.stretches {
		if Sees(world, part.middle, part.radius) {
			world.Add(draw.Model{Mesh: part.mesh, Place: mgl32.Ident4()})
		}
	}
	snap := func(x float32) float32 { // by whole repeats of its pattern, so that it seems to stay put
		const repeat = waveSize * math.Sqrt2
		return repeat * float32(math.Round(float64(x/repeat)))
	}
	world.Add(draw.Model{Mesh: s.sea, Place: mgl32.Translate3D(snap(world.Eye[0]), s.seaLevel, snap(world.Eye[2]))})
	world.Add(draw.Model{Mesh: s.sky, Place: Place(world.Eye, 0, 1), Distant: true})
}
