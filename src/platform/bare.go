package platform

import (
	"cmp"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Bare shows the least that a game could: a background and 14 blended boxes, all redrawn 60 times
// a second by SDL's software renderer. It is the benchmark's yardstick, and returns only on failure.
func Bare() error {
	const width, height, boxes = 1280, 720, 14
	if _, err := startSDL(); err != nil {
		return err
	}
	sdl.SetHint(sdl.HINT_RENDER_DRIVER, string(Software))
	_, renderer, err := sdl.CreateWindowAndRenderer(width, height, sdl.WINDOW_SHOWN)
	frames := time.NewTicker(time.Second / 60)
	for frame := int32(0); err == nil; frame++ {
		sdl.PumpEvents()
		err = cmp.Or(renderer.SetDrawBlendMode(sdl.BLENDMODE_BLEND), renderer.SetDrawColor(14, 20, 48, 255), renderer.Clear(), renderer.SetDrawColor(255, 244, 214, 200))
		for box := range int32(boxes) {
			err = cmp.Or(err, renderer.FillRect(&sdl.Rect{X: (frame + box*160) % (width - 124), Y: 40 + box*44, W: 124, H: 72}))
		}
		renderer.Present()
		<-frames.C
	}
	return err
}
