package journey

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/scenery"
	"compuclick/src/input"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

const (
	// settleTime is how long a menu of the Journey moves before it is still.
	settleTime = 4 * game.Second
	countTime  = game.Second
)

var (
	summaryCard = draw.XYWH(330, 28, 860, 560)
	// nextBox is where every screen between two rounds has its one big button.
	nextBox    = draw.XYWH(400, 606, 480, 98)
	nextTarget = draw.Target{Name: "next"}
	mapButton  = ui.Button{Target: draw.Target{Name: "map"}, Label: "journey.map", Icon: mapIcon}
	shopButton = ui.Button{Target: draw.Target{Name: "shop"}, Label: "journey.shop", Icon: wardrobe.ShopIcon}
)

// summary is the end of a round.
type summary struct {
	session  *session
	place    *scenery.Place
	sparks   *ui.Sparks
	progress *coach.Progress
	age      game.Ticks

	headline        words.ID
	score, best     int
	rights, lessons int
	bits, balance   wardrobe.Bits
	focus           *course.Skill
	starred         []*course.Skill
	wish            *draw.Art
	price           wardrobe.Bits
	// position is in the race, or 0 with no rivals. trophy is the boss, if it was beaten.
	position int
	trophy   *draw.Art
	// rivals are in the order that they finished. present is set if the child has just been given it.
	rivals  []rival
	present *draw.Art
	// hasNews is set when the map has changed, and so is what comes next.
	hasNews bool
	isBest  bool
}

func newSummary(s *session, r *round, out *game.Events) *summary {
	p := s.pupil
	m := &summary{
		session: s, place: r.place, sparks: r.show.sparks, progress: p.progress(),
		score: r.score, best: p.options[bestOption], rights: r.rights, lessons: r.answers - r.rights,
		bits: p.earned() - r.earnedAtStart, balance: p.balance(), focus: r.plan.coach.Focus(),
	}
	for _, skill := range course.Skills() {
		if m.progress.Stars(skill) > r.atStart.Stars(skill) {
			m.starred = append(m.starred, skill)
		}
	}
	m.headline = headlineOf(r, len(m.starred))
	if len(r.race.rivals) > 0 {
		m.position, m.rivals = r.race.position, r.race.rivals
	}
	if r.boss != nil && r.boss.mood == scenery.Beaten {
		m.trophy = r.place.Boss(scenery.Beaten)
	}
	if present, changes, isDue := wardrobe.Present(p.options); isDue && r.pace.isYoung && m.trophy == nil {
		m.present, m.headline = present, "journey.over.present"
		p.change(changes, out)
	}
	if m.focus == nil {
		m.focus = nearestStar(m.progress)
	}
	m.hasNews = m.trophy != nil || len(m.starred) > 0 || m.progress.IsPlaced() != r.atStart.IsPlaced()
	m.wish, m.price, _ = wardrobe.NextWish(p.earned(), p.options)
	if r.score > m.best && p.scratch == nil {
		m.isBest = m.best > 0
		setOption(out, bestOption, r.score)
	}
	out.Play(soundWin)
	out.Say(r.year, quiz.Content{Phrase: words.Phrase{ID: m.headline}})
	m.sparks.Celebrate(draw.Vec{X: 170, Y: 260})
	return m
}

// nearestStar returns the skill that is nearest to its first star, if any has been begun.
func nearestStar(progress *coach.Progress) (nearest *course.Skill) {
	var most float32
	for _, skill := range course.Skills() {
		if mastery := progress.Mastery(skill); progress.Stars(skill) == 0 && mastery > 0 && mastery >= most {
			nearest, most = skill, mastery
		}
	}
	return nearest
}

// headlineOf praises what happened.
func headlineOf(r *round, starred int) words.ID {
	switch {
	case r.boss != nil && r.boss.mood == scenery.Beaten:
		return "journey.over.boss"
	case r.boss != nil && r.rights > 0:
		return "journey.over.fled"
	case len(r.race.rivals) > 0 && r.race.position == 1:
		return "journey.over.won"
	case r.rights == r.answers:
		return "journey.over.perfect"
	case starred > 0 && 2*r.rights >= r.answers:
		return "journey.over.stars"
	case 3*r.rights >= 2*r.answers:
		return "journey.over.good"
	}
	return "journey.over.effort"
}

func (m *summary) scene() game.Scene {
	return game.Scene{Name: "over", Menu: true, FirstFocus: nextTarget, Still: m.age > settleTime, Music: m.place.Music}
}

// wantsNext reports whether an event is the big button, or Enter before the keys have chosen another.
func wantsNext(e input.Event) bool { return e.Clicked(nextTarget) || e.Pressed(input.Enter) }

func (m *summary) step(in game.Input, out *game.Events) {
	m.age++
	m.sparks.Step()
	for _, e := range in.Events {
		switch {
		case wantsNext(e) && !m.hasNews:
			m.session.play(m.session.pupil.coached().Progress().Next(), Launch{}, out)
			return
		case wantsNext(e), e.Clicked(mapButton.Target), e.Pressed(input.Escape):
			m.session.openMap()
			return
		case e.Clicked(shopButton.Target):
			m.session.openShop()
			return
		}
	}
}

