package arcade

import (
	"cmp"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

// quiet is the colour of all that is not the one thing to do next.
var quiet = ui.Panel.Mix(ui.Raised, 0.3)

// leadMode returns the index of the mode that the menu leads with, or −1.
func (m *menu) leadMode() int {
	return slices.IndexFunc(m.game.Modes, func(mode game.Mode) bool { return mode.Poster != nil })
}

func (m *menu) hasLead() bool { return m.isMain() && m.leadMode() >= 0 }

// front is the main menu of a game that has a mode to lead with. Only that is bright.
func (m *menu) front(mood ui.Mood) layout.Node {
	logo := layout.Named(layout.Words(m.game.Name), layout.Picture(m.game.Logo, ui.White, layout.Between(60, 76)))
	top := layout.Row(layout.Wide(layout.Between(300, 520), logo), layout.Push(), layout.Middle(m.who()))
	middle := layout.Row(layout.Share(3, m.lead(mood)), layout.Share(2, m.difficulties()))
	return layout.Column(top, layout.Fill(middle), m.others(), m.tools()).Gap(12)
}

// who shows the player's name beside their robot.
func (m *menu) who() layout.Node {
	s := m.screens
	current := s.State.Player
	name := layout.Say(words.Phrase{ID: "app.player", Name: s.nameOf(current.Label())})
	robot := wardrobe.OutfitOf(string(current.ID), current.Settings().Options).Robot(ui.Calm)
	nameless := m.isNameless()
	color, ink := quiet, ui.Text
	if nameless {
		color, ink = ui.Accent, ui.Night
	}
	face := layout.Row(layout.Icon(robot, ui.White, 54), name.In(ui.Label, ink).Shortened().As("")).Gap(8)
	tile := layout.Tile{Target: draw.Target{Name: "player"}, Name: name, Color: color, Face: layout.Pad(12, 3, face), Do: s.Links.Players}
	return layout.Row(tile, layout.If(nameless, layout.Words("app.player.pick").In(ui.Label, ui.Accent)))
}

func (m *menu) lead(mood ui.Mood) layout.Node {
	s, index := m.screens, m.leadMode()
	mode, current := m.game.Modes[index], s.State.Player
	viewer := game.Viewer{PlayerID: string(current.ID), Options: current.Settings().Options, Mood: mood}
	poster := layout.Painting{H: layout.Extent{Least: 120, Best: 240, Grow: 1}, Paint: func(c *ui.Canvas, box draw.Rect) {
		mode.Poster.Draw(c, box, viewer)
	}}
	name := layout.Words(mode.Name)
	title := layout.Row(
		layout.Icon(ui.IconPlay, ui.Night, 60),
		layout.Column(name.In(ui.Title, ui.Night).OneLine().As(""), layout.Words(mode.Blurb).In(ui.Label, ui.Night).OneLine()).Gap(0),
	)
	face := layout.Pad(10, 8, layout.Column(layout.Fill(poster), layout.Centre(title)).Gap(4))
	return layout.Tile{Target: modeTarget.Nth(index), Name: name, Color: mode.Color, Face: face, Do: m.startLead}
}

// isNameless reports whether the guest is playing where there are pupils.
func (m *menu) isNameless() bool {
	return m.screens.State.Player.IsGuest() && m.screens.State.Folder.Roll.HasPupils()
}

// startLead first asks a nameless child who they are, since its level and its rewards are their own.
func (m *menu) startLead() {
	start := func() { m.screens.Start(m.game, game.Setup{Mode: m.game.Modes[m.leadMode()]}) }
	if m.isNameless() {
		m.screens.Links.Identify(start)
	} else {
		start()
	}
}

func (m *menu) difficulties() layout.Node {
	var rows []layout.Node
	for i, mode := range rankedModes(m.game) {
		name := layout.Words(mode.Name)
		heading := layout.Row(name.In(ui.Body, mode.Color.Mix(ui.White, 0.3)).OneLine().As(""), layout.Push(), m.recordLine(mode))
		words := layout.Column(heading, layout.Words(mode.Blurb).In(ui.Small, ui.Muted)).Gap(0)
		face := layout.Row(layout.Icon(mode.Icon, mode.Color, 44), layout.Grow(layout.Middle(words))).Gap(12)
		start := func() { m.screens.Start(m.game, game.Setup{Mode: mode}) }
		rows = append(rows, layout.Tile{Target: modeTarget.Nth(i), Name: name, Color: quiet, Face: layout.Pad(14, 0, face), Do: start})
	}
	return layout.Grid{Columns: 1, Gap: 8, Cells: rows}
}

// recordLine shows a mode's record, if it has one.
func (m *menu) recordLine(mode game.Mode) layout.Node {
	record := m.screens.record(m.game, mode)
	held := layout.Say(words.Phrase{ID: "app.record.held", Count: record.Score, Name: record.Holder})
	return layout.If(record.Score > 0, layout.Row(layout.Icon(ui.IconTrophy, ui.Accent, 22), held.In(ui.Label, ui.Text).Shortened()).Gap(6))
}

// others offers the lead mode's map, the other casual modes and the other games, each by its picture.
func (m *menu) others() layout.Node {
	s := m.screens
	var tiles []layout.Node
	add := func(target draw.Target, label words.ID, picture *draw.Art, color draw.Color, do func()) {
		name := layout.Words(label)
		face := layout.Centre(layout.Row(layout.Icon(picture, color, 56), name.In(draw.Font{Size: 24, Bold: true}, ui.Text).As("")).Gap(8))
		tiles = append(tiles, layout.Tile{Target: target, Name: name, Color: quiet, Face: layout.Pad(6, 5, face), Do: do})
	}
	lead := m.game.Modes[m.leadMode()]
	add(draw.Target{Name: "browse"}, lead.Poster.Browse.Label, lead.Poster.Browse.Icon, lead.Color, func() {
		s.Start(m.game, game.Setup{Mode: lead, Origin: game.Browsing})
	})
	for i, mode := range m.game.Modes {
		if mode.Casual && mode.Poster == nil {
			add(modeTarget.Nth(i), mode.Name, mode.Icon, mode.Color, func() { s.Start(m.game, game.Setup{Mode: mode}) })
		}
	}
	for _, other := range s.Games[1:] {
		add(draw.Target{Name: string(other.Name)}, other.Name, cmp.Or(other.Picture, other.Icon), ui.Violet, func() { s.Enter(other) })
	}
	return layout.Grid{Columns: len(tiles), Gap: ui.Gap, Cells: tiles}
}

// tools is a row of plain links, for those who can read.
func (m *menu) tools() layout.Node {
	s := m.screens
	buttons := append(m.commonButtons(),
		layout.Press(progressButton, func() { s.Links.Progress(s.State.Player.Pupil) }),
		layout.Press(game.SettingsButton, func() { s.Links.Settings(m.game) }),
		layout.Press(teacherButton, s.Links.Teacher),
		layout.Press(creditsButton, s.openCredits),
		layout.Press(quitButton, s.Shell.Quit),
	)
	for i := range buttons {
		buttons[i].Plain = true
		buttons[i].Icon = nil
		buttons[i] = buttons[i].Tall(46)
	}
	return layout.Buttons(buttons...).Gap(4)
}
