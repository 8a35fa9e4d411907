package app

import (
	"cmp"
	"slices"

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
	if before > 0 {
		e.app.tell(e.app.scores.Amend(e.row)) // it keeps its row even if it has lost its place
	}
	if e.place = e.play.submit(e.result, e.row); e.place != 1 || before == 1 {
		return
	}
	card := e.result.Card
	e.sparks.Celebrate(draw.Vec{X: card.X, Y: card.Y + 80})
	e.sparks.Celebrate(draw.Vec{X: card.Right(), Y: card.Y + 80})
	e.age = 0
	e.app.show(&nameScreen{e, ui.Field{Most: store.LongestName}, spillTime})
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
	c.Text(c.Words.Count("app.points", e.result.Score), card.Row(58, 84), ui.In(ui.Huge, ui.Accent, ui.Centre))
	e.drawStanding(c, card.Row(152, 42))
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

var practiseButton = ui.Button{Target: draw.Target{Name: "practise"}, Label: "app.practise", Icon: ui.IconBook, Color: ui.Accent}

// exits reports whether an event is the game's own way out.
func (p *playScreen) exits(e input.Event) bool { return p.game.Exit != nil && p.game.Exit.UsedBy(e) }

// overScreen offers another go.
type overScreen struct{ *ending }

func (s *overScreen) name() string { return string(s.play.game.ID) + "/over" }

func (s *overScreen) handle(e input.Event) {
	switch {
	case game.AgainButton.UsedBy(e):
		s.play.restart()
	case game.MenuButton.UsedBy(e), e.Pressed(input.Escape), s.play.exits(e):
		s.app.openMenu(s.play.game)
	case e.Clicked(practiseButton.Target):
		g := s.play.game
		s.app.start(g, game.Setup{Mode: g.Mode(s.result.Practice), Origin: game.Direct, Missed: s.result.Missed})
	case e.Clicked(scoresButton.Target):
		s.app.openScores(s, s.play.game, s.play.setup.Mode, s.row.ID)
	}
}

func (s *overScreen) draw(c *ui.Canvas) {
	room := s.drawCard(c)
	if s.result.Missed == "" {
		c.Button(game.AgainButton, room.Row(32, 80))
	} else {
		c.Button(game.AgainButton, room.Row(0, 64))
		c.Button(practiseButton, room.Row(74, 56))
	}
	for i, button := range [...]ui.Button{scoresButton, *cmp.Or(s.play.game.Exit, &game.MenuButton)} {
		c.Button(button, room.Row(140, 56).Cell(i, 2, 1, ui.Gap))
	}
}

var saveButton = ui.Button{Target: draw.Target{Name: "save"}, Label: "app.name.save", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}

// nameScreen asks who set a record. The record is already stored, under the current player.
type nameScreen struct {
	*ending
	field ui.Field
	// spill is the age until which a movement key is taken to be left over from the game.
	spill game.Ticks
}

const spillTime = game.Second / 3

func (*nameScreen) name() string { return "name" }

func (s *nameScreen) handle(e input.Event) {
	moves := func(b game.Binding) bool {
		return b.Pad >= input.PadUp && b.Pad <= input.PadRight && e.Text == string(b.Letter)
	}
	if e.Kind == input.Typed && s.field.Text == "" && s.age < s.spill && slices.ContainsFunc(s.play.game.Keys, moves) {
		s.spill = s.age + spillTime
		return
	}
	switch used, full := s.field.Handle(e); {
	case full:
		s.app.note(words.Phrase{ID: "app.prompt.full", Count: store.LongestName})
	case used:
	case e.Pressed(input.Enter), e.Pressed(input.Escape), e.Clicked(saveButton.Target), e.Kind == input.Quit:
		if name := store.CleanName(s.field.Text); name != "" {
			s.row.Name = name
			s.app.tell(s.app.scores.Amend(s.row))
		}
		s.app.show(&overScreen{s.ending})
	}
}

func (s *nameScreen) draw(c *ui.Canvas) {
	room := s.drawCard(c)
	c.Text(c.Words.Get("app.name.ask"), room.Row(0, 36), ui.In(ui.Body, ui.Text, ui.Centre))
	c.Field(&s.field, room.Row(46, 68), s.app.nameOf(s.row.Name))
	c.Button(saveButton, room.Row(128, 60))
}
