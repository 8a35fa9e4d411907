package adventure

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

func (r *result) draw(c *ui.Canvas, between float32) {
	r.contents(r.reveal.moment(c, between), nil).Draw(c, game.Content)
	if r.reveal.isMoving() {
		r.reveal.confetti.Draw(c, between)
	}
}

func (r *result) contents(now moment, out *game.Events) layout.Node {
	heading := layout.Computed(func(catalogue *words.Catalogue) string {
		return catalogue.Say(words.Phrase{ID: "adventure.cleared", Name: catalogue.Get(r.setup.Mode.Name)})
	})
	// The prize lines up under the grade.
	beside := func(node layout.Node) layout.Node { return layout.Wide(layout.Exactly(408), node) }
	var prize layout.Node
	if arm := view.Arms[r.prize]; r.prize != "" {
		button := ui.Button{Label: "adventure.prize", Icon: arm.Icon, Color: arm.Color}
		prize = beside(layout.Captioned(button, layout.Words(arm.Name), func() { r.openWeapons(r) }))
	}
	robot := wardrobe.OutfitOf(r.setup.PlayerID, r.setup.Options).Robot(ui.Happy)
	said := layout.Column(
		layout.Words(r.praise()).In(ui.Body, ui.Accent).OneLine(),
		layout.If(r.advice() != "", layout.Words(r.advice()).In(ui.Label, ui.Text)),
	).Gap(0)
	figures := layout.Column(layout.Fill(r.figures(now)), layout.If(r.finds.allBits > 0, r.found(now))).Gap(10)
	return layout.Column(
		heading.In(ui.Title, ui.Text).Centred().OneLine().As(draw.RoleMessage),
		layout.Fill(layout.Row(layout.Share(1, figures), beside(r.gradeCard(now)))),
		layout.Row(layout.Icon(robot, ui.White, 84), layout.Share(1, layout.Middle(said)), prize),
		r.buttons(out),
	).Gap(12)
}

func (r *result) buttons(out *game.Events) layout.Node {
	again := layout.Press(againButton, func() { out.Then = game.Restart })
	home := layout.Press(homeButton, func() { r.goHome(out) })
	if r.free {
		again.Color = ui.Green
		return layout.Buttons(again, home)
	}
	buttons := []layout.Button{layout.Press(onwardButton, func() { r.goOn(out) }), again}
	if r.prize == "" {
		buttons = append(buttons, layout.Press(weaponsButton, func() { r.openWeapons(r) }))
	}
	save := layout.Press(saveButton, func() { r.save(out, game.Save{Announce: true}) })
	return layout.Buttons(append(buttons, save, home)...)
}

// missionFigure says in plain words what the mission's points were lost for.
func (r *result) missionFigure() words.Phrase {
	undone := words.Phrase{ID: "result.mission.undone", Count: r.undone}
	wrong := words.Phrase{ID: "result.mission.wrong", Count: r.wrong}
	switch {
	case r.undone > 0 && r.wrong > 0:
		return words.Phrase{ID: "result.mission.both"}.With(undone, wrong)
	case r.undone > 0:
		return undone
	case r.wrong > 0:
		return wrong
	}
	return words.Phrase{ID: "result.mission.done"}
}

func (r *result) figures(now moment) layout.Node {
	run, s := r.run, r.score
	table := layout.Table{ColumnGap: 14, RowGap: 4, Padding: draw.Vec{X: 12}, RowHeight: layout.Extent{Grow: 1}}
	add := func(icon *draw.Art, color draw.Color, name words.ID, figure words.Phrase, points layout.Node) {
		table.Rows = append(table.Rows, layout.TableRow{Style: ui.Flat(ui.White.Fade(0.05), 14), Cells: []layout.Node{
			layout.Icon(icon, color, 30),
			layout.Words(name).In(ui.Label, ui.Text).OneLine(),
			layout.Grow(layout.Say(figure).In(ui.Small, ui.Muted)),
			points,
		}})
	}
	time := words.Phrase{ID: "result.time", Name: clockOf(run.Time), Detail: clockOf(s.Allowed)}
	kills := words.Phrase{ID: "adventure.outof", Count: run.Kills, Other: run.RequiredKills}
	damage := words.Phrase{ID: "result.damage", Count: int(run.Damage)}
	add(view.IconFlag, ui.Green, "adventure.row.mission", r.missionFigure(), pointsMeter(s.Mission, ui.Green, now.counted(0)))
	add(ui.IconClock, ui.Blue, "adventure.row.time", time, pointsMeter(s.Time, ui.Blue, now.counted(1)))
	add(view.IconBug, ui.Violet, "adventure.row.kills", kills, pointsMeter(s.Kills, ui.Violet, now.counted(2)))
	add(ui.IconHeart, ui.Red, "adventure.row.damage", damage, pointsMeter(s.Damage, ui.Red, now.counted(3)))
	if run.Deaths > 0 {
		factor := layout.Plain("× "+strconv.Itoa(draw.Round(100*s.DeathFactor))+"%").In(ui.Body, ui.Accent).Aligned(ui.Right).OneLine()
		add(ui.IconAgain, ui.Orange, "adventure.row.deaths", words.Phrase{ID: "app.number", Count: run.Deaths}, factor)
	}
	if run.Overpowers > 0 {
		add(view.IconShield, ui.Blue, "adventure.overpower", words.Phrase{ID: "adventure.row.uses", Count: run.Overpowers}, layout.Plain(""))
	}
	return layout.Panel(ui.Card, 12, 12, table)
}

