package typeface

import (
	"cmp"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/edsrzf/mmap-go"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// preferred lists family names, as fontscan spells them, from the best. Hong Kong's forms of
// Chinese characters come first; a collection's first face is usually the Japanese one.
var preferred = []string{
	"notosanscjkhk", "pingfanghk", "microsoftjhenghei", "heititc", "microsoftyahei", "notosanscjk",
	"notosans", "segoeui", "nirmalaui", "leelawadee", "sans", "gothic", "arial",
}

var mainland = []string{"notosanscjksc", "notosanssc", "pingfangsc", "microsoftyahei", "heitisc"}

// colourEmoji lists the families of pictures. The index does not say which fonts have colour.
var colourEmoji = []string{"coloremoji", "segoeuiemoji", "twemoji", "joypixels"}

// placeIn returns the index of the first name that a family's contains, or else len(names).
func placeIn(names []string, family string) int {
	for i, name := range names {
		if strings.Contains(family, name) {
			return i
		}
	}
	return len(names)
}

func (f *Fonts) systemFaces(from disk) []*face {
	files := map[string]*fontFile{}
	var faces []*face
	for _, found := range from.list() {
		// A last-resort font has only boxes.
		if found.Aspect.Style == font.StyleItalic || strings.Contains(found.Family, "lastresort") {
			continue
		}
		path := found.Location.File
		if files[path] == nil {
			files[path] = newFontFile(f.announce, func() ([]byte, error) { return from.open(path) })
		}
		next := &face{
			Source: Source{Path: path, Index: int(found.Location.Index)},
			family: found.Family,
			weight: found.Aspect.Weight,
			emoji:  placeIn(colourEmoji, found.Family) < len(colourEmoji),
			has:    found.Runes.Contains,
			file:   files[path],
		}
		next.parsed = newLoading(f.announce, next.parse)
		faces = append(faces, next)
	}
	slices.SortStableFunc(faces, func(a, b *face) int {
		return cmp.Compare(placeIn(preferred, a.family), placeIn(preferred, b.family))
	})
	return faces
}

func listSystem(cacheDir string) []fontscan.Footprint {
	if !writable(cacheDir) { // fontscan finds nothing if it cannot write its index
		cacheDir = os.TempDir()
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cacheDir) // with none, the built-in font serves
	return found
}

func writable(dir string) bool {
	if os.MkdirAll(dir, 0o777) != nil {
		return false
	}
	probe, err := os.MkdirTemp(dir, "probe")
	return err == nil && os.Remove(probe) == nil
}

// mapFile returns a file's bytes without copying them. They are never unmapped.
func (f *Fonts) mapFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	// Reading it through fills the system's cache, so that a frame's page faults reach no disk.
	if _, err := io.Copy(io.Discard, file); err != nil {
		return nil, err
	}
	data, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	f.mappings.Store(&data, nil)
	return data, nil
}

// Trim gives back the memory that drawing has touched in font files. It reaches no disk.
func (f *Fonts) Trim() {
	for data := range f.mappings.Range {
		forget(*data.(*mmap.MMap))
	}
}
