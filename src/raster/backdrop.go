package raster

import (
	"image"
	"math/rand/v2"

	"compuclick/src/draw"
)

// Board is the backdrop's pattern at one size: how strongly each pixel is lit. Keeping it apart
// from the colours makes a change of tint cheap.
type Board struct{ light *image.Alpha }

// BrightestLight is the most that any pixel of a Board moves from the base toward its light.
const BrightestLight = float32(glowLight+traceLight) / 255

const (
	glowLight  = 58
	traceLight = 30
	tracePitch = 32 // stage units between neighbouring traces
)

// NewBoard draws the glow and the circuit traces for a window.
func NewBoard(view draw.Viewport) *Board {
	light := image.NewAlpha(image.Rectangle{Max: view.Size})
	pen := 1.3 * view.Scale
	for _, trace := range traces(view) {
		stroke(light, trace, pen, traceLight)
		for _, end := range [2]draw.Vec{trace[0], trace[len(trace)-1]} {
			stroke(light, draw.Path{end}, 4*pen, traceLight)
		}
	}
	addGlow(light)
	return &Board{light}
}

// traces walks a grid in straight and diagonal steps, never crossing an earlier trace.
func traces(view draw.Viewport) []draw.Path {
	pitch := tracePitch * view.Scale
	grid := image.Rect(0, 0, int(float32(view.Size.X)/pitch)+2, int(float32(view.Size.Y)/pitch)+2)
	headings := [8]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	rng := rand.New(rand.NewPCG(7, 11))
	taken := map[image.Point]bool{} // in half steps, so that two diagonals meet at their middles

	var all []draw.Path
	for range grid.Dx() * grid.Dy() / 7 {
		at, heading := image.Pt(rng.IntN(grid.Dx()), rng.IntN(grid.Dy())), 2*rng.IntN(4)
		var trace draw.Path
		for length := 5 + rng.IntN(9); len(trace) < length && at.In(grid) && !taken[at.Mul(2)]; {
			taken[at.Mul(2)] = true
			trace = append(trace, draw.Vec{X: float32(at.X) * pitch, Y: float32(at.Y) * pitch})
			if heading%2 == 1 || rng.IntN(5) == 0 {
				heading = (heading + 7 + 2*rng.IntN(2)) % 8
			}
			middle := at.Mul(2).Add(headings[heading])
			if taken[middle] {
				break
			}
			taken[middle] = true
			at = at.Add(headings[heading])
		}
		if len(trace) >= 4 {
			all = append(all, trace)
		}
	}
	return all
}

// addGlow lights the middle of the board, and dims the traces there, where the play is.
func addGlow(light *image.Alpha) {
	bell := func(count int, peak, reach float32) []uint32 {
		levels := make([]uint32, count)
		for i := range levels {
			off := (float32(i)/float32(count) - peak) / reach
			height := clamp01(1 - off*off)
			levels[i] = uint32(256 * height * height)
		}
		return levels
	}
	across, down := bell(light.Rect.Dx(), 0.5, 0.78), bell(light.Rect.Dy(), 0.36, 0.95)
	dither := [4]uint32{32, 160, 224, 96} // without it so faint a gradient shows bands
	for y, height := range down {
		row := light.Pix[y*light.Stride:][:len(across)]
		for x, width := range across {
			glow := width * height >> 8
			row[x] = uint8((uint32(row[x])*(256-glow*5/8) + glow*glowLight + dither[x&1|y&1<<1]) >> 8)
		}
	}
}

// Paint colours the board into rows of 0xFFRRGGBB words that start stride words apart.
func (b *Board) Paint(words []uint32, stride int, colors draw.Backdrop) {
	type pair struct{ redBlue, green uint32 } // two channels share a multiplication
	split := func(c draw.Color) pair { return pair{uint32(c.R)<<16 | uint32(c.B), uint32(c.G) << 8} }
	base := split(colors.Base)
	lights := make([]pair, b.light.Rect.Dx())
	for x := range lights {
		lights[x] = split(lightAt(colors.Lights, x, len(lights)))
	}
	for y := range b.light.Rect.Dy() {
		row, levels := words[y*stride:][:len(lights)], b.light.Pix[y*b.light.Stride:][:len(lights)]
		for x, light := range lights {
			lit := uint32(levels[x])
			redBlue := (base.redBlue*(256-lit) + light.redBlue*lit) >> 8 & 0xFF00FF
			green := (base.green*(256-lit) + light.green*lit) >> 8 & 0xFF00
			row[x] = 0xFF000000 | redBlue | green
		}
	}
}

// lightAt returns the colour of the light on one column of a window.
func lightAt(lights [3]draw.Color, x, width int) draw.Color {
	along := 2 * clamp01((float32(x)/float32(width)-0.15)/0.7)
	left := min(int(along), 1)
	return lights[left].Mix(lights[left+1], along-float32(left))
}
