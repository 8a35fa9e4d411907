package wardrobe

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
)

// Present returns the cheapest hat, and the options that give it away and put it on. It is for a
// player who owns nothing, and is otherwise not ok.
func Present(options game.Options) (art *draw.Art, changes game.Options, ok bool) {
	for key := range options {
		if strings.HasPrefix(key, ownedPrefix) {
			return nil, nil, false
		}
	}
	hat := cheapest(func(t *thing) bool { return t.slot == hatSlot })
	return hat.picture(), game.Options{ownedPrefix + string(hat.id): 0, wornKeys[hatSlot]: hat.number}, true
}

// Goal returns the cheapest new thing that is still out of reach. It is not ok if there is none.
func Goal(earned Bits, options game.Options) (art *draw.Art, price Bits, ok bool) {
	balance := Balance(earned, options)
	goal := cheapest(func(t *thing) bool { return t.price > balance && !t.isOwned(options) })
	if goal == nil {
		return nil, 0, false
	}
	return goal.picture(), goal.price, true
}

func cheapest(isWanted func(*thing) bool) (found *thing) {
	for _, t := range things {
		if isWanted(t) && (found == nil || t.price < found.price) {
			found = t
		}
	}
	return found
}
