package total

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// The sizes of a pan, and of the weight that bears the total, in metres.
const panRadius, loadWidth, loadHeight = 2.1, 3.2, 2

var clearOfHUD = draw.XYWH(60, 160, 1160, 410)

var (
	brass, navy = draw.Hex(0xFFC53D), draw.Hex(0x1B2450)
	coral, teal = draw.Hex(0xFF6B6B), draw.Hex(0x2FB5C9)
)

var (
	postMesh = model.Lazy(func(p mesh.Pen) {
		const r = postRadius
		p.At(0, 0.03, 0).Ring(16, 0, 2.3, teal)
		p.At(0, 0.03, 0).Ring(16, 2.3, 2.55, brass)
		p.Rooted(0.6).Lathe(10, brass, r+0.5, 0, r+0.5, 0.25, r, 0.6)
		p.Band(10, r, 0.6, 0.35, pivotHeight+0.3, teal, teal.Mix(model.White, 0.3))
		drawDial(p.At(0, pivotHeight, -0.75))
	})
	// beamMesh is a ruler with a needle. It turns about the origin.
	beamMesh = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0, -0.5).Block(2*armLength+0.5, 0.62, 0.35, brass)
		for i := -9; i <= 9; i++ {
			long := 0.2 + 0.14*float32(1-i&1)
			p.At(0.5*float32(i), 0.31-long/2, -0.69).Turn(180).Panel(0.07, long, navy)
		}
		mesh.Pair(func(side float32) { p.At(side*armLength, 0, -0.4).Pebble(0.45, coral) })
		p.At(0, 0, -0.95).Lean(180).Stretch(1, 1, 0.4).Cone(4, 0.3, 2.35, coral)
		p.At(0, 0, -0.9).Pebble(0.5, coral)
	})
	panMesh = model.Lazy(func(p mesh.Pen) {
		const r = panRadius
		p.Lathe(14, brass, 0, -0.55, 0.6*r, -0.45, r, -0.05, r+0.08, 0.1, r-0.1, 0.1)
		p.Lathe(14, brass.Mix(model.White, 0.5), r-0.1, 0.1, r-0.2, 0, 0, 0)
		for _, foot := range [...]sim.Vec{{-r, 0, 0}, {r, 0, 0}, {0, 0, r}} {
			p.Tube(4, foot, sim.Vec{0, chainLength, -0.3}, 0.06, navy)
		}
	})
	loadMesh = model.Lazy(func(p mesh.Pen) {
		p.Taper(loadWidth+0.3, loadHeight, 1.6, 0.8, navy.Mix(teal, 0.15))
		p.At(0, loadHeight+0.15, 0).Hoop(8, 0.4, 0.2, brass)
	})
	bellMesh = model.Lazy(func(p mesh.Pen) {
		p.Lathe(10, brass, 0, 0.15, 0.85, 0, 0.6, 0.35, 0.45, 0.95, 0, 1.2)
		p.At(0, 1.3, 0).Gem(0.25, coral)
	})
	chimeMesh = model.Lazy(func(p mesh.Pen) { p.Glow().Ring(32, 0.96, 1, model.White) })
	padMesh   = model.Lazy(func(p mesh.Pen) { p.At(0, 0.03, 0).Ring(12, 0, weightRadius, teal) })
	// ringMesh is shown only while a step on it counts.
	ringMesh = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0.04, 0).Glow().Ring(18, weightRadius-0.1, ringRadius-0.1, brass)
		p.At(0, 0.04, 0).Ring(18, ringRadius-0.1, ringRadius, navy)
	})
	weightMeshes = func() (all [pads]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) { drawWeight(p.Turn(180), view.ChoiceColor(i)) })
		}
		return all
	}()
)

// drawDial adds the fan that the needle swings over, with a notch where it is level.
func drawDial(p mesh.Pen) {
	const marks, degreesApart = 3, 7
	for i := -marks; i <= marks; i++ {
		ray, color := p.Lean(degreesApart*float32(i)).At(0, -2.3, -0.01*float32(i+marks)).Turn(180), model.White
		if i == 0 {
			color = ui.Green
			ray.At(0, -0.6, 0).Gem(0.26, color)
		}
		ray.Glow().Panel(0.33, 0.8, color)
		ray.At(0, 0, -0.1).Panel(0.5, 1, navy)
	}
}

