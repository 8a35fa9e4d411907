package guide

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	s.Put(paving(), p.middle.At, p.middle.Yaw, 1, draw.Color{})
	for i := range houses {
		p.drawHouse(s, i)
	}
	p.drawTally(s)
	if p.state != absent {
		p.drawCitizen(s)
	}
}

func (p *play) drawHouse(s view.Scene, index int) {
	const swingTime, widest = game.Second / 3, 1.9
	door, since := p.door(index), s.Now-p.changedAt
	panesColor := dusk
	var opened, hop float32
	switch {
	case p.state == entering && index == p.tried:
		panesColor = lamplight
		opened = since.Progress(s.Between, swingTime) - progress(s, since-danceTime-enterTime, swingTime/2)
		party := progress(s, since-danceTime-enterTime, partyTime)
		hop = 0.13 * model.Wave(2*party) * (1 - party)
		s.Into.Add(mesh.Halo(door.Place(0, 1.2, 0.3), 2.4, lamplight.Fade(0.5)))
		drawBalloons(s, door, progress(s, since-danceTime, enterTime+partyTime))
	case p.state == refusing && index == p.tried:
		opened = 0.5 * (since.Progress(s.Between, swingTime) - progress(s, since-refuseTime+swingTime, swingTime))
	case p.area.IsDone:
		panesColor = lamplight
	}
	if s.IsCalm {
		hop = 0
	}
	place := model.Stretched(door.At, door.Yaw, sim.Vec{1 - hop/2, 1 + hop, 1})
	var shade draw.Color
	if p.isRuledOut[index] && !p.area.IsDone {
		shade = model.Steel.Fade(0.6)
	}
	first := len(s.Into.Models)
	s.Into.Add(draw.Model{Mesh: houseMeshes[index](), Place: place, Tint: shade, Yields: true})
	s.Into.AddShadows(first, door.At[1])
	s.Into.Add(draw.Model{Mesh: panes(), Place: place, Tint: panesColor, Yields: true})
	s.Into.Add(draw.Model{Mesh: leaf(), Place: place.Mul4(model.Place(sim.Vec{-doorWidth / 2, 0, 0.08}, -widest*opened, 1)), Tint: shade})
	if panesColor == lamplight && (p.puzzle == nil || p.puzzle.SinceSolved > sim.AdmireTime) { // its label has gone
		for i := range 3 {
			s.Into.Add(draw.Model{Mesh: heart(), Place: place.Mul4(model.Place(sim.Vec{1.1 * float32(i-1), signHeight, 0.13}, 0, 1))})
		}
	}
	if index > 0 {
		s.Put(bunting(), door.At, door.Yaw, 1, draw.Color{})
	}
	if !p.area.IsDone {
		p.drawMat(s, index)
	}
}

// drawMat fills as he stays on it, and is crossed out once it has been tried.
func (p *play) drawMat(s view.Scene, index int) {
	at := p.matOf(index)
	if p.isRuledOut[index] {
		s.Put(cross(), at.Add(space.Up(0.08)), p.door(index).Yaw, 1, draw.Color{})
		return
	}
	s.Mark(model.Disc(), at, matRadius-0.2, view.ChoiceColor(index), 0.9)
	if p.state == following {
		s.Mark(model.Hoop(), at.Add(space.Up(0.01)), matRadius+0.07*model.Wave(s.Time), model.White, 1)
	}
	if index == p.mat {
		s.Mark(model.Disc(), at.Add(space.Up(0.02)), matRadius*p.stood.Progress(s.Between, knockTime), model.White, 1)
	}
}

func drawBalloons(s view.Scene, door space.Spot, share float32) {
	if share <= 0 || s.IsCalm {
		return
	}
	for i, color := range model.Brights {
		across := float32(i - len(model.Brights)/2)
		at := door.Place(across*(0.5+0.9*share), 1.5+share*(7+2*model.Wave(0.4*float32(i))), 0.9)
		s.Put(balloon(), at, 0, min(5*share, 5*(1-share), 1)+0.01, color)
	}
}

