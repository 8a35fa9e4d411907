package social

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// The sizes of the ferry's top deck, in metres.
const deckLength, deckWidth, deckHeight = 12, 6, pierLevel - seaLevel

// The crossing's feel. A gate is gateInset metres inside the deck's edge, and he is aboard once clear of it.
const (
	crossingTime, gateTime = game.Second * 5 / 2, game.Second / 4
	gateHeight, gateInset  = 1, 0.2
	aboardWithin           = deckWidth/2 - 1
)

var moored = &sim.Effect{Sound: "tram-bell"}

// ferry is a gadget: a boat round a floor that travels sideways. It waits at Martin's pier, leaves when
// he is aboard, and keeps its gates shut until it has docked, so that he walks off as he walked on.
type ferry struct{ deck *stage.Floor }

func (*ferry) Census() stage.Census                       { return stage.Census{} }
func (f *ferry) Where() (at sim.Vec, radius float32)      { return f.deck.At, 2 * deckLength }
func (f *ferry) Start(*sim.World, sim.Keepsake) sim.Actor { return &voyage{ferry: f} }

// voyage is a ferry as it is now. A place on its way is 0 at the first pier, and crossingTime at the second.
type voyage struct {
	*ferry
	// pier is the one that he last stood on.
	at, goal, pier game.Ticks
	// shut runs up to gateTime as the gates rise.
	shut game.Ticks
}

func (v *voyage) Arrange(w *sim.World) {
	v.at += min(max(v.goal-v.at, -1), 1)
	deck := w.FloorOf(v.deck)
	deck.Now.At = v.deck.At.Add(v.deck.Travel.Mul(space.Smooth(v.at.Progress(0, crossingTime))))
	if v.at == v.goal {
		return
	}
	for _, side := range [...]float32{-1, 1} {
		top := deck.Now.Middle().Moved(0, gateHeight, side*(deckWidth/2-gateInset))
		w.AddSolid(space.Slab(top, deckLength, 2*gateInset, gateHeight))
	}
}

func (v *voyage) Step(w *sim.World, _ sim.Controls) {
	on := w.Hero.On
	_, along := v.deck.Local(w.Hero.At)
	switch {
	case on == nil:
	case on.Index < v.deck.Index:
		v.goal, v.pier = 0, 0
	case on.Index > v.deck.Index:
		v.goal, v.pier = crossingTime, crossingTime
	case space.Abs(along) < aboardWithin:
		v.goal = crossingTime - v.pier
	}
	if v.at != v.goal {
		v.shut = min(v.shut+1, gateTime)
		return
	}
	if v.shut == gateTime {
		w.Show(moored, w.FloorOf(v.deck).Now.At)
	}
	v.shut = max(v.shut-1, 0)
}

// Draw implements view.Drawer.
func (v *voyage) Draw(s view.Scene) {
	deck := s.FloorOf(v.deck).Seen(s.Between)
	s.Into.Add(draw.Model{Mesh: ferryMesh(), Place: model.Place(deck.Place(0, -deckHeight, 0), deck.Turned(90).Yaw, 1), Yields: true})
	if v.shut > 0 {
		s.Put(gatesMesh(), deck.Place(0, gateHeight*(v.shut.Progress(0, gateTime)-1), 0), deck.Yaw, 1, draw.Color{})
	}
}

// gatesMesh is a striped bar along each side of the deck.
var gatesMesh = model.Lazy(func(p pen) {
	const stripes = 8
	p.Around(2, func(p pen) {
		for i := range stripes {
			bar := p.At(((float32(i)+0.5)/stripes-0.5)*deckLength, 0, deckWidth/2-gateInset)
			bar.At(0, gateHeight-0.2, 0).Box(float32(deckLength)/stripes, 0.2, 0.16, [...]draw.Color{red, white}[i%2])
			bar.Walls(0.1, gateHeight-0.2, 0.1, 1, white)
		}
	})
})

// ferryMesh has a bow and a low wheelhouse at each end, well clear of its deck and of the camera.
var ferryMesh = model.Lazy(func(p pen) {
	const waist, windows, planks = 1.3, 7, 12
	p.At(0, -0.4, 0).Walls(deckWidth, waist+0.4, deckLength, 1, ferryGreen)
	p.At(0, waist, 0).Walls(deckWidth, deckHeight-waist, deckLength, 1, white)
	for i := range planks {
		along := ((float32(i)+0.5)/planks - 0.5) * deckLength
		p.At(0, deckHeight, along).Patch(deckWidth, float32(deckLength)/planks, cane.Mix(cream, 0.3+0.3*float32(i%2)))
	}
	p.Around(2, func(p pen) {
		p.At(deckWidth/2-0.2, deckHeight+0.02, 0).Patch(0.4, deckLength, ferryGreen)
		side := p.Turn(90).At(0, 0, deckWidth/2+0.04)
		for i := range windows {
			side.At(1.6*float32(i-windows/2), 2, 0).Panel(1.1, 0.7, glass)
		}
		mesh.Pair(func(end float32) { lifebelt(side.At(end*4, 0.7, 0), 0.5) })
		bow := p.At(0, 0, deckLength/2).Stretch(1, 1, 1.7)
		bow.Band(12, 2.4, -0.4, 3, waist, ferryGreen.Mix(navy, 0.3), ferryGreen)
		bow.Band(12, 3, waist, 3, deckHeight-0.05, white, white)
		bow.At(0, deckHeight-0.05, 0).Ring(12, 0, 3, ferryGreen)
		house := p.At(0, deckHeight, deckLength/2+2.7).Scale(0.62)
		house.Walls(3.6, 2.1, 2.8, 1, white)
		house.At(0, 2.1, 0).Taper(4.2, 0.4, 3.4, 0.85, ferryGreen)
		house.At(0, 1, 0).Walls(3.66, 0.8, 2.2, 1, glass)
		house.At(0, 1, 0).Walls(3, 0.8, 2.86, 1, glass)
		house.Lathe(8, cream, 0.7, 2.5, 0.7, 3.8)
		house.Lathe(8, navy, 0.72, 3.8, 0.72, 4.2, 0, 4.2)
	})
})
