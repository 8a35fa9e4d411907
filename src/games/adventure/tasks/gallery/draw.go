package gallery

import (
	"cmp"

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

const halfTurn = 2 * space.QuarterTurn

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	const nearMetres = 60
	middle := p.entry.Place(0, 3, length/2)
	if !s.Sees(middle, width) {
		return
	}
	s.Into.Add(draw.Model{Mesh: stall(), Place: model.Place(p.entry.At, p.entry.Yaw, 1), Yields: true})
	if middle.Sub(s.Into.Eye).Len() > nearMetres {
		return
	}
	p.drawCounter(s)
	p.balloons.draw(s)
	if p.area.IsDone && p.sinceHit(s.World) > 2*praiseTime {
		return
	}
	for i := range p.drones {
		p.drawDrone(s, i)
	}
	if p.quiz != nil && p.quiz.Chosen >= 0 && !p.quiz.IsAnswered {
		p.drawSights(s, &p.drones[p.quiz.Chosen])
	}
	if p.isMissed() {
		p.drawSplat(s)
	}
}

// drawCounter lets it down once the gallery is done.
func (p *play) drawCounter(s view.Scene) {
	fullness := float32(1)
	if p.area.IsDone {
		fullness -= 0.94 * ui.EaseOut((s.Now-p.area.DoneAt).Progress(s.Between, game.Second/3))
	}
	s.Into.Add(draw.Model{Mesh: counter(), Place: model.Stretched(p.entry.Place(0, 0, counterDepth), p.entry.Yaw, sim.Vec{1, fullness, 1})})
	for i := 0; i < len(p.drones) && !p.area.IsDone; i++ {
		at := p.stand(i, len(p.drones)).Place(0, 0.07, 0)
		s.Into.Add(draw.Model{Mesh: mat(), Place: model.Place(at, p.entry.Yaw, 1), Tint: view.ChoiceColor(i).Mix(ui.Night, 0.12), Shadowless: true})
	}
}

func (p *play) drawDrone(s view.Scene, index int) {
	const rotorRate, bankPerMetre, mostBank = 17, 2.5, 0.5
	d := &p.drones[index]
	at, yaw := d.Seen(s.Between), p.entry.Yaw+halfTurn
	at[1] += 0.07 * model.Wave(0.6*s.Time+float32(index)/3)
	sideways, _, _ := space.Spot{At: d.Was, Yaw: yaw}.Local(d.At)
	bank := mgl32.Clamp(-bankPerMetre*sideways, -mostBank, mostBank)
	hasParcel := true
	if index == p.zapped && p.quiz.IsAnswered {
		since := p.sinceHit(s.World)
		if p.isMissed() { // it tips its parcel out
			bank += 1.1 * sine(since.Progress(s.Between, 2*splatTime)/2)
		} else {
			hasParcel = false
			yaw += 4 * halfTurn * ui.EaseOut(since.Progress(s.Between, praiseTime))
			drawBurst(s, at, since)
		}
	}
	// It shrinks as it comes close to him, so as not to fill the picture.
	size := (0.5 + 0.5*space.Smooth((space.Apart(at, s.Hero.At)-orbitRadius)/3)) * (1 + 0.12*d.swell)
	place := model.Place(at, yaw, size).Mul4(mgl32.HomogRotate3DZ(bank))
	s.Into.Add(draw.Model{Mesh: bodies[d.paint](), Place: place})
	for _, side := range [...]float32{-1, 1} {
		s.Into.Add(draw.Model{Mesh: rotor(), Place: place.Mul4(model.Place(sim.Vec{side * rotorOut, rotorHeight, 0}, side*rotorRate*s.Time, 1))})
	}
	if hasParcel {
		s.Into.Add(draw.Model{Mesh: parcels[index](), Place: place})
	}
	s.Shadow(at, 1.5*size)
}

// drawBurst spreads a wheel of sparks.
func drawBurst(s view.Scene, at sim.Vec, since game.Ticks) {
	const sparks, radius = 14, 6
	share := since.Progress(s.Between, game.Second)
	for i := 0; i < sparks && share < 1 && !s.IsCalm; i++ {
		way := space.Heading(2 * halfTurn * float32(i) / sparks).Mul(radius * ui.EaseOut(share))
		out := space.Spot{At: at, Yaw: s.Camera.Yaw}.Place(way[0], way[2]-share*share, 0)
		s.Put(spark(), out, 6*share, 0.6*(1-share), view.Confetti[i%len(view.Confetti)])
	}
}

