// Package typeface finds a font for every character, and shapes the scripts that need it.
package typeface

import (
	"cmp"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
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

// Run is a stretch of text that one face can draw.
type Run struct {
	Text   string
	Source Source
}

// Fonts chooses faces. The system's fonts are looked at only when the built-in one falls short.
type Fonts struct {
	cacheDir string
	builtIn  map[bool]*sfnt.Font
	system   []fontscan.Footprint
	scan     sync.Once
	faces    map[Source]*font.Face
}

// New returns a chooser that keeps its index of the system's fonts in cacheDir.
func New(cacheDir string) *Fonts {
	return &Fonts{cacheDir: cacheDir, builtIn: map[bool]*sfnt.Font{}, faces: map[Source]*font.Face{}}
}

// Runs splits text by face. A character that no font has becomes U+FFFD, never an empty box.
func (f *Fonts) Runs(text string, style Style) []Run {
	var runs []Run
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		source, ok := f.find(r, style)
		if !ok {
			r = unicode.ReplacementChar
		}
		if len(runs) == 0 || runs[len(runs)-1].Source != source {
			runs = append(runs, Run{Source: source})
		}
		runs[len(runs)-1].Text += string(r)
	}
	return runs
}

// Covers reports whether there is a font for every character.
func (f *Fonts) Covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { _, ok := f.find(r, Style{}); return !ok })
}

// Reject stops a face that would not open from being chosen again.
func (f *Fonts) Reject(source Source) {
	f.system = slices.DeleteFunc(f.system, func(face fontscan.Footprint) bool { return face.Location.File == source.Path })
}

// find returns the face for a character, or false and the built-in face.
func (f *Fonts) find(r rune, style Style) (Source, bool) {
	bold := style.Bold
	if r <= unicode.MaxASCII || f.builtInHas(r, bold) {
		return Source{Bold: bold}, true
	}
	f.Prepare()
	var best *fontscan.Footprint
	for i := range f.system {
		face := &f.system[i]
		switch {
		case !face.Runes.Contains(r):
		case best == nil, face.Family == best.Family && weightOff(face, bold) < weightOff(best, bold),
			style.Simplified && slices.Contains(mainland, face.Family) && !slices.Contains(mainland, best.Family):
			best = face
		}
	}
	if best == nil {
		return Source{Bold: bold}, false
	}
	return Source{Path: best.Location.File, Index: int(best.Location.Index)}, true
}

func weightOff(face *fontscan.Footprint, bold bool) font.Weight {
	want := font.WeightNormal
	if bold {
		want = font.WeightBold
	}
	return max(face.Aspect.Weight-want, want-face.Aspect.Weight)
}

func (f *Fonts) builtInHas(r rune, bold bool) bool {
	if f.builtIn[bold] == nil {
		parsed, err := sfnt.Parse(BuiltIn(bold))
		if err != nil {
			return false
		}
		f.builtIn[bold] = parsed
	}
	glyph, err := f.builtIn[bold].GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// preferred lists family names, as fontscan spells them, from the best. Hong Kong's forms of
// Chinese characters come first; a collection's first face is usually the Japanese one.
var preferred = []string{
	"notosanscjkhk", "pingfanghk", "microsoftjhenghei", "heititc", "microsoftyahei", "notosanscjk",
	"notosans", "segoeui", "nirmalaui", "leelawadee", "sans", "gothic", "arial",
}

var mainland = []string{"notosanscjksc", "notosanssc", "pingfangsc", "microsoftyahei", "heitisc"}

// Prepare lists the system's fonts, which can take seconds the first time. Any goroutine may call
// it ahead of need.
func (f *Fonts) Prepare() { f.scan.Do(f.listSystem) }

func (f *Fonts) listSystem() {
	dir := f.cacheDir
	if !writable(dir) { // fontscan finds nothing if it cannot write its index
		dir = os.TempDir()
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), dir) // with none, Runs falls back
	f.system = slices.DeleteFunc(found, func(face fontscan.Footprint) bool {
		// Colour emoji come in fixed sizes, and a last-resort font has only boxes.
		return face.Aspect.Style == font.StyleItalic ||
			strings.Contains(face.Family, "coloremoji") || strings.Contains(face.Family, "lastresort")
	})
	rank := func(face fontscan.Footprint) uint { // −1, for no match, becomes the largest
		return uint(slices.IndexFunc(preferred, func(name string) bool { return strings.Contains(face.Family, name) }))
	}
	slices.SortStableFunc(f.system, func(a, b fontscan.Footprint) int { return cmp.Compare(rank(a), rank(b)) })
}

func writable(dir string) bool {
	if os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "probe")
	return err == nil && os.Remove(probe) == nil
}
