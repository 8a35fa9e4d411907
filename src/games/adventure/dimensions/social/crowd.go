package social

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

var skin = draw.Hex(0xFFCFA3)

// onlooker is a person who waves, in few enough triangles to stand everywhere.
func onlooker(p pen, hair, shirt draw.Color) {
	p.Band(5, 0.2, 0, 0.3, 0.5, navy, navy)
	p.Band(5, 0.36, 0.45, 0.18, 1.15, shirt, shirt)
	p.Band(6, 0.15, 1.08, 0.38, 1.25, skin, skin)
	p.Band(6, 0.38, 1.25, 0.38, 1.58, skin, skin)
	p.Band(6, 0.41, 1.53, 0.33, 1.78, hair, hair)
	p.Band(6, 0.33, 1.78, 0, 1.87, hair, hair)
	p.Tube(3, vec{0.2, 0.95, 0}, vec{0.62, 1.45, 0.05}, 0.08, shirt)
	mesh.Pair(func(side float32) { p.At(side*0.13, 1.43, 0.39).Panel(0.08, 0.13, navy) })
	p.At(0, 1.29, 0.39).Panel(0.15, 0.05, red)
}

// families are each a grown-up, and a child who hops with a balloon.
var families = [...]*stage.Prop{familyOf(navy, blue, red), familyOf(concrete, pink, yellow), familyOf(timber, orange, teal)}

func familyOf(hair, shirt, balloon draw.Color) *stage.Prop {
	child := model.Lazy(func(p pen) {
		onlooker(p.Scale(0.7), navy, balloon)
		p.Tube(3, vec{0.43, 1, 0}, vec{0.5, 2.1, 0}, 0.015, white)
		p.At(0.5, 2.4, 0).Pebble(0.36, balloon)
	})
	return &stage.Prop{Solids: kit.Post(0.7, 1.6), Moving: model.Figure{
		{Mesh: model.Lazy(func(p pen) { onlooker(p, hair, shirt) }), At: vec{-0.4, 0, 0}, Swing: vec{0, 0.2, 0.08}, Rate: 0.7},
		{Mesh: child, At: vec{0.45, 0.12, 0.1}, Shift: vec{0, 0.12, 0}, Rate: 1.8},
	}.Draw}
}

// standFamily puts one on a floor, facing its middle.
func standFamily(floor *stage.Floor, across, along float32) {
	which := (floor.Index + int(across+along+floor.Width+floor.Length)) % len(families)
	floor.StandAt(families[which], floor.Spot(across, along).Facing(floor.Place(0, along/2-2)), 1)
}
