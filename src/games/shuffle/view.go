package shuffle

import (
	"cmp"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	levelCard = draw.XYWH(24, 12, 324, 88)
	movesCard = draw.XYWH(372, 12, 536, 88)
	clockCard = draw.XYWH(932, 12, 324, 88)
	leftSide  = draw.XYWH(24, frame.Y, 324, frame.H)
	rightSide = draw.XYWH(932, frame.Y, 324, frame.H)
)

// Draw implements game.Session.
func (s *session) Draw(c *ui.Canvas, between float32) {
	s.drawTop(c)
	s.drawBoard(c, between)
	s.sparks.Draw(c, between)
	if s.over() {
		s.drawComparison(c)
		return
	}
	s.drawTools(c)
	s.drawHelper(c)
}

func (s *session) drawTop(c *ui.Canvas) {
	mode := s.setup.Mode
	c.Box(levelCard, ui.Card)
	c.Box(levelCard.Column(16, 56).Inset(0, 16), ui.Flat(mode.Color, 16))
	c.Art(mode.Icon, levelCard.Column(26, 36), ui.Night)
	c.Text(c.Words.Get(mode.Name), levelCard.After(86).Row(12, 36), ui.In(ui.Body, ui.Text, ui.Left))
	c.Text(s.setup.Player, levelCard.After(86).Row(48, 26), ui.In(ui.Small, ui.Muted, ui.Left))

	c.Box(movesCard, ui.Card)
	line, count, color := movesCard.Inset(28, 0), c.Words.Number(s.moves), ui.Accent
	if s.limit > 0 {
		if !s.allows(fewMoves + 1) {
			color = ui.Red
		}
		bar := line.Row(66, 10)
		c.Box(bar, ui.Flat(ui.Night, 5))
		c.BoxPart(bar, ui.Flat(color, 5), 1-float32(s.moves)/float32(s.limit))
		line, count = line.Row(6, 58), c.Words.Say(words.Phrase{ID: "shuffle.moves.of", Count: s.moves, Other: s.limit})
	}
	c.Text(c.Words.Get("shuffle.moves"), line.Column(0, 180), ui.In(ui.Body, ui.Muted, ui.Left))
	c.Say(draw.RoleMoves, count, line.After(190), ui.In(ui.Title, color, ui.Right))

	c.Box(clockCard, ui.Card)
	c.Art(ui.IconClock, clockCard.Column(22, 34), ui.Muted)
	c.Text(c.Words.Get("shuffle.time"), clockCard.Column(66, 90), ui.In(ui.Body, ui.Muted, ui.Left))
	c.Text(s.elapsed.Clock(), clockCard.Column(160, 142), ui.In(ui.Title, ui.Text, ui.Right))
}

func (s *session) drawTools(c *ui.Canvas) {
	goal := leftSide.Row(0, 176)
	c.Box(goal, ui.Card)
	grid := draw.Around(goal.Centre(), 296, 152)
	for cell := range s.now.Cells() - 1 { // the goal, in small, as a reminder
		box, color, ink := grid.Cell(cell, s.size, s.size, 4), ui.Raised, ui.Text
		if s.now.At(cell).Home() == cell {
			color, ink = ui.Green, ui.Night
		}
		c.Box(box, ui.Flat(color, 8))
		c.Write(strconv.Itoa(cell+1), box, ui.In(ui.Label, ink, ui.Centre))
	}
	for i, button := range [...]ui.Button{undoButton, redoButton, sameButton, newButton, game.PauseButton, exitButton} {
		c.Button(button, leftSide.Row(188, 348).Cell(i, 1, 6, 8))
	}
}

var tileWays = [board.MoveCount]words.ID{
	board.Up: "shuffle.down", board.Down: "shuffle.up", board.Left: "shuffle.right", board.Right: "shuffle.left",
}

var keyLetters = [board.MoveCount]string{board.Up: "W", board.Down: "S", board.Left: "A", board.Right: "D"}

