package arcade

import (
	"strconv"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// scoreboard shows the top ten of each of a game's modes.
type scoreboard struct {
	page.Page
	scores *state.Scores
	game   *game.Game
	mode   game.Mode
	// latest is the run just played, to point it out.
	latest store.RowID
}

func (s *Screens) openScores(g *game.Game, mode game.Mode, latest store.RowID) {
	if mode.Casual {
		mode = g.Modes[0]
	}
	board := &scoreboard{scores: s.State.Folder.Scores, game: g, mode: mode, latest: latest}
	board.Page = page.Page{Navigator: s.Shell, Name: "scores", View: board.view}
	board.scores.Refresh()
	s.Shell.Push(board)
}

func (b *scoreboard) view() layout.Node {
	var tabs []layout.Node
	for _, mode := range rankedModes(b.game) {
		button := ui.Button{Label: mode.Name, Icon: mode.Icon}.Chosen(mode.ID == b.mode.ID)
		if mode.ID == b.mode.ID {
			button.Color = mode.Color
		}
		tabs = append(tabs, layout.Press(button, func() { b.mode = mode }).Tall(72))
	}
	side := layout.Column(append(tabs, layout.Space(), layout.Mascot(ui.Happy, 160))...)
	card := layout.Panel(ui.LitCard(b.mode.Color), ui.Gap, 14, b.table())
	return game.Titled(scoresButton.Label, scoresButton.Icon, layout.Row(layout.Wide(layout.Exactly(272), side), layout.Grow(card)))
}

func (b *scoreboard) table() layout.Node {
	rows := b.scores.Top(tableOf(b.game, b.mode))
	if len(rows) == 0 {
		return layout.Middle(layout.Column(layout.Icon(ui.IconTrophy, ui.Raised, 120), page.Remark("app.scores.none")))
	}
	table := layout.Table{ColumnGap: 20, RowGap: 4, Padding: draw.Vec{X: 14}, RowHeight: layout.Between(0, 48)}
	for place, row := range rows {
		stripe := ui.Flat(ui.White.Fade(0.05), 14)
		if row.ID == b.latest {
			stripe.Edge, stripe.EdgeWidth = ui.Accent, 2
		}
		table.Rows = append(table.Rows, layout.TableRow{Cells: scoreCells(place, row), Style: stripe})
	}
	return table
}

func scoreCells(place int, row store.Row) []layout.Node {
	var wasted words.Phrase
	if row.Tiebreak != store.NoTiebreak {
		wasted = words.Phrase{ID: "app.scores.extra", Count: int(row.Tiebreak)}
	}
	var date string
	if when, ok := row.When(); ok {
		date = when.Format(time.DateOnly)
	}
	name := layout.Computed(func(catalogue *words.Catalogue) string { return state.NameOf(row.Name, catalogue) })
	return []layout.Node{
		medal(place),
		layout.Grow(name.In(ui.Body, ui.Text).Shortened()),
		layout.Say(wasted).In(ui.Small, ui.Muted).Aligned(ui.Right).OneLine(),
		layout.Plain(date).In(ui.Small, ui.Muted).OneLine(),
		layout.Wide(layout.Between(0, 80), layout.Plain(strconv.Itoa(row.Score)).In(ui.Body, ui.Accent).Aligned(ui.Right).OneLine()),
	}
}

var medals = [...]draw.Color{ui.Accent, draw.Hex(0xCFD8EA), draw.Hex(0xE8A066)}

func medal(place int) layout.Node {
	const size = 38
	return layout.Painting{W: layout.Exactly(size), H: layout.Exactly(size), Paint: func(c *ui.Canvas, box draw.Rect) {
		disc, ink := draw.Around(box.Centre(), size, size), ui.Muted
		if place < len(medals) {
			c.Box(disc, ui.Flat(medals[place], size))
			ink = ui.Night
		}
		c.Text(strconv.Itoa(place+1), disc, ui.In(ui.Label, ink, ui.Centre))
	}}
}
