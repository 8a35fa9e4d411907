package plane

import (
	"slices"

	"compuclick/src/games/adventure/sim"
)

// mostLetters is how many a row offers.
const mostLetters = 3

func (p *play) isSpelling() bool { return p.word != nil && !p.word.IsSolved() }

func (p *play) poseWord(w *sim.World) {
	p.word = w.Pose(sim.Spell)
	p.hideLetters()
}

func (p *play) hideLetters() {
	for i := range p.word.Pieces {
		p.word.Pieces[i].IsHidden = true
	}
}

// offerLetters fills the row with the next letter, and with others that are still to come.
func (p *play) offerLetters(w *sim.World) {
	word := p.word
	offered := []int{word.Next()}
	for _, i := range w.Motion.Perm(len(word.Pieces)) {
		isSame := func(other int) bool { return word.Shown[other].Text == word.Shown[i].Text }
		if len(offered) < mostLetters && !word.Pieces[i].IsUsed && !slices.ContainsFunc(offered, isSame) {
			offered = append(offered, i)
		}
	}
	p.row.count = len(offered)
	for lane, i := range w.Motion.Perm(len(offered)) {
		p.row.rings[lane].choice = offered[i]
		word.Pieces[offered[i]].IsHidden = false
	}
}
