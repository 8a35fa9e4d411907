package words

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"compuclick/assets"
)

func tableNames(t *testing.T) (names []string) {
	t.Helper()
	files, err := fs.Glob(assets.Files, "lang/tables/*.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		names = append(names, strings.TrimSuffix(path.Base(file), ".tsv"))
	}
	return names
}

func TestEveryTableHasEveryLanguageWithTheSameGaps(t *testing.T) {
	gap := regexp.MustCompile(`\{\d\}|\{\{.*?\}\}`)
	gaps := func(message string) []string {
		return slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(message, -1))))
	}
	for _, name := range tableNames(t) {
		rows, seen := readTable(name), map[string]bool{}
		for _, tag := range Languages() {
			if !slices.Contains(rows[0], tag.String()) {
				t.Errorf("%s has no column for %s", name, tag)
			}
		}
		for _, row := range rows[1:] {
			if len(row) != len(rows[0]) || !strings.HasPrefix(row[0], name+".") || seen[row[0]] {
				t.Fatalf("%s has a row that is short, misnamed or repeated: %q", name, row)
			}
			seen[row[0]] = true
			for _, message := range row[1:] {
				if message == "" || !slices.Equal(gaps(message), gaps(row[1])) {
					t.Errorf("%s: %q does not match %q", row[0], message, row[1])
				}
			}
		}
	}
}

func TestValuesFillNumberedGapsOnceAndInTheSameLanguage(t *testing.T) {
	chinese, err := Load(language.Make("zh-Hans"))
	if err != nil {
		t.Fatal(err)
	}
	phrase := Phrase{ID: "app.joined", Name: "{2}", Detail: "{1}"}.With(Literal("{2}"), Phrase{ID: "speech.again"})
	if got := chinese.Say(phrase); got != "再听一次 {2}" {
		t.Error(got)
	}
}
