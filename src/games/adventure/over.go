package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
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
	if !o.contents(out).Handle(e) && e.Pressed(input.Escape) {
		out.Then = game.ToMenu
	}
}

func (o *over) retry() {
	o.begin(o.view.Checkpoint())
	o.page = o.play
}

func (o *over) draw(c *ui.Canvas, _ float32) {
	o.view.DrawWorld(c.List, 1)
	o.contents(nil).Draw(c, draw.Stage.Inset(24, 20))
}

func (o *over) contents(out *game.Events) layout.Node {
	line := layout.Words("adventure.over.text")
	if missed := o.view.Missed; missed != nil {
		line = layout.FromCanvas(func(c *ui.Canvas) string {
			return view.Correction(c, missed)
		})
	}
	leave := loadButton
	if o.free {
		leave = homeButton
	}
	card := layout.Column(
		layout.Mascot(ui.Sorry, 120),
		layout.Words("adventure.over").In(ui.Title, ui.Text).Centred().As(draw.RoleMessage),
		line.In(game.InScript(ui.Label, o.setup.Options), ui.Muted).Centred(),
		layout.Press(retryButton, o.retry).Tall(layout.BigButton),
		layout.Press(leave, func() { out.Then = game.ToMenu }),
		layout.Press(weaponsButton, func() { o.openWeapons(o) }),
	).Gap(14)
	return layout.Centre(layout.Wide(layout.Exactly(660), layout.Panel(view.Plate, 36, 24, card)))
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
	if !n.contents().Handle(e) && game.GoesBack(e) {
		out.Then = game.ToMenu
	}
}

func (n *notice) draw(c *ui.Canvas, _ float32) { n.contents().Draw(c, game.Content) }

func (n *notice) contents() layout.Node {
	card := layout.Column(
		layout.Mascot(ui.Worried, 110),
		layout.Fill(layout.Say(n.text).In(ui.Label, ui.Text).As(draw.RoleMessage)),
		layout.If(n.then != nil, layout.Press(anywayButton, func() { n.page = n.then }).Tall(layout.BigButton)),
	)
	return game.Titled("adventure.name", ui.IconWarning, layout.Pad(160, 0, layout.Panel(ui.Card, 36, 24, card)))
}
