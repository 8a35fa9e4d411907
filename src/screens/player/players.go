package player

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// picker is where a child picks their robot, or their name.
type picker struct {
	page.Page
	screens *Screens
	names   page.Names
	picked  func(school.Pupil)
	// forSelf is set when the current player is being changed, and so is marked and may be renamed.
	forSelf bool

	classmates *state.Classmates
	filter     classFilter
	// hasClass is set once a class has been chosen, which the one last used must not then replace.
	hasClass bool
}

// lowButton is the height of the buttons above and below the tiles, which need the room.
const lowButton = 46

// Players lets the child at the computer say who they are.
func (s *Screens) Players() { s.Identify(s.Home) }

// Identify is Players, with somewhere else to go afterwards.
func (s *Screens) Identify(then func()) {
	s.openPicker(true, func(player school.Pupil) {
		if !player.IsGuest() {
			s.State.Folder.KeepLastClass(player.Class)
		}
		page.Wait(s.Shell, "app.wait.reading", s.State.Choose(player, then), nil)
	})
}

// Pick asks for any player, and goes back.
func (s *Screens) Pick(then func(school.Pupil)) {
	s.openPicker(false, func(player school.Pupil) {
		s.Shell.Pop()
		then(player)
	})
}

func (s *Screens) openPicker(forSelf bool, picked func(school.Pupil)) {
	folder := s.State.Folder
	p := &picker{screens: s, picked: picked, forSelf: forSelf, classmates: folder.Classmates()}
	p.names = page.Names{Roll: folder.Roll, First: []school.Pupil{school.Guest()}}
	p.Page = page.Page{Navigator: s.Shell, Name: "players", View: p.view}
	p.openOnClass()
	folder.Roll.Refresh()
	s.Shell.Push(p)
}

// openOnClass starts with the current pupil's class or, for the guest, that of whoever was here last.
func (p *picker) openOnClass() {
	if current := p.screens.State.Player; !current.IsGuest() {
		p.showClass(current.Class)
		return
	}
	p.screens.State.Folder.ReadLastClass(func(class string) {
		if !p.hasClass {
			p.filter.wanted = class
		}
	})
}

func (p *picker) Close() { p.classmates.Want(nil) }

// isMarked is never true of the guest, whose tile would then tempt a child who cannot read.
func (p *picker) isMarked(player school.Pupil) bool {
	return p.forSelf && !player.IsGuest() && player.ID == p.screens.State.Player.ID
}

func (p *picker) Traits() app.Traits {
	return app.Traits{Name: p.Name, TakesFiles: true, FirstFocus: page.TargetOf(p.names.First[0])}
}

func (p *picker) Handle(e input.Event) {
	meant, found := p.names.Meant()
	switch {
	case e.Kind == input.Dropped:
		p.screens.Home()
		p.screens.Dropped(e.Text)
	case e.Pressed(input.Enter) && found && e.Target.Name == "":
		p.picked(meant)
	default:
		p.Page.Handle(e)
	}
}

func (p *picker) view() layout.Node {
	catalogue := p.screens.State.Words()
	p.filter.update(p.names.Players(catalogue), p.names.Roll.Version())
	shown := p.filter.members
	if p.names.Typed() != "" {
		shown = p.names.Found(catalogue) // in any class
	}
	heading := game.Heading("app.players.title", ui.IconPlayer, p.names.SearchBox(catalogue))
	return game.Headed(heading, layout.Column(p.classRow(), p.tiles(shown), p.foot()).Gap(tileGap))
}

// foot keeps each button in one place, whoever is playing.
func (p *picker) foot() layout.Node {
	s, current := p.screens, p.screens.State.Player
	button := func(isShown bool, b ui.Button, do func()) layout.Node {
		if !isShown {
			return layout.Push()
		}
		b.Font = ui.Label
		return layout.Press(b, do).Tall(lowButton)
	}
	isPupil := p.forSelf && !current.IsGuest()
	cells := []layout.Node{
		button(true, ui.Button{Label: "app.players.new", Icon: ui.IconPlus, Color: ui.Green}, func() { s.AskNewPlayer(p.names.Typed(), p.picked) }),
		button(p.forSelf, ui.Button{Label: "app.work.open", Icon: ui.IconFolder}, s.BringIn),
		button(isPupil, ui.Button{Label: "app.work.take", Icon: ui.IconHome}, func() { s.TakeHome(current.Pupil) }),
		button(isPupil, ui.Button{Label: "app.players.rename.mine"}, func() { s.AskNewName(current.Pupil) }),
	}
	if progress := p.names.Progress(); progress != nil && !isPupil {
		cells[len(cells)-1] = progress
	}
	return layout.Grid{Columns: len(cells), Gap: 12, Cells: cells}
}
