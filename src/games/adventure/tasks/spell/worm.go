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

// A bookworm's way, in metres and seconds.
const (
	// It swoops down past Martin, and then flies round and round behind the typewriter.
	swoopTime, swoopAhead, swoopHeight = 2.2, -3, 2.4
	orbitRadius, orbitHeight           = 11, 3
	orbitSpeed, wormPitch, wormScale   = 4, 1.45, 0.85
)

// worm is the latest word, come alive.
type worm struct {
	// letters is in the word's order, and colors holds the piece that each was.
	letters []rune
	colors  []int
	wokeAt  game.Ticks
}

func (p *play) newWorm(now game.Ticks) worm {
	count := len(p.puzzle.Used)
	born := worm{make([]rune, count), make([]int, count), now}
	for i, each := range p.blocks {
		if each.slot >= 0 {
			born.letters[each.slot], born.colors[each.slot] = letterOf(p.puzzle, i), i
		}
	}
	return born
}

func letterOf(puzzle *sim.Puzzle, piece int) rune { return rune(puzzle.Shown[piece].Text[0]) }

// wormPlace returns where a segment is, some seconds after waking. The head, which is −1, goes first, to the left,
// so that the word is read rightly from the desk.
func (p *play) wormPlace(segment int, seconds float32) space.Spot {
	const hump, humpRate = 0.45, 1.3
	count := len(p.worm.letters)
	bearing := (wormPitch*(float32(segment)-float32(count-1)/2) - orbitSpeed*max(seconds-swoopTime/2, 0)) / orbitRadius
	orbit := space.Spot{At: p.row.Place(0, 0, -keysAlong), Yaw: p.row.Yaw + bearing}
	orbit.At = orbit.Place(0, orbitHeight+5*space.Smooth(2*space.Heading(bearing)[2]), orbitRadius)
	swooped := mgl32.Clamp((seconds-0.05*float32(segment+1))/swoopTime, 0, 1)
	home := p.slot(segment, count)
	right, _, _ := p.row.Local(home)
	near := p.row.Place(right, swoopHeight, swoopAhead)
	at := space.Toward(space.Toward(home, near, space.Smooth(3*swooped)), orbit.At, space.Smooth(2*swooped-1))
	at[1] += hump * min(seconds, 1) * model.Wave(humpRate*seconds-float32(segment)/5)
	return space.Spot{At: at, Yaw: p.row.Yaw + space.Smooth(2*swooped-1)*space.Turn(0, bearing)}
}

func (p *play) drawWorm(s view.Scene) {
	if len(p.worm.letters) == 0 {
		return
	}
	seconds := (float32(s.Now-p.worm.wokeAt) + s.Between) * sim.Tick
	head := p.wormPlace(-1, seconds)
	s.Put(wormHead(), head.At, head.Facing(s.Into.Eye).Yaw, min(5*seconds+0.1, 1), draw.Color{})
	for i, letter := range p.worm.letters {
		spot := p.wormPlace(i, seconds)
		place := model.Place(spot.At, spot.Yaw, wormScale*blockSize).Mul4(mgl32.HomogRotate3DZ(0.2 * model.Wave(1.3*seconds-float32(i)/5+0.25)))
		drawBlock(s, place, p.worm.colors[i], letter)
		s.Into.Add(draw.Model{Mesh: boots(), Place: place.Mul4(mgl32.HomogRotate3DZ(0.3 * model.Wave(2.6*seconds+float32(i)/2)))})
	}
}