func (m *summary) draw(c *ui.Canvas, between float32) {
	m.place.Draw(c, 0, 0)
	robot := draw.XYWH(30, 180, 290, 290)
	if !c.Calm && m.age < settleTime {
		robot = robot.Move(0, min(sway(8*m.age, 18), 0))
	}
	c.Art(m.session.pupil.outfit.Robot(ui.Happy), robot, ui.White)
	m.sparks.Draw(c, between)
	c.Box(summaryCard, ui.LitCard(m.place.Color))
	inside := summaryCard.Inset(28, 16)
	c.Fitted(draw.RoleMessage, c.Words.Get(m.headline), inside.Row(0, 72), ui.In(ui.Title, ui.Text, ui.Centre))
	m.drawFigures(c, inside.Row(80, 150), between)
	m.drawStars(c, m.drawPrize(c, inside.Row(242, 192)), between)
	c.Button(mapButton, draw.XYWH(90, 616, 280, 80))
	drawToday(c, m.progress, inside.Row(452, 68))
	drawNext(c, c.Words.Get("journey.next"), "")
	m.drawShop(c, draw.XYWH(910, 616, 280, 80))
}

// drawFigures counts up the right answers, the points and the bits.
func (m *summary) drawFigures(c *ui.Canvas, row draw.Rect, between float32) {
	share := ui.EaseOut(m.age.Progress(between, countTime))
	if c.Calm {
		share = 1
	}
	figure := func(index int, icon *draw.Art, color draw.Color, role draw.Role, number int, caption string) {
		cell := row.Cell(index, 3, 1, ui.Gap)
		c.Box(cell, ui.Flat(ui.Night, 18))
		line := draw.Around(cell.Row(14, 80).Centre(), min(60+c.Width(c.Words.Number(number), ui.Huge), cell.W-20), 80)
		c.Art(icon, line.Column(0, 50), color)
		c.Write(c.Words.Number(draw.Round(share*float32(number))), line.After(58), ui.In(ui.Huge, color, ui.Left))
		c.Describe(draw.Region{Role: role, Text: c.Words.Number(number), Box: line})
		c.Text(caption, cell.Row(98, 44).Inset(8, 0), ui.In(ui.Label, ui.Muted, ui.Centre))
	}
	if m.rights > 0 {
		figure(0, ui.IconTick, ui.Green, draw.RoleText, m.rights, c.Words.Get("journey.over.rights"))
	} else {
		figure(0, iconBulb, ui.Blue, draw.RoleText, m.lessons, c.Words.Get("journey.over.lessons"))
	}
	caption := c.Words.Count("journey.over.best", max(m.best, m.score))
	if m.isBest {
		caption = c.Words.Get("app.record.new")
	}
	figure(1, ui.IconTrophy, ui.Text, draw.RoleScore, m.score, caption)
	figure(2, wardrobe.Coin, ui.Accent, draw.RoleText, int(m.bits), c.Words.Get("journey.over.bits"))
}

// drawPrize shows the beaten boss, a present or the race's podium, and returns the room that is left.
func (m *summary) drawPrize(c *ui.Canvas, box draw.Rect) draw.Rect {
	const width, podiumWidth = 190, 330
	prize := box.Column(0, width)
	switch {
	case m.trophy != nil:
		c.Art(m.trophy, prize, ui.White)
		drawBadge(c, draw.Vec{X: prize.Right() - 24, Y: prize.Bottom() - 28}, ui.IconTrophy, ui.Accent)
	case m.present != nil:
		c.Box(prize.Inset(30, 30), draw.Box{Radius: width, Top: ui.Violet, Bottom: ui.Violet, Glow: ui.Violet, Blur: 28})
		c.Art(m.present, prize.Inset(10, 10), ui.White)
	case m.position > 0:
		m.drawPodium(c, box.Column(0, podiumWidth))
		return box.After(podiumWidth + ui.Gap)
	default:
		return box
	}
	return box.After(width + ui.Gap)
}

func (m *summary) drawPodium(c *ui.Canvas, box draw.Rect) {
	const highest, drop = 100, 20
	others := m.rivals
	for i, color := range positionColors {
		cell := box.Cell(i, len(positionColors), 1, 4)
		height := float32(highest - drop*i)
		step, runner := cell.Row(cell.H-height, height), cell.Row(cell.H-height-cell.W, cell.W)
		if i == m.position-1 {
			c.Box(step, ui.Flat(color, 8))
			c.Art(m.session.pupil.outfit.Robot(ui.Happy), runner.Inset(-6, -6).Move(0, -4), ui.White)
			c.Text(c.Words.Get(positionNames[i]), step.Row(0, 40), ui.In(ui.Body, ui.Night, ui.Centre))
			continue
		}
		c.Box(step, ui.Flat(ui.Raised, 8))
		c.Art(others[0].place.Boss(scenery.Smug), runner.Inset(8, 8).Move(0, 8), ui.White)
		c.Write(c.Words.Get(positionNames[i]), step.Row(0, 40), ui.In(ui.Label, ui.Text, ui.Centre))
		others = others[1:]
	}
}

