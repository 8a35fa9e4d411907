package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

// Outfit is a player's own robot, and what it wears. It is comparable, and the zero Outfit is the classic Bit.
type Outfit struct {
	build build
	worn  [sparkSlot + 1]*thing
}

// OutfitOf returns a player's robot, as they have dressed it.
func OutfitOf(playerID string, options game.Options) Outfit {
	o := Outfit{build: buildOf(playerID)}
	for s := range o.worn {
		o.worn[s] = worn(slot(s), options)
	}
	return o
}

type pose struct {
	Outfit
	mood ui.Mood
}

var robots cache[pose]

// Robot returns a square picture of the whole robot, with its pet. It is the same picture from frame to frame.
func (o Outfit) Robot(mood ui.Mood) *draw.Art {
	o.worn[sparkSlot] = nil // they are not in the picture
	return robots.get(pose{o, mood}, pose.art)
}

var usualSparks = []draw.Color{ui.Accent, ui.White, ui.Green}

// Sparks returns the colours that the robot's right answers throw. The caller must not change them.
func (o Outfit) Sparks() []draw.Color {
	if t := o.worn[sparkSlot]; t != nil {
		return t.colors
	}
	return usualSparks
}
