package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
)

func namesIn(data []byte) ([]string, error) {
	found, err := Names(data, "")
	var names []string
	for _, name := range found {
		names = append(names, name.Text)
	}
	return names, err
}

func TestClassListsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"Ana Li\r\n\r\n Ben  Ho \r\n":                          "Ana Li|Ben Ho",
		"Li, Ana\nHo, Ben":                                     "Li, Ana|Ho, Ben",
		"```csv\nname\nAna Li\n```":                            "Ana Li",
		"1,Ana Li\n2,Ben Ho":                                   "Ana Li|Ben Ho",
		"Class 3B\n\nNAME\nAna Li\n\"Ho, Ben\"":                "Ana Li|Ho, Ben",
		"Class 3B;;\nNo.;Student name;Age\n1;Ana Li;8\n;;\n":   "Ana Li",
		"Surname\tFirst name\tClass\nLi\tAna\t3B\nHo\tBen\t3B": "Ana Li|Ben Ho",
		"sep=;\n姓;名\n陳;大文":                                     "陳大文",
		"name\n'007\n=1+1\nCON":                                "007|=1+1|CON",
	} {
		if got, err := namesIn([]byte(text)); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q gave %q (%v)", text, got, err)
		}
	}
}

func TestOldEncodingsAreToldApart(t *testing.T) {
	for encoding, lists := range map[Encoding][]string{
		Western: {"José\nZoë\nFrançois", "Müller", "Renée Côté\nBjörn", "3×4÷2 at 5°C"},
		Big5:    {"陳大文\n李小明", "黃嘉欣", "香港的首都在哪裡？", "蘋果\n老師"},
		GBK:     {"张伟\n王芳", "刘强", "中国的首都在哪里？", "苹果\n老师"},
	} {
		for _, list := range lists {
			data, err := codecs[encoding].NewEncoder().String(list)
			if err != nil {
				t.Fatal(err)
			}
			got, err := Decode([]byte(data), "")
			if unsure := err != nil && strings.Contains(err.Error(), "row 1") && len([]rune(list)) < 7; got != list && !unsure {
				t.Errorf("%s in %s is read as %q (%v)", list, encoding, got, err)
			}
			if got, _ := Decode([]byte(data), encoding); got != list {
				t.Errorf("%s, said to be in %s, is read as %q", list, encoding, got)
			}
		}
	}
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	if err == nil {
		_, err = part.Write(make([]byte, LargestFile+1))
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{packed.Bytes(), make([]byte, LargestFile+1), bytes.Repeat([]byte("Ana\n"), MostNames+1)} {
		if _, err := namesIn(data); err == nil || !strings.Contains(err.Error(), "over the limit") {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"Ana\nBen", "title\nname;age\n\"Li; Ana\";8", "\xB3\xAF\xA4\x6A", "\xFF\xFEA\x00\n\x00", "PK\x03\x04"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if names, err := namesIn(data); err == nil && slices.ContainsFunc(names, func(name string) bool { return name == "" || strings.Contains(name, "\n") }) {
			t.Errorf("%q", names)
		}
	})
}
