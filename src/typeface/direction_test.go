package typeface

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

// seen returns a line's characters as its glyphs stand, from the left.
func seen(fonts *Fonts, text string) string {
	var seen strings.Builder
	for _, piece := range whole(fonts, text, 40, Style{}).Pieces {
		if piece.Kind == Plain {
			seen.WriteString(piece.Text)
		}
		for _, glyph := range piece.glyphs {
			seen.WriteRune([]rune(text)[glyph.TextIndex()])
		}
	}
	return seen.String()
}

// rightToLeft lets the tests be read in any editor: A to J stand for Arabic letters, K to T for
// Hebrew ones, and U to W for Arabic digits.
func rightToLeft(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 'A' || r > 'W' {
			return r
		}
		return []rune("بتثجحخدذرزאבגדהוזחטי١٢٣")[r-'A']
	}, text)
}

func TestTextIsSeenInTheOrderThatItIsRead(t *testing.T) {
	fonts := newFonts(fakeDisk())
	for written, want := range map[string]string{
		"AB CD 3 EF 10":        "10 FE 3 DC BA",
		"KL 12 MN 3.5?":        "?3.5 NM 12 LK",
		"3 AB":                 "BA 3",
		"AB cat dog CD.":       ".DC cat dog BA",
		"KL (cat) 50%":         "50% )cat( LK",
		"AB UVW CD":            "DC UVW BA",
		"KL 7 - 2":             "2 - 7 LK",
		"playing as AB CD":     "playing as DC BA",
		"is KL 12 MN right?":   "is NM 12 LK right?",
		"is KL 12 right or no": "is 12 LK right or no",
		"is UV AB":             "is BA UV",
	} {
		if got := seen(fonts, rightToLeft(written)); got != rightToLeft(want) {
			t.Errorf("%s is seen as %+q, want %+q", written, got, rightToLeft(want))
		}
	}
}

func TestWordsFromTheRightKeepTheirOrderAmongNumbers(t *testing.T) {
	fonts := newFonts(fakeDisk())
	property.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[A-J]{1,4}|[K-T]{1,4}|[0-9]{1,4}|[U-W]{1,3}`), 1, 6).Draw(t, "words")
		words = append(words, "AB")
		var want []string
		for _, word := range slices.Backward(words) {
			letters := []rune(word)
			if word[0] >= 'A' && word[0] <= 'T' {
				slices.Reverse(letters)
			}
			want = append(want, string(letters))
		}
		if got := seen(fonts, rightToLeft(strings.Join(words, " "))); got != rightToLeft(strings.Join(want, " ")) {
			t.Fatalf("seen as %+q", got)
		}
	})
}

func TestBracketsAreMirroredFromTheRight(t *testing.T) {
	piece := whole(newFonts(fakeDisk()), rightToLeft("(KL)"), 40, Style{}).Pieces[0]
	opening, _ := piece.face.NominalGlyph('(')
	if leftmost := piece.glyphs[0]; leftmost.TextIndex() != 3 || leftmost.GlyphID != opening {
		t.Errorf("the leftmost glyph is %+v", leftmost)
	}
}

func TestArabicJoins(t *testing.T) {
	fonts := newFonts(fakeDisk())
	word := whole(fonts, "سلمى", 40, Style{Bold: true}).Pieces[0]
	alone := whole(fonts, "س", 40, Style{Bold: true}).Pieces[0]
	if alone.glyphs[0].GlyphID == word.glyphs[len(word.glyphs)-1].GlyphID {
		t.Error("the first letter has the form that it has alone")
	}
	inked := 0
	for _, coverage := range word.Mask().Pix {
		inked += int(coverage / 255)
	}
	if inked < word.Width {
		t.Errorf("only %d pixels are inked", inked)
	}
}

func TestOnlyScriptsThatJoinOrReorderAreShaped(t *testing.T) {
	if strings.ContainsFunc("Zoë 陳 Иван", needsShaping) || !needsShaping('س') || !needsShaping('प') {
		t.Error("the wrong scripts are shaped")
	}
}
