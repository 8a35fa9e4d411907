package kraken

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

// Draw implements boss.Body.
func (k *kraken) Draw(s view.Scene) {
	if s.Sees(k.middle.At, outer) {
		k.drawPier(s, k.State == boss.Gone)
	}
	if k.State == boss.Gone {
		k.drawFriend(s)
		return
	}
	k.drawHead(s)
	k.drawJuggling(s)
	if k.State == boss.Falling && !s.IsCalm {
		k.drawFountain(s)
	}
	if k.State == boss.Attacking {
		k.drawAttack(s)
	}
}

func add(s view.Scene, like draw.Model, part *draw.Mesh, place mgl32.Mat4) {
	like.Mesh, like.Place = part, place
	s.Into.Add(like)
}

func fraction(x float32) float32 { return x - float32(int(x)) }

func (p *pier) drawPier(s view.Scene, isClean bool) {
	const sinkTime = 0.35
	basin := dirtyBasin
	if isClean {
		basin = cleanBasin
	}
	add(s, draw.Model{Shadowless: true}, basin(), model.Place(p.onWater(0, 0), 0, 1))
	for i, each := range p.wrecks {
		yaw := p.yawOf(i)
		if !each.isSmashed {
			s.Put(planks(), p.middle.At, yaw, 1, draw.Color{})
			continue
		}
		// Its planks float below, and jump back up to mend it.
		height, spin := WaterDepth*(1-min(each.age/sinkTime, 1))+0.12*model.Wave(s.Time/2+float32(i)/3), 0.3*model.Wave(s.Time/9+float32(i)/5)
		if each.mendsIn > 0 && each.mendsIn < mendTime {
			risen := 1 - each.mendsIn/mendTime
			height, spin = WaterDepth*risen+3*model.Wave(risen/2), fullTurn/2*risen
		}
		s.Put(plank(), p.onWater(yaw, (inner+seam)/2).Add(space.Up(height)), yaw+spin, 1, draw.Color{})
	}
}

// body returns the place of its model.
func (k *kraken) body(s view.Scene) mgl32.Mat4 {
	breath, sunk := 0.025*model.Wave(s.Time/2.4)+0.08*k.Flinch(), k.sunk()
	at := k.head.Seen(k.Between(s)).Add(space.Up(k.lift - diveDepth*sunk*0.6 + 0.15*model.Wave(s.Time/3)))
	size := sim.Vec{1 + breath, 1 - breath, 1 + breath}.Mul(k.size * (1 - 0.5*sunk))
	return model.Stretched(at, k.facing, size).Mul4(mgl32.HomogRotate3DX(k.nod))
}

func (k *kraken) drawHead(s view.Scene) {
	const blinkEvery, blinkTime = 3.7, 0.04
	like, body := k.Like(s), k.body(s)
	isDazed := k.State == boss.Open || k.State == boss.Falling
	drawCurls(s, like, coats[k.Form].curl(), body, k.gape)
	if isDazed {
		body = body.Mul4(mgl32.HomogRotate3DZ(0.06 * model.Wave(s.Time/2)))
	}
	add(s, like, coats[k.Form].head(), body)
	top := body.Mul4(mgl32.Translate3D(0.7, 9.3+1.2*k.Flinch(), 0)).Mul4(mgl32.HomogRotate3DZ(-0.25 + 0.06*model.Wave(s.Time/1.5)))
	add(s, like, hat(), top)
	if k.Form == boss.Risen {
		like.Place = body.Mul4(mgl32.Translate3D(0, 8.8, 0)).Mul4(mgl32.Scale3D(2.3, 1.8, 2.3))
		boss.Corruption.Draw(s.Into, like, s.Time)
	}
	gape := 0.75 + 0.5*k.gape
	add(s, k.Flashing(s), mouth(), body.Mul4(mgl32.Translate3D(0, mouthHeight, mouthAhead)).Mul4(mgl32.Scale3D(gape, gape, 1)))

	face := body.Mul4(mgl32.Translate3D(0, eyeHeight, eyeAhead))
	eyes, brow, looks := face, crossBrows, pupils
	if isDazed {
		brow, looks = sadBrows, spirals
	} else if fraction(s.Time/blinkEvery) < blinkTime {
		eyes = face.Mul4(mgl32.Scale3D(1, 0.15, 1))
	}
	add(s, like, brow(), face)
	like.Tint = like.Tint.Fade(0.3)
	add(s, like, whites(), eyes)
	aside := mgl32.Clamp(space.Turn(k.facing, space.YawOf(s.Hero.At.Sub(k.head.At))), -0.3, 0.3)
	add(s, like, looks(), eyes.Mul4(mgl32.Translate3D(aside, -k.nod, 0)))

	if k.State == boss.Open {
		k.drawBin(s)
	}
	if k.State != boss.Waiting {
		spread := fraction(s.Time / 2)
		s.Mark(ripple(), k.head.At.Add(space.Up(0.1)), 3.8+2.5*spread, draw.Color{}, 0.8*(1-spread))
	}
}

