package fight

import (
	"math/rand/v2"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// Fight is an arena and its waves. Its methods furnish it, at points across and along its main floor.
type Fight struct {
	arena *stage.Floor
	waves []Formed

	covers, barrelPlaces, bumperPlaces []space.Vec
	perches                            []perch
	// turntable is the radius of the middle of the floor that turns, or 0.
	turntable float32
}

// perch is a high place for a bug, and the floor that it is on or falls to.
type perch struct {
	at    space.Vec
	floor *stage.Floor
}

// On makes the area being laid a fight on one of its floors, which is best level and 20 m or more across.
func On(p *stage.Plan, arena *stage.Floor, waves ...Attack) *Fight {
	f := &Fight{arena: arena}
	for _, wave := range waves {
		f.waves = append(f.waves, wave.squads())
	}
	if last := len(f.waves) - 1; len(f.waves) >= championWaves {
		f.waves[last] = f.waves[last].And(Formed{{crowned, []stage.Bug{stage.Crawler}}})
	}
	p.Task(f)
	return f
}

// Census implements stage.Task.
func (f *Fight) Census() stage.Census { return stage.Census{Bugs: popsOf(f.waves)} }

func popsOf(waves []Formed) (all int) {
	for _, wave := range waves {
		for _, squad := range wave {
			all += stage.Pops(squad.bugs...)
		}
	}
	return all
}

// Cover stands a solid prop for an Ambush to come from behind. It should be 3 m across at most. nil is a plain pillar.
func (f *Fight) Cover(prop *stage.Prop, across, along float32) *Fight {
	const radius, height = 0.75, 3.4
	if prop == nil {
		prop = pillar(f.arena.Area.Zone.Ground, radius, height)
	}
	f.arena.Stand(prop, across, along, 180)
	f.covers = append(f.covers, f.arena.Place(across, along))
	return f
}

// Post stands a post for a Perched bug, which a hit knocks off.
func (f *Fight) Post(across, along float32) *Fight {
	const radius, height = 1, 2.2
	f.arena.Stand(pillar(f.arena.Area.Zone.Ground, radius, height), across, along, 0)
	f.perches = append(f.perches, perch{f.arena.Place(across, along).Add(space.Up(height)), f.arena})
	return f
}

// Ledge is a place for a Perched bug on another floor of the area, across and along that floor.
func (f *Fight) Ledge(floor *stage.Floor, across, along float32) *Fight {
	f.perches = append(f.perches, perch{floor.Place(across, along), floor})
	return f
}

// Barrel stands a barrel of ink, which a shot or a flying bug bursts. It hurts only bugs, and each wave brings a new one.
func (f *Fight) Barrel(across, along float32) *Fight {
	f.barrelPlaces = append(f.barrelPlaces, f.arena.Place(across, along))
	return f
}

// Bumper stands a bumper, which hurts a flying bug and sends it on.
func (f *Fight) Bumper(across, along float32) *Fight {
	f.bumperPlaces = append(f.bumperPlaces, f.arena.Place(across, along))
	return f
}

// pillar returns a column with a foot and a cap, in a floor's colours.
func pillar(look *stage.Surface, radius, height float32) *stage.Prop {
	const sides = 10
	return &stage.Prop{
		Solids: []space.Shape{space.Post(space.Vec{}, radius, height)},
		Draw: func(p mesh.Pen, _ *rand.Rand) {
			shaft := 0.78 * radius
			p.Lathe(sides, look.Side, 1.1*radius, 0, 1.1*radius, 0.25, shaft, 0.5)
			p.Lathe(sides, look.Top, shaft, 0.5, 0.9*shaft, height-0.55)
			p.Lathe(sides, look.Trim, 0.9*shaft, height-0.55, 1.1*radius, height-0.25, 1.1*radius, height, 0.8*radius, height)
			p.At(0, height, 0).Ring(sides, 0, 0.8*radius, look.Other)
		},
	}
}
