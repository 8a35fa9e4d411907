package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	retryButton = ui.Button{Target: draw.Target{Name: "retry"}, Label: "adventure.retry", Icon: ui.IconAgain, Color: ui.Green, Key: "R"}
	loadButton  = ui.Button{Target: draw.Target{Name: "home"}, Label: "adventure.load", Icon: ui.IconHome, Key: "M"}
	homeButton  = ui.Button{Target: loadButton.Target, Label: "adventure.home", Icon: ui.IconHome, Key: "M"}
)

// over is the game-over screen. The death is already counted and saved.
type over struct{ *play }

func (o *over) scene() game.Scene { return menuScene("over") }

func (o *over) handle(e input.Event, out *game.Events) {
	switch {
	case retryButton.UsedBy(e):
		o.begin(o.view.Checkpoint())
		o.page = o.play
	case e.Clicked(weaponsButton.Target):
		o.page = &chooseWeapons{subPage: subPage{o.session, o}, hand: 1}
	case homeButton.UsedBy(e), e.Pressed(input.Escape):
		out.Then = game.ToMenu
	}
}

func (o *over) draw(c *ui.Canvas, _ float32) {
	o.view.DrawWorld(c.List, 1)
	card := draw.Around(draw.Stage.Centre(), 660, 580)
	c.Box(card, view.Plate)
	card = card.Inset(36, 24)
	c.Art(ui.Mascot(ui.Sorry), card.Row(0, 120), ui.White)
	c.Say(draw.RoleMessage, c.Words.Get("adventure.over"), card.Row(126, 56), ui.In(ui.Title, ui.Text, ui.Centre))
	line := words.Phrase{ID: "adventure.over.text"}
	if missed := o.view.Missed; missed != nil {
		line = words.Phrase{ID: "adventure.missed", Name: c.Reading(missed.Answer), Detail: c.Reading(missed.Explanation)}
	}
	c.Fitted(draw.RoleText, c.Words.Say(line), card.Row(186, 112), ui.In(game.InScript(ui.Label, o.setup.Options), ui.Muted, ui.Centre))
	c.Button(retryButton, card.Row(304, 84))
	c.Button(map[bool]ui.Button{true: homeButton, false: loadButton}[o.free], card.Row(402, 58))
	c.Button(weaponsButton, card.Row(474, 58))
}

var anywayButton = bright(button("anyway", "adventure.anyway", ui.IconPlay))

// notice says why a stage cannot be played as it should be, and offers the page after it, if any.
type notice struct {
	*session
	text words.Phrase
	then page
}

func (*notice) scene() game.Scene { return menuScene("notice") }

func (n *notice) handle(e input.Event, out *game.Events) {
	if e.Clicked(anywayButton.Target) {
		n.page = n.then
	} else if game.GoesBack(e) {
		out.Then = game.ToMenu
	}
}

func (n *notice) draw(c *ui.Canvas, _ float32) {
	card := game.DrawHeading(c, "adventure.name", ui.IconWarning).Inset(160, 0)
	c.Box(card, ui.Card)
	card = card.Inset(36, 24)
	c.Art(ui.Mascot(ui.Worried), card.Row(0, 110), ui.White)
	c.Paragraph(draw.RoleMessage, c.Words.Say(n.text), card.Row(128, 280), ui.In(ui.Label, ui.Text, ui.Left))
	if n.then != nil {
		c.Button(anywayButton, card.Row(card.H-76, 76))
	}
}
