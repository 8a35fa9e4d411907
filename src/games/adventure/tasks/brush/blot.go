package brush

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// A blot sits in a near corner of the paper, too far from any scroll for its circle to be an answer. Lengths are in metres.
const (
	blotInset, blotDepth = 4.5, 3
	blotRadius, blotBits = 0.6, 3
)

var popped = &sim.Effect{Sound: "pop", Pixels: 20, Speed: 7, Colors: []draw.Color{inkBlack, petalPink, petalPale}}

// Blot is a harmless drop of ink with eyes. A circle drawn round it pops it into bits.
type Blot struct{ foot space.Spot }

// Census implements stage.Gadget.
func (*Blot) Census() stage.Census { return stage.Census{Bits: blotBits} }

// Where implements stage.Gadget.
func (b *Blot) Where() (at space.Vec, radius float32) { return b.foot.At, ringRadius }

// Start implements sim.GadgetRules.
func (b *Blot) Start(_ *sim.World, keepsake sim.Keepsake) sim.Actor {
	return &blot{Blot: b, keepsake: keepsake, poppedAt: -game.LongAgo}
}

// blot is a Blot as it is now.
type blot struct {
	*Blot
	circle
	keepsake sim.Keepsake
	poppedAt game.Ticks
}

func (b *blot) Arrange(w *sim.World) {
	if !w.IsSpent(b.keepsake) {
		w.AddSolid(space.Post(b.foot.At, blotRadius, 2*blotRadius))
	}
}

func (b *blot) Step(w *sim.World, _ sim.Controls) {
	if w.IsSpent(b.keepsake) || w.Hero.IsThrownBack || w.IsHeld() || !b.follow(w.Hero.Body, w.Hero.Facing, b.foot.At) {
		return
	}
	w.Spend(b.keepsake)
	b.poppedAt = w.Now
	middle := b.foot.Place(0, blotRadius, 0)
	w.Show(popped, middle)
	for i := range blotBits {
		w.Drop(stage.Bit, middle, b.foot.Turned(360*float32(i)/blotBits).Place(0, 0, 1))
	}
}

var blotMesh = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Shaded(p, 8, inkBlack, inkSheen, 0.6, 0, 0.75, 0.35, 0.58, 0.8, 0.18, 1.15, 0, 1.55)
	mesh.Pair(func(side float32) {
		eye := p.At(side*0.25, 0.72, 0.56).Tilt(-25).Glow()
		sculpt.Bead(eye, 0.21, 0.26, 0.12, model.White)
		sculpt.Dot(eye.At(-side*0.03, 0, 0.125), 0.11, inkBlack)
	})
})

// Draw implements view.Drawer. It watches Martin, and shrinks from the circle as that closes.
func (b *blot) Draw(s view.Scene) {
	const smallRing = 0.6
	if !isNear(s, b.foot.At) {
		return
	}
	if s.IsSpent(b.keepsake) {
		opened := ui.Overshoot((s.Now - b.poppedAt).Progress(s.Between, unrollTime))
		s.Put(flower(), b.foot.Place(0, guideLift, 0), b.foot.Yaw, opened, draw.Color{})
		return
	}
	squash := 0.08*model.Wave(s.Time*1.2) - 0.45*b.share()
	yaw := b.foot.Facing(space.Toward(s.Hero.At, s.Into.Eye, 0.4)).Yaw
	place := model.Stretched(b.foot.At, yaw, sim.Vec{1 - squash/2, 1 + squash, 1 - squash/2})
	s.Into.Add(draw.Model{Mesh: blotMesh(), Place: place.Mul4(mgl32.HomogRotate3DZ(0.1 * model.Wave(s.Time*0.6)))})
	s.Put(guide(), b.foot.Place(0, guideLift, 0), 0, smallRing*ringRadius, inkWash)
	drawRing(s, b.foot.At, smallRing*ringRadius, b.start, b.turn, inkSheen)
}
