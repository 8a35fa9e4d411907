package english

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// pencilRaft is pencils side by side, each with a flat side up.
func pencilRaft(p pen, length float32) {
	const radius = wayWidth / 11.5
	for i, color := range rainbow {
		pencil(p.At((float32(i)-2.5)*2*radius, -0.9*radius, -0.8).Tilt(90).Turn(30), radius, length+2.4, color)
	}
}

// bottle is a bottle of ink, 2 m across and 2 m tall.
func bottle(p pen, color draw.Color) {
	p.Band(8, 0.95, 0, 1.05, 1.2, shaded(color), color)
	p.Band(8, 1.05, 1.2, 0.5, 1.6, color.Mix(paper, 0.5), sky.Mix(paper, 0.6))
	p.Lathe(8, brass, 0.55, 1.6, 0.55, 2, 0, 2)
	p.At(0, 0.65, 1.06).Panel(1.1, 0.6, paper)
	write(p.At(0, 0.65, 1.08), "INK", 0.3, ink)
}

func quill(p pen, color draw.Color) {
	p = p.Lean(14).Sway(0.03)
	p.Tube(3, vec{}, vec{0, 1.2, 0}, 0.04, paper)
	sculpt.Fin(p.Glow(), color.Mix(paper, 0.5), 0, 0.5, 0.4, 1.2, 0.5, 2.1, 0.15, 3)
	sculpt.Fin(p.Glow(), paper, 0, 0.5, 0.15, 3, -0.25, 2.2, -0.3, 1.2)
}

var inkBottle = &stage.Prop{Solids: kit.Post(1.05, 2), Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, royal, plum, teal, rose)
	bottle(p, color)
	quill(p.At(0, 1.9, 0), color)
}}

// bottleBelow hangs under a round floor that is its lid, 1 m across.
var bottleBelow = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, royal, plum, rose)
	p.Band(10, 0.62, -1.2, 0.62, -0.36, shaded(color), color)
	p.Band(10, 0.62, -0.36, 0.42, -0.18, color, sky.Mix(paper, 0.6))
}}

var pencilPot = &stage.Prop{Solids: kit.Post(1, 2.4), Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, bindings...)
	p.Band(8, 0.9, 0, 1, 2.2, shaded(color), color)
	p.Lathe(8, paper, 1, 2.2, 1, 2.4, 0.85, 2.4)
	p.At(0, 2.3, 0).Ring(8, 0, 0.9, ink)
	for i := range 4 {
		pencil(p.Turn(90*float32(i)).At(0.25, 1, 0).Lean(kit.Between(rng, 6, 14)), 0.17, kit.Between(rng, 2.8, 3.8), kit.OneOf(rng, rainbow...))
	}
}}

var teacup = &stage.Prop{Solids: kit.Post(1.3, 1.8), Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(10, paper, 0.8, 0, 2, 0.25, 0, 0.2)
	p.Lathe(10, kit.OneOf(rng, coral, sky, mint), 0.6, 0.2, 1.2, 0.9, 1.35, 1.8)
	p.At(0, 1.8, 0).Ring(10, 1.2, 1.35, paper)
	p.At(0, 1.8, 0).Ring(10, 0, 1.2, walnut)
	p.At(1.5, 1.1, 0).Hoop(6, 0.45, 0.12, paper)
}}

var candle = &stage.Prop{
	Wobbles: true, Solids: kit.Post(0.4, 2), Lights: []stage.Lamp{{At: vec{0, 2.4, 0}, Radius: 1.3, Color: butter.Fade(0.6)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(6, brass, 0.7, 0, 0.2, 0.3, 0.45, 0.6)
		p.Glow().Band(6, 0.28, 0.55, 0.28, 2, coral, lamplight)
		p.At(0, 2, 0).Sway(0.15).Glow().Lathe(4, sunflower, 0, 0, 0.2, 0.25, 0, 0.85)
	},
}

// looseSheet lies on the desk.
var looseSheet = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p.At(0, 0.1, 0).Patch(11, 15, paper)
	for line := range 7 {
		long := kit.Between(rng, 5, 8.5)
		p.At(long/2-4.3, 0.2, 1.7*float32(line)-5).Patch(long, 0.4, lilac)
	}
	pencil(p.At(7, 0.6, -6).Turn(kit.Between(rng, -30, 10)).Tilt(90), 0.6, 14, kit.OneOf(rng, rainbow...))
}}