// drawCounting draws a figure on its way up. It is described as it will be, for whoever reads the screen.
func drawCounting(c *ui.Canvas, shown, final string, box draw.Rect, style ui.Style) {
	c.Describe(draw.Region{Role: draw.RoleText, Text: final, Box: c.Write(shown, box, style)})
}

func partOf(number int, share float32) int { return draw.Round(float32(number) * share) }

// pointsMeter is a bar that fills with one part's points, and ends in a star if they are full.
func pointsMeter(points int, color draw.Color, counted float32) layout.Node {
	const barWidth, barHeight, starSize = 140, 18, 36
	return layout.Painting{W: layout.Exactly(216), H: layout.Exactly(36), Paint: func(c *ui.Canvas, box draw.Rect) {
		bar := draw.XYWH(box.X, box.Centre().Y-barHeight/2, barWidth, barHeight)
		c.Box(bar, ui.Flat(ui.Night, barHeight/2))
		c.BoxPart(bar, ui.Flat(color, barHeight/2), counted*float32(points)/grade.FullPoints)
		if points == grade.FullPoints && counted == 1 {
			c.Art(goldStar, draw.Around(draw.Vec{X: bar.Right() - 4, Y: bar.Centre().Y}, starSize, starSize), ui.Accent)
		}
		drawCounting(c, signed(partOf(points, counted)), signed(points), box.After(barWidth+16), ui.In(ui.Body, ui.Accent, ui.Right))
	}}
}

// found shows the bits and the secrets. The edge of each lights up if none was left behind.
func (r *result) found(now moment) layout.Node {
	tally := func(icon *draw.Art, name words.ID, found, all int) layout.Node {
		style := ui.Card
		if found >= all {
			style = ui.LitCard(ui.Accent)
		}
		figure := layout.Painting{W: layout.Extent{Least: 130, Best: 130, Grow: 1}, H: layout.Exactly(40), Paint: func(c *ui.Canvas, box draw.Rect) {
			outOf := func(count int) string {
				return c.Words.Say(words.Phrase{ID: "adventure.outof", Count: count, Other: all})
			}
			drawCounting(c, outOf(partOf(found, now.through(0, stampStart))), outOf(found), box, ui.In(ui.Body, ui.Accent, ui.Right))
		}}
		row := layout.Row(layout.Icon(icon, ui.White, 40), layout.Words(name).In(ui.Label, ui.Text).OneLine(), figure)
		return layout.Share(1, layout.Panel(style, 20, 8, row))
	}
	f := r.finds
	return layout.Row(
		tally(wardrobe.Coin, "result.bits", f.bits, f.allBits),
		layout.If(f.allSecrets > 0, tally(secretChest, "result.secrets", f.secrets, f.allSecrets)),
	).Gap(10)
}

