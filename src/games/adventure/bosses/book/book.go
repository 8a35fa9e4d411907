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

// Martin is kept chinRoom from the spine, so that its face is always ahead of him.
const pageLength, chinRoom = 16, 4

// Its attacks. Those from shut on are slams.
const (
	spit   boss.Attack = "book.attack.spit"
	roll   boss.Attack = "book.attack.roll"
	lash   boss.Attack = "book.attack.lash"
	shut   boss.Attack = "book.attack.shut"
	spell  boss.Attack = "book.attack.spell"
	riffle boss.Attack = "book.attack.riffle"
	slide  boss.Attack = "book.attack.slide"
	skim   boss.Attack = "book.attack.skim"
)

var forms = [...]boss.Boss{
	boss.First: {
		Speaker: &sim.Speaker{Name: "adventure.boss.book", Face: portrait(cover), Color: cover, Sound: "talk"},
		Taunt:   "book.taunt", Farewell: "book.farewell",
		Phases: []boss.Phase{
			{Line: "book.hello", Rounds: []boss.Round{{shut, spit}}},
			{Line: "book.second", Rounds: []boss.Round{{roll, spell}}},
			{Line: "book.third", Rounds: []boss.Round{{lash, riffle}}},
		},
	},
	boss.Risen: {
		Speaker: &sim.Speaker{Name: "adventure.boss.book.risen", Face: portrait(cover.Mix(boss.Corrupt, 0.6)), Color: boss.Corrupt, Sound: "glitch"},
		Taunt:   "book.risen.taunt", Farewell: "book.risen.farewell",
		Phases: []boss.Phase{
			{Line: "book.risen.hello", Rounds: []boss.Round{{slide, lash}}},
			{Line: "book.risen.second", Rounds: []boss.Round{{roll, skim}}},
		},
	},
}

// Lay adds an area with two level floors in a row, Width by Length in all, and returns the far one,
// where the plan is left. The book draws them: a desk, and then its own pages. It is entered at the
// near edge. It needs nothing standing on them, 4 m clear to each side and below, and the air clear
// from 4 to 18 m up for 25 m round the middle, where it flies.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	const standBack, inset = 5, 0.6
	p.Area(name)
	page := p.Path(Width, pageLength).Looks(nil)
	facing := p.Path(Width, pageLength).Looks(nil)
	if form == boss.Risen { // the stage goes on, over its last page
		facing.Put(stage.Bit, 0, -4).Put(stage.Bit, 0, 0).Put(stage.Bit, 0, 4)
	}
	b := forms[form]
	b.Form, b.Part, b.Hint, b.Size, b.NewBody = form, boss.PartOf(stage.English, form), "book.hint", faceSize, newBook
	b.Floor, b.Stand = page, page.Spot(0, -standBack)
	b.Bounds = space.Slab(page.Spot(0, (inset-chinRoom)/2), Width-2*inset, pageLength-inset-chinRoom, 1)
	boss.Lay(p, &b)
	return facing
}
