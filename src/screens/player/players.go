package player

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// picker is where a child picks their name.
type picker struct {
	page.Page
	screens *Screens
	names   page.Names
	picked  func(school.Pupil)
	// forSelf is set when the current player is being changed, and so is marked and may be renamed.
	forSelf bool
}

// Players lets the child at the computer say who they are.
func (s *Screens) Players() {
	s.openPicker(true, func(player school.Pupil) {
		page.Wait(s.Shell, "app.wait.reading", s.State.Choose(player, s.Home), nil)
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
	p := &picker{screens: s, picked: picked, forSelf: forSelf}
	p.names = page.Names{Roll: folder.Roll, First: []school.Pupil{school.Guest()}}
	p.Page = page.Page{Navigator: s.Shell, Name: "players", View: p.view}
	folder.Roll.Refresh()
	s.Shell.Push(p)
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
	const columns = 5 // so that a class of 35 is in view at once
	s := p.screens
	catalogue := s.State.Words()
	var marked school.ID
	if p.forSelf {
		marked = s.State.Player.ID
	}
	heading := game.Heading("app.players.title", ui.IconPlayer, p.names.SearchBox(catalogue))
	return game.Headed(heading, layout.Column(p.names.List(catalogue, columns, marked, p.picked), p.foot()))
}

// foot keeps each button in one place, whoever is playing.
func (p *picker) foot() layout.Node {
	s, current := p.screens, p.screens.State.Player
	button := func(isShown bool, b ui.Button, do func()) layout.Node {
		if !isShown {
			return layout.Push()
		}
		b.Font = ui.Label
		return layout.Press(b, do)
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
