package app

import (
	"context"
	"errors"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// playersScreen is where a child picks their name.
type playersScreen struct {
	subScreen
	players []store.Player
	pager   ui.Pager
}

// roll reads the players who are in the bin, or those who are not.
func (a *App) roll(binned bool) []store.Player {
	players, err := a.Data.Players()
	if err != nil {
		a.fail("app.players.failed", err)
	}
	return slices.DeleteFunc(players, func(p store.Player) bool { return p.Binned != binned })
}

func (a *App) openPlayers(parent screen) {
	a.followRoll()
	a.show(&playersScreen{subScreen: subScreen{a, parent}, players: append([]store.Player{a.Data.Guest()}, a.roll(false)...)})
}

func (*playersScreen) name() string { return "players" }

// nameGrid holds a class of 35 on one page.
const nameColumns, nameRows = 5, 7

func (s *playersScreen) actions() (as ui.Actions) {
	a := s.app
	s.pager.Lay(&as, len(s.players), game.Content.Row(76, 476), nameColumns, nameRows, func(i int, box draw.Rect) {
		player := s.players[i]
		as.Add(ui.Button{Text: a.nameOf(player.Name)}.Chosen(player.Folder == a.seat.Folder), box, func() {
			a.sit(player)
			a.openMenu(a.Games[0])
		})
	})
	foot := game.Content.Row(566, 58)
	as.Add(ui.Button{Label: "app.players.new", Icon: ui.IconPlus, Color: ui.Green}, foot.Cell(1, 3, 1, ui.Gap), func() {
		a.askNewPlayer(s, func(player store.Player) {
			a.sit(player)
			a.openMenu(a.Games[0])
		})
	})
	if !a.seat.IsGuest() {
		as.Add(ui.Button{Label: "app.players.rename.mine"}, foot.Cell(2, 3, 1, ui.Gap), func() {
			a.askNewName(s, a.seat.Player, func() { a.openPlayers(s.parent) })
		})
	}
	return as
}

func (s *playersScreen) handle(e input.Event) {
	if !s.actions().Handle(e) {
		s.subScreen.handle(e)
	}
}

func (s *playersScreen) draw(c *ui.Canvas) {
	s.actions().Draw(c)
	game.DrawHeading(c, "app.players.title", ui.IconPlayer)
}

func (a *App) askName(parent screen, title words.ID, start string, use func(name string) error) {
	a.show(&promptScreen{
		subScreen: subScreen{a, parent}, title: title, field: ui.Field{Text: start, Most: store.LongestName}, keys: letterKeys,
		done: func(text string) words.Phrase {
			switch err := use(store.CleanName(text)); {
			case err == nil:
				return words.Phrase{}
			case errors.Is(err, store.ErrNoName):
				return words.Phrase{ID: "app.players.empty"}
			case errors.Is(err, store.ErrNameTaken):
				return words.Phrase{ID: "app.players.taken"}
			default:
				return words.Phrase{ID: "app.players.failed", Detail: a.causeOf(err)}
			}
		},
	})
}

func (a *App) askNewPlayer(parent screen, then func(store.Player)) {
	a.askName(parent, "app.players.new", "", func(name string) error {
		// One in the bin has the name too, and only the teacher brings them back.
		if _, isNew := a.Data.Find(name); !isNew || slices.ContainsFunc(a.roll(true), func(p store.Player) bool { return p.Name == name }) {
			return store.ErrNameTaken
		}
		enrolled, _, err := a.Data.Enrol(name)
		if err == nil {
			then(enrolled[0])
		}
		return err
	})
}

func (a *App) askNewName(parent screen, player store.Player, then func()) {
	a.askName(parent, "app.players.rename", player.Name, func(name string) error {
		before, err := a.Data.Rename(context.Background(), player, name)
		if err != nil {
			return err
		}
		if a.tell(a.scores.Rename(before, name)); a.seat.Folder == player.Folder {
			a.seat.Name = name
		}
		then()
		return nil
	})
}

// drawNameTag shows whose game it is, on a screen that does not say so itself.
func (a *App) drawNameTag(c *ui.Canvas) {
	const most, height = 300, 26
	font, name := draw.Font{Size: 18, Bold: true}, a.nameOf(a.seat.Name)
	tag := draw.XYWH(0, 0, min(c.Width(name, font)+42, most), height)
	tag.X = draw.Stage.W - tag.W - 4
	c.Box(tag, ui.Flat(ui.Panel, height/2))
	c.Art(ui.IconPlayer, tag.Column(9, 16), ui.Muted)
	c.Text(name, tag.After(30), ui.In(font, ui.Muted, ui.Left))
}
