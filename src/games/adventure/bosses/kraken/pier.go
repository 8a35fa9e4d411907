package kraken

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const (
	// walkRadius is that of the boardwalk's middle line.
	walkRadius = (seam + outer) / 2.0
	// Mending a section takes mendTime, and each starts mendEvery after the one before.
	mendTime, mendEvery = 0.7, 0.15
	duckingDamage       = 2
)

var (
	splinters = sim.Effect{Sound: "crate", Pixels: 30, Speed: 13, Colors: []draw.Color{model.Wood, timber, model.Cream}}
	mended    = sim.Effect{Sound: "seal", Pixels: 8, Speed: 5, Colors: []draw.Color{model.Yellow, model.White}}
)

// pier is the ring's loose sections, numbered clockwise from the far end.
type pier struct {
	middle space.Spot
	floors [sections]*stage.Floor
	wrecks [sections]wreck
}

// wreck is what has become of a section. The zero wreck is a whole one.
type wreck struct {
	isSmashed bool
	// age is the seconds since the smash, and mendsIn those until it is whole, or 0 if that is not in hand.
	age, mendsIn float32
}

func (p *pier) angleOf(at sim.Vec) space.Angle { return space.YawOf(at.Sub(p.middle.At)) }

func (p *pier) onPier(angle space.Angle, radius float32) sim.Vec {
	return p.middle.At.Add(space.Heading(angle).Mul(radius))
}

func (p *pier) onWater(angle space.Angle, radius float32) sim.Vec {
	return p.onPier(angle, radius).Sub(space.Up(WaterDepth))
}

func (p *pier) sectionAt(angle space.Angle) int {
	return (int(math.Floor(float64(space.Turn(p.middle.Yaw, angle)/sectionAngle))) + sections) % sections
}

func (p *pier) yawOf(section int) space.Angle {
	return p.middle.Yaw + (float32(section)+0.5)*sectionAngle
}

func (p *pier) arrange(w *sim.World) {
	for i, floor := range p.floors {
		w.FloorOf(floor).IsGone = p.wrecks[i].isSmashed
	}
}

func (p *pier) wreck(w *sim.World, section int) {
	if !p.wrecks[section].isSmashed {
		p.wrecks[section] = wreck{isSmashed: true}
		w.Show(&splinters, p.floors[section].At)
	}
}

func (p *pier) startMending() {
	wait := float32(mendTime)
	for i := range p.wrecks {
		if p.wrecks[i].isSmashed {
			p.wrecks[i].mendsIn = wait
			wait += mendEvery
		}
	}
}

func (p *pier) age(w *sim.World) {
	for i := range p.wrecks {
		each := &p.wrecks[i]
		each.age += sim.Tick
		if each.mendsIn == 0 {
			continue
		}
		each.mendsIn = max(each.mendsIn-sim.Tick, 0)
		if each.mendsIn == 0 {
			each.isSmashed = false
			w.Show(&mended, p.floors[i].At)
		}
	}
}

// fishOut tosses Martin from the basin onto the boardwalk.
func (p *pier) fishOut(w *sim.World) {
	h := &w.Hero
	if h.At[1] < p.middle.At[1]-WaterDepth && h.Velocity[1] < 0 && space.Apart(h.At, p.middle.At) < outer {
		w.Show(&splash, h.At)
		w.Hit(duckingDamage)
		w.SendBack(space.Spot{At: p.onPier(p.angleOf(h.At), walkRadius)}.Facing(p.middle.At))
	}
}