func (r *result) gradeCard(now moment) layout.Node {
	medal := layout.Painting{H: layout.Extent{Least: 140, Best: 196, Grow: 1}, Paint: func(c *ui.Canvas, box draw.Rect) {
		r.drawMedal(c, box, now)
	}}
	total := layout.Painting{H: layout.Exactly(52), Paint: func(c *ui.Canvas, box draw.Rect) {
		say := func(total int) string { return c.Words.Say(words.Phrase{ID: "adventure.total", Name: signed(total)}) }
		shown := partOf(r.score.Total, now.through(0, stampStart))
		drawCounting(c, say(shown), say(r.score.Total), box, ui.In(ui.Title, ui.Accent, ui.Centre))
	}}
	title := layout.Painting{H: layout.Exactly(44), Paint: func(c *ui.Canvas, box draw.Rect) {
		before := c.Fade(now.through(stampLanding, countTime))
		layout.Badge(ui.IconTrophy, layout.Words(r.titleWords()), ui.Cream).Draw(c, box)
		c.Restore(before)
	}}
	capped := words.Phrase{ID: "result.capped", Count: r.score.Cap}
	limit := layout.Computed(func(catalogue *words.Catalogue) string {
		capped.Name = catalogue.Get(difficulties[r.difficulty].name)
		return catalogue.Say(capped)
	})
	return layout.Panel(ui.LitCard(r.setup.Mode.Color), 16, 16, layout.Column(
		medal, total, title,
		layout.If(r.score.Cap > 0, limit.In(ui.Small, ui.Muted).Centred()),
	).Gap(8))
}

// drawMedal stamps the grade down into its empty place. A good one then shines.
func (r *result) drawMedal(c *ui.Canvas, box draw.Rect, now moment) {
	const stampZoom, shineTime = 0.6, game.Second / 3
	letter := grade.LetterOf(r.score.Total)
	color := r.setup.Mode.Color
	if letter == "S" {
		color = ui.Accent
	}
	centre, size := box.Centre(), min(box.H, box.W)
	if r.isGood() {
		left := 1 - now.through(stampLanding, shineTime)
		before := c.Zoom(1-left*left, centre)
		c.Art(medalRays, draw.Around(centre, size+16, size+16), ui.Accent)
		c.Restore(before)
	}
	medal := draw.Around(centre, 0.8*size, 0.8*size)
	fallen := now.through(stampStart, stampTime)
	if fallen < 1 {
		c.Art(medalPlace, medal, ui.Night)
	}
	before := c.Fade(2 * fallen)
	c.Zoom(1+stampZoom*(1-fallen*fallen), centre)
	c.Art(medalRibbons, medal.Move(0, 0.12*size), ui.Red)
	c.Art(rosette, medal, color)
	font := draw.Font{Size: float32(2 * int(0.2*size)), Bold: true}
	written := c.Write(string(letter), draw.Around(centre, 0.62*medal.W, font.Size), ui.In(font, ui.Night, ui.Centre))
	c.Restore(before)
	c.Describe(draw.Region{Role: draw.RoleText, Text: string(letter), Box: written})
}

var (
	rosette = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
		draw.Star(50, 50, 47, 40, 16).Blob(4, draw.Ink), draw.Circle(50, 50, 36).Fill(ui.White.Fade(0.75)).Down(ui.White.Fade(0.4)),
	}}
	medalRibbons = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
		draw.Line(26, 45, 4, 88, 20, 86, 29, 99, 50, 55).Blob(1, draw.Ink),
		draw.Line(74, 45, 96, 88, 80, 86, 71, 99, 50, 55).Blob(1, draw.Ink),
	}}
	medalPlace = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{draw.Star(50, 50, 47, 40, 16).Blob(4, draw.Ink)}}
	medalRays  = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
		draw.Circle(50, 50, 49).Fill(ui.Accent.Fade(0.08)),
		draw.Circle(50, 50, 43).Fill(ui.Accent.Fade(0.12)),
		draw.Star(50, 50, 50, 30, 8).Fill(ui.Cream).Down(ui.Accent),
	}}
	goldStar = &draw.Art{W: 24, H: 24, Layers: []draw.Layer{
		draw.Star(12, 12.6, 9.6, 4.8, 5).Blob(4, ui.Night), draw.Star(12, 12.6, 9, 4.5, 5).Blob(1.5, draw.Ink),
	}}
	secretChest = &draw.Art{W: 24, H: 24, Layers: []draw.Layer{
		draw.Rounded(1, 3, 22, 14, 6).Fill(draw.Hex(0xE08A45)),
		draw.Rounded(1, 11, 22, 11, 2).Fill(draw.Hex(0xB9632C)),
		draw.Rounded(0.5, 10, 23, 2.6, 1).Fill(ui.Accent),
		draw.Rounded(8.6, 8, 6.8, 8.4, 2).Fill(ui.Accent),
		draw.Circle(12, 12.2, 1.5).Fill(ui.Night),
	}}
)
