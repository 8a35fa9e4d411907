package click

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/scenery"
	"compuclick/src/quiz/maths"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	scoreCard    = draw.XYWH(16, 12, 264, 120)
	questionCard = draw.XYWH(296, 12, 688, 120)
	recordCard   = draw.XYWH(1000, 12, 264, 120)
	timerRow     = draw.XYWH(16, 140, 1248, 32)
	footer       = draw.XYWH(16, 664, 1248, 46)
	bannerBox    = draw.XYWH(490, 134, 300, 42)

	// plate keeps small text clear of the scenery.
	plate = ui.Flat(ui.Night.Fade(0.88), 16)
)

const (
	cheerTime  = game.Second * 3 / 4
	bannerTime = 2 * game.Second
)

func (s *session) drawHUD(c *ui.Canvas, between float32) {
	tints := make([]draw.Color, 0, powerCount)
	for p := range powerCount {
		if s.shows(p) {
			tints = append(tints, chips.Looks[p].Color)
		}
	}
	scenery.Tint(c, tints)
	s.drawScore(c, between)
	s.drawQuestion(c)
	s.drawRecord(c)
	if s.fate == playing {
		s.drawTimer(c)
		s.drawBanner(c, between)
		s.drawFooter(c)
	}
}

// shows reports whether an effect is to be seen: none outlasts the run.
func (s *session) shows(p chips.Power) bool { return s.fate == playing && s.active(p) }

func (s *session) mood() ui.Mood {
	switch {
	case s.fate != playing && s.beatsRecord():
		return ui.Happy
	case s.fate != playing:
		return ui.Sorry
	case s.sinceScore < cheerTime:
		return ui.Happy
	case s.hurried():
		return ui.Worried
	}
	return ui.Calm
}

func (s *session) drawScore(c *ui.Canvas, between float32) {
	c.Box(scoreCard, ui.Card)
	cheer := s.sinceScore.Progress(between, cheerTime/2)
	hop := 4 * cheer * (1 - cheer)
	if c.Calm {
		hop = 0
	}
	c.Art(s.outfit.Robot(s.mood()), scoreCard.Column(6, 108).Move(0, -8*hop), ui.White)
	text := scoreCard.After(110).Inset(8, 0)
	c.Text(s.setup.Player, text.Row(12, 28), ui.In(ui.Label, ui.Muted, ui.Centre))
	c.Say(draw.RoleScore, c.Words.Number(s.score), text.Row(42-7*hop, 68), ui.In(ui.Huge, ui.Accent, ui.Centre))
}

func (s *session) drawQuestion(c *ui.Canvas) {
	shown, edge, ink := s.question.Prompt, ui.Cream.Mix(ui.Raised, 0.4), ui.Text
	switch {
	case s.fate != playing:
		shown, edge = s.question.Explanation, ui.Green
	case s.active(easier):
		edge, ink = ui.Green, ui.Green
	case maths.IsHard(&s.question.Question):
		edge = ui.Violet
	}
	c.Box(questionCard, ui.LitCard(edge))
	c.Content("", shown, questionCard.Inset(24, 9), ui.In(ui.Huge, ink, ui.Centre))
	c.Describe(draw.Region{Role: draw.RoleQuestion, Text: c.Reading(shown), Box: questionCard})
}

func (s *session) drawRecord(c *ui.Canvas) {
	c.Box(recordCard, ui.Card)
	inside := recordCard.Inset(14, 0)
	if s.assisted {
		c.Fitted(draw.RoleEffect, c.Words.Get("click.unranked.assist"), inside.Inset(0, 8), ui.In(ui.Label, ui.Muted, ui.Centre))
		return
	}
	heading := c.Words.Say(words.Phrase{ID: "click.record", Name: c.Words.Get(s.setup.Mode.Name)})
	c.Text(heading, inside.Row(6, 38), ui.In(ui.Label, ui.Muted, ui.Centre))
	record := s.setup.Record
	if s.fate != playing && s.beatsRecord() { // its holder is yet to be named
		record = game.Record{Score: s.score, Holder: c.Words.Get("app.record.new")}
	}
	if record.Score == 0 {
		c.Art(ui.IconTrophy, inside.Row(46, 32), ui.Muted)
		c.Text(c.Words.Get("app.record.none"), inside.Row(82, 28), ui.In(ui.Small, ui.Muted, ui.Centre))
		return
	}
	number := c.Words.Number(record.Score)
	line := draw.Around(inside.Row(40, 44).Centre(), 42+c.Width(number, ui.Title), 44)
	c.Art(ui.IconTrophy, line.Column(0, 32), ui.Accent)
	c.Text(number, line.After(40), ui.In(ui.Title, ui.Text, ui.Left))
	c.Text(record.Holder, inside.Row(84, 28), ui.In(ui.Label, ui.Text, ui.Centre))
}

