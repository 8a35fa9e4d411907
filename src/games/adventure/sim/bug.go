package sim

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Bug is an enemy. It never leaves its floor.
type Bug struct {
	space.Body
	Kind   stage.Bug
	Home   *Floor
	Facing space.Angle
	// Velocity is that of a hop or a fall, and Ground the height of what is under it.
	Velocity Vec
	Ground   float32
	// Age counts from when its portal opens, and SinceHit from the latest blow that sent it flying.
	Age, SinceHit game.Ticks
	// These count down: the warning before its trick, a dash, a hit's flash, being slowed, being
	// dizzy, being on Martin's side, and burrowing away.
	Winding, Dashing, Flash, Slowed, Stunned, Friendly, Leaving game.Ticks
	Health, FullHealth                                          int
	// IsKnocked is set while a blow has it in the air, where it bowls over what it meets.
	IsKnocked bool
	// IsAlert has it go for Martin anywhere in its area, and IsPerched keeps it where it is until it is hit.
	IsAlert, IsPerched bool
	// IsHunting is set while it goes for him.
	IsHunting bool
	// IsChampion is set on the large, crowned one that ends a fight.
	IsChampion bool
	// Drift is how far its task carries it in the next tick.
	Drift Vec

	spec  *bugSpec
	until game.Ticks // its next trick
	// clinks counts the blows on its shield.
	clinks int
}

// bugSpec is a way to behave: come as near as keep, and every so often warn and then do a trick.
type bugSpec struct {
	health, damage       int
	radius, hover        float32
	speed, keep, circles float32
	every                game.Ticks
	trick                trick
	hasShield            bool
	popped               *Effect
}

type trick uint8

const (
	noTrick trick = iota
	spit
	dash
	spill
	drizzle
	teleport
)

// smallRadius is the size below which a bug takes little room, and seldom drops SP.
const smallRadius = 0.7

var bugSpecs = map[stage.Bug]*bugSpec{
	stage.Crawler:   {health: 4, damage: 3, radius: 0.8, speed: 3, popped: popInto(18, 0xF5423C, 0xFF9A8A, 0x3A3560)},
	stage.Spitter:   {health: 4, damage: 3, radius: 0.9, every: 150, trick: spit, popped: popInto(18, 0x9B6BFF, 0xD6C2FF, 0x5B34B8)},
	stage.Charger:   {health: 6, damage: 5, radius: 1, speed: 1.6, keep: 7, every: 150, trick: dash, popped: popInto(22, 0xFF8A1F, 0xFFD060, 0x8A3A14)},
	stage.Splitter:  {health: 4, damage: 3, radius: 1, speed: 2, popped: popInto(14, 0x20C5B5, 0x9FFFF4, 0x0E9C9C)},
	stage.Half:      {health: 2, damage: 2, radius: 0.6, speed: 3.2, popped: popInto(10, 0x3FB548, 0xB4F56B)},
	stage.Blot:      {health: 6, damage: 3, radius: 0.9, speed: 2.6, keep: 2.5, circles: 0.6, every: 110, trick: spill, popped: popInto(22, 0x4350B8, 0x1F2150, 0x9FB0FF)},
	stage.Bee:       {health: 4, damage: 3, radius: 0.75, hover: 1.3, speed: 3.6, keep: 6, circles: 1, every: 190, trick: dash, popped: popInto(18, 0xFFC53D, 0x20243C, 0xFFF4D6)},
	stage.Smog:      {health: 6, damage: 4, radius: 1, hover: 2.2, speed: 1.8, keep: 8, every: 190, trick: drizzle, popped: popInto(22, 0xA29BB8, 0x57516E, 0xC6F03C)},
	stage.Glitch:    {health: 6, damage: 4, radius: 0.85, hover: 0.6, speed: 1, keep: 8, every: 180, trick: teleport, popped: popInto(22, 0xFF3FA4, 0x5FF2E6, 0xFFC53D)},
	stage.Shellback: {health: 4, damage: 4, radius: 1.05, speed: 1.7, hasShield: true, popped: popInto(22, 0x4DA8FF, 0x2B55B8, 0xFF7FB6)},
	stage.Mite:      {health: 1, damage: 1, radius: 0.45, speed: 3.4, circles: 0.25, popped: popInto(8, 0xFF6FB0, 0xFFD6EA)},
}

