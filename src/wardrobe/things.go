// Package wardrobe is what bits buy: each pupil's own robot, the things for it and for Martin, and the shop.
//
// What is owned and worn lives in the player's game.Options. What has been earned is passed in.
package wardrobe

import (
	"compuclick/src/draw"
	"compuclick/src/words"
)

// ThingID names a thing in the stored options and in the table of names, so it never changes.
type ThingID string

// slot is where a thing goes. Each holds one thing at a time, but for the shelf, which holds all.
type slot uint8

const (
	hatSlot slot = iota
	faceSlot
	paintSlot
	neckSlot
	petSlot
	sparkSlot
	martinHatSlot
	martinShirtSlot
	martinBackSlot
	shelfSlot
)

func (s slot) isMartins() bool { return s >= martinHatSlot && s <= martinBackSlot }

// thing is one thing that the shop sells.
type thing struct {
	id   ThingID
	slot slot
	// number is stored for the slot while the thing is worn, so it never changes.
	number int
	price  Bits
	// front is drawn over the wearer, and behind under them. A paint's front is its pattern, and that of
	// sparks is their emblem.
	front, behind func(*sketch)
	// glint is drawn over a paint, and not cut to shape.
	glint func(*sketch)
	// hasEars is set for a hat whose own ears or horns replace the robot's.
	hasEars bool
	// colors are a paint's top, bottom and trim, a shirt's cloth, or those of sparks.
	colors []draw.Color
}

func (t *thing) name() words.ID { return words.ID("item." + t.id) }