func (s *session) drawTimer(c *ui.Canvas) {
	color, icon, thickness := ui.Accent, ui.IconClock, float32(16)
	if s.hurried() {
		// One swell a second, in time with the tick.
		_, beat := math.Modf(float64(s.timeLeft))
		if color, icon = ui.Red, ui.IconWarning; !c.Calm {
			thickness += 2 * float32(math.Round(4*beat*beat))
		}
	}
	if s.active(slow) {
		color, icon = ui.Blue, chips.Looks[slow].Icon
	}
	c.Box(timerRow.Column(-4, 88), plate)
	c.Art(icon, timerRow.Column(4, 28), color)
	c.Say(draw.RoleTimer, c.Words.Number(s.secondsLeft()), timerRow.Column(36, 44), ui.In(ui.Body, ui.Text, ui.Centre))
	bar := timerRow.After(88)
	bar = draw.Around(bar.Centre(), bar.W, thickness)
	c.Box(bar, ui.Flat(ui.Shadow, thickness))
	share := float32(s.timeLeft / s.roundTime())
	fill := draw.Box{Radius: thickness, Top: color.Mix(ui.White, 0.35), Bottom: color}
	tip := thickness/2 + (bar.W-thickness)*share
	c.BoxPart(bar, fill, tip/bar.W)
	c.Box(bar.Column(tip-thickness/2, thickness), fill)
}

func (s *session) drawBanner(c *ui.Canvas, between float32) {
	if s.sinceBanner >= bannerTime {
		return
	}
	before := c.Fade(8 * (1 - s.sinceBanner.Progress(between, bannerTime)))
	c.Zoom(ui.Overshoot(s.sinceBanner.Progress(between, chips.AppearTime)), bannerBox.Centre())
	c.Badge(draw.RoleMessage, ui.IconStar, c.Words.Say(s.banner), bannerBox, ui.Violet)
	c.Restore(before)
}

func (s *session) drawFooter(c *ui.Canvas) {
	const effectWidth, pauseWidth, hearWidth = 226, 184, 56
	c.Box(footer.Column(-6, 274), plate)
	c.Text(c.Words.Count("click.level", s.tier()+1), footer.Column(4, 116), ui.In(ui.Label, ui.Text, ui.Left))
	track := footer.Column(124, 130).Inset(0, 17)
	c.Box(track, ui.Flat(ui.Raised, 6))
	c.BoxPart(track, ui.Flat(ui.Violet, 6), float32(s.score%pointsPerTier)/pointsPerTier)

	for p := range powerCount {
		if !s.active(p) {
			continue
		}
		look, pill := chips.Looks[p], footer.Column(280+float32(p)*(effectWidth+12), effectWidth).Inset(0, 2)
		c.Box(pill, ui.Flat(look.Color.Mix(ui.White, 0.55), pill.H/2))
		c.BoxPart(pill, ui.Flat(look.Color, pill.H/2), float32(s.effects[p])/float32(effectTime))
		c.Art(look.Icon, pill.Column(14, 28), ui.Night)
		text := c.Words.Say(words.Phrase{ID: "click.effect", Name: c.Words.Get(look.Title), Count: s.effects[p].WholeSeconds()})
		c.Say(draw.RoleEffect, text, pill.After(50).Inset(2, 0), ui.In(ui.Label, ui.Night, ui.Left))
	}
	if s.isReadAloud {
		c.Button(game.HearButton, footer.Column(footer.W-pauseWidth-hearWidth-8, hearWidth))
	}
	c.Button(game.PauseButton, footer.After(footer.W-pauseWidth))
}
