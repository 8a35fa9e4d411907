package store

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"compuclick/src/property"
)

var (
	easy = Table{"click", "easy"}
	noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
)

// sample returns one row a name, best first.
func sample(names ...string) []Row {
	rows := make([]Row, len(names))
	for i, name := range names {
		rows[i] = NewRow(easy, 10*(len(names)-i), name, noon)
	}
	return rows
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) ScoreFile { return must(parseScores([]byte(text))) }

func TestVersion1StillOpens(t *testing.T) {
	file := must(ReadScores("testdata/scores-v1.csv", ""))
	var got []string
	for _, row := range file.Rows {
		got = append(got, row.Game+" "+row.Mode+" "+row.Name+" "+row.tiebreakCell())
	}
	want := []string{"click easy =1+1 ", "click easy Smith, Jo ", "click easy 陳小明 ", "shuffle beginner 007 12"}
	if diff := cmp.Diff(want, got); diff != "" || len(file.Damage) > 0 || file.Rows[0].Score != 26 {
		t.Errorf("%s%+v", diff, file)
	}
}

func TestAnyNameComesBackAsItWent(t *testing.T) {
	tricky := rapid.StringOf(rapid.RuneFrom([]rune("=+-@'\",;|\t\n 07e陳")))
	property.Check(t, func(t *rapid.T) {
		rows := sample(rapid.String().Draw(t, "name"), tricky.Draw(t, "tricky"), "game,mode,score,name,check")
		if file := parse(string(Format(rows))); !slices.Equal(file.Rows, rows) || len(file.Damage) > 0 {
			t.Fatalf("wrote %+v, read %+v", rows, file)
		}
	})
}

func TestEveryChangedCharacterAndEveryCutIsFound(t *testing.T) {
	rows := sample("Ana", "Smith, Jo 2", "Ben")
	lines := strings.SplitAfter(string(Format(rows)), "\n")
	expectDamage := func(line string) {
		t.Helper()
		file := parse(lines[0] + lines[1] + line + "\n" + lines[3])
		if !slices.Equal(file.Rows, []Row{rows[0], rows[2]}) || len(file.Damage) != 1 || file.Damage[0].Line != 3 {
			t.Fatalf("%q read as %+v", line, file)
		}
	}
	row := strings.TrimSpace(lines[2])
	for at := range strings.Index(row, ",2026") {
		for _, other := range "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZé" {
			if rune(row[at]) != other {
				expectDamage(row[:at] + string(other) + row[at+1:])
			}
		}
	}
	for length := 1; length < len(row); length++ {
		expectDamage(row[:length])
	}
}

func recode(codec encoding.Encoding) func(string) string {
	return func(text string) string { return must(codec.NewEncoder().String(text)) }
}

// recell rewrites every cell of a file as a spreadsheet might.
func recell(separator string, change func(string) string) func(string) string {
	return func(text string) string {
		return regexp.MustCompile(`("[^"]*"|[^,\n]*)[,\n]`).ReplaceAllStringFunc(text, func(cell string) string {
			return change(cell[:len(cell)-1]) + strings.Replace(cell[len(cell)-1:], ",", separator, 1)
		})
	}
}

func TestSavingInASpreadsheetIsNotDamage(t *testing.T) {
	rows := sample("=1+1", "007", "Smith, Jo", "陳小明", "'Tis")
	unquote := func(cell string) string { return strings.Trim(cell, `"`) }
	for name, save := range map[string]func(string) string{
		"BOM and CRLF":     func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
		"semicolons":       recell(";", unquote),
		"tabs":             recell("\t", unquote),
		"all quoted":       recell(",", func(cell string) string { return `"` + unquote(cell) + `"` }),
		"guards dropped":   recell(",", func(cell string) string { return strings.TrimPrefix(cell, "'") }),
		"dates re-spelled": func(s string) string { return regexp.MustCompile(`2026-[^,]*`).ReplaceAllString(s, "3/4/26 12:00 PM") },
		"decimals":         func(s string) string { return strings.ReplaceAll(s, "easy,50,", "easy,50.00,") },
		"title and blanks": func(s string) string { return "Class 3B,,\n,,\n" + s + ",,,,\n" },
		"sorted, header too": func(s string) string {
			return strings.Join(slices.Sorted(strings.Lines(s)), "")
		},
		"UTF-16": recode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Big5":   recode(traditionalchinese.Big5),
		"opened as Western": func(s string) string {
			return strings.ReplaceAll(must(charmap.Windows1252.NewDecoder().String(s)), "\uFFFD", "\u008f")
		},
	} {
		if file := parse(save(string(Format(rows)))); !slices.Equal(Sorted(file.Rows), rows) || len(file.Damage) > 0 {
			t.Errorf("%s: %+v", name, file)
		}
	}
}

func TestTheOriginalGamesFile(t *testing.T) {
	data := string(must(os.ReadFile("testdata/highScores.csv")))
	data += "a,1,Hard,7,Easy\n\"Bo\",2,Hard\n'x;y,2,Hard\n,5,Normal\nAna,3,Easy\nAna,x,Easy\nJos\xe9;4;Hard;\n\"Li; A\";4;Hard\nNg; B;4;Hard"
	file := must(parseOriginal([]byte(data), ""))
	type score struct {
		Name, Mode string
		Score      int
	}
	var got []score
	ids := map[RowID]bool{}
	for _, row := range file.Rows {
		got, ids[row.ID] = append(got, score{row.Name, row.Mode, row.Score}), true
	}
	want := []score{
		{"Ana", "easy", 3}, {"Ben Li", "easy", 26}, {"Chloe", "normal", 19}, {"Anonymous", "hard", 20}, {"Zero", "impossible", 0},
		{"Smith, Jo", "impossible", 4}, {"Easy", "impossible", 1}, {"a,1,Hard", "easy", 7}, {`"Bo"`, "hard", 2}, {"'x;y", "hard", 2},
		{"Anonymous", "normal", 5}, {"Ana", "easy", 3}, {"José", "hard", 4}, {"Li; A", "hard", 4}, {"Ng, B", "hard", 4},
	}
	if diff := cmp.Diff(want, got); diff != "" || len(ids) != len(want) || len(file.Damage) != 1 || file.Damage[0].Line != 13 {
		t.Errorf("%s%d ids, damage %v", diff, len(ids), file.Damage)
	}
}

func TestAnOriginalFileIsReadInTheEncodingThatIsNamed(t *testing.T) {
	either := []byte(recode(traditionalchinese.Big5)("蝶,3,Easy\n"))
	if name := must(parseOriginal(either, "big5")).Rows[0].Name; name != "蝶" {
		t.Errorf("read %q", name)
	}
	if _, err := parseOriginal([]byte("Dear diary\n"), ""); !errors.Is(err, ErrNotScores) {
		t.Errorf("got %v", err)
	}
}

func FuzzNoScoreIsInvented(f *testing.F) {
	known := must(ReadScores("testdata/scores-v1.csv", "")).Rows
	f.Add(Format(known))
	f.Add(must(os.ReadFile("testdata/highScores.csv")))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, _ := parseScores(data)
		for _, row := range file.Rows {
			if !slices.Contains(known, row) {
				t.Errorf("accepted %+v", row)
			}
		}
		original, _ := parseOriginal(data, "")
		if again := parse(string(Format(original.Rows))); !slices.Equal(again.Rows, Sorted(original.Rows)) {
			t.Errorf("%+v came back as %+v", original.Rows, again)
		}
	})
}
