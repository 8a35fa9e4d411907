package teacher

import (
	"cmp"
	"errors"
	"slices"

	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/sheet"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// desk is the teacher's main screen: a row of tabs, and one of them.
type desk struct {
	page.Page
	*Screens
	tab    tab
	hasPIN bool
}

// tab is one part of the desk. It is made afresh each time that it is turned to.
type tab interface {
	parts() parts
}

// parts is what a tab shows.
type parts struct {
	// label is the tab's button, and title, if set, replaces the screen's.
	label, title words.ID
	main, search layout.Node
	// tools are listed from the top, and last at the foot.
	tools, last []layout.Button
	footnote    words.ID
}

func newDesk(s *Screens, hasPIN bool) *desk {
	d := &desk{Screens: s, hasPIN: hasPIN}
	d.Page = page.Page{Navigator: s.Shell, Name: "teacher", View: d.view}
	d.showClass()
	return d
}

func (d *desk) Traits() app.Traits { return app.Traits{Name: d.Name, TakesFiles: true} }

func (d *desk) Handle(e input.Event) {
	if e.Kind != input.Dropped {
		d.Page.Handle(e)
		return
	}
	d.take(e.Text, d.tab.parts().label == classLabel)
}

func (d *desk) Draw(c *ui.Canvas, between float32) {
	d.Page.Draw(c, between)
	page.DrawFootnote(c, d.tab.parts().footnote)
}

const (
	classLabel  words.ID = "app.class"
	packsLabel  words.ID = "app.packs"
	reportLabel words.ID = "app.report"
	setupLabel  words.ID = "app.setup"
)

func (d *desk) view() layout.Node {
	shown := d.tab.parts()
	tabButton := func(label words.ID, show func()) layout.Button {
		return layout.Press(ui.Button{Label: label}.Chosen(label == shown.label), show)
	}
	tabs := layout.Buttons(
		tabButton(classLabel, d.showClass), tabButton(packsLabel, d.showPacks),
		tabButton(reportLabel, d.showReport), tabButton(setupLabel, d.showSetup),
	)
	heading := game.Heading(cmp.Or(shown.title, "app.teacher"), ui.IconLock, shown.search)
	return game.Headed(heading, layout.Column(tabs, withTools(shown.main, shown.tools, shown.last)))
}

// withTools puts a column of buttons beside a screen's main part: some from the top, and the last at the foot.
func withTools(main layout.Node, tools, last []layout.Button) layout.Node {
	const width, height = 276, 56
	var column []layout.Node
	for _, button := range slices.Concat(tools, last) {
		button.Font = ui.Label
		column = append(column, button.Tall(height))
	}
	column = slices.Insert(column, len(tools), layout.Space())
	beside := layout.Wide(layout.Exactly(width), layout.Column(column...).Gap(10))
	return layout.Fill(layout.Row(layout.Share(1, main), beside).Gap(24))
}

// about returns paragraphs on a card, for a tab with nothing to list.
func about(paragraphs ...words.Phrase) layout.Node {
	nodes := make([]layout.Node, len(paragraphs))
	for i, phrase := range paragraphs {
		nodes[i] = layout.Say(phrase)
	}
	return layout.Panel(ui.Card, 28, 22, layout.Column(nodes...))
}

// take acts on a file that was dropped: a pupil's work, a pack, a class list where one is expected, or on the set-up tab a data folder.
func (d *desk) take(path string, mayBeClass bool) {
	mayBeFolder := d.tab.parts().label == setupLabel
	d.work("app.wait.reading", nil, func(*worker.Task) func() {
		if mayBeFolder && store.Folder(path).Exists() {
			return func() { d.moveTo(store.Folder(path)) }
		}
		if store.IsWork(path) {
			return func() { d.readWork(path, func(work *store.Work, _ bool) { d.merge(work, func(school.Pupil) {}) }) }
		}
		return func() {
			d.askEncoding(path, func(encoding sheet.Encoding) { d.takeTable(path, encoding, mayBeClass) })
		}
	})
}

func (d *desk) takeTable(path string, encoding sheet.Encoding, mayBeClass bool) {
	d.work("app.wait.reading", nil, func(*worker.Task) func() {
		read, err := store.ReadPack(path, encoding)
		if mayBeClass && errors.Is(err, pack.ErrNoHeader) {
			return func() { d.importClass(listImport{path: path, encoding: encoding}) }
		}
		return func() { d.install(read, err) }
	})
}

// endGameBehind closes any game that a dropped file paused, before its player or its folder is changed.
func (d *desk) endGameBehind() { d.Shell.SetStack(d.MainMenu(), d) }
