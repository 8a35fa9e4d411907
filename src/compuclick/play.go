package main

import (
	"fmt"
	"image"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"compuclick/src/platform"
	"compuclick/src/screens"
	"compuclick/src/speech"
	"compuclick/src/store"
	"compuclick/src/typeface"
	"compuclick/src/ui"
)

type playCommand struct{}

func (playCommand) Run(c *console, flags *playFlags) error {
	config, err := flags.config(c)
	if err != nil {
		return err
	}
	defer openCrashLog(store.CacheFolder()).close(c)
	// With threads to spare, the system and not Go shares a lone core between a frame and a search.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 4))
	// Play makes next to no garbage, so collecting it early costs nothing and keeps the heap small.
	debug.SetGCPercent(25)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)

	fonts := typeface.New(string(store.CacheFolder()))
	config.Fonts = fonts
	config.Voice = speech.System()
	arcade := screens.New(config)
	// The settings say what window to open. If they are slow to come, it opens without them.
	arcade.App.Await(arcade.Opened, time.Second)
	window, err := platform.Open(platform.Options{
		Title: "COMPUCLICK", Icon: ui.AppIcon, Size: image.Point(flags.Window), Fullscreen: arcade.Preferences().Settings.Fullscreen,
		Renderer: flags.Renderer, ThreeD: config.Open.ThreeD, Cache: store.CacheFolder(), Fonts: fonts,
	})
	if err != nil {
		return err
	}
	defer window.Close()
	var speaker platform.Speaker
	defer speaker.Close()
	defer signal.Stop(stop)
	go func() {
		<-stop
		signal.Stop(stop) // a second signal ends a game that is stuck
		window.Interrupt()
	}()

	arcade.App.AwaitFirstScreen(time.Second) // what it needs has been read while the window opened
	stats, err := arcade.App.Run(window, &speaker, flags.ScreenFile)
	if flags.FrameStats {
		fmt.Fprint(c.out, stats)
	}
	return err
}
