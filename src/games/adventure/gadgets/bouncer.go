package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

const (
	bouncerRadius = 1.5
	bounceHeight  = 5.5
	// leastDrift carries him clear of the bouncer, since he cannot steer in the air.
	leastDrift = 2.4
	// throwClearance is how far an aimed bounce passes above its higher end.
	throwClearance = 3.5
)

// Trampoline throws Martin high, at the speed that he came with. Walking into it hops him onto it.
type Trampoline struct {
	site
	look   *BouncerLook
	height float32
	// way is set if it throws him to one place.
	way *stage.Link
}

// Bouncer adds a trampoline, 3 m across. Keep it off the way that he must walk.
func Bouncer(floor *stage.Floor, across, along float32, look *BouncerLook) *Trampoline {
	t := &Trampoline{site: siteOn(floor, across, along), look: look, height: bounceHeight}
	floor.Add(t)
	return t
}

// High sets how many metres above itself it throws him.
func (t *Trampoline) High(metres float32) *Trampoline {
	t.height = metres
	return t
}

// WithBits hangs a ring of bits at the top of the bounce. It is called after High.
func (t *Trampoline) WithBits(count int) *Trampoline {
	const radius = 2
	for i := range count {
		t.floor.PutAt(stage.Bit, t.Turned(360*float32(i)/float32(count)).Place(0, t.look.Top+t.height-0.8, radius))
	}
	return t
}

// To has it throw him to a point of another floor, and links the two. The way back is the plan's to lay.
func (t *Trampoline) To(p *stage.Plan, floor *stage.Floor, across, along float32) *Trampoline {
	in := floor.Place(across, along)
	t.way = &stage.Link{From: t.floor, To: floor, Kind: stage.Ride, Out: t.At, In: in, Yaw: t.Facing(in).Yaw, Width: 2 * bouncerRadius}
	p.Stage.Links = append(p.Stage.Links, t.way)
	t.floor.Links = append(t.floor.Links, t.way)
	return t
}

// Census implements stage.Gadget.
func (*Trampoline) Census() stage.Census { return stage.Census{} }

// Start implements sim.GadgetRules.
func (t *Trampoline) Start(*sim.World, sim.Keepsake) sim.Actor {
	return &bouncer{Trampoline: t, bouncedAt: never, hoppedAt: never}
}

// bouncer is a Trampoline as it is now.
type bouncer struct {
	*Trampoline
	bouncedAt, hoppedAt game.Ticks
	// came is his speed before he hopped on.
	came sim.Vec
}

var boing = &sim.Effect{Sound: "boing", Pixels: 8, Speed: 5, Colors: []draw.Color{ui.White, ui.Accent}}

func (*bouncer) Arrange(*sim.World) {}

func (b *bouncer) Step(w *sim.World, _ sim.Controls) {
	const give, hopClearance = 0.55, 0.5
	h, top := &w.Hero, b.Place(0, b.look.Top, 0)
	isOver := space.Apart(h.At, top) < bouncerRadius+sim.HeroRadius && h.At[1] <= top[1] && h.At[1] > b.At[1]-1
	switch {
	case !isOver || h.Velocity[1] > 0 || h.IsRiding || h.IsThrownBack:
	case !h.Grounded && h.At[1] > top[1]-give:
		b.bounce(w)
	default:
		b.came, b.hoppedAt = level(h.Velocity), w.Now
		velocity, _ := sim.Arc(h.At, top, hopClearance)
		h.Launch(velocity)
	}
}

func (b *bouncer) bounce(w *sim.World) {
	h := &w.Hero
	b.bouncedAt = w.Now
	w.TellAs(sim.Sprung, h.At, boing)
	if b.way != nil && w.Areas[b.way.To.Area.Index].IsOpen {
		h.Throw(b.way.In, throwClearance)
		h.Facing = b.way.Yaw
		w.Camera.SwingTo(b.way.Yaw)
		return
	}
	speed := level(h.Velocity)
	if w.Now-b.hoppedAt < game.Second {
		speed = b.came
	}
	rising := space.Sqrt(2 * sim.Gravity * b.height)
	h.Launch(b.safeDrift(w, speed, 2*rising/sim.Gravity).Add(space.Up(rising)))
}

// safeDrift returns the speed nearest to his own that lands him on something: a toy must not cost a fall.
func (b *bouncer) safeDrift(w *sim.World, speed sim.Vec, seconds float32) sim.Vec {
	const turns, turnStep, slowing, overshoot = 12, 0.5, 1, 1.2
	heading := w.Hero.Facing
	if speed.Len() > 1 {
		heading = space.YawOf(speed)
	}
	hasGround := func(offset sim.Vec) bool {
		ground, found := w.Ground(w.Hero.At.Add(offset).Add(space.Up(b.height - 1)))
		return found && ground[1] > b.At[1]-2
	}
	for turn := range turns {
		way := space.Heading(heading + turnStep*float32((turn+1)/2*(1-turn%2*2)))
		for pace := max(speed.Len(), leastDrift); pace >= leastDrift; pace -= slowing {
			flight := way.Mul(pace * seconds)
			if hasGround(flight) && hasGround(flight.Mul(overshoot)) && space.Apart(w.Hero.At.Add(flight), b.At) > bouncerRadius+1 {
				return way.Mul(pace)
			}
		}
	}
	return space.Heading(b.Facing(b.floor.At).Yaw).Mul(leastDrift)
}

// Draw implements view.Drawer.
func (b *bouncer) Draw(s view.Scene) {
	if !isSeen(s, b.At, 2*bouncerRadius) {
		return
	}
	age := since(s, b.bouncedAt)
	stand(s, b.look.Mesh(), squashed(b.Spot, 0.6*wobble(age, 2.8, 1.1)+0.03*model.Wave(s.Time*0.8)), b.At[1])
	drawRipple(s, b.At, age, 4, ui.White)
	rise := s.Time*0.7 - float32(int(s.Time*0.7))
	s.Into.Add(draw.Model{Mesh: upArrow(), Place: model.Place(b.Place(0, b.look.Top+0.6+rise, 0), 0, min(5*rise, 5-5*rise, 1)), Facing: true, Shadowless: true})
}
