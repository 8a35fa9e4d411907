package spell

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
)

// A bookworm's way, in metres and seconds. It swoops down to Martin, and then floats beside the typewriter.
const (
	swoopTime, swoopAhead, swoopHeight = 2.6, -3, 2.2
	perchGap, perchHeight              = 9, 4.6
	perchPitch, perchScale, wormScale  = 1.15, 0.68, 0.85
)

// worm is a word that has come alive.
type worm struct {
	// letters is in the word's order, and pieces holds the piece that each was.
	letters []rune
	pieces  []int
	wokeAt  game.Ticks
	// side is −1 if it floats on the left, and else 1.
	side float32
}

func (p *play) wake(now game.Ticks) {
	count, index := len(p.puzzle.Used), p.woken%len(p.worms)
	born := worm{make([]rune, count), make([]int, count), now, float32(2*index - 1)}
	for i, each := range p.blocks {
		if each.slot >= 0 {
			born.letters[each.slot], born.pieces[each.slot] = letterOf(p.puzzle, i), i
		}
	}
	p.worms[index] = born
	p.woken++
}

func letterOf(puzzle *sim.Puzzle, piece int) rune { return rune(puzzle.Shown[piece].Text[0]) }

// segment returns where one is, and its size, some seconds after waking. The head is −1.
func (t *Task) segment(of *worm, index int, seconds float32) (at sim.Vec, size float32) {
	const hump, humpRate, stagger = 0.4, 0.9, 0.04
	count := len(of.letters)
	swooped := (seconds - stagger*float32(index+1)) / swoopTime
	home := t.slot(index, count)
	right, _, _ := t.row.Local(home)
	middle := of.side * (perchGap + perchPitch*float32(count)/2)
	perch := t.row.Place(middle+perchPitch*(float32(index+1)-float32(count)/2), perchHeight, lineAhead)
	perched := space.Smooth(2.5*swooped - 1.5)
	at = space.Toward(space.Toward(home, t.row.Place(right, swoopHeight, swoopAhead), space.Smooth(4*swooped)), perch, perched)
	at[1] += hump * min(seconds, 1) * model.Wave(humpRate*seconds-float32(index)/5)
	return at, wormScale + (perchScale-wormScale)*perched
}

func (t *Task) drawWorm(s view.Scene, each *worm) {
	seconds := (float32(s.Now-each.wokeAt) + s.Between) * sim.Tick
	at, size := t.segment(each, -1, seconds)
	s.Put(wormHead(), at, space.YawOf(s.Into.Eye.Sub(at)), min(5*seconds+0.1, size/wormScale), draw.Color{})
	for i, letter := range each.letters {
		at, size = t.segment(each, i, seconds)
		place := model.Place(at, t.row.Yaw, size*blockSize).Mul4(mgl32.HomogRotate3DZ(0.2 * model.Wave(0.9*seconds-float32(i)/5+0.25)))
		drawBlock(s, place, each.pieces[i], letter)
		s.Into.Add(draw.Model{Mesh: boots(), Place: place.Mul4(mgl32.HomogRotate3DZ(0.3 * model.Wave(1.8*seconds+float32(i)/2)))})
	}
}