// drawCurls adds the arms that wave round it.
func drawCurls(s view.Scene, like draw.Model, arm *draw.Mesh, body mgl32.Mat4, fuss float32) {
	for i, round := range [...]space.Angle{-2.3, -1.6, -1, 1, 1.6, 2.3} {
		wave := model.Wave(s.Time/2.2 + 0.37*float32(i))
		root := model.Place(space.Heading(round).Mul(3), round+0.2*wave, 1+0.15*fuss+0.12*float32(i%3))
		add(s, like, arm, body.Mul4(root).Mul4(mgl32.HomogRotate3DX(0.1+0.18*wave)))
	}
}

func (k *kraken) drawBin(s view.Scene) {
	at, _ := k.WeakPoint()
	size := ui.Overshoot(k.During(0.1, 0.5)) * (1.05 + 0.05*model.Wave(s.Time) - 0.2*k.Flinch())
	add(s, draw.Model{}, goldBin(), model.Place(at, k.facing, size).Mul4(mgl32.HomogRotate3DZ(0.3*model.Wave(s.Time/1.5))))
	s.Into.Add(mesh.Halo(at, 2.6*size, model.Yellow.Fade(0.6)))
}

// drawJuggling adds the boats and bins, which it drops when the fight starts.
func (k *kraken) drawJuggling(s view.Scene) {
	const things, dropTime = 5, 1.3
	if k.sinceEntrance > dropTime {
		return
	}
	like := k.Like(s)
	for i := range things {
		turns := s.Time/4 + float32(i)/things
		// They fly over its hat from one side, and are passed back under its chin.
		over := model.Wave(turns)
		height := 7 + 3.5*over + 8.5*max(over, 0) - sim.Gravity/2*k.sinceEntrance*k.sinceEntrance
		at := space.Spot{At: k.head.At, Yaw: k.facing}.Place(10.5*model.Wave(turns+0.25), height, 3.5-4*min(over, 0))
		add(s, like, rubbish[i%len(rubbish)](), model.Place(at, k.facing, 1.6).Mul4(mgl32.HomogRotate3DZ(2*fullTurn*turns)))
	}
}

// drawFountain adds all that it has eaten, coming back up.
func (k *kraken) drawFountain(s view.Scene) {
	const things, flight, goldenAngle = 22, 1.3, 2.4
	from := k.part(mouthHeight+1.5, mouthAhead)
	for i := range things {
		starts := spitsAt + (boss.FallTime-spitsAt-flight/2)*float32(i)/things
		flown := k.During(starts, starts+flight)
		if flown == 0 || flown == 1 {
			continue
		}
		to := space.Spot{At: k.head.At, Yaw: k.facing}.Place(15*model.Wave(goldenAngle*float32(i)/fullTurn), 0, 2*float32(i%3))
		at := space.Toward(from, to, flown).Add(space.Up(9 * model.Wave(flown/2)))
		place := model.Place(at, float32(i), min(0.3+4*flown, 1.1)).Mul4(mgl32.HomogRotate3DZ(7 * flown))
		add(s, draw.Model{}, rubbish[i%len(rubbish)](), place)
	}
}

// drawFriend adds the little octopus, bouncing on a spout of clean water.
func (k *kraken) drawFriend(s view.Scene) {
	const hearts = 3
	if !s.Sees(k.head.At, 5) {
		return
	}
	height := WaterDepth + 0.6 + 0.4*model.Wave(s.Time/1.4)
	at := k.head.Seen(k.Between(s))
	yaw := space.YawOf(s.Hero.At.Sub(at))
	s.Glass(model.Hurdle(), at, s.Time, sim.Vec{0.8, height, 0.8}, foam, 0.8)
	body := model.Place(at.Add(space.Up(height)), yaw, tinySize).Mul4(mgl32.HomogRotate3DZ(0.12 * model.Wave(s.Time/2.8)))
	add(s, draw.Model{}, friend(), body)
	drawCurls(s, draw.Model{}, cleanCurl(), body, 0)
	for i := range hearts {
		risen := fraction(s.Time/2.5 + float32(i)/hearts)
		s.Put(heart(), space.Spot{At: at, Yaw: yaw}.Place(1.5*float32(i-1), height+2.4+2*risen, 0), yaw, 0.45*model.Wave(risen/2), draw.Color{})
	}
}

