package final2

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The size of a memory stick, in metres.
const stickLength, stickHeight, lightSpacing = 18, 19, 4

var runningLights = model.Lazy(func(p pen) {
	for i := range 4 {
		mesh.Pair(func(side float32) {
			p.At(side*0.62, 11.6, float32(i-2)*lightSpacing).Turn(side*90).Glow().Panel(1.6, 0.5, white)
		})
	}
})

// memoryStick stands in its slot, along z, as a canyon's wall.
var memoryStick = &stage.Prop{
	Solids: kit.Box(1.4, stickHeight, stickLength), Moving: streaming(runningLights, lightSpacing, 5),
	Draw: func(p pen, rng *rand.Rand) {
		light := kit.OneOf(rng, cyan, cyan, pink, lime)
		p.Box(2.6, 3, stickLength+1, silver)
		p.At(0, 3, 0).Glow().GradedWalls(0.9, stickHeight-3.7, stickLength, 1, bankBlue.Mix(deepBlue, 0.5), bankBlue.Mix(cyan, 0.25))
		p.At(0, stickHeight-0.7, 0).Glow().Box(1.2, 0.7, stickLength, light)
		p.Turn(90).Around(2, func(p pen) {
			face := p.At(0, 0, 0.53)
			face.At(0, 11.6, 0).Glow().Panel(stickLength-0.6, 0.3, cyan)
			for i := range 4 {
				x := (float32(i) - 1.5) * 4.3
				face.At(x, 15, 0).Panel(3.7, 3.4, silver)
				face.At(x, 15, 0.08).Glow().Panel(3, 4.2, plastic)
				label(face.At(x, 15, 0.16), kit.OneOf(rng, "0", "1"), 2.2, light)
				face.At(x, 8.8, 0).Glow().Panel(3, 3.2, deepBlue)
			}
			for i := range 8 {
				face.At((float32(i)-3.5)*2.1, 4.6, 0).Glow().Panel(1.3, 3, gold)
			}
		})
	},
}

// The size of a fan, in metres.
const fanHub, fanRadius = 14, 5.5

var fanBlades = model.Lazy(func(p pen) {
	p.Around(2, func(p pen) {
		for i := range 5 {
			p.Lean(72*float32(i)).Glow().Quad(vec{-0.4, 0.6, 0.1}, vec{0.6, 0.6, 0.1}, vec{2.6, 4.1, 0.1}, vec{-0.4, 4.9, 0.1}, violet, cyan)
		}
	})
	p.Glow().Pebble(1.2, white)
})

// fan turns on a mast.
var fan = &stage.Prop{
	Solids: kit.Box(2*fanRadius, fanHub+fanRadius, 2),
	Draw: func(p pen, _ *rand.Rand) {
		p.Taper(6, fanHub-fanRadius, 3, 0.4, plastic)
		p.At(0, fanHub, 0).Hoop(10, fanRadius, 0.6, silver)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const rate = 1.6
		like.Mesh, like.Place = fanBlades(), like.Place.Mul4(mgl32.Translate3D(0, fanHub, 0)).Mul4(mgl32.HomogRotate3DZ(rate*time))
		world.Add(like)
	},
}

// memoryOf returns one of the computer's memories: a snapshot, 6 m wide, that floats.
func memoryOf(frame, back draw.Color, picture func(p pen)) *stage.Prop {
	figure := model.Figure{{Shift: vec{0, 0.25, 0}, Swing: vec{0, 0, 0.04}, Rate: 0.2, Mesh: model.Lazy(func(p pen) {
		p.Glow().Block(6.2, 4.6, 0.2, frame)
		p.Around(2, func(p pen) {
			p.At(0, 0.2, 0.14).Glow().Panel(5.6, 3.6, back)
			picture(p.At(0, 0.2, 0.2))
		})
	})}}
	return &stage.Prop{Moving: figure.Draw, Draw: func(p pen, _ *rand.Rand) { p.At(0, -3.2, 0).Glow().Gem(0.4, frame) }}
}

func rightSum(sum string) *stage.Prop {
	return memoryOf(white, boardGreen, func(p pen) {
		label(p.At(0, 0.8, 0), sum, 1.05, white)
		pixels(p.At(0, -0.9, 0), 0.32, map[byte]draw.Color{'#': lime}, "....##", "#..##.", "####..", ".##...")
	})
}

// The memories: sums that it got right, its maker, its city, and the one sum that it got wrong.
var (
	firstSum  = rightSum("1+1=2")
	secondSum = rightSum("3×3=9")
	maker     = memoryOf(white, draw.Hex(0x8FD8FF), func(p pen) {
		pixels(p, 0.42, map[byte]draw.Color{'h': plastic, 's': clay, 'r': alarm},
			".hhhhh......", "hhhhhhh.r.r.", "hsssssh.rrr.", "sshshss.rrr.", "sssssss..r..", "srsssrs.....", ".srrrs......")
	})
	hometown = memoryOf(white, draw.Hex(0xFFD8A8), func(p pen) {
		pixels(p, 0.45, map[byte]draw.Color{'b': bankBlue, 'v': violet, 'o': copper, 'g': boardGreen},
			"....b....oo.", "...bbb...oo.", "...bbb......", "vv.bbb.vv...", "vv.bbb.vv.bb", "vv.bbb.vv.bb", "gggggggggggg")
	})
	wrongSum = memoryOf(alarm, night, func(p pen) {
		label(p.At(0, 0.8, 0), "2+2=5", 1.05, white)
		pixels(p.At(0, -0.9, 0), 0.3, map[byte]draw.Color{'#': alarm}, "##.##", ".###.", ".###.", "##.##")
	})
)

// screenOf returns one of the mission's screens, with a face on each side.
func screenOf(glass, ink draw.Color, face ...string) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		p.Block(1.8, 1.4, 0.5, silver)
		p.At(0, -1, 0).Taper(1, 0.3, 0.6, 0.4, steel)
		p.Around(2, func(p pen) {
			p.At(0, 0, 0.26).Glow().Panel(1.55, 1.15, glass)
			pixels(p.At(0, 0, 0.28), 0.17, map[byte]draw.Color{'#': ink}, face...)
		})
	})
}

var (
	brokenScreen = screenOf(draw.Hex(0x1C8A4C), white, "##...##", ".......", "..###..", ".#...#.", ".#...#.")
	mendedScreen = screenOf(lamplight, night, ".#...#.", ".#...#.", ".......", "#.....#", ".#####.")
)
