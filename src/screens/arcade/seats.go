package arcade

import (
	"slices"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// seatPicker is where several players say who they are, and what each plays with.
type seatPicker struct {
	page.Page
	screens *Screens
	game    *game.Game
	setup   game.Setup
	seating
}

var startButton = ui.Button{Target: draw.Target{Name: "start"}, Label: "app.seats.start", Icon: ui.IconPlay, Color: ui.Green}

func (s *Screens) openSeats(g *game.Game, setup game.Setup) {
	picker := &seatPicker{screens: s, game: g, setup: setup, seating: alone()}
	picker.Page = page.Page{Navigator: s.Shell, Name: "seats", View: picker.view}
	s.Shell.SetStack(s.MainMenu(), picker)
}

func (s *seatPicker) Traits() app.Traits {
	return app.Traits{Name: s.Name, FirstFocus: startButton.Target}
}

// Handle seats a controller when its A is first pressed.
func (s *seatPicker) Handle(e input.Event) {
	pressesA := e.Device != input.Desk && (e.Kind == input.Press || e.Pressed(input.Enter))
	switch {
	case pressesA && !slices.Contains(s.devices, e.Device):
		s.join(e.Device)
	case e.Kind == input.PadGone && slices.Contains(s.devices, e.Device):
		s.devices[slices.Index(s.devices, e.Device)] = input.Desk
	default:
		s.Page.Handle(e)
	}
}

func (s *seatPicker) full() bool { return len(s.devices) >= s.setup.Mode.MostSeats }

// join adds a seat for the guest. With no room for one, a controller takes over a seat at the desk.
func (s *seatPicker) join(device input.Device) {
	if !s.full() {
		s.devices = append(s.devices, device)
		s.others = append(s.others, school.Guest())
		return
	}
	for seat, taken := range slices.Backward(s.devices) {
		if taken == input.Desk {
			s.devices[seat] = device
			return
		}
	}
}

func (s *seatPicker) view() layout.Node {
	form := make([]layout.FormRow, len(s.devices))
	for seat, device := range s.devices {
		form[seat] = layout.FormRow{Icon: ui.IconKeyboard, Label: layout.Words("app.seats.desk"), Control: s.controls(seat)}
		if device != input.Desk {
			form[seat].Icon = ui.IconController
			form[seat].Label = layout.Say(words.Phrase{ID: "app.seats.pad", Count: int(device)})
		}
	}
	add := layout.Press(ui.Button{Label: "app.seats.add", Icon: ui.IconPlus}, func() { s.join(input.Desk) })
	start := layout.Press(startButton, func() { s.screens.startSeated(s.game, s.setup, s.seating) })
	body := layout.Column(
		layout.Form(form...),
		layout.Space(),
		layout.Words("app.seats.join").In(ui.Label, ui.Muted).Centred(),
		layout.Row(layout.If(!s.full(), layout.Grow(add)), layout.Grow(start.Tall(layout.BigButton))),
	)
	return game.Titled("app.players.title", ui.IconPlayer, layout.Pad(72, 0, body))
}

// controls returns a seat's name and, for any but the current player's, the buttons that change it.
func (s *seatPicker) controls(seat int) layout.Node {
	if seat == 0 {
		return layout.Plain(s.screens.nameOf(s.screens.State.Player.Label())).In(ui.Body, ui.Accent).Centred().Shortened()
	}
	other := seat - 1
	name := ui.Button{Target: draw.Target{Name: "seat", Index: seat}, Text: s.screens.nameOf(s.others[other].Label()), Icon: ui.IconPlayer}
	leave := ui.Button{Target: draw.Target{Name: "leave", Index: seat}, Label: "app.seats.leave", Icon: ui.IconCross, IconOnly: true}
	return layout.Row(
		layout.Grow(layout.Press(name, func() {
			s.screens.Links.Pick(func(player school.Pupil) { s.others[other] = player })
		})),
		layout.Press(leave, func() {
			s.devices = slices.Delete(s.devices, seat, seat+1)
			s.others = slices.Delete(s.others, other, other+1)
		}),
	)
}
