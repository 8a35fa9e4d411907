// Package arcade holds the screens round a game: its menu, its play, the pause, the ending and the scores.
package arcade

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/state"
	"compuclick/src/store"
)

// Screens opens this package's screens.
type Screens struct {
	Shell app.Shell
	State *state.State
	Links Links
	// Games starts with the one whose menu is the main menu.
	Games []*game.Game
	// Seed, if set, makes every session the same, and unranked.
	Seed    *game.Seed
	Version string
}

// Links opens the screens of other packages.
type Links struct {
	// Settings opens on a game's own tab, if it has one.
	Settings func(*game.Game)
	// Players changes the current player, and Pick only asks for one.
	Players func()
	// Identify is Players, with somewhere else to go afterwards.
	Identify func(then func())
	Pick     func(then func(school.Pupil))
	Progress func(school.Pupil)
	Teacher  func()
}

// Enter opens a game from outside it.
func (s *Screens) Enter(g *game.Game) {
	if g.Intro == nil || game.LessMotion.In(s.State.Player.Settings().Options) == 1 {
		s.openMenu(g)
		return
	}
	s.State.Player.ReadSave(g) // so that the menu need not change once it is shown
	s.Shell.SetStack(&intro{game: g, done: func() { s.openMenu(g) }})
}

func (s *Screens) openMenu(g *game.Game) {
	if g.OwnHome {
		s.Start(g, game.Setup{})
		return
	}
	if g.Unfinished != nil {
		s.State.Player.ReadSave(g)
	}
	s.Shell.SetStack(&menu{screens: s, game: g})
}

// MainMenu returns the first game's menu.
func (s *Screens) MainMenu() app.Screen { return &menu{screens: s, game: s.Games[0]} }

func (s *Screens) goHome() { s.Shell.SetStack(s.MainMenu()) }

func (s *Screens) setOptions(options game.Options) {
	s.State.ChangeSettings(func(settings *store.Settings) {
		for id, value := range options {
			settings.SetOption(id, value)
		}
	})
}

func tableOf(g *game.Game, mode game.Mode) store.Table {
	return store.Table{Game: string(g.ID), Mode: string(mode.ID)}
}

func (s *Screens) record(g *game.Game, mode game.Mode) game.Record {
	best := s.State.Folder.Scores.Best(tableOf(g, mode))
	return game.Record{Score: best.Score, Holder: s.nameOf(best.Name)}
}

func (s *Screens) nameOf(stored string) string { return state.NameOf(stored, s.State.Words()) }
