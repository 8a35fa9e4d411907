package platform

/*
// callGetString calls glGetString through the pointer that SDL found. OpenGL's calling convention
// is C's on every 64-bit system.
static const char *callGetString(void *function, unsigned name) {
	return ((const char *(*)(unsigned))function)(name);
}
*/
import "C"

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/store"
)

const (
	glRenderer = 0x1F01
	glVersion  = 0x1F02
)

func glString(name C.uint) string {
	function := sdl.GLGetProcAddress("glGetString")
	if function == nil {
		return ""
	}
	return C.GoString(C.callGetString(function, name))
}

// modernGL reports whether the current context has OpenGL 2.1.
func modernGL() bool {
	var major, minor int
	_, _ = fmt.Sscanf(glString(glVersion), "%d.%d", &major, &minor) // no version reads as 0.0
	return major > 2 || major == 2 && minor >= 1
}

// emulatedGL reports whether the CPU does the current context's drawing. Such a driver calls
// itself accelerated, and costs eight times what SDL's software renderer does.
func emulatedGL() bool {
	name := strings.ToLower(glString(glRenderer))
	return slices.ContainsFunc(emulators, func(emulator string) bool { return strings.Contains(name, emulator) })
}

var emulators = []string{"llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render", "gdi generic"}

// emulatedOldGL is emulatedGL for an OpenGL on which SDL's renderer does not start, such as the
// 1.1 that Windows gives where there is no driver. It makes a context of its own to ask.
func emulatedOldGL() bool {
	window, err := sdl.CreateWindow("", 0, 0, 1, 1, sdl.WINDOW_OPENGL|sdl.WINDOW_HIDDEN)
	if err != nil {
		return false
	}
	defer func() { _ = window.Destroy() }()
	context, err := window.GLCreateContext()
	if err != nil {
		return false
	}
	defer sdl.GLDeleteContext(context)
	return emulatedGL()
}

// gpuMemo remembers that this machine's OpenGL is emulated, because asking loads the emulator:
// a tenth of a second and 80 MB. A real GPU needs no memo, as it is opened every time.
type gpuMemo struct {
	cache store.Folder
	// devices holds Linux's graphics devices.
	devices []string
	// setup changes when the graphics might have.
	setup string
	// emulated is read once, at launch, so that opening the 3D does not wait for the disk.
	emulated bool
}

const (
	memoFile = "no-gpu.txt"
	// memoLife covers the changes that setup cannot see, such as a new driver.
	memoLife = 7 * 24 * time.Hour
)

func newGPUMemo(cache store.Folder, driver string) gpuMemo {
	memo := gpuMemo{cache: cache}
	for _, pattern := range []string{"/dev/dri/*", "/dev/nvidia[0-9]*", "/dev/dxg", "/dev/mali*"} {
		found, _ := filepath.Glob(pattern) // the patterns are well formed
		memo.devices = append(memo.devices, found...)
	}
	host, _ := os.Hostname() // a home folder may follow its user round the school
	memo.setup = fmt.Sprintln(host, driver, memo.devices,
		os.Getenv("DISPLAY"), os.Getenv("LIBGL_ALWAYS_SOFTWARE"), os.Getenv("SESSIONNAME"))
	memo.emulated = memo.knownEmulated()
	return memo
}

func (m *gpuMemo) knownEmulated() bool {
	if runtime.GOOS == "linux" && len(m.devices) == 0 {
		return true
	}
	path := m.cache.Path(memoFile)
	info, err := os.Stat(path)
	if err != nil || time.Since(info.ModTime()).Abs() > memoLife {
		return false
	}
	remembered, err := store.ReadFile(path)
	return err == nil && string(remembered) == m.setup
}

func (m *gpuMemo) rememberEmulated() {
	m.emulated = true
	cache, setup := m.cache, []byte(m.setup)
	go func() {
		_ = cache.Write(memoFile, setup) // without it the next start only asks again
	}()
}