// drawTally hangs a heart over the middle house for each citizen helped.
func (p *play) drawTally(s view.Scene) {
	helped := p.area.Phase
	if p.area.IsDone {
		helped = p.rounds
	}
	for i := range helped {
		at := p.door(houses/2).Place(1.3*(float32(i)-float32(helped-1)/2), houseHeight+2.2+0.1*model.Wave(s.Time/2+float32(i)/3), -1)
		s.Put(heart(), at, p.middle.Yaw+0.5*model.Wave(s.Time/3), 1.4, draw.Color{})
	}
}

func (p *play) drawCitizen(s view.Scene) {
	const dropHeight, shakes = 3, 2.5
	c, since := &p.citizen, s.Now-p.changedAt
	at, size := c.Seen(s.Between), float32(1)
	pose := model.Pose{Time: s.Time, Stride: c.stride, Pace: c.pace}
	facing := c.facing
	var thought func() *draw.Mesh
	switch p.state {
	case waiting:
		arrival := since.Progress(s.Between, arriveTime)
		at[1] += dropHeight * arrival * (1 - arrival)
		size = ui.Overshoot(arrival) + 0.01
		pose.Wave, thought = 1, question
	case following:
		at[1] += 0.3 * c.pace * space.Abs(model.Wave(c.stride/4)) // a skip
		pose.Mood, pose.Idle = model.HappyFace, 1-min(4*c.pace, 1)
		if since < game.Second && p.tried == none {
			thought = heart
		}
	case refusing:
		pose.Look, pose.Mood = model.Wave(shakes*since.Progress(s.Between, refuseTime)), model.SadFace
		facing += 0.3 * pose.Look
		thought = question
	case entering:
		if since > danceTime+enterTime {
			return
		}
		pose.Dance, pose.Mood, thought = 1, model.HappyFace, heart
		if since > danceTime {
			pose.Dance, pose.Cheer, thought = 0, 1, nil
		}
	case absent:
	}
	first := len(s.Into.Models)
	c.person.Draw(s.Into, draw.Model{Place: model.Place(at, facing, size)}, pose)
	s.Into.AddShadows(first, p.middle.At[1])
	if thought != nil {
		s.Into.Add(draw.Model{Mesh: thought(), Place: model.Place(at.Add(space.Up(2.6+0.08*model.Wave(s.Time))), 0, 0.8*size), Facing: true, Shadowless: true})
	}
	if p.state == following {
		drawHands(s, c.person.Hand(model.Place(at, facing, size), pose).Col(3).Vec3())
	}
}

// drawHands joins their hand to him with a string of small hearts.
func drawHands(s view.Scene, theirs sim.Vec) {
	const beads = 3
	his := space.Spot{At: s.Hero.Seen(s.Between), Yaw: s.Hero.Facing}.Place(-0.35, 0.65, 0)
	for i := range beads {
		at := space.Toward(theirs, his, (float32(i)+0.5)/beads)
		s.Into.Add(draw.Model{Mesh: heart(), Place: model.Place(at, 0, 0.3), Facing: true, Shadowless: true})
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	if p.state == entering && wanted.Pace < 0.2 && w.Hero.Grounded {
		wanted.Dance = 1
	}
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	const remindAfter = 15 * game.Second
	var help words.ID
	switch {
	case p.area.Phase > 0 && w.Now-p.changedAt < remindAfter:
	case p.state == waiting:
		help = "adventure.help.guide"
	case p.state == following:
		help = "guide.help.mat"
	}
	return sim.Line{Text: words.Phrase{ID: help}}
}

// progress is Ticks.Progress for an animation that may not have begun.
func progress(s view.Scene, age, length game.Ticks) float32 {
	return max(age.Progress(s.Between, length), 0)
}
