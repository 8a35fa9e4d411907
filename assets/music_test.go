package assets

import (
	"os"
	"strings"
	"testing"
)

func TestEveryThemeIsEmbeddedUnderItsName(t *testing.T) {
	files, err := os.ReadDir("music")
	if err != nil || len(files) != len(Music) {
		t.Fatalf("%d files and %d themes (%v)", len(files), len(Music), err)
	}
	for _, file := range files {
		data, err := os.ReadFile("music/" + file.Name())
		if err != nil || string(data) != Music[strings.TrimSuffix(file.Name(), ".ogg")] {
			t.Errorf("%s is not in Music (%v)", file.Name(), err)
		}
	}
}
