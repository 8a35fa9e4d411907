package computer

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// easel adds the parts of one thing, each like the others.
type easel struct {
	into *draw.World
	like draw.Model
}

func (e easel) add(part *draw.Mesh, place mgl32.Mat4) {
	e.like.Mesh, e.like.Place = part, place
	e.into.Add(e.like)
}

func (e easel) tinted(tint draw.Color) easel {
	e.like.Tint = tint
	return e
}

// Draw implements boss.Body.
func (c *computer) Draw(s view.Scene) {
	e := easel{s.Into, draw.Model{}}
	if c.State == boss.Waiting {
		e.like = c.Like(s)
	}
	c.desk.draw(s, e.like)
	c.desk.drawTears(s)
	e.like.Distant, e.like.Shadowless = true, true // it is too tall for the fog, and its shadow would hide the marks
	c.drawHead(s, e)
	c.drawScreens(s, e)
	c.drawHands(s, e)
	c.drawButton(s, e)
	switch c.State {
	case boss.Attacking:
		c.drawAttack(s)
	case boss.Finale:
		c.drawParts(s)
	case boss.Falling:
		c.drawGlory(s, powerDownTime+c.Time)
		c.drawParty(s, c.Time)
	case boss.Gone:
		c.drawParty(s, boss.FallTime+c.Time)
	default:
	}
}

func (c *computer) headPlace(s view.Scene) mgl32.Mat4 {
	place := model.Place(c.head.Seen(c.Between(s)), c.desk.Yaw+halfTurn-0.1*c.look.gaze, headSize)
	return place.Mul4(mgl32.HomogRotate3DX(c.look.nod)).Mul4(mgl32.HomogRotate3DZ(c.look.tilt))
}

// onGlass returns the place of a flat part of some size on a monitor. A higher layer covers a lower.
func onGlass(screen mgl32.Mat4, layer, x, y, lean, width, height float32) mgl32.Mat4 {
	part := screen.Mul4(mgl32.Translate3D(x, y, glassAhead+0.015*layer)).Mul4(mgl32.HomogRotate3DZ(lean))
	return part.Mul4(mgl32.Scale3D(width, height, 1))
}

func (c *computer) drawHead(s view.Scene, e easel) {
	place, l := c.headPlace(s), &c.look
	color := model.Cyan.Mix(wicked, l.wicked)
	if c.desk.torn > 0 {
		color = color.Mix(model.White, c.desk.torn*l.wicked)
	}
	e.add(monitor(), place)
	c.drawNote(s, e, place)
	e.tinted(errorBlue.Fade(0.85*c.desk.torn)).add(picture(), place)
	droop := 0.5 + 0.9*max(l.worry, 1-l.on) + 0.08*model.Wave(0.8*s.Time)
	for i := range 2 {
		root := place.Mul4(mgl32.Translate3D(0.6*sideOf(i), 1.15, 0)).Mul4(mgl32.HomogRotate3DZ(-sideOf(i) * droop))
		e.add(aerial(), root)
		e.tinted(model.Steel.Mix(color, l.on)).add(bulb(), root.Mul4(model.Place(sim.Vec{0, 0.8, 0}, 0, 0.17)))
	}
	if l.on < 0.97 { // an old tube closes to a line, and the line to a dot
		width, height := min(2*l.on, 1), max(2*l.on-1, 0)
		spark := 0.05 * min(30*l.on, 1)
		e.tinted(model.White).add(pane(), onGlass(place, 5, 0, 0, 0, glassWidth*width*width*(1-height)+spark, spark))
		if height == 0 {
			return
		}
		place = place.Mul4(mgl32.Scale3D(1, height, 1))
	}
	c.drawPicture(s, e.tinted(draw.Color{}), place, color)
}

// drawNote shows its sum, which it puts right at the last, and then its snores.
func (c *computer) drawNote(s view.Scene, e easel, place mgl32.Mat4) {
	const snores = 3
	if c.look.wicked+c.look.worry > 0.05 {
		e.add(wrongSum(), place)
		return
	}
	e.add(rightSum(), place)
	if c.State < boss.Falling {
		return
	}
	for i := range snores {
		risen := fraction(s.Time/4 + float32(i)/snores)
		size := 0.55 * model.Wave(risen/2)
		e.tinted(model.Cyan).add(snore(), onGlass(place, 1, 0.5-1.3*risen, 1.3*risen-0.6, 0.2, size, size))
	}
}

