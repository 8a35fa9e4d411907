package sheet

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

func TestGuardMarksWhatASpreadsheetWouldChange(t *testing.T) {
	for _, text := range []string{"=1+1", "+44", "-x", "@me", "007", "1e5", "1/2", "3:45 pm", "Mar 3", "50%", "$5", "(5)", "TRUE", "'quoted", "＝A1", "３月５日"} {
		if got := Guard(text); got != "'"+text || Unguard(got) != text {
			t.Errorf("Guard(%q) = %q", text, got)
		}
	}
	for _, text := range []string{"Ana", "May", "3B Ana", "Smith, Jo", "O'Neil", "陳小明", "R2D2", ""} {
		if got := Guard(text); got != text {
			t.Errorf("Guard(%q) = %q", text, got)
		}
	}
}

func TestCellsUndoesJoin(t *testing.T) {
	cell := rapid.Map(rapid.StringOf(rapid.RuneFrom([]rune("a陳\"',;|\t ="))), strings.TrimSpace)
	property.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOfN(cell, 2, 5).Draw(t, "cells")
		if got := Cells(strings.TrimSuffix(Join(cells...), "\n"), ','); !slices.Equal(got, cells) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestCount(t *testing.T) {
	for cell, want := range map[string]int{"26": 26, "26.0": 26, "1.60E+02": 160, "26,00": 26, "1,200": 1200, "1.200,00": 1200, "'7": 7, "２６": 26} {
		if got, ok := Count(cell); !ok || got != want {
			t.Errorf("Count(%q) = %d, %v", cell, got, ok)
		}
	}
	for _, cell := range []string{"", "-3", "2.5", "1.25e1", "12x", "99999999999999999999"} {
		if got, ok := Count(cell); ok {
			t.Errorf("Count(%q) = %d", cell, got)
		}
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	want := []Line{{1, "ab"}, {4, "c"}}
	for _, data := range []string{"ab\n\n,,\nc", "\uFEFFab\r\n\r\n;\r\nc\r\n", "ab\r\r\rc\r", "\xff\xfea\x00b\x00\n\x00\n\x00\n\x00c\x00"} {
		if got, err := Lines([]byte(data)); err != nil || !slices.Equal(got, want) {
			t.Errorf("Lines(%q) = %v, %v", data, got, err)
		}
	}
}
