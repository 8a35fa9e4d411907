package arcade

import (
	"slices"

	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// recordName asks who set a record. The record is already stored, under the current player.
type recordName struct {
	*ending
	field ui.Field
	// spillEnd is the age until which a movement key is taken to be left over from the game.
	spillEnd game.Ticks
	// savingEnd is set once the name is on its way to the file. It is the age at which the screen goes regardless.
	savingEnd game.Ticks
}

const spillTime = game.Second / 3

func (s *recordName) saving() bool { return s.savingEnd > 0 }

func (s *recordName) Traits() app.Traits {
	traits := s.traits("name")
	traits.Moving = traits.Moving || s.saving()
	return traits
}

func (s *recordName) Step() {
	s.ending.Step()
	if s.saving() && s.age >= s.savingEnd {
		s.leave()
	}
}

func (s *recordName) Handle(e input.Event) {
	switch {
	case s.saving():
	case s.isSpill(e):
		s.spillEnd = s.age + spillTime
	case s.view().Handle(e):
	case e.Pressed(input.Enter), e.Pressed(input.Escape):
		s.save()
	}
}

func (s *recordName) isSpill(e input.Event) bool {
	moves := func(b game.Binding) bool {
		return b.Pad >= input.PadUp && b.Pad <= input.PadRight && e.Text == string(b.Letter)
	}
	return e.Kind == input.Typed && s.field.Text == "" && s.age < s.spillEnd && slices.ContainsFunc(s.play.game.Keys, moves)
}

// Close keeps what has been typed, however the screen is left.
func (s *recordName) Close() {
	if !s.saving() {
		s.storeName(nil)
	}
}

func (s *recordName) save() {
	s.savingEnd = s.age + fileWait
	if !s.storeName(s.leave) {
		s.leave()
	}
}

// storeName reports whether a name has been typed.
func (s *recordName) storeName(then func()) bool {
	name := store.CleanName(s.field.Text)
	if name != "" {
		s.row.Name = name
		s.play.scores.Amend(s.row, s.play.owner(), then)
	}
	return name != ""
}

func (s *recordName) leave() {
	if shell := s.play.screens.Shell; shell.IsTop(s) {
		shell.Pop()
	}
}

func (s *recordName) Draw(c *ui.Canvas, between float32) {
	s.drawSession(c, between)
	s.view().Draw(c, s.result.Card)
}

func (s *recordName) view() layout.Node {
	screens := s.play.screens
	field := layout.Input{Field: &s.field, Tall: true, Faint: layout.Plain(screens.nameOf(s.row.Name))}
	field.Edited = func(full bool) {
		if full {
			screens.Shell.Note(words.Phrase{ID: "app.prompt.full", Count: school.LongestName})
		}
	}
	save := ui.Button{Label: "app.name.save", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}
	return s.card(layout.Column(
		layout.Words("app.name.ask").In(ui.Body, ui.Text).Centred(),
		layout.Tall(layout.Exactly(68), field),
		layout.Press(save, s.save).Tall(62),
	).Gap(12))
}
