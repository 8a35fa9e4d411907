package player

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/games/click/scenery"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// journeyProgress is the Journey's side of the Progress screen.
type journeyProgress struct {
	*coach.Progress
	whose  string
	rights int
	next   coach.Goal
	// improved holds what they have lately got better at, or failing that, what has gone well.
	improved      []*course.Skill
	improvedTitle words.ID
}

func newJourneyProgress(pupil coach.Pupil, whose string) *journeyProgress {
	const mostImproved = 4
	j := &journeyProgress{Progress: pupil.Progress(), whose: whose, rights: pupil.Record.Skills.Trail().Rights}
	j.next = j.Next()
	j.improved, j.improvedTitle = j.Improved(), "progress.journey.better"
	if len(j.improved) == 0 {
		j.improved, j.improvedTitle = j.GoingWell(), "progress.journey.well"
	}
	j.improved = j.improved[:min(len(j.improved), mostImproved)]
	return j
}

func (j *journeyProgress) view() layout.Node {
	beside := layout.Column(j.totalsCard(), layout.Fill(j.improvedCard()), j.nextCard()).Gap(12)
	return layout.Row(layout.Share(4, j.regionsCard()), layout.Share(3, beside))
}

// light is how a skill is shown in its region.
type light uint8

const (
	lightToCome light = iota
	lightAssumed
	lightEarned
)

func (j *journeyProgress) lightOf(skill *course.Skill) light {
	switch {
	case j.IsEarned(skill):
		return lightEarned
	case j.State(skill) == coach.Won:
		return lightAssumed
	}
	return lightToCome
}

// paint tells the lights apart by shape as well as by colour.
func (l light) paint(c *ui.Canvas, box draw.Rect) {
	switch l {
	case lightToCome:
		c.Box(box.Inset(box.W/4, box.H/4), ui.Flat(ui.Raised, box.W/4))
	case lightAssumed:
		c.Box(box, draw.Box{Radius: box.W / 2, Top: ui.Panel, Bottom: ui.Panel, Edge: ui.Blue, EdgeWidth: 2})
	case lightEarned:
		c.Box(box, ui.Flat(ui.Accent, box.W/2))
	}
}

const lightSize, lightStep = 14, 17

func (j *journeyProgress) regionsCard() layout.Node {
	var rows []layout.Node
	for _, strand := range course.Strands {
		rows = append(rows, layout.Fill(j.region(strand)))
	}
	key := func(l light, name words.ID) layout.Node {
		sample := layout.Painting{W: layout.Exactly(lightSize), H: layout.Exactly(lightSize), Paint: func(c *ui.Canvas, box draw.Rect) {
			l.paint(c, draw.Around(box.Centre(), lightSize, lightSize))
		}}
		return layout.Row(sample, layout.Words(name).In(ui.Small, ui.Muted).OneLine()).Gap(8)
	}
	keys := layout.Row(
		key(lightEarned, "progress.journey.earned"), key(lightAssumed, "progress.journey.assumed"), key(lightToCome, "progress.journey.to-come"),
	).Gap(24)
	return layout.Panel(ui.Card, ui.Gap, 10, layout.Column(append(rows, layout.Narrow(ui.Centre, keys))...).Gap(2))
}

func (j *journeyProgress) region(strand course.Strand) layout.Node {
	place, skills := scenery.Of(string(strand)), course.Of(strand)
	lights := layout.Painting{W: layout.Extent{Grow: 1}, H: layout.Exactly(lightSize), Paint: func(c *ui.Canvas, box draw.Rect) {
		for i, skill := range skills {
			j.lightOf(skill).paint(c, draw.XYWH(box.X+float32(i*lightStep), box.Y, lightSize, lightSize))
		}
	}}
	stars, isLit := j.starsOf(skills), false
	for _, skill := range skills {
		isLit = isLit || j.State(skill) == coach.Won
	}
	name := layout.Row(layout.Words(place.Name).In(ui.Label, place.Color).OneLine(), layout.Push(), layout.If(stars > 0, starCount(stars)))
	island := layout.Picture(place.Island(isLit), ui.White, layout.Exactly(56))
	return layout.Row(island, layout.Grow(layout.Middle(layout.Column(name, lights).Gap(2)))).Gap(12)
}

