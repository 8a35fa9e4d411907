package stage

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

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

// Air is a sky and its light. It eases into the next zone's as Martin goes there. Only the three
// colours of the sky must be given.
type Air struct {
	// The sky shades from Zenith overhead to Horizon, which is also the fog's colour. Nadir is seen
	// between the clouds below, if there is no sea. Stars come out by themselves under a dark Zenith.
	Zenith, Horizon, Nadir draw.Color
	// Light is the sun. Keep Toward at least 30 degrees up, or shadows grow too long, and keep it the
	// same in zones that are seen together. The camera sees the orb only when it looks toward the light.
	Light draw.Light
	// Orb hangs low in the sky, on the side that the light comes from. OrbColor is a warm white if zero.
	Orb      Orb
	OrbColor draw.Color
	// Clouds is the colour of the clouds above and below. If zero, it is worked out from the sky's.
	Clouds draw.Color
	// Motes drift round the camera. MoteColor, if not zero, replaces their own.
	Motes     Motes
	MoteColor draw.Color
}

// Orb is what shines in a sky.
type Orb uint8

// The orbs.
const (
	Sun Orb = iota
	Moon
	NoOrb
)

// Motes are small things that drift in the air.
type Motes uint8

// The motes. Embers and Pixels rise, Fireflies wander, and the rest fall.
const (
	NoMotes Motes = iota
	Petals
	Leaves
	Letters
	Numbers
	Snow
	Embers
	Pixels
	Fireflies
)

// Horizon is what lies all round a stage. The zero Horizon is hills beyond a sea of clouds.
type Horizon struct {
	// Skyline draws one of the shapes that ring the stage in three rows, in the colour that it is given.
	// The shape stands on the origin, faces along z, is about 30 to 70 m wide and 20 to 60 m tall, and has
	// under 30 triangles. Its foot fades into the haze. The scenery package has Peaks, Hills, Towers and Solids.
	Skyline func(p mesh.Pen, rng *rand.Rand, color draw.Color)
	// Far is the colour of the nearest row.
	Far draw.Color
	// Sea, if it has a colour, is a Liquid that lies at SeaLevel, best 4 to 10 m under the lowest floor.
	// With none there is a sea of clouds, at SeaLevel or, if that is 0, 16 m under the lowest floor.
	Sea      draw.Color
	SeaLevel float32
	Liquid   Liquid
}

// Liquid is what a sea is made of.
type Liquid uint8

// The liquids.
const (
	// Water ripples and glints.
	Water Liquid = iota
	// Lava glows, under floes of dark crust.
	Lava
	// Ink heaves slowly, with pale swirls.
	Ink
	// Data is flat and dark, with a glowing grid.
	Data
)

// Surface is how a floor looks. Floors share one by its address. Only the first four colours must be given.
type Surface struct {
	// Top and Other are the two colours of its pattern: each Pattern says how it uses them. Side is
	// the colour of the slab's sides, and Trim that of its border and its Edge.
	Top, Other, Side, Trim draw.Color
	// Accent is for small things: flowers, markings, medallions, whatever glows. If zero, it is Trim.
	Accent draw.Color
	// Under is the colour of the Underside. If zero, it is Side.
	Under draw.Color

	Pattern   Pattern
	Edge      Edge
	Underside Underside

	// Paint, if set, paints over the pattern. From far, only its shapes of over 2 square metres are seen.
	// With the pattern Plain, it is a pattern of your own.
	Paint func(c Canvas)
	// Scatter lists small things, of up to 0.6 m and 30 triangles, to strew along the margins: pebbles,
	// mushrooms, pencil stubs. Only their Draw is used, and they are seen only from near.
	Scatter []*Prop
}

// Pattern is what the top of a floor is made of. On a round floor it runs in rings where that suits
// it, about a medallion.
type Pattern uint8

// The patterns. Stairs have plain treads in the pattern's colours, and a floor that travels, spins or
// blinks is gold, whatever its surface. In most,
// Top and Other are best two near shades of one colour.
const (
	// Tiles are a chequer of Top and Other.
	Tiles Pattern = iota
	// Planks lie across the way, in shades from Top to Other.
	Planks
	// Flagstones are large uneven slabs, in shades from Top to Other.
	Flagstones
	// Cobbles are small rounded stones of Top and Other.
	Cobbles
	// Grass is Top, with a worn path of Other, and tufts and flowers of Accent that sway.
	Grass
	// Sand is Top, raked into furrows of Other.
	Sand
	// RicePaper is sheets of Top, with washes and brush strokes of Other, and seals of Accent.
	RicePaper
	// Page is paper of Top, printed with words of Other and capitals of Accent.
	Page
	// BookCover is books side by side, bound in Top, Other and Side and tooled in Accent.
	BookCover
	// GraphPaper is Top, ruled in Other, with graphs and figures of Accent.
	GraphPaper
	// Road is Top, between pavements of Other, with markings of Accent.
	Road
	// Circuit is a board of Top and Other, with traces of Accent that glow.
	Circuit
	// Basalt is slabs of Top and Other, with seams of Accent that glow.
	Basalt
	// Plain is Top alone, for a Paint to work on.
	Plain
)

