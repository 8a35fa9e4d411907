package plane

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

const (
	// Rings are seen from ringSight metres, and loose letters from straySight.
	ringSight, straySight = 110, 48
	burstTime, leaveTime  = game.Second * 2 / 3, game.Second * 3 / 2
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	p.drawPages(s)
	p.drawWaiting(s)
	p.drawStrays(s)
	p.drawGusts(s)
	if p.state == afoot {
		p.drawLeaving(s)
		return
	}
	p.drawPlane(s)
	p.drawBurst(s)
	if p.state >= hovering {
		p.drawRow(s)
	}
	if p.state >= cruising && !s.IsCalm {
		p.drawWind(s)
	}
}

func isWithin(s view.Scene, at sim.Vec, metres float32) bool {
	return at.Sub(s.Into.Eye).Len() < metres && s.Sees(at, 2*ringRadius)
}

// drawPages has each lift its corners in the wind.
func (p *play) drawPages(s view.Scene) {
	const lift, flutterFrames = 0.05, 3
	for i, each := range p.pads {
		if p.state != afoot && p.from == i || !isWithin(s, each.page.At, ringSight) {
			continue
		}
		frame := int(flutterFrames * (0.5 + 0.5*model.Wave(0.7*s.Time)))
		s.Put(folds[frame+1](), each.page.Place(0, lift, 0), each.page.Yaw, 1, draw.Color{})
		s.Put(emblem(), each.page.Place(0, 2*lift, -0.3), each.page.Yaw, 1+0.06*model.Wave(s.Time), draw.Color{})
		if p.state == afoot && (i == 0) != p.area.IsDone {
			s.Put(folds[foldFrames](), each.page.Place(0, 3.4+0.2*model.Wave(s.Time/2), 1), s.Time, 0.4, draw.Color{})
		}
	}
}

// drawWaiting adds a golden ring for each row that is not open. One that is still to be answered has a question mark.
func (p *play) drawWaiting(s view.Scene) {
	for i, metres := range p.rows {
		middle := p.course.at(metres)
		at := middle.place(0, ringLift)
		isBusy := p.state >= hovering && p.row.metres == metres || p.burst.metres == metres && s.Now-p.burstAt < 2*leaveTime
		if isBusy || !isWithin(s, at, ringSight) {
			continue
		}
		if i < p.answered() {
			drawHoop(s, at, middle.Yaw, 1.7*ringRadius, gold)
			continue
		}
		drawHoop(s, at, middle.Yaw, ringRadius, gold)
		s.Put(skins[1](), at, middle.Yaw, ringRadius, draw.Color{})
		s.Put(mark(), at, middle.Yaw, ringRadius, draw.Color{})
	}
}

func drawHoop(s view.Scene, at sim.Vec, yaw space.Angle, radius float32, color draw.Color) {
	place := model.Place(at, yaw, radius)
	if !s.IsCalm {
		place = place.Mul4(mgl32.HomogRotate3DZ(0.6 * s.Time))
	}
	s.Into.Add(draw.Model{Mesh: hoop(), Place: place, Tint: color.Fade(0.92), Shadowless: true})
}

// isBehindRings reports whether something would be seen among a question's choices.
func (p *play) isBehindRings(s stray) bool { return p.state >= hovering && s.metres > p.row.metres }

func (p *play) drawGusts(s view.Scene) {
	for i, each := range p.gusts {
		if !p.isCaught[i] && !p.isBehindRings(each) && isWithin(s, each.at, straySight) {
			drawHoop(s, each.at, p.course.at(each.metres).Yaw, gustRadius, model.Cyan)
		}
	}
}

func (p *play) drawStrays(s view.Scene) {
	for i, each := range p.strays {
		if p.isPopped[i] || p.isBehindRings(each) || !isWithin(s, each.at, straySight) {
			continue
		}
		turns := 0.7*s.Time + float32(i)/3
		at, yaw := each.at.Add(space.Up(0.25*model.Wave(turns))), p.course.at(each.metres).Yaw+0.4*model.Wave(turns/2)
		s.Put(looseLetters[i%len(looseLetters)](), at, yaw, 1, draw.Color{})
		s.Into.Add(draw.Model{Mesh: wings(), Place: model.Stretched(at, yaw, sim.Vec{1, 1 + 0.4*model.Wave(4*turns), 1})})
	}
}