var championSpec = &bugSpec{health: 12, damage: 4, radius: 1.5, speed: 2.2, popped: popInto(44, 0xFFC53D, 0xF5423C, 0x38A8FF, 0xFFFFFF)}

// popInto returns a pop into so many pixels, of a bug's own colours.
func popInto(pixels int, colors ...uint32) *Effect {
	effect := &Effect{Sound: "pop", Pixels: pixels, Speed: 5 + float32(pixels)/6, Shake: float32(pixels) / 110}
	for _, color := range colors {
		effect.Colors = append(effect.Colors, draw.Hex(color))
	}
	return effect
}

// BugColor returns a kind's main colour.
func BugColor(kind stage.Bug) draw.Color { return bugSpecs[kind].popped.Colors[0] }

// The times of a bug's life. Its portal is empty for PortalTime, and it is out and about at AppearTime.
const (
	PortalTime = game.Second * 2 / 3
	AppearTime = PortalTime + game.Second/2
	LeaveTime  = game.Second * 2 / 3
	FlashTime  = game.Second / 8
	WindTime   = game.Second * 3 / 4
	dashTime   = game.Second * 3 / 4
	slowTime   = 4 * game.Second
	friendTime = 8 * game.Second
	dizzyTime  = game.Second * 5 / 4
)

// DashSpeed and DashLength are a dash's on Normal.
const (
	DashSpeed  = 11
	DashLength = DashSpeed * float32(dashTime) * Tick
)

// Alive reports whether it has yet to be popped.
func (b *Bug) Alive() bool { return b.Health > 0 }

// IsFoe reports whether it is alive, and not on Martin's side.
func (b *Bug) IsFoe() bool { return b.Alive() && b.Friendly == 0 }

// IsOut reports whether it is a foe that has come through its portal.
func (b *Bug) IsOut() bool { return b.IsFoe() && b.Age >= PortalTime }

// Radius returns how large it is.
func (b *Bug) Radius() float32 { return b.spec.radius }

// IsSmall reports whether it is one of those that come in numbers.
func (b *Bug) IsSmall() bool { return b.spec.radius < smallRadius }

// Flies reports whether it is a kind that keeps off the ground.
func (b *Bug) Flies() bool { return b.spec.hover > 0 }

// Dashes reports whether its trick is to rush the way that it faces.
func (b *Bug) Dashes() bool { return b.spec.trick == dash }

// Lift returns how far above the floor it flies. It swoops in a dash.
func (b *Bug) Lift() float32 {
	const swoopTime, lowest = 8, 0.3
	swoop := min(b.Dashing, dashTime-b.Dashing).Progress(0, swoopTime)
	return b.spec.hover - swoop*max(b.spec.hover-lowest, 0)
}

// Middle returns where it is hit.
func (b *Bug) Middle() Vec { return b.At.Add(space.Up(b.Lift() + b.spec.radius)) }

// Shields reports whether its shield is up, and faces a place.
func (b *Bug) Shields(from Vec) bool {
	const halfArc = 1.15
	return b.spec.hasShield && b.Stunned == 0 && space.Abs(space.Turn(b.Facing, space.YawOf(from.Sub(b.At)))) < halfArc
}

func (b *Bug) isInTheAir() bool { return b.At[1] > b.Ground || b.Velocity[1] > 0 }

// hop throws it away from a place, and ends whatever it was about to do.
func (b *Bug) hop(from Vec, speed, rise float32) {
	b.Velocity = space.Heading(space.YawOf(b.At.Sub(from))).Mul(speed).Add(space.Up(rise))
	b.Winding, b.Dashing, b.IsPerched = 0, 0, false
}
