package computer

import (
	"strconv"
	"sync"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

var (
	wicked, glass = draw.Hex(0xFF3B5C), draw.Hex(0x14102C)
	casing, slate = draw.Hex(0xE4E8FA), draw.Hex(0x4A5184)
	errorBlue     = draw.Hex(0x1446E8)
)

// soothed is its voice once the command has gone in.
var soothed = &sim.Speaker{Name: "adventure.boss.computer", Color: model.Cyan, Sound: "talk", Face: &draw.Art{W: 48, H: 48, Layers: []draw.Layer{
	draw.Rounded(1, 5, 46, 39, 6).Fill(casing), draw.Rounded(4, 8, 40, 33, 4).Fill(glass),
	draw.Arc(24, 16, 7, 20, 160).Stroke(3.5, model.Cyan), draw.Arc(24, 24, 12, 50, 130).Stroke(2.5, model.Cyan),
}}}

// A monitor is 3.3 m by 2.4 m about its middle, and faces along z, so its x is to the left of whoever looks at it.
const (
	glassAhead, glassWidth, glassHeight = 0.42, 2.95, 1.95
	// windowHeight is a share of a window's width.
	windowHeight = 0.72
	handPixel    = 0.33
	binHeight    = 6
)

// write adds flat text that is read from z.
func write(p mesh.Pen, text string, height float32, color draw.Color) {
	p.Turn(180).Text(text, height, 0, color)
}

func noteOf(sum string, color draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		p = p.At(1.4, 0.05, glassAhead+0.09).Lean(7).Glow()
		p.Panel(0.66, 0.3, color)
		write(p.At(0, 0, 0.01), sum, 0.12, model.Ink)
	})
}

var (
	monitor = model.Lazy(func(p mesh.Pen) {
		p.Block(3.3, 2.2, 0.8, casing)
		p.Block(3.1, 2.4, 0.78, casing)
		p.At(0, 0, -0.4).Tilt(-90).Taper(2.8, 0.7, 2, 0.6, model.Steel)
		p.At(0, -3.2, -0.4).Lathe(8, slate, 0, -0.5, 0.7, 0.4, 0.3, 1, 0.3, 2.2)
		front := p.At(0, -1.09, glassAhead-0.01).Glow()
		for i := range 3 {
			front.At(-1-0.16*float32(i), 0, 0).Panel(0.1, 0.07, model.Brights[2*i])
		}
	})
	// Its one wrong sum is on a note, stuck to its corner.
	wrongSum, rightSum = noteOf("2+2=5", draw.Hex(0xFFE98A)), noteOf("2+2=4", draw.Hex(0xA8F5C0))
	snore              = model.Lazy(func(p mesh.Pen) { write(p.Glow(), "Z", 1, model.White) })
	smallMonitor       = model.Lazy(func(p mesh.Pen) { p.At(0, 0, 0.2).Block(3.3, 2.3, 0.4, casing) })
	// picture is the glass, shaded as a tube is. It is tinted part of the way.
	picture = model.Lazy(func(p mesh.Pen) {
		const lines = 12
		for i := range lines {
			shade := glass.Mix(model.Violet, 0.04+0.09*float32(i%2))
			p.At(0, glassHeight*((float32(i)+0.5)/lines-0.5), glassAhead).Glow().Panel(glassWidth, glassHeight/lines, shade)
		}
	})
	aerial = model.Lazy(func(p mesh.Pen) { p.Walls(0.08, 0.7, 0.08, 1, model.Steel) })
	bulb   = model.Lazy(func(p mesh.Pen) { p.Glow().Pebble(1, model.White) })
	iris   = model.Lazy(func(p mesh.Pen) { sculpt.Hoop(p.Glow(), 24, 0.4, 0.62, model.White) })
	dot    = model.Lazy(func(p mesh.Pen) { sculpt.Flat(p.Glow(), model.White, sculpt.Round(16, 1, 1)...) })
	pane   = model.Lazy(func(p mesh.Pen) { p.Glow().Panel(1, 1, model.White) })
	patch  = model.Lazy(func(p mesh.Pen) { p.Glow().Patch(1, 1, model.White) })
	waiter = model.Lazy(func(p mesh.Pen) { hourglass.paint(p.Scale(1.0 / 9).Glow()) })
	spy    = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 0, glassAhead+0.04).Glow()
		sculpt.Hoop(p, 10, 0.36, 0.56, wicked)
		sculpt.Dot(p, 0.2, model.White)
	})
	love       = model.Lazy(func(p mesh.Pen) { sculpt.Flat(p.At(0, 0, glassAhead+0.04).Glow(), model.Red, sculpt.Heart(0.7)...) })
	errorFrown = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 0, glassAhead+0.03).Glow()
		sadFace.paint(p.At(0.7, 0.28, 0).Scale(0.14))
		write(p.At(-0.6, 0.45, 0), "ERROR", 0.28, model.White)
		write(p.At(-0.6, 0.05, 0), "2+2=?", 0.24, model.White)
		for i, width := range [...]float32{2.4, 1.9, 2.2} {
			p.At(1.2-width/2, -0.42-0.17*float32(i), 0).Panel(width, 0.07, model.White)
		}
	})
	cursors = [2]func() *draw.Mesh{
		model.Lazy(func(p mesh.Pen) { pointer.carve(p.Scale(handPixel), 1.8) }),
		model.Lazy(func(p mesh.Pen) { palm.carve(p.Scale(handPixel), 1.8) }),
	}
	powerButton = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0, -0.4).Tilt(90).Lathe(14, slate, 0, 0, 1.1, 0, 1.1, 0.5, 0.95, 0.6)
		p = p.At(0, 0, 0.21).Glow()
		sculpt.Flat(p, model.Yellow, sculpt.Round(14, 0.96, 0.96)...)
		sculpt.Stroke(p.At(0, 0, 0.04), 0.18, model.Ink, sculpt.Arc(11, 0.55, 0.55, 125, 415)...)
		p.At(0, 0.36, 0.04).Panel(0.18, 0.66, model.Ink)
	})
	// rod runs 1 m up from the origin.
	rod = model.Lazy(func(p mesh.Pen) { p.Glow().Band(6, 1, 0, 1, 1, model.White, model.White) })
	// flare is a cone of light, from a point at the origin to a radius of 1 m at 1 m up.
	flare = model.Lazy(func(p mesh.Pen) { p.Glow().Band(10, 0.06, 0, 1, 1, model.White, wicked.Fade(0.1)) })
	rays  = model.Lazy(func(p mesh.Pen) {
		for i := range 14 {
			ray := p.Lean(360 * float32(i) / 14).Glow()
			ray.Quad(sim.Vec{-0.03, 0.2, 0}, sim.Vec{0.03, 0.2, 0}, sim.Vec{0.14, 1, 0}, sim.Vec{-0.14, 1, 0}, draw.Hex(0xFFE680), model.Orange.Fade(0))
		}
	})
)