// things is in the shop's order.
var things = []*thing{
	{id: "party-hat", slot: hatSlot, number: 1, price: 40, front: partyHat},
	{id: "ribbon", slot: hatSlot, number: 2, price: 50, front: ribbon},
	{id: "cap", slot: hatSlot, number: 3, price: 60, front: baseballCap},
	{id: "flowers", slot: hatSlot, number: 4, price: 90, front: flowers},
	{id: "chef-hat", slot: hatSlot, number: 5, price: 120, front: chefHat},
	{id: "propeller", slot: hatSlot, number: 6, price: 160, front: propellerHat},
	{id: "pirate-hat", slot: hatSlot, number: 7, price: 220, front: pirateHat},
	{id: "headset", slot: hatSlot, number: 8, price: 260, front: headset, hasEars: true},
	{id: "wizard-hat", slot: hatSlot, number: 9, price: 320, front: wizardHat},
	{id: "viking", slot: hatSlot, number: 10, price: 380, front: vikingHelmet, hasEars: true},
	{id: "unicorn", slot: hatSlot, number: 11, price: 450, front: unicornHorn, hasEars: true},
	{id: "crown", slot: hatSlot, number: 12, price: 700, front: crown},

	{id: "glasses", slot: faceSlot, number: 1, price: 40, front: roundGlasses},
	{id: "moustache", slot: faceSlot, number: 2, price: 60, front: moustache},
	{id: "whiskers", slot: faceSlot, number: 3, price: 80, front: whiskers},
	{id: "heart-glasses", slot: faceSlot, number: 4, price: 110, front: heartGlasses},
	{id: "star-glasses", slot: faceSlot, number: 5, price: 150, front: starGlasses},
	{id: "hero-mask", slot: faceSlot, number: 6, price: 200, front: heroMask},
	{id: "sunglasses", slot: faceSlot, number: 7, price: 260, front: sunglasses},
	{id: "ninja", slot: faceSlot, number: 8, price: 400, front: ninjaMask},

	{id: "ladybird", slot: paintSlot, number: 1, price: 60, front: spots, colors: []draw.Color{coral, red, slate}},
	{id: "melon", slot: paintSlot, number: 2, price: 100, front: melonStripes, colors: []draw.Color{lime, green, coral}},
	{id: "tiger", slot: paintSlot, number: 3, price: 160, front: tigerStripes, colors: []draw.Color{yellow, orange, cream}},
	{id: "camouflage", slot: paintSlot, number: 4, price: 220, front: pixelPatches, colors: []draw.Color{ice, sky, blue}},
	{id: "flames", slot: paintSlot, number: 5, price: 320, front: flames, colors: []draw.Color{slate, charcoal, orange}},
	{id: "rainbow", slot: paintSlot, number: 6, price: 420, front: rainbowBands, colors: []draw.Color{white, violet, white}},
	{id: "galaxy", slot: paintSlot, number: 7, price: 560, front: galaxy, glint: planets, colors: []draw.Color{magenta, indigo, aqua}},
	{id: "gold", slot: paintSlot, number: 8, price: 850, front: gleam, glint: glitter, colors: []draw.Color{yellow, amber, yellow}},

	{id: "bow-tie", slot: neckSlot, number: 1, price: 40, front: bowTie},
	{id: "scarf", slot: neckSlot, number: 2, price: 70, front: scarf},
	{id: "medal", slot: neckSlot, number: 3, price: 130, front: medal},
	{id: "cape", slot: neckSlot, number: 4, price: 200, front: capeClasp, behind: cape},
	{id: "guitar", slot: neckSlot, number: 5, price: 300, front: guitar},
	{id: "fairy-wings", slot: neckSlot, number: 6, price: 380, behind: fairyWings},
	{id: "jetpack", slot: neckSlot, number: 7, price: 550, behind: jetpack},
	{id: "dragon-wings", slot: neckSlot, number: 8, price: 750, behind: dragonWings},

	{id: "chick", slot: petSlot, number: 1, price: 60, front: chick},
	{id: "mouse", slot: petSlot, number: 2, price: 110, front: mouse},
	{id: "frog", slot: petSlot, number: 3, price: 150, front: frog},
	{id: "rabbit", slot: petSlot, number: 4, price: 200, front: rabbit},
	{id: "kitten", slot: petSlot, number: 5, price: 250, front: kitten},
	{id: "puppy", slot: petSlot, number: 6, price: 250, front: puppy},
	{id: "penguin", slot: petSlot, number: 7, price: 320, front: penguin},
	{id: "ghost", slot: petSlot, number: 8, price: 380, front: ghost},
	{id: "panda", slot: petSlot, number: 9, price: 460, front: panda},
	{id: "axolotl", slot: petSlot, number: 10, price: 560, front: axolotl},
	{id: "alien", slot: petSlot, number: 11, price: 680, front: alien},
	{id: "dragon", slot: petSlot, number: 12, price: 900, front: dragon},

	{id: "sea-sparks", slot: sparkSlot, number: 1, price: 50, front: drop, colors: []draw.Color{sky, aqua, blue}},
	{id: "sweet-sparks", slot: sparkSlot, number: 2, price: 50, front: sweet, colors: []draw.Color{pink, white, magenta}},
	{id: "slime-sparks", slot: sparkSlot, number: 3, price: 80, front: slime, colors: []draw.Color{lime, green, lemon}},
	{id: "snow-sparks", slot: sparkSlot, number: 4, price: 110, front: snowflake, colors: []draw.Color{white, ice, silver}},
	{id: "fire-sparks", slot: sparkSlot, number: 5, price: 150, front: fire, colors: []draw.Color{orange, lemon, coral}},
	{id: "magic-sparks", slot: sparkSlot, number: 6, price: 200, front: wand, colors: []draw.Color{violet, aqua, magenta}},
	{id: "gold-sparks", slot: sparkSlot, number: 7, price: 280, front: goldBars, colors: []draw.Color{yellow, lemon, amber}},
	{id: "rainbow-sparks", slot: sparkSlot, number: 8, price: 400, front: rainbow, colors: spectrum},

	{id: "cactus", slot: shelfSlot, number: 1, price: 40, front: cactus},
	{id: "duck", slot: shelfSlot, number: 2, price: 60, front: duck},
	{id: "goldfish", slot: shelfSlot, number: 3, price: 110, front: goldfish},
	{id: "lava-lamp", slot: shelfSlot, number: 4, price: 150, front: lavaLamp},
	{id: "console", slot: shelfSlot, number: 5, price: 220, front: console},
	{id: "rocket", slot: shelfSlot, number: 6, price: 300, front: rocket},
	{id: "diamond", slot: shelfSlot, number: 7, price: 450, front: diamond},
	{id: "trophy", slot: shelfSlot, number: 8, price: 600, front: trophy},

	{id: MartinCap, slot: martinHatSlot, number: 1, price: 60, front: martinCap},
	{id: MartinCowboyHat, slot: martinHatSlot, number: 2, price: 150, front: martinCowboyHat},
	{id: MartinWizardHat, slot: martinHatSlot, number: 3, price: 320, front: martinWizardHat},
	{id: MartinCrown, slot: martinHatSlot, number: 4, price: 600, front: martinCrown},
	{id: MartinFootballShirt, slot: martinShirtSlot, number: 1, price: 80, front: footballShirt, colors: []draw.Color{green}},
	{id: MartinTigerShirt, slot: martinShirtSlot, number: 2, price: 140, front: tigerShirt, colors: []draw.Color{orange}},
	{id: MartinSpaceSuit, slot: martinShirtSlot, number: 3, price: 280, front: spaceSuit, colors: []draw.Color{white}},
	{id: MartinArmour, slot: martinShirtSlot, number: 4, price: 500, front: armour, colors: []draw.Color{yellow}},
	{id: MartinShell, slot: martinBackSlot, number: 1, price: 120, behind: turtleShell},
	{id: MartinCape, slot: martinBackSlot, number: 2, price: 200, behind: martinCape},
	{id: MartinWings, slot: martinBackSlot, number: 3, price: 450, behind: featherWings},
	{id: MartinJetpack, slot: martinBackSlot, number: 4, price: 800, behind: martinJetpack},
}
