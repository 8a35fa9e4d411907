package app

import (
	"strconv"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// progressScreen shows what a player knows: a grid of facts, each subject, and a chart over time.
type progressScreen struct {
	subScreen
	whose    string
	record   *learn.Record
	subjects map[bank.Subject][learn.Known + 1]int
	op       bank.Op
	grid     learn.Grid
}

func (a *App) openProgress(parent screen, player store.Player) {
	a.finishWriting()
	record, _, err := player.Folder.Log().Read() // afresh, since they may have played at another machine
	if err != nil {
		a.fail("app.log.unread", err)
	}
	s := &progressScreen{subScreen{a, parent}, a.nameOf(player.Name), record, record.BySubject(), bank.Times, record.Grid(bank.Times)}
	for _, op := range bank.Ops { // it opens on the grid with most to show
		if grid := record.Grid(op); fullness(&grid) > fullness(&s.grid) {
			s.op, s.grid = op, grid
		}
	}
	a.show(s)
}

func fullness(grid *learn.Grid) (sum int) {
	for _, row := range grid {
		for _, state := range row {
			sum += int(state)
		}
	}
	return sum
}

func (*progressScreen) name() string { return "progress" }

var gridCard = draw.XYWH(48, 96, 660, 552)

func (s *progressScreen) actions() (as ui.Actions) {
	for i, op := range bank.Ops {
		as.Add(ui.Button{Text: string(op)}.Chosen(op == s.op), gridCard.Inset(16, 16).Column(0, 84).Row(0, 300).Cell(i, 1, len(bank.Ops), 12),
			func() { s.op, s.grid = op, s.record.Grid(op) })
	}
	return as
}

func (s *progressScreen) handle(e input.Event) {
	if !s.actions().Handle(e) {
		s.subScreen.handle(e)
	}
}

func (s *progressScreen) draw(c *ui.Canvas) {
	game.DrawHeading(c, progressButton.Label, progressButton.Icon)
	c.Box(gridCard, ui.Card)
	s.actions().Draw(c)
	s.drawGrid(c, gridCard.Inset(16, 16).After(108))
	for i, name := range [...]words.ID{learn.New: "app.progress.new", learn.Shaky: "app.progress.shaky", learn.Known: "app.progress.known"} {
		key := draw.XYWH(gridCard.X+10, gridCard.Y+330+float32(i)*70, 108, 64)
		drawCell(c, draw.Around(key.Row(0, 36).Centre(), 36, 36), learn.State(i), "")
		c.Text(c.Words.Get(name), key.Row(38, 24), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
	s.drawSubjects(c, draw.XYWH(724, 96, 508, 296))
	s.drawChart(c, draw.XYWH(724, 408, 508, 240))
	s.app.drawFootnote(c, "app.progress.how")
}

func drawCell(c *ui.Canvas, box draw.Rect, state learn.State, answer string) {
	switch state {
	case learn.New:
		c.Box(box, ui.Flat(ui.Night, 8))
	case learn.Shaky:
		c.Box(box, draw.Box{Radius: 8, Top: ui.Night, Bottom: ui.Night, Edge: ui.Accent, EdgeWidth: 3})
		c.Art(ui.IconSprout, box.Inset(8, 8), ui.Accent)
	case learn.Known:
		c.Box(box, ui.Flat(ui.Green, 8))
		c.Write(answer, box, ui.In(draw.Font{Size: 18, Bold: len(answer) < 3}, ui.Night, ui.Centre))
	}
}

func (s *progressScreen) drawGrid(c *ui.Canvas, box draw.Rect) {
	const side = learn.GridSize + 1
	for i := range side * side {
		row, column, cell := i/side, i%side, box.Cell(i, side, side, 3)
		switch {
		case i == 0:
			c.Write(string(s.op), cell, ui.In(ui.Body, ui.Accent, ui.Centre))
		case row == 0 || column == 0:
			c.Write(strconv.Itoa(row+column), cell, ui.In(ui.Label, ui.Muted, ui.Centre))
		default:
			// A cell of − or ÷ shows the number that is taken from or shared out.
			sum := bank.FactOf(s.op, row, column)
			drawCell(c, cell, s.grid[row-1][column-1], strconv.Itoa(max(sum.Value(), sum.A)))
		}
	}
}

func (s *progressScreen) drawSubjects(c *ui.Canvas, card draw.Rect) {
	c.Box(card, ui.Card)
	card = card.Inset(20, 12)
	c.Text(c.Words.Say(words.Phrase{ID: "app.progress.total", Name: s.whose, Count: s.record.Known}), card.Row(0, 44), ui.In(ui.Body, ui.Accent, ui.Left))
	for i, subject := range append(bank.Subjects[:], bank.Packs) {
		row, counts := card.Row(48+float32(i)*45, 42), s.subjects[subject]
		seen := counts[learn.Known] + counts[learn.Shaky]
		c.Text(c.Words.Get(game.SubjectNames[subject]), row.Column(0, 120), ui.In(ui.Label, ui.Text, ui.Left))
		bar, line := row.Column(128, 150).Inset(0, 12), words.Phrase{ID: "app.progress.of", Count: counts[learn.Known], Other: seen}
		if c.Box(bar, ui.Flat(ui.Night, 9)); seen == 0 {
			line.ID = "app.progress.untried"
		} else {
			c.BoxPart(bar, ui.Flat(ui.Green, 9), float32(counts[learn.Known])/float32(seen))
		}
		c.Text(c.Words.Say(line), row.After(284), ui.In(ui.Small, ui.Muted, ui.Right))
	}
}

// drawChart has a bar for each of the latest days played, as high as the facts known that evening.
func (s *progressScreen) drawChart(c *ui.Canvas, card draw.Rect) {
	const mostDays = 20
	c.Box(card, ui.Card)
	card = card.Inset(20, 12)
	c.Text(c.Words.Get("app.progress.chart"), card.Row(0, 32), ui.In(ui.Label, ui.Text, ui.Left))
	days, plot, top := s.record.Days[max(len(s.record.Days)-mostDays, 0):], card.Row(66, 118), 1
	if len(days) == 0 {
		c.Fitted(draw.RoleText, c.Words.Get("app.progress.none"), plot, ui.In(ui.Small, ui.Muted, ui.Centre))
		return
	}
	for _, day := range days {
		top = max(top, day.Known)
	}
	date := func(day learn.Tally) string {
		return time.UnixMilli(int64(day.Day) * int64(learn.Day)).UTC().Format(time.DateOnly)
	}
	for i, day := range days {
		bar := plot.Cell(i, max(len(days), 8), 1, 6)
		height := float32(draw.Round(4 + (plot.H-4)*float32(day.Known)/float32(top)))
		if bar = bar.Row(plot.H-height, height); i == len(days)-1 {
			c.Text(strconv.Itoa(day.Known), bar.Row(-28, 26).Inset(-14, 0), ui.In(ui.Label, ui.Green, ui.Centre))
		}
		c.Box(bar, ui.Flat(ui.Green, 4))
	}
	c.Text(date(days[0]), card.Row(190, 26), ui.In(ui.Small, ui.Muted, ui.Left))
	if len(days) > 1 {
		c.Text(date(days[len(days)-1]), card.Row(190, 26), ui.In(ui.Small, ui.Muted, ui.Right))
	}
}
