package platform

/*
#include <stdlib.h>
// SDL has had these since 2.0.14, but the binding lacks them.
typedef struct { const char *language, *country; } Locale;
extern Locale *SDL_GetPreferredLocales(void);
extern int SDL_OpenURL(const char *url);
extern void SDL_free(void *memory);
*/
import "C"

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/text/language"
)

// Language returns the system's language.
func Language() language.Tag {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES")) // SDL looks at neither
	if first := C.SDL_GetPreferredLocales(); first != nil {
		name = cmp.Or(name, strings.TrimSuffix(C.GoString(first.language)+"-"+C.GoString(first.country), "-"))
		C.SDL_free(unsafe.Pointer(first))
	}
	name, _, _ = strings.Cut(name, ".")
	return language.Make(name)
}

// Reveal opens a file or a folder, given by its whole path, in the system's own program. It waits
// for a child process, and so is for a goroutine other than the frame's.
func Reveal(path string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		// SDL runs this program, and reports success even if there is none.
		if _, err := exec.LookPath("xdg-open"); err != nil {
			return fmt.Errorf("opening %s: %w", path, err)
		}
	}
	runtime.LockOSThread() // SDL keeps its last error for each thread
	defer runtime.UnlockOSThread()
	if runtime.GOOS != "windows" { // there a plain path works, and one on a network only so
		path = (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
	}
	address := C.CString(path)
	defer C.free(unsafe.Pointer(address))
	if C.SDL_OpenURL(address) != 0 {
		return fmt.Errorf("opening %s: %w", path, sdl.GetError())
	}
	return nil
}
