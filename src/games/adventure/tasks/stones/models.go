package stones

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
)

const halfTurn = 2 * space.QuarterTurn

var foam, shallows = draw.Hex(0xDDF8FF), draw.Hex(0x3FD0F0)
