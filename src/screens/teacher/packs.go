package teacher

import (
	"path/filepath"
	"slices"

	"compuclick/assets"
	"compuclick/src/draw"
	"compuclick/src/quiz/pack"
	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// packsTab lists the files in the packs folder.
type packsTab struct {
	*desk
	reading *worker.Task
	files   []store.PackFile
	// chosen is the path of the one picked out.
	chosen string
	search layout.Search
	scroll layout.Scroll
}

func (d *desk) showPacks() {
	t, folder := &packsTab{desk: d}, d.State.Folder
	t.reading = d.State.Worker.Go(func(*worker.Task) func() {
		files := folder.Packs()
		keys := make([]string, len(files))
		for i, file := range files {
			keys[i] = layout.SearchKey(filepath.Base(file.Path))
		}
		return func() {
			t.files = files
			t.search.SetItems(keys)
		}
	})
	d.tab = t
}

func (t *packsTab) parts() parts {
	const searchedFrom = 13
	found := t.search.Found()
	shown := parts{label: packsLabel, footnote: "app.packs.tip"}
	shown.search = layout.If(len(t.files) >= searchedFrom, t.search.Box(&t.scroll))
	shown.main = layout.List{
		Scroll: &t.scroll, Count: len(found), Columns: 2, Empty: page.Remark("app.search.none"),
		Item: func(i int) layout.Node { return t.button(t.files[found[i]]) },
	}
	switch {
	case !t.reading.Ended():
		shown.main = page.Remark("app.wait.reading")
	case len(t.files) == 0:
		shown.main, shown.footnote = about(words.Phrase{ID: "app.packs.help"}, words.Phrase{ID: "app.packs.help.add"}), ""
	}
	shown.tools, shown.last = t.tools()
	return shown
}

func (t *packsTab) button(file store.PackFile) layout.Node {
	button := ui.Button{Target: draw.Target{Name: file.Path}}
	button.Text = t.State.Words().Say(words.Phrase{ID: "app.packs.entry", Name: file.Name, Count: len(file.Entries)})
	if file.Err != nil {
		button.Text, button.Icon = filepath.Base(file.Path), ui.IconWarning
	}
	return layout.Press(button.Chosen(file.Path == t.chosen), func() {
		t.chosen = file.Path
		if file.Err != nil {
			t.explain("app.packs.refused", file.Err)
		}
	})
}

func (t *packsTab) tools() (tools, last []layout.Button) {
	tools = []layout.Button{
		layout.Press(ui.Button{Label: "app.packs.add", Icon: ui.IconPlus, Color: ui.Green}, func() {
			t.browse("app.packs.add", aFile, func(path string) { t.take(path, false) })
		}),
		layout.Press(ui.Button{Label: "app.folder.open", Icon: ui.IconFolder}, func() { t.openFolder(store.PacksFolder) }),
		layout.Press(ui.Button{Label: "app.packs.example"}, t.addExample),
		layout.Press(ui.Button{Label: "app.packs.refresh", Icon: ui.IconAgain}, t.showPacks),
	}
	i := slices.IndexFunc(t.files, func(file store.PackFile) bool { return file.Path == t.chosen })
	if i < 0 {
		return tools, nil
	}
	file := t.files[i]
	if file.Err == nil {
		tools = append(tools, layout.Press(ui.Button{Label: "app.packs.see", Icon: ui.IconBook}, func() { t.openQuestions(file.Pack) }))
	}
	remove := layout.Press(ui.Button{Label: "app.packs.remove", Icon: ui.IconCross}, func() { t.remove(file) })
	return tools, []layout.Button{remove}
}

func (t *packsTab) addExample() {
	t.work("app.wait.reading", nil, func(*worker.Task) func() {
		data, _ := assets.Files.ReadFile("packs/example.csv") // if it were missing, Parse would refuse the empty file
		example, err := pack.Parse("Example", data, "")
		return func() { t.install(example, err) }
	})
}

func (t *packsTab) remove(file store.PackFile) {
	folder := t.State.Folder
	t.work("app.wait.packs", t.showPacks, func(*worker.Task) func() {
		err := folder.RemovePack(file)
		return func() {
			if err != nil {
				t.Shell.Fail("app.teacher.failed", err)
			}
			t.showPacks()
		}
	})
}

// install adds a pack that has been read, or says why it could not be.
func (d *desk) install(read pack.Pack, readErr error) {
	if readErr != nil {
		d.showPacks()
		d.explain("app.packs.refused", readErr)
		return
	}
	folder := d.State.Folder
	d.work("app.wait.packs", nil, func(task *worker.Task) func() {
		replaced, err := folder.AddPack(read)
		if err != nil {
			return func() { d.explain("app.packs.refused", err) }
		}
		task.PostRegardless(func() {
			d.showPacks()
			if replaced {
				d.Shell.Warn(words.Phrase{ID: "app.packs.replaced", Name: read.Name})
			} else {
				d.Shell.Note(words.Phrase{ID: "app.packs.added", Name: read.Name, Count: len(read.Entries)})
			}
		})
		return nil
	})
}
