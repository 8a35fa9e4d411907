package journey

import (
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/scenery"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	stopTarget = draw.Target{Name: "stop"}
	yearTarget = draw.Target{Name: "year"}
	pathBox    = draw.XYWH(150, 250, 1000, 200)
)

// region is the map of one strand: a path of stops for each year, which ends in the boss.
type region struct {
	atlas  *atlas
	strand course.Strand
	place  *scenery.Place
	years  []bank.Year
	year   bank.Year
	stops  []stop
	// next is the index of the stop that the big button plays.
	next int
	path *draw.Art
	age  game.Ticks
}

type stop struct {
	goal  coach.Goal
	name  words.Phrase
	state coach.State
	at    draw.Vec
	// sample is a picture or a sum from one of its questions.
	sample quiz.Content
}

// newRegion opens on the year of the first skill that is not won.
func newRegion(a *atlas, strand course.Strand) *region {
	r := &region{atlas: a, strand: strand, place: scenery.Of(string(strand))}
	skills := course.Of(strand)
	// The next year is as far ahead as a child is tempted to go.
	lastShown := bank.Year(max(int(a.progress.WorkingYear()), a.session.pupil.year) + 1)
	for _, skill := range skills {
		if skill.Year <= lastShown || len(r.years) == 0 {
			r.years = append(r.years, skill.Year)
		}
	}
	r.years = slices.Compact(r.years)
	year := bank.LastYear
	if i := slices.IndexFunc(skills, func(s *course.Skill) bool { return a.progress.State(s) != coach.Won }); i >= 0 {
		year = skills[i].Year
	}
	if a.next.Boss.Strand == strand {
		year = a.next.Boss.Year
	}
	r.turnTo(min(year, slices.Max(r.years)))
	return r
}

func (r *region) turnTo(year bank.Year) {
	progress, boss := r.atlas.progress, coach.Boss{Strand: r.strand, Year: year}
	r.year, r.stops, r.age = year, nil, 0
	for _, skill := range boss.Skills() {
		r.stops = append(r.stops, stop{goal: coach.Goal{Skill: skill}, state: progress.State(skill), sample: sampleOf(skill)})
	}
	r.stops = append(r.stops, stop{goal: coach.Goal{Boss: boss}, state: progress.BossState(boss)})
	pitch := min(pathBox.W/float32(len(r.stops)-1), 260)
	left := pathBox.Centre().X - pitch*float32(len(r.stops)-1)/2
	for i := range r.stops {
		s := &r.stops[i]
		s.name = nameOf(s.goal)
		s.at = draw.Vec{X: left + pitch*float32(i), Y: pathBox.Y + 30 + float32((len(r.stops)-1-i)%2)*(pathBox.H-60)}
	}
	r.next = slices.IndexFunc(r.stops, func(s stop) bool { return s.goal == r.atlas.next })
	if r.next < 0 {
		r.next = max(slices.IndexFunc(r.stops, func(s stop) bool { return s.state != coach.Won }), 0)
	}
	r.path = r.drawnPath()
}

// sampleOf returns something that shows what a skill is to a child who cannot read its name.
func sampleOf(skill *course.Skill) quiz.Content {
	const tries, longestSum = 6, 13
	rng := rand.New(rand.NewPCG(1, uint64(skill.Index)))
	var question quiz.Question
	for range tries {
		question = skill.Ask(kit.Easy, 2, rng)
		prompt := question.Prompt
		switch {
		case prompt.Formula != nil && utf8.RuneCountInString(prompt.Formula.Text) <= longestSum:
			return quiz.Content{Formula: prompt.Formula}
		case prompt.Picture != nil:
			return quiz.Content{Picture: prompt.Picture}
		}
	}
	return quiz.Content{Picture: question.Explanation.Picture}
}

// drawnPath is a circuit's trace from stop to stop, which is live after each that is won.
func (r *region) drawnPath() *draw.Art {
	art := &draw.Art{W: pathBox.W, H: pathBox.H}
	corner := draw.Vec{X: pathBox.X, Y: pathBox.Y}
	for i, s := range r.stops[1:] {
		from, to := r.stops[i].at.Sub(corner), s.at.Sub(corner)
		bend := (to.X - from.X) * 0.3
		trace := draw.Line(from.X, from.Y, from.X+bend, from.Y, to.X-bend, to.Y, to.X, to.Y)
		color := ui.Raised
		if r.stops[i].state == coach.Won {
			color = r.place.Color
		}
		art.Layers = append(art.Layers, trace.Stroke(20, ui.Night), trace.Stroke(10, color))
	}
	return art
}

