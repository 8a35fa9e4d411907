package arcade

import (
	"strings"

	"compuclick/src/game"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// helpButton returns the button that opens a page of a game's help.
func (s *Screens) helpButton(help game.Page) layout.Button {
	return layout.Press(ui.Button{Label: help.Title, Icon: help.Icon}, func() {
		s.Shell.Push(&page.Page{Navigator: s.Shell, Name: "help", View: help.View})
	})
}

// openCredits names the games whose designs are followed, and the libraries' licences.
func (s *Screens) openCredits() {
	catalogue := s.State.Words()
	section := func(heading, text words.ID) layout.Node {
		lines := []layout.Node{layout.Words(heading).In(ui.Body, ui.Accent)}
		for line := range strings.SplitSeq(catalogue.Get(text), "\n") {
			lines = append(lines, layout.Plain(line))
		}
		return layout.Column(lines...).Gap(6)
	}
	card := func(sections ...layout.Node) layout.Node {
		return layout.Share(1, layout.Card(layout.Column(sections...)))
	}
	view := game.Headed(
		game.Heading(creditsButton.Label, creditsButton.Icon, layout.Plain(s.Version).In(ui.Small, ui.Muted)),
		layout.Row(
			card(section("app.credits.games", "app.credits.games.text"), section("app.credits.ours", "app.credits.ours.text")),
			card(section("app.credits.libraries", "app.credits.libraries.text")),
		),
	)
	s.Shell.Push(&page.Page{Navigator: s.Shell, Name: "credits", View: func() layout.Node { return view }})
}