// drawStars lists the skills that gained a star, the latest in the course first.
func (m *summary) drawStars(c *ui.Canvas, box draw.Rect, between float32) {
	const mostRows, rowHeight, starsWidth = 3, 64, 138
	if len(m.starred) == 0 {
		m.drawNearness(c, box)
		return
	}
	rows := min(len(m.starred), mostRows)
	box = draw.Around(box.Centre(), min(box.W, 700), float32(rows)*rowHeight)
	for i := range rows {
		row, skill := box.Row(float32(i)*rowHeight, rowHeight), m.starred[len(m.starred)-1-i]
		text := c.Words.Say(skill.Name())
		if i == mostRows-1 && len(m.starred) > mostRows {
			text = c.Words.Count("journey.over.more", len(m.starred)-i)
		}
		stars := row.Column(0, starsWidth).Inset(0, 6)
		before := c.Zoom(ui.Overshoot((m.age-game.Ticks(i+1)*game.Second/3).Progress(between, game.Second/3)), stars.Centre())
		drawStars(c, m.progress.Stars(skill), stars)
		c.Restore(before)
		c.Text(text, row.After(starsWidth+20), ui.In(ui.Body, ui.Text, ui.Left))
	}
}

// drawNearness shows how near the skill in hand is to its first star.
func (m *summary) drawNearness(c *ui.Canvas, box draw.Rect) {
	const least = 0.08 // whoever has worked has come some way
	line := ui.In(ui.Body, ui.Muted, ui.Centre)
	if m.focus == nil || m.progress.Stars(m.focus) > 0 {
		text := c.Words.Get("journey.over.keep")
		if m.trophy != nil {
			text = c.Words.Get("journey.over.friend")
		}
		c.Fitted(draw.RoleText, text, box, line)
		return
	}
	c.Text(c.Words.Say(m.focus.Name()), box.Row(20, 44), ui.In(ui.Body, ui.Text, ui.Centre))
	row := draw.Around(box.Centre(), min(box.W-40, 520), 56)
	bar := row.Column(0, row.W-64).Inset(0, 17)
	c.Box(bar, ui.Flat(ui.Night, bar.H/2))
	c.BoxPart(bar, ui.Flat(ui.Accent, bar.H/2), max(m.progress.Mastery(m.focus), least))
	c.Art(goldStar, row.After(row.W-56), ui.White)
	c.Fitted(draw.RoleText, c.Words.Get("journey.over.keep"), box.Row(130, 60), line)
}

// drawShop shows what can be bought now, on a button that is bright only then.
func (m *summary) drawShop(c *ui.Canvas, box draw.Rect) {
	if m.wish == nil || m.price > m.balance {
		c.Button(shopButton, box)
		return
	}
	label := c.Words.Get(shopButton.Label)
	face := c.Pressable(shopButton.Target, label, box, ui.Violet).Inset(14, 6)
	c.Art(m.wish, face.Column(0, 64), ui.White)
	c.Write(label, face.After(68), ui.In(ui.Body, ui.Night, ui.Centre))
}

// drawToday shows the daily goal.
func drawToday(c *ui.Canvas, progress *coach.Progress, box draw.Rect) {
	done, goal := progress.Today()
	text, icon, color := words.Phrase{ID: "journey.today", Count: done, Other: goal}, iconSun, ui.Accent
	if done >= goal {
		text, icon, color = words.Phrase{ID: "journey.today.done"}, ui.IconTick, ui.Green
	}
	c.Box(box, plate)
	c.Art(icon, box.Column(14, 40), color)
	rest := box.After(64).Column(0, box.W-82)
	c.Text(c.Words.Say(text), rest.Row(6, 30), ui.In(ui.Label, ui.Text, ui.Left))
	bar := rest.Row(box.H-26, 14)
	c.Box(bar, ui.Flat(ui.Raised, 7))
	c.BoxPart(bar, ui.Flat(color, 7), float32(done)/float32(max(goal, 1)))
}

// drawNext draws the one big button, with what it leads to.
func drawNext(c *ui.Canvas, label, caption string) {
	const icon = 60
	face := c.Pressable(nextTarget, label, nextBox, ui.Green).Inset(24, 4)
	if caption == "" {
		face = draw.Around(face.Centre(), min(icon+ui.Gap+c.Width(label, ui.Title)+1, face.W), face.H)
	}
	c.Art(ui.IconPlay, face.Column(0, icon), ui.Night)
	face = face.After(icon + ui.Gap)
	if caption == "" {
		c.Write(label, face, ui.In(ui.Title, ui.Night, ui.Left))
		return
	}
	c.Write(label, face.Row(4, 44), ui.In(ui.Title, ui.Night, ui.Left))
	c.Text(caption, face.Row(46, 40), ui.In(ui.Label, ui.Night, ui.Left))
}
