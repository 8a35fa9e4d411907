package brush

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// What lies on the paper is lifted by these metres, so that each covers the one before.
const guideLift, inkLift, ringLift = 0.016, 0.022, 0.06

const (
	ringRadius = 2.3
	unrollTime = game.Second / 2
	halfTurn   = 2 * space.QuarterTurn
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	for i := range p.bridges {
		b := &p.bridges[i]
		b.draw(s)
		if !s.Sees(b.paper.At, b.paper.Reach()+rollerRadius) {
			continue
		}
		s.Put(islandMeshes[p.level](), b.entry.At, b.entry.Yaw, 1, draw.Color{})
		switch {
		case i == p.askedOn:
			p.drawScrolls(s, b.island)
		case i >= p.answered() && isNear(s, b.paper.At):
			p.drawWaiting(s, b.island)
		}
	}
	p.drawInk(s)
	p.drawBrush(s)
}

// isNear reports whether small things at a place are worth their triangles.
func isNear(s view.Scene, at sim.Vec) bool {
	const metres = 62
	return at.Sub(s.Into.Eye).Len() < metres*s.Into.Reach()
}

// painting returns the bridge whose scene is on, or nil.
func (p *play) painting(now game.Ticks) *bridge {
	if p.askedOn < 0 || now-p.bridges[p.askedOn].paintedAt >= p.bridges[p.askedOn].sceneTime() {
		return nil
	}
	return &p.bridges[p.askedOn]
}

// drawWaiting adds the scrolls of an island that he has not come to, rolled up.
func (p *play) drawWaiting(s view.Scene, on *island) {
	for i := range p.level.Choices() {
		home := on.home(i, p.level.Choices())
		p.drawScroll(s, &scroll{Body: space.BodyAt(home.At), home: home}, i, 0, 1)
	}
}

func (p *play) drawScrolls(s view.Scene, on *island) {
	const stagger = game.Second / 12
	sinceTaken := (s.Now - p.takenAt).Progress(s.Between, unrollTime)
	for i := range p.scrolls {
		each := &p.scrolls[i]
		open := ui.Overshoot((s.Now - p.askedAt - stagger*game.Ticks(i)).Progress(s.Between, unrollTime))
		size := float32(1)
		switch {
		case p.taken < 0:
			s.Put(guide(), each.Seen(s.Between).Add(space.Up(guideLift)), each.guideYaw(s), ringRadius*open, vermilion.Mix(paperWhite, 0.25))
			if each.isMeant() {
				drawRing(s, each.Seen(s.Between), ringRadius, each.start, each.turn, vermilion)
			}
		case p.taken == p.right:
			size = 1 - space.Smooth(sinceTaken)
		case i != p.right:
			open = 1 - ui.EaseOut(sinceTaken)
		}
		if size > 0 {
			p.drawScroll(s, each, i, open, size)
		}
	}
	if p.taken >= 0 {
		p.drawVerdict(s, on)
	}
}

// guideYaw turns the arrows, unless he has set off against them.
func (each *scroll) guideYaw(s view.Scene) space.Angle {
	const rate = 1.1 // radians a second
	if s.IsCalm || each.turn < 0 {
		return each.home.Yaw
	}
	return rate * s.Time
}

// drawVerdict closes the ring round a right answer. A wrong one blots, and the right one is ringed for him.
func (p *play) drawVerdict(s view.Scene, on *island) {
	const blotWidth, blotDrops = 8, 10
	since := s.Now - p.takenAt
	closing := ui.EaseOut(since.Progress(s.Between, unrollTime))
	taken := &p.scrolls[p.taken]
	if p.taken == p.right {
		drawRing(s, taken.At, ringRadius, taken.start, taken.turn*(1+closing*(2*halfTurn/enough-1)), vermilion)
		s.Put(flower(), taken.At.Add(space.Up(ringLift)), on.entry.Yaw, 1.5*ui.Overshoot(closing), draw.Color{})
		return
	}
	drying := space.Smooth(4*since.Progress(s.Between, s.CorrectionLasts()) - 3)
	s.Put(splat(), taken.At.Add(space.Up(ringLift)), 0, blotWidth*closing*(1-drying), inkBlack)
	drawRing(s, p.scrolls[p.right].At, ringRadius, on.entry.Yaw+halfTurn, 2*halfTurn*space.Smooth(since.Progress(s.Between, game.Second)), ui.Green)
	share := since.Progress(s.Between, game.Second*3/4)
	for i := 0; i < blotDrops && share < 1 && !s.IsCalm; i++ {
		way := space.Heading(2 * halfTurn * float32(i) / blotDrops).Mul((2 + float32(i%3)) * share)
		s.Put(drop(), taken.At.Add(way).Add(space.Up((3+float32(i%4))*sine(share))), 0, 0.6*(1-share*share), draw.Color{})
	}
}

