package shuffle

import (
	"os"
	"testing"

	"compuclick/src/games/shuffle/board"
)

func FuzzBoardsAndSaves(f *testing.F) {
	sample, err := os.ReadFile("testdata/state-v1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(sample))
	f.Add(farAway)
	f.Add("1 2 3; 4 5 6; 7 0 8")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := board.Parse(text); err == nil {
			if again, err := board.Parse(b.String()); err != nil || again != b {
				t.Errorf("%v reads back as %v (%v)", b, again, err)
			}
		}
		if p, _ := decode([]byte(text)); p != nil {
			if again, err := decode(p.encode()); err != nil || again.now != p.now || p.over() {
				t.Errorf("%+v reads back as %+v (%v)", p, again, err)
			}
		}
	})
}
