package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// robotView is the square that holds a robot with any hat, wings and pet.
var robotView = draw.XYWH(-25, -21, 150, 150)

// arms holds the left arm of each mood, and then the right as if it were the left: a shoulder, a bend and a hand.
var arms = [...][2][6]float32{
	ui.Calm:    {{32, 91, 20, 94, 19, 106}, {32, 92, 6, 96, -3, 77}},
	ui.Happy:   {{32, 92, -2, 96, -11, 70}, {32, 92, -2, 96, -11, 70}},
	ui.Worried: {{32, 93, 12, 102, 20, 81}, {32, 93, 12, 102, 20, 81}},
	ui.Sorry:   {{32, 92, 24, 98, 24, 113}, {32, 92, 24, 98, 24, 113}},
	ui.Asleep:  {{32, 92, 22, 104, 38, 108}, {32, 92, 22, 104, 38, 108}},
}

// tilts is how far each mood turns the head, in degrees.
var tilts = [...]float32{ui.Happy: -4, ui.Sorry: 5, ui.Asleep: 8}

func (p pose) art() *draw.Art { return p.sketch().art(robotView) }

func (p pose) sketch() *sketch {
	s := newSketch()
	s.flat(oval(50, 124, 30, 4), ink.Fade(0.35))
	s.wear(p.worn[neckSlot].behindPart())
	p.body(s)
	s.wear(p.worn[neckSlot].frontPart())
	s.turned(tilts[p.mood], middle, 62, p.head)
	p.arm(s, arms[p.mood][0])
	s.flipped(func(s *sketch) { p.arm(s, arms[p.mood][1]) })
	if pet := p.worn[petSlot]; pet != nil {
		s.flat(oval(102, 125, 17, 3), ink.Fade(0.35))
		s.placed(0.45, 79, p.petTop(), pet.front)
	}
	return s
}

// petTop has the pet jump for joy.
func (p pose) petTop() float32 {
	if p.mood == ui.Happy {
		return 77
	}
	return 82
}

func (t *thing) frontPart() func(*sketch) {
	if t == nil {
		return nil
	}
	return t.front
}

func (t *thing) behindPart() func(*sketch) {
	if t == nil {
		return nil
	}
	return t.behind
}

func (p pose) finish() finish {
	f := shells[p.build.shell]
	if paint := p.worn[paintSlot]; paint != nil {
		f.top, f.bottom, f.trim = paint.colors[0], paint.colors[1], paint.colors[2]
	}
	return f
}

func (p pose) body(s *sketch) {
	f := p.finish()
	s.pair(func(s *sketch) {
		s.tube(draw.Line(41, 108, 40, 118), 6, silver)
		s.solid(softened(7, 29, 115, 47, 115, 47, 125, 26, 125), f.trim)
	})
	trunk := draw.Rounded(30, 79, 40, 34, 13)
	s.blend(trunk, f.top, f.bottom)
	s.within(trunk, func(s *sketch) {
		s.placed(0.55, 22.5, 68, p.worn[paintSlot].frontPart())
		s.flat(rectangle(30, 79, 40, 8), ink.Fade(0.22))
	})
	s.dot(50, 99, 10, ink)
	s.flat(badges[p.build.badge](), f.glow)
}

func (p pose) arm(s *sketch, joints [6]float32) {
	s.tube(curve(joints[:]...), 5.5, silver)
	s.ball(joints[4], joints[5], 6.5, p.finish().trim)
}

func (p pose) head(s *sketch) {
	if p.worn[hatSlot] == nil {
		antennas[p.build.antenna](s, p.finish())
	}
	p.bareHead(s)
	s.wear(p.worn[hatSlot].frontPart())
}

// bareHead has neither an antenna nor a hat.
func (p pose) bareHead(s *sketch) {
	f, shape := p.finish(), heads[p.build.head]()
	s.pair(func(s *sketch) { ears[p.build.ears](s, f) })
	s.blend(shape, f.top, f.bottom)
	s.within(shape, p.worn[paintSlot].frontPart())
	screen := stretch(shape, 0.78, 0.72, middle, 53)
	s.add(screen.Fill(ui.Night).Down(ui.Raised))
	s.within(screen, func(s *sketch) { s.flat(draw.Line(0, 20, 52, 20, 10, 62, 0, 62), white.Fade(0.07)) })
	s.placed(0.94, 3, 3.5, p.face)
	s.wear(p.worn[faceSlot].frontPart())
}

func (p pose) face(s *sketch) {
	glow := p.finish().glow
	pen := func(s *sketch, path draw.Path) { s.line(path, 4, glow) }
	s.pair(func(s *sketch) {
		s.line(draw.Line(26, 60, 29, 60), 5.5, coral.Fade(0.8))
		switch p.mood {
		case ui.Happy:
			pen(s, draw.Arc(35.5, 50, 6.5, 190, 350))
		case ui.Asleep:
			pen(s, draw.Arc(35.5, 45, 6.5, 15, 165))
		case ui.Worried, ui.Sorry:
			s.line(draw.Line(30, 37, 40, 33.5), 2.6, glow)
			fallthrough
		case ui.Calm:
			eyes[p.build.eyes](s, glow)
		}
	})
	switch p.mood {
	case ui.Calm:
		pen(s, draw.Arc(50, 56, 10, 35, 145))
	case ui.Happy:
		s.add(draw.Arc(50, 58, 10, 0, 180).Blob(3, glow))
	case ui.Worried:
		s.line(draw.Circle(50, 64, 4.5), 3.4, glow)
	case ui.Sorry:
		pen(s, draw.Arc(50, 72, 9, 220, 320))
	case ui.Asleep:
		pen(s, draw.Line(47, 64, 53, 64))
	}
}
