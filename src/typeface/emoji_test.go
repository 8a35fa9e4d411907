package typeface

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

// pack writes numbers and bytes as a font's tables have them.
func pack(t *testing.T, values ...any) (data []byte) {
	t.Helper()
	for _, value := range values {
		var err error
		if data, err = binary.Append(data, binary.BigEndian, value); err != nil {
			t.Fatal(err)
		}
	}
	return data
}

// builtInWith returns the built-in font with more tables.
func builtInWith(more map[string][]byte) []byte {
	all := tablesOf(BuiltIn(false), 0)
	maps.Copy(all, more)
	var tables []opentype.Table
	for _, tag := range slices.Sorted(maps.Keys(all)) {
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(tag), Content: all[tag]})
	}
	// The library's writer does not align tables, so each is moved to a place of its own.
	data := opentype.WriteTTF(tables)[:12+16*len(tables)]
	for i, table := range tables {
		data = append(data, make([]byte, -len(data)&3)...)
		binary.BigEndian.PutUint32(data[12+16*i+8:], uint32(len(data)))
		data = append(data, table.Content...)
	}
	return data
}

func glyphOf(t *testing.T, r rune) uint16 {
	t.Helper()
	face, err := parseText(BuiltIn(false), 0)
	if err != nil {
		t.Fatal(err)
	}
	glyph, _ := face.NominalGlyph(r)
	return uint16(glyph)
}

// layeredFont is made as Segoe UI Emoji is. Its 😀 is a blue dot on a red square.
func layeredFont(t *testing.T) []byte {
	t.Helper()
	return builtInWith(map[string][]byte{
		"COLR": pack(t, []uint16{0, 1}, []uint32{14, 20}, uint16(2),
			[]uint16{glyphOf(t, '😀'), 0, 2}, []uint16{glyphOf(t, '■'), 0, glyphOf(t, '•'), 1}),
		"CPAL": pack(t, []uint16{0, 2, 1, 2}, uint32(14), uint16(0), []byte{0, 0, 255, 255, 255, 0, 0, 255}),
	})
}

// gradientFont is made as the newer Noto is. Its 😀 is a square that goes from red to blue.
func gradientFont(t *testing.T) []byte {
	t.Helper()
	offset24 := func(offset byte) []byte { return []byte{0, 0, offset} }
	const moved, outline, linear = byte(14), byte(10), byte(4)
	return builtInWith(map[string][]byte{
		"COLR": pack(t, []uint16{1, 0}, []uint32{0, 0}, uint16(0), []uint32{34, 0, 0, 0, 0},
			uint32(1), glyphOf(t, '😀'), uint32(10),
			moved, offset24(8), []int16{100, 0},
			outline, offset24(6), glyphOf(t, '■'),
			linear, offset24(16), []int16{700, 0, 1200, 0, 700, 100},
			byte(0), uint16(2), []uint16{0, 0, 1 << 14}, []uint16{1 << 14, 1, 1 << 14}),
		"CPAL": tablesOf(layeredFont(t), 0)["CPAL"],
	})
}

// bitmapFont is made as Apple Color Emoji is. Its 😀 is red on the left and blue on the right, and
// its 😁 is that, mirrored.
func bitmapFont(t *testing.T) []byte {
	t.Helper()
	const perEm = 64
	picture := image.NewRGBA(image.Rect(0, 0, perEm, perEm))
	draw.Draw(picture, picture.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, perEm/2, perEm), image.NewUniform(red), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	records := map[uint16][]byte{
		glyphOf(t, '😀'): pack(t, uint32(0), []byte("png "), encoded.Bytes()),
		glyphOf(t, '😁'): pack(t, uint32(0), []byte("flip"), glyphOf(t, '😀')),
	}
	offsets := make([]uint32, 1+number16(tablesOf(BuiltIn(false), 0)["maxp"], 4))
	var data []byte
	for glyph := range offsets {
		offsets[glyph] = uint32(4 + 4*len(offsets) + len(data))
		data = append(data, records[uint16(glyph)]...)
	}
	return builtInWith(map[string][]byte{
		"sbix": pack(t, []uint16{1, 1}, []uint32{1, 12}, []uint16{perEm, 72}, offsets, data),
	})
}

func TestEachSystemsKindOfFontIsDrawnInColourAtAnySize(t *testing.T) {
	for name, c := range map[string]struct {
		font  []byte
		emoji string
		// want holds the colours at some hundredths of an em from the left.
		want map[int]color.RGBA
	}{
		"layers":   {layeredFont(t), "😀", map[int]color.RGBA{30: blue, 70: red}},
		"gradient": {gradientFont(t), "😀", map[int]color.RGBA{8: {}, 25: red, 75: blue}},
		"bitmap":   {bitmapFont(t), "😀", map[int]color.RGBA{25: red, 75: blue}},
		"mirrored": {bitmapFont(t), "😁", map[int]color.RGBA{25: blue, 75: red}},
	} {
		fonts := newFonts(fakeDisk(fakeFont{"coloremoji", c.emoji, c.font}))
		for _, pixels := range []int{20, 64, 300} {
			line := whole(fonts, "a"+c.emoji+"b", pixels, Style{})
			if !slices.Equal(kinds(line), []Kind{Plain, Emoji, Plain}) {
				t.Fatalf("%s: the line is %v", name, kinds(line))
			}
			picture := line.Pieces[1].Picture()
			for along, want := range c.want {
				if got := picture.RGBAAt(pixels*along/100, -pixels*37/100); got != want {
					t.Errorf("%s at %d pixels: %d%% along is %v, want %v", name, pixels, along, got, want)
				}
			}
		}
	}
}

