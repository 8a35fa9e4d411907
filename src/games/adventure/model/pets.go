package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/wardrobe"
)

// petOffset is how far to the robot's right its pet flies, in the robot's units.
const petOffset = 82

// petHead is the radius of a pet's head.
const petHead = 23

// petKind is a big head on a small body, riding a saucer. features are drawn from the middle of the head.
type petKind struct {
	fur, body draw.Color
	features  func(pen)
	// isFlying is set for a pet that needs no saucer.
	isFlying bool
}

// petShapes returns what draws a pet, or nil if there is none.
func petShapes(id wardrobe.ThingID) func(pen) {
	pet, ok := petKinds[id]
	if !ok {
		return nil
	}
	return func(p pen) {
		if !pet.isFlying {
			p.Glow().Lathe(8, Cyan, 0, -4, 26, 4)
			p.Lathe(8, Violet, 26, 4, 0, 9)
		}
		sculpt.Bead(p.At(0, 19, -2), 17, 16, 17, pet.body)
		head := p.At(0, 46, 0)
		sculpt.Egg(head, petHead*1.1, petHead*0.95, petHead, pet.fur)
		pair(func(side float32) {
			eye := onPetsFace(head, side*27, 6).At(0, 0, 0.6).Glow()
			sculpt.Dot(eye.Stretch(1, 1.25, 1), 3.8, Ink)
			eye.At(1, 1.6, 0.5).Panel(2.2, 2.2, White)
		})
		pet.features(head)
	}
}

func onPetsFace(head pen, round, up float32) pen { return sculpt.On(head, petHead, round, up) }

// petEars adds a pair of rounded ears that lean outward by some degrees.
func petEars(head pen, lean, width, length float32, color draw.Color) {
	pair(func(side float32) { sculpt.Bead(head.Lean(side*lean).At(0, 15+length, 0), width, length, 5, color) })
}

// petHorns adds a pair of pointed ears or horns.
func petHorns(head pen, lean, width, length float32, color draw.Color) {
	pair(func(side float32) { sculpt.Spike(head.Lean(side*lean).At(0, 16, 0), 4, width, length, color) })
}

func petNose(head pen, color draw.Color) { onPetsFace(head, 0, -12).At(0, 0, -1).Gem(3.6, color) }

func petBeak(head pen) {
	sculpt.Spike(onPetsFace(head, 0, -12).At(0, 0, -3).Tilt(90), 4, 7, 13, Orange)
}

func petSmile(head pen) {
	sculpt.Stroke(onPetsFace(head, 0, -12).Glow(), 2, Ink, sculpt.Arc(4, 7, 5, 200, 340)...)
}

func petTail(head pen, width float32, color draw.Color) {
	sculpt.Tube(head.At(0, -30, -12).Sway(0.4), 4, vec{}, vec{10, 14, -24}, width, width/2, color)
}

// petFins adds wings or flippers to the body.
func petFins(head pen, span float32, color draw.Color) {
	pair(func(side float32) {
		sculpt.Fin(head.At(side*12, -24, -5).Sway(0.4), color, 0, 4, side*span*0.7, span*0.55, side*span, -3, 0, -8)
	})
}

func petPatches(head pen, size float32, color draw.Color) {
	pair(func(side float32) { sculpt.Oval(onPetsFace(head, side*27, 5).Lean(-side*15), size, size*1.2, color) })
}

var petKinds = map[wardrobe.ThingID]petKind{
	"chick": {fur: hex(0xFFE35C), body: Yellow, features: func(p pen) {
		petBeak(p)
		petHorns(p, 12, 5, 16, Yellow)
		petFins(p, 16, Yellow)
	}},
	"mouse": {fur: silverShell, body: silverShell, features: func(p pen) {
		petEars(p, 42, 14, 14, hex(0xF5B5D0))
		petNose(p, Red)
		petTail(p, 2.5, Pink)
	}},
	"frog": {fur: hex(0x6EDB6B), body: Leaf, features: func(p pen) {
		petEars(p, 32, 10, 7, hex(0x6EDB6B))
		petPatches(p, 6.5, White)
		petSmile(p.At(0, -2, 0).Stretch(1.7, 1, 1))
		pair(func(side float32) { p.At(side*17, -32, 5).Gem(9, Leaf) })
	}},
	"rabbit": {fur: White, body: White, features: func(p pen) {
		petEars(p, 14, 7, 19, hex(0xFFE0EC))
		petNose(p, Pink)
		p.At(0, -30, -20).Gem(8, White)
	}},
	"kitten": {fur: Orange, body: Orange, features: func(p pen) {
		petHorns(p, 36, 11, 20, Orange)
		sculpt.Oval(onPetsFace(p, 0, -22).At(0, 0, -1), 9, 6, Cream)
		petNose(p, Red)
		petTail(p, 5, Orange)
	}},
	"puppy": {fur: hex(0xF0BE82), body: hex(0xF0BE82), features: func(p pen) {
		pair(func(side float32) { sculpt.Bead(p.At(side*25, 0, 0).Lean(-side*18), 7, 18, 10, DarkWood) })
		petNose(p.At(0, 0, 1), Ink)
		onPetsFace(p, 0, -32).Panel(6, 7, Red)
		petTail(p, 4, DarkWood)
	}},
	"penguin": {fur: hex(0x2F53BB), body: White, features: func(p pen) {
		petPatches(p, 9, White)
		petBeak(p)
		petFins(p, 16, hex(0x2F53BB))
	}},
	"ghost": {fur: White, body: hex(0xE4DAFF), isFlying: true, features: func(p pen) {
		sculpt.Dot(onPetsFace(p, 0, -20).Glow(), 4, Ink)
		sculpt.Tube(p.Sway(0.2), 6, vec{0, -8, 0}, vec{4, -56, -20}, 23, 0, hex(0xE4DAFF))
		petFins(p, 18, White)
	}},
	"panda": {fur: White, body: charcoalCloth, features: func(p pen) {
		petEars(p, 40, 9, 8, charcoalCloth)
		petPatches(p, 7, hex(0x5A6088))
		petNose(p, Ink)
	}},
	"axolotl": {fur: hex(0xFFC2DE), body: Pink, features: func(p pen) {
		for i := range 3 {
			petHorns(p, 50+26*float32(i), 6, 26, magentaCloth)
		}
		petSmile(p)
		petTail(p, 7, magentaCloth)
	}},
	"alien": {fur: hex(0xB4EC51), body: silverShell, features: func(p pen) {
		petHorns(p, 22, 3, 22, hex(0xB4EC51))
		pair(func(side float32) { p.Lean(side*22).At(0, 37, 0).Glow().Gem(5, Yellow) })
		petSmile(p)
	}},
	"dragon": {fur: Red, body: Red, isFlying: true, features: func(p pen) {
		petHorns(p, 26, 6, 22, Cream)
		petPatches(p, 6, Yellow)
		sculpt.Bead(p.At(0, -9, 17), 13, 8, 10, hex(0xFF8F85))
		petFins(p, 34, Yellow)
		petTail(p, 7, Red)
	}},
}
