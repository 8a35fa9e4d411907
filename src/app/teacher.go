package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/report"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

type teacherTab uint8

const (
	classTab teacherTab = iota
	packsTab
	reportTab
	setupTab
	binTab
)

// teacherScreen holds all that a PIN guards.
type teacherScreen struct {
	subScreen
	tab     teacherTab
	pager   ui.Pager
	players []store.Player
	binned  []store.Player
	packs   []store.PackFile
	// chosen is the index of the player or the pack picked out, or −1.
	chosen int
	hasPIN bool
}

// The parts of the teacher's screen.
var (
	teacherList  = draw.XYWH(48, 176, 884, 468)
	teacherTools = draw.XYWH(956, 176, 276, 468)
)

func tool(index int) draw.Rect { return teacherTools.Cell(index, 1, 6, 12) }

// askTeacher goes on at once, or after the PIN if there is one.
func (a *App) askTeacher(parent screen, then func(*teacherScreen)) {
	class, err := a.Data.Class().Load(store.Class{})
	if err != nil {
		a.fail("app.teacher.failed", err)
		if _, damaged := errors.AsType[*store.DamagedError](err); !damaged { // it may hold a PIN
			return
		}
	}
	open := func() {
		s := &teacherScreen{subScreen: subScreen{a, parent}, hasPIN: class.PIN != ""}
		s.turnTo(classTab)
		then(s)
	}
	if class.PIN == "" {
		open()
		return
	}
	prompt := &promptScreen{subScreen: subScreen{a, parent}, title: "app.pin.ask", field: ui.Field{Most: longestPIN, Secret: true}, keys: digitKeys}
	prompt.done = func(pin string) words.Phrase {
		if prompt.field.Text = ""; !class.Opens(pin) {
			return words.Phrase{ID: "app.pin.wrong"}
		}
		open()
		return words.Phrase{}
	}
	a.show(prompt)
}

// turnTo shows a tab, as the folder is now.
func (s *teacherScreen) turnTo(tab teacherTab) {
	a := s.app
	s.tab, s.chosen, s.players, s.binned = tab, -1, a.roll(false), a.roll(true)
	a.seat.nameless = a.seat.IsGuest() && len(s.players) > 0
	if tab == packsTab {
		s.packs, a.seat.packsRead = a.Data.Packs(), false
	}
	if a.screen != screen(s) {
		a.show(s)
	}
}

// endGameBehind leaves any game that a dropped file paused, before its player or folder is changed.
func (s *teacherScreen) endGameBehind() {
	s.parent.handle(input.Event{Kind: input.Quit})
	s.app.openMenu(s.app.Games[0])
	s.parent = s.app.screen
	s.app.show(s)
}

func (*teacherScreen) name() string { return "teacher" }

func (s *teacherScreen) actions() (as ui.Actions) {
	for tab, label := range [...]words.ID{"app.class", "app.packs", "app.report", "app.setup"} {
		as.Add(ui.Button{Label: label}.Chosen(s.tab == teacherTab(tab)), game.Content.Row(76, 58).Cell(tab, int(binTab), 1, ui.Gap), func() {
			s.pager.Page = 0
			s.turnTo(teacherTab(tab))
		})
	}
	switch s.tab {
	case classTab:
		s.classActions(&as)
	case binTab:
		s.binActions(&as)
	case packsTab:
		s.packActions(&as)
	case reportTab:
		as.Add(ui.Button{Label: "app.report.open", Icon: ui.IconBook, Color: ui.Green}, tool(0), s.makeReport)
		as.Add(ui.Button{Label: "app.folder.open", Icon: ui.IconFolder}, tool(1), func() { s.app.openFolder(store.ReportsFolder) })
	case setupTab:
		s.setupActions(&as)
	}
	return as
}

func (s *teacherScreen) handle(e input.Event) {
	if !s.actions().Handle(e) {
		s.subScreen.handle(e)
	}
}

func (s *teacherScreen) draw(c *ui.Canvas) {
	if s.tab == binTab {
		game.DrawHeading(c, "app.bin.title", teacherButton.Icon)
	} else {
		game.DrawHeading(c, teacherButton.Label, teacherButton.Icon)
	}
	var text []words.Phrase
	switch {
	case s.tab == classTab && len(s.players) == 0:
		text = []words.Phrase{{ID: "app.class.help"}}
	case s.tab == binTab && len(s.binned) == 0:
		text = []words.Phrase{{ID: "app.bin.none"}}
	case s.tab == packsTab && len(s.packs) == 0:
		text = []words.Phrase{{ID: "app.packs.help"}, {ID: "app.packs.help.add"}}
	case s.tab == reportTab:
		text = []words.Phrase{{ID: "app.class.count", Count: len(s.players)}, {ID: "app.report.about"}}
	case s.tab == setupTab:
		text = []words.Phrase{{ID: "app.pin.about"}, {ID: "app.folder.about"}, {ID: "app.folder.now", Detail: string(s.app.Data)}}
	default:
		s.app.drawFootnote(c, [...]words.ID{classTab: "app.class.tip", packsTab: "app.packs.tip", binTab: "app.bin.tip"}[s.tab])
	}
	if room := teacherList.Inset(28, 22).Row(0, 0); len(text) > 0 {
		c.Box(teacherList, ui.Card)
		for _, phrase := range text {
			room.Y += ui.Gap + c.Paragraph(draw.RoleText, c.Words.Say(phrase), room, ui.In(ui.Small, ui.Text, ui.Left))
		}
	}
	s.actions().Draw(c)
}

