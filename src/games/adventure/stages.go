package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// chooseStage shows each stage's best grade, and starts any that is open.
type chooseStage struct {
	subPage
	// asked is the stage pressed once, where starting it would lose another's checkpoint.
	asked stage.ID
}

func (*chooseStage) scene() game.Scene { return menuScene("stages") }

func (p *chooseStage) handle(e input.Event, out *game.Events) {
	p.contents(out).Handle(e)
	p.subPage.handle(e, out)
}

func (p *chooseStage) choose(id stage.ID, out *game.Events) {
	if u := p.Underway; u != nil && u.Stage != id && len(u.Visited) > 0 && p.asked != id {
		p.asked, out.Note = id, words.Phrase{ID: "adventure.stages.sure"}
	} else {
		goTo(id, out)
	}
}

func (p *chooseStage) draw(c *ui.Canvas, _ float32) { p.contents(nil).Draw(c, game.Content) }

func (p *chooseStage) contents(out *game.Events) layout.Node {
	grid := layout.Grid{Columns: 4, Gap: ui.Gap}
	for i, id := range stage.Order {
		if !p.isOpen(id) {
			grid.Cells = append(grid.Cells, layout.Panel(ui.Card, 0, 0, p.face(id, ui.Muted)))
			continue
		}
		grid.Cells = append(grid.Cells, layout.Tile{
			Target: draw.Target{Name: "stage", Index: i}, Name: layout.Words(chapters[id].name), Color: chapters[id].color,
			Face: p.face(id, ui.Night), Do: func() { p.choose(id, out) },
		})
	}
	return game.Titled(stagesButton.Label, stagesButton.Icon, grid)
}

func (p *chooseStage) face(id stage.ID, ink draw.Color) layout.Node {
	const middleHeight = 84
	middle, note := layout.Icon(ui.IconLock, ink, 60), words.Phrase{}
	if best, cleared := p.Best[id]; cleared {
		letter := layout.Plain(string(grade.LetterOf(best))).In(ui.Huge, ui.Accent).Centred().OneLine()
		middle = layout.Pad(24, 0, layout.Panel(ui.Flat(ui.Night.Fade(0.88), 16), 8, 0, letter))
		note = words.Phrase{ID: "adventure.best", Count: best}
	} else if p.isOpen(id) {
		middle = layout.Icon(ui.IconPlay, ink, 68)
	}
	if p.Underway != nil && p.Underway.Stage == id {
		note = words.Phrase{ID: "adventure.underway"}
	}
	return layout.Pad(14, 12, layout.Column(
		layout.Fill(layout.Words(chapters[id].name).In(ui.Body, ink).Centred()),
		layout.Tall(layout.Exactly(middleHeight), middle),
		layout.Say(note).In(ui.Label, ink).Centred(),
	).Gap(6))
}