func starCount(stars int) layout.Node {
	return layout.Row(layout.Icon(ui.IconStar, ui.Accent, 22), layout.Plain(strconv.Itoa(stars)).In(ui.Label, ui.Accent).OneLine()).Gap(4)
}

func (j *journeyProgress) starsOf(skills []*course.Skill) (stars int) {
	for _, skill := range skills {
		stars += j.Stars(skill)
	}
	return stars
}

// totalsCard leaves out a figure that is still nought, and the working year until it is known.
func (j *journeyProgress) totalsCard() layout.Node {
	var figures []layout.Node
	add := func(icon *draw.Art, color draw.Color, number int, name words.ID) {
		if number == 0 {
			return
		}
		top := layout.Row(layout.Icon(icon, color, 30), layout.Plain(strconv.Itoa(number)).In(ui.Body, color).OneLine()).Gap(8)
		figures = append(figures, layout.Share(1, layout.Column(layout.Narrow(ui.Centre, top), layout.Words(name).In(ui.Small, ui.Muted).Centred()).Gap(0)))
	}
	add(ui.IconStar, ui.Accent, j.starsOf(course.Skills()), "progress.journey.stars")
	add(ui.IconTrophy, ui.Green, j.Earned(), "progress.journey.skills-earned")
	if j.IsPlaced() {
		add(ui.IconBook, ui.Blue, min(int(j.WorkingYear()), int(bank.LastYear)), "progress.journey.year")
	}
	headline := words.Phrase{ID: "progress.journey.rights", Name: j.whose, Count: j.rights}
	if j.rights == 0 {
		headline.ID = "progress.total.begun"
	}
	return layout.Card(layout.Column(layout.Say(headline).In(ui.Body, ui.Accent), layout.If(len(figures) > 0, layout.Row(figures...))).Gap(8))
}

func (j *journeyProgress) improvedCard() layout.Node {
	if len(j.improved) == 0 {
		return layout.Card(layout.Centre(layout.Mascot(ui.Happy, 120)))
	}
	rows := []layout.Node{layout.Words(j.improvedTitle).In(ui.Label, ui.Green)}
	for _, skill := range j.improved {
		mark := layout.Wide(layout.Exactly(70), layout.Bar(j.Mastery(skill), ui.Green))
		if stars := j.Stars(skill); stars > 0 {
			mark = starCount(stars)
		}
		rows = append(rows, layout.Row(layout.Grow(layout.Say(skill.Name()).In(ui.Label, ui.Text).Shortened()), mark))
	}
	return layout.Card(layout.Column(rows...).Gap(10))
}

func (j *journeyProgress) nextCard() layout.Node {
	name, place := words.Phrase{ID: "journey.placing"}, scenery.All()[0]
	picture := place.Island(true)
	switch {
	case j.next.Skill != nil:
		name, picture = j.next.Skill.Name(), scenery.Of(string(j.next.Skill.Strand)).Island(true)
	case !j.next.Placing:
		place = scenery.Of(string(j.next.Boss.Strand))
		name, picture = words.Phrase{ID: "journey.boss"}.With(words.Phrase{ID: place.BossName}), place.Boss(scenery.Smug)
	}
	text := layout.Column(layout.Words("progress.journey.next").In(ui.Label, ui.Green), layout.Say(name).In(ui.Body, ui.Text)).Gap(0)
	return layout.Card(layout.Row(layout.Picture(picture, ui.White, layout.Exactly(72)), layout.Grow(layout.Middle(text))))
}
