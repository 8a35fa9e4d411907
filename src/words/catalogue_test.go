package words

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"compuclick/assets"
)

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	data, err := assets.Files.ReadFile("lang/en.json")
	if err != nil {
		t.Fatal(err)
	}
	var english map[string]json.RawMessage
	if err := json.Unmarshal(data, &english); err != nil {
		t.Fatal(err)
	}
	used, source := map[string]bool{}, os.DirFS("../..")
	messageID := regexp.MustCompile(`"((?:app|click|shuffle|adventure)\.[a-z0-9.]+)"`)
	err = fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if isCode := strings.HasPrefix(path, "src/") && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"); err != nil ||
			!isCode && !strings.HasPrefix(path, "assets/stages/") {
			return err
		}
		code, err := fs.ReadFile(source, path)
		for _, match := range messageID.FindAllSubmatch(code, -1) {
			id := string(match[1])
			if used[id] = true; english[id] == nil {
				t.Errorf("%s uses %s, which en.json lacks", path, id)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range english {
		if !used[id] {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func TestPluralsGapsAndFallback(t *testing.T) {
	catalogue, err := Load(language.Icelandic)
	if err != nil {
		t.Fatal(err)
	}
	if Translates(language.Icelandic) {
		t.Error("Icelandic is said to be translated")
	}
	for phrase, want := range map[Phrase]string{
		{ID: "app.points", Count: 1}:             "1 point",
		{ID: "app.points", Count: 21}:            "21 points",
		{ID: "app.player", Name: "<b>{{.Name}}"}: "Playing as <b>{{.Name}}",
	} {
		if got := catalogue.Say(phrase); got != want {
			t.Errorf("%+v is %q, want %q", phrase, got, want)
		}
	}
}
