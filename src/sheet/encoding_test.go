package sheet

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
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

func TestEncodingsAreToldApart(t *testing.T) {
	english := strings.Repeat("What is 2 and 2?,4\n", 5000)
	for name, texts := range map[Encoding][]string{
		"utf-8": {"José", "Is ~{a} a set?", english + "é", "\uFEFF陳"},
		Western: {
			"José\nZoë\nFrançois", "Müller", "Renée Côté\nBjörn", "3×4÷2 at 5°C", "£5 or €6?", "Sam O’Neil", "Ángel",
			"½×¼", "x²y", "5‰", "Conceição", "Þórður", "JOSÉ MUÑOZ", "¿Qué hora es?", english + "Café?,1", "Is 2 < 3?\nZoë",
		},
		Big5:       {"陳大文\n李小明", "黃嘉欣", "郭傑", "劉俊", "香港的首都在哪裡？", "蘋果\n老師", english + "陳大文"},
		GBK:        {"张伟\n王芳", "刘强", "江轩萱", "中国的首都在哪里？", "苹果\n老师", "陳大文", english + "张伟"},
		cyrillic:   {"Name\nИван Петров\nОльга Смирнова\n"},
		macRoman:   {"Name\nJosé Ruiz\nZoë Lee\nChloé Wu\n", "François"},
		"koi8-r":   {"Иван Петров\nОльга Смирнова"},
		"cp1253":   {"Μαρία Νικολάου\nΕλένη Γεωργίου"},
		"utf-16le": {"\uFEFF陳大文", "Jo", "name\n陳大文\n李小明"},
		"utf-16be": {"\uFEFF陳大文", "Jo", "name\n陳大文\n李小明"},
	} {
		for _, text := range texts {
			want := strings.TrimPrefix(text, "\uFEFF")
			for _, named := range []Encoding{"", name} {
				if got, err := Decode(encode(t, name, text), named); got != want {
					t.Errorf("%.40q in %s, named %q, is read as %.40q (%v)", text, name, named, got, err)
				}
			}
		}
	}
}

func TestAClassOfThreeOrMoreIsReadInEitherChineseEncoding(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]Encoding{Big5, GBK}).Draw(t, "encoding")
		pupil := rapid.StringMatching("[" + nameCharacters[name][0] + "][" + nameCharacters[name][1] + "]{2}")
		surname := func(pupil string) rune { return []rune(pupil)[0] }
		text := strings.Join(rapid.SliceOfNDistinct(pupil, 3, 10, surname).Draw(t, "pupils"), "\n")
		if got, err := Decode(encode(t, name, text), ""); got != text {
			t.Fatalf("read as %q (%v)", got, err)
		}
	})
}

func TestWhatCannotBeToldIsRefusedAtItsRow(t *testing.T) {
	for _, c := range []struct {
		data  []byte
		named Encoding
	}{
		{encode(t, Big5, "name\n蝶"), ""},
		{encode(t, "windows-1256", "name\nمحمد علي\nفاطمة حسن"), ""},
		{[]byte("Zoë Renée\nJos\xe9"), ""},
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
		{"utf-16 UTF16 utf-16le", "\x18\x04\x32\x04", "Ив"},
		{"utf-16be", "\x96\x73", "陳"},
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
