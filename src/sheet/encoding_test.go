package sheet

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func encode(t rapid.TB, name Encoding, text string) []byte {
	t.Helper()
	codec, err := name.codec()
	if err != nil {
		t.Fatal(err)
	}
	data, err := codec.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAFileIsReadWithNoEncodingNamed(t *testing.T) {
	english := strings.Repeat("What is 2 and 2?,4\n", 5000)
	for name, texts := range map[Encoding][]string{
		"utf-8": {"José", "José\x00", "Is ~{a} a set?", english + "é", "\uFEFF陳"},
		Western: {
			"José\nZoë\nFrançois", "Müller", "Renée Côté\nBjörn", "£5 or €6?", "Sam O’Neil", "Ángel",
			"½×¼", "x²y", "5‰", "Conceição", "Þórður", "JOSÉ MUÑOZ", "¿Qué hora es?", english + "Café?,1", "Is 2 < 3?\nZoë",
		},
		Big5:       {"陳大文\n李小明", "question,answer\n香港的首都在哪裡？,7"},
		GBK:        {"question,answer\n中国的首都在哪里？,北京"},
		cyrillic:   {"Name\nИван Петров\nОльга Смирнова\n"},
		macRoman:   {"Name\nJosé Ruiz\nZoë Lee\nChloé Wu\n"},
		"koi8-r":   {"Иван Петров\nОльга Смирнова"},
		"cp1253":   {"Μαρία Νικολάου\nΕλένη Γεωργίου"},
		"utf-16le": {"\uFEFF陳大文", "question,answer\nWhat is 3 × 4?,12"},
		"utf-16be": {"\uFEFF陳大文", "question,answer\nWhat is 3 × 4?,12"},
	} {
		for _, text := range texts {
			if got, err := Decode(encode(t, name, text), ""); got != strings.TrimPrefix(text, "\uFEFF") {
				t.Errorf("%.40q in %s is read as %.40q (%v)", text, name, got, err)
			}
		}
	}
}

func TestWhatCannotBeToldIsRefusedAtItsRow(t *testing.T) {
	for _, c := range []struct {
		data  []byte
		named Encoding
	}{
		{encode(t, Western, "question\n3×4÷2 at 5°C"), "big5"},
		{[]byte("\uFEFFZoë Renée\nJos\xe9"), ""},
		{[]byte("name\nJos\xe9"), "utf-8"},
	} {
		got, err := Decode(c.data, c.named)
		if err == nil || !strings.Contains(err.Error(), "row 2") || !strings.Contains(err.Error(), "--encoding") {
			t.Errorf("%q is read as %q (%v)", c.data, got, err)
		}
	}
}

func TestAnEncodingGoesByAnyUsualName(t *testing.T) {
	for _, c := range []struct{ names, data, want string }{
		{"cp1251 windows-1251 CP1251 Windows-1251", "\xc8", "И"},
		{"latin1 latin-1 ISO-8859-1 cp1252 windows-1252 ANSI", "\x80\xe9", "€é"},
		{"macroman mac-roman MacRoman mac_roman macintosh", "\x8e", "é"},
		{"shift_jis Shift-JIS sjis cp932", "\x82\xa0", "あ"},
		{"gb18030 gbk GB2312 cp936", "\xd5\xc5", "张"},
		{"big5 Big5-HKSCS cp950", "\xb3\xaf", "陳"},
		{"euc-kr cp949", "\xb1\xe8", "김"},
		{"cp1250 windows-1250", "\xa3", "Ł"},
		{"cp850 ibm850", "\x82", "é"},
		{"utf-16 UTF16 utf-16le", "\x18\x04\x32\x04\n\x00", "Ив\n"},
		{"utf-16be", "\x96\x73", "陳"},
		{"big5 latin1", "\xff\xfe\x73\x96", "陳"},
		{"utf-8 UTF8 utf-8-sig big5", "é", "é"},
	} {
		for name := range strings.FieldsSeq(c.names) {
			got, err := Decode([]byte(c.data), Encoding(name))
			if got != c.want || Encoding(name).Validate() != nil {
				t.Errorf("%s reads %q as %q (%v)", name, c.data, got, err)
			}
		}
	}
	for _, name := range []Encoding{"klingon", "euc-tw", "iso-2022-kr"} {
		if err := name.Validate(); err == nil || !strings.Contains(err.Error(), "windows-1252") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
