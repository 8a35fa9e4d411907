package computer

import (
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

func (c *computer) drawAttack(s view.Scene) {
	for i := range c.blows {
		c.drawBlow(s, &c.blows[i])
	}
	for i := range c.windows {
		c.drawWindow(s, &c.windows[i])
	}
	switch c.Attack {
	case erase:
		c.drawSelection(s)
	case scroll:
		c.drawScrolling(s)
	case glare:
		c.drawGlare(s)
	case page:
		c.drawPage(s)
	case keypad:
		c.drawKeys(s)
	case crash:
		if c.Time < crashLands && c.desk.under(s.Hero.At).isMarked {
			c.drawWayTo(s, c.desk.footing(s.Hero.At))
		}
	default:
	}
}

func (c *computer) drawBlow(s view.Scene, b *blow) {
	const rippleTime = 0.4
	if b.width == 0 {
		return
	}
	due, after := c.During(b.shown, b.lands), c.During(b.lands, b.lands+rippleTime)
	switch {
	case b.length == 0 && due < 1:
		s.Mark(model.Disc(), b.At, due*b.width/2, view.Danger, 0.6)
		s.Mark(model.Hoop(), b.At.Add(space.Up(0.03)), b.width/2, view.Danger, 0.95)
		s.Mark(model.Hoop(), b.At.Add(space.Up(0.05)), 0.88*b.width/2, ui.White, 0.9)
	case b.length == 0:
		s.Mark(model.Hoop(), b.At, (1+after)*b.width/2, ui.White, 1-after)
	case due < 1:
		boss.MarkLane(s, b.Spot, b.width, b.length, due)
	}
	switch c.Attack {
	case stroke:
		drawn := c.During(b.lands-0.12, b.lands+0.12)
		if drawn > 0 { // it lies flat once it is dry
			size := sim.Vec{b.width, 2.4 - 2.2*after, b.length * drawn}
			s.Into.Add(draw.Model{Mesh: ink(), Place: model.Stretched(b.At, b.Yaw, size)})
		}
	case cables:
		grown := space.Smooth(3*due) * (1 - c.During(b.lands+blowLasts, b.shown+cablesEvery))
		slap := c.During(b.lands-0.18, b.lands)
		bend := (0.45-0.3*due)*(1-slap) + (space.QuarterTurn-0.1)*slap
		place := model.Place(b.Place(0, -0.6-5*(1-slap), 0.5+3*(1-slap)), b.Yaw, grown).Mul4(mgl32.HomogRotate3DX(bend))
		s.Into.Add(draw.Model{Mesh: cable(), Place: place.Mul4(mgl32.HomogRotate3DZ(0.1 * (1 - slap) * model.Wave(s.Time+b.Yaw)))})
	default:
	}
}

func (c *computer) drawWindow(s view.Scene, v *window) {
	size, part := float32(popUpWidth), popUpLooks[min(v.zaps, popUpZaps-1)]()
	if v.isShelter {
		size, part = shelterWidth, shelter()
	}
	if v.shut > 0 {
		size *= 1 - c.During(v.shut, v.shut+shutTime)
	}
	if v.bursts == 0 || size == 0 {
		return
	}
	flown := c.During(v.lands-dropTime, v.lands)
	fuse := c.During(v.lands, v.bursts)
	at := space.Toward(c.Face(), v.at, flown).Add(space.Up(3 * model.Wave(flown/2)))
	place := model.Place(at, c.desk.Yaw+halfTurn, size*(0.4+0.6*flown))
	if !v.isShelter {
		place = place.Mul4(mgl32.HomogRotate3DZ(0.06 * fuse * fuse * model.Wave(2.5*s.Time)))
		bar := place.Mul4(model.Stretched(sim.Vec{0.4 * (1 - fuse), 0.11, 0.056}, 0, sim.Vec{0.8 * fuse, 0.07, 1}))
		s.Into.Add(draw.Model{Mesh: pane(), Place: bar, Tint: ui.Accent})
	}
	s.Into.Add(draw.Model{Mesh: part, Place: place, Yields: !v.isShelter})
}

// lay paints a rectangle of the desktop.
func (c *computer) lay(s view.Scene, left, right, near, far, height float32, color draw.Color) {
	at := c.desk.Place((left+right)/2, height, (near+far)/2)
	s.Into.Add(draw.Model{Mesh: patch(), Place: model.Stretched(at, c.desk.Yaw, sim.Vec{right - left, 1, far - near}), Tint: color, Shadowless: true})
}

// marquee is a selection box of 1 m each way, from the origin along x and z: dashes, with a handle at each corner.
var marquee = model.Lazy(func(p mesh.Pen) {
	const dashes = 9
	p.At(0.5, 0, 0.5).Glow().Around(4, func(p mesh.Pen) {
		for i := range dashes {
			color := model.White
			if i%2 == 1 {
				color = model.Ink
			}
			p.At((float32(i)+0.5)/dashes-0.5, 0, 0.5).Patch(1.0/dashes, 0.04, color)
		}
		p.At(0.5, 0, 0.5).Box(0.07, 0.5, 0.07, model.White)
	})
})

func (c *computer) drawSelection(s view.Scene) {
	b := c.beat(boxEvery)
	if b.index >= len(c.boxes) || b.time > boxDeleted {
		return
	}
	left, right, near, far := c.dragged(b)
	place := model.Stretched(c.desk.Place(left, 0.12, near), c.desk.Yaw, sim.Vec{right - left, 1, far - near})
	s.Into.Add(draw.Model{Mesh: marquee(), Place: place, Shadowless: true})
}

// drawScrolling shows the belt's slats and arrows, and the bin that it runs into.
func (c *computer) drawScrolling(s view.Scene) {
	const slats, slatWidth, arrowsApart = 6, 0.5, 6.5
	const binRoom, lidRoom = 6, 11
	b := c.beat(scrollEvery)
	for i := range slats {
		right := c.desk.wrapped(Across * float32(i) / slats)
		half := space.Sqrt(rimRadius*rimRadius - right*right)
		c.lay(s, right-slatWidth/2, right+slatWidth/2, -half, half, 0.03, model.Ink)
		right = c.desk.wrapped(Across * (float32(i) + 0.5) / slats)
		for row := range 3 {
			ahead := arrowsApart * float32(row-1)
			s.Put(boss.Chevron(), c.desk.Place(right, 0.09, ahead), c.desk.Yaw+c.drift*space.QuarterTurn, 1.7*roomAt(right, ahead), ui.Accent)
		}
	}
	size := ui.Overshoot(b.during(0, 0.5)) * (1 - b.during(scrollEvery-0.2, scrollEvery))
	place := model.Place(c.desk.Place(c.drift*(rimRadius-0.7), 0, 3), c.desk.Yaw-c.drift*space.QuarterTurn, size)
	hinge := place.Mul4(mgl32.Translate3D(0, binHeight, -2.9)).Mul4(mgl32.HomogRotate3DX(-0.55 - 0.3*model.Wave(1.5*s.Time)))
	foot := place.Col(3).Vec3()
	sheer := boss.Hiding(s, foot.Add(space.Up(binHeight/2)), binRoom, s.Hero.Chest())
	s.Into.Add(draw.Model{Mesh: bin(), Place: place, Sheer: sheer})
	if sheer == 0 && space.Apart(foot, s.Into.Eye) > lidRoom { // the lid stands as high as the camera
		s.Into.Add(draw.Model{Mesh: binLid(), Place: hinge})
	}
}

// drawWayTo leads Martin to a safe place.
func (c *computer) drawWayTo(s view.Scene, safe sim.Vec) {
	from := space.Spot{At: c.Floor.Nearest(s.Hero.At, 0)}.Facing(safe)
	boss.MarkWay(s, from, space.Apart(from.At, safe))
}

// drawRefuges rings the safe boxes, and shows the way to the nearest.
func (c *computer) drawRefuges(s view.Scene, refuges []box) {
	nearest := c.desk.middleOf(refuges[0])
	for _, each := range refuges {
		at := c.desk.middleOf(each)
		s.Glass(model.Fence(), at, 0, sim.Vec{2.6, 1.4, 2.6}, ui.Green, 0.8)
		s.Mark(model.Hoop(), at, 2.7, ui.White, 0.95)
		if space.Apart(at, s.Hero.At) < space.Apart(nearest, s.Hero.At) {
			nearest = at
		}
	}
	if c.desk.under(s.Hero.At).isMarked {
		c.drawWayTo(s, nearest)
	}
}

func (c *computer) drawGlare(s view.Scene) {
	const beams, spread = 5, 5.5
	if c.Time > glareEnds {
		return
	}
	c.drawRefuges(s, c.boxes[:])
	eye := c.headPlace(s).Mul4x1(mgl32.Vec4{-0.3 * c.look.gaze, 0.15, glassAhead + 0.3, 1}).Vec3()
	s.Into.Add(mesh.Halo(eye, 7*c.desk.due, ui.Accent.Fade(0.9)))
	lit := model.Wave(c.During(glareLands-0.1, glareEnds) / 2)
	if lit <= 0.01 {
		return
	}
	for i := range beams {
		to := c.desk.Place(spread*float32(i-beams/2), 0, 9-22*c.During(glareLands-0.1, glareEnds))
		s.Into.Add(draw.Model{Mesh: flare(), Place: spanning(eye, to, 3*lit), Finish: draw.Shining, Sheer: 0.1})
		s.Into.Add(draw.Model{Mesh: rod(), Place: spanning(eye, to, 0.22*lit), Shadowless: true})
	}
}

// drawPage swings the page over from a hinge at the left, in four pieces round its hole.
func (c *computer) drawPage(s view.Scene) {
	const edge, upright, slamTime = Across / 2, 1.45, 0.35
	if c.Time < pageLands {
		c.drawRefuges(s, c.boxes[:1])
	}
	slam := c.During(pageLands-slamTime, pageLands)
	angle := (upright - 0.25*c.desk.due) * (1 - slam*slam + space.Smooth(c.During(pageLands+0.6, pageOver)))
	size := space.Smooth(c.During(0, 0.6)) * (1 - c.During(pageOver-0.3, pageOver))
	hinge := model.Place(c.desk.Place(-edge, 0.25, 0), c.desk.Yaw, 1).Mul4(mgl32.HomogRotate3DZ(angle)).Mul4(mgl32.Scale3D(size, 1, 1))
	left, right, near, far := c.boxes[0].edges()
	for _, piece := range [...][4]float32{{-edge, edge, far, edge}, {-edge, edge, -edge, near}, {-edge, left, near, far}, {right, edge, near, far}} {
		place := model.Stretched(sim.Vec{piece[0] + edge, 0, piece[2]}, 0, sim.Vec{piece[1] - piece[0], 1, piece[3] - piece[2]})
		s.Into.Add(draw.Model{Mesh: paper(), Place: hinge.Mul4(place), Shadowless: true})
	}
}

func (c *computer) drawKeys(s view.Scene) {
	const width, lowest, sprung = keyTiles*tileSize - 0.7, 0.1, 2.4
	b := c.beat(keysEvery)
	height := lowest + sprung*b.during(keysLand-0.06, keysLand)*(1-b.during(keysLand+0.2, keysEvery))
	for i := range keysAcross * keysAcross {
		key := cell{i % keysAcross, i / keysAcross}
		if c.isLit(key) {
			at := c.desk.middleOf(box{cell{key.column * keyTiles, key.row * keyTiles}, keyTiles, keyTiles})
			grown := width * ui.Overshoot(b.during(0, 0.3))
			s.Into.Add(draw.Model{Mesh: keys()[i/2%len(keys())], Place: model.Stretched(at, c.desk.Yaw, sim.Vec{grown, height, grown})})
		}
	}
}
