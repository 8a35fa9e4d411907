package app

import (
	"context"
	"errors"
	"path/filepath"

	"compuclick/assets"
	"compuclick/src/draw"
	"compuclick/src/quiz/pack"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

func (s *teacherScreen) listPlayers(as *ui.Actions, players []store.Player) {
	s.pager.Lay(as, len(players), teacherList, 4, 8, func(i int, box draw.Rect) {
		as.Add(ui.Button{Text: players[i].Name}.Chosen(i == s.chosen), box, func() { s.chosen = i })
	})
}

func (s *teacherScreen) classActions(as *ui.Actions) {
	a := s.app
	s.listPlayers(as, s.players)
	as.Add(ui.Button{Label: "app.class.import", Icon: ui.IconFolder, Color: ui.Green}, tool(0), func() { a.browse(s, "app.class.import", false, s.importClass) })
	as.Add(ui.Button{Label: "app.class.add", Icon: ui.IconPlus}, tool(1), func() { a.askNewPlayer(s, func(store.Player) { s.turnTo(classTab) }) })
	as.Add(ui.Button{Text: a.Words.Count("app.bin", len(s.binned))}, tool(5), func() { s.turnTo(binTab) })
	if s.chosen < 0 {
		return
	}
	player := s.players[s.chosen]
	as.Add(ui.Button{Label: "app.players.rename"}, tool(2), func() { a.askNewName(s, player, func() { s.turnTo(classTab) }) })
	as.Add(ui.Button{Label: "app.class.progress"}, tool(3), func() { a.openProgress(s, player) })
	as.Add(ui.Button{Label: "app.class.delete", Icon: ui.IconCross}, tool(4), func() { s.setBinned(player, true, "app.bin.added") })
}

func (s *teacherScreen) binActions(as *ui.Actions) {
	a := s.app
	s.listPlayers(as, s.binned)
	if s.chosen >= 0 {
		as.Add(ui.Button{Label: "app.bin.restore", Icon: ui.IconAgain, Color: ui.Green}, tool(0), func() { s.setBinned(s.binned[s.chosen], false, "app.bin.restored") })
	}
	if len(s.binned) == 0 {
		return
	}
	empty := ui.Button{Label: "app.bin.empty", Icon: ui.IconCross, Color: ui.Red}
	as.Add(empty, tool(3), func() {
		a.show(&noticeScreen{subScreen{a, s}, empty.Label, a.Words.Count("app.bin.sure", len(s.binned)), empty, func() {
			err := a.Data.EmptyBin(context.Background(), a.scores, func(int, int) {})
			if s.turnTo(binTab); err != nil {
				a.explain(s, empty.Label, err)
			}
		}})
	})
}

func (s *teacherScreen) setBinned(player store.Player, binned bool, told words.ID) {
	a := s.app
	if player.Folder == a.seat.Folder {
		s.endGameBehind()
		a.sit(a.Data.Guest())
	}
	if err := a.Data.SetBinned(context.Background(), player, binned); err != nil {
		a.fail("app.players.failed", err)
	} else {
		a.note(words.Phrase{ID: told, Name: player.Name})
	}
	s.turnTo(s.tab)
}

func (s *teacherScreen) importClass(path string) {
	added, listed, err := s.app.Data.ImportPlayers(path, "")
	if s.turnTo(classTab); err != nil {
		s.app.explain(s, "app.class.refused", err)
	} else {
		s.app.note(words.Phrase{ID: "app.class.added", Count: added, Other: listed - added})
	}
}

func (s *teacherScreen) packActions(as *ui.Actions) {
	a := s.app
	s.pager.Lay(as, len(s.packs), teacherList, 2, 7, func(i int, box draw.Rect) {
		file := s.packs[i]
		b := ui.Button{Text: a.Words.Say(words.Phrase{ID: "app.packs.entry", Name: file.Name, Count: len(file.Entries)})}
		if file.Err != nil {
			b = ui.Button{Text: filepath.Base(file.Path), Icon: ui.IconWarning}
		}
		as.Add(b.Chosen(i == s.chosen), box, func() {
			if s.chosen = i; file.Err != nil {
				a.explain(s, "app.packs.refused", file.Err)
			}
		})
	})
	as.Add(ui.Button{Label: "app.packs.add", Icon: ui.IconPlus, Color: ui.Green}, tool(0), func() {
		a.browse(s, "app.packs.add", false, func(path string) { s.addPack(store.ReadPack(path, "")) })
	})
	as.Add(ui.Button{Label: "app.folder.open", Icon: ui.IconFolder}, tool(1), func() { a.openFolder(store.PacksFolder) })
	as.Add(ui.Button{Label: "app.packs.example"}, tool(2), func() {
		example, _ := assets.Files.ReadFile("packs/example.csv") // Parse refuses nothing at all
		s.addPack(pack.Parse("Example", example, ""))
	})
	as.Add(ui.Button{Label: "app.packs.refresh", Icon: ui.IconAgain}, tool(3), func() { s.turnTo(packsTab) })
	if s.chosen >= 0 && s.packs[s.chosen].Err == nil {
		as.Add(ui.Button{Label: "app.packs.see", Icon: ui.IconBook}, tool(4), func() { a.show(&packScreen{subScreen: subScreen{a, s}, Pack: s.packs[s.chosen].Pack}) })
	}
	if s.chosen >= 0 {
		as.Add(ui.Button{Label: "app.packs.remove", Icon: ui.IconCross}, tool(5), func() {
			if err := a.Data.RemovePack(s.packs[s.chosen]); err != nil {
				a.fail("app.teacher.failed", err)
			}
			s.turnTo(packsTab)
		})
	}
}

func (s *teacherScreen) addPack(p pack.Pack, err error) {
	replaced := false
	if err == nil {
		replaced, err = s.app.Data.AddPack(p)
	}
	switch s.turnTo(packsTab); {
	case err != nil:
		s.app.explain(s, "app.packs.refused", err)
	case replaced:
		s.app.warn(words.Phrase{ID: "app.packs.replaced", Name: p.Name})
	default:
		s.app.note(words.Phrase{ID: "app.packs.added", Name: p.Name, Count: len(p.Entries)})
	}
}

// dropped takes a file that was dropped on the window: as a pack, or on the class's tab as a class list.
func (a *App) dropped(path string) {
	take := func(s *teacherScreen, onClass bool) {
		switch p, err := store.ReadPack(path, ""); {
		case store.Folder(path).Exists() && s.tab == setupTab:
			a.moveTo(s, store.Folder(path))
		case onClass && errors.Is(err, pack.ErrNoHeader):
			s.importClass(path)
		default:
			s.addPack(p, err)
		}
	}
	if a.playing() {
		a.screen.handle(awayEvent)
	}
	switch s := a.screen.(type) {
	case *teacherScreen:
		take(s, s.tab == classTab)
	case *browseScreen:
		s.pick(path)
	default:
		_, onPlayers := s.(*playersScreen)
		parent := s
		if onPlayers {
			a.openMenu(a.Games[0])
			parent = a.screen
		}
		a.askTeacher(parent, func(s *teacherScreen) { take(s, onPlayers) })
	}
}