// drawRing adds a thick line round a point, from a direction and through a turn.
func drawRing(s view.Scene, middle sim.Vec, radius float32, start, turn space.Angle, color draw.Color) {
	const step = 2 * halfTurn / arcsInRing
	middle = middle.Add(space.Up(ringLift))
	for gone := float32(step); gone < space.Abs(turn)+step && space.Abs(turn) > step; gone += step {
		share := (min(gone, space.Abs(turn)) - step/2) / space.Abs(turn)
		s.Put(arc(), middle, start+turn*share, radius, color)
	}
}

// drawScroll adds one that is unrolled by the share open.
func (p *play) drawScroll(s view.Scene, each *scroll, index int, open, size float32) {
	const rolledShare, stepsPerRound = 0.1, 9
	foot := space.Spot{At: each.Seen(s.Between), Yaw: each.home.Yaw + halfTurn}
	step := each.pace * model.Wave(each.strolled*stepsPerRound)
	place := model.Place(foot.Place(0, 0.14*space.Abs(step), 0), foot.Yaw, size).Mul4(mgl32.HomogRotate3DZ(0.06 * step))
	first := len(s.Into.Models)
	put := func(mesh *draw.Mesh, local mgl32.Mat4) {
		s.Into.Add(draw.Model{Mesh: mesh, Place: place.Mul4(local)})
	}
	length := rolledShare + (1-rolledShare)*open
	top := float32(sheetTop)
	if p.level == toy.Twisted { // it unrolls upward from its legs
		top -= sheetHeight * (1 - length)
		put(eyes(), model.Place(sim.Vec{0, top + 0.42, 0}, 0.6*space.Turn(foot.Yaw, foot.Facing(s.Hero.At).Yaw), 1))
		put(leg(), mgl32.Translate3D(-0.5, sheetTop-sheetHeight, 0).Mul4(mgl32.HomogRotate3DX(0.7*step)))
		put(leg(), mgl32.Translate3D(0.5, sheetTop-sheetHeight, 0).Mul4(mgl32.HomogRotate3DX(-0.7*step)))
	} else {
		put(stand(), mgl32.Ident4())
	}
	put(rod(), mgl32.Translate3D(0, top, 0))
	put(rod(), mgl32.Translate3D(0, top-sheetHeight*length, 0))
	put(sheets[index](), model.Stretched(sim.Vec{0, top, 0}, 0, sim.Vec{1, length, 1}))
	s.Into.AddShadows(first, foot.At[1])
	if hides(s, foot.At) {
		for i := first; i < len(s.Into.Models); i++ {
			s.Into.Models[i].Sheer = 0.85
		}
	}
}

// hides reports whether a scroll is between the camera and Martin.
func hides(s view.Scene, foot sim.Vec) bool {
	const shadeLength = 7
	right, _, ahead := space.Spot{At: foot, Yaw: space.YawOf(foot.Sub(s.Into.Eye))}.Local(s.Hero.At)
	return space.Abs(right) < roofWidth/2+sim.HeroRadius && ahead > 0 && ahead < shadeLength
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	wanted.Weapon = draw.Color{}
	if p.painting(w.Now) != nil {
		wanted.Cheer = 1
		return
	}
	wanted.Aim = 1
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	const remindAfter = 15 * game.Second
	say := func(id words.ID) sim.Line { return sim.Line{Text: words.Phrase{ID: id}} }
	on := p.islandUnder(w)
	switch {
	case on != p.islands[p.answered()] || !w.IsAsking():
		return sim.Line{}
	case (p.level == toy.Grown || p.answered() > 0) && w.Quiz.Age < remindAfter: // he knows how, and the box hides the ink
		return sim.Line{}
	case slices.ContainsFunc(p.scrolls, func(each scroll) bool { return each.isMeant() }):
		return say("brush.help.further")
	case p.level == toy.Twisted:
		return say("brush.help.strolling")
	}
	return say("brush.help.circle")
}

// DrawOverlay implements view.Overlay. The right answer flies up from its scroll, and leads the stroke.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const size = 150
	b := p.painting(w.Now)
	if b == nil || w.Solved == nil {
		return false
	}
	since := w.Now - b.paintedAt
	over := b.bridge.spot(0, 0).Place(-8-0.12*b.painted(w.Now, 0), 4, 0.35*b.painted(w.Now, 0))
	at := space.Toward(w.Solved.Places[p.right], over, space.Smooth(since.Progress(0, leapTime)))
	toy.Prize{Content: w.Solved.Shown[p.right], At: at, Size: size, Age: since, Lasts: b.sceneTime()}.Draw(c, w)
	return false
}
