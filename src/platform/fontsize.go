package platform

/*
#cgo windows LDFLAGS: -lSDL2_ttf
#cgo !windows pkg-config: SDL2_ttf
int TTF_SetFontSize(void *font, int size);
*/
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/veandco/go-sdl2/ttf"
)

// openFace serves every size, since a Chinese face takes megabytes and milliseconds to open.
type openFace struct {
	font   *ttf.Font
	pixels int
}

func (f *openFace) resize(pixels int) error {
	if pixels == f.pixels {
		return nil
	}
	// The binding lacks this call. Its Font holds nothing but SDL_ttf's pointer.
	font := *(*unsafe.Pointer)(unsafe.Pointer(f.font))
	if C.TTF_SetFontSize(font, C.int(pixels)) != 0 {
		return fmt.Errorf("sizing a font: %w", ttf.GetError())
	}
	f.pixels = pixels
	return nil
}
