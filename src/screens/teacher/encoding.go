package teacher

import (
	"path/filepath"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/screens/page"
	"compuclick/src/sheet"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// encodingChoice shows a file's text in each encoding that it may be in, before any of it is stored.
type encodingChoice struct {
	page.Page
	file    string
	samples []sheet.Sample
	chosen  func(sheet.Encoding)
	scroll  layout.Scroll
}

// askEncoding calls chosen with a file's encoding. It asks only if the file leaves that in doubt.
func (s *Screens) askEncoding(path string, chosen func(sheet.Encoding)) {
	s.work("app.wait.reading", nil, func(*worker.Task) func() {
		samples := store.ReadSamples(path)
		return func() {
			if len(samples) == 0 {
				chosen("")
				return
			}
			e := &encodingChoice{file: filepath.Base(path), samples: samples, chosen: chosen}
			e.Page = page.Page{Navigator: s.Shell, Name: "encoding", View: e.view}
			s.Shell.Push(e)
		}
	})
}

func (e *encodingChoice) Traits() app.Traits {
	return app.Traits{Name: e.Name, FirstFocus: sampleTarget(0)}
}

func sampleTarget(index int) draw.Target { return draw.Target{Name: "sample", Index: index} }

func (e *encodingChoice) view() layout.Node {
	help := layout.Say(words.Phrase{ID: "app.encoding.help", Name: e.file}).In(ui.Label, ui.Muted)
	samples := layout.List{Scroll: &e.scroll, Count: len(e.samples), Columns: 1, Item: e.button}
	return game.Titled("app.encoding", ui.IconBook, layout.Column(help, samples))
}

func (e *encodingChoice) button(index int) layout.Node {
	sample := e.samples[index]
	return layout.Press(ui.Button{Target: sampleTarget(index), Text: sample.Text, Key: string(sample.Encoding)}, func() {
		e.Navigator.Pop()
		e.chosen(sample.Encoding)
	})
}
