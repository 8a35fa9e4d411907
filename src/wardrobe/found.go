package wardrobe

import (
	"slices"
	"strconv"
	"strings"

	"compuclick/src/game"
)

// Each best find has a key of its own, such as "wardrobe.found.maths.120", holding its bits. When two
// computers change one key the later wins, which could be the smaller. With a key each, both are kept.
const foundPrefix = "wardrobe.found."

// mostFound is the most that one place pays, so that an edited file cannot overflow the sum.
const mostFound Bits = 1 << 20

// Found returns the options to set once a player has picked up so many bits in one go at a place,
// such as a stage. It is nil unless that beats their best there, so a replay pays only the difference.
// Each new best adds a key: call it when the game saves, and not for every bit.
func Found(options game.Options, place string, bits int) game.Options {
	if min(Bits(bits), mostFound) <= FoundIn(options, place) {
		return nil
	}
	return game.Options{foundPrefix + place + "." + strconv.Itoa(bits): bits}
}

// FoundIn returns the most bits that were ever found in one go at a place.
func FoundIn(options game.Options, place string) (most Bits) {
	for key, bits := range options {
		if at, isFind := placeOfFind(key); isFind && at == place {
			most = max(most, Bits(bits))
		}
	}
	return min(most, mostFound)
}

// allFound adds up the best find of each place.
func allFound(options game.Options) (sum Bits) {
	const usualPlaces = 16 // they stay on the stack, since the purse is drawn in every frame
	counted := make([]string, 0, usualPlaces)
	for key := range options {
		if place, isFind := placeOfFind(key); isFind && !slices.Contains(counted, place) {
			counted = append(counted, place)
			sum += FoundIn(options, place)
		}
	}
	return sum
}

func placeOfFind(key string) (place string, isFind bool) {
	rest, isFind := strings.CutPrefix(key, foundPrefix)
	if !isFind {
		return "", false
	}
	return rest[:max(strings.LastIndexByte(rest, '.'), 0)], true
}
