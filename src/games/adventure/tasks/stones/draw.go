package stones

import (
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

// What lies on a perch or the water is lifted by these metres.
const padLift, rippleLift, targetLift = 0.03, 0.03, 0.16

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	for i := range p.ways {
		y := &p.ways[i]
		middle := y.edge.Place(0, 0, y.length/2)
		if !s.Sees(middle, y.length/2+perchLength+mostStones) {
			continue
		}
		p.drawSteps(s, y)
		isHere := y.hasStep(s.Hero.LastOn) || s.Hero.LastOn.Floor == y.perch
		if !isHere && !isNear(s, y.edge.Place(0, 0, rowDepth)) {
			s.Put(farTanks[p.level](), y.edge.At, y.edge.Yaw, 1, draw.Color{})
			continue
		}
		s.Put(tanks[p.level](), y.edge.At, y.edge.Yaw, 1, draw.Color{})
		s.Into.Add(draw.Model{Mesh: waters[p.level](), Place: model.Place(y.edge.At, y.edge.Yaw, 1), Shadowless: true})
		if isHere {
			y.drawLife(s)
		}
		switch {
		case i == p.askedOn:
			p.drawRow(s, y.pool)
		case !y.isUp:
			p.drawWaiting(s, y.pool)
		}
	}
	p.drawArc(s)
	p.drawDuck(s)
	p.ripples.draw(s)
}

// isNear reports whether small things at a place are worth their triangles.
func isNear(s view.Scene, at sim.Vec) bool {
	const metres = 34
	return at.Sub(s.Into.Eye).Len() < metres*s.Into.Reach()
}

func (p *play) drawSteps(s view.Scene, y *way) {
	const glowTime = game.Second / 2
	for i := 0; i < len(y.steps) && y.isUp; i++ {
		step := y.steps[i]
		up := ui.Overshoot(elapsed(s.Now-y.emergesAt(i), s.Between, emergeTime))
		if s.Now < y.emergesAt(i) {
			continue
		}
		top := s.FloorOf(step).Seen(s.Between).Moved(0, (up-1)*step.Thickness, 0)
		glow := 1 - elapsed(s.Now-y.keys[i].pressedAt, s.Between, glowTime)
		s.Put(stepMeshes[p.level][i](), top.At, top.Yaw, 1, model.White.Fade(0.55*glow))
	}
}

// drawLife adds ducklings that paddle in line down each side, and the rings that the taps make.
func (y *way) drawLife(s view.Scene) {
	const ducklings, roundsPerSecond, spacing, ringsPerSecond = 3, 0.035, 0.06, 0.6
	for _, side := range [...]float32{-1, 1} {
		aside := tapAside(y.perch.Width)
		share := ringsPerSecond * s.Time
		drawRipple(s, y.edge.Place(side*aside, waterLevel, y.length-tapReach-0.4), 0.7, 1, share-float32(int(share)))
		for i := range ducklings {
			turns := roundsPerSecond*s.Time - spacing*float32(i) + side/5
			at := func(turns float32) sim.Vec {
				return y.edge.Place(side*(aside-1.4+1.5*model.Wave(turns)), waterLevel, y.length*(0.66+0.15*model.Wave(turns+0.25)))
			}
			s.Put(chick(), at(turns).Add(space.Up(0.05*model.Wave(s.Time+turns*9))), space.YawOf(at(turns+0.01).Sub(at(turns))), 1.3-0.2*float32(i), draw.Color{})
		}
	}
}

func (r *ripples) draw(s view.Scene) {
	const spread, lasts, second = 2.2, game.Second * 5 / 4, game.Second / 4
	for _, each := range r.rings[:min(r.count, len(r.rings))] {
		drawRipple(s, each.at, each.radius, spread, elapsed(s.Now-each.began, s.Between, lasts))
		drawRipple(s, each.at, each.radius, spread, elapsed(s.Now-each.began-second, s.Between, lasts))
	}
}

func drawRipple(s view.Scene, at sim.Vec, radius, spread, share float32) {
	if share > 0 {
		s.Mark(ring(), at.Add(space.Up(rippleLift)), radius+spread*ui.EaseOut(share), foam, 0.8*(1-share))
	}
}

// drawWaiting adds the stones of a pool that he has not come to, asleep.
func (p *play) drawWaiting(s view.Scene, on *pool) {
	for i := range p.level.Choices() {
		top := on.lane(i, p.level.Choices()).Moved(0, stoneTop-dozeDepth, rowDepth)
		drawStone(s, i, top, bob(s, i), 0.15)
	}
}

// dozeDepth is how much lower a stone floats before its question is asked.
const dozeDepth = 0.3

// bob returns how far a floating stone is rocked, in radians. It rises by as many metres.
func bob(s view.Scene, index int) float32 {
	if s.IsCalm {
		return 0
	}
	return 0.045 * model.Wave(0.4*s.Time+0.3*float32(index))
}

