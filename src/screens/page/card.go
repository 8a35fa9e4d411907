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

// Card is a few sentences from the mascot, with a button for each thing that can be done about them.
type Card struct {
	Title words.ID
	Icon  *draw.Art
	Mood  ui.Mood
	// Lead, if set, stands out above the Text, whose lines are paragraphs.
	Lead, Text string
	Answers    []layout.Button
}

// Screen returns the card as a screen. An answer closes it before it does its work.
func (card Card) Screen(navigator app.Navigator) app.Screen {
	var buttons []layout.Button
	for _, answer := range card.Answers {
		do := answer.Do
		answer.Do = func() {
			navigator.Pop()
			do()
		}
		buttons = append(buttons, answer.Tall(layout.BigButton))
	}
	view := func() layout.Node {
		paragraphs := []layout.Node{layout.If(card.Lead != "", layout.Plain(card.Lead).In(ui.Body, ui.Accent).As(draw.RoleMessage))}
		for line := range strings.SplitSeq(card.Text, "\n") {
			paragraphs = append(paragraphs, layout.Plain(line).As(draw.RoleMessage))
		}
		speech := layout.Row(layout.Mascot(card.Mood, 150), layout.Share(1, layout.Column(paragraphs...))).Gap(32)
		body := layout.Panel(ui.Card, 40, 32, layout.Column(speech, layout.Buttons(buttons...)).Gap(32))
		return game.Titled(card.Title, card.Icon, layout.Middle(layout.Pad(64, 0, body)))
	}
	return &Page{Navigator: navigator, Name: "notice", View: view}
}
