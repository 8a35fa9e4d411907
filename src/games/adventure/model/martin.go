package model

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/wardrobe"
)

// Person is someone with limbs.
type Person struct{ trunk, arm, leg func() *draw.Mesh }

const hipHeight, shoulderHeight = 0.58, 1.08

func person(coat, trousers, hair, skin draw.Color, extras func(pen)) *Person {
	return &Person{
		trunk: Lazy(func(p pen) {
			p.At(0, hipHeight-0.04, 0).Taper(0.52, 0.6, 0.34, 1.1, coat)
			head := p.At(0, 1.14, 0)
			head.Box(0.6, 0.52, 0.54, skin)
			head.At(0, 0.4, -0.01).Taper(0.68, 0.24, 0.62, 0.82, hair)
			head.At(0, 0.12, -0.17).Box(0.66, 0.3, 0.3, hair)
			head.At(0, 0.07, 0.275).Panel(0.12, 0.04, Red)
			pair(func(side float32) { head.At(side*0.085, 0.09, 0.275).Lean(-side*35).Panel(0.08, 0.04, Red) })
			pair(func(side float32) { head.At(side*0.14, 0.26, 0.285).Glow().Panel(0.07, 0.11, Ink) })
			extras(p)
		}),
		arm: Lazy(func(p pen) {
			p.At(0, -0.36, 0).Box(0.17, 0.42, 0.19, coat)
			p.At(0, -0.5, 0).Box(0.15, 0.15, 0.16, skin)
		}),
		leg: Lazy(func(p pen) {
			p.At(0, -0.46, 0).Box(0.21, 0.48, 0.23, trousers)
			p.At(0, -hipHeight, 0.04).Box(0.24, 0.14, 0.36, White)
		}),
	}
}

// placket is the shirt that shows through an open coat.
func placket(p pen) { p.At(0, 0.92, 0.19).Panel(0.18, 0.42, White) }

var martinsHair = hex(0x2A2233)

// Martin wears glasses, a red scarf and his school bag.
var Martin = dress(wardrobe.Clothes{})

func dress(clothes wardrobe.Clothes) *Person {
	shirt := shirts[clothes.Shirt]
	return person(shirt.cloth, shirt.trousers, martinsHair, hex(0xFFCFA0), func(p pen) {
		shirt.trim(p)
		p.At(0, 1.08, 0).Box(0.5, 0.11, 0.46, Red)
		backs[clothes.Back](p)
		hats[clothes.Hat](p.At(0, hairline, 0))
		pair(func(side float32) {
			p.At(side*0.14, 1.4, 0.276).Panel(0.25, 0.21, Ink)
			p.At(side*0.14, 1.4, 0.28).Glow().Panel(0.19, 0.16, hex(0xE4F6FF))
		})
	})
}

// martins holds each Martin who has been drawn, since a mesh is known by its address.
var martins = struct {
	sync.Mutex
	in map[wardrobe.Clothes]*Person
}{in: map[wardrobe.Clothes]*Person{{}: Martin}}

// MartinOf returns Martin as a player has dressed him in the shop.
func MartinOf(options game.Options) *Person { return martinIn(wardrobe.ClothesOf(options)) }

func martinIn(clothes wardrobe.Clothes) *Person {
	martins.Lock()
	defer martins.Unlock()
	if martins.in[clothes] == nil {
		martins.in[clothes] = dress(clothes)
	}
	return martins.in[clothes]
}

// Citizens are the people of the Social Dimension.
var Citizens = [...]*Person{
	person(Pink, hex(0x6A4C93), hex(0xE8E8F0), hex(0xF2C096), func(p pen) {
		placket(p)
		p.At(0, 1.84, -0.1).Pebble(0.18, hex(0xE8E8F0))
	}),
	person(Green, DarkWood, Ink, hex(0xB97C50), func(p pen) {
		placket(p)
		p.At(0, 1.72, 0).Cone(8, 0.62, 0.3, Wood)
	}),
}

var blaster = Lazy(func(p pen) {
	p.At(0, -0.82, 0.03).Rod(6, 0.11, 0.42, White)
	p.At(0, -0.82, 0.03).Lean(180).Glow().Cone(6, 0.11, 0.2, White)
})

// Draw adds the person. like gives their place, tint and sheerness.
func (m *Person) Draw(world *draw.World, like draw.Model, pose Pose) {
	const strideLength = 2.6
	mix := func(from, to, share float32) float32 { return from + (to-from)*share }
	swing := Wave(pose.Stride/strideLength) * min(pose.Pace*1.5, 1) * (1 - pose.Airborne)
	whole := like.Place.Mul4(mgl32.Translate3D(0, 0.07*max(swing, -swing), 0)).Mul4(mgl32.HomogRotate3DX(0.18 * pose.Pace * pose.Pace))
	limb := func(mesh *draw.Mesh, x, y, forward, outward float32) {
		like.Mesh = mesh
		like.Place = whole.Mul4(mgl32.Translate3D(x, y, 0)).Mul4(mgl32.HomogRotate3DX(-forward)).Mul4(mgl32.HomogRotate3DZ(outward))
		world.Add(like)
	}
	limb(m.trunk(), 0, 0, 0, 0)
	limb(m.leg(), -0.13, hipHeight, swing+0.8*pose.Airborne, 0)
	limb(m.leg(), 0.13, hipHeight, -swing-0.5*pose.Airborne, 0)
	spread := 0.1 + 1.2*pose.Airborne + 2.5*pose.Cheer
	limb(m.arm(), -0.36, shoulderHeight, -swing, -spread)
	forward, outward := mix(swing, math.Pi/2, pose.Aim), mix(spread, 0, pose.Aim)
	if limb(m.arm(), 0.36, shoulderHeight, forward, outward); pose.Weapon.A > 0 {
		like.Tint = pose.Weapon
		limb(blaster(), 0.36, shoulderHeight, forward, outward)
	}
}

// Hand returns the place of a toy in the right hand. Its grip is at the origin, and its length runs along y.
func (m *Person) Hand(place mgl32.Mat4, pose Pose) mgl32.Mat4 {
	return place.Mul4(mgl32.Translate3D(0.36, 0.6+0.5*pose.Aim, 0.5*pose.Aim))
}
