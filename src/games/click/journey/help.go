package journey

import (
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
)

// Help is how the Journey is played.
var Help = &game.Page{Title: "app.help", Icon: ui.IconHelp, Tips: []game.Tip{
	{Icon: ui.IconPointer, Color: ui.Accent, Title: "journey.tip.pop", Text: "journey.tip.pop.text"},
	{Icon: iconBulb, Color: ui.Blue, Title: "journey.help", Text: "journey.tip.help.text"},
	{Icon: wardrobe.ShopIcon, Color: ui.Green, Title: "journey.tip.bits", Text: "journey.tip.bits.text"},
	{Icon: ui.IconBolt, Color: ui.Orange, Title: "journey.tip.combo", Text: "journey.tip.combo.text"},
	chips.Looks[chips.Shield],
	{Icon: ui.IconKeyboard, Color: ui.Cream, Title: "click.help.keys", Text: "journey.tip.keys.text"},
}}
