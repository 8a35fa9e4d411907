package app

import (
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// introScreen plays a game's opening animation. Any key or click skips it.
type introScreen struct {
	app  *App
	game *game.Game
	age  game.Ticks
}

// enter opens a game from outside it.
func (a *App) enter(g *game.Game) {
	if g.Intro == nil || a.canvas.Calm {
		a.openMenu(g)
		return
	}
	a.open, a.theme = g, g.Music
	a.show(&introScreen{app: a, game: g})
}

func (s *introScreen) name() string { return string(s.game.ID) + "/loading" }

func (s *introScreen) handle(e input.Event) {
	if e.Kind == input.Press || e.Kind == input.KeyPress {
		s.app.openMenu(s.game)
	}
}

func (s *introScreen) step() {
	if s.age++; s.age >= game.IntroTime {
		s.app.openMenu(s.game)
	}
}

func (s *introScreen) draw(c *ui.Canvas) {
	s.game.Intro(c, s.age.Progress(s.app.clock.between(), game.IntroTime))
	c.Text(c.Words.Get("app.skip"), game.Content.Row(600, 40), ui.In(ui.Small, ui.Muted, ui.Centre))
}
