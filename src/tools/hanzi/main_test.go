package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const (
	committedAssets = "../../../assets"
	rebuild         = "run go run ./src/tools/hanzi"
	horse           = "馬\thorse\tanimal\t斑馬\t斑马\tzebra\t鳥烏焉\t鸟乌与"
)

var loadInstalled = sync.OnceValues(func() (*unihan, error) { return loadUnihan(debianUnihan) })

func installedUnihan(t *testing.T) *unihan {
	t.Helper()
	db, err := loadInstalled()
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("needs Debian's unicode-data:", err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func committed(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(committedAssets, file))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// This much can be checked with any Unihan, or none.
func TestBankHasTheRowsOfItsSource(t *testing.T) {
	source, bank := tableLines(committed(t, sourceFile)), tableLines(committed(t, bankFile))
	if !slices.EqualFunc(source, bank, func(s, b string) bool { return strings.HasPrefix(b, s+"\t") }) {
		t.Error("the bank differs from its source;", rebuild)
	}
}

func TestBankIsWhatTheToolMakes(t *testing.T) {
	db, bank := installedUnihan(t), committed(t, bankFile)
	if !strings.Contains(bank, "Unihan "+db.version+",") {
		t.Skipf("the bank was not made from Unihan %s, and readings change between versions", db.version)
	}
	made, err := makeBank(committed(t, sourceFile), db)
	if err != nil {
		t.Fatal(err)
	}
	if made != bank {
		t.Error("the bank is out of date;", rebuild)
	}
}

func TestBadRowsAreRefused(t *testing.T) {
	db := installedUnihan(t)
	if _, err := makeBank(sourceHeader+"\n"+horse, db); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, to, want string }{
		{"character", "letter", "header"},
		{"\tzebra", "", "cells"},
		{"zebra", "", "none empty"},
		{"斑馬", "斑馬線", "words of two"},
		{"斑馬", "斑點", "the character once"},
		{"horse", strings.Repeat("h", 29), "longer than 28"},
		{"zebra", "zebra (animal)", "brackets"},
		{"animal", "aminal", "unknown sense"},
		{"馬", "驫", "no school grade"},
		{"斑马", "斑馬", "not the Simplified form"},
		{"鳥烏焉", "鸟烏焉", "Hong Kong forms: 鸟 is not standard"},
		{"鸟乌与", "鳥乌与", "Simplified: 鳥 is not standard"},
		{"鳥烏焉", "鳥鳥焉", "3 different"},
		{"鸟乌与", "鸟乌马", "is a form of"},
		{"鳥烏焉", "鳥烏斑", "is in the word"},
		{horse, horse + "\n" + horse, "an earlier row"},
	} {
		_, err := makeBank(strings.ReplaceAll(sourceHeader+"\n"+horse, c.from, c.to), db)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q for %q: got %v, want %q", c.to, c.from, err, c.want)
		}
	}
}

func TestReadingsIncludeTheRareOnes(t *testing.T) {
	readings := installedUnihan(t).readings(mandarinFields, '行', '萬')
	for _, want := range []string{"xíng", "háng", "héng", "hàng", "wàn"} {
		if !slices.Contains(readings, want) {
			t.Errorf("%v lacks %s", readings, want)
		}
	}
}

func TestWrongReadings(t *testing.T) {
	for _, c := range []struct {
		name                      string
		romanisation              romanisation
		right, listed, pool, want string
	}{
		{"tones", pinyin, "mǎ", "", "mā má mǎ mà", "mà má mā"},
		{"a listed reading", pinyin, "hǎo", "hào", "hào bǎo dǎo lǎo", "bǎo dǎo lǎo"},
		{"u is not ü", pinyin, "lǜ", "", "lù là lì", "là lì lù"},
		{"a changed tone", jyutping, "jyu4", "", "jyu2 jyu1 jyu5 jyu6", ""},
		{"n and l", jyutping, "nei5", "", "lei5 mei5 kei5 hei5", "hei5 kei5 mei5"},
		{"a colloquial vowel", jyutping, "ming4", "", "meng4 maa4 mou4 mun4", "maa4 mou4 mun4"},
		{"no close family", pinyin, "ěr", "", "ài ān ǒu", "ài ān ǒu"},
	} {
		var pool []syllable
		for text := range strings.FieldsSeq(c.pool) {
			pool = append(pool, parseSyllable(text))
		}
		sets, err := c.romanisation.wrongReadings(c.right, strings.Fields(c.listed), pool)
		got := strings.Join(slices.Sorted(strings.FieldsSeq(sets)), " ")
		if got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s: got %q and %v, want %q", c.name, got, err, c.want)
		}
	}
}

func TestNoWrongReadingIsASwearWord(t *testing.T) {
	swearing := strings.Fields("diu2 lan2 nan2 gau1 cat6 hai1 puk1 cào bī diǎo")
	for _, line := range tableLines(committed(t, bankFile)) {
		cells := strings.Split(line, "\t")
		wrong := cells[len(cells)-3] + " " + cells[len(cells)-1]
		for reading := range strings.FieldsSeq(strings.ReplaceAll(wrong, "/", " ")) {
			if slices.Contains(swearing, reading) {
				t.Errorf("%s offers %s", cells[0], reading)
			}
		}
	}
}
