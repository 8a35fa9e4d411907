package wardrobe

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
)

// Bits is an amount of what answers earn, and the shop takes.
type Bits int

// Each thing owned has a key of its own, holding the price paid. So purchases on two computers merge,
// and a later change of price moves nobody's balance.
const ownedPrefix = "wardrobe.own."

// wornKeys hold the number of the thing in each slot, or 0.
var wornKeys = [shelfSlot]string{
	hatSlot: "wardrobe.wear.hat", faceSlot: "wardrobe.wear.face", paintSlot: "wardrobe.wear.paint",
	neckSlot: "wardrobe.wear.neck", petSlot: "wardrobe.wear.pet", sparkSlot: "wardrobe.wear.sparks",
	martinHatSlot: "wardrobe.wear.martin-hat", martinShirtSlot: "wardrobe.wear.martin-shirt", martinBackSlot: "wardrobe.wear.martin-back",
}

func (t *thing) isOwned(options game.Options) bool {
	_, isOwned := options[ownedPrefix+string(t.id)]
	return isOwned
}

// worn returns the thing in a slot, or nil if that is empty or names a thing that is unknown or not owned.
func worn(s slot, options game.Options) *thing {
	number := options[wornKeys[s]]
	for _, t := range things {
		if t.slot == s && t.number == number && t.isOwned(options) {
			return t
		}
	}
	return nil
}

// Balance returns what is left to spend, of the bits that answers have earned and those that were Found.
// It is 0 if two computers have each spent the same bits.
func Balance(earned Bits, options game.Options) Bits {
	left := max(earned, 0) + allFound(options)
	for key, paid := range options {
		if strings.HasPrefix(key, ownedPrefix) {
			left -= min(max(Bits(paid), 0), left)
		}
	}
	return left
}

// NextWish returns the dearest new thing that can be bought now, or else the cheapest that is not
// owned. It is not ok once everything is owned.
func NextWish(earned Bits, options game.Options) (art *draw.Art, price Bits, ok bool) {
	wish := nextWish(Balance(earned, options), options)
	if wish == nil {
		return nil, 0, false
	}
	return wish.picture(), wish.price, true
}

func nextWish(balance Bits, options game.Options) *thing {
	var dearest, cheapest *thing
	for _, t := range things {
		if t.isOwned(options) {
			continue
		}
		if t.price <= balance && (dearest == nil || t.price > dearest.price) {
			dearest = t
		}
		if cheapest == nil || t.price < cheapest.price {
			cheapest = t
		}
	}
	if dearest == nil {
		return cheapest
	}
	return dearest
}
