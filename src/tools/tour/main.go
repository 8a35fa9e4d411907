// Tour has a bot play a stage of the adventure, and takes pictures on the way. See docs/stages.md.
package main

import (
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/tools/film"
)

func main() { film.Main(dimensions.Load) }
