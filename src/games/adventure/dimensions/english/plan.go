// Package english is the English Dimension: a giant's nursery and library, where Martin is the size of
// a mouse. The way is a figure of eight. It loops left from the playroom through the shelves, flies back
// over the playroom to the desk, and loops right to the tower of books under the lamp.
package english

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := &room{Plan: stage.NewPlan(&stage.Stage{
		ID: stage.English, Subjects: []bank.Subject{bank.English}, Par: 720, Music: "english", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.english", Way: stage.ByStay, Model: lostBook, Done: readBook},
	})}

	p.Zone(alphabetBlocks)
	layToyBox(p)
	layCrayonLane(p)
	layBlockHop(p)
	layTrainSet(p)
	layStation(p)
	layFirstFlight(p)

	p.Zone(tallShelves)
	layBottomShelf(p)
	layBookworms(p)
	layLadder(p)
	layGlobe(p)
	layTopShelf(p)
	layLongFlight(p)

	p.Zone(writersDesk)
	layPencils(p)
	layBlotter(p)
	layCastle(p)
	layNightFlight(p)
	layTower(p)

	furnish(p)
	return p.Finish()
}