// advice is what Bit says, and how.
func (s *session) advice(c *ui.Canvas) (draw.Role, words.Phrase, ui.Mood) {
	cell, m, hinting := s.nextCell()
	switch {
	case hinting:
		phrase := words.Phrase{
			ID: "shuffle.hint.near", Count: len(s.hint.moves), Name: strconv.Itoa(int(s.now.At(cell))), Detail: c.Words.Get(tileWays[m]),
		}
		if s.hint.proved {
			phrase.ID = "shuffle.hint.shortest"
		}
		return draw.RoleMessage, phrase, ui.Happy
	case s.hint != nil:
		return draw.RoleText, words.Phrase{ID: "shuffle.hint.thinking"}, ui.Calm
	}
	offer, mood := words.Phrase{ID: "shuffle.hint.offer.ranked"}, ui.Calm
	if !s.ranked() || s.setup.Mode.Casual {
		offer.ID = "shuffle.hint.offer"
	}
	if !s.allows(fewMoves + 1) {
		mood = ui.Worried
	}
	return draw.RoleText, offer, mood
}

func (s *session) drawHelper(c *ui.Canvas) {
	card := rightSide.Row(0, 318)
	role, advice, mood := s.advice(c)
	if s.hint != nil {
		c.Box(card, ui.LitCard(ui.Blue))
	} else {
		c.Box(card, ui.Card)
	}
	card = card.Inset(20, 14)
	c.Art(ui.Mascot(mood), card.Row(0, 124), ui.White)
	c.Paragraph(role, c.Words.Say(advice), card.Row(134, 114), ui.In(ui.Label, ui.Text, ui.Centre))
	if _, m, hinting := s.nextCell(); hinting && s.hint.final {
		key := words.Phrase{ID: "shuffle.hint.key", Name: cmp.Or(c.KeyNames[keyLetters[s.byKey(m)]], keyLetters[s.byKey(m)])}
		if s.byKey(m) == m {
			key.ID = "shuffle.hint.key.gap"
		}
		c.Text(c.Words.Say(key), card.Row(256, 28), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
	if s.hint != nil && !s.hint.final {
		c.Text(c.Words.Get("shuffle.hint.proving"), card.Row(250, 26), ui.In(ui.Small, ui.Muted, ui.Centre))
		c.Box(card.Row(280, 8), ui.Flat(ui.Night, 4))
		c.BoxPart(card.Row(280, 8), ui.Flat(ui.Blue, 4), float32(s.library.Built()))
	}

	buttons, show := rightSide.Row(334, 202), showButton
	if s.showing {
		show.Label, show.Icon, show.Color = "shuffle.show.pause", ui.IconPause, ui.Accent
	}
	c.Button(hintButton, buttons.Cell(0, 1, 3, 11))
	c.Button(show, buttons.Cell(1, 1, 3, 11))
	if s.hint != nil {
		c.Button(stepButton, buttons.Cell(4, 2, 3, 11))
		c.Button(cancelButton, buttons.Cell(5, 2, 3, 11))
	}
}

// drawComparison puts the player's moves beside the fewest that would have done.
func (s *session) drawComparison(c *ui.Canvas) {
	row := draw.XYWH(endCard.X, endCard.Bottom()+12, endCard.W, 40)
	c.Badge(draw.RoleText, ui.IconPlayer, c.Words.Count("shuffle.over.moves", s.moves), row.Column(0, 260), ui.Cream)
	best := words.Phrase{ID: "shuffle.over.proving"}
	if s.shortest != nil {
		best = words.Phrase{ID: "shuffle.over.near", Count: len(s.shortest.moves)}
		if s.shortest.proved {
			best.ID = "shuffle.over.shortest"
		}
	}
	c.Badge(draw.RoleText, iconBulb, c.Words.Say(best), row.After(260), ui.Blue)
}
