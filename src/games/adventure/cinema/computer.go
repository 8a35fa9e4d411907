package cinema

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// The colours of the computer's face, and of the glass behind it.
var (
	kind   = model.Cyan
	wicked = hex(0xFF3B5C)
	glass  = hex(0x14102C)
)

// face is the computer's, with parts that can act. The zero face is switched off.
type face struct {
	// open is the eye, and talk the mouth, from 0 to 1. wicked reddens it, and gives it a frown and teeth.
	open, talk, wicked float32
	// worry raises the brows and turns the smile down. gaze runs from −1, the picture's left, to 1.
	worry, gaze float32
}

// A monitor is 3.3 m by 2.4 m, about its middle. Its glass is that far in front.
const glassDepth = 0.42

var (
	monitor = model.Lazy(func(p pen) {
		p.Block(3.3, 2.2, 0.8, hex(0xE4E8FA))
		p.Block(3.1, 2.4, 0.78, hex(0xE4E8FA))
		p.At(0, 0, 0.4).Tilt(90).Taper(2.8, 0.7, 2, 0.6, model.Steel)
		pane(p.At(0, 0, 0.01-glassDepth).Glow(), 2.95, 2.05, glass)
	})
	aerial = model.Lazy(func(p pen) { p.Box(0.1, 0.9, 0.1, model.Steel) })
	stand  = model.Lazy(func(p pen) {
		p.Lathe(8, hex(0x5A63A0), 1.7, 0, 1.6, 0.3, 0.9, 0.7, 0, 0.7)
		p.Rod(6, 0.3, 2.2, model.Steel)
		p.Glow().Lathe(8, model.Cyan, 1.7, 0.12, 1.67, 0.22)
	})
	iris  = model.Lazy(func(p pen) { disc(p.Glow(), 20, 0.4, 0.62, model.White) })
	dot   = model.Lazy(func(p pen) { disc(p.Glow(), 14, 0, 1, model.White) })
	pixel = model.Lazy(func(p pen) { pane(p.Glow(), 1, 1, model.White) })
)

func (f face) color() draw.Color { return kind.Mix(wicked, f.wicked) }

// onGlass returns the place of a flat part of some size on a monitor.
func onGlass(screen mgl32.Mat4, x, y, lean, width, height float32) mgl32.Mat4 {
	part := screen.Mul4(mgl32.Translate3D(x, y, -glassDepth-0.02)).Mul4(mgl32.HomogRotate3DZ(lean))
	return part.Mul4(mgl32.Scale3D(width, height, 1))
}

// screen draws a monitor that shows a face.
func (k *take) screen(place mgl32.Mat4, f face) {
	const blinkEvery, blinkSeconds, teeth = 4.3, 0.12, 7
	k.add(monitor(), place, draw.Color{})
	if f.open == 0 {
		return
	}
	color, open := f.color(), f.open
	if fraction(k.clock/blinkEvery) > 1-blinkSeconds/blinkEvery {
		open *= 0.12
	}
	k.add(iris(), onGlass(place, 0.15*f.gaze, 0.2, 0, 0.92, 0.92*open), color)
	k.add(dot(), onGlass(place, 0.28*f.gaze, 0.2, 0, 0.22, 0.22*open), model.White)
	for i := range teeth {
		x := float32(i - teeth/2)
		y := mix(0.03*x*x*(1-1.7*f.worry)+0.17*f.worry, 0.12*float32(i%2)+0.012*x*x, f.wicked)
		gape := f.talk * (0.22 - 0.02*x*x)
		k.add(pixel(), onGlass(place, 0.24*x*f.open, y-0.74, 0, 0.245, 0.13+gape), color)
	}
	frown := f.wicked - f.worry
	for _, side := range [...]float32{-1, 1} {
		if frown != 0 {
			k.add(pixel(), onGlass(place, side*0.78, 0.74, side*0.4*frown, 0.85*mgl32.Abs(frown), 0.17), color)
		}
	}
}

// head is a screen with aerials, which droop when it is worried or switched off.
func (k *take) head(place mgl32.Mat4, f face, aerials float32) {
	k.screen(place, f)
	droop := 0.45 + 0.9*max(f.worry, 1-f.open) + 0.08*wave(k.clock*0.8)
	for _, side := range [...]float32{-1, 1} {
		if aerials > 0 {
			root := place.Mul4(model.Place(vec{side * 0.6, 1.15, 0}, 0, aerials)).Mul4(mgl32.HomogRotate3DZ(-side * droop))
			k.add(aerial(), root, draw.Color{})
			k.add(model.Ball(), root.Mul4(model.Place(vec{0, 1, 0}, 0, 0.2)), model.Steel.Mix(f.color(), f.open))
		}
	}
}

// Where the computer's head is in the lab, and the screen that leads to the CEM Dimension.
var (
	computerAt = vec{-3.6, 3.1, 5}
	portalAt   = vec{4, 2.7, 5}
)

const computerYaw, computerSize, portalYaw, portalSize = -0.25, 1.3, 0.25, 1.6

func (k *take) standUnder(at vec, size float32) { k.put(stand(), vec{at[0], 0, at[2] + 0.3}, 0, size) }

// swaying returns the place of a head that is alive.
func (k *take) swaying(at vec, yaw, size float32, f face) mgl32.Mat4 {
	bob := vec{0, size * f.open * (0.05*wave(k.clock*0.4) + 0.04*f.talk), 0}
	return k.place(at.Add(bob), yaw, size).Mul4(mgl32.HomogRotate3DZ(0.05 * f.open * wave(k.clock*0.3)))
}

// computer draws it on its stand in the lab.
func (k *take) computer(f face) {
	k.standUnder(computerAt, 1)
	k.head(k.swaying(computerAt, computerYaw, computerSize, f), f, 1)
}

var whirl = model.Lazy(func(p pen) {
	const arms, steps = 3, 14
	point := func(turns, radius float32) vec { return vec{radius * wave(turns), radius * wave(turns+0.25), 0} }
	for i := range arms * steps {
		near, far := float32(i%steps)/steps, float32(i%steps+1)/steps
		a, b := float32(i/steps)/arms+0.8*near, float32(i/steps)/arms+0.8*far
		p.Glow().Quad(point(a, near), point(b, far), point(b+0.1, far), point(a+0.1, near), model.White, model.White)
	}
})

// portal draws the great screen, with a whirlpool of two colours that has opened by a share.
func (k *take) portal(open float32, deep, bright draw.Color) {
	place := k.place(portalAt, portalYaw, portalSize)
	k.standUnder(portalAt, 0.8)
	k.screen(place, face{})
	if open == 0 {
		return
	}
	spin := 2.2 * k.clock
	if k.isCalm {
		spin = 0
	}
	nearer := mgl32.Translate3D(0, 0, -0.02)
	k.add(pixel(), onGlass(place, 0, 0, 0, 2.95, 2.05), glass.Mix(deep, open))
	k.add(whirl(), onGlass(place, 0, 0, 0, 1.4*open, open).Mul4(mgl32.HomogRotate3DZ(spin)).Mul4(nearer), bright)
	k.glow(portalAt.Add(vec{-0.3, 0, -1.3}), 1.5*open, model.White.Fade(0.6))
}