// windowOf returns a window 1 m wide, standing on the origin.
func windowOf(bar draw.Color, contents func(p mesh.Pen)) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		p.Box(1, windowHeight, 0.07, model.Ink)
		p.Around(2, func(p mesh.Pen) {
			p = p.At(0, 0, 0.04).Glow()
			p.At(0, 0.29, 0).Panel(0.95, 0.53, model.White)
			p.At(0, 0.63, 0).Panel(0.95, 0.14, bar)
			contents(p.At(0, 0, 0.008))
		})
	})
}

func popUpOf(bar draw.Color, text string) func() *draw.Mesh {
	return windowOf(bar, func(p mesh.Pen) {
		p.At(-0.39, 0.63, 0).Panel(0.13, 0.11, model.White)
		write(p.At(-0.39, 0.63, 0.008), "×", 0.09, model.Ink)
		sculpt.Flat(p.At(0.26, 0.35, 0), model.Yellow, -0.17, -0.14, 0.17, -0.14, 0, 0.17)
		write(p.At(0.26, 0.33, 0.008), "!", 0.17, model.Ink)
		write(p.At(-0.19, 0.35, 0), text, 0.19, model.Ink)
		p.At(0, 0.11, 0).Panel(0.84, 0.1, model.Ink)
	})
}

var (
	// popUpLooks are by the zaps that one has taken: after the first, it asks whether he is sure.
	popUpLooks = [popUpZaps]func() *draw.Mesh{popUpOf(wicked, "NO!"), popUpOf(model.Violet, "OK?")}
	shelter    = windowOf(model.Green.Mix(model.Ink, 0.35), func(p mesh.Pen) {
		p.At(0, 0.29, 0).Panel(0.95, 0.53, model.Green)
		p.At(0, 0.29, 0.008).Panel(0.42, 0.48, model.White)
		shieldOn.paint(p.At(0, 0.29, 0.016).Scale(0.055))
	})
	// bin is a ribbed dustbin that stands on the origin, and binLid has its hinge there, at the back.
	bin = model.Lazy(func(p mesh.Pen) {
		sculpt.Shaded(p, 12, model.Steel, casing, 0, 0, 2.1, 0, 2.7, binHeight)
		p.Lathe(12, casing, 2.7, binHeight-0.5, 3, binHeight-0.4, 3, binHeight, 2.5, binHeight)
		p.At(0, binHeight, 0).Glow().Ring(12, 0, 2.5, glass)
		p.Around(12, func(p mesh.Pen) { p.Tube(3, sim.Vec{0, 0.6, 2.15}, sim.Vec{0, binHeight - 1, 2.6}, 0.14, slate) })
		p.Around(3, func(p mesh.Pen) { p.At(0, binHeight+0.2, 1.2).Pebble(0.9, model.Cream) })
	})
	binLid = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 0, 2.9)
		p.Lathe(12, casing, 0, 0, 3.1, 0, 3.1, 0.35, 1.6, 1, 0, 1.1)
		p.At(0, 1, 0).Box(1.8, 0.6, 0.5, slate)
	})
	// paper is 1 m each way, from the origin along x and z, and printed on both sides.
	paper = model.Lazy(func(p mesh.Pen) {
		const lines = 7
		p = p.Glow()
		p.At(0.5, 0, 0.5).Block(1, 0.1, 1, model.Cream)
		for i := range lines {
			width := 0.84 - 0.1*float32(i*i%3)
			line := p.At(0.08+width/2, 0, (float32(i)+0.5)/lines)
			line.At(0, 0.09, 0).Patch(width, 0.04, model.Steel)
			line.At(0, -0.09, 0).Lean(180).Patch(width, 0.04, model.Steel)
		}
	})
	// ink is a brush stroke 1 m each way, from the origin along z.
	ink = model.Lazy(func(p mesh.Pen) {
		for i := range 7 {
			across := float32(i-3) / 7
			length := 1 - 0.6*across*across - 0.07*float32(i%2)
			p.At(across, 0, length/2).Box(1.0/7, 0.5-space.Abs(across), length, model.Ink.Mix(model.Violet, 0.2*float32(i%2)))
		}
	})
	// cable rises 14 m from the origin, with its suckers toward z and a plug for a tip.
	cable = model.Lazy(func(p mesh.Pen) {
		const links = 7
		at := func(i int) sim.Vec { return sim.Vec{0.6 * model.Wave(float32(i)/5), 1.7 * float32(i), 0} }
		for i := range links {
			girth := 1.15 - 0.08*float32(i)
			sculpt.Tube(p, 6, at(i), at(i+1), girth, girth-0.08, model.Violet)
			sculpt.Dot(p.To(space.Toward(at(i), at(i+1), 0.5)).At(0, 0, girth+0.03).Glow(), 0.4, model.Pink)
		}
		plug := p.To(at(links))
		plug.Box(2.4, 1.5, 1.5, casing)
		mesh.Pair(func(side float32) { plug.At(0.6*side, 1.5, 0).Box(0.35, 1, 0.5, model.Yellow) })
	})
	// tear is a rip in the sky, 2 m tall about the origin, with the blue screen behind it.
	tear = model.Lazy(func(p mesh.Pen) {
		const steps = 12
		for i := range steps {
			y := 2*(float32(i)+0.5)/steps - 1
			width := (1.08 - y*y) * (0.34 + 0.07*float32(i*5%3))
			row := p.At(0.12*y+0.05*float32(i*7%4), y, 0).Glow()
			row.Panel(width+0.05, 2.0/steps+0.03, model.White)
			row.At(0, 0, 0.01).Panel(width, 2.0/steps, errorBlue)
			if i%3 == 1 {
				write(row.At(0, 0, 0.02), strconv.FormatInt(int64(2+i%2), 2), 0.09, model.White)
			}
		}
	})
)

