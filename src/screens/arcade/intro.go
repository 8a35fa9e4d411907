package arcade

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
)

// intro plays a game's opening animation. Any key or click skips it.
type intro struct {
	game *game.Game
	done func()
	age  game.Ticks
}

func (s *intro) Traits() app.Traits {
	return app.Traits{Name: string(s.game.ID) + "/loading", Game: s.game, Music: s.game.Music, Moving: true}
}

func (s *intro) Handle(e input.Event) {
	if e.Kind == input.Press || e.Kind == input.KeyPress {
		s.done()
	}
}

func (s *intro) Step() {
	s.age++
	if s.age >= game.IntroTime {
		s.done()
	}
}

func (s *intro) Draw(c *ui.Canvas, between float32) {
	s.game.Intro(c, s.age.Progress(between, game.IntroTime))
	page.DrawFootnote(c, "app.skip")
}

func (*intro) Close() {}
