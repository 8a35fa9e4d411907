// Package adventure is CEM Adventure: a 3D action game whose gates ask school questions.
//
// It holds the screens and the campaign. The rules are in sim, and their picture in view.
package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// FreePlay overrides what a stage started from the command line is played at. Where it is zero,
// that is the save's choice or, with a seed or no save, the usual one.
type FreePlay struct {
	Year       bank.Year
	Difficulty Difficulty
	// Checkpoint is the area to start in.
	Checkpoint stage.AreaName
}

// Checkpoints lists the areas of a stage that play can start in.
func Checkpoints(mode game.ModeID) (names []stage.AreaName) {
	for _, area := range dimensions.Load(stage.ID(mode)).Areas {
		if !area.NoCheckpoint {
			names = append(names, area.Name)
		}
	}
	return names
}

// Game returns the adventure's entry for the arcade.
func Game(free FreePlay) *game.Game {
	g := &game.Game{
		ID: "adventure", Name: "adventure.name", Tagline: "adventure.tagline", Logo: logo, Icon: view.IconFlag, Picture: menuPicture,
		Music:   "adventure",
		Start:   func(setup game.Setup) game.Session { return newSession(setup, free) },
		Options: []game.Option{sensitivity, invertTilt, game.Script, game.Reading, kindTitles, game.Graphics},
		Help:    []game.Page{controlsPage}, Keys: bindings, Stick: game.StickHeld,
		ThreeD: true, OwnHome: true,

		SaveVersion: saveVersion,
		CheckSave:   func(saved game.Saved) error { _, err := decode(saved); return err },
		MergeSaves:  mergeSaves,
	}
	for _, id := range stage.Order {
		g.Modes = append(g.Modes, game.Mode{ID: game.ModeID(id), Name: chapters[id].name, Color: chapters[id].color, Casual: true})
	}
	return g
}

var (
	logo      = ui.Wordmark("ADVENTURE", func(int) draw.Color { return ui.Accent })
	logoAbove = ui.Wordmark("CEM", func(index int) draw.Color { return [...]draw.Color{ui.Red, ui.Green, ui.Blue}[index] })
)

// The settings.
var (
	sensitivity = game.Option{ID: "adventure-sensitivity", Label: "adventure.option.speed", Icon: ui.IconPointer, Default: 5}
	invertTilt  = game.Option{
		ID: "adventure-invert", Label: "adventure.option.invert", Icon: ui.IconAgain, Choices: game.OffOn,
	}
	// The usual titles are kind. The choices keep their released numbers, which are stored.
	kindTitles = game.Option{
		ID: "adventure-kind-titles", Label: "adventure.option.kind", Icon: ui.IconHeart,
		Choices: []words.ID{"adventure.option.usual", "app.on", "app.off"},
	}
)

// Difficulty names a difficulty, on the command line and in saves.
type Difficulty string

// The difficulties.
const (
	Story  Difficulty = "story"
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

var difficultyOrder = [...]Difficulty{Story, Easy, Normal, Hard}

var difficulties = map[Difficulty]struct {
	value       grade.Difficulty
	name, blurb words.ID
}{
	Story:  {grade.Story, "adventure.story", "adventure.story.blurb"},
	Easy:   {grade.Easy, "adventure.easy", "adventure.easy.blurb"},
	Normal: {grade.Normal, "adventure.normal", "adventure.normal.blurb"},
	Hard:   {grade.Hard, "adventure.hard", "adventure.hard.blurb"},
}

// chapter is a stage's place in the campaign.
type chapter struct {
	name  words.ID
	color draw.Color
	// parts is how many program parts its bosses keep.
	parts int
	trial grade.Trial
}

var chapters = map[stage.ID]chapter{
	stage.Prologue: {name: "adventure.stage.prologue", color: ui.Blue},
	stage.Chinese:  {name: "adventure.stage.chinese", color: ui.Red, parts: 1},
	stage.English:  {name: "adventure.stage.english", color: ui.Violet, parts: 1},
	stage.Maths:    {name: "adventure.stage.maths", color: ui.Accent, parts: 1},
	stage.Social:   {name: "adventure.stage.social", color: ui.Green, parts: 1},
	stage.Final1:   {name: "adventure.stage.final1", color: draw.Hex(0xFF9CC6), parts: 4},
	stage.Final2:   {name: "adventure.stage.final2", color: draw.Hex(0x5FF2E6), trial: grade.FinalTrial},
	stage.Inferno:  {name: "adventure.stage.inferno", color: ui.Orange, trial: grade.InfernoTrial},
}
