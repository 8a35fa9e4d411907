package app

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	resumeButton  = ui.Button{Target: draw.Target{Name: "resume"}, Label: "app.resume", Icon: ui.IconPlay, Color: ui.Green, Key: "P"}
	restartButton = ui.Button{Target: draw.Target{Name: "restart"}, Label: "app.restart", Icon: ui.IconAgain, Key: "R"}
)

// pauseScreen hides the game, so that a pause is no time to think in.
type pauseScreen struct {
	play *playScreen
	// asked is set once starting again has been asked for, where that would lose a checkpoint.
	asked bool
}

func (*pauseScreen) name() string { return "pause" }

func (s *pauseScreen) handle(e input.Event) {
	a := s.play.app
	switch {
	case resumeButton.UsedBy(e), e.Pressed(input.Escape):
		a.show(s.play)
	case e.Clicked(game.SettingsButton.Target):
		a.openSettings(s, s.play.game)
	case e.Clicked(helpTarget):
		a.show(&helpScreen{subScreen{a, s}, s.help()})
	case restartButton.UsedBy(e) && s.play.setup.Origin == game.Campaign && !s.asked:
		s.asked = true
		a.note(words.Phrase{ID: "app.restart.sure"})
	case restartButton.UsedBy(e):
		s.play.leave()
		s.play.restart()
	case game.MenuButton.UsedBy(e), s.play.exits(e):
		s.play.leave()
		a.openMenu(s.play.game)
	case e.Kind == input.Quit:
		s.play.leave()
	}
}

// help is the page that names the keys.
func (s *pauseScreen) help() game.Page { return s.play.game.Help[len(s.play.game.Help)-1] }

func (s *pauseScreen) draw(c *ui.Canvas) {
	card := draw.Around(game.Content.Centre(), 480, 612).Move(0, 4)
	c.Box(card, ui.Card)
	card = card.Inset(40, 24)
	c.Art(ui.Mascot(ui.Asleep), card.Row(0, 128), ui.White)
	c.Text(c.Words.Get("app.paused"), card.Row(136, 56), ui.In(ui.Title, ui.Text, ui.Centre))
	help := ui.Button{Target: helpTarget, Label: s.help().Title, Icon: s.help().Icon}
	for i, button := range [...]ui.Button{resumeButton, restartButton, help, game.SettingsButton, game.MenuButton} {
		c.Button(button, card.Row(204, 360).Cell(i, 1, 5, 12))
	}
}