// Edge is what stands along a floor's rim, in Trim. It is left out wherever a way leaves or arrives or
// another floor abuts, and on a floor that IsBare. It is never solid, and is under 0.7 m tall.
type Edge uint8

// The edges.
const (
	// Kerb is a row of low stones.
	Kerb Edge = iota
	// Rail is posts with caps of Accent, and a bar.
	Rail
	// Rope sags between posts of Side.
	Rope
	// Hedge is clipped bushes, so Trim should be a green.
	Hedge
	// Wall is a low parapet of Side, with a coping of Trim.
	Wall
	// GlowStrip is a low bar of light.
	GlowStrip
	// NoEdge leaves only the painted border.
	NoEdge
)

// Underside is what is beneath a floor, in Under. It stops short of any floor below, and a floor that
// moves or blinks has a small one of its own.
type Underside uint8

// The undersides.
const (
	// Rock tapers to a point, as a floating island does.
	Rock Underside = iota
	// Stilts are braced posts, down to the sea or the clouds.
	Stilts
	// Arches stand on stone piers, down to the sea or the clouds.
	Arches
	// Pages are a pile of books.
	Pages
	// Machinery is housings with lights of Accent, and hanging cables.
	Machinery
	// Cliff is a crag that goes down to the sea or the clouds.
	Cliff
	// Building is storeys with windows, down to the sea or the clouds.
	Building
	// NoUnderside leaves the bare slab.
	NoUnderside
)

// Point is a place on a floor: metres across, to the right of its middle line, and along from its middle.
type Point = mgl32.Vec2

// Canvas is the top of one floor, to paint on. It is flat and straight: the paint is bent to fit the
// floor, and cut off at its border. Later paint covers earlier. Keep to about two triangles a square metre.
type Canvas interface {
	// Size returns the floor's width and length. Both are a round floor's diameter.
	Size() (width, length float32)
	IsRound() bool
	// Rand gives the same numbers each time that the stage is built.
	Rand() *rand.Rand
	// Fill paints a convex shape.
	Fill(color draw.Color, corners ...Point)
	// Rect paints a rectangle about its middle.
	Rect(color draw.Color, middle Point, width, length float32)
	// Line paints a line through some points.
	Line(color draw.Color, width float32, through ...Point)
	// Ring paints a ring or, with no inner radius, a disc.
	Ring(color draw.Color, middle Point, inner, outer float32)
	// Text paints the blocky characters of mesh.Pen's Text, to be read by someone who comes along the floor.
	Text(color draw.Color, middle Point, height float32, text string)
	// Glow returns a canvas whose paint shines by itself.
	Glow() Canvas
}

// Prop is a kind of scenery. It faces along z, with its foot at the origin. About 9,000 triangles of props
// can be in view, so keep a common one under 100. Each gets darker feet and a shadow, is left out
// from a distance that suits its size, and, if it is taller than Martin, opens a hole where it would hide him.
type Prop struct {
	// Draw is called up to eight times, with other random numbers, and the results are used in turn.
	Draw func(p mesh.Pen, rng *rand.Rand)
	// Solids are what Martin bumps into and can stand on.
	Solids []space.Shape
	// Moving, if set, adds its moving parts at a time in seconds, while it is near. A model.Figure's Draw fits.
	Moving func(world *draw.World, like draw.Model, time float32)
	// Lights are the halos of its lamps.
	Lights []Lamp
	// Wobbles makes it spring, and rustle, when Martin brushes it: a bush, a lamp, a sign.
	Wobbles bool
	// IsLandmark keeps it in view through any fog, from as far as 350 m.
	IsLandmark bool
}

// Lamp is a soft glow about a point of a prop. Its colour's alpha is its strength: about 150 looks well.
type Lamp struct {
	At     space.Vec
	Radius float32
	Color  draw.Color
}

// Placed is a prop in a stage.
type Placed struct {
	*Prop
	space.Spot
	Scale float32
	// Floor is what it stands on, or nil. A prop does not follow a floor that moves.
	Floor *Floor
}
