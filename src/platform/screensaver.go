package platform

/*
// callSuspend calls XScreenSaverSuspend through the pointer that SDL found.
static void callSuspend(void *function, void *display, int suspend) {
	((void (*)(void *, int))function)(display, suspend);
}
*/
import "C"

import (
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

// KeepAwake holds off the screen saver, which takes no notice of a controller, or allows it again.
func (w *Window) KeepAwake(on bool) {
	if on == w.awake {
		return
	}
	w.awake = on
	if on {
		sdl.DisableScreenSaver()
		return
	}
	sdl.EnableScreenSaver()
	if w.driver == "x11" {
		w.resumeX11Saver()
	}
}

// libXSS is never unloaded, as Xlib calls back into it when the display closes.
var libXSS = sync.OnceValue(func() sdl.SharedObject { return sdl.LoadObject("libXss.so.1") })

// resumeX11Saver does what SDL forgets. On a desktop with no screen saver on D-Bus, it suspends the
// X server's, and never resumes it. Resuming one that was not suspended does nothing.
func (w *Window) resumeX11Saver() {
	info, err := w.window.GetWMInfo()
	if err != nil || libXSS() == 0 {
		return
	}
	if suspend := libXSS().LoadFunction("XScreenSaverSuspend"); suspend != nil {
		C.callSuspend(suspend, info.GetX11Info().Display, 0)
	}
}
