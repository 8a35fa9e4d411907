package arcade

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// over offers another go.
type over struct {
	*ending
	name string
	// mayBeRecord is set for a score that is as good as the best known here.
	mayBeRecord bool
}

// pending reports whether the card is held back while the score is stored, after which a name may be asked.
func (s *over) pending() bool {
	wait := fileWait
	if s.mayBeRecord {
		wait = recordWait
	}
	return s.storing && s.place == 0 && s.age < wait
}

func (s *over) Traits() app.Traits {
	if s.pending() {
		return s.traits(s.play.name)
	}
	return s.traits(s.name)
}

// askName opens the prompt, unless the player has gone on to something else.
func (s *over) askName() {
	if shell := s.play.screens.Shell; shell.IsTop(s) {
		shell.Push(&recordName{ending: s.ending, field: ui.Field{Most: school.LongestName}, spillEnd: spillTime})
	}
}

func (s *over) Handle(e input.Event) {
	if s.pending() || s.view().Handle(e) {
		return
	}
	if s.play.exits(e) || e.Pressed(input.Escape) {
		s.play.screens.openMenu(s.play.game)
	}
}

func (s *over) Draw(c *ui.Canvas, between float32) {
	s.drawSession(c, between)
	if !s.pending() {
		s.view().Draw(c, s.result.Card)
	}
}

func (*over) Close() {}

func (s *over) view() layout.Node {
	p := s.play
	again := layout.Press(game.AgainButton, func() { p.restart("") })
	scores := layout.Press(scoresButton, func() { p.screens.openScores(p.game, p.setup.Mode, s.row.ID) })
	second := s.secondChoice()
	if second == nil {
		again = again.Tall(layout.BigButton)
	} else {
		again = again.Tall(64)
	}
	return s.card(layout.Column(again, second, layout.Buttons(scores, layout.Press(p.exitButton(), nil))).Gap(12))
}

// secondChoice returns the button to practise what was missed, or to play the same again, or nil.
func (s *over) secondChoice() layout.Node {
	p, result := s.play, s.result
	switch {
	case result.Missed != "":
		return layout.Press(ui.Button{Label: "app.practise", Icon: ui.IconBook, Color: ui.Accent}, func() {
			p.screens.Start(p.game, game.Setup{Mode: p.game.Mode(result.Practice), Origin: game.Direct, Missed: result.Missed})
		})
	case result.Repeat != "":
		button := p.game.RepeatButton
		button.Color = ui.Accent
		return layout.Press(button, func() { p.restart(result.Repeat) })
	}
	return nil
}
