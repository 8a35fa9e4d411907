package model

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
)

// Person is someone with limbs, about 1.8 m tall.
type Person struct {
	trunk, arm, thigh, shin func() *draw.Mesh
	heads                   [faceCount]func() *draw.Mesh
	back                    func() *draw.Mesh
	looks                   personLooks
}

// personLooks is what makes one person differ from another.
type personLooks struct {
	skin, coat, trousers, shoes draw.Color
	// socks, if set, are worn with shorts or a skirt.
	socks draw.Color
	// head draws hair, hat and glasses from the neck, and trim draws on the trunk from the ground.
	head, trim func(pen)
	back       backItem
	hasScarf   bool
	// size, if set, stretches the whole person.
	size vec
}

// backItem is worn on the back. Its moving part is drawn from backHinge, and placed there by move.
type backItem struct {
	fixed, moving func(pen)
	move          func(Pose) mgl32.Mat4
}

// A person's bones, in metres.
const (
	hipHeight, hipWidth, thighLength = 0.52, 0.125, 0.22
	shoulderHeight, shoulderWidth    = 0.92, 0.23
	neckHeight, armLength, toeLength = 1.03, 0.39, 0.2
	// chestFront is how far forward the shirt's front is.
	chestFront = 0.205
)

var backHinge = vec{0, 0.98, -0.19}

func newPerson(looks personLooks) *Person {
	looks.size = cmp.Or(looks.size, vec{1, 1, 1})
	m := &Person{
		looks: looks,
		trunk: sculpt.Smooth(looks.drawTrunk),
		arm: sculpt.Smooth(func(p pen) {
			p.Lathe(6, looks.coat, 0.05, -0.31, 0.098, -0.29, 0.08, 0.02, 0, 0.07)
			p.At(0, -armLength+0.02, 0).Pebble(0.105, looks.skin)
		}),
		thigh: sculpt.Smooth(func(p pen) { p.Lathe(6, looks.trousers, 0, -thighLength-0.06, 0.11, -thighLength, 0.125, 0.04) }),
		shin:  sculpt.Smooth(looks.drawShin),
	}
	for face := range m.heads {
		m.heads[face] = sculpt.Smooth(func(p pen) { looks.drawHead(p, Expression(face)) })
	}
	if looks.back.moving != nil {
		m.back = sculpt.Smooth(looks.back.moving)
	}
	return m
}

// trunkLathe spins an outline that is flattened from front to back, as the trunk is.
func trunkLathe(p pen, color draw.Color, outline ...float32) {
	p.Stretch(1, 1, 0.78).Lathe(8, color, outline...)
}

func (l personLooks) drawTrunk(p pen) {
	trunkLathe(p, l.trousers, 0, 0.42, 0.26, 0.48, 0.26, 0.56)
	trunkLathe(p, l.coat, 0.29, 0.54, 0.275, 0.88, 0.14, 1.06)
	l.trim(p)
	if l.hasScarf {
		p.Stretch(1, 1, 0.92).Lathe(8, Red, 0.2, 0.9, 0.31, 0.98, 0.24, 1.08)
	}
	if l.back.fixed != nil {
		l.back.fixed(p)
	}
}

func (l personLooks) drawShin(p pen) {
	p.Lathe(6, cmp.Or(l.socks, l.trousers), 0.085, -0.19, 0.095, 0.02)
	shoe := p.At(0, thighLength-hipHeight, 0.055).Stretch(0.125, 1, 0.2)
	shoe.Lathe(6, White, 0, 0, 1.05, 0, 1.05, 0.055)
	shoe.Lathe(6, l.shoes, 1.05, 0.055, 0.8, 0.15, 0, 0.19)
}

var blaster = sculpt.Smooth(func(p pen) {
	p = p.At(0, 0, -0.07)
	p.Lathe(6, White, 0, -0.12, 0.125, -0.04, 0.125, 0.22)
	p.Lathe(6, Steel, 0.125, 0.22, 0.07, 0.34)
	p.Glow().Lathe(6, White, 0.07, 0.34, 0, 0.48)
})

// skeleton is a posture put in the world.
type skeleton struct {
	posture
	hips, chest mgl32.Mat4
}

