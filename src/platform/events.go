package platform

import (
	"image"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/input"
)

// Events appends what has happened to into, first waiting up to patience for anything to.
func (w *Window) Events(into []input.Event, patience time.Duration) []input.Event {
	if patience > 0 {
		into = w.translate(into, sdl.WaitEventTimeout(int(patience.Milliseconds())+1))
	}
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		into = w.translate(into, event)
	}
	if w.interrupted.Load() {
		into = append(into, input.Event{Kind: input.Quit})
	}
	return into
}

// Interrupt asks the game to close as if its window had been. Any goroutine may call it.
func (w *Window) Interrupt() {
	w.interrupted.Store(true)
	// SDL copies a whole event, which is larger than the binding's QuitEvent.
	wake := sdl.CEvent{Type: sdl.QUIT}
	_, _ = sdl.PushEvent((*sdl.QuitEvent)(unsafe.Pointer(&wake))) // if the queue is full, Events is not waiting
}

// Sleep waits between frames. Go's own sleep is the cheaper: after each SDL_Delay the runtime's
// monitor polls, which costs 2% of a core.
func (w *Window) Sleep(d time.Duration) {
	if w.typingIn == (draw.Rect{}) {
		time.Sleep(d)
		return
	}
	// On X11, on-screen keyboards type by remapping a key for a moment, so it must be read at once.
	for until := time.Now().Add(d); time.Now().Before(until); sdl.Delay(1) {
		sdl.PumpEvents()
	}
}

func (w *Window) stagePoint(x, y int32) draw.Vec { return w.points.ToStage(image.Pt(int(x), int(y))) }

func (w *Window) translate(into []input.Event, event sdl.Event) []input.Event {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		return append(into, input.Event{Kind: input.Quit})
	case *sdl.MouseMotionEvent:
		return append(into, input.Event{Kind: input.Move, At: w.stagePoint(e.X, e.Y)})
	case *sdl.MouseButtonEvent:
		kind := input.Release
		if e.State == sdl.PRESSED {
			kind = input.Press
		}
		if e.Button == sdl.BUTTON_LEFT {
			return append(into, input.Event{Kind: kind, At: w.stagePoint(e.X, e.Y)})
		}
	case *sdl.KeyboardEvent:
		if key, ok := w.keyPress(e); ok {
			return append(into, key)
		}
	case *sdl.TextInputEvent:
		return append(into, input.Event{Kind: input.Typed, Text: e.GetText()})
	case *sdl.TextEditingEvent:
		return append(into, input.Event{Kind: input.Composing, Text: e.GetText()})
	case *sdl.RenderEvent: // the textures are gone
		w.dropPainter()
		return append(into, input.Event{Kind: input.Exposed})
	case *sdl.WindowEvent:
		if kind, ok := w.windowChange(e.Event); ok {
			return append(into, input.Event{Kind: kind})
		}
	}
	return into
}

func (w *Window) windowChange(change uint8) (input.Kind, bool) {
	switch change {
	case sdl.WINDOWEVENT_SIZE_CHANGED, sdl.WINDOWEVENT_DISPLAY_CHANGED:
		w.dropPainter()
		w.measure()
		return input.Exposed, true
	case sdl.WINDOWEVENT_EXPOSED:
		w.exposed = true
		return input.Exposed, true
	case sdl.WINDOWEVENT_FOCUS_LOST:
		return input.Away, true
	case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
		return input.Hidden, true
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_FOCUS_GAINED:
		w.exposed = true
		return input.Shown, true
	}
	return 0, false
}

var namedKeys = map[sdl.Keycode]input.Key{
	sdl.K_UP: input.Up, sdl.K_DOWN: input.Down, sdl.K_LEFT: input.Left, sdl.K_RIGHT: input.Right,
	sdl.K_RETURN: input.Enter, sdl.K_KP_ENTER: input.Enter, sdl.K_SPACE: input.Space, sdl.K_ESCAPE: input.Escape,
	sdl.K_TAB: input.Tab, sdl.K_BACKSPACE: input.Backspace, sdl.K_F11: input.Fullscreen,
}

// keyPress reports false for a release, and for a key that is only part of a combination.
func (w *Window) keyPress(e *sdl.KeyboardEvent) (input.Event, bool) {
	code, symbol, held := e.Keysym.Scancode, e.Keysym.Sym, sdl.Keymod(e.Keysym.Mod)
	key := input.Event{
		Kind: input.KeyPress, Key: namedKeys[symbol], Repeat: e.Repeat != 0,
		Ctrl: held&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0, Shift: held&sdl.KMOD_SHIFT != 0,
	}
	modifier := code >= sdl.SCANCODE_LCTRL && code <= sdl.SCANCODE_RGUI || code == sdl.SCANCODE_CAPSLOCK
	if e.State != sdl.PRESSED || modifier {
		return key, false
	}
	if held&sdl.KMOD_ALT != 0 { // the desktop's shortcuts, and AltGr's characters
		key.Key = input.Fullscreen
		return key, symbol == sdl.K_RETURN
	}
	if code >= sdl.SCANCODE_A && code <= sdl.SCANCODE_Z {
		key.Place = 'a' + rune(code-sdl.SCANCODE_A)
	}
	switch {
	case symbol >= 'a' && symbol <= 'z':
		key.Letter = rune(symbol)
	case symbol > 0x7F || symbol == sdl.K_UNKNOWN:
		key.Letter = key.Place
	}
	if key.Ctrl && key.Letter == 'v' && w.typingIn != (draw.Rect{}) {
		pasted, err := sdl.GetClipboardText()
		return input.Event{Kind: input.Typed, Text: pasted}, err == nil
	}
	return key, true
}
