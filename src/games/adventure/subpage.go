package adventure

import (
	"slices"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// subPage is a page with a way back to the one that opened it.
type subPage struct {
	*session
	parent page
}

func (p subPage) handle(e input.Event, _ *game.Events) {
	if game.GoesBack(e) {
		p.page = p.parent
	}
}

var difficultyTarget, yearTarget = draw.Target{Name: "difficulty"}, draw.Target{Name: "year"}

// chooseLevel sets the difficulty and the school year, of a new game or of the one in hand.
type chooseLevel struct {
	subPage
	fresh      bool
	difficulty Difficulty
	year       bank.Year
}

func (*chooseLevel) scene() game.Scene { return menuScene("level") }

func (p *chooseLevel) handle(e input.Event, out *game.Events) {
	if i, ok := e.ClickedAny(difficultyTarget); ok {
		p.difficulty = difficultyOrder[i]
	} else if year, ok := e.ClickedAny(yearTarget); ok {
		p.year = bank.Year(year)
	} else if e.Clicked(startButton.Target) {
		p.campaign = newCampaign()
		p.Difficulty, p.Year = p.difficulty, p.year
		p.save(out, game.Save{Archive: true})
		goTo(stage.Prologue, out)
	}
	if !p.fresh && (p.Difficulty != p.difficulty || p.Year != p.year) {
		p.Difficulty, p.Year = p.difficulty, p.year
		p.save(out, game.Save{})
	}
	p.subPage.handle(e, out)
}

func (p *chooseLevel) draw(c *ui.Canvas, _ float32) {
	title := map[bool]ui.Button{true: newButton, false: levelButton}[p.fresh]
	room := game.DrawHeading(c, title.Label, title.Icon)
	c.Text(c.Words.Get("adventure.level.year"), room.Row(0, 40), ui.In(ui.Body, ui.Text, ui.Left))
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		b := ui.Button{Target: yearTarget.Nth(int(year)), Text: strconv.Itoa(int(year))}.Chosen(year == p.year)
		c.Button(b, room.Row(48, 72).Cell(int(year-bank.FirstYear), int(bank.LastYear), 1, ui.Gap))
	}
	c.Text(c.Words.Get("adventure.level.difficulty"), room.Row(148, 40), ui.In(ui.Body, ui.Text, ui.Left))
	for i, d := range difficultyOrder {
		column := room.Row(196, 170).Cell(i, len(difficultyOrder), 1, ui.Gap)
		c.Button(ui.Button{Target: difficultyTarget.Nth(i), Label: difficulties[d].name}.Chosen(d == p.difficulty), column.Row(0, 72))
		c.Paragraph(draw.RoleText, c.Words.Get(difficulties[d].blurb), column.Row(82, 0), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
	switch {
	case p.fresh && p.saved:
		c.Say(draw.RoleMessage, c.Words.Get("adventure.new.warning"), room.Row(400, 32), ui.In(ui.Label, ui.Accent, ui.Centre))
	case !p.fresh && p.Underway != nil:
		c.Text(c.Words.Get("adventure.level.later"), room.Row(400, 32), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
	if p.fresh {
		c.Button(startButton, room.Row(448, 88).Inset(380, 0))
	}
}

var stageTarget = draw.Target{Name: "stage"}

// chooseStage shows each stage's best grade, and starts any that is open.
type chooseStage struct {
	subPage
	// asked is the stage pressed once, where starting it would lose another's checkpoint.
	asked stage.ID
}

func (*chooseStage) scene() game.Scene { return menuScene("stages") }

func (p *chooseStage) handle(e input.Event, out *game.Events) {
	if i, ok := e.ClickedAny(stageTarget); ok {
		id, u := stage.Order[i], p.Underway
		if u != nil && u.Stage != id && u.Area > 0 && p.asked != id {
			p.asked, out.Note = id, words.Phrase{ID: "adventure.stages.sure"}
		} else {
			goTo(id, out)
		}
	}
	p.subPage.handle(e, out)
}

func (p *chooseStage) draw(c *ui.Canvas, _ float32) {
	room := game.DrawHeading(c, stagesButton.Label, stagesButton.Icon)
	for i, id := range stage.Order {
		box, name, ink := room.Cell(i, 4, 2, ui.Gap), c.Words.Get(chapters[id].name), ui.Night
		if p.isOpen(id) {
			box = c.Pressable(stageTarget.Nth(i), name, box, chapters[id].color)
		} else {
			c.Box(box, ui.Card)
			ink = ui.Muted
		}
		box = box.Inset(14, 14)
		c.Paragraph(draw.RoleText, name, box.Row(0, 108), ui.In(ui.Body, ink, ui.Centre))
		middle, note := box.Row(112, 84), words.Phrase{}
		best, cleared := p.Best[id]
		switch {
		case cleared:
			c.Box(middle.Inset(24, 0), ui.Flat(ui.Night.Fade(0.88), 16))
			c.Text(string(grade.LetterOf(best)), middle.Inset(32, 0), ui.In(ui.Huge, ui.Accent, ui.Centre))
			note = words.Phrase{ID: "adventure.best", Count: best}
		case p.isOpen(id):
			c.Art(ui.IconPlay, middle.Inset(0, 8), ink)
		default:
			c.Art(ui.IconLock, middle.Inset(0, 12), ink)
		}
		if p.Underway != nil && p.Underway.Stage == id {
			note = words.Phrase{ID: "adventure.underway"}
		}
		c.Text(c.Words.Say(note), box.Row(202, 28), ui.In(ui.Label, ink, ui.Centre))
	}
}

var handTarget, weaponTarget = draw.Target{Name: "hand"}, draw.Target{Name: "weapon"}

// chooseWeapons fills one hand at a time.
type chooseWeapons struct {
	subPage
	hand int
}

func (*chooseWeapons) scene() game.Scene { return menuScene("weapons") }

func (p *chooseWeapons) handle(e input.Event, out *game.Events) {
	if hand, ok := e.ClickedAny(handTarget); ok {
		p.hand = hand
	}
	if i, ok := e.ClickedAny(weaponTarget); ok {
		if other := &p.Weapons[1-p.hand]; *other == sim.Arsenal[i] {
			*other = p.Weapons[p.hand]
		}
		p.Weapons[p.hand] = sim.Arsenal[i]
		p.save(out, game.Save{})
	}
	p.subPage.handle(e, out)
}

func (p *chooseWeapons) draw(c *ui.Canvas, _ float32) {
	room := game.DrawHeading(c, weaponsButton.Label, weaponsButton.Icon)
	for hand, label := range [...]words.ID{"adventure.hand.left", "adventure.hand.right"} {
		c.Button(ui.Button{Target: handTarget.Nth(hand), Label: label}.Chosen(hand == p.hand), room.Row(0, 56).Cell(hand, 2, 1, ui.Gap))
	}
	for i, weapon := range sim.Arsenal {
		arm, box := view.Arms[weapon], room.Row(76, room.H-76).Cell(i, 3, 3, ui.Gap)
		if i >= len(p.owned()) {
			c.Box(box, ui.Card)
			c.Art(ui.IconLock, box.Row(18, 44), ui.Muted)
			from := words.Phrase{ID: "adventure.weapon.from", Name: c.Words.Get(chapters[stage.Order[i-2]].name)}
			c.Paragraph(draw.RoleText, c.Words.Say(from), box.Inset(20, 0).Row(72, 0), ui.In(ui.Small, ui.Muted, ui.Centre))
			continue
		}
		face, ink, hand := ui.Raised, ui.Text, slices.Index(p.Weapons[:], weapon)
		if hand >= 0 {
			face, ink = arm.Color, ui.Night
		}
		box = c.Pressable(weaponTarget.Nth(i), c.Words.Get(arm.Name), box, face).Inset(16, 10)
		head := box.Row(0, 44)
		c.Art(arm.Icon, head.Column(0, 36), ink)
		c.Write(c.Words.Get(arm.Name), head.Column(46, 236), ui.In(ui.Body, ink, ui.Left))
		c.Text(c.Words.Count("adventure.sp", weapon.Cost()), head.After(284), ui.In(ui.Label, ink, ui.Right))
		c.Paragraph(draw.RoleText, c.Words.Get(arm.Role), box.Row(50, 64).Column(0, box.W-48), ui.In(ui.Small, ink, ui.Left))
		if hand >= 0 {
			c.Art(view.Mice[hand], box.Row(62, 44).After(box.W-44), ink)
		}
	}
}

// controls lists the keys.
type controls struct{ subPage }

func (*controls) scene() game.Scene { return menuScene("controls") }

func (*controls) draw(c *ui.Canvas, _ float32) { controlsPage.Draw(c) }

var controlsPage = game.Page{Title: controlsButton.Label, Icon: controlsButton.Icon, Tips: []game.Tip{
	{Icon: ui.IconKeyboard, Color: ui.Cream, Title: "adventure.controls.move", Text: "adventure.controls.move.text"},
	{Icon: ui.IconPointer, Color: ui.Accent, Title: "adventure.controls.aim", Text: "adventure.controls.aim.text"},
	{Icon: ui.IconBolt, Color: ui.Blue, Title: "adventure.controls.sp", Text: "adventure.controls.sp.text"},
	{Icon: view.IconShield, Color: ui.Violet, Title: "adventure.overpower", Text: "adventure.controls.overpower.text"},
	{Icon: ui.IconHelp, Color: ui.Green, Title: "adventure.controls.gates", Text: "adventure.controls.gates.text"},
	{Icon: ui.IconKeyboard, Color: ui.Orange, Title: "adventure.controls.keys", Text: "adventure.controls.keys.text"},
}}
