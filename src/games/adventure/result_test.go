package adventure

import (
	"slices"
	"strings"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui/uitest"
)

func TestTheResultShowsItsFiguresAndSoftensHarshTitlesForTheYoung(t *testing.T) {
	a := newArcade(t, FreePlay{Year: 3, Difficulty: Story})
	a.start(stage.Prologue, game.Fresh)
	r := a.clear(expert)
	a.expect("result", "Capped at 50 on Story", "Total 50", "× 100%", "Penalty 0, 0 missed|25", "of 04:00 allowed|25")
	for title, text := range titles {
		for _, c := range []struct {
			year   bank.Year
			choice int
			kind   bool
		}{{3, 0, true}, {4, 0, false}, {6, 1, true}, {1, 2, false}} {
			r.title, r.Year, r.setup.Options = title, c.year, game.Options{kindTitles.ID: c.choice}
			plain := strings.Contains(a.look(), "|"+string(title)+"|")
			if uitest.CheckLegible(t, a.canvas); plain == (c.kind && text.kind != "") {
				t.Errorf("%s, %+v: %s", title, c, a.look())
			}
		}
	}
}

func TestMasterTitlesComeFromTheCampaignsHistory(t *testing.T) {
	p, perfect := newCampaign(), grade.Run{Difficulty: grade.Normal}
	var earned []grade.Title
	for _, id := range slices.Concat(stage.Order[:], []stage.ID{stage.Prologue}) {
		title := perfect.Title(p.history(id))
		p.record(id, 100, title)
		earned = append(earned, title)
	}
	want := append(slices.Repeat([]grade.Title{grade.Hero}, 6), grade.GreatMaster, grade.UltraMaster, grade.UltraMaster)
	if p.record(stage.Maths, 10, grade.Loser); !slices.Equal(earned, want) || p.Best[stage.Maths] != 100 {
		t.Errorf("%q, %v", earned, p.Best)
	}
}
