package gadgets

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// isSeen reports whether something small is in view, and near enough to be worth its triangles.
func isSeen(s view.Scene, middle sim.Vec, radius float32) bool {
	const sight, sightPerMetre = 44, 12
	return space.Apart(middle, s.Into.Eye) < (sight+sightPerMetre*radius)*s.Into.Reach() && s.Sees(middle, radius)
}

// since returns the seconds from a tick to this frame.
func since(s view.Scene, tick game.Ticks) float32 {
	return (float32(s.Now-tick) + s.Between) * sim.Tick
}

// wobble is a swing from 0 that dies away in about that many seconds.
func wobble(age, swingsASecond, lasts float32) float32 {
	left := max(1-age/lasts, 0)
	return left * left * model.Wave(age*swingsASecond)
}

// squashed returns a place that is lower by a share, and wider to match.
func squashed(spot space.Spot, share float32) mgl32.Mat4 {
	return model.Stretched(spot.At, spot.Yaw, sim.Vec{1 + share/2, 1 - share, 1 + share/2})
}

// tipped returns a place whose top leans forward by an angle.
func tipped(at sim.Vec, yaw, tip space.Angle, scale float32) mgl32.Mat4 {
	return model.Place(at, yaw, scale).Mul4(mgl32.HomogRotate3DX(tip))
}

// stand adds a mesh with a shadow on the ground at a height.
func stand(s view.Scene, shape *draw.Mesh, place mgl32.Mat4, ground float32) {
	s.Into.Add(draw.Model{Mesh: shape, Place: place, Grounded: true, Ground: ground})
}

// goldenAngle spreads any number of things evenly round a point.
const goldenAngle = 2.39996

// scatter returns a number from 0 to 1 that differs from each index to the next.
func scatter(index int) float32 { return float32(index*7%11) / 10 }

// drawShards throws the pieces of something broken from its middle. They land, and shrink away.
func drawShards(s view.Scene, shard *draw.Mesh, from sim.Vec, ground, age float32, colors []draw.Color) {
	const count, lasts = 9, 1.3
	if age > lasts || s.IsCalm {
		return
	}
	for i := range count {
		yaw, rising := goldenAngle*float32(i), 5+5*scatter(i)
		flight := min(age, (rising+space.Sqrt(rising*rising+2*sim.Gravity*(from[1]-ground)))/sim.Gravity)
		at := from.Add(space.Heading(yaw).Mul(0.4 + flight*(2+2*scatter(i+3))))
		at[1] += 0.1 + flight*(rising-sim.Gravity*flight/2)
		place := tipped(at, yaw+4*flight, 13*flight, min(4*(lasts-age), 1))
		s.Into.Add(draw.Model{Mesh: shard, Place: place, Tint: colors[i%len(colors)], Shadowless: true})
	}
}

// drawRipple spreads a ring over the ground.
func drawRipple(s view.Scene, at sim.Vec, age, radius float32, color draw.Color) {
	const lasts = 0.6
	if age < lasts {
		s.Mark(model.Hoop(), at, radius*(0.4+0.6*age/lasts), color, 1-age/lasts)
	}
}

// drawArt draws a flat picture, that wide, centred on a pen and seen looking along z.
func drawArt(p mesh.Pen, art *draw.Art, width float32, ink draw.Color) {
	const layerGap = 0.006
	for i, layer := range art.Layers {
		color, pen := layer.Top, p.At(0, 0, -layerGap*float32(i+1)).Turn(180).Scale(width/art.W)
		if color == draw.Ink {
			color = ink
		}
		var points []float32
		var middle draw.Vec
		for _, point := range layer.Path {
			flipped := draw.Vec{X: art.W/2 - point.X, Y: art.H/2 - point.Y}
			points = append(points, flipped.X, flipped.Y)
			middle = middle.Add(flipped.Scale(1 / float32(len(layer.Path))))
		}
		if layer.Filled {
			points = append(points, points[0], points[1])
			sculpt.Flat(pen, color, append([]float32{middle.X, middle.Y}, points...)...)
		} else {
			sculpt.Stroke(pen, layer.Width, color, points...)
		}
	}
}
