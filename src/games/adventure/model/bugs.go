package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/stage"
)

// Bugs are a metre in radius, to be scaled to their size.
var Bugs = map[stage.Bug]Figure{
	stage.Crawler: scuttler(0.85, drawCrawler),
	stage.Charger: scuttler(0.8, drawCharger),
	stage.Spitter: {
		{Mesh: sculpt.Smooth(drawSpittersRoots)},
		{Mesh: sculpt.Smooth(drawSpitter), At: vec{0, 0.3, 0}, Swing: vec{0.06, 0, 0.1}, Rate: bounceRate},
	},
	stage.Splitter: hopper(drawSplitter),
	stage.Half:     hopper(drawHalf),
	stage.Blot:     hopper(drawBlot),
	stage.Bee: {
		{Mesh: sculpt.Smooth(drawBee), At: vec{0, 1, 0}, Shift: vec{0, 0.12, 0}, Swing: vec{0.1, 0, 0}, Rate: 1.5},
		bugWing(-1), bugWing(1),
	},
	stage.Smog: {
		{Mesh: sculpt.Smooth(drawSmog), At: vec{0, 1.2, 0}, Shift: vec{0, 0.15, 0}, Swing: vec{0, 0, 0.06}, Rate: 0.6},
		{Mesh: Lazy(drawSmogsRain), At: vec{0, 0.2, 0}, Shift: vec{0, 0.14, 0}, Rate: 1.7, Spin: 1.5},
	},
	stage.Glitch: {
		{Mesh: Lazy(drawGlitchsHead), At: vec{0, 1.4, 0}, Shift: vec{0.1, 0, 0}, Swing: vec{0, 0, 0.08}, Rate: 1.1},
		{Mesh: Lazy(drawGlitchsJaw), At: vec{0, 0.6, 0}, Shift: vec{-0.3, 0.04, 0}, Rate: 2.3},
		{Mesh: Lazy(drawGlitchsPixels), At: vec{0, 1.1, 0}, Spin: 2.5},
	},
}

// Shellback has a shield at its front, and a soft back. Mite swarms. Like Bugs, they are a metre in radius.
var (
	Shellback = scuttler(0.85, drawShellback)
	Mite      = hopper(drawMite)
)

var bugsHide = hex(0x3A3560)

// scuttler is a body on six legs, which step in two sets of three from that far out.
func scuttler(hips float32, body func(pen)) Figure {
	legs := func(flip, phase float32) Limb {
		return Limb{Shift: vec{0, 0.07, 0.24}, Rate: scuttleRate, Phase: phase, Mesh: sculpt.Smooth(func(p pen) {
			for i, side := range [...]float32{flip, -flip, flip} {
				along := float32(i - 1)
				knee := vec{side * (hips + 0.35), 0.55, 0.62 * along}
				sculpt.Horn(p, 4, vec{side * hips / 2, 0.35, 0.35 * along}, knee, vec{side * (hips + 0.55), -0.08, 0.85 * along}, 0.17, bugsHide)
			}
		})}
	}
	return Figure{{Mesh: sculpt.Smooth(body), Swing: vec{0, 0, 0.05}, Rate: scuttleRate}, legs(1, 0), legs(-1, 0.5)}
}

func hopper(body func(pen)) Figure {
	return Figure{{Mesh: sculpt.Smooth(body), Swing: vec{0, 0, 0.1}, Rate: bounceRate}}
}

// drawBugsEye adds a big cross eye. It is tipped up toward the camera, which looks down on it.
func drawBugsEye(p pen, side, size float32) {
	eye := p.Turn(side * 14).Tilt(-14).Scale(size).Glow()
	eye.Tilt(90).Lathe(8, White, 0, -1.6, 1, 0.1)
	sculpt.Oval(eye.At(0, 0, 0.1), 1, 1, White)
	sculpt.Oval(eye.At(-side*0.18, -0.12, 0.16), 0.52, 0.6, Ink)
	if side == 0 {
		sculpt.Stroke(eye.At(0, 0, 0.22), 0.42, Ink, -1.1, 1.05, 0, 0.62, 1.1, 1.05)
		return
	}
	sculpt.Flat(eye.At(0, 0, 0.22), Ink, -side*1.05, 0.3, side*1.1, 0.95, side*0.95, 1.35, -side*1.05, 0.8)
}

