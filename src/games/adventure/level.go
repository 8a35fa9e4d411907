package adventure

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// chooseLevel sets the difficulty and the school year, of a new game or of the one in hand.
type chooseLevel struct {
	subPage
	fresh      bool
	difficulty Difficulty
	year       bank.Year
}

func (*chooseLevel) scene() game.Scene { return menuScene("level") }

func (p *chooseLevel) handle(e input.Event, out *game.Events) {
	p.contents(out).Handle(e)
	if !p.fresh && (p.Difficulty != p.difficulty || p.Year != p.year) {
		p.Difficulty, p.Year = p.difficulty, p.year
		p.save(out, game.Save{})
	}
	p.subPage.handle(e, out)
}

func (p *chooseLevel) start(out *game.Events) {
	p.campaign = newCampaign()
	p.Difficulty, p.Year = p.difficulty, p.year
	p.save(out, game.Save{Archive: true})
	goTo(stage.Prologue, out)
}

func (p *chooseLevel) draw(c *ui.Canvas, _ float32) { p.contents(nil).Draw(c, game.Content) }

func (p *chooseLevel) contents(out *game.Events) layout.Node {
	const height = 72
	var years []layout.Button
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		button := ui.Button{Text: strconv.Itoa(int(year))}.Chosen(year == p.year)
		years = append(years, layout.Press(button, func() { p.year = year }).Tall(height))
	}
	levels := layout.Grid{Columns: len(difficultyOrder), Gap: ui.Gap}
	for _, d := range difficultyOrder {
		button := ui.Button{Label: difficulties[d].name}.Chosen(d == p.difficulty)
		levels.Cells = append(levels.Cells, layout.Column(
			layout.Press(button, func() { p.difficulty = d }).Tall(height),
			layout.Words(difficulties[d].blurb).In(ui.Small, ui.Muted).Centred(),
		).Gap(10))
	}
	title := levelButton
	if p.fresh {
		title = newButton
	}
	start := layout.Press(startButton, func() { p.start(out) }).Tall(88)
	return game.Titled(title.Label, title.Icon, layout.Column(
		layout.Words("adventure.level.year").In(ui.Body, ui.Text),
		layout.Buttons(years...),
		layout.Tall(layout.Exactly(8), layout.Push()),
		layout.Words("adventure.level.difficulty").In(ui.Body, ui.Text),
		levels,
		layout.Space(),
		layout.If(p.fresh && p.saved, layout.Words("adventure.new.warning").In(ui.Label, ui.Accent).Centred().As(draw.RoleMessage)),
		layout.If(!p.fresh && p.Underway != nil, layout.Words("adventure.level.later").In(ui.Small, ui.Muted).Centred()),
		layout.If(p.fresh, layout.Centre(layout.Wide(layout.Between(0, 424), start))),
	).Gap(12))
}
