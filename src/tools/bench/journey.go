package main

import (
	"time"

	"compuclick/src/e2e/driver"
)

// journey watches a round with a full combo, which has the most sparks, layers and life in the scenery.
func (b *bench) journey() {
	const fullCombo = 10
	flags := []string{"--game", "click", "--mode", "journey", "--skill", "times-7", "--round", "pick", "--seed", "3"}
	player := b.start(true, flags...)
	b.watch("the Journey, first question", player, rest)
	printFrames(player)

	player = b.start(false, append(flags, "--speak")...)
	for range fullCombo {
		player.Pop(driver.AnswerChip)
	}
	b.watch("the Journey, an answer every 3 s, with --screen-file", player, func() {
		time.Sleep(3 * time.Second)
		player.Pop(driver.AnswerChip)
	})
	printFrames(player)
}
