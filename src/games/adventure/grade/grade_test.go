package grade

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestEveryRowOfTheOriginalsResults(t *testing.T) {
	data, err := os.ReadFile("testdata/stage-results.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) < 2 {
		t.Fatal("the file has no rows")
	}
	for n, line := range lines[1:] {
		cell := map[string]string{}
		for i, column := range strings.Split(lines[0], "\t") {
			cell[column] = strings.Split(line, "\t")[i]
		}
		number := func(column string) float32 {
			value, err := strconv.ParseFloat(cell[column], 32)
			if err != nil {
				t.Fatal(err)
			}
			return float32(value)
		}
		whole := func(column string) int { return int(number(column)) }
		run := Run{
			Difficulty: Difficulty(number("difficulty")), Par: number("require_time"), RequiredKills: whole("require_kill"),
			Penalty: whole("mission"), Kills: whole("kills"), Deaths: whole("deaths"), Overpowers: whole("overpower"),
			Time: number("time"), Damage: number("damage"),
		}
		title := run.Title(History{
			Trial: map[string]Trial{"FinalBoss2": FinalTrial, "50LevelsInfernoBoss": InfernoTrial}[cell["scene"]],
			Held:  Title(cell["prior_title"]), Chapters: whole("chapter"), Average: number("avg_score"), FinalScore: number("final_boss_score"),
			ClearedAverage: number("avg_score"),
		})
		s := run.Score()
		got := [...]int{s.Mission, s.Time, s.Kills, s.Damage, s.Total}
		want := [...]int{whole("mission_pts"), whole("time_pts"), whole("kill_pts"), whole("damage_pts"), whole("sum")}
		if got != want || LetterOf(s.Total) != Letter(cell["grade"]) || title != Title(cell["title"]) {
			t.Errorf("row %d (%s): got %v, %s, %s", n+2, line, got, LetterOf(s.Total), title)
		}
	}
}

func TestFreePlayGivesNoMasterTitleAndACapIsNamed(t *testing.T) {
	perfect := Run{Difficulty: Normal, Par: 100, Time: 90}
	if title := perfect.Title(History{}); title != Hero || perfect.Score().Cap != 0 {
		t.Errorf("%s, %+v", title, perfect.Score())
	}
	if perfect.Difficulty = Easy; perfect.Score().Cap != 75 {
		t.Errorf("%+v", perfect.Score())
	}
}
