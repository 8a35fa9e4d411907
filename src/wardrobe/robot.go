package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// robotView is the square that holds a robot with any hat, wings and pet.
var robotView = draw.XYWH(-25, -21, 150, 150)

// arm is the left one, or the right in a mirror. It bends toward its elbow on the way from the shoulder.
type arm struct {
	elbow, hand draw.Vec
	// isOpen is set for a hand that is held up, with its fingers spread.
	isOpen bool
}

var (
	resting  = arm{elbow: draw.Vec{X: 20, Y: 94}, hand: draw.Vec{X: 19, Y: 106}}
	waving   = arm{draw.Vec{X: 0, Y: 97}, draw.Vec{X: -7, Y: 78}, true}
	cheering = arm{draw.Vec{X: -8, Y: 94}, draw.Vec{X: -11, Y: 60}, true}
	fretting = arm{draw.Vec{X: 10, Y: 104}, draw.Vec{X: 19, Y: 81}, true}
	drooping = arm{elbow: draw.Vec{X: 24, Y: 96}, hand: draw.Vec{X: 23, Y: 113}}

	// The robot waves on the side away from its pet.
	arms = [...][2]arm{
		ui.Calm: {waving, resting}, ui.Happy: {cheering, cheering}, ui.Worried: {fretting, fretting},
		ui.Sorry: {drooping, drooping}, ui.Asleep: {drooping, drooping},
	}
)

// tilts is how far each mood turns the head, in degrees.
var tilts = [...]float32{ui.Happy: -4, ui.Sorry: 5, ui.Asleep: 8}

func (p pose) art() *draw.Art { return p.sketch().art(robotView) }

func (p pose) sketch() *sketch {
	s := newSketch()
	s.flat(oval(50, 124, 30, 4), ink.Fade(0.35))
	s.wear(p.worn[neckSlot].behindPart())
	p.eachArm(s, upperArm)
	p.body(s)
	s.wear(p.worn[neckSlot].frontPart())
	s.turned(tilts[p.mood], middle, 62, p.head)
	p.eachArm(s, p.hand)
	if p.mood == ui.Asleep {
		snore(s)
	}
	if pet := p.worn[petSlot]; pet != nil {
		s.flat(oval(100, 125, 18, 3), ink.Fade(0.35))
		s.placed(0.5, 75, p.petTop(), pet.front)
	}
	return s
}

// petTop has the pet jump for joy.
func (p pose) petTop() float32 {
	if p.mood == ui.Happy {
		return 72
	}
	return 77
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

func (p pose) eachArm(s *sketch, part func(*sketch, arm)) {
	part(s, arms[p.mood][0])
	s.flipped(func(s *sketch) { part(s, arms[p.mood][1]) })
}

func upperArm(s *sketch, a arm) {
	s.tube(curve(36, 92, a.elbow.X, a.elbow.Y, a.hand.X, a.hand.Y), 6, silver)
}

func (p pose) hand(s *sketch, a arm) {
	x, y := a.hand.X, a.hand.Y
	shapes := []draw.Path{draw.Circle(x, y, 6.3)}
	if a.isOpen {
		for _, degrees := range []float32{-45, 0, 45} {
			shapes = append(shapes, turn(oval(x, y-6, 2.7, 4.6), degrees, x, y))
		}
	}
	s.cluster(lit(p.finish().trim), shapes...)
}

func snore(s *sketch) {
	zed := draw.Line(0, 0, 1, 0, 0, 1, 1, 1)
	s.tube(zed.Place(7, 101, 10), 2.4, white)
	s.tube(zed.Place(10, 109, -8), 3, white)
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
	if hat := p.worn[hatSlot]; hat == nil || !hat.hasEars {
		s.pair(func(s *sketch) { ears[p.build.ears](s, f) })
	}
	s.blend(shape, f.top, f.bottom)
	s.within(shape, p.worn[paintSlot].frontPart())
	screen := stretch(shape, 0.78, 0.72, middle, 53)
	s.add(screen.Fill(ui.Night).Down(ui.Raised))
	s.within(screen, func(s *sketch) { s.flat(draw.Line(0, 20, 52, 20, 10, 62, 0, 62), white.Fade(0.07)) })
	s.placed(0.94, 3, 3.5, p.face)
	s.wear(p.worn[faceSlot].frontPart())
	if paint := p.worn[paintSlot]; paint != nil {
		s.wear(paint.glint)
	}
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