func (r *region) scene() game.Scene {
	return game.Scene{Name: "region", Menu: true, FirstFocus: nextTarget, Still: r.age > settleTime, Music: r.place.Music}
}

func (r *region) step(in game.Input, out *game.Events) {
	r.age++
	session := r.atlas.session
	for _, e := range in.Events {
		index, isStop := e.ClickedAny(stopTarget)
		year, isYear := e.ClickedAny(yearTarget)
		switch {
		case wantsNext(e):
			session.play(r.stops[r.next].goal, Launch{}, out)
		case isStop && index < len(r.stops):
			session.play(r.stops[index].goal, Launch{}, out)
		case isYear:
			r.turnTo(bank.Year(year))
		case game.GoesBack(e):
			session.screen = r.atlas
		default:
			continue
		}
		return
	}
}

func (r *region) draw(c *ui.Canvas, _ float32) {
	const yearWidth = 72
	r.place.Draw(c, 0, 0)
	top := topRow
	c.Button(game.BackButton, top.Column(0, 200))
	title := top.Column(216, 400)
	c.Box(title, plate)
	c.Text(c.Words.Get(r.place.Name), title.Inset(12, 0), ui.In(draw.Font{Size: 34, Bold: true}, r.place.Color, ui.Centre))
	years := top.After(top.W - yearWidth*float32(len(r.years)))
	label := years.Column(-170, 160)
	c.Box(label, plate)
	c.Text(c.Words.Get("click.practice.year"), label.Inset(8, 0), ui.In(ui.Label, ui.Muted, ui.Centre))
	for i, year := range r.years {
		button := ui.Button{Target: yearTarget.Nth(int(year)), Text: c.Words.Number(int(year)), Font: ui.Body}
		c.Button(button.Chosen(year == r.year), years.Cell(i, len(r.years), 1, 8))
	}
	c.Art(r.path, pathBox, ui.White)
	for i := range r.stops {
		r.drawStop(c, i)
	}
	here := r.stops[r.next].at
	r.atlas.drawRobot(c, draw.Around(here, 84, 84).Move(-104, -14), r.age)
	drawNext(c, c.Words.Get("journey.play"), c.Words.Say(r.stops[r.next].name))
}

func (r *region) drawStop(c *ui.Canvas, index int) {
	const size, tileWidth, bossSize, signWidth, signHeight = 104, 172, 150, 232, 92
	s, target := &r.stops[index], stopTarget.Nth(index)
	name, tile := c.Words.Say(s.name), draw.Around(s.at, tileWidth, size)
	sign := draw.Around(s.at, signWidth, signHeight).Move(0, size/2+signHeight/2+10)
	if s.at.Y < pathBox.Centre().Y {
		sign = sign.Move(0, -size-signHeight-20)
	}
	if s.goal.Skill == nil {
		sign = sign.Row(0, signHeight-26)
	}
	c.Box(sign, plate)
	if s.goal.Skill == nil {
		box := draw.Around(s.at, bossSize, bossSize).Move(0, -6)
		c.Describe(draw.Region{Role: draw.RoleButton, Text: name, Box: box.Inset(8, 8), Target: target})
		c.FocusRing(target, box, bossSize/2)
		c.Fitted("", name, sign.Inset(8, 4), ui.In(ui.Label, ui.Text, ui.Centre))
		mood := scenery.Smug
		switch {
		case s.state == coach.Won:
			mood = scenery.Beaten
		case c.Hover == target:
			mood = scenery.Laughing
		}
		c.Art(r.place.Boss(mood), box, ui.White)
		return
	}
	face := c.Pressable(target, name, tile, ui.Raised)
	if s.state != coach.Ahead {
		edge := ui.White
		if s.state == coach.Won {
			edge = r.place.Color
		}
		c.Box(face, draw.Box{Radius: 16, Edge: edge, EdgeWidth: 4})
	}
	if picture := s.sample.Picture; picture != nil {
		c.Art(picture.Art, face.Inset(10, 10), ui.Text) // its labels would be too small to read
	} else {
		c.Formula(s.sample.Formula, face.Inset(10, 8), ui.Title, ui.Text)
	}
	if s.state == coach.Won {
		drawBadge(c, draw.Vec{X: face.Right() - 4, Y: face.Y + 8}, ui.IconTick, r.place.Color)
	}
	c.Fitted("", name, sign.Row(2, signHeight-36).Inset(8, 0), ui.In(ui.Label, ui.Text, ui.Centre))
	drawStars(c, r.atlas.progress.Stars(s.goal.Skill), draw.Around(sign.Row(signHeight-36, 32).Centre(), 104, 32))
}
