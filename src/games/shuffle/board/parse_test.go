package board

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

var spellings = []string{
	"1,2,3,4,5,6,7,0,8",
	" 1, 2 ,3,  4,5,6,7,0,8 ",
	"\uFEFF1,2,3,4,5,6,7,0,8\r\n",
	"1,2,3,4,5,6,7,0,8,\r",
	`"1,2,3,4,5,6,7,0,8"`,
	`"1","2","3","4","5","6","7","0","8",,`,
	"'1;2;3;4;5;6;7;0;8;'",
	"1\t2\t3\t4\t5\t6\t7\t0\t8",
	"1 2 3\n4 5 6\n7 0 8",
	"01,02,03,04,05,06,07,00,08",
}

func TestParseAcceptsUsualSpellings(t *testing.T) {
	want, _ := Goal(3).Apply(Left)
	for _, text := range spellings {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v", text, got, err)
		}
	}
}

func TestParseSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "9, 16 or 25 numbers, but this has 0",
		"1,2,3,0":                               "but this has 4",
		"1,2,3,4,5,6,7,8,9,0":                   "but this has 10",
		"1,2,x,4,5,6,7,8,0":                     `item 3, "x", is not a number`,
		"1,2,,4,5,6,7,8,3":                      "item 3 is empty",
		"1,2,3,4,5,6,7,8,9":                     "item 9, 9, is out of range: tiles go from 1 to 8",
		"1,2,3,4,5,6,7,-8,0":                    "item 8, -8, is out of range",
		"1,2,3,4,5,6,7,8,256":                   "item 9, 256, is out of range",
		"1,2,3,4,5,6,7,8,999999999999999999999": "item 9, 99999999999999999999…, is out of range",
		"1,2,2,4,5,6,7,8,0":                     "2 is repeated and 3 is missing",
		"1,1,3,3,5,6,7,8,8":                     "1, 3, 8 are repeated and 0 (the blank), 2, 4 are missing",
		"2,1,3,4,5,6,7,8,0":                     "cannot be solved: the number of tile pairs out of order (1) is odd",
		"1,2,3,4,5,6,7,8,9,10,11,0,12,13,14,15": "out of order (0) plus the rows below the blank (1) is odd",
	} {
		b, err := Parse(text)
		if b != (Board{}) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v; want an error with %q", text, b, err, want)
		}
		if errors.Is(err, ErrUnsolvable) != strings.Contains(want, "odd") {
			t.Errorf("Parse(%q): %v is the wrong kind of error", text, err)
		}
	}
}

func TestParseReadsStringAndRefusesASwap(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		if got, err := Parse(b.String()); got != b || err != nil {
			t.Fatalf("Parse(%q) = %v, %v", b, got, err)
		}
		cell := rapid.IntRange(0, b.Cells()-1).Filter(func(c int) bool { return c != b.Blank() })
		pair := rapid.SliceOfNDistinct(cell, 2, 2, rapid.ID).Draw(t, "cells")
		b.tiles[pair[0]], b.tiles[pair[1]] = b.tiles[pair[1]], b.tiles[pair[0]]
		if _, err := Parse(b.String()); !errors.Is(err, ErrUnsolvable) {
			t.Fatalf("Parse(%q): %v", b, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range append(spellings, Goal(4).String(), Goal(5).String(), "", "1,,\xff") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(b.String()); again != b || err != nil || b.At(b.Blank()) != 0 {
			t.Errorf("Parse(%q) = %v, which reads back as %v, %v", text, b, again, err)
		}
	})
}