func (m *Person) skeleton(place mgl32.Mat4, pose *Pose) skeleton {
	p := pose.posture()
	reach := func(leg vec) float32 {
		sin, cos := math.Sincos(float64(leg[1] - leg[0]))
		down := thighLength*math.Cos(float64(leg[0])) + (hipHeight-thighLength)*cos + toeLength*max(sin, 0)
		return float32(down * math.Cos(float64(leg[2])))
	}
	crouch := (hipHeight - max(reach(p[leftLeg]), reach(p[rightLeg]))) * (1 - p[bounce][1])
	tall, size := p[bounce][0], m.looks.size
	squash := mgl32.Scale3D(size[0]*(1-tall/2), size[1]*(1+tall), size[2]*(1-tall/2))
	hips := place.Mul4(squash).Mul4(jointAt(p[hipShift].Add(vec{0, hipHeight - crouch, 0}), p[hipTurn]))
	return skeleton{p, hips, hips.Mul4(jointAt(vec{}, p[chestTurn])).Mul4(mgl32.Translate3D(0, -hipHeight, 0))}
}

// hand returns where a shoulder and its hand are on the chest. side is −1 for the left, and 1 for the right.
func (s *skeleton) hand(side float32) (shoulder, hand vec) {
	reach := s.posture[leftHand]
	if side > 0 {
		reach = s.posture[rightHand]
	}
	shoulder = vec{side * shoulderWidth, shoulderHeight, 0}
	return shoulder, shoulder.Add(vec{side * reach[0], reach[1], reach[2]})
}

// arm stretches to reach its hand, as a cartoon's does.
func (s *skeleton) arm(side float32) mgl32.Mat4 {
	const shortest = 0.8 * armLength
	shoulder, hand := s.hand(side)
	reach := hand.Sub(shoulder)
	down := math.Atan2(math.Hypot(float64(reach[0]), float64(reach[2])), float64(-reach[1]))
	round := math.Atan2(float64(reach[0]), float64(reach[2]))
	joint := jointAt(shoulder, vec{float32(-down), float32(round), 0})
	return s.chest.Mul4(joint).Mul4(mgl32.Scale3D(1, max(reach.Len(), shortest)/armLength, 1))
}

func (s *skeleton) grip() mgl32.Mat4 {
	_, hand := s.hand(1)
	return s.chest.Mul4(jointAt(hand, s.posture[wristTurn]))
}

// Hand returns the place of a toy in the right hand. Its grip is at the origin, and its length runs
// along y, which points straight ahead when they aim.
func (m *Person) Hand(place mgl32.Mat4, pose Pose) mgl32.Mat4 {
	s := m.skeleton(place, &pose)
	return s.grip()
}

// Draw adds the person. like gives their place, tint and sheerness.
func (m *Person) Draw(world *draw.World, like draw.Model, pose Pose) {
	s := m.skeleton(like.Place, &pose)
	put := func(mesh *draw.Mesh, place mgl32.Mat4) {
		like.Mesh, like.Place = mesh, place
		world.Add(like)
	}
	put(m.trunk(), s.chest)
	put(m.heads[pose.face()](), s.chest.Mul4(jointAt(vec{0, neckHeight, 0}, s.posture[headTurn])))
	for i, side := range [...]float32{-1, 1} {
		leg := s.posture[leftLeg+i]
		thigh := s.hips.Mul4(jointAt(vec{side * hipWidth, 0, 0}, vec{0, side * 0.12, -side * leg[2]})).Mul4(mgl32.HomogRotate3DX(-leg[0]))
		put(m.thigh(), thigh)
		put(m.shin(), thigh.Mul4(jointAt(vec{0, -thighLength, 0}, vec{leg[1], 0, 0})))
		put(m.arm(), s.arm(side))
	}
	if m.back != nil {
		put(m.back(), s.chest.Mul4(Place(backHinge, 0, 1)).Mul4(m.looks.back.move(pose)))
	}
	if m.looks.hasScarf {
		first, second := scarfPlaces(pose)
		put(scarfTail(), s.chest.Mul4(first))
		put(scarfEnd(), s.chest.Mul4(second))
	}
	if pose.Weapon.A > 0 && max(pose.Carry, pose.Dive) < 0.5 {
		like.Tint = pose.Weapon.Fade(0.7)
		put(blaster(), s.grip())
	}
}
