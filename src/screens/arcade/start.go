package arcade

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/state"
)

// seating is who plays, and with what. The first device is the current player's; each after it is one of the others'.
type seating struct {
	devices []input.Device
	others  []school.Pupil
}

func alone() seating { return seating{devices: []input.Device{input.Desk}} }

// Start begins a session. Its setup need say only how it came about: the Mode, the Origin and the like.
func (s *Screens) Start(g *game.Game, setup game.Setup) {
	if setup.Mode.MostSeats > 1 {
		s.openSeats(g, setup)
	} else {
		s.startSeated(g, setup, alone())
	}
}

func (s *Screens) startSeated(g *game.Game, setup game.Setup, seats seating) {
	needs := state.Needs{
		Game:     g,
		Afresh:   setup.Origin != game.Campaign,
		Learning: !setup.Mode.SelfContained,
		Others:   seats.others,
	}
	task := s.State.Prepare(needs, func(learners []state.Learner) {
		if setup.Origin == game.Resumed { // another computer may have changed the save, or finished it
			setup.Mode = g.Mode(g.Unfinished(learners[0].Saved(g)))
			if setup.Mode.ID == "" {
				return
			}
		}
		s.Shell.SetStack(newPlay(s, g, s.complete(g, setup, seats, learners), seats, learners))
	})
	page.Wait(s.Shell, "app.wait.game", task, s.goHome)
}

// complete fills in all that a setup does not say about how it came about.
func (s *Screens) complete(g *game.Game, setup game.Setup, seats seating, learners []state.Learner) game.Setup {
	setup.Seed, setup.Ranked = game.Seed(rand.Uint64()), true
	if s.Seed != nil && setup.Origin != game.Resumed {
		setup.Seed, setup.Ranked = *s.Seed, false
	}
	for i, learner := range learners {
		setup.Seats = append(setup.Seats, game.Seat{
			Player: s.nameOf(learner.Name), Options: learner.Settings().Options, Learner: learner, Device: seats.devices[i],
		})
	}
	first := setup.Seats[0]
	setup.Player, setup.Options, setup.Learner = first.Player, first.Options, first.Learner
	setup.PlayerID, setup.Year = string(learners[0].ID), int(learners[0].Year)
	setup.Record = s.record(g, setup.Mode)
	setup.Saved = learners[0].Saved(g)
	setup.Fonts = s.State.Fonts
	_, setup.Pointer = s.Shell.Devices().Together()
	return setup
}