func (p *play) drawRow(s view.Scene, on *pool) {
	const stagger, stare, blinkEvery, blinkTime = game.Second / 12, 1.5, 4 * game.Second, game.Second / 8
	isJudged := p.taken >= 0 && p.act != leaping
	since := s.Now - p.takenAt
	if isJudged && p.taken == p.right && since > 3*game.Second {
		return
	}
	for i := range p.stones {
		top := space.Spot{At: p.stones[i].Seen(s.Between), Yaw: on.edge.Yaw}
		rock, open := bob(s, i), float32(1)
		up := ui.Overshoot(elapsed(s.Now-p.askedAt-stagger*game.Ticks(i), s.Between, emergeTime))
		lift := dozeDepth * (up - 1)
		if i == p.sunk {
			lift = sunkDepth * (up - 1)
		}
		switch {
		case isJudged && i == p.taken && i == p.right:
			lift, rock = p.lift(since-1, s.Between), 0
			drawBar(s, i, top.Moved(0, lift, 0), lift+stoneTop-waterLevel)
		case isJudged && i == p.taken:
			lift, open = p.lift(since-1, s.Between), stare
			rock = 0.2 * model.Wave(2.5*elapsed(since, s.Between, wobbleTime+sinkTime))
			drawBubbles(s, on.afloat(top.At), since-wobbleTime)
		case isJudged && i == p.right: // it hops, to show itself
			lift = 0.7 * space.Abs(model.Wave(2*elapsed(since, s.Between, sim.CorrectionTime)))
		case isJudged && p.taken == p.right:
			lift = -sunkDepth * space.Smooth(elapsed(since, s.Between, riseTime))
		case i == p.marked:
			lift += 0.35 * model.Wave(elapsed(s.Now-p.markedAt, s.Between, game.Second/3)/2)
			open = 1.2
		case (s.Now+game.Ticks(i)*game.Second*2/3)%blinkEvery < blinkTime:
			open = 0.15
		}
		drawStone(s, i, top.Moved(0, lift, 0), rock, open)
		if !isJudged || p.taken != p.right {
			p.drawLane(s, on, i)
		}
	}
}

// drawBar adds the blocks under a stone whose top is some metres above the water. They reach no further down.
func drawBar(s view.Scene, index int, top space.Spot, height float32) {
	if height > stoneDepth {
		stretch := sim.Vec{1, height - stoneDepth + 0.2, 1}
		s.Into.Add(draw.Model{Mesh: barMeshes[index](), Place: model.Stretched(top.Place(0, -stoneDepth, 0), top.Yaw, stretch)})
	}
}

func shareOf(isSo bool) float32 {
	if isSo {
		return 1
	}
	return 0
}

// drawLane adds the pad that he lines up on, and a bead's wire.
func (p *play) drawLane(s view.Scene, on *pool, index int) {
	pad := on.lane(index, len(p.stones)).Moved(0, padLift, -padDepth/2.0)
	size := float32(0.85)
	if index == p.marked {
		size += 0.2 * ui.Overshoot(elapsed(s.Now-p.markedAt, s.Between, aimTime))
	}
	s.Put(padMeshes[index](), pad.At, pad.Yaw, size, draw.Color{})
	if p.level == toy.Twisted {
		home := p.stones[index].home
		s.Put(wire(), home.Place(0, -0.85, 0), home.Yaw, 1, draw.Color{})
	}
}

// drawStone adds one whose eyes are open by a share.
func drawStone(s view.Scene, index int, top space.Spot, rock space.Angle, open float32) {
	place := model.Place(top.Place(0, rock, 0), top.Yaw, 1).Mul4(mgl32.HomogRotate3DZ(rock))
	front := sim.Vec{0, -faceDepth, -cornerOf(solids[index]) * space.Heading(halfTurn / float32(solids[index]))[2]}
	s.Into.Add(draw.Model{Mesh: stoneMeshes[index](), Place: place})
	s.Into.Add(draw.Model{Mesh: face(), Place: place.Mul4(model.Place(front, 0, 1))})
	s.Into.Add(draw.Model{Mesh: eyes(), Place: place.Mul4(model.Stretched(front, 0, sim.Vec{max(open, 1), open, 1}))})
}

func drawBubbles(s view.Scene, at sim.Vec, since game.Ticks) {
	const bubbles, every, lasts = 7, game.Second / 8, game.Second / 2
	for i := 0; i < bubbles && !s.IsCalm; i++ {
		share := elapsed(since-every*game.Ticks(i), s.Between, lasts)
		if share > 0 && share < 1 {
			s.Put(dot(), at.Add(space.Heading(2.4*float32(i)).Mul(1.7)).Add(space.Up(0.9*share)), 0, 0.15+0.25*share, foam)
		}
	}
}