func fraction(x float32) float32 { return x - float32(int(x)) }

func (c *computer) drawPicture(s view.Scene, e easel, place mgl32.Mat4, color draw.Color) {
	const maskTime = 0.25
	mask, isCopy := masks[c.Attack]
	switch {
	case c.State == boss.Attacking && isCopy:
		size := ui.Overshoot(c.During(0, maskTime)) * (1 + 0.03*model.Wave(s.Time))
		e.add(mask(), place.Mul4(mgl32.Scale3D(size, size, 1)))
	case c.State == boss.Attacking && c.Attack == crash:
		e.add(errorFrown(), place)
	case c.State == boss.Finale:
		bar := 1 - space.Smooth(c.sinceLast()-soothedAt)*float32(c.ending.sent()/letters)
		c.drawFace(s, e, place.Mul4(mgl32.Translate3D(0, 0.2*bar, 0)).Mul4(mgl32.Scale3D(1-0.24*bar, 1-0.24*bar, 1)), color)
		c.drawProgress(e, place.Mul4(mgl32.Translate3D(0, -0.7, 0)).Mul4(mgl32.Scale3D(1, bar, 1)))
	default:
		c.drawFace(s, e, place, color)
	}
}

// drawFace is the face that it has in the story: one eye, two brows and a mouth of seven pixels.
func (c *computer) drawFace(s view.Scene, e easel, place mgl32.Mat4, color draw.Color) {
	const blinkEvery, blinkTime, teeth, shut = 4.3, 0.12, 7, 0.08
	l, lit := &c.look, e.tinted(color)
	open := max(l.open*(1-0.5*c.Flinch()), shut)
	if blinkEvery*fraction(c.clock/blinkEvery) < blinkTime {
		open = shut
	}
	if c.State == boss.Open { // it has frozen
		turn := halfTurn * space.Smooth(2*fraction(c.Time))
		e.add(waiter(), onGlass(place, 2, 0, 0.2, turn, 1.05, 1.05*(1-0.3*c.Flinch())))
	} else {
		lit.add(iris(), onGlass(place, 1, -0.2*l.gaze, 0.2, 0, 0.88, 0.88*open))
		e.tinted(model.White).add(dot(), onGlass(place, 2, -0.34*l.gaze, 0.15, 0, 0.21, 0.21*open))
	}
	snarl := l.wicked * (1 - 0.5*l.worry)
	for i := range teeth {
		x := float32(i - teeth/2)
		y := (1-snarl)*(0.03*x*x*(1-1.7*l.worry)+0.17*l.worry) + snarl*(0.12*float32(i%2)+0.012*x*x)
		lit.add(pane(), onGlass(place, 1, 0.24*x, y-0.72, 0, 0.245, 0.13+l.talk*(0.22-0.02*x*x)))
	}
	frown := l.wicked*(1-l.worry) - l.worry
	for i := range 2 {
		lit.add(pane(), onGlass(place, 3, 0.84*sideOf(i), 0.68, 0.4*frown*sideOf(i), 0.85*max(l.wicked, l.worry), 0.17))
	}
	if c.State == boss.Finale && l.worry > 0.5 {
		run := fraction(s.Time / 1.5)
		e.tinted(model.Cyan).add(dot(), onGlass(place, 2, 0.68+0.1*run, -0.5*run, 0, 0.07, 0.11*(1-run*run)))
	}
}

// commandLetters are the letters of the progress bar.
var commandLetters = func() (all [letters]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { write(p.Glow(), sim.FormatCommand[i:i+1], 1, model.White) })
	}
	return all
}()

const (
	barWidth, barHeight = 2.6, 0.36
	// There is a slot for the space too.
	slotWidth = barWidth / float32(letters+1)
)

// slotAt returns where a letter goes along the progress bar.
func slotAt(index int) float32 {
	if index >= firstWord {
		index++
	}
	return barWidth*0.5 - slotWidth*(float32(index)+0.5)
}

