package adventure

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
)

// corridorSave returns a save of version 1 that stands in an area of a stage.
func corridorSave(t *testing.T, id stage.ID, area int) *campaign {
	t.Helper()
	underway := fmt.Sprintf(`{"underway": {"stage": %q, "difficulty": "normal", "area": %d, "phase": 1, "hurt": 7, "tally": {"ticks": 600, "mission": 1}},`, id, area)
	saved, err := decode(bytes.Replace(asIfReached(id).encode(), []byte("{"), []byte(underway), 1))
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestEveryCheckpointOfVersion1BecomesAFairOneInTheSameStage(t *testing.T) {
	for _, id := range stage.Order {
		level, bosses, before := dimensions.Load(id), corridorBosses[id], 0
		for index := range bosses[len(bosses)-1] + 1 {
			saved := corridorSave(t, id, index)
			u := saved.Underway
			area := level.Area(u.At)
			was := asIfReached(id)
			switch {
			case u.Stage != id || area == nil || area.NoCheckpoint || area.Index < before || index == 0 && area.Index != 0:
				t.Fatalf("%s: area %d became %+v", id, index, u)
			case isBoss(area) != slices.Contains(bosses, index) && id != stage.Inferno, isBoss(area) && u.Phase != 1:
				t.Errorf("%s: area %d became %s, phase %d", id, index, area.Name, u.Phase)
			case id == stage.Inferno && index%4 == 0 && index < 50 && area.Level != index+1:
				t.Errorf("floor %d became floor %d", index+1, area.Level)
			case saved.Weapons != was.Weapons || !maps.Equal(saved.Best, was.Best) || u.Hurt != 7 || u.Tally.Time != 600:
				t.Errorf("%s: %s", id, saved.encode())
			}
			before = area.Index
		}
	}
}

func TestFullMissionPointsAndKillsAreStillInReachFromAVersion1Checkpoint(t *testing.T) {
	for _, id := range stage.Order {
		bosses := corridorBosses[id]
		from := corridorSave(t, id, bosses[len(bosses)-1]*2/3).Underway.Checkpoint
		run := bot.NewRun(bot.SetupOf(dimensions.Load(id), 1), from, bot.Expert)
		if err := run.Clear(); err != nil {
			t.Fatal(err)
		}
		if result := run.Run(); result.Penalty > 0 || result.Kills < result.RequiredKills {
			t.Errorf("%s from %s: %+v", id, from.At, result)
		}
	}
}

func TestSaveVersion2CarriesOnFromItsCheckpoint(t *testing.T) {
	sample, err := os.ReadFile("testdata/state-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := decode(game.Saved(sample))
	if err != nil {
		t.Fatal(err)
	}
	a := withSave(t, sample)
	a.tap("Continue")
	w, u := a.world(), saved.Underway
	if w.Here.Name != u.At || w.Here.Index == 0 || w.Bits != u.Tally.Bits || w.Bits == 0 || !slices.Equal(w.Checkpoint().Done, u.Done) {
		t.Errorf("%+v became %+v", u, w.Checkpoint())
	}
	if !slices.ContainsFunc(w.Items, func(item sim.Item) bool { return item.Kind == stage.Bit && item.IsDone }) {
		t.Error("the bits that were taken are back")
	}
}