// drawWeight adds a brass-knobbed weight with a face, which its label leaves clear.
func drawWeight(p mesh.Pen, color draw.Color) {
	const r, h = weightRadius, weightTall
	p.Band(12, r+0.08, 0, r, h-0.15, color.Mix(navy, 0.15), color)
	p.Lathe(12, color.Mix(model.White, 0.4), r, h-0.15, r-0.15, h, 0, h)
	p.Lathe(8, brass, 0.16, h, 0.16, h+0.15, 0.36, h+0.3, 0.3, h+0.48, 0, h+knobTall)
	mesh.Pair(func(side float32) {
		eye := p.Turn(side*20).At(0, h-0.42, r+0.03).Tilt(90).Glow()
		eye.Ring(8, 0, 0.24, model.White)
		eye.At(0, 0.02, 0).Ring(6, 0, 0.14, navy)
	})
}

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	const nearEnough = 60 // metres
	post := p.post()
	tilt := p.wasTilt + (p.tilt-p.wasTilt)*s.Between
	first := len(s.Into.Models)
	s.Put(postMesh(), post.At, post.Yaw, 1, draw.Color{})
	s.Into.Add(draw.Model{Mesh: beamMesh(), Place: model.Place(post.Place(0, pivotHeight, 0), post.Yaw, 1).Mul4(mgl32.HomogRotate3DZ(-hisSide * tilt))})
	for _, side := range [...]float32{hisSide, totalSide} {
		s.Put(panMesh(), p.pan(side, tilt).At, post.Yaw, 1, draw.Color{})
	}
	p.drawBell(s)
	for i := first; i < len(s.Into.Models); i++ {
		s.Into.Models[i].Yields = true
	}
	if post.At.Sub(s.Into.Eye).Len() < nearEnough*s.Into.Reach() {
		s.Put(loadMesh(), p.pan(totalSide, tilt).At, post.Yaw, 1, draw.Color{})
		p.drawWeights(s)
		p.drawTally(s)
	}
	s.Into.AddShadows(first, post.At[1])
	p.drawChime(s)
}

// drawBell swings it at the chime.
func (p *play) drawBell(s view.Scene) {
	since := s.Now - p.solvedAt - chimeAt
	share := elapsed(since, s.Between, finaleTime-chimeAt)
	place := model.Place(p.post().Place(0, pivotHeight+0.45, 0), p.post().Yaw, 1)
	s.Into.Add(draw.Model{Mesh: bellMesh(), Place: place.Mul4(mgl32.HomogRotate3DZ(0.6 * (1 - share) * model.Wave(5*share)))})
}

// drawChime sends rings over the floor.
func (p *play) drawChime(s view.Scene) {
	const rings, ringTime, ringsApart = 3, game.Second, game.Second * 2 / 5
	since := s.Now - p.solvedAt - chimeAt
	for i := range rings {
		spread := elapsed(since-ringsApart*game.Ticks(i), s.Between, ringTime)
		if spread > 0 {
			s.Mark(chimeMesh(), p.court.At, courtDiameter/2*ui.EaseOut(spread), model.Brights[2*i+1], min(3*(1-spread), 1))
		}
	}
}

// grown returns the share of its size that something new in this round has.
func (p *play) grown(s view.Scene, index int) float32 {
	const growTime, stagger = game.Second / 2, game.Second / 12
	return ui.Overshoot(elapsed(s.Now-p.posedAt-stagger*game.Ticks(index), s.Between, growTime))
}

// writeTotal puts the number on its weight, flat, so that it is sharp.
func (p *play) writeTotal(c *ui.Canvas) {
	const letterMetres, sizeStep = 1.5, 4
	at, metre, isSeen := c.World.Project(p.pan(totalSide, p.tilt).Place(0, loadHeight/2, -0.8))
	font := ui.Label
	font.Size = min(max(float32(int(metre*letterMetres/sizeStep)*sizeStep), font.Size), ui.Huge.Size)
	box := draw.Around(at, c.Width(p.numeral, font)+font.Size/2, 1.4*font.Size)
	if isSeen && clearOfHUD.Contains(at) {
		c.Write(p.numeral, box, ui.In(font, ui.White, ui.Centre))
	}
}