func (c *computer) drawProgress(e easel, place mgl32.Mat4) {
	sent := c.ending.sent()
	filled := max(barWidth/2-slotAt(sent-1)+slotWidth*(space.Smooth(c.sinceLast()/beamTime)-0.5), 0)
	e.tinted(model.White).add(pane(), onGlass(place, 1, 0, 0, 0, barWidth+0.08, barHeight+0.08))
	e.tinted(glass).add(pane(), onGlass(place, 2, 0, 0, 0, barWidth, barHeight))
	e.tinted(ui.Accent).add(pane(), onGlass(place, 3, (barWidth-filled)/2, 0, 0, filled, barHeight))
	for i, letter := range commandLetters {
		color := model.Steel
		switch {
		case i < sent:
			color = model.Ink
		case i == sent:
			color = model.White
		}
		e.tinted(color).add(letter(), onGlass(place, 4, slotAt(i), 0, 0, 0.24, 0.24))
	}
}

// drawScreens shows its eye on each small screen, until a friend takes that over.
func (c *computer) drawScreens(s view.Scene, e easel) {
	const size = 2.25
	for i := range screens {
		spot, n := c.screenAt(i), float32(i)
		place := model.Place(spot.At.Add(space.Up(0.3*model.Wave(s.Time/4+n/3))), spot.Yaw, size)
		if !s.Sees(spot.At, 2*size) && c.State != boss.Waiting {
			continue
		}
		e.add(smallMonitor(), place)
		back := onGlass(place, 0, 0, 0, 0, glassWidth, glassHeight)
		hop := space.Abs(model.Wave(0.8*s.Time + n/5))
		switch {
		case i < c.friends && c.State < boss.Falling:
			e.tinted(model.Brights[(i+2)%len(model.Brights)].Mix(model.White, 0.45)).add(pane(), back)
			e.add(portraits[i](), place.Mul4(mgl32.Translate3D(0, 0.14*hop, 0)).Mul4(mgl32.HomogRotate3DZ(0.12*model.Wave(0.8*s.Time+n/5))))
		case c.look.wicked < 0.1 || c.State >= boss.Falling:
			e.tinted(model.Cream).add(pane(), back)
			e.add(love(), place.Mul4(mgl32.Scale3D(1+0.15*hop, 1+0.15*hop, 1)))
		default:
			e.tinted(glass.Mix(errorBlue, c.desk.torn)).add(pane(), back)
			e.add(spy(), place.Mul4(mgl32.Translate3D(-0.6*c.look.gaze, 0, 0)).Mul4(mgl32.Scale3D(1, max(c.look.open, 0.1), 1)))
		}
	}
}

func (c *computer) drawHands(s view.Scene, e easel) {
	const nearest, whole = 7, 11        // a hand fades as it comes up to the camera
	const handMiddle, handRoom = 2, 3.6 // and as it comes over the button
	for i := range c.hands {
		h := &c.hands[i]
		at, part := h.Seen(c.Between(s)), cursors[0]
		if h.grip.isOpen {
			part = cursors[1]
		}
		// Laid flat, it points at Martin with its face up.
		place := model.Place(at, space.YawOf(s.Into.Eye.Sub(s.Into.Focus)), 1).Mul4(mgl32.HomogRotate3DX(-h.grip.flat))
		place = place.Mul4(mgl32.HomogRotate3DZ(-sideOf(i) * (h.grip.down + 2*h.grip.flat)))
		e.like.Sheer = 0.8 * (1 - space.Smooth((space.Apart(at, s.Into.Eye)-nearest)/(whole-nearest)))
		middle := place.Mul4x1(mgl32.Vec4{0, -handMiddle, 0, 1}).Vec3()
		if c.CanBeHurt() {
			e.like.Sheer = max(e.like.Sheer, boss.Hiding(s, middle, handRoom, c.button.At))
		}
		e.add(part(), place)
	}
}

