package chips

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

// Power is a kind of powerup.
type Power uint8

// The powers. Easier is the ranked modes' own, and Shield the Journey's.
const (
	Slow Power = iota
	Double
	Easier
	Shield

	PowerCount
)

// The sounds of a powerup.
const (
	SoundAppears game.Sound = "powerup-appear"
	SoundTaken   game.Sound = "powerup-take"
	SoundEnds    game.Sound = "powerup-end"
)

// Looks is how each powerup is shown, in play and in the help.
var Looks = [PowerCount]game.Tip{
	Slow:   {Icon: iconSnail, Color: ui.Blue, Title: "click.slow", Text: "click.slow.text"},
	Double: {Icon: iconTwoStars, Color: ui.Red, Title: "click.double", Text: "click.double.text"},
	Easier: {Icon: iconStepDown, Color: ui.Green, Title: "click.easier", Text: "click.easier.text"},
	Shield: {Icon: iconShield, Color: ui.Violet, Title: "journey.shield", Text: "journey.shield.text"},
}

var (
	iconSnail = ui.Icon(
		draw.Arc(9.5, 11.5, 7.2, 90, 360).Then(draw.Arc(11.7, 11.5, 5, 0, 180)).Then(draw.Arc(9.5, 11.5, 2.8, 180, 390)).
			Stroke(2.2, draw.Ink),
		draw.Line(1.6, 20.4).Then(draw.Arc(16.5, 16, 4.4, 90, 0)).Then(draw.Line(20.9, 12.5)).Stroke(3, draw.Ink),
		draw.Line(19.4, 7.5, 20.9, 12, 22.9, 7.8).Stroke(1.4, draw.Ink))
	iconTwoStars = ui.Icon(
		draw.Star(8, 9, 7, 3.3, 5).Blob(1.6, draw.Ink), draw.Star(16.8, 16.6, 6.2, 2.9, 5).Blob(1.6, draw.Ink))
	iconStepDown = ui.Icon(
		draw.Line(5, 4.5, 12, 11, 19, 4.5).Stroke(3.6, draw.Ink), draw.Line(5, 13, 12, 19.5, 19, 13).Stroke(3.6, draw.Ink))
	iconShield = ui.Icon(draw.Line(12, 2, 20.5, 5, 20, 13, 17, 18.5, 12, 22, 7, 18.5, 4, 13, 3.5, 5).Blob(2, draw.Ink))
)