func (k *kraken) drawAttack(s view.Scene) {
	for i := range k.arms {
		if a := &k.arms[i]; a.isOut() {
			k.drawArm(s, a)
			k.markArm(s, a)
		}
	}
	for _, b := range k.thrown {
		if b.left == 0 {
			continue
		}
		flown := 1 - b.left/bagFlight
		at := space.Toward(b.from, b.to, flown).Add(space.Up(0.6 + 3.5*model.Wave(flown/2)))
		add(s, draw.Model{}, sack(), model.Place(at, k.facing, 1.15).Mul4(mgl32.HomogRotate3DZ(fullTurn*flown)))
		s.Mark(model.Hoop(), b.to, bagRadius, view.Danger, 0.9)
		s.Mark(model.Hoop(), b.to, bagRadius*0.86, ui.White, 0.6)
		s.Mark(model.Disc(), b.to, bagRadius*flown, view.Danger, 0.45)
	}
	switch {
	case k.Attack == surf && k.Time > flopsAt:
		radius := swimRadius + surfSpeed*(k.Time-flopsAt)
		height := 1 - k.During(flopsAt+surfLasts-0.2, flopsAt+surfLasts)
		add(s, draw.Model{Shadowless: true}, crest(), model.Stretched(k.middle.At, 0, sim.Vec{radius, max(height, 0.01), radius}))
	case k.Attack == drum && k.Time < beats*beatEvery:
		const length, ahead = 7, 0.22
		way := space.Spot{Yaw: k.angleOf(s.Hero.At) + k.way*ahead}
		way.At = k.onPier(way.Yaw, walkRadius)
		boss.MarkWay(s, way.Turned(90*k.way).Moved(0, 0, -length/2.0), length)
	}
}

// drawArm bends an arm link by link, from a question mark in the air to flat on the pier.
func (k *kraken) drawArm(s view.Scene, a *arm) {
	const links, thickest, riseTime = 11, 1.25, 0.6
	// These are each link's radians from upright.
	raised := [links]float32{0.5, 0.35, 0, -0.35, -0.4, -0.1, 0.5, 1.3, 2.2, 3.2, 4.3}
	flat := [links]float32{0.15, 0.6, 1.3, 1.8, 1.85, 1.65, 1.6, 1.6, 1.55, 1.2, 0.5}
	fallen := mgl32.Clamp(1-(a.warning-a.age)/fallTime, 0, 1)
	left := mgl32.Clamp((a.age-a.warning-a.stuck)/leaveTime, 0, 1)
	grown := ui.EaseOut(min(a.age/riseTime, 1)) * (1 - left)
	windUp := -0.35 * space.Smooth(2*a.age/a.warning-1)
	step := grown * (1.35 + fallen*((a.length+2.2)/links-1.35))
	like, at := k.Like(s), a.lane.Place(0, -WaterDepth, 0)
	// In the air it curls sideways, away from the head, so that its shape is seen from the lane.
	yaw := a.lane.Yaw - k.way*1.2*(1-fallen)
	if a.isStuck() {
		like = k.Flashing(s)
	}
	for i := range links {
		share := float32(i) / links
		wriggle := 0.3 * share * share * model.Wave(1.3*s.Time-share)
		bend := (raised[i]+windUp*share)*(1-fallen*fallen) + flat[i]*fallen*fallen*(1-0.6*left) + wriggle
		girth := thickest * (1 - share*share) * (0.4 + 0.6*grown)
		turned := model.Place(at, yaw, 1).Mul4(mgl32.HomogRotate3DX(bend))
		add(s, like, coats[k.Form].link(), turned.Mul4(mgl32.HomogRotate3DY(a.lane.Yaw-yaw)).Mul4(mgl32.Scale3D(girth, max(step, 0.01), girth)))
		at = at.Add(turned.Col(1).Vec3().Mul(step))
	}
}

func (k *kraken) markArm(s view.Scene, a *arm) {
	if a.isStuck() && k.Attack != drum {
		s.Put(model.Cube(), a.soreSpot().Add(space.Up(0.2)), 3*s.Time, 0.7, model.Yellow)
		s.Into.Add(mesh.Halo(a.soreSpot().Add(space.Up(0.5)), 2, model.Yellow.Fade(0.8)))
	}
	if !a.isComing() {
		return
	}
	due, start := a.age/a.warning, float32(seam-rootRadius)
	if !k.wrecks[a.section].isSmashed {
		start = inner - rootRadius
		s.Glass(sectionMark(), k.middle.Place(0, 0.04, 0), k.yawOf(a.section), sim.Vec{1, 1, 1}, view.Danger, 0.25+0.3*due)
	}
	length := a.length - start
	boss.MarkLane(s, a.lane.Moved(0, 0, start), laneWidth, length, due)
	s.Glass(model.Disc(), a.lane.Place(0, 0.14, start+length/2), a.lane.Yaw, sim.Vec{0.4 * laneWidth * due, 1, length / 2}, ui.Night, 0.5)
}