// drawSights rings a parcel, and leads a line of dots to it, which a zap runs along.
func (p *play) drawSights(s view.Scene, d *drone) {
	const dots = 10
	at := d.Seen(s.Between)
	hoop := space.Spot{At: at, Yaw: p.entry.Yaw + halfTurn}.Place(0, 0, parcelDeep)
	s.Put(sights(), hoop, p.entry.Yaw+halfTurn, 1.5-0.6*d.swell, draw.Color{})
	size := float32(0.11)
	if p.zapped >= 0 {
		size = 0.4
	}
	for i := range dots {
		share := (float32(i) + 1) / (dots + 1)
		s.Put(spark(), space.Toward(s.Hero.Seen(s.Between).Add(space.Up(1.1)), at, share), 0, size, model.Yellow)
	}
}

// drawSplat drops goo on his head, where it stays while he reads the correction.
func (p *play) drawSplat(s view.Scene) {
	const fallTime, fallHeight = game.Second / 4, 1.6
	since, feet := p.sinceHit(s.World)-splatTime, s.Hero.Seen(s.Between)
	if since < -fallTime {
		return
	}
	falling := 1 - (since+fallTime).Progress(s.Between, fallTime)
	left := 1 - space.Smooth((since+splatTime-s.CorrectionLasts()+fallTime).Progress(s.Between, fallTime))
	s.Put(splat(), feet.Add(space.Up(sim.HeroHeight+0.2+fallHeight*falling)), 0, 1.1*left, draw.Color{})
	ground, isFound := s.Ground(feet)
	if isFound && since >= 0 {
		spread := 2.6 * left * ui.EaseOut(since.Progress(s.Between, fallTime))
		s.Into.Add(draw.Model{Mesh: splat(), Place: model.Stretched(ground.Add(space.Up(0.07)), 1, sim.Vec{spread + 0.01, 0.15, spread + 0.01})})
	}
}

func (b *balloons) draw(s view.Scene) {
	for i := range b {
		if size := b[i].size(s.World); size > 0 {
			at := b[i].at.Add(space.Up(0.12 * model.Wave(0.4*s.Time+float32(i)/5)))
			s.Put(balloonMesh(), at, 0, ui.Overshoot(size), view.Confetti[i%len(view.Confetti)].Fade(0.85))
		}
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	switch {
	case p.isArmed(w) && p.quiz.Chosen >= 0:
		wanted.Aim = 1
	case p.zapped >= 0 && p.quiz.IsAnswered && !p.isMissed() && p.sinceHit(w) < game.Second:
		wanted.Cheer = 1
	}
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	switch {
	case !w.IsAsking():
		return sim.Line{}
	case p.unarmed > game.Second:
		return sim.Line{Text: words.Phrase{ID: "gallery.help.let-go"}}
	}
	return sim.Line{Text: words.Phrase{ID: "gallery.help.zap"}}
}

// DrawOverlay implements view.Overlay.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const prizeSize = 104
	switch {
	case p.isWaiting(w):
		p.drawKeys(c, w)
	case p.zapped >= 0 && w.Solved == p.quiz:
		toy.Prize{Content: p.quiz.Shown[p.zapped], At: p.quiz.Places[p.zapped], Size: prizeSize, Age: p.sinceHit(w), Lasts: praiseTime}.Draw(c, w)
	}
	return false
}

// drawKeys shows how to step aside, on each side of Martin, and how to zap, under the ringed parcel.
func (p *play) drawKeys(c *ui.Canvas, w *sim.World) {
	const zoom, apart, pairApart, rowHeight = 1.5, 100, 62, 64
	key := func(name string, at draw.Vec) {
		before := c.Fade(1)
		c.Zoom(zoom, at)
		c.Box(draw.Around(at, max(c.Width(cmp.Or(c.KeyNames[name], name), ui.Label)+26, 40), 38), ui.Flat(ui.Night.Fade(0.85), 10))
		c.KeyHint(name, draw.Around(at, 120, 40), ui.Centre, ui.White)
		c.Restore(before)
	}
	feet, _, isSeen := c.World.Project(w.Hero.At)
	if isSeen {
		key("A", feet.Add(draw.Vec{X: -apart, Y: -30}))
		key("D", feet.Add(draw.Vec{X: apart, Y: -30}))
	}
	if p.quiz.Chosen < 0 {
		return
	}
	under, _, isSeen := c.World.Project(p.drones[p.quiz.Chosen].At.Sub(space.Up(parcelHeight)))
	if !isSeen {
		return
	}
	aside := draw.Vec{X: pairApart}
	if space.Abs(under.X-feet.X) < apart+pairApart { // one on each side of him, over the other two
		under, aside = draw.Vec{X: feet.X, Y: min(under.Y, feet.Y-30-rowHeight)}, draw.Vec{X: apart}
	}
	mouse := under.Add(draw.Vec{X: -aside.X})
	c.Box(draw.Around(mouse, 54, 57), ui.Flat(ui.Night.Fade(0.85), 15))
	c.Art(view.Mice[0], draw.Around(mouse, 42, 42), ui.White)
	key("J", under.Add(aside))
}
