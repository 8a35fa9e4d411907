// Package shuffle is Shuffle: the fifteen puzzle, with hints that know the shortest way.
package shuffle

import (
	"compuclick/src/game"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// keysMoveTile is 1 for those who think of moving the tile, not the blank.
var keysMoveTile = game.Option{
	ID: "shuffle-keys", Label: "shuffle.keys", Icon: ui.IconKeyboard, Choices: []words.ID{"shuffle.keys.gap", "shuffle.keys.tile"},
}

// Game returns Shuffle's entry for the arcade.
func Game(library *solver.Library) *game.Game {
	return &game.Game{
		ID: "shuffle", Name: "shuffle.name", Tagline: "shuffle.tagline",
		Logo: logo, Icon: gridIcon(2), Picture: picture, Music: "shuffle",
		Modes: []game.Mode{
			{ID: Beginner, Name: "shuffle.beginner", Blurb: "shuffle.beginner.blurb", Icon: ui.IconSprout, Color: ui.Green, SelfContained: true},
			{ID: Intermediate, Name: "shuffle.intermediate", Blurb: "shuffle.intermediate.blurb", Icon: ui.IconStar, Color: ui.Blue, SelfContained: true},
			{ID: Advanced, Name: "shuffle.advanced", Blurb: "shuffle.advanced.blurb", Icon: ui.IconBolt, Color: ui.Orange, SelfContained: true},
			{ID: Small, Name: "shuffle.small", Blurb: "shuffle.small.blurb", Icon: gridIcon(3), Color: ui.Cream, Casual: true, SelfContained: true},
			{ID: Large, Name: "shuffle.large", Blurb: "shuffle.large.blurb", Icon: gridIcon(5), Color: ui.Violet, Casual: true, SelfContained: true},
		},
		Help:    help(),
		Start:   func(setup game.Setup) game.Session { return newSession(setup, library) },
		Options: []game.Option{keysMoveTile},
		Keys:    bindings,
		Intro:   drawIntro,
		Exit:    &exitButton,

		RepeatButton: sameButton,

		SaveVersion: saveVersion,
		CheckSave:   func(saved game.Saved) error { _, err := decode(saved); return err },
		Unfinished:  unfinished,
	}
}

func help() []game.Page {
	return []game.Page{{Title: "shuffle.rules", Icon: ui.IconHelp, Tips: []game.Tip{
		{Icon: gridIcon(2), Color: ui.Accent, Title: "shuffle.rules.order", Text: "shuffle.rules.order.text"},
		{Icon: ui.IconTick, Color: ui.Green, Title: "shuffle.rules.green", Text: "shuffle.rules.green.text"},
		{Icon: ui.IconClock, Color: ui.Red, Title: "shuffle.rules.limit", Text: "shuffle.rules.limit.text"},
		{Icon: ui.IconTrophy, Color: ui.Orange, Title: "shuffle.rules.score", Text: "shuffle.rules.score.text"},
		{Icon: ui.IconStar, Color: ui.Violet, Title: "shuffle.rules.tip", Text: "shuffle.rules.tip.text"},
		{Icon: iconBulb, Color: ui.Blue, Title: "shuffle.rules.hints", Text: "shuffle.rules.hints.text"},
	}}, {Title: "shuffle.controls", Icon: ui.IconKeyboard, Tips: []game.Tip{
		{Icon: ui.IconPointer, Color: ui.Accent, Title: "shuffle.controls.mouse", Text: "shuffle.controls.mouse.text"},
		{Icon: ui.IconKeyboard, Color: ui.Cream, Title: "shuffle.controls.keys", Text: "shuffle.controls.keys.text"},
		{Icon: iconUndo, Color: ui.Violet, Title: "shuffle.controls.undo", Text: "shuffle.controls.undo.text"},
		{Icon: iconBulb, Color: ui.Blue, Title: "shuffle.controls.hint", Text: "shuffle.controls.hint.text"},
		{Icon: ui.IconAgain, Color: ui.Green, Title: "shuffle.controls.new", Text: "shuffle.controls.new.text"},
		{Icon: ui.IconHome, Color: ui.Orange, Title: "shuffle.controls.exit", Text: "shuffle.controls.exit.text"},
	}}}
}
