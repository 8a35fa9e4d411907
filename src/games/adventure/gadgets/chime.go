package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// ChimeLook is how something that hangs and rings looks and sounds.
type ChimeLook struct {
	// Frame stands on the origin, with its beam at ChimeHeight. Hung hangs from the origin.
	Frame, Hung func() *draw.Mesh
	Sound       game.Sound
}

// ChimeHeight is that of a chime's beam, in metres.
const ChimeHeight = 3.3

// The height and radius of what hangs, and how far to the side each post is.
const chimeMiddle, chimeRadius, chimePost = 1.8, 1.05, 1.55

var brass = draw.Hex(0xF5B93A)

// The usual looks.
var (
	BrassGong = &ChimeLook{Frame: FrameOf(draw.Hex(0xD8342C), draw.Hex(0x1F8A78)), Sound: "gong", Hung: model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			p.Tube(3, sim.Vec{side * 0.6, 0, 0}, sim.Vec{side * 0.4, -0.6, 0}, 0.04, model.Ink)
		})
		p.At(0, chimeMiddle-ChimeHeight, 0).Around(2, func(p mesh.Pen) {
			p.Tilt(90).Lathe(14, brass.Mix(model.DarkWood, 0.4), chimeRadius, 0, chimeRadius, 0.12, 0.88, 0.12)
			p.Tilt(90).Glow().Band(14, 0.88, 0.12, 0.3, 0.08, brass, draw.Hex(0xFFE79A))
			p.Tilt(90).Lathe(14, model.Red, 0.32, 0.08, 0, 0.26)
		})
	})}
	Bell = &ChimeLook{Frame: FrameOf(model.Wood, model.Blue), Sound: "tram-bell", Hung: sculpt.Smooth(func(p mesh.Pen) {
		p.Tube(4, sim.Vec{}, sim.Vec{0, -0.5, 0}, 0.08, model.Ink)
		sculpt.Shaded(p, 10, brass, draw.Hex(0xFFE79A), 0, -1.8, 1, -2, 0.68, -1.6, 0.55, -0.85, 0.3, -0.5, 0, -0.42)
		p.At(0, -2.08, 0).Pebble(0.22, model.Red)
	})}
)

// FrameOf returns two posts under a little roof.
func FrameOf(posts, roof draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			p.At(side*chimePost, 0, 0).Taper(0.6, 0.35, 0.9, 0.7, model.Steel)
			p.At(side*chimePost, 0, 0).Walls(0.26, ChimeHeight, 0.26, 1, posts)
			p.At(side*2.05, ChimeHeight+0.28, 0).Lean(side*50).Cone(4, 0.2, 0.55, roof)
		})
		p.At(0, ChimeHeight-0.08, 0).Box(3.7, 0.26, 0.3, posts)
		p.At(0, ChimeHeight+0.18, 0).Taper(4.3, 0.4, 1.1, 0.72, roof)
	})
}

// Chime is a gong or a bell as it is now, for a gadget or a task to own.
type Chime struct {
	space.Spot
	Look      *ChimeLook
	rungAt    game.Ticks
	push      float32
	isTouched bool
	sound     sim.Effect
}

// NewChime returns one that hangs still.
func NewChime(spot space.Spot, look *ChimeLook) Chime {
	return Chime{Spot: spot, Look: look, rungAt: never, sound: sim.Effect{Sound: look.Sound, Pixels: 6, Speed: 5, Colors: []draw.Color{ui.Accent, ui.White}}}
}

// Middle returns the middle of what hangs.
func (c *Chime) Middle() sim.Vec { return c.Place(0, chimeMiddle, 0) }

// AddPosts makes its frame solid for this tick.
func (c *Chime) AddPosts(w *sim.World) {
	for _, side := range [...]float32{-1, 1} {
		w.AddSolid(space.Post(c.Place(side*chimePost, 0, 0), 0.2, ChimeHeight))
	}
}

// AddTarget makes it a target for this tick.
func (c *Chime) AddTarget(w *sim.World, id sim.TargetID) {
	w.AddTarget(sim.Target{TargetID: id, Kind: sim.Thing, At: c.Middle(), Radius: chimeRadius})
}

// IsBumped reports whether Martin has just touched it. It is called once a tick.
func (c *Chime) IsBumped(w *sim.World) bool {
	wasTouched := c.isTouched
	c.isTouched = w.Hero.Touches(c.Middle(), chimeRadius*0.7)
	return c.isTouched && !wasTouched
}

// Ring swings it away from a place.
func (c *Chime) Ring(w *sim.World, from sim.Vec) {
	const wait = game.Second / 3
	if w.Now-c.rungAt < wait {
		return
	}
	c.rungAt, c.push = w.Now, 1
	if _, _, ahead := c.Local(from); ahead < 0 {
		c.push = -1
	}
	w.TellAs(sim.Struck, c.Middle(), &c.sound)
}

// Draw implements view.Drawer.
func (c *Chime) Draw(s view.Scene) {
	if !isSeen(s, c.Middle(), 3) {
		return
	}
	age := since(s, c.rungAt)
	swing := c.push*wobble(age, 0.9, 4) + 0.04*model.Wave(s.Time/3)
	part := draw.Model{Mesh: c.Look.Frame(), Place: model.Place(c.At, c.Yaw, 1), Grounded: true, Ground: c.At[1], Yields: true}
	s.Into.Add(part)
	part.Mesh, part.Place = c.Look.Hung(), tipped(c.Place(0, ChimeHeight, 0), c.Yaw, swing, 1)
	s.Into.Add(part)
	if age < 0.7 {
		s.Into.Add(draw.Model{Mesh: soundRing(), Place: model.Place(c.Middle(), 0, 1+4*age), Sheer: 0.01 + age/0.71, Facing: true})
	}
}

var soundRing = model.Lazy(func(p mesh.Pen) { sculpt.Hoop(p.Turn(180).Glow(), 20, 0.92, 1, model.Cream) })