func drawBugsEyes(p pen, apart, size float32) {
	pair(func(side float32) { drawBugsEye(p.At(side*apart/2, 0, 0), side, size) })
}

// drawBugsGrin adds an open mouth with two fangs.
func drawBugsGrin(p pen, width float32) {
	p = p.Scale(width).Glow()
	sculpt.Flat(p, Ink, -0.5, 0.1, 0.5, 0.1, 0.28, -0.26, -0.28, -0.26)
	pair(func(side float32) { sculpt.Flat(p.At(side*0.22, 0.1, 0.03), White, -0.11, 0, 0.11, 0, 0, -0.24) })
}

func drawCrawler(p pen) {
	shell := p.At(0, 0.36, -0.2).Stretch(1.08, 1.35, 1.1)
	sculpt.Dome(shell, 10, 1, 1, 1, scarlet, hex(0xFF6A5A))
	for i := range 5 {
		sculpt.Dot(sculpt.On(shell, 0.99, 72*float32(i)+36, 44), 0.18, Ink)
	}
	sculpt.Egg(p.At(0, 0.75, 0.8), 0.68, 0.56, 0.52, hex(0x5A4F96))
	drawBugsEyes(p.At(0, 0.95, 1.25), 0.58, 0.28)
	pair(func(side float32) {
		feeler := p.At(side*0.22, 1.2, 0.8).Sway(0.15).Lean(side * 26)
		feeler.Lathe(3, bugsHide, 0.06, 0, 0.05, 0.6)
		feeler.At(0, 0.68, 0).Glow().Gem(0.17, Cyan)
		sculpt.Spike(p.At(side*0.2, 0.58, 1.24).Tilt(160).Glow(), 3, 0.1, 0.26, White)
	})
}

func drawCharger(p pen) {
	back := p.At(0, 0.35, -0.35)
	sculpt.Dome(back, 8, 0.95, 1.15, 1.1, hex(0xE8651A), hex(0xFFB03A))
	for i := range 3 {
		sculpt.Spike(back.Stretch(1, 1.1, 1).Tilt(-32*float32(i)).At(0, 0.92, 0), 4, 0.24, 0.5, hex(0x8A3A14))
	}
	sculpt.Egg(p.At(0, 0.75, 0.7), 0.8, 0.6, 0.62, hex(0xD9581A))
	drawBugsEyes(p.At(0, 1.08, 1.18), 0.92, 0.29)
	sculpt.Horn(p, 5, vec{0, 0.5, 1}, vec{0, 0.75, 1.8}, vec{0, 2, 2.1}, 0.3, Cream)
	pair(func(side float32) {
		sculpt.Tube(p, 4, vec{side * 0.6, 0.55, 0.95}, vec{side * 1.1, 0.85, 1.55}, 0.2, 0, Cream)
	})
}

func drawShellback(p pen) {
	back := p.At(0, 0.36, -0.15)
	sculpt.Dome(back, 8, 0.95, 1.05, 0.9, hex(0x2B55B8), Blue)
	sculpt.Bead(p.At(0, 0.7, -0.9).Glow(), 0.52, 0.45, 0.5, Pink)
	pair(func(side float32) {
		sculpt.Tube(p, 3, vec{side * 0.25, 1.1, 0.4}, vec{side * 0.33, 1.7, 0.72}, 0.2, 0.16, Blue)
	})
	drawBugsEyes(p.At(0, 1.72, 0.88), 0.64, 0.3)
	shield := p.At(0, 0.85, 1).Tilt(80)
	plan := []float32{0, 0.9, 0.85, 0.4, 1.1, -0.65, 0, -0.8, -1.1, -0.65, -0.85, 0.4}
	sculpt.Loft(shield, plan, gold, 0, -0.05, 1, 0, 0.82, 0.14)
	sculpt.Loft(shield, plan, silverShell, 0.82, 0.14, 0, 0.3)
	sculpt.Spike(shield.At(0, 0.22, 0), 5, 0.26, 0.42, gold)
}

