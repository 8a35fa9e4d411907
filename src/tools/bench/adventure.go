package main

import (
	"fmt"
	"strings"
	"syscall"
	"time"

	"compuclick/src/e2e/driver"
	"compuclick/src/games/adventure/stage"
)

const playScreen = "adventure/play"

// busiest is the areas whose frames cost most, as `tour -cost` finds them.
var busiest = []struct {
	stage stage.ID
	area  stage.AreaName
}{
	{stage.Prologue, "sports-field"}, {stage.Chinese, "lane"}, {stage.Chinese, "drum-court"},
	{stage.English, "bookworms"}, {stage.Social, "water-tanks"}, {stage.Maths, "pie-court"},
}

// adventure times the launch into each stage, and then plays in the busiest scenes.
func (b *bench) adventure() {
	for _, id := range stage.Order {
		began := time.Now()
		player := b.enter(id)
		fmt.Printf("%-48s %.3f s\n", "launch into the stage "+id, time.Since(began).Seconds())
		player.Stop(syscall.SIGTERM)
	}
	const row = "%-32s %10s %11s %11s %10s %7s %12s\n"
	fmt.Printf(row, "scene, with --screen-file", "frame rate", "99th pct.", "slowest", "of a core", "peak", "lean frames")
	for _, scene := range busiest {
		player := b.enter(scene.stage, "--checkpoint", string(scene.area))
		player.Do("keydown", "w", "sleep", "0.6", "keyup", "w")
		share, peak := b.measure(player, func() { player.Do("keydown", "k", "sleep", "0.2", "keyup", "k", "sleep", "1") })
		if screen := player.Look(); !screen.Is(playScreen) {
			b.Fatal("play in ", scene.area, " ended early, on ", screen.Screen.Screen)
		}
		stats := player.Stop(syscall.SIGTERM)
		fmt.Printf(row, fmt.Sprint(scene.stage, " ", scene.area), b.stat(stats, "frame rate"), b.stat(stats, "99th percentile frame time"),
			b.stat(stats, "slowest after the first frame"), fmt.Sprintf("%.0f%%", 100*share), fmt.Sprintf("%.0f MB", peak), b.stat(stats, "lean frames"))
	}
}

// enter returns once a frame of the stage is on the screen.
func (b *bench) enter(id stage.ID, flags ...string) *driver.Player {
	player := b.start(false, append([]string{"--game", "adventure", "--mode", string(id), "--seed", "3"}, flags...)...)
	player.AwaitScreen(playScreen)
	return player
}

// stat returns one figure of what --frame-stats printed.
func (b *bench) stat(stats, label string) string {
	_, after, found := strings.Cut(stats, "\n"+label+": ")
	if !found {
		b.Fatal("no ", label, " in: ", stats)
	}
	figure, _, _ := strings.Cut(after, "\n")
	return figure
}
