package screens

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
	"compuclick/src/ui"
)

// buzzers is a made-up game for several seats, in which each press of Space or A is a right answer.
type buzzers struct {
	seats []game.Seat
	last  []game.SeatInput
}

func (b *buzzers) Step(in game.Input, out *game.Events) {
	b.last = slices.Clone(in.Seats)
	for seat, own := range in.Seats {
		for _, e := range own.Events {
			if e.Pressed(input.Space) {
				answer := learn.Answer{Fact: "maths/1+1", Outcome: learn.Right}
				out.SeatAnswers = append(out.SeatAnswers, game.SeatAnswer{Answer: answer, Seat: seat})
			}
		}
	}
}

func (*buzzers) Draw(*ui.Canvas, float32) {}
func (*buzzers) Leave(*game.Events)       {}

func padA(device input.Device) []input.Event {
	return []input.Event{
		{Kind: input.PadPress, Button: input.PadA, Device: device},
		{Kind: input.PadRelease, Button: input.PadA, Device: device},
	}
}

func TestSeveralSeatsEachHaveTheirOwnInputPlayerAndLog(t *testing.T) {
	data := store.Folder(t.TempDir())
	pupils := storetest.Enrol(t, data, "Ana", "Ben", "Cy")
	calm := store.Settings{Options: map[string]int{game.MoreTime.ID: 2}}
	session := &buzzers{}
	r := newRig(t, in(data), as("Ana"), func(c *Config) {
		c.Open = &game.Game{
			ID: "buzz", Stick: game.StickPoints, Modes: []game.Mode{{ID: "race", MostSeats: 3}},
			Keys:  []game.Binding{{ID: "buzz", Key: input.Space, Pad: input.PadA}},
			Start: func(setup game.Setup) game.Session { session.seats = setup.Seats; return session },
		}
		c.Mode = &c.Open.Modes[0]
	})
	r.must(r.folderOf("Cy").Settings().Save(calm))
	r.expect("seats")
	r.send(padA(2)...)
	r.tap("Guest", "Ben")
	r.send(padA(1)...)
	r.tap("Guest", "Cy")
	r.expectLegible()
	r.tap("Start")
	r.expect("buzz/play")
	if s := session.seats; len(s) != 3 || s[1].Player != "Ben" || s[1].Device != 2 || s[2].Device != 1 || game.MoreTime.In(s[2].Options) != 2 {
		t.Fatalf("%+v", s)
	}

	r.send(slices.Concat(padA(1), padA(2), padA(1), padA(1), padA(2), padA(3), []input.Event{key(input.Space)})...)
	for i, want := range []int{1, 2, 3} {
		r.expectAnswers(pupils[i], want)
	}

	right, down := draw.Vec{X: 1}, draw.Vec{Y: 1}
	r.send(input.Event{Kind: input.LeftStick, At: right, Device: 2}, input.Event{Kind: input.LeftStick, At: down, Device: 1})
	r.send()
	ana, ben, cy, middle := session.last[0], session.last[1], session.last[2], draw.Stage.Centre()
	if ana.Held.Sticks[0] != (draw.Vec{}) || ben.Held.Sticks[0] != right || cy.Held.Sticks[0] != down || ben.Held.Key(input.Space) || !ana.Held.Key(input.Space) {
		t.Errorf("held: %+v", session.last)
	}
	if ben.Pointer.X <= middle.X || ben.Pointer.Y != middle.Y || cy.Pointer.Y <= middle.Y || cy.Pointer.X != middle.X {
		t.Errorf("pointers: %+v", session.last)
	}

	r.send(letter('p'))
	r.tap("Start again")
	if r.expect("buzz/play"); len(session.seats) != 3 {
		t.Errorf("another go has %d seats", len(session.seats))
	}
}

func TestAnIdleControllerDoesNotStopTheOneInUse(t *testing.T) {
	r := newRig(t, playing(easy))
	r.send(input.Event{Kind: input.LeftStick, At: draw.Vec{X: 1}, Device: 1}, input.Event{Kind: input.LeftStick, Device: 2})
	if held, _ := r.App.Devices().Together(); held.Sticks[0].X != 1 {
		t.Errorf("the stick is at %v", held.Sticks[0])
	}
}
