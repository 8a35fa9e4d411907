// Package player holds a child's own screens: picking a name, their progress and their settings.
package player

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/state"
)

// Screens opens this package's screens.
type Screens struct {
	Shell app.Shell
	State *state.State
	// Games are those whose options and keys the settings show.
	Games []*game.Game
	// Home goes to the main menu.
	Home func()
	// Dropped takes a file that was dropped among the names.
	Dropped func(path string)
	// TakeHome saves a pupil's work as a file, and BringIn opens one.
	TakeHome func(school.Pupil)
	BringIn  func()
}
