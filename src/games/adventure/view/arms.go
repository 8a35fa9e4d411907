package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Arm is how a weapon is shown and heard.
type Arm struct {
	Name, Role words.ID
	Icon       *draw.Art
	Color      draw.Color
	sound      game.Sound
}

func blob(xy ...float32) draw.Layer { return draw.Line(xy...).Blob(1.8, draw.Ink) }

func stroke(xy ...float32) draw.Layer { return ui.Pen(draw.Line(xy...)) }

// Arms describes every weapon.
var Arms = map[sim.Weapon]Arm{
	sim.Pencil: {"adventure.pencil", "adventure.pencil.role",
		ui.Icon(blob(3, 21, 4.5, 15.5, 17, 3, 21, 7, 8.5, 19.5)), ui.Accent, "shot-bolt"},
	sim.Chalk: {"adventure.chalk", "adventure.chalk.role",
		ui.Icon(stroke(12, 20, 12, 4), stroke(8, 20, 3, 8), stroke(16, 20, 21, 8)), draw.Hex(0xFF9CC6), "shot-spread"},
	sim.Eraser: {"adventure.eraser", "adventure.eraser.role",
		ui.Icon(blob(3, 14, 14, 3, 21, 10, 13, 18, 7, 18), stroke(7, 22, 21, 22)), ui.Orange, "shot-lob"},
	sim.Brush: {"adventure.brush", "adventure.brush.role",
		ui.Icon(stroke(21, 3, 12, 12), blob(3, 21, 5, 14, 10, 12, 12, 14, 10, 19)), ui.Blue, "shot-frost"},
	sim.Plane: {"adventure.plane", "adventure.plane.role",
		ui.Icon(blob(2, 11, 22, 3, 16, 21, 11, 15, 9, 20, 8, 14)), ui.Cream, "shot-seek"},
	sim.Ruler: {"adventure.ruler", "adventure.ruler.role",
		ui.Icon(stroke(2, 17, 2, 7, 22, 7, 22, 17, 2, 17), stroke(7, 7, 7, 11), stroke(12, 7, 12, 12.5), stroke(17, 7, 17, 11)), ui.Green, "shot-beam"},
	sim.Kindness: {"adventure.kindness", "adventure.kindness.role", ui.IconHeart, ui.Red, "shot-seek"},
	sim.Spark:    {"adventure.spark", "adventure.spark.role", ui.IconBolt, draw.Hex(0x5FF2E6), "shot-beam"},
	sim.Nova: {"adventure.nova", "adventure.nova.role",
		ui.Icon(draw.Star(12, 12, 11, 5, 8).Blob(1, draw.Ink)), ui.Violet, "shot-frost"},
}

// The adventure's icons.
var (
	IconShield = ui.Icon(blob(12, 2.5, 20, 5.5, 19.5, 13, 16.5, 18, 12, 21.5, 7.5, 18, 4.5, 13, 4, 5.5))
	IconFlag   = ui.Icon(stroke(5, 3, 5, 22), blob(6, 4, 20, 8.5, 6, 13))
	IconBug    = ui.Icon(draw.Rounded(6.5, 8, 11, 14, 5.5).Fill(draw.Ink), draw.Circle(12, 6, 3.2).Fill(draw.Ink),
		draw.Line(2, 9, 22, 20).Stroke(1.8, draw.Ink), draw.Line(22, 9, 2, 20).Stroke(1.8, draw.Ink), draw.Line(1.5, 14.5, 22.5, 14.5).Stroke(1.8, draw.Ink))
)

// Plate is the style of a panel over the world.
var Plate = draw.Box{Radius: 18, Top: ui.Night.Fade(0.9), Bottom: ui.Night.Fade(0.9), Edge: ui.Raised, EdgeWidth: 2}
