package wardrobe

import (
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
	best := map[string]Bits{}
	for key, bits := range options {
		if place, isFind := placeOfFind(key); isFind {
			best[place] = max(best[place], Bits(bits))
		}
	}
	for _, bits := range best {
		sum += min(bits, mostFound)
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
