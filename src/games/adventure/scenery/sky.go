package scenery

import (
	"cmp"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sky's distances from the eye in metres, and its angles in radians. The game's camera sees only
// about 0.28 above the horizon, so all that is worth seeing is low.
const (
	domeRadius, starRadius, orbRadius, cloudRadius = 590, 570, 555, 500
	orbHeight, orbSize                             = 0.2, 24
	cloudDrift                                     = 0.004 // a second
	// darkSky is the brightness of a zenith under which there are stars.
	darkSky = 0.24
	// As the eye climbs, the skyline's foot rises by skylineRise of that, and it grows by its own height
	// in each skylineGrowth metres, so that it still reaches the horizon.
	skylineRise, skylineGrowth = 0.15, 110
)

// sky is the meshes of one air. The dome and the clouds are about the eye, and the skyline about its foot.
type sky struct {
	dome, clouds, skyline *draw.Mesh
	sea                   sea
}

// withDefaults returns an air with every colour given.
func withDefaults(air stage.Air) stage.Air {
	air.Light = air.Light.OrDaylight()
	air.Nadir = cmp.Or(air.Nadir, air.Horizon)
	air.OrbColor = cmp.Or(air.OrbColor, draw.Hex(0xFFF8D8))
	air.Clouds = cmp.Or(air.Clouds, air.Horizon.Mix(white, clamp(2.2*brightness(air.Horizon)-0.75, 0.1, 0.85)))
	return air
}

// mixed returns the air that is a share of the way to another. What cannot be mixed is the other's.
func mixed(from, to stage.Air, share float32) stage.Air {
	to.Horizon, to.Nadir, to.Clouds = from.Horizon.Mix(to.Horizon, share), from.Nadir.Mix(to.Nadir, share), from.Clouds.Mix(to.Clouds, share)
	to.Light = draw.Light{
		Toward: space.Toward(from.Light.Toward, to.Light.Toward, share),
		Sun:    from.Light.Sun.Mix(to.Light.Sun, share),
		Shade:  from.Light.Shade.Mix(to.Light.Shade, share),
	}
	return to
}

// skyward returns the point at a distance, a heading and an angle above the horizon.
func skyward(radius float32, yaw, height space.Angle) vec {
	tilt := polar(radius, height)
	return space.Heading(yaw).Mul(tilt[1]).Add(space.Up(tilt[0]))
}

func orbOf(air *stage.Air) vec { return skyward(orbRadius, space.YawOf(air.Light.Toward), orbHeight) }

// domeColor returns the sky's colour at an angle above the horizon.
func domeColor(air *stage.Air, height space.Angle) draw.Color {
	left := 1 - clamp(height/0.5, 0, 1)
	return air.Horizon.Mix(air.Zenith, 1-left*left)
}

// facingEye returns a pen at a point of the sky, whose x and y are the eye's right and up.
func facingEye(p mesh.Pen, radius float32, yaw, height space.Angle) mesh.Pen {
	return p.Turn(mgl32.RadToDeg(yaw)).Tilt(-mgl32.RadToDeg(height)).At(0, 0, radius)
}

func newSky(w *workshop, air *stage.Air, horizon *stage.Horizon) *sky {
	s, p := &sky{sea: newSea(w, horizon, air)}, w.pen.Glow()
	// There is no lower half, since the picture is cleared to the fog's colour.
	heights := [...]space.Angle{0, 0.07, 0.16, 0.3, 0.5, space.QuarterTurn}
	for i := 1; i < len(heights); i++ {
		low, high := polar(domeRadius, heights[i-1]), polar(domeRadius, heights[i])
		p.Band(20, high[1], high[0], low[1], low[0], domeColor(air, heights[i]), domeColor(air, heights[i-1]))
	}
	drawStars(p, air)
	drawOrb(p, air)
	s.dome = w.finish()
	drawClouds(p, air)
	s.clouds = w.finish()
	drawSkyline(w, air, horizon)
	s.skyline = w.finish()
	return s
}

func drawOrb(p mesh.Pen, air *stage.Air) {
	p = facingEye(p, orbRadius, space.YawOf(air.Light.Toward), orbHeight).Tilt(-90)
	switch air.Orb {
	case stage.Sun:
		p.Band(20, orbSize, 0, 0, 0, air.OrbColor, air.OrbColor.Mix(white, 0.8))
	case stage.Moon:
		p.Ring(20, 0, orbSize, air.OrbColor)
		for _, crater := range [...]vec{{-9, 6, 7}, {8, 4, -3}, {-2, 3, -13}, {7, 2.5, 12}} {
			p.At(crater[0], 2, crater[2]).Ring(8, 0, crater[1], air.OrbColor.Mix(air.Zenith, 0.16))
		}
	case stage.NoOrb:
	}
}

func drawStars(p mesh.Pen, air *stage.Air) {
	if brightness(air.Zenith) > darkSky {
		return
	}
	rng := rand.New(rand.NewPCG(1, 3))
	for range 260 {
		height := 0.06 + 0.9*rng.Float32()*rng.Float32()
		color := domeColor(air, height).Mix(white, min(height*5, 1)*between(rng, 0.5, 1))
		size := 1.5 + 2.2*rng.Float32()*rng.Float32()
		facingEye(p, starRadius, between(rng, 0, fullTurn), height).Turn(180).Lean(45).Panel(size, size, color)
	}
}

// drawClouds draws flat heaps of half discs, bright above and shaded toward the sky's colour below.
func drawClouds(p mesh.Pen, air *stage.Air) {
	const count, arc = 17, 6
	rng := rand.New(rand.NewPCG(2, 3))
	for i := range count {
		height := [...]float32{0.13, 0.24, 0.09, 0.36, 0.18}[i%5] + between(rng, -0.02, 0.02)
		size := between(rng, 9, 14) * (0.75 + 2*height)
		cloud := facingEye(p, cloudRadius+float32(i%3)*12, fullTurn*(float32(i)+between(rng, 0, 0.6))/count, height)
		top := air.Clouds.Mix(domeColor(air, height), 0.1)
		foot := air.Clouds.Mix(domeColor(air, height+0.05), 0.55)
		for j, puff := range [...]point{{0, 1.45}, {-1.35, 1}, {1.4, 1.05}, {-2.4, 0.55}, {2.5, 0.6}} {
			middle, radius := vec{size * puff[0], 0, -2 * float32(j)}, size*puff[1]*between(rng, 0.85, 1.15)
			rim := func(k int) (vec, draw.Color) {
				at := polar(radius, fullTurn/2*fraction(k, arc))
				return middle.Add(vec{-1.15 * at[1], at[0], 0}), foot.Mix(top, min(at[0]/size, 1))
			}
			for k := range arc {
				a, first := rim(k)
				b, second := rim(k + 1)
				triangle(cloud, [3]vec{middle, a, b}, [3]draw.Color{foot, first, second})
			}
		}
	}
}

// triangle adds one that has a colour at each corner.
func triangle(p mesh.Pen, corners [3]vec, colors [3]draw.Color) {
	var vertices [3]draw.Vertex
	for i := range vertices {
		vertices[i] = draw.Vertex{At: corners[i], Color: colors[i]}
	}
	p.Mesh(&draw.Mesh{Vertices: vertices[:]})
}

// drawSkyline draws three rows, the farther paler. Its light and haze are baked, so that each foot is the fog's very colour.
func drawSkyline(w *workshop, air *stage.Air, horizon *stage.Horizon) {
	shape := horizon.Skyline
	if shape == nil {
		shape = Hills
	}
	color := cmp.Or(horizon.Far, air.Zenith.Mix(air.Nadir, 0.5)).Mix(air.Zenith, 0.15)
	rng := rand.New(rand.NewPCG(3, 3))
	for _, row := range [...]struct {
		count               int
		radius, scale, haze float32
	}{{17, 320, 0.75, 0}, {20, 385, 1.15, 0.32}, {22, 445, 1.55, 0.58}} {
		for i := range row.count {
			start := len(w.bench.Vertices)
			yaw := 360 * (float32(i) + between(rng, 0, 0.8)) / float32(row.count)
			shape(w.pen.Turn(yaw).At(0, 0, row.radius+between(rng, -12, 12)).Turn(180).Scale(row.scale), rng, color)
			for j := start; j < len(w.bench.Vertices); j++ {
				v := &w.bench.Vertices[j]
				lit := vec{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}.Dot(air.Light.Toward) / 127
				shown := darker(v.Color, 0.1).Mix(lighter(v.Color, 0.25), clamp(0.4+0.7*lit, 0, 1))
				v.Color = air.Horizon.Mix(shown, (1-row.haze)*clamp(v.At[1]/(20*row.scale), 0, 1))
				v.Normal = [4]int8{}
			}
		}
	}
}

// drawSky adds the sky. While the air changes, the new one fades in just before the old.
func (s *Set) drawSky(world *draw.World) {
	if s.change < 1 {
		s.drawOneSky(world, &s.oldAir, 1, 1)
		s.drawOrb(world, &s.oldAir, 1-s.change)
		s.drawOneSky(world, &s.newAir, 0.9985, s.change)
	} else {
		s.drawOneSky(world, &s.newAir, 1, 1)
	}
	s.drawOrb(world, &s.newAir, s.change)
}

func (s *Set) drawOneSky(world *draw.World, air *stage.Air, scale, opacity float32) {
	meshes, eye := s.skies[*air], world.Eye
	height := max(eye[1]-s.seaLevel, 0)
	foot := eye.Sub(space.Up(scale * (4 + (1-skylineRise)*height)))
	add := func(part *draw.Mesh, place mgl32.Mat4) {
		world.Add(draw.Model{Mesh: part, Place: place, Sheer: 1 - opacity, Distant: true})
	}
	add(meshes.skyline, model.Stretched(foot, 0, vec{1, 1 + min(height/skylineGrowth, 1), 1}.Mul(scale)))
	add(meshes.clouds, model.Place(eye, cloudDrift*s.drift(), scale))
	add(meshes.dome, model.Place(eye, 0, scale))
}

func (s *Set) drawOrb(world *draw.World, air *stage.Air, strength float32) {
	glow := ball{world.Eye.Add(orbOf(air)), 4.5 * orbSize}
	if air.Orb != stage.NoOrb && s.sees(glow, draw.Farthest) {
		halo := mesh.Halo(glow.middle, glow.radius, air.OrbColor.Fade(strength*[...]float32{stage.Sun: 0.85, stage.Moon: 0.45}[air.Orb]))
		halo.Distant = true
		world.Add(halo)
	}
}