// keys are the keypad's, each 1 m each way and standing on the origin.
var keys = sync.OnceValue(func() (all [9]*draw.Mesh) {
	for i := range all {
		all[i] = mesh.Build(func(p mesh.Pen) {
			p.Taper(1, 1, 1, 0.9, view.Danger)
			p.At(0, 1.2, 0).Tilt(90).Glow().Text(strconv.Itoa(i+1), 0.62, 0, model.White)
		})
	}
	return all
})

var iconMeshes = sync.OnceValue(func() (all [len(icons)]*draw.Mesh) {
	for i, icon := range icons {
		all[i] = mesh.Build(func(p mesh.Pen) { icon.paint(p.Turn(180).Tilt(-90).Scale(0.3).Glow()) })
	}
	return all
})

// portraits are the friends as a screen shows them: one mesh each, pressed flat, with no back.
var portraits = func() (all [len(cheers)]func() *draw.Mesh) {
	for i := range all {
		all[i] = sync.OnceValue(func() *draw.Mesh { return portraitOf(cheers[i].figure) })
	}
	return all
}()

func portraitOf(friend *model.Friend) *draw.Mesh {
	const height, pressed = 2.1, 0.3
	var posed draw.World
	friend.Draw(&posed, draw.Model{Place: model.Place(sim.Vec{}, 0, height/friend.Height)}, 0.2, true)
	whole := mesh.Build(func(p mesh.Pen) {
		for _, part := range posed.Models {
			p.At(0, -glassHeight/2, glassAhead+0.2).Stretch(1, 1, pressed).Glow().Placed(part.Place).Mesh(part.Mesh)
		}
	})
	front := &draw.Mesh{}
	for i := 0; i < len(whole.Vertices); i += 3 {
		corners := whole.Vertices[i : i+3]
		if corners[1].At.Sub(corners[0].At).Cross(corners[2].At.Sub(corners[0].At))[2] > 0 {
			front.Vertices = append(front.Vertices, corners...)
		}
	}
	return front
}
