package player

import (
	"compuclick/src/app"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// picker is where a child picks their name.
type picker struct {
	page.Page
	screens *Screens
	names   page.Names
	picked  func(store.Player)
	// forSelf is set when the current player is being changed, and so is marked and may be renamed.
	forSelf bool
}

// Players lets the child at the computer say who they are.
func (s *Screens) Players() {
	s.openPicker(true, func(player store.Player) {
		page.Wait(s.Shell, "app.wait.reading", s.State.Choose(player, s.Home), nil)
	})
}

// Pick asks for any player, and goes back.
func (s *Screens) Pick(then func(store.Player)) {
	s.openPicker(false, func(player store.Player) {
		s.Shell.Pop()
		then(player)
	})
}

func (s *Screens) openPicker(forSelf bool, picked func(store.Player)) {
	folder := s.State.Folder
	p := &picker{screens: s, picked: picked, forSelf: forSelf}
	p.names = page.Names{Roll: folder.Roll, First: []store.Player{folder.Guest()}}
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
		p.screens.ImportClass(e.Text)
	case e.Pressed(input.Enter) && found && e.Target.Name == "":
		p.picked(meant)
	default:
		p.Page.Handle(e)
	}
}

func (p *picker) Close() { p.names.Roll.StopReading() }

func (p *picker) view() layout.Node {
	const columns = 5 // so that a class of 35 is in view at once
	s := p.screens
	catalogue, current := s.State.Words(), s.State.Player
	var marked store.Folder
	rename := layout.Push()
	if p.forSelf {
		marked = current.Folder
	}
	if p.forSelf && !current.IsGuest() {
		rename = layout.Press(ui.Button{Label: "app.players.rename.mine"}, func() { s.AskNewName(current.Player) })
	}
	progress := p.names.Progress()
	if progress == nil {
		progress = layout.Push()
	}
	create := layout.Press(ui.Button{Label: "app.players.new", Icon: ui.IconPlus, Color: ui.Green}, func() {
		s.AskNewPlayer(p.names.Typed(), p.picked)
	})
	foot := layout.Grid{Columns: 3, Gap: ui.Gap, Cells: []layout.Node{progress, create, rename}}
	heading := game.Heading("app.players.title", ui.IconPlayer, p.names.SearchBox(catalogue))
	return game.Headed(heading, layout.Column(p.names.List(catalogue, columns, marked, p.picked), foot))
}