// seen returns how the plane lies in a frame. With less motion it does not roll.
func (p *play) seen(s view.Scene) attitude {
	now := p.was.toward(p.now, s.Between)
	if s.IsCalm && p.rollLeft > 0 {
		now.roll = p.bank
	}
	return now
}

// Tilt implements view.Carrier.
func (p *play) Tilt(s view.Scene) mgl32.Mat4 {
	if p.state == folding {
		return mgl32.Ident4()
	}
	now := p.seen(s)
	return now.matrix().Mul4(model.Place(now.At, now.Yaw, 1).Inv())
}

func (p *play) drawPlane(s view.Scene) {
	const scrunchTime, ballRadius = game.Second / 6, 1.15
	now := p.seen(s)
	place, frame, ball := now.matrix(), foldFrames, float32(0)
	switch p.state {
	case folding:
		frame = int(foldFrames * p.since.Progress(s.Between, foldTime*9/10))
		place = mgl32.Translate3D(0, 0.05, 0).Mul4(place)
	case crumpled:
		unfolded := (p.since - bounceTime).Progress(s.Between, unfoldTime)
		ball = p.since.Progress(s.Between, scrunchTime) * (1 - space.Smooth(3*unfolded))
		if unfolded > 0 {
			frame = int(foldFrames * unfolded)
		}
	case hovering: // its wings flutter
		if !s.IsCalm {
			place = place.Mul4(mgl32.Scale3D(1, 1+0.22*model.Wave(2.6*s.Time), 1))
		}
	default:
	}
	if ball > 0 {
		rolling := model.Place(now.At.Sub(space.Up(0.75*ballRadius*ball)), now.Yaw, ballRadius*ball)
		s.Into.Add(draw.Model{Mesh: paperBall(), Place: rolling.Mul4(mgl32.HomogRotate3DX(-7 * s.Time))})
	}
	if ball < 1 {
		s.Into.Add(draw.Model{Mesh: folds[frame](), Place: place.Mul4(mgl32.Scale3D(1-ball, 1-ball, 1-ball))})
	}
	if p.state >= cruising && p.state != crumpled {
		p.drawRibbons(s, place)
	}
}

// drawRibbons trails one from each wing tip. What his speed does not stream out, the headwind does.
func (p *play) drawRibbons(s view.Scene, place mgl32.Mat4) {
	const radius, flutter, flutterRate = 0.09, 0.04, 2.6
	blown := space.Heading(p.now.Yaw).Mul(-max(cruiseSpeed-p.speed, 0) * trailEvery * sim.Tick)
	for i, color := range [...]draw.Color{coral, gold} {
		tip := wingTip.at(1, float32(2*i-1)).Vec4(1)
		from := place.Mul4x1(tip).Vec3()
		for j, past := range p.trail {
			to := past.matrix().Mul4x1(tip).Vec3()
			to = to.Add(blown.Mul(float32(j + 1)))
			if !s.IsCalm {
				to[1] += flutter * float32(j) * model.Wave(flutterRate*s.Time-float32(j+2*i)/5)
			}
			thinning := 1 - float32(j)/trailPoints
			if to.Sub(from).Len() > radius {
				s.Into.Add(draw.Model{Mesh: ribbon(), Place: between(from, to, radius*thinning), Tint: color, Shadowless: true})
			}
			from = to
		}
	}
}

// drawLeaving has the plane climb away once he is off it.
func (p *play) drawLeaving(s view.Scene) {
	share := (s.Now - p.alightedAt).Progress(s.Between, leaveTime)
	if share < 1 {
		away := attitude{p.now.Moved(9*share*share, 14*share*share, 16*share).Turned(50 * share), share, share}
		size := 1 - share*share
		s.Into.Add(draw.Model{Mesh: folds[foldFrames](), Place: away.matrix().Mul4(mgl32.Scale3D(size, size, size))})
	}
}