func (p *play) drawWeights(s view.Scene) {
	const squashTime, eagerWithin = game.Second / 4, 3.2
	for i := range pads {
		pad := padMesh
		if i < len(p.weights) && p.isOnOffer(s.World, &p.weights[i]) {
			pad = ringMesh
		}
		s.Put(pad(), p.pad(i).At, 0, 1, draw.Color{})
		if p.puzzle == nil && !p.area.IsDone {
			s.Put(weightMeshes[i](), p.pad(i).At, p.post().Yaw, 1, draw.Color{})
		}
	}
	for i := range p.weights {
		g := &p.weights[i]
		at, size := g.Seen(s.Between), float32(1)
		switch {
		case p.puzzle.IsSolved() && g.berth == onPad:
			size = 1 - elapsed(s.Now-p.solvedAt, s.Between, chimeAt)
		case p.solvedAt > -game.LongAgo: // the first round's were there already
			size = p.grown(s, i)
		}
		if g.berth == onPad && !s.IsCalm && space.Apart(at, s.Hero.At) < eagerWithin {
			at[1] += 0.18 * space.Abs(model.Wave(1.2*s.Time))
		}
		squash := 0.3 * model.Wave(elapsed(s.Now-g.movedAt-leapTime, s.Between, squashTime)/2)
		somersault := 4 * space.QuarterTurn * elapsed(s.Now-g.movedAt, s.Between, leapTime)
		place := model.Stretched(at, p.post().Yaw, sim.Vec{1 + squash/2, 1 - squash, 1 + squash/2}.Mul(size)).
			Mul4(mgl32.Translate3D(0, weightTall/2, 0)).Mul4(mgl32.HomogRotate3DX(somersault)).Mul4(mgl32.Translate3D(0, -weightTall/2, 0))
		if size > 0 {
			s.Into.Add(draw.Model{Mesh: weightMeshes[i](), Place: place})
		}
	}
}

// drawTally adds a lamp on the post for each round, which grows and shines once that is solved.
func (p *play) drawTally(s view.Scene) {
	for i := range p.rounds {
		at := p.post().Place(0, 1.1+0.65*float32(i), -postRadius)
		if !p.area.IsDone && i >= p.area.Phase {
			s.Put(model.Ball(), at, 0, 0.17, navy)
			continue
		}
		s.Put(model.Ball(), at, 0, 0.3, brass)
		s.Into.Add(mesh.Halo(at, 0.8, brass.Fade(0.6)))
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	if since := w.Now - p.solvedAt; since > chimeAt && since < finaleTime {
		wanted.Cheer = 1
	}
}

// Talk implements view.Talker.
func (p *play) Talk(*sim.World) sim.Line {
	const remindAfter = 20 * game.Second
	switch {
	case p.puzzle == nil || p.puzzle.IsSolved():
		return sim.Line{}
	case (p.area.Phase > 0 || len(p.puzzle.Used) > 0) && p.puzzle.Age < remindAfter:
		return sim.Line{}
	}
	return sim.Line{Text: words.Phrase{ID: "adventure.help.total"}}
}

// DrawOverlay implements view.Overlay. Between the pans it shows the sum that levels them, or how a wrong pair compares.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const size, width, height = 96, 200, 60
	between := p.post().Place(0, pivotHeight-chainLength-0.6, 0)
	if p.puzzle == nil || p.area.IsDone && w.Now-p.solvedAt > finaleTime {
		return false
	}
	p.writeTotal(c)
	if p.puzzle.IsSolved() {
		toy.Prize{Content: p.puzzle.Explanation, At: between.Sub(space.Up(2.4)), Size: size, Age: w.Now - p.solvedAt - chimeAt, Lasts: finaleTime - chimeAt}.Draw(c, w)
	}
	at, _, isSeen := c.World.Project(between)
	if isSeen && w.Now-p.missedAt < weighTime {
		box := draw.Around(at, max(width, c.Width(p.comparison, ui.Title)+height), height)
		c.Box(box, ui.Flat(ui.Night, height/2))
		c.Write(p.comparison, box, ui.In(ui.Title, ui.Text, ui.Centre))
	}
	return false
}

// elapsed returns the share of a time that has gone, which is 0 before it begins.
func elapsed(since game.Ticks, between float32, of game.Ticks) float32 {
	return max(since.Progress(between, of), 0)
}
