package app

import (
	"cmp"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// settleTime outlasts every animation of an ending.
const settleTime = 3 * game.Second

// ending is what the name prompt and the game-over screen share: the finished session, still
// drawn behind a card.
type ending struct {
	app    *App
	play   *playScreen
	result game.Result
	row    store.Row
	// place is the run's place in the top ten, or 0.
	place  int
	sparks *ui.Sparks
	age    game.Ticks
}

// end stores the result before anything is asked, so that nothing the player does can lose it.
func (a *App) end(play *playScreen, result game.Result) {
	e := &ending{app: a, play: play, result: result, sparks: ui.NewSparks(play.setup.Seed.Stream(0))}
	e.row = play.rowOf(result)
	a.show(&overScreen{e})
	e.rank()
}

// rank stores the score, with the tiebreak if the latest tick gave it, and asks for a name if that
// makes it a record.
func (e *ending) rank() {
	if tiebreak := e.play.out.Tiebreak; tiebreak != nil {
		e.row.Tiebreak = store.Tiebreak(*tiebreak)
	}
	before := e.place
	if e.place = e.play.submit(e.result, e.row); e.place != 1 || before == 1 {
		return
	}
	card := e.result.Card
	e.sparks.Celebrate(draw.Vec{X: card.X, Y: card.Y + 80})
	e.sparks.Celebrate(draw.Vec{X: card.Right(), Y: card.Y + 80})
	e.age = 0
	e.app.show(&nameScreen{ending: e})
}

func (e *ending) step() {
	const fanfareDelay = game.Second / 2 // the game's own last sound comes first
	e.play.advance(game.Input{Pointer: e.app.pointer.at})
	if e.play.out.Tiebreak != nil {
		e.rank()
	}
	e.sparks.Step()
	if e.age++; e.age == fanfareDelay && e.place == 1 {
		e.app.play(game.SoundRecord)
	}
}

func (e *ending) settled() bool { return e.age > settleTime && !e.play.out.Working }

// drawCard draws the session and the top of the card, and returns the room left on the card.
func (e *ending) drawCard(c *ui.Canvas) draw.Rect {
	between := e.app.clock.between()
	e.sparks.Draw(c, between)
	e.play.session.Draw(c, between)
	card := e.result.Card
	if e.place == 1 {
		c.Box(card, ui.LitCard(ui.Accent))
	} else {
		c.Box(card, ui.Card)
	}
	card = card.Inset(32, 20)
	c.Say(draw.RoleMessage, c.Words.Get(e.result.Headline), card.Row(0, 52), ui.In(ui.Title, ui.Text, ui.Centre))
	c.Text(c.Words.Count("app.points", e.result.Score), card.Row(62, 84), ui.In(ui.Huge, ui.Accent, ui.Centre))
	e.drawStanding(c, card.Row(158, 42))
	return card.Row(card.H-200, 200)
}

func (e *ending) drawStanding(c *ui.Canvas, box draw.Rect) {
	quiet := ui.In(ui.Small, ui.Muted, ui.Centre)
	switch {
	case e.place == 1:
		c.Badge(draw.RoleMessage, ui.IconTrophy, c.Words.Get("app.record.new"), box, ui.Accent)
	case e.place > 1:
		c.Badge(draw.RoleMessage, ui.IconStar, c.Words.Count("app.place", e.place), box, ui.Violet)
	default:
		c.Text(c.Words.Get(cmp.Or(e.play.unranked(e.result), "app.encourage")), box, quiet)
	}
}

var againButton = ui.Button{Target: draw.Target{Name: "again"}, Label: "app.again", Icon: ui.IconAgain, Color: ui.Green, Key: "R"}

// exits reports whether an event is the game's own way out.
func (p *playScreen) exits(e input.Event) bool { return p.game.Exit != nil && p.game.Exit.UsedBy(e) }

// overScreen offers another go.
type overScreen struct{ *ending }

func (s *overScreen) name() string { return string(s.play.game.ID) + "/over" }

func (s *overScreen) handle(e input.Event) {
	switch {
	case againButton.UsedBy(e):
		s.play.restart()
	case menuButton.UsedBy(e), e.Pressed(input.Escape), s.play.exits(e):
		s.app.openMenu(s.play.game)
	case e.Clicked(scoresButton.Target):
		s.app.openScores(s, s.play.game, s.play.setup.Mode, s.row.ID)
	}
}

func (s *overScreen) draw(c *ui.Canvas) {
	room := s.drawCard(c)
	c.Button(againButton, room.Row(32, 80))
	for i, button := range [...]ui.Button{scoresButton, *cmp.Or(s.play.game.Exit, &menuButton)} {
		c.Button(button, room.Row(128, 60).Cell(i, 2, 1, ui.Gap))
	}
}

// LongestName is the most characters that a player's name may have.
const LongestName = 32

var saveButton = ui.Button{Target: draw.Target{Name: "save"}, Label: "app.name.save", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}

// nameScreen asks who set a record. The record is already stored, under the current player.
type nameScreen struct {
	*ending
	typed, composing string
}

func (*nameScreen) name() string { return "name" }

func (s *nameScreen) handle(e input.Event) {
	switch {
	case e.Kind == input.Typed:
		s.add(e.Text)
	case e.Kind == input.Composing:
		s.composing = e.Text
	case e.Kind == input.KeyPress && s.composing != "":
		// The input method has the keys.
	case e.Kind == input.KeyPress && e.Key == input.Backspace:
		characters := ui.Characters(s.typed)
		s.typed = strings.Join(characters[:max(len(characters)-1, 0)], "")
	case e.Pressed(input.Enter), e.Pressed(input.Escape), e.Clicked(saveButton.Target), e.Kind == input.Quit:
		if name := store.CleanName(s.typed); name != "" {
			s.row.Name = name
			s.app.tell(s.app.scores.Amend(s.row))
		}
		s.app.show(&overScreen{s.ending})
	}
}

func (s *nameScreen) add(text string) {
	const mostBytes = 16 * LongestName // one character can carry any number of marks
	s.composing = ""
	// The dots keep CleanName from trimming a space between two words.
	text = store.CleanName("." + text[:min(len(text), 2*mostBytes)] + ".")
	for _, r := range text[1 : len(text)-1] {
		longer := s.typed + string(r)
		if len(ui.Characters(longer)) > LongestName || len(longer) > mostBytes {
			s.app.note(words.Phrase{ID: "app.name.long", Count: LongestName})
			return
		}
		s.typed = strings.TrimLeft(longer, " ")
	}
}

func (s *nameScreen) draw(c *ui.Canvas) {
	room := s.drawCard(c)
	c.Text(c.Words.Get("app.name.ask"), room.Row(0, 36), ui.In(ui.Body, ui.Text, ui.Centre))
	field := room.Row(46, 68)
	c.Box(field, draw.Box{Radius: 16, Top: ui.Night, Bottom: ui.Night, Edge: ui.Blue, EdgeWidth: 3})
	text, inside := s.typed+s.composing, field.Inset(20, 0)
	c.Describe(draw.Region{Role: draw.RoleInput, Text: text, Box: field})
	written := c.Write(text, inside, ui.In(ui.Title, ui.Text, ui.Centre))
	if text == "" {
		written = c.Write(s.row.Name, inside, ui.In(ui.Body, ui.Muted.Fade(0.8), ui.Centre))
		written = written.Column(-8, 0)
	}
	if s.composing != "" {
		width := written.W * c.Width(s.composing, ui.Title) / max(c.Width(text, ui.Title), 1)
		c.Box(draw.XYWH(written.Right()-width, field.Bottom()-12, width, 3), ui.Flat(ui.Blue, 1))
	}
	c.Box(draw.XYWH(written.Right()+2, field.Y+14, 3, field.H-28), ui.Flat(ui.Accent, 1))
	c.Button(saveButton, room.Row(128, 60))
}
