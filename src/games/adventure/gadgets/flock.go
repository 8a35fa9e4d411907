package gadgets

import (
	"math"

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

const (
	flockSize, flockSpread = 7, 2.0
	// It takes off when he or a shot is within startleReach, and is back after flockAway seconds if he has gone.
	startleReach           = 4.5
	flockFlight, flockAway = 2.6, 9
)

// FlockLook is how the members of a flock look.
type FlockLook struct {
	// Bodies are taken in turn. Wing, if set, is the right one, joined at the origin and WingHeight up the body.
	Bodies     []func() *draw.Mesh
	Wing       func() *draw.Mesh
	WingHeight float32
	// Tints, if set, are taken in turn.
	Tints []draw.Color
	// Hover is how high they rest. At 0 they peck at the ground.
	Hover float32
}

// The usual looks.
var (
	Birds       = BirdsOf(model.White, draw.Hex(0x9FB4E8))
	Butterflies = &FlockLook{
		Hover: 1, Tints: []draw.Color{model.Yellow.Fade(0.8), model.Pink.Fade(0.8), model.Cyan.Fade(0.8)},
		Wing: model.Lazy(func(p mesh.Pen) {
			sculpt.Fin(p.Tilt(90).Glow(), model.White, 0, 0, 0.14, 0.3, 0.4, 0.32, 0.42, 0.1, 0.24, -0.02, 0.32, -0.22, 0.12, -0.28)
		}),
		Bodies: []func() *draw.Mesh{model.Lazy(func(p mesh.Pen) { p.Stretch(1, 1, 4).Gem(0.05, model.Ink) })},
	}
	Letters = GlyphsOf("ABCEKMS")
	Numbers = GlyphsOf("1234567")
	Pixels  = &FlockLook{
		Hover: 0.6, Tints: []draw.Color{model.Cyan, model.Pink, model.Violet},
		Bodies: []func() *draw.Mesh{model.Lazy(func(p mesh.Pen) { p.Glow().Block(0.3, 0.3, 0.3, model.White) })},
	}
)

// BirdsOf returns plump little birds.
func BirdsOf(body, wings draw.Color) *FlockLook {
	return &FlockLook{
		WingHeight: 0.34,
		Wing:       model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Tilt(90), wings, 0, 0.14, 0.34, 0.12, 0.62, -0.16, 0, -0.14) }),
		Bodies: []func() *draw.Mesh{sculpt.Smooth(func(p mesh.Pen) {
			sculpt.Bead(p.At(0, 0.22, 0), 0.2, 0.2, 0.28, body)
			p.At(0, 0.46, 0.18).Pebble(0.15, body)
			sculpt.Spike(p.At(0, 0.45, 0.29).Tilt(90), 3, 0.06, 0.16, model.Orange)
			sculpt.Fin(p.At(0, 0.26, -0.2).Tilt(-55), wings, 0, 0, 0.13, 0.32, -0.13, 0.32)
			mesh.Pair(func(side float32) { p.At(side*0.11, 0.5, 0.275).Turn(side*40).Panel(0.05, 0.06, model.Ink) })
		})},
	}
}

// GlyphsOf returns a flock of capital letters or digits.
func GlyphsOf(text string) *FlockLook {
	look := &FlockLook{Tints: model.Brights}
	for _, glyph := range text {
		look.Bodies = append(look.Bodies, model.Lazy(func(p mesh.Pen) {
			p.At(0, 0.3, 0).Glow().Around(2, func(p mesh.Pen) { p.Text(string(glyph), 0.6, 0, model.White) })
		}))
	}
	return look
}

// Flock adds small creatures that scatter when Martin comes, and settle again when he has gone.
func Flock(floor *stage.Floor, across, along float32, look *FlockLook) {
	floor.Add(&roost{siteOn(floor, across, along), look})
}

type roost struct {
	site
	look *FlockLook
}

func (*roost) Census() stage.Census { return stage.Census{} }

