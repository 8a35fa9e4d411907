package final2

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

func onCircle(angle space.Angle, radius float32) stage.Point {
	way := space.Heading(angle).Mul(radius)
	return stage.Point{way[0], way[2]}
}

// label writes in light, to be read from z.
func label(p pen, text string, height float32, color draw.Color) {
	p.Turn(180).Glow().Text(text, height, 0, color)
}

// pixels draws a picture in squares of a size, centred on the pen and seen from z. A letter with no ink is left out.
func pixels(p pen, size float32, inks map[byte]draw.Color, rows ...string) {
	for y, row := range rows {
		for x := 0; x < len(row); {
			run := 1
			for x+run < len(row) && row[x+run] == row[x] {
				run++
			}
			if ink, is := inks[row[x]]; is {
				across, up := float32(len(row)-run)/2-float32(x), float32(len(rows)-1)/2-float32(y)
				p.At(across*size, up*size, 0).Glow().Panel(float32(run)*size, size, ink)
			}
			x += run
		}
	}
}

// streaming moves a row of things along z at a speed, and back by one spacing when they have gone that far.
func streaming(row func() *draw.Mesh, spacing, speed float32) func(*draw.World, draw.Model, float32) {
	return func(world *draw.World, like draw.Model, time float32) {
		gone := float32(math.Mod(float64(time*speed), float64(spacing)))
		like.Mesh, like.Place, like.Shadowless = row(), like.Place.Mul4(mgl32.Translate3D(0, 0, gone)), true
		world.Add(like)
	}
}
