package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/cinema"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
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
	ahead cinema.Location
	cast  cinema.Cast
}

func newHome(s *session) *home {
	return &home{session: s, ahead: cinema.NewLocation(dimensions.Load(s.next())), cast: s.ownCast()}
}

func (*home) scene() game.Scene { return menuScene("menu") }

func (h *home) handle(e input.Event, out *game.Events) {
	if !h.contents(out).Handle(e) && game.GoesBack(e) {
		out.Then = game.ToArcade
	}
}

func (h *home) draw(c *ui.Canvas, _ float32) {
	h.ahead.DrawPoster(c.List, h.cast)
	h.contents(nil).Draw(c, draw.Stage.Inset(24, 20))
}

func (h *home) contents(out *game.Events) layout.Node {
	title := layout.Column(
		layout.Picture(logoAbove, ui.White, layout.Between(60, 96)),
		layout.Picture(logo, ui.White, layout.Between(52, 66)),
	).Gap(0)
	below := h.welcome()
	if h.saved {
		below = h.carryOn(out)
	}
	card := layout.Column(
		layout.Named(layout.Words("adventure.name"), title),
		layout.Words("adventure.tagline").In(ui.Label, ui.Text).Centred(),
		layout.Fill(below),
	).Gap(8)
	return layout.Narrow(ui.Left, layout.Wide(layout.Exactly(500), layout.Panel(view.Plate, 24, 18, card)))
}

// welcome is for a player who has no save.
func (h *home) welcome() layout.Node {
	return layout.Column(
		layout.Fill(layout.Words("adventure.welcome").In(ui.Small, ui.Muted).Centred()),
		layout.Press(bright(newButton), func() { h.openLevel(true) }).Tall(92),
		layout.ButtonGrid(1, h.usualButtons()...),
	)
}

func (h *home) carryOn(out *game.Events) layout.Node {
	buttons := []layout.Button{
		layout.Press(stagesButton, func() { h.page = &chooseStage{subPage: subPage{h.session, h}} }),
		layout.Press(weaponsButton, func() { h.openWeapons(h) }),
		layout.Press(saveButton, func() { h.save(out, game.Save{Announce: true}) }),
		layout.Press(levelButton, func() { h.openLevel(false) }),
		layout.Press(newButton, func() { h.openLevel(true) }),
	}
	next := layout.Captioned(continueButton, layout.Words(chapters[h.next()].name), func() { goTo(h.next(), out) })
	return layout.Column(
		layout.Fill(layout.Middle(h.standing())),
		layout.Tall(layout.Between(0, 88), next),
		layout.ButtonGrid(2, append(buttons, h.usualButtons()...)...),
	).Gap(12)
}

func (h *home) usualButtons() []layout.Button {
	return []layout.Button{
		layout.Press(controlsButton, func() { h.page = &controls{subPage{h.session, h}} }),
		layout.Press(game.SettingsButton, nil),
		layout.Press(game.BackButton, nil),
	}
}

func (h *home) openLevel(fresh bool) {
	h.page = &chooseLevel{subPage: subPage{h.session, h}, fresh: fresh, difficulty: h.Difficulty, year: h.Year}
}

// standing shows the program parts won, as the letters of the format command.
func (h *home) standing() layout.Node {
	won := partsBefore(h.reached())
	slots := layout.Painting{H: layout.Exactly(40), Paint: func(c *ui.Canvas, box draw.Rect) {
		for i := range len(sim.FormatCommand) {
			slot := box.Inset(30, 0).Cell(i, len(sim.FormatCommand), 1, 10)
			if i >= won {
				c.Box(slot, draw.Box{Radius: 8, Edge: ui.Raised, EdgeWidth: 3})
				continue
			}
			c.Box(slot, ui.Flat(ui.Accent, 8))
			c.Write(sim.FormatCommand[i:i+1], slot, ui.In(ui.Body, ui.Night, ui.Centre))
		}
	}}
	line := layout.Computed(func(catalogue *words.Catalogue) string {
		phrase := words.Phrase{ID: "adventure.standing", Count: won, Other: int(h.Year), Name: catalogue.Get(difficulties[h.Difficulty].name)}
		if h.Master != "" {
			phrase.ID, phrase.Detail = "adventure.standing.master", catalogue.Get(titles[h.Master].name)
		}
		return catalogue.Say(phrase)
	})
	return layout.Column(slots, line.In(ui.Small, ui.Muted).Centred()).Gap(4)
}