// deskOf returns a desk whose top is centred on its foot, with drawers toward −z and legs of some length.
func deskOf(width, depth, legs float32) *stage.Prop {
	const board, span, apron = 8, 30, 7
	return &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
		// The fog is worked out at corners, so the top is in pieces.
		columns, lengths := int(width/board), int(depth/span)
		wide, long := width/float32(columns), depth/float32(lengths)
		for column := range columns {
			color := oak.Mix(walnut, kit.Between(rng, 0.15, 0.55))
			for i := range lengths {
				p.At((float32(column)+0.5)*wide-width/2, -0.3, (float32(i)+0.5)*long-depth/2).Patch(wide, long, color)
			}
		}
		p.At(0, -1.8, 0).Walls(width, 1.5, depth, 1, oak)
		p.At(0, -apron, 0).Walls(width-3, apron-1.8, depth-3, 1, walnut)
		for i := range 4 {
			drawer := p.Turn(180).At((float32(i)-1.5)*width/4.4, -4.4, depth/2-1.2)
			drawer.Panel(width/5, 3.8, oak)
			drawer.Pebble(1.2, brass)
		}
		mesh.Pair(func(side float32) {
			mesh.Pair(func(end float32) {
				p.At(side*(width/2-7), 0, end*(depth/2-7)).Lathe(6, walnut, 2, -legs, 4.5, -apron-5, 2.5, -apron-2, 4, -apron)
			})
		})
	}}
}

// leaningTower goes down from under the Jumble Book, past the giant's floor. It is entered from −z. Its lower books teeter.
var leaningTower = &stage.Prop{
	IsLandmark: true,
	Draw:       func(p pen, _ *rand.Rand) { towerBooks(p, 0, "TALES", "POEMS", "ATLAS") },
	Moving: model.Figure{
		{Mesh: model.Lazy(func(p pen) { towerBooks(p, 3, "MAGIC", "SPACE") }), Swing: vec{0, 0.05, 0}, Rate: 0.12},
		{Mesh: model.Lazy(func(p pen) { towerBooks(p, 5, "JOKES", "WORDS") }), Swing: vec{0, -0.03, 0}, Rate: 0.12},
	}.Draw,
}

// towerBooks draws some of the tower's books, counted from its top.
func towerBooks(p pen, first int, titles ...string) {
	const thick = 5.5
	for i, title := range titles {
		down := float32(first + i)
		book := p.At(0.3*down*down-2.5*model.Wave(down/5), -thick*(down+1), 0).Turn(180 + 16*model.Wave(0.37*down))
		boundBook(book, 33, thick, 27, inTurn(bindings, first+i))
		write(book.At(0, thick/2, 13.9).Glow(), title, 3.2, lamplight)
	}
}

// The great lamp's joints, from its foot. It leans toward x, and shines toward −z.
var lampElbow, lampHead, lampAim = vec{-12, 30, 0}, vec{20, 42, 0}, vec{44, 12, -14}

// greatLamp stands on a pile of books of its own.
var greatLamp = &stage.Prop{
	IsLandmark: true,
	Lights:     []stage.Lamp{{At: space.Toward(lampHead, lampAim, 0.42), Radius: 17, Color: lamplight.Fade(0.6)}},
	Draw: func(p pen, rng *rand.Rand) {
		for i := range 5 {
			flatBook(p.At(0, -6*float32(i+1), 0).Turn(180+kit.Between(rng, -25, 25)), 28, 6, 24, inTurn(bindings, i+4))
		}
		p.Lathe(12, cherry, 11, 0, 11, 1.6, 3, 4.5, 0, 4.5)
		joints := [...]vec{{0, 4, 0}, lampElbow, lampHead}
		for i, joint := range joints {
			p.To(joint).Ball(3.2, brass)
			if i > 0 {
				mesh.Pair(func(side float32) {
					apart := vec{side * 1.1, side * 1.1 * float32(3-2*i), 0}
					p.Tube(5, joints[i-1].Add(apart), joint.Add(apart), 0.95, cherry)
				})
			}
		}
		shade := p.Toward(lampHead, lampAim)
		shade.Lathe(14, cherry, 0, -4, 4.5, -2.5, 5.5, 3, 11, 7, 15, 13, 16.5, 18)
		shade.Glow().Band(14, 16.5, 18, 0, 9, butter, lamplight)
		shade.At(0, 15, 0).Glow().Ball(5.5, model.White)
	},
	Moving: drawBeam,
}

// drawBeam shows the lamp's light from afar. From near, it would cover too much of the picture to be cheap.
func drawBeam(world *draw.World, like draw.Model, _ float32) {
	const near, far, thickest = 130, 190, 0.45
	thickness := thickest * space.Smooth((space.Apart(world.Eye, like.Place.Col(3).Vec3())-near)/(far-near))
	if thickness > 0 {
		like.Mesh, like.Sheer, like.Shadowless = beam(), 1-thickness, true
		world.Add(like)
	}
}

var beam = model.Lazy(func(p pen) {
	p.Toward(lampHead, lampAim).Glow().Band(14, 16, 18, 27, 48, lamplight, lamplight.Fade(0))
})
