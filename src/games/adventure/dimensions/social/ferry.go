package social

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// The sizes of the ferry's top deck, in metres.
const deckLength, deckWidth, deckHeight = 12, 6, pierLevel - seaLevel

// ferry is a gadget that draws a boat round a floor that travels sideways.
type ferry struct{ deck *stage.Floor }

func (*ferry) Census() stage.Census                       { return stage.Census{} }
func (f *ferry) Where() (at sim.Vec, radius float32)      { return f.deck.At, 2 * deckLength }
func (f *ferry) Start(*sim.World, sim.Keepsake) sim.Actor { return f }
func (*ferry) Arrange(*sim.World)                         {}
func (*ferry) Step(*sim.World, sim.Controls)              {}

// Draw implements view.Drawer.
func (f *ferry) Draw(s view.Scene) {
	keel := s.FloorOf(f.deck).Now.At.Sub(space.Up(deckHeight))
	s.Put(ferryMesh(), keel, f.deck.Middle().Turned(90).Yaw, 1, draw.Color{})
}

// ferryMesh has a bow and a wheelhouse at each end, which stand clear of its deck.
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
		house := p.At(0, deckHeight, deckLength/2+1.7)
		house.Walls(3.6, 2.1, 2.8, 1, white)
		house.At(0, 2.1, 0).Taper(4.2, 0.4, 3.4, 0.85, ferryGreen)
		house.At(0, 1, 0).Walls(3.66, 0.8, 2.2, 1, glass)
		house.At(0, 1, 0).Walls(3, 0.8, 2.86, 1, glass)
		house.Lathe(8, cream, 0.7, 2.5, 0.7, 3.8)
		house.Lathe(8, navy, 0.72, 3.8, 0.72, 4.2, 0, 4.2)
	})
})