func drawSpittersRoots(p pen) {
	p.Around(5, func(p pen) { sculpt.Tube(p, 4, vec{0, 0.35, 0.1}, vec{0, 0.02, 1.3}, 0.32, 0, hex(0x4A2A98)) })
}

func drawSpitter(p pen) {
	p.Lathe(5, hex(0x5B34B8), 0.36, 0, 0.22, 0.7)
	head := p.At(0, 1.25, 0)
	sculpt.Globe(head, 0.8, 0.75, 0.75, hex(0x7A45E0), hex(0xB794FF))
	snout := head.At(0, -0.2, 0.55).Tilt(90)
	snout.Lathe(8, Pink, 0.28, 0, 0.26, 0.4, 0.5, 0.72)
	snout.Glow().Band(8, 0.5, 0.72, 0, 0.5, hex(0x5B1A58), Ink)
	drawBugsEyes(head.At(0, 0.48, 0.6), 0.64, 0.27)
	for i := range 5 {
		sculpt.Spike(head.At(0, 0, -0.2).Lean(42*float32(i-2)).At(0, 0.62, 0), 3, 0.28, 0.62, Pink)
	}
}

func drawSplitter(p pen) {
	pair(func(side float32) {
		lobe := p.At(side*0.52, 0, 0).Lean(side * 6)
		sculpt.Shaded(lobe, 8, hex(0x0E9C9C), hex(0x5FF2E6), 0.5, 0, 0.78, 0.35, 0.74, 1.05, 0.45, 1.55, 0, 1.7)
		drawBugsEye(lobe.At(0, 1.12, 0.75), side, 0.32)
		sculpt.Spike(lobe.At(0, 1.6, 0).Lean(side*20), 4, 0.18, 0.45, hex(0x7CE36B))
	})
	p.At(0, 0.1, 0).Box(0.9, 0.75, 1.36, hex(0x19B3B0))
	p.Around(2, func(p pen) { p.At(0, 0.48, 0.74).Turn(180).Glow().Text("÷", 0.66, 0, White) })
}

func drawHalf(p pen) {
	sculpt.Shaded(p, 8, hex(0x3FB548), hex(0xB4F56B), 0.65, 0, 1, 0.4, 0.92, 1.1, 0.55, 1.65, 0, 1.8)
	drawBugsEye(p.At(0, 1.15, 0.88), 0, 0.48)
	sculpt.Spike(p.At(0, 1.7, 0).Lean(20), 4, 0.24, 0.6, hex(0x20C5B5))
	p.At(0, 0.42, 0.95).Glow().Panel(0.7, 0.16, White)
}

func drawBlot(p pen) {
	deep, wet := hex(0x1F2150), hex(0x4350B8)
	sculpt.Shaded(p, 10, deep, wet, 0.7, 0, 1, 0.4, 0.92, 0.95, 0.5, 1.5, 0.22, 1.85)
	sculpt.Tube(p.At(0, 1.75, 0).Sway(0.2), 5, vec{}, vec{0.45, 0.7, -0.1}, 0.27, 0, wet)
	p.Around(5, func(p pen) { p.Turn(36).At(0, 0, 1).Stretch(0.36, 0.26, 0.5).Lathe(6, deep, 1, 0, 0.7, 0.7, 0, 1) })
	sculpt.Stroke(sculpt.On(p.At(0, 0.65, 0), 0.93, -48, 38).Glow(), 0.1, hex(0xA9C4FF), -0.05, -0.18, 0.05, 0.2)
	drawBugsEyes(p.At(0, 1, 0.88), 0.68, 0.31)
	drawBugsGrin(p.At(0, 0.5, 0.98), 0.6)
}

func drawBee(p pen) {
	body := p.At(0, 0, -0.95).Tilt(90)
	body.Lathe(4, White, 0, -0.65, 0.22, 0.05)
	for i, radii := range [...][2]float32{{0.15, 0.65}, {0.65, 0.84}, {0.84, 0.88}, {0.88, 0.82}} {
		body.Lathe(8, [...]draw.Color{Ink, Yellow}[i%2], radii[0], float32(i)*0.32, radii[1], float32(i+1)*0.32)
	}
	body.Lathe(8, Yellow, 0.82, 1.28, 0.55, 1.68, 0, 1.82)
	drawBugsEyes(p.At(0, 0.24, 0.8), 0.66, 0.31)
	drawBugsGrin(p.At(0, -0.26, 0.84).Tilt(14), 0.5)
	pair(func(side float32) {
		feeler := p.At(side*0.22, 0.6, 0.45).Lean(side * 24).Tilt(15)
		feeler.Lathe(3, Ink, 0.05, 0, 0.05, 0.6)
		feeler.At(0, 0.66, 0).Gem(0.14, Ink)
	})
}