func needEmoji(t *testing.T) *Fonts {
	t.Helper()
	if !systemFonts().Covers("🍎") {
		t.Fatal("there is no font of emoji; build/need.sh fonts installs one")
	}
	return systemFonts()
}

func TestASequenceIsOnePictureOfItsOwn(t *testing.T) {
	fonts := needEmoji(t)
	oneWide := whole(fonts, "🍎", 40, Style{}).Pieces[0].Width
	drawn := map[string]string{}
	for _, emoji := range []string{
		"🍎", "🍌", "🍇", "🍐", "👍", "👍🏽", "👨", "👨‍👩‍👧", "🇭🇰", "🇫🇷", "1️⃣", "2\u20E3", "❤️", "©️", "⭐", "😀", "☝🏿", "🐿", "🏳️‍🌈",
		"🏴", "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
	} {
		line := whole(fonts, emoji, 40, Style{Bold: true})
		if !slices.Equal(kinds(line), []Kind{Emoji}) || line.Pieces[0].Width != oneWide {
			t.Errorf("%s is %v, and %d wide", emoji, kinds(line), line.Pieces[0].Width)
			continue
		}
		if got := kinds(whole(fonts, "🍐"+emoji+emoji, 40, Style{})); len(got) != 3 {
			t.Errorf("%s among others is %v", emoji, got)
		}
		pixels := line.Pieces[0].Picture().Pix
		if other := drawn[string(pixels)]; other != "" || slices.Max(pixels) == 0 {
			t.Errorf("%s is blank, or looks like %q", emoji, other)
		}
		drawn[string(pixels)] = emoji
	}
}

func TestPlainSignsStayText(t *testing.T) {
	text := "× ÷ ← ✓ © ™ ♥ ▶ 1 # * ☰ ☕\uFE0E"
	if got := kinds(whole(needEmoji(t), text, 40, Style{})); !slices.Equal(got, []Kind{Plain}) {
		t.Errorf("got %v", got)
	}
}

func TestWithNoColourFontEmojiAreNotCovered(t *testing.T) {
	fonts := newFonts(fakeDisk(fakeFont{"symbola", "🍎🔴", BuiltIn(false)}))
	for text, want := range map[string]bool{"🍎": false, "a 🔴": false, "😀": false, "🇭🇰": false, "1️⃣": false, "✔️ ©": true} {
		if fonts.Covers(text) != want {
			t.Errorf("Covers(%s) is not %v", text, want)
		}
	}
}

func TestTheEmojiFontStaysOffTheHeap(t *testing.T) {
	source := whole(needEmoji(t), "🍎", 40, Style{}).Pieces[0].Source
	data, err := systemFonts().mapFile(source.Path)
	if err != nil {
		t.Fatal(err)
	}
	if tablesOf(data, source.Index)["COLR"] != nil {
		t.Skip("this system's emoji are not bitmaps")
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = parseEmoji(data, source.Index)
	runtime.ReadMemStats(&after)
	if taken := int(after.TotalAlloc - before.TotalAlloc); err != nil || taken > len(data)/4 {
		t.Errorf("%d bytes were allocated for a font of %d (%v)", taken, len(data), err)
	}
}

func TestPicturesAreThoseThatUnicodeNames(t *testing.T) {
	data, err := os.ReadFile("/usr/share/unicode/emoji/emoji-data.txt")
	if err != nil {
		t.Skip("Unicode's data is not installed")
	}
	named := map[rune]bool{}
	for _, match := range regexp.MustCompile(`(?m)^(\w+)(?:\.\.(\w+))? +; Emoji_Presentation`).FindAllSubmatch(data, -1) {
		first, _ := strconv.ParseInt(string(match[1]), 16, 32)
		last, _ := strconv.ParseInt(string(match[2]), 16, 32)
		for r := first; r <= max(first, last); r++ {
			named[rune(r)] = true
		}
	}
	const stillGrowing = 0x1F6D0 // past here, Go's tables and the file may be of different years
	for r := range rune(0x20000) {
		if isPicture(r) != named[r] && (r < stillGrowing || named[r] && isWide(r)) {
			t.Errorf("isPicture(%U) is %v", r, isPicture(r))
		}
	}
}

func BenchmarkEmoji(b *testing.B) {
	piece := whole(systemFonts(), "🍎", 48, Style{}).Pieces[0]
	for b.Loop() {
		piece.Picture()
	}
}
