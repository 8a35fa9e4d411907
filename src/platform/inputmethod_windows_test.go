package platform

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
	"compuclick/src/store"
	"compuclick/src/typeface"
)

var (
	getActiveWindow       = syscall.NewLazyDLL("user32.dll").NewProc("GetActiveWindow")
	immGetContext         = syscall.NewLazyDLL("imm32.dll").NewProc("ImmGetContext")
	immGetCandidateWindow = syscall.NewLazyDLL("imm32.dll").NewProc("ImmGetCandidateWindow")
)

// inputMethod asks Windows whether the active window has one, and where its candidates would be.
func inputMethod() (on bool, candidates image.Point) {
	window, _, _ := getActiveWindow.Call()
	context, _, _ := immGetContext.Call(window)
	var form struct {
		index, style, x, y int32
		area               [4]int32
	}
	_, _, _ = immGetCandidateWindow.Call(context, 0, uintptr(unsafe.Pointer(&form)))
	return context != 0, image.Pt(int(form.x), int(form.y))
}

func awaitFocus(t *testing.T, window *Window) {
	t.Helper()
	giveUp := time.Now().Add(time.Minute)
	for sdl.GetKeyboardFocus() != window.window {
		if time.Now().After(giveUp) {
			t.Fatal("the window did not get the focus")
		}
		window.Events(nil, 10*time.Millisecond)
	}
	window.Events(nil, 0)
}

func TestTheInputMethodIsOnOnlyInATextFieldOfEachWindow(t *testing.T) {
	runtime.LockOSThread() // a window belongs to the thread that made it
	defer runtime.UnlockOSThread()
	cache := filepath.Join(os.TempDir(), "compuclick-test") // t.TempDir's clean-up fails on Wine 8
	window, err := Open(Options{
		Icon: &draw.Art{}, Size: image.Pt(1280, 720), Renderer: Software,
		Cache: store.Folder(cache), Fonts: typeface.New(cache),
	})
	if err != nil {
		t.Fatal(err)
	}
	defer window.Close()

	for i, threeD := range []bool{false, true, false} {
		if err := window.Use3D(threeD); err != nil {
			t.Fatal(err)
		}
		awaitFocus(t, window)
		if on, _ := inputMethod(); on {
			t.Errorf("window %d opens with the input method on", i)
		}

		corner := image.Pt(100, 200+50*i)
		window.typeIn(draw.XYWH(float32(corner.X), float32(corner.Y), 300, 40))
		if on, candidates := inputMethod(); !on || candidates != corner {
			t.Errorf("in window %d's field at %v, the input method is on: %v, at %v", i, corner, on, candidates)
		}

		window.typeIn(draw.Rect{})
		if on, _ := inputMethod(); on {
			t.Errorf("window %d keeps the input method on after its field", i)
		}
	}
}