func (r *roost) Where() (sim.Vec, float32) {
	const flightReach = 16
	return r.At, flightReach
}

func (r *roost) Start(*sim.World, sim.Keepsake) sim.Actor { return &flock{roost: r, movedAt: never} }

// flock is a roost as it is now.
type flock struct {
	*roost
	isAway bool
	// movedAt is when it left or set out to return, and flees the way that it left.
	movedAt game.Ticks
	flees   space.Angle
}

var flutter = &sim.Effect{Sound: "rustle", Pixels: 4, Speed: 2, Colors: []draw.Color{ui.White}}

func (*flock) Arrange(*sim.World) {}

func (f *flock) Step(w *sim.World, _ sim.Controls) {
	age := float32(w.Now-f.movedAt) * sim.Tick
	switch {
	case f.isAway && age > flockAway && !isLevelWithin(w, f.At, 2*startleReach):
		f.isAway, f.movedAt = false, w.Now
	case !f.isAway && age > flockFlight && f.isStartled(w):
		f.isAway, f.movedAt, f.flees = true, w.Now, space.YawOf(f.At.Sub(w.Hero.At))
		w.Show(flutter, f.At)
	}
}

func (f *flock) isStartled(w *sim.World) bool {
	for i := range w.Shots {
		if w.Shots[i].At.Sub(f.At).Len() < startleReach {
			return true
		}
	}
	return isLevelWithin(w, f.At, startleReach)
}

// Draw implements view.Drawer.
func (f *flock) Draw(s view.Scene) {
	flown := min(since(s, f.movedAt)/flockFlight, 1)
	if !f.isAway {
		flown = 1 - flown
	}
	if flown == 1 || flown == 0 && !isSeen(s, f.At, flockSpread) {
		return
	}
	for i := range flockSize {
		f.drawMember(s, i, flown)
	}
}

func (f *flock) drawMember(s view.Scene, index int, flown float32) {
	const distance, climb = 13, 9
	look, own := f.look, scatter(index)
	time, yaw := s.Time+7*own, goldenAngle*float32(index)
	at := f.floor.Nearest(f.At.Add(space.Heading(yaw).Mul(flockSpread*space.Sqrt(float32(index+1)/flockSize))), 0.3)
	tip, flap, size := float32(0), 0.9*model.Wave(time*2.8), 1.25*min(5*(1-flown), 1)
	switch {
	case flown > 0:
		yaw = f.flees + 2.6*(own-0.5) + flown*(scatter(index+4)-0.5)
		at = at.Add(space.Heading(yaw).Mul(distance * flown)).Add(space.Up(look.Hover + climb*flown*(0.5+own/2)))
		if !f.isAway {
			yaw += math.Pi
		}
	case look.Hover > 0:
		at = at.Add(space.Heading(time).Mul(0.5)).Add(space.Up(look.Hover + 0.35*model.Wave(time/2)))
		yaw = time + space.QuarterTurn
	default:
		yaw += model.Wave(time / 6)
		at[1] += 0.8 * max(model.Wave(time/2)-0.8, 0)
		tip, flap = 2*max(-model.Wave(time/2)-0.6, 0), 0
	}
	body := draw.Model{Mesh: look.Bodies[index%len(look.Bodies)](), Place: tipped(at, yaw, tip, size), Shadowless: true}
	if len(look.Tints) > 0 {
		body.Tint = look.Tints[index%len(look.Tints)]
	}
	s.Into.Add(body)
	if look.Wing == nil || flap == 0 {
		return
	}
	shoulder := body.Place.Mul4(mgl32.Translate3D(0, look.WingHeight, 0))
	for _, angle := range [...]space.Angle{flap, math.Pi - flap} {
		s.Into.Add(draw.Model{Mesh: look.Wing(), Place: shoulder.Mul4(mgl32.HomogRotate3DZ(angle)), Tint: body.Tint, Shadowless: true})
	}
}
