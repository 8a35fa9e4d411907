package adventure

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// subPage is a page with a way back to the one that opened it.
type subPage struct {
	*session
	parent page
}

func (p subPage) handle(e input.Event, _ *game.Events) {
	if game.GoesBack(e) {
		p.page = p.parent
	}
}

// controls lists the keys.
type controls struct{ subPage }

func (*controls) scene() game.Scene { return menuScene("controls") }

func (*controls) draw(c *ui.Canvas, _ float32) { controlsPage.Draw(c) }

var controlsPage = game.Page{Title: controlsButton.Label, Icon: controlsButton.Icon, Tips: []game.Tip{
	{Icon: ui.IconKeyboard, Color: ui.Cream, Title: "adventure.controls.move", Text: "adventure.controls.move.text"},
	{Icon: ui.IconPointer, Color: ui.Accent, Title: "adventure.controls.aim", Text: "adventure.controls.aim.text"},
	{Icon: ui.IconBolt, Color: ui.Blue, Title: "adventure.controls.sp", Text: "adventure.controls.sp.text"},
	{Icon: view.IconShield, Color: ui.Violet, Title: "adventure.overpower", Text: "adventure.controls.overpower.text"},
	{Icon: ui.IconHelp, Color: ui.Green, Title: "adventure.controls.gates", Text: "adventure.controls.gates.text"},
	{Icon: ui.IconKeyboard, Color: ui.Orange, Title: "adventure.controls.keys", Text: "adventure.controls.keys.text"},
}}
