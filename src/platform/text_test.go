package platform

import (
	"slices"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/typeface"
)

func openUnseen(t *testing.T) *Window {
	t.Helper()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	cache := t.TempDir()
	window, err := Open(Options{Icon: &draw.Art{}, Size: SmallestWindow, Renderer: Software, Cache: store.Folder(cache), Fonts: typeface.New(cache)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	return window
}

// paintWhole presents a line, and again whenever the window asks, until no font is awaited.
func paintWhole(t *testing.T, window *Window, text string, font draw.Font) (frames int) {
	t.Helper()
	var list draw.List
	list.Reset()
	list.Glyphs(text, draw.Vec{Y: 200}, font, draw.Color{B: 255, A: 255})
	for {
		window.Width(text, font)
		if err := window.Present(&list); err != nil {
			t.Fatal(err)
		}
		frames++
		if !window.painter.sprites.cached[list.Ops[0].Look].incomplete {
			return frames
		}
		giveUp := time.Now().Add(time.Minute)
		for !slices.Contains(window.Events(nil, time.Minute), input.Event{Kind: input.Exposed}) {
			if time.Now().After(giveUp) {
				t.Fatal("the window did not ask to be painted")
			}
		}
	}
}

func TestTheWindowRepaintsWhenAFontArrives(t *testing.T) {
	window := openUnseen(t)
	font := draw.Font{Size: 100}
	guessed := window.Width("🍎", font)
	if frames := paintWhole(t, window, "🍎", font); frames < 2 {
		t.Error("the first frame waited for the font")
	}
	if window.Width("🍎", font) == guessed {
		t.Error("the guessed width was kept")
	}
	surface := window.painter.surface
	isRed := func(pixel uint32) bool { return pixel>>16&0xFF > 200 && pixel>>8&0xFF < 100 && pixel&0xFF < 100 }
	if !slices.ContainsFunc(asWords(surface.Pixels()), isRed) {
		t.Error("an apple in blue text is not red")
	}
}

func TestOneOpenFaceServesEverySize(t *testing.T) {
	window := openUnseen(t)
	paintWhole(t, window, "陳大文", draw.Font{Size: 20})
	for _, size := range []float32{40, 80, 24} {
		if got := window.Width("陳大文", draw.Font{Size: size}); got != 3*size {
			t.Errorf("at size %v, three characters are %v wide", size, got)
		}
	}
	if len(window.text.open) != 1 {
		t.Errorf("%d faces are open", len(window.text.open))
	}
}
