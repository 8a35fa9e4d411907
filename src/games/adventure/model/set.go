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
	s := &Set{theme: themes[id], seaLevel: lowest - seaDrop}
	rng := game.Seed(len(id)).Stream(uint64(id[len(id)-1]))
	s.sky, s.sea = mesh.Build(func(p pen) { s.theme.drawSky(p, rng) }), mesh.Build(s.theme.drawSea)
	return s, rng
}

// NewDiorama builds a floor about the origin, with one zone's scenery round it, for a still picture.
func NewDiorama(id stage.ID, zone int) *Set {
	s, rng := newSet(id, 0)
	z := &s.theme.zones[zone]
	s.stretches = []stretch{{radius: 100, mesh: mesh.Build(func(p pen) {
		s.theme.floor(p.At(0, 0, 4), 24, 20, z, rng)
		for i := range 16 {
			away := 27 + 16*float32(i%2)
			s.drawProp(p, vec{away * Wave(float32(i)/44-0.17), -1, away * Wave(float32(i)/44+0.08)}, z, i, rng)
		}
	})}}
	return s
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