// drawArc adds the dots of the jump that he would make. They stop short of a bead that is out of reach.
func (p *play) drawArc(s view.Scene) {
	const dots, dotsPerSecond, height = 10, 2, hopClearance + 0.2
	if p.marked < 0 || p.act != free || !s.IsAsking() {
		return
	}
	stone := &p.stones[p.marked]
	from, to := s.Hero.Seen(s.Between), stone.Seen(s.Between)
	drawn := elapsed(s.Now-p.markedAt, s.Between, aimTime)
	if !stone.isInReach() {
		drawn = min(drawn, 0.3)
	}
	march := dotsPerSecond * s.Time * shareOf(!s.IsCalm)
	for i := 1; i < dots; i++ {
		share := (float32(i) + march - float32(int(march))) / dots
		if share <= drawn {
			s.Put(dot(), space.Toward(from, to, share).Add(space.Up(height*4*share*(1-share))), 0, 0.2, ruler)
		}
	}
	if p.isAimed(s.World) {
		s.Put(target(), p.pools[p.askedOn].afloat(to).Add(space.Up(targetLift)), march/dotsPerSecond, stoneRadius+1.1, draw.Color{})
	}
}

func (p *play) drawDuck(s view.Scene) {
	const lasts = 3 * game.Second
	since := s.Now - p.duckedAt - 1
	if since > surfaceAt && since < lasts {
		flip := 0.45 * model.Wave(elapsed(since-tossAt, s.Between, game.Second/2)/2)
		place := model.Place(p.duck.Place(0, duckLift(since, s.Between), 0), p.duck.Yaw, 1).Mul4(mgl32.HomogRotate3DX(flip))
		s.Into.Add(draw.Model{Mesh: duck(), Place: place})
	}
}

// Pose implements view.Poser.
func (p *play) Pose(_ *sim.World, wanted *model.Pose) {
	switch p.act {
	case rising, bouncing:
		wanted.Cheer = 1
	case sinking:
		wanted.Flinch, wanted.Mood = 1, model.SurprisedFace
	case ducking:
		wanted.Sit, wanted.Mood = 1, model.SurprisedFace
	case free, leaping:
	}
}

// needsHelp reports whether he is at a level's first question, or has been long at another.
func (p *play) needsHelp(w *sim.World) bool {
	const remindAfter = 15 * game.Second
	return p.isLiningUp(w) && (p.answered() == 0 && p.level != toy.Grown || w.Quiz.Age > remindAfter)
}

// isShortOfPads reports whether he must walk forward before he can line up.
func (p *play) isShortOfPads(w *sim.World) bool {
	_, _, ahead := p.pools[p.askedOn].edge.Local(w.Hero.At)
	return ahead < -padDepth
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	switch {
	case !p.needsHelp(w):
		return sim.Line{}
	case p.isShortOfPads(w):
		return sim.Line{Text: words.Phrase{ID: "stones.help.walk"}}
	case p.level == toy.Twisted:
		return sim.Line{Text: words.Phrase{ID: "stones.help.beads"}}
	}
	return sim.Line{Text: words.Phrase{ID: "stones.help.hop"}}
}

// DrawOverlay implements view.Overlay. The right answer rises beside its bar, and keys show what to press.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const size, aside = 150, 4.2
	if p.isLiningUp(w) {
		p.drawKeys(c, w)
	}
	if p.act == rising && w.Solved != nil {
		right, _, _ := p.pools[p.askedOn].edge.Local(w.Hero.At)
		outward := 2*shareOf(right > 0) - 1 // so as not to hide the steps
		at := space.Spot{At: w.Hero.At, Yaw: w.Camera.Yaw}.Place(outward*aside, 0.8, 0)
		toy.Prize{Content: w.Solved.Shown[p.right], At: at, Size: size, Age: w.Now - p.takenAt, Lasts: springAt}.Draw(c, w)
	}
	return false
}

// drawKeys adds the keys that line him up, under his feet, and between them the one that walks up or jumps.
func (p *play) drawKeys(c *ui.Canvas, w *sim.World) {
	const width, height, lowest = 236, 46, 606
	feet, _, isSeen := c.World.Project(w.Hero.At)
	if !isSeen {
		return
	}
	box := draw.Around(draw.Vec{X: feet.X, Y: min(feet.Y+height*2/3, lowest)}, width, height)
	c.Box(box, ui.Flat(ui.Night, height/2))
	c.KeyHint("A", box.Inset(16, 0), ui.Left, ui.Text)
	c.KeyHint("D", box.Inset(16, 0), ui.Right, ui.Text)
	switch {
	case p.isShortOfPads(w):
		c.KeyHint("W", box, ui.Centre, ui.Accent)
	case p.isAimed(w):
		c.KeyHint("Space", box, ui.Centre, ui.Accent)
	default:
		c.KeyHint("Space", box, ui.Centre, ui.Muted)
	}
}

// elapsed returns the share of a time that has gone, which is 0 before it begins.
func elapsed(since game.Ticks, between float32, of game.Ticks) float32 {
	return max(since.Progress(between, of), 0)
}
