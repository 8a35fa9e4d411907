// Package typeface finds a font for every character, puts a line in the order that it is read in,
// and draws what SDL_ttf cannot: the scripts that need shaping, and colour emoji.
package typeface

import (
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
)

// Source is one face: of a system font file or, with no Path, of the built-in font.
type Source struct {
	Path  string
	Index int
	Bold  bool
}

// BuiltIn returns the bytes of the built-in font, which live as long as the program.
func BuiltIn(bold bool) []byte {
	if bold {
		return dejavusansbold.TTF
	}
	return dejavusans.TTF
}

// Style is what is asked of a face.
type Style struct {
	Bold bool
	// Simplified puts the mainland's forms of Chinese characters before Hong Kong's.
	Simplified bool
}

// Fonts chooses and loads faces. The system's fonts are looked at only when the built-in one falls
// short. Any goroutine may use it, and only Covers and Prepare ever wait for the disk.
type Fonts struct {
	regular, bold *face
	// system holds the system's faces, from the best.
	system *loading[[]*face]

	// mappings has a *mmap.MMap as the key for each font file that is open.
	mappings sync.Map

	arrivalLock sync.Mutex
	onArrival   func()

	// shapingLock guards the shaper and every parsed face, which all keep caches.
	shapingLock sync.Mutex
	shaper      shaping.HarfbuzzShaper
}

// disk is all that Fonts asks of the system.
type disk struct {
	list func() []fontscan.Footprint
	open func(path string) ([]byte, error)
}

// New returns a chooser that keeps its index of the system's fonts in cacheDir.
func New(cacheDir string) *Fonts {
	var f *Fonts
	f = newFonts(disk{
		list: func() []fontscan.Footprint { return listSystem(cacheDir) },
		open: func(path string) ([]byte, error) { return f.mapFile(path) },
	})
	return f
}

func newFonts(from disk) *Fonts {
	f := &Fonts{}
	f.regular = f.builtInFace(false)
	f.bold = f.builtInFace(true)
	f.system = newLoading(f.announce, func() []*face { return f.systemFaces(from) })
	return f
}

func (f *Fonts) builtInFace(bold bool) *face {
	characters := sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(BuiltIn(bold)) })
	builtIn := &face{Source: Source{Bold: bold}, file: &fontFile{data: loaded(BuiltIn(bold))}}
	builtIn.has = func(r rune) bool {
		if r <= unicode.MaxASCII {
			return true
		}
		parsed, err := characters()
		if err != nil {
			return false
		}
		glyph, err := parsed.GlyphIndex(nil, r)
		return err == nil && glyph != 0
	}
	builtIn.parsed = newLoading(f.announce, builtIn.parse)
	return builtIn
}

// OnArrival sets what is called, on another goroutine, each time that an incomplete Line may have
// become complete. Once it returns, the function that it replaced is not called again.
func (f *Fonts) OnArrival(notify func()) {
	f.arrivalLock.Lock()
	defer f.arrivalLock.Unlock()
	f.onArrival = notify
}

func (f *Fonts) announce() {
	f.arrivalLock.Lock()
	defer f.arrivalLock.Unlock()
	if f.onArrival != nil {
		f.onArrival()
	}
}

// Prepare lists the system's fonts ahead of need, which can take seconds the first time.
func (f *Fonts) Prepare() { f.system.wait() }

// Covers reports whether there is a font for every character, and a colour font for every emoji.
// It starts loading those fonts in the background.
//
// The first call with text that the built-in font lacks waits for Prepare. After that, no call
// waits for anything, whatever its text.
func (f *Fonts) Covers(text string) bool {
	if isASCII(text) {
		return true
	}
	covered := true
	for _, bold := range [...]bool{false, true} {
		choose := chooser{fonts: f, style: Style{Bold: bold}, patient: true}
		for _, letter := range choose.letters([]rune(text)) {
			letter.prefetch()
			covered = covered && (bold || !letter.missing)
		}
	}
	return covered
}

// Reject stops a font file that would not open from being chosen again.
func (f *Fonts) Reject(source Source) {
	system, _ := f.system.peek()
	for _, face := range system {
		if face.Path == source.Path {
			face.file.broken.Store(true)
		}
	}
}
