package typeface

import (
	"strings"
	"testing"
)

func TestEachCharacterGetsAFontThatHasIt(t *testing.T) {
	runs := New(t.TempDir()).Runs("Zoë\u200b 陳小明\x00\U000E0F00", Style{Bold: true})
	if len(runs) != 3 {
		t.Fatalf("got %+v, want three runs", runs)
	}
	if want := (Run{"Zoë ", Source{Bold: true}}); runs[0] != want {
		t.Errorf("the Latin run is %+v, want %+v", runs[0], want)
	}
	if runs[1].Text != "陳小明" || runs[1].Source.Path == "" {
		t.Errorf("the Chinese run is %+v, want it in a system font", runs[1])
	}
	const hongKong = 4
	if strings.HasSuffix(runs[1].Source.Path, "NotoSansCJK-Bold.ttc") && runs[1].Source.Index != hongKong {
		t.Errorf("face %d of Noto Sans CJK was chosen, want Hong Kong's", runs[1].Source.Index)
	}
	if runs[2].Text != "\uFFFD" {
		t.Errorf("an unassigned character became %q", runs[2].Text)
	}
}

func TestArabicJoinsAndRunsFromTheRight(t *testing.T) {
	if NeedsShaping("Zoë 陳 Иван") || !NeedsShaping("سلمى") || !NeedsShaping("प्रिया") {
		t.Error("the wrong scripts are shaped")
	}
	fonts := New(t.TempDir())
	word := fonts.Shape("سلمى", 40, Style{Bold: true})
	glyphs := word.runs[0].Glyphs
	if leftmost := glyphs[0].TextIndex(); leftmost != 3 {
		t.Errorf("letter %d is leftmost, want the last", leftmost)
	}
	if alone := fonts.Shape("س", 40, Style{Bold: true}).runs[0].Glyphs[0]; alone.GlyphID == glyphs[len(glyphs)-1].GlyphID {
		t.Error("the first letter has the form that it has alone")
	}
	inked := 0
	for _, coverage := range word.Mask().Pix {
		inked += int(coverage / 255)
	}
	if inked < word.Width() {
		t.Errorf("only %d pixels are inked", inked)
	}
}
