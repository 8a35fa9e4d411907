package page

import (
	"strings"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// notice shows text that needs time to read, and may ask for a yes.
type notice struct {
	Page
	title  words.ID
	lines  []string
	yes    layout.Node
	scroll layout.Scroll
}

func newNotice(navigator app.Navigator, title words.ID, text string) *notice {
	n := &notice{title: title, lines: strings.Split(text, "\n")}
	n.Page = Page{Navigator: navigator, Name: "notice", View: n.view}
	return n
}

// Notice returns a screen that shows every line of a text.
func Notice(navigator app.Navigator, title words.ID, text string) app.Screen {
	return newNotice(navigator, title, text)
}

// Confirm returns a Notice with a button, which closes it and then calls do.
func Confirm(navigator app.Navigator, yes ui.Button, text string, do func()) app.Screen {
	n := newNotice(navigator, yes.Label, text)
	yes.Target = draw.Target{Name: "yes"} // or a double click on the button that asked would say yes
	button := layout.Press(yes, func() {
		navigator.Pop()
		do()
	})
	n.yes = layout.Centre(layout.Wide(layout.Between(0, 480), button.Tall(layout.BigButton)))
	return n
}

func (n *notice) view() layout.Node {
	lines := layout.List{Scroll: &n.scroll, Count: len(n.lines), Columns: 1, Item: func(i int) layout.Node {
		return layout.Plain(n.lines[i]).As(draw.RoleMessage)
	}}
	return game.Titled(n.title, ui.IconWarning, layout.Panel(ui.LitCard(ui.Accent), 32, 24, layout.Column(lines, n.yes)))
}
