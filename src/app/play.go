package app

import (
	"math/rand/v2"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// playScreen runs a session.
type playScreen struct {
	app     *App
	game    *game.Game
	setup   game.Setup
	session game.Session
	pending []input.Event
	out     game.Events
}

func (a *App) start(g *game.Game, mode game.Mode) {
	setup := game.Setup{
		Mode: mode, Seed: game.Seed(rand.Uint64()), Ranked: a.Seed == nil, Record: a.record(g, mode), Pointer: a.pointer.at,
	}
	if a.Seed != nil {
		setup.Seed = *a.Seed
	}
	a.theme = g.Music
	a.show(&playScreen{app: a, game: g, setup: setup, session: g.Start(setup)})
}

func (p *playScreen) name() string { return string(p.game.ID) + "/play" }

func (p *playScreen) handle(e input.Event) {
	pauses := e.Kind == input.Away || e.Shortcut('p') || e.Pressed(input.Escape) || e.Clicked(game.PauseButton.Target)
	if !pauses && e.Kind != input.Quit {
		p.pending = append(p.pending, e)
		return
	}
	if len(p.pending) > 0 {
		p.step() // what came before the pause still counts, and may end the game
	}
	switch {
	case p.app.screen != screen(p):
	case pauses:
		p.app.show(&pauseScreen{p})
	default:
		p.leave()
	}
}

func (p *playScreen) step() {
	p.advance(game.Input{Events: p.pending, Pointer: p.app.pointer.at})
	p.pending = p.pending[:0]
	if p.out.Result != nil {
		p.app.end(p, *p.out.Result)
	}
}

// advance runs one tick of the session and plays its sounds.
func (p *playScreen) advance(in game.Input) {
	p.out = game.Events{Sounds: p.out.Sounds[:0]}
	p.session.Step(in, &p.out)
	for _, sound := range p.out.Sounds {
		p.app.play(sound)
	}
}

func (p *playScreen) draw(c *ui.Canvas) {
	p.session.Draw(c, p.app.clock.between())
}

// leave ends the session early, keeping its score if it has one to keep.
func (p *playScreen) leave() {
	var out game.Events
	p.session.Leave(&out)
	if out.Result != nil {
		if row, place := p.submit(*out.Result); place > 0 && !p.app.scores.Unsaved() {
			p.app.note(words.Phrase{ID: "app.scores.kept", Count: row.Score})
		}
	}
}

// submit stores a result under the current player, and returns its place in the top ten, or 0.
func (p *playScreen) submit(result game.Result) (store.Row, int) {
	if !p.setup.Ranked || result.Score == 0 {
		return store.Row{}, 0
	}
	row := store.NewRow(tableOf(p.game, p.setup.Mode), result.Score, p.app.playerName(), time.Now())
	place, report := p.app.scores.Submit(row)
	p.app.tell(report)
	return row, place
}

var (
	resumeButton  = ui.Button{Target: draw.Target{Name: "resume"}, Label: "app.resume", Icon: ui.IconPlay, Color: ui.Green, Key: "P"}
	restartButton = ui.Button{Target: draw.Target{Name: "restart"}, Label: "app.restart", Icon: ui.IconAgain, Key: "R"}
	menuButton    = ui.Button{Target: draw.Target{Name: "menu"}, Label: "app.menu", Icon: ui.IconHome, Key: "M"}
)

// pauseScreen hides the game, so that a pause is no time to think in.
type pauseScreen struct{ play *playScreen }

func (*pauseScreen) name() string { return "pause" }

func (s *pauseScreen) handle(e input.Event) {
	a := s.play.app
	switch {
	case e.Clicked(resumeButton.Target), e.Shortcut('p'), e.Pressed(input.Escape):
		a.show(s.play)
	case e.Clicked(settingsButton.Target):
		a.show(&settingsScreen{subScreen{a, s}})
	case e.Clicked(restartButton.Target), e.Shortcut('r'):
		s.play.leave()
		a.start(s.play.game, s.play.setup.Mode)
	case e.Clicked(menuButton.Target), e.Shortcut('m'), e.Kind == input.Quit:
		s.play.leave()
		a.openMenu(s.play.game)
	}
}

func (s *pauseScreen) draw(c *ui.Canvas) {
	card := draw.Around(content.Centre(), 480, 560).Move(0, 20)
	c.Box(card, ui.Card)
	card = card.Inset(40, 24)
	c.Art(ui.Mascot(ui.Asleep), card.Row(0, 128), ui.White)
	c.Text(c.Words.Get("app.paused"), card.Row(136, 56), ui.In(ui.Title, ui.Text, ui.Centre))
	for i, button := range [...]ui.Button{resumeButton, restartButton, settingsButton, menuButton} {
		c.Button(button, card.Row(208, 296).Cell(i, 1, 4, 12))
	}
}
