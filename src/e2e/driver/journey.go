package driver

import (
	"compuclick/src/draw"
	"compuclick/src/screenfile"
)

// Pop clicks what a function picks out of the Journey's screen, and waits for the points.
func (p *Player) Pop(pick func(Screen) (screenfile.Item, bool)) Screen {
	p.fail.Helper()
	p.Window()
	var item screenfile.Item
	screen := p.Await("something to pop", func(s Screen) (found bool) {
		if len(s.All(draw.RoleChoice)) > 0 {
			item, found = pick(s)
		}
		return found
	})
	p.Click(item)
	return p.Await("points", func(s Screen) bool { return s.Number(draw.RoleScore) > screen.Number(draw.RoleScore) })
}

// AnswerChip finds the chip with the answer to the sum on screen.
func AnswerChip(s Screen) (screenfile.Item, bool) { return s.Find(draw.RoleChoice, s.Answer()) }