func bugWing(side float32) Limb {
	return Limb{At: vec{side * 0.3, 1.65, -0.15}, Swing: vec{0, 0, side * 0.45}, Rate: 9, Mesh: Lazy(func(p pen) {
		wing := p.Glow().Tilt(-40)
		sculpt.Fin(wing.Lean(side*62).At(0, 0.72, 0), hex(0xEAF8FF), sculpt.Round(8, 0.4, 0.8)...)
		sculpt.Fin(wing.Lean(side*100).At(0, 0.55, -0.03), hex(0xA9DFFF), sculpt.Round(6, 0.28, 0.58)...)
	})}
}

func drawSmog(p pen) {
	sculpt.Shaded(p, 8, hex(0x57516E), hex(0xA29BB8), 0, -0.72, 0.7, -0.55, 0.88, 0, 0.65, 0.58, 0, 0.78)
	pair(func(side float32) {
		sculpt.Egg(p.At(side*0.95, -0.18, 0), 0.6, 0.52, 0.58, hex(0x6E6786))
	})
	pair(func(side float32) { p.At(side*0.45, 0.55+0.08*side, -0.15).Tilt(90).Pebble(0.5, hex(0x9A93B0)) })
	drawBugsEyes(p.At(0, 0.15, 0.78), 0.66, 0.28)
	sculpt.Stroke(p.At(0, -0.32, 0.78).Glow(), 0.08, Ink, -0.25, -0.06, -0.1, 0.04, 0.1, 0.04, 0.25, -0.06)
}

func drawSmogsRain(p pen) {
	p.Around(2, func(p pen) { sculpt.Fin(p.At(0.3, 0, 0.5).Glow(), hex(0xC6F03C), sculpt.Bolt(0.55)...) })
}

func drawGlitchsHead(p pen) {
	p.Block(1.5, 0.9, 1.3, hex(0xFF3FA4))
	p.At(-0.5, 0.45, 0).Box(0.4, 0.5, 0.4, hex(0xFF3FA4))
	p.At(0.55, 0.45, 0).Box(0.3, 0.28, 0.3, Cyan)
	face := p.At(0, 0, 0.66).Glow()
	face.At(-0.36, 0.02, 0).Panel(0.56, 0.56, White)
	face.At(-0.28, -0.04, 0.02).Panel(0.26, 0.3, Ink)
	sculpt.Stroke(face.At(0, 0, 0.03), 0.16, Ink, -0.7, 0.36, -0.04, 0.18)
	pair(func(side float32) {
		sculpt.Stroke(face.At(0.38, 0, 0), 0.14, White, -0.22, side*0.22, 0.22, -side*0.22)
	})
}

func drawGlitchsJaw(p pen) {
	p.Block(1.4, 0.36, 1.2, hex(0xB81F86))
	p.At(0.2, -0.36, 0).Glow().Block(0.9, 0.16, 0.8, Cyan)
	for i := range 3 {
		sculpt.Spike(p.At(0.45*float32(i-1), 0.18, 0.48).Glow(), 4, 0.2, 0.26, White)
	}
}

func drawGlitchsPixels(p pen) {
	for i, color := range [...]draw.Color{Cyan, Yellow, White} {
		p.Turn(120*float32(i)).At(0, 0.5*float32(i-1), 1.35).Glow().Block(0.28, 0.28, 0.28, color)
	}
}

func drawMite(p pen) {
	body := p.At(0, 0.95, 0)
	body.Ball(0.85, hex(0xFFB3D9))
	for i := range 7 {
		sculpt.Spike(body.Lean(360*float32(i)/7).At(0, 0.68, 0), 3, 0.32, 0.7, hex(0xC2185B))
	}
	drawBugsEye(body.At(0, 0.12, 0.8), 0, 0.5)
}
