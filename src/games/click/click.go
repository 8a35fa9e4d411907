// Package click is COMPUCLICK: click the floating answer before time runs out.
package click

import (
	"compuclick/src/game"
	"compuclick/src/games/click/practice"
	"compuclick/src/ui"
)

// Game returns COMPUCLICK's entry for the arcade.
func Game() *game.Game {
	return &game.Game{
		ID: "click", Name: "click.name", Tagline: "click.tagline",
		Logo: ui.Logo, Icon: ui.IconPointer, Music: "click",
		Modes: []game.Mode{
			{ID: Easy, Name: "click.easy", Blurb: "click.easy.blurb", Icon: ui.IconSprout, Color: ui.Green, SelfContained: true},
			{ID: Normal, Name: "click.normal", Blurb: "click.normal.blurb", Icon: ui.IconStar, Color: ui.Blue, SelfContained: true},
			{ID: Hard, Name: "click.hard", Blurb: "click.hard.blurb", Icon: ui.IconBolt, Color: ui.Orange, SelfContained: true},
			{ID: Impossible, Name: "click.impossible", Blurb: "click.impossible.blurb", Icon: iconBullseye, Color: ui.Red, SelfContained: true},
			{ID: Practice, Name: "click.practice", Blurb: "click.practice.blurb", Icon: practice.Icon, Color: ui.Accent, Casual: true},
		},
		Help: []game.Page{{Title: "app.help", Icon: ui.IconHelp, Tips: []game.Tip{
			{Icon: ui.IconPointer, Color: ui.Accent, Title: "click.help.answer", Text: "click.help.answer.text"},
			{Icon: ui.IconStar, Color: ui.Violet, Title: "click.help.levels", Text: "click.help.levels.text"},
			{Icon: ui.IconKeyboard, Color: ui.Cream, Title: "click.help.keys", Text: "click.help.keys.text"},
			powerLooks[slow], powerLooks[double], powerLooks[easier],
		}}},
		Start: func(setup game.Setup) game.Session {
			if setup.Mode.ID == Practice {
				return practice.Start(setup)
			}
			return newSession(setup)
		},
		Stick: game.StickPoints, CheckSave: practice.CheckSave, SaveVersion: practice.SaveVersion,
	}
}

// powerLooks is how each powerup is shown, in play and in the help.
var powerLooks = [powerCount]game.Tip{
	slow:   {Icon: iconSnail, Color: ui.Blue, Title: "click.slow", Text: "click.slow.text"},
	double: {Icon: iconTwoStars, Color: ui.Red, Title: "click.double", Text: "click.double.text"},
	easier: {Icon: iconStepDown, Color: ui.Green, Title: "click.easier", Text: "click.easier.text"},
}
