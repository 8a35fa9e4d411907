package typeface

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/go-text/typesetting/fontscan"
)

// systemFonts is shared, since listing the system's fonts is slow.
var systemFonts = sync.OnceValue(func() *Fonts { return New(filepath.Join(os.TempDir(), "compuclick-test-fonts")) })

// whole lays out a line once its fonts have arrived.
func whole(fonts *Fonts, text string, pixels int, style Style) Line {
	arrivals := make(chan struct{}, 1)
	fonts.OnArrival(func() {
		select {
		case arrivals <- struct{}{}:
		default:
		}
	})
	for {
		if line := fonts.Line(text, pixels, style); !line.Incomplete {
			return line
		}
		<-arrivals
	}
}

func kinds(line Line) (kinds []Kind) {
	for _, piece := range line.Pieces {
		kinds = append(kinds, piece.Kind)
	}
	return kinds
}

// fakeFont is a system font with one file, named after its family.
type fakeFont struct {
	family, characters string
	data               []byte
}

func fakeDisk(fonts ...fakeFont) disk {
	var found []fontscan.Footprint
	files := map[string][]byte{}
	for _, font := range fonts {
		face := fontscan.Footprint{Family: font.family, Location: fontscan.Location{File: font.family}}
		for _, r := range font.characters {
			face.Runes.Add(r)
		}
		found = append(found, face)
		files[font.family] = font.data
	}
	return disk{
		list: func() []fontscan.Footprint { return found },
		open: func(path string) ([]byte, error) {
			if files[path] == nil {
				return nil, errors.New("no such file")
			}
			return files[path], nil
		},
	}
}

func TestEachCharacterGetsAFontThatHasIt(t *testing.T) {
	pieces := whole(systemFonts(), "Zoë\u200b 陳小明\x00\U000E1F00", 40, Style{Bold: true}).Pieces
	if len(pieces) != 3 {
		t.Fatalf("got %d pieces, want three", len(pieces))
	}
	latin, chinese, unassigned := pieces[0], pieces[1], pieces[2]
	if latin.Text != "Zoë " || latin.Source != (Source{Bold: true}) {
		t.Errorf("the Latin piece is %q in %+v", latin.Text, latin.Source)
	}
	if chinese.Text != "陳小明" || chinese.Source.Path == "" || chinese.Kind != Plain || len(chinese.Font) == 0 {
		t.Errorf("the Chinese piece is %q in %+v, want it in a system font", chinese.Text, chinese.Source)
	}
	const hongKong = 4
	if strings.HasSuffix(chinese.Source.Path, "NotoSansCJK-Bold.ttc") && chinese.Source.Index != hongKong {
		t.Errorf("face %d of Noto Sans CJK was chosen, want Hong Kong's", chinese.Source.Index)
	}
	if unassigned.Text != "\uFFFD" {
		t.Errorf("an unassigned character became %q", unassigned.Text)
	}
}

func TestTheBuiltInFontNeedsNoDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fonts := newFonts(disk{list: func() []fontscan.Footprint {
			t.Error("the system's fonts were listed")
			return nil
		}})
		for _, text := range []string{"Play", "Zoë: 3 × 4 ÷ 2 − 1 ← ✓ © …", "Иван"} {
			if got := kinds(fonts.Line(text, 40, Style{})); !slices.Equal(got, []Kind{Plain}) || !fonts.Covers(text) {
				t.Errorf("%s is %v", text, got)
			}
		}
		synctest.Wait()
	})
}

// If anything here waited for the disk, the bubble would deadlock.
func TestALineIsDrawnAsFarAsItsFontsHaveArrived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		quick := fakeDisk(fakeFont{"han", "陳李", BuiltIn(false)})
		allow := make(chan struct{})
		fonts := newFonts(disk{
			list: func() []fontscan.Footprint { <-allow; return quick.list() },
			open: func(path string) ([]byte, error) { <-allow; return quick.open(path) },
		})
		var arrivals atomic.Int32
		fonts.OnArrival(func() { arrivals.Add(1) })
		for step := range int32(2) {
			line := fonts.Line("Hi 陳", 40, Style{})
			if !line.Incomplete || !slices.Equal(kinds(line), []Kind{Plain, Waiting}) || line.Pieces[1].Width != 40 {
				t.Fatalf("step %d: %v", step, kinds(line))
			}
			if step == 1 && (!fonts.Covers("李") || fonts.Covers("張")) {
				t.Error("Covers is wrong while a file is being opened")
			}
			allow <- struct{}{}
			synctest.Wait()
			if arrivals.Load() != step+1 {
				t.Fatalf("step %d: %d arrivals", step, arrivals.Load())
			}
		}
		if line := fonts.Line("Hi 陳", 40, Style{}); line.Incomplete || line.Pieces[1].Source.Path != "han" {
			t.Errorf("at last: %v", kinds(line))
		}
	})
}

func TestAFontThatFailsGivesWayToTheNext(t *testing.T) {
	const letter = "ก"
	fonts := newFonts(fakeDisk(
		fakeFont{"gone", letter, nil}, fakeFont{"damaged", letter, []byte("no font")}, fakeFont{"sound", letter, BuiltIn(false)},
	))
	source := whole(fonts, letter, 40, Style{}).Pieces[0].Source
	if source.Path != "sound" {
		t.Errorf("%+v was chosen", source)
	}
	fonts.Reject(source)
	if got := whole(fonts, letter, 40, Style{}).Pieces[0].Text; got != "\uFFFD" || fonts.Covers(letter) {
		t.Errorf("with no font left it is %q", got)
	}
}

func TestManyGoroutinesShareTheFontsAndOpenEachFileOnce(t *testing.T) {
	from := fakeDisk(fakeFont{"han", "陳", BuiltIn(false)}, fakeFont{"coloremoji", "😀", layeredFont(t)})
	var opened atomic.Int32
	fonts := newFonts(disk{from.list, func(path string) ([]byte, error) {
		opened.Add(1)
		return from.open(path)
	}})
	const text = "陳 😀 سلمى"
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if !fonts.Covers(text) {
				t.Error("it is not covered")
			}
			line := fonts.Line(text, 20, Style{})
			for line.Incomplete {
				line = fonts.Line(text, 20, Style{})
			}
			line.Pieces[2].Picture()
			line.Pieces[4].Mask()
		})
	}
	all.Wait()
	if opened.Load() != 2 {
		t.Errorf("%d files were opened", opened.Load())
	}
}
