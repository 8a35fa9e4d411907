package teacher

import (
	"io"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/report"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// reportTab makes the report of one class, or of everyone.
type reportTab struct {
	*desk
	// class is empty for everyone.
	class  string
	scroll layout.Scroll
	// made is where the latest report is. It is always shown, since a browser may fail to open and not say so.
	made string
}

func (d *desk) showReport() { d.tab = &reportTab{desk: d} }

func (t *reportTab) parts() parts {
	pupils := t.State.Folder.Roll.Pupils(false)
	classes := school.Classes(pupils)
	pupils = slices.DeleteFunc(pupils, func(p school.Pupil) bool { return !p.IsIn(t.class) })
	text := words.Phrase{ID: "app.report.about"}
	if t.made != "" {
		text = words.Phrase{ID: "app.report.made", Detail: t.made}
	}
	main := about(words.Phrase{ID: "app.class.count", Count: len(pupils)}, text)
	if len(classes) > 0 {
		main = layout.Column(main, t.classList(append([]string{""}, classes...)))
	}
	return parts{
		label: reportLabel,
		main:  main,
		tools: []layout.Button{
			layout.Press(ui.Button{Label: "app.report.open", Icon: ui.IconBook, Color: ui.Green}, t.makeReport),
			layout.Press(ui.Button{Label: "app.folder.open", Icon: ui.IconFolder}, func() { t.openFolder(store.ReportsFolder) }),
		},
	}
}

func (t *reportTab) classList(classes []string) layout.Node {
	const columns, height = 5, 50
	return layout.List{Scroll: &t.scroll, Count: len(classes), Columns: columns, Item: func(i int) layout.Node {
		button := ui.Button{Target: draw.Target{Name: "class", Index: i}, Text: classes[i]}
		if i == 0 {
			button.Text = t.State.Words().Get("app.report.everyone")
		}
		return layout.Press(button.Chosen(classes[i] == t.class), func() { t.class = classes[i] }).Tall(height)
	}}
}

func (t *reportTab) makeReport() {
	folder, class := t.State.Folder, t.class
	loadWords, spoken := t.State.LoadWords, t.State.Words().Language
	failed := func(err error) func() { return func() { t.explain("app.report.failed", err) } }
	t.work("app.wait.report", nil, func(task *worker.Task) func() {
		made, err := report.Build(task.Context(), folder.Store, class, task.SetProgress)
		if err != nil {
			return failed(err)
		}
		catalogue, err := loadWords(spoken) // the frame's own is not for other goroutines
		if err != nil {
			return failed(err)
		}
		path, err := folder.KeepReport(class, ".html", func(w io.Writer) error { return made.WriteHTML(w, catalogue) })
		if err != nil {
			return failed(err)
		}
		_, tableErr := folder.KeepReport(class, ".csv", made.WriteCSV)
		path = folder.ReadableReport(path)
		return func() {
			if tableErr != nil { // a spreadsheet may have the last one open
				t.Shell.Fail("app.teacher.failed", tableErr)
			}
			t.made = path
			t.State.Worker.Go(func(*worker.Task) func() { return t.reveal(path) })
		}
	})
}
