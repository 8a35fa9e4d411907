package stage

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/words"
)

// Zone is a part of a stage with its own name, light and ground.
type Zone struct {
	Name   words.ID
	Air    Air
	Ground *Surface
}

// Air is a sky and its light. The fog is the horizon's colour.
type Air struct {
	Zenith, Horizon, Nadir draw.Color
	Light                  draw.Light
}

// Horizon is what lies all round a stage.
type Horizon struct {
	// Skyline draws one of the shapes that ring it, in Far as the haze has paled that.
	Skyline func(p mesh.Pen, rng *rand.Rand, color draw.Color)
	Far     draw.Color
	// Sea, if it has a colour, lies at SeaLevel.
	Sea      draw.Color
	SeaLevel float32
}

// Surface is how a floor looks.
type Surface struct {
	// Top and Other are the colours of its pattern, and Trim that of its edge.
	Top, Other, Side, Trim draw.Color
}

// Prop is a kind of scenery. It faces along z, with its foot at the origin.
type Prop struct {
	Draw func(p mesh.Pen, rng *rand.Rand)
	// Solids are what Martin bumps into and can stand on.
	Solids []space.Shape
	// Moving, if set, adds its moving parts at a time in seconds. A model.Figure's Draw fits.
	Moving func(world *draw.World, like draw.Model, time float32)
	// IsLandmark keeps it in view through any fog.
	IsLandmark bool
}

// Placed is a prop in a stage.
type Placed struct {
	*Prop
	space.Spot
	Scale float32
	// Floor is what it stands on, or nil.
	Floor *Floor
}
