package game

import (
	"compuclick/src/tier"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Graphics is the setting that a game in 3D lists among its Options. The app acts on it, and the game
// finds the outcome in World.Rich.
var Graphics = Option{
	ID: "graphics", Label: "graphics.setting", Icon: ui.IconFullscreen,
	Choices: []words.ID{tier.Auto: "graphics.auto", tier.Simple: "graphics.simple", tier.Fine: "graphics.fine"},
}