// drawWind adds streaks that rush past him. At a question they go on as a headwind, with scraps of paper in it.
func (p *play) drawWind(s view.Scene) {
	const streaks, spacing, goldenTurn, scrapEvery = 18, 1.7, 2.4, 2
	blown, speed := p.flown, p.speed
	if p.state != cruising {
		blown, speed = headwind*s.Time, headwind
	}
	for i := range streaks {
		index := int(blown/spacing) + i - 3
		round, here := space.Heading(goldenTurn*float32(index)), p.way(p.flown+spacing*float32(index)-blown)
		from := here.place(p.chase.aside+7.5*round[0], 1+3.6*round[2])
		to := from.Sub(space.Heading(here.Yaw).Mul(0.2 * speed))
		s.Into.Add(draw.Model{Mesh: streak(), Place: between(from, to, 0.05), Shadowless: true})
		if p.state != cruising && index%scrapEvery == 0 {
			scrap := model.Place(here.place(p.aside-6*round[2], -0.8+round[0]), 5*s.Time+float32(index), 0.5).Mul4(mgl32.HomogRotate3DX(7 * s.Time))
			s.Into.Add(draw.Model{Mesh: shred(), Place: scrap, Tint: view.ChoiceColor(max(index, 0) / scrapEvery % mostRings), Shadowless: true})
		}
	}
}

func (p *play) drawRow(s view.Scene) {
	r := &p.row
	middle := p.course.at(r.metres)
	for lane, each := range r.rings[:r.count] {
		at, size, color := each.Seen(s.Between), float32(0.9*ringRadius), view.ChoiceColor(each.choice)
		size *= 1 + 0.16*space.Smooth(1-space.Abs(p.aside-r.across(lane))/ringPitch)
		switch {
		case p.state != crumpled:
		case lane == r.lane: // it wobbles like a drum
			size *= 1 + 0.2*model.Wave(p.since.Progress(s.Between, game.Second)*2.5)*(1-p.since.Progress(s.Between, game.Second))
			color = ui.Red
		case p.word == nil && each.choice == s.Missed.Right:
			color = ui.Green
		}
		drawHoop(s, at, middle.Yaw, size, color)
		s.Put(skins[each.choice%mostRings](), at, middle.Yaw, size, draw.Color{})
	}
	if p.state == hovering {
		p.drawAim(s)
	}
}

// drawAim leads arrows from the plane's nose to the ring in his lane.
func (p *play) drawAim(s view.Scene) {
	const arrows = 3
	from, to := p.now.Place(0, 0, 3), p.row.rings[p.row.lane].Seen(s.Between).Sub(space.Up(0.7*ringRadius))
	for i := range arrows {
		share := (float32(i) + s.Time - float32(int(s.Time))) / arrows
		s.Put(arrow(), space.Toward(from, to, share), space.YawOf(to.Sub(from)), 1.2*space.Sqrt(sine(share))+0.01, coral)
	}
}

// drawBurst tears the right ring's paper to shreds, and shrinks the others away.
func (p *play) drawBurst(s view.Scene) {
	const shreds, hoopShare = 12, 0.35
	r, share := &p.burst, (s.Now-p.burstAt).Progress(s.Between, burstTime)
	if share == 1 {
		return
	}
	yaw := p.course.at(r.metres).Yaw
	for lane, each := range r.rings[:r.count] {
		color := view.ChoiceColor(each.choice)
		switch {
		case share > hoopShare: // they are gone before the camera comes to them
		case lane == r.lane:
			drawHoop(s, each.At, yaw, ringRadius*(1+share/hoopShare), ui.Green)
		default:
			drawHoop(s, each.At, yaw, ringRadius*(1-share/hoopShare)+0.01, color)
		}
		for i := 0; i < shreds && lane == r.lane && !s.IsCalm; i++ {
			ray := model.Place(each.At, yaw, 1).Mul4(mgl32.HomogRotate3DZ(fullTurn * float32(i) / shreds))
			flung := model.Place(sim.Vec{0, 1 + 4.5*ui.EaseOut(share), 9 * share}, 6*share, 1.8*(1-share))
			s.Into.Add(draw.Model{Mesh: shred(), Place: ray.Mul4(flung), Tint: color.Fade(float32(i % 2)), Shadowless: true})
		}
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	switch p.state {
	case afoot:
	case folding:
		wanted.Airborne, wanted.Rising, wanted.Mood = 1, 1, model.SurprisedFace
	case crumpled: // he runs backward on the ball
		wanted.Pace, wanted.Stride, wanted.Mood = 1, -2*sim.RunSpeed*w.Seconds(), model.SurprisedFace
	default:
		wanted.Ride, wanted.Lean = 1, p.bank/2
		if p.rollLeft > 0 || p.chase.looping > 0.5 {
			wanted.Cheer = 1
		}
	}
}
