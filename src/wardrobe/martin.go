package wardrobe

import "compuclick/src/game"

// The things for Martin. The adventure has a model of each.
const (
	MartinCap           ThingID = "martin-cap"
	MartinCowboyHat     ThingID = "martin-cowboy"
	MartinWizardHat     ThingID = "martin-wizard"
	MartinCrown         ThingID = "martin-crown"
	MartinFootballShirt ThingID = "martin-football"
	MartinTigerShirt    ThingID = "martin-tiger"
	MartinSpaceSuit     ThingID = "martin-space"
	MartinArmour        ThingID = "martin-armour"
	MartinShell         ThingID = "martin-shell"
	MartinCape          ThingID = "martin-cape"
	MartinWings         ThingID = "martin-wings"
	MartinJetpack       ThingID = "martin-jetpack"
)

// Clothes is what Martin wears. Where one is empty, he has his usual things.
type Clothes struct{ Hat, Shirt, Back ThingID }

// ClothesOf returns what a player has dressed Martin in.
func ClothesOf(options game.Options) Clothes {
	in := func(s slot) ThingID {
		if t := worn(s, options); t != nil {
			return t.id
		}
		return ""
	}
	return Clothes{Hat: in(martinHatSlot), Shirt: in(martinShirtSlot), Back: in(martinBackSlot)}
}

// AllClothes returns Martin in each of the things that are sold for him, one at a time.
func AllClothes() (all []Clothes) {
	for _, t := range things {
		if t.slot.isMartins() {
			var ids [shelfSlot]ThingID
			ids[t.slot] = t.id
			all = append(all, Clothes{Hat: ids[martinHatSlot], Shirt: ids[martinShirtSlot], Back: ids[martinBackSlot]})
		}
	}
	return all
}
