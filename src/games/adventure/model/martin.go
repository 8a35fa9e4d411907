package model

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/wardrobe"
)

var martinsHair = hex(0x33284A)

// Martin wears glasses, a red scarf and his school bag.
var Martin = dress(wardrobe.Clothes{})

func dress(clothes wardrobe.Clothes) *Person {
	shirt := shirts[clothes.Shirt]
	return newPerson(personLooks{
		skin: hex(0xFFCFA0), coat: shirt.cloth, trousers: shirt.trousers, socks: shirt.socks, shoes: shirt.shoes,
		trim: shirt.trim, back: backs[clothes.Back], hasScarf: true,
		head: func(p pen) {
			drawHair(p, martinsHair)
			drawFringe(p, martinsHair)
			for i := range 5 { // he is mostly seen from behind
				lock := sculpt.On(p.At(0, 0.38, -0.02), 0.37, 180+30*float32(i-2), -6)
				sculpt.Spike(lock.Tilt(132).Stretch(1, 1, 0.7), 4, 0.17, 0.25, martinsHair)
			}
			drawGlasses(p, Ink)
			hats[clothes.Hat](p.At(0, hairline, -0.03))
		},
	})
}

// drawHair adds a cap of hair, from the forehead to the nape.
func drawHair(p pen, color draw.Color) {
	crown := p.At(0, 0.4, -0.02).Tilt(-27).Stretch(1, 0.88, 0.96)
	sculpt.Shaded(crown, 10, color, color.Mix(hex(0xB9A5FF), 0.32), 0.36, -0.16, 0.485, 0, 0.45, 0.24, 0.27, 0.43, 0, 0.49)
}

func drawFringe(p pen, color draw.Color) {
	for i := range 4 {
		lock := sculpt.On(p.At(0, 0.4, 0), 0.43, 29*float32(i)-44, 37).Tilt(25)
		sculpt.Spike(lock.Lean(160).Stretch(1, 1, 0.6), 4, 0.15, 0.2, color)
	}
}

func drawGlasses(p pen, frame draw.Color) {
	front := p.At(0, eyeHeight, faceFront)
	front.At(0, 0.02, 0.022).Panel(0.07, 0.028, frame)
	pair(func(side float32) {
		lens := front.At(side*eyeOffset, 0, 0)
		sculpt.Flat(lens.At(0, 0, 0.005).Glow(), hex(0xEAF6FF), sculpt.Round(10, 0.125, 0.125)...)
		sculpt.Hoop(lens.At(0, 0, 0.022), 10, 0.118, 0.148, frame)
		sculpt.Tube(front, 3, vec{side * 0.3, 0.03, 0.015}, vec{side * 0.44, 0.04, -0.24}, 0.018, 0.018, frame)
	})
}

// scarfLength is that of each half of the scarf's tail.
const scarfLength = 0.36

var (
	scarfTail = sculpt.Smooth(func(p pen) {
		p.Stretch(1, 1, 0.4).Lathe(4, Red, 0.135, -scarfLength-0.02, 0.09, 0.03)
	})
	scarfEnd = sculpt.Smooth(func(p pen) {
		p = p.Stretch(1, 1, 0.4)
		p.Lathe(4, Red, 0.155, -0.18, 0.13, 0.02)
		p.Lathe(4, Cream, 0.16, -0.25, 0.155, -0.18)
		p.Lathe(4, Red, 0, -scarfLength+0.06, 0.175, -scarfLength, 0.16, -0.25)
	})
)

// headwind is how hard the air pulls at what is worn, from 0 to 1.
func (pose *Pose) headwind() float32 {
	return max(pose.Pace, pose.Ride, pose.Airborne*(1-0.8*pose.Rising))
}

// flutter swings between −1 and 1, slowly in still air and fast in a wind. lag is in swings.
func (pose *Pose) flutter(lag float32) float32 {
	wind := max(pose.headwind(), pose.Dive)
	return (1-wind)*0.4*Wave(pose.Time*0.6-lag) + wind*Wave(pose.Time*2.9-lag)
}

// scarfPlaces streams the tail out past his left shoulder, where the camera behind him can see it.
func scarfPlaces(pose Pose) (first, second mgl32.Mat4) {
	wind := pose.headwind()
	lift := 0.75 + 0.75*wind + 0.7*pose.Airborne*(1-pose.Rising)
	first = jointAt(vec{-0.19, 1, -0.19}, vec{lift + 0.16*pose.flutter(0), 0.9 - 0.15*wind + 0.35*pose.Lean, 0})
	bend := vec{0.55*(wind-1) + 0.55*pose.flutter(0.25), 0, 0.25 * pose.flutter(0.5)}
	return first, first.Mul4(jointAt(vec{0, -scarfLength, 0}, bend))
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
