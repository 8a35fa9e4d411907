package adventure

import (
	"maps"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

func TestTwoCampaignsMergeWithoutLosingProgress(t *testing.T) {
	const (
		ahead  = `{"year": 2, "best": {"prologue": 40, "chinese": 70}, "underway": {"stage": "english", "difficulty": "easy", "at": "c", "done": ["a", "b"]}}`
		behind = `{"year": 5, "best": {"prologue": 90}, "underway": {"stage": "chinese", "difficulty": "easy", "area": 4}}`
		level  = `{"year": 5, "best": {"prologue": 90, "chinese": 0}, "underway": {"stage": "english", "difficulty": "easy", "at": "b", "done": ["a"]}}`
	)
	for _, c := range []struct {
		latest, other string
		year          int
	}{{ahead, behind, 2}, {behind, ahead, 5}, {level, ahead, 5}, {ahead, level, 2}} {
		merged, err := decode(mergeSaves(game.Saved(c.latest), game.Saved(c.other)))
		if err != nil {
			t.Fatal(err)
		}
		hasBest := maps.Equal(merged.Best, map[stage.ID]int{stage.Prologue: 90, stage.Chinese: 70})
		if !hasBest || int(merged.Year) != c.year || merged.Underway.Stage != stage.English || merged.Underway.At != "c" {
			t.Errorf("%s and %s give %s", c.latest, c.other, merged.encode())
		}
	}
}
