package platform

/*
#cgo LDFLAGS: -limm32
#include <windows.h>
#include <imm.h>

static void attachInputMethod(int left, int top, int right, int bottom) {
	HWND window = GetActiveWindow();
	ImmAssociateContextEx(window, NULL, IACE_DEFAULT);
	HIMC context = ImmGetContext(window);
	if (context) {
		COMPOSITIONFORM composition = {CFS_RECT, {left, top}, {left, top, right, bottom}};
		CANDIDATEFORM candidates = {0, CFS_EXCLUDE, {left, top}, {left, top, right, bottom}};
		ImmSetCompositionWindow(context, &composition);
		ImmSetCandidateWindow(context, &candidates);
		ImmReleaseContext(window, context);
	}
}

static void detachInputMethod(void) {
	HWND window = GetActiveWindow();
	HIMC context = ImmGetContext(window);
	if (context) {
		ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_CANCEL, 0);
		ImmNotifyIME(context, NI_CLOSECANDIDATE, 0, 0);
		ImmReleaseContext(window, context);
		ImmAssociateContext(window, NULL);
	}
}
*/
import "C"

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// SDL 2 switches the input method only for the first window that had the focus, so these do it for
// one that replaces it. They wait for the focus as SDL does: if SDL's first look finds a window
// with no input method, it never reports a composition.

// attachInputMethod turns the input method on, with its candidates beside the field.
func attachInputMethod(field image.Rectangle) {
	if sdl.GetKeyboardFocus() != nil {
		C.attachInputMethod(C.int(field.Min.X), C.int(field.Min.Y), C.int(field.Max.X), C.int(field.Max.Y))
	}
}

// detachInputMethod drops what is half typed, and turns the input method off.
func detachInputMethod() {
	if sdl.GetKeyboardFocus() != nil {
		C.detachInputMethod()
	}
}
