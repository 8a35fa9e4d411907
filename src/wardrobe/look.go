package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/game"
)

// Look describes a robot for a game that makes its own model of it. It is comparable.
type Look struct {
	// Head, Antenna, Ears, Eyes and Badge each count from 0, which is Bit's, in the order of build.go.
	Head, Antenna, Ears, Eyes, Badge int
	// Top, Bottom and Trim are its paint's colours or else its own, and Glow is that of its face.
	Top, Bottom, Trim, Glow draw.Color
	// Each of these is empty where nothing is worn.
	Hat, Face, Paint, Neck, Pet ThingID
	// HidesEars is set under a hat with ears or horns of its own.
	HidesEars bool
}

// Look describes the robot and what it wears.
func (o Outfit) Look() Look {
	in := func(s slot) ThingID {
		if o.worn[s] == nil {
			return ""
		}
		return o.worn[s].id
	}
	b, f := o.build, pose{Outfit: o}.finish()
	return Look{
		Head: int(b.head), Antenna: int(b.antenna), Ears: int(b.ears), Eyes: int(b.eyes), Badge: int(b.badge),
		Top: f.top, Bottom: f.bottom, Trim: f.trim, Glow: f.glow,
		Hat: in(hatSlot), Face: in(faceSlot), Paint: in(paintSlot), Neck: in(neckSlot), Pet: in(petSlot),
		HidesEars: o.worn[hatSlot] != nil && o.worn[hatSlot].hasEars,
	}
}

// EachThingWorn returns, for each thing that is sold, the options of a player who has bought it and put it on.
func EachThingWorn() map[ThingID]game.Options {
	all := map[ThingID]game.Options{}
	for _, t := range things {
		all[t.id] = game.Options{ownedPrefix + string(t.id): int(t.price)}
		if t.slot != shelfSlot {
			all[t.id][wornKeys[t.slot]] = t.number
		}
	}
	return all
}
