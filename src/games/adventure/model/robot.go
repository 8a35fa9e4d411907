package model

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
)

// RobotPose is what the robot is doing.
type RobotPose struct {
	// Time is in seconds. Pace and Point, which is straight ahead, each run from 0 to 1.
	Time, Pace, Point float32
	Mood              ui.Mood
}

// Robot is a pupil's own robot, about 0.9 m tall. It hovers just above its place, and its pet follows it.
type Robot struct{ look wardrobe.Look }

// RobotOf returns a player's robot as they have dressed it, from game.Setup's PlayerID and Options.
func RobotOf(playerID string, options game.Options) *Robot {
	return &Robot{wardrobe.OutfitOf(playerID, options).Look()}
}

// SparksOf returns the colours that a player's right answers throw. The caller must not change them.
func SparksOf(options game.Options) []draw.Color { return wardrobe.OutfitOf("", options).Sparks() }

var plainRobot = Figure{Still(func(p pen) { p.At(0, 0.5, 0).Ball(0.35, Cream) })}

// Draw adds the robot and its pet. like gives its place, tint and sheerness.
func (r *Robot) Draw(world *draw.World, like draw.Model, pose RobotPose) {
	like.Tint = r.look.Top
	plainRobot.Draw(world, like, pose.Time)
}