// spanning returns the place of a rod or a flare that runs from one point to another.
func spanning(from, to sim.Vec, radius float32) mgl32.Mat4 {
	up := to.Sub(from)
	right := space.Unit(up.Cross(sim.Vec{0.01, 1, 0}))
	return mgl32.Mat4FromCols(right.Mul(radius).Vec4(0), up.Vec4(0), right.Cross(space.Unit(up)).Mul(radius).Vec4(0), from.Vec4(1))
}

func (c *computer) drawButton(s view.Scene, e easel) {
	const links, sag = 6, 1
	at, size := c.button.Seen(c.Between(s)), buttonRadius*(1-0.2*c.Flinch())
	facing := space.Spot{At: at}.Facing(s.Into.Eye)
	e.like.Tint = c.Flashing(s).Tint
	if c.State >= boss.Finale {
		e.like.Tint, size = slate.Fade(0.8*(1-c.look.on)), 0.7*size
	}
	e.add(powerButton(), model.Place(at, facing.Yaw, size))
	if c.State != boss.Open {
		return
	}
	s.Into.Add(mesh.Halo(facing.Place(0, 0, -0.7), 2.6*size, ui.Accent.Fade(0.8)))
	point := func(link int) sim.Vec {
		share := float32(link) / links
		along := space.Spot{At: space.Toward(facing.Place(0, 0, -0.5), c.socket(), share), Yaw: c.desk.Yaw}
		return along.Place(model.Wave(1.5*share), -sag*model.Wave(share/2), 0)
	}
	for link := range links {
		e.tinted(model.Ink).add(rod(), spanning(point(link), point(link+1), 0.2))
	}
}

// drawParts shows the program parts, the beam of each as it is sent, and the glory of the last.
func (c *computer) drawParts(s view.Scene) {
	const size = 1.3
	end, glowing := &c.ending, easel{s.Into, draw.Model{Distant: true, Shadowless: true}}
	for i := range letters {
		at, letter := c.partAt(i, c.Time), i
		if end.puzzle != nil {
			letter = strings.Index(sim.FormatCommand, end.puzzle.Shown[i].Text)
		}
		flown := float32(0)
		if end.sentAt[i] > 0 {
			flown = c.During(end.sentAt[i], end.sentAt[i]+beamTime)
		}
		if flown == 1 {
			continue
		}
		if flown > 0 {
			girth := 0.5 * model.Wave(flown/2)
			glowing.tinted(model.White).add(rod(), spanning(s.Hero.Chest(), at, girth/4))
			glowing.tinted(ui.Accent).add(rod(), spanning(at, c.Face(), girth))
			s.Into.Add(mesh.Halo(space.Toward(c.Face(), at, 0.15), 14*girth, model.White.Fade(0.7)))
			at = space.Toward(at, c.Face(), flown*flown)
		}
		s.Into.Add(mesh.Halo(space.Toward(s.Into.Eye, at, 1.04), 1.6*size, ui.Accent.Fade(0.6)))
		s.Put(model.Part(letter), at, c.desk.Yaw+4*halfTurn*flown, size*space.Smooth(2*c.Time), draw.Color{})
	}
	if end.isPoweringDown() {
		c.drawGlory(s, c.sinceLast())
	}
}

// drawGlory is a sunrise behind it, and sparks that rise from the desktop.
func (c *computer) drawGlory(s view.Scene, since float32) {
	const sparks, radius, goldenAngle = 24, 55, 137.5
	strength := space.Smooth(since/soothedAt) * space.Smooth(powerDownTime+boss.FallTime-since)
	spin := 0.08 * since
	if s.IsCalm {
		spin = 0
	}
	place := model.Place(c.desk.Place(0, headHeight, headAhead+10), c.desk.Yaw+halfTurn, radius).Mul4(mgl32.HomogRotate3DZ(spin))
	s.Into.Add(draw.Model{Mesh: rays(), Place: place, Distant: true, Sheer: 1 - 0.95*strength})
	for i := range sparks {
		n := float32(i)
		risen := fraction(since/6 + n*0.37)
		if !s.IsCalm {
			at := c.desk.Turned(goldenAngle*n).Place(0, 18*risen, reach*space.Sqrt((n+4)/sparks))
			s.Into.Add(mesh.Halo(at, 0.5*strength*model.Wave(risen/2), golds[i%2]))
		}
	}
}