func (s *teacherScreen) makeReport() {
	a := s.app
	a.finishWriting()
	class, err := report.Build(context.Background(), a.Data, time.Now(), nil)
	name := filepath.Join(store.ReportsFolder, "class-report-"+time.Now().Format(time.DateOnly))
	if err == nil {
		err = a.Data.Stream(name+".html", func(w io.Writer) error { return class.WriteHTML(w, a.Words) })
	}
	if err != nil {
		a.explain(s, "app.report.failed", err)
		return
	}
	if err := a.Data.Stream(name+".csv", class.WriteCSV); err != nil { // a spreadsheet may have the last one open
		a.fail("app.teacher.failed", err)
	}
	a.note(words.Phrase{ID: "app.report.made"})
	a.reveal(a.Data.Path(name + ".html"))
}

func (a *App) openFolder(name string) {
	_ = os.Mkdir(a.Data.Path(name), 0o777) // reveal says what is wrong
	a.reveal(a.Data.Path(name))
}

// reveal opens a file or a folder in the system's own program, or else says where it is.
func (a *App) reveal(path string) {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if err := a.window.Reveal(path); err != nil {
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.reveal.failed", Detail: path})
	}
}

const shortestPIN, longestPIN = 4, 12

func (s *teacherScreen) setupActions(as *ui.Actions) {
	a := s.app
	as.Add(ui.Button{Label: "app.pin.set", Icon: ui.IconLock}, tool(0), func() { s.askNewPIN("app.pin.new", "") })
	if s.hasPIN {
		as.Add(ui.Button{Label: "app.pin.remove"}, tool(1), func() { s.setPIN(store.Class{}) })
	}
	as.Add(ui.Button{Label: "app.folder.choose", Icon: ui.IconFolder}, tool(2), func() {
		a.browse(s, "app.folder.choose", true, func(path string) { a.moveTo(s, store.Folder(path)) })
	})
	as.Add(ui.Button{Label: "app.folder.usual"}, tool(3), func() { a.moveTo(s, "") })
	as.Add(ui.Button{Label: "app.folder.open"}, tool(4), func() { a.openFolder("") })
}

// askNewPIN asks twice, since it cannot be seen.
func (s *teacherScreen) askNewPIN(title words.ID, first string) {
	s.app.show(&promptScreen{
		subScreen: subScreen{s.app, s}, title: title, field: ui.Field{Most: longestPIN, Secret: true}, keys: digitKeys,
		done: func(pin string) words.Phrase {
			switch {
			case len(pin) < shortestPIN:
				return words.Phrase{ID: "app.pin.short", Count: shortestPIN}
			case first == "":
				s.askNewPIN("app.pin.again", pin)
			case pin != first:
				return words.Phrase{ID: "app.pin.differs"}
			default:
				s.setPIN(store.ClassWithPIN(pin))
			}
			return words.Phrase{}
		},
	})
}

func (s *teacherScreen) setPIN(class store.Class) {
	if err := s.app.Data.Class().Save(class); err != nil {
		s.app.fail("app.teacher.failed", err)
	} else {
		s.hasPIN = class.PIN != ""
		s.app.note(words.Phrase{ID: "app.pin.saved"})
	}
	s.turnTo(setupTab)
}

// moveTo changes the data folder, now and for later runs. No folder means the usual one. The old
// folder is left as it is.
func (a *App) moveTo(parent *teacherScreen, chosen store.Folder) {
	folder := chosen
	if chosen == "" {
		folder = store.UsualFolder()
	}
	err := folder.Probe()
	if err == nil {
		err = cmp.Or(a.Location.Folder().Make(), a.Location.Save(store.Location{Folder: chosen}))
	}
	if err != nil {
		a.explain(parent, "app.folder.failed", err)
		return
	}
	parent.endGameBehind()
	if a.finish(); a.scores.Unsaved() {
		a.owedScores = append(a.owedScores, a.scores)
	}
	a.Data, a.scores, a.unmade = folder, scoresOf(folder), nil
	a.sit(folder.Guest())
	a.tell(a.scores.Load())
	a.openMenu(a.Games[0])
	a.note(words.Phrase{ID: "app.folder.now", Detail: string(folder)})
}
