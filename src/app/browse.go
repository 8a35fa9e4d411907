package app

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// browseScreen picks a file or a folder. SDL2 has no dialog for it.
type browseScreen struct {
	subScreen
	title       words.ID
	wantsFolder bool
	picked      func(path string)
	// folder is empty for the list of Windows' drives.
	folder  string
	entries []entry
	pager   ui.Pager
}

type entry struct {
	path     string
	isFolder bool
}

func (a *App) browse(parent screen, title words.ID, wantsFolder bool, picked func(string)) {
	s := &browseScreen{subScreen: subScreen{a, parent}, title: title, wantsFolder: wantsFolder, picked: picked}
	home, _ := os.UserHomeDir()
	s.enter(cmp.Or(a.browsed, home, "."))
	a.show(s)
}

func (s *browseScreen) enter(folder string) {
	found, err := os.ReadDir(folder)
	if err != nil {
		s.app.fail("app.browse.failed", err)
		return
	}
	s.folder, s.app.browsed, s.entries, s.pager.Page = folder, folder, nil, 0
	var files []entry
	for _, item := range found {
		path := filepath.Join(folder, item.Name())
		switch {
		case strings.HasPrefix(item.Name(), "."):
		case item.IsDir() || item.Type()&os.ModeSymlink != 0 && store.Folder(path).Exists():
			s.entries = append(s.entries, entry{path, true})
		case !s.wantsFolder && store.IsTable(item.Name()):
			files = append(files, entry{path, false})
		}
	}
	s.entries = slices.Concat(files, s.entries)
}

func (s *browseScreen) up() {
	if parent := filepath.Dir(s.folder); parent != s.folder && s.folder != "" {
		s.enter(parent)
	} else if runtime.GOOS == "windows" {
		s.folder, s.entries = "", nil
		for letter := 'C'; letter <= 'Z'; letter++ {
			if drive := string(letter) + `:\`; store.Folder(drive).Exists() {
				s.entries = append(s.entries, entry{drive, true})
			}
		}
	}
}

// pick opens a folder, or takes a file.
func (s *browseScreen) pick(path string) {
	if store.Folder(path).Exists() {
		s.enter(path)
	} else if !s.wantsFolder {
		s.app.browsed = filepath.Dir(path)
		s.picked(path)
	}
}

func (*browseScreen) name() string { return "browse" }

func (s *browseScreen) actions() (as ui.Actions) {
	s.pager.Lay(&as, len(s.entries), teacherList, 3, 7, func(i int, box draw.Rect) {
		path := s.entries[i].path
		b := ui.Button{Text: cmp.Or(strings.Trim(filepath.Base(path), `\`), path), Icon: ui.IconFolder}
		if !s.entries[i].isFolder {
			b.Icon, b.Color = ui.IconBook, ui.Cream
		}
		as.Add(b, box, func() { s.pick(path) })
	})
	as.Add(ui.Button{Label: "app.browse.up", Icon: ui.IconUp}, tool(0), s.up)
	as.Add(ui.Button{Label: "app.browse.type", Icon: ui.IconKeyboard}, tool(1), func() {
		const longestPath = 260
		s.app.show(&promptScreen{subScreen: subScreen{s.app, s}, title: "app.browse.type", field: ui.Field{Most: longestPath}, done: func(path string) words.Phrase {
			path, _ = filepath.Abs(strings.Trim(path, `"`)) // Explorer copies a path with quotes
			if _, err := os.Stat(path); err != nil {
				return words.Phrase{ID: "app.browse.failed", Detail: s.app.causeOf(err)}
			}
			s.app.show(s)
			s.pick(path)
			return words.Phrase{}
		}})
	})
	if s.wantsFolder && s.folder != "" {
		as.Add(ui.Button{Label: "app.browse.use", Icon: ui.IconTick, Color: ui.Green}, tool(5), func() { s.picked(s.folder) })
	}
	return as
}

func (s *browseScreen) handle(e input.Event) {
	if !s.actions().Handle(e) {
		s.subScreen.handle(e)
	}
}

func (s *browseScreen) draw(c *ui.Canvas) {
	room := game.DrawHeading(c, s.title, ui.IconFolder).Row(0, 58)
	c.Box(room, ui.Card)
	c.Text(s.folder, room.Inset(20, 0), ui.In(ui.Label, ui.Text, ui.Left))
	s.actions().Draw(c)
}
