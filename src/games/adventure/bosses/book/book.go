// Package book is the Jumble Book, whose open page is its arena. It slams the facing page down, but
// for a hole. Risen, the holes slide about.
package book

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// The footprint of the open book, in metres.
const (
	Width  = 24
	Length = 2 * pageLength
)

const pageLength = 16

var forms = [...]boss.Boss{
	boss.First: {Speaker: &sim.Speaker{Name: "adventure.boss.book", Face: portrait(cover), Color: cover, Sound: "talk"}, Phases: []boss.Phase{{Rounds: []boss.Round{{boss.Slam}}}}},
	boss.Risen: {Speaker: &sim.Speaker{Name: "adventure.boss.book.risen", Face: portrait(cover), Color: cover, Sound: "talk"}, Phases: []boss.Phase{{Rounds: []boss.Round{{boss.Slam}}}}},
}

// Lay adds an area with two level floors in a row, Width by Length in all, and returns the far one,
// where the plan is left. The book draws them: a desk, and then its own pages. It is entered at the
// near edge. It needs nothing standing on them, 4 m clear to each side and below, and the air clear
// from 12 to 34 m up for 32 m round the middle, where it flies.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	const standBack, inset = 5, 0.6
	p.Area(name)
	page := p.Path(Width, pageLength).Looks(nil)
	facing := p.Path(Width, pageLength).Looks(nil)
	b := forms[form]
	b.Form, b.Part, b.Size, b.NewBody = form, boss.PartOf(stage.English, form), 5, newBook
	b.Floor, b.Stand = page, page.Spot(0, -standBack)
	b.Bounds = space.Slab(page.Middle(), Width-2*inset, pageLength-2*inset, 1)
	boss.Lay(p, &b)
	return facing
}
