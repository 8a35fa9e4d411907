package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

func button(name string, label words.ID, icon *draw.Art) ui.Button {
	return ui.Button{Target: draw.Target{Name: name}, Label: label, Icon: icon}
}

func bright(b ui.Button) ui.Button {
	b.Color = ui.Green
	return b
}

var (
	continueButton = bright(button("continue", "app.continue", ui.IconPlay))
	newButton      = button("new", "adventure.new", ui.IconStar)
	stagesButton   = button("stages", "adventure.stages", view.IconFlag)
	weaponsButton  = button("weapons", "adventure.weapons", ui.IconBolt)
	saveButton     = button("save", "adventure.save", ui.IconTick)
	levelButton    = button("level", "adventure.level", ui.IconPlayer)
	controlsButton = button("controls", "adventure.controls", ui.IconKeyboard)
	startButton    = bright(button("start", "adventure.start", ui.IconPlay))
)

// home is the adventure's own menu, in front of the stage that comes next.
type home struct {
	*session
	picture picture
	set     *model.Set
}

func newHome(s *session) *home {
	pages := stories[s.next()]
	h := &home{session: s, picture: pages[len(pages)-1].picture}
	h.set = h.picture.build()
	return h
}

func (*home) scene() game.Scene { return menuScene("menu") }

func (h *home) handle(e input.Event, out *game.Events) {
	switch {
	case e.Clicked(continueButton.Target):
		goTo(h.next(), out)
	case e.Clicked(newButton.Target), e.Clicked(levelButton.Target):
		h.page = &chooseLevel{subPage{h.session, h}, e.Clicked(newButton.Target), h.Difficulty, h.Year}
	case e.Clicked(stagesButton.Target):
		h.page = &chooseStage{subPage: subPage{h.session, h}}
	case e.Clicked(weaponsButton.Target):
		h.page = &chooseWeapons{subPage: subPage{h.session, h}, hand: 1}
	case e.Clicked(controlsButton.Target):
		h.page = &controls{subPage{h.session, h}}
	case e.Clicked(saveButton.Target):
		h.save(out, game.Save{Announce: true})
	case game.GoesBack(e):
		out.Then = game.ToArcade
	}
}

func (h *home) draw(c *ui.Canvas, _ float32) {
	h.picture.draw(&c.World, h.set, 3.4)
	card := draw.XYWH(24, 20, 500, 680)
	c.Box(card, view.Plate)
	card = card.Inset(24, 16)
	c.Art(logoAbove, card.Row(0, 104), ui.White)
	c.Art(logo, card.Row(92, 80), ui.White)
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Words.Get("adventure.name"), Box: card.Row(0, 172)})
	c.Text(c.Words.Get("adventure.tagline"), card.Row(176, 32), ui.In(ui.Label, ui.Text, ui.Centre))

	buttons := []ui.Button{controlsButton, game.SettingsButton, game.BackButton}
	grid := func(i int) draw.Rect { return card.Row(448, 200).Cell(i, 1, 3, 12) }
	if h.saved {
		buttons = append([]ui.Button{stagesButton, weaponsButton, saveButton, levelButton, newButton}, buttons...)
		grid = func(i int) draw.Rect { return card.Row(400, 248).Cell(i, 2, 4, 12) }
		h.drawProgress(c, card.Row(216, 70))
		c.Captioned(continueButton, c.Words.Get(chapters[h.next()].name), card.Row(298, 88))
	} else {
		c.Paragraph(draw.RoleText, c.Words.Get("adventure.welcome"), card.Row(220, 112), ui.In(ui.Small, ui.Muted, ui.Centre))
		c.Button(bright(newButton), card.Row(340, 92))
	}
	for i, b := range buttons {
		c.Button(b, grid(i))
	}
}

// drawProgress shows the program parts won, as the letters of the format command.
func (h *home) drawProgress(c *ui.Canvas, box draw.Rect) {
	won := partsBefore(h.reached())
	for i := range len(sim.FormatCommand) {
		slot := box.Row(0, 40).Inset(30, 0).Cell(i, len(sim.FormatCommand), 1, 10)
		if i >= won {
			c.Box(slot, draw.Box{Radius: 8, Edge: ui.Raised, EdgeWidth: 3})
			continue
		}
		c.Box(slot, ui.Flat(ui.Accent, 8))
		c.Write(sim.FormatCommand[i:i+1], slot, ui.In(ui.Body, ui.Night, ui.Centre))
	}
	line := words.Phrase{ID: "adventure.standing", Count: won, Other: int(h.Year), Name: c.Words.Get(difficulties[h.Difficulty].name)}
	if h.Master != "" {
		line.ID, line.Detail = "adventure.standing.master", c.Words.Get(titles[h.Master].name)
	}
	c.Text(c.Words.Say(line), box.Row(44, 26), ui.In(ui.Small, ui.Muted, ui.Centre))
}
