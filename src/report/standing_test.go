package report

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/school"
	"compuclick/src/store"
)

// rowsOf returns a class's page, and its CSV with each row's cells under their headings.
func rowsOf(t *testing.T, data store.Folder) (page string, rows []map[string]string) {
	t.Helper()
	var html, table bytes.Buffer
	write(t, data, &html, &table)
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table.String(), "\uFEFF"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[lines[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return html.String(), rows
}

func TestRankedMissesOfWhatWasNeverTaughtAreNoTrouble(t *testing.T) {
	data := store.Folder(t.TempDir())
	miss := learn.Answer{Mode: "click/easy", Fact: "maths/6×7", Choices: 4, Outcome: learn.Wrong}
	teach(t, data, "Ana", slices.Repeat([]learn.Answer{miss}, 30)...)
	_, rows := rowsOf(t, data)
	ana := rows[0]
	if len(rows) != 1 || ana["answers"] != "30" || ana["percent_right"] != "" || ana["shaky"] != "0" || ana["needs_help"] != "no" || ana["last_played"] == "" {
		t.Errorf("%q", rows)
	}
}

func TestAFluentFactIsStillAKnownOneInTheCSV(t *testing.T) {
	data := store.Folder(t.TempDir())
	quick := learn.Answer{Fact: "maths/7×7", Took: learn.Second, Outcome: learn.Right}
	teach(t, data, "Ana", quick, quick)
	page, rows := rowsOf(t, data)
	if len(rows) != 3 || rows[0]["known"] != "1" || rows[0]["fluent"] != "1" || rows[1]["state"] != "known" || rows[1]["fluent"] != "1" ||
		rows[2]["question"] != "'49 ÷ 7" || rows[2]["state"] != "growing" || !strings.Contains(page, `<td class="fluent">`) {
		t.Errorf("%q", rows)
	}
}

func TestASkillIsNamedAndIsTroubleOnlyIfItOftenGoesWrong(t *testing.T) {
	data, skill := store.Folder(t.TempDir()), course.Of("fractions")[0]
	fact := bank.Fact(skill.Fact())
	teach(t, data, "Ana", slices.Concat(repeat(16, fact, learn.Right), repeat(4, fact, learn.Wrong))...)
	teach(t, data, "Ben", slices.Concat(repeat(4, fact, learn.Right), repeat(4, fact, learn.Wrong))...)
	catalogue, _ := english()
	name := catalogue.Say(skill.Name())
	page, rows := rowsOf(t, data)
	if len(rows) != 4 || rows[1]["shaky"] != "0" || rows[2]["pupil"] != "Ben" || rows[2]["question"] != name || rows[3]["question"] != name {
		t.Errorf("%q", rows)
	}
	if !strings.Contains(page, name) || strings.Contains(page, "skill/") {
		t.Error(page)
	}
}

func TestASkillBeyondAPupilsYearIsNoTrouble(t *testing.T) {
	last := course.Skills()[len(course.Skills())-1]
	card := &learn.Card{Wrongs: 9}
	for year, want := range map[school.Year]bool{0: true, 4: false, 6: true} {
		if isTrouble(bank.Fact(last.Fact()), card, year) != want {
			t.Errorf("in year %d, want %v", year, want)
		}
	}
}

func TestTheWorkingYearIsBlankUntilAPupilIsPlaced(t *testing.T) {
	pupil, record := school.Pupil{Details: school.Details{Year: 4}}, &learn.Record{}
	round := coach.NewRound(coach.Pupil{Record: record, Year: 4}, coach.Goal{Placing: true}, 1)
	for !round.IsDone() {
		if early := journeyOf(pupil, record, time.UnixMilli(0)); early.WorkingYear != "" {
			t.Fatalf("%+v after %d answers", early, record.Answers)
		}
		ask := round.Next()
		answer := learn.Answer{Fact: bank.Fact(ask.Skill.Fact()), Choices: 4, Took: 5 * learn.Second, Outcome: learn.OutcomeOf(ask.Skill.Year <= 3)}
		if !ask.IsExample {
			round.Note(ask, &answer)
			record.Add(&answer)
		}
	}
	if got := journeyOf(pupil, record, time.UnixMilli(0)); got.WorkingYear < "3.0" || got.WorkingYear > "4.5" || got.SkillsWon < 30 {
		t.Errorf("a pupil who knows years 1 to 3 has %+v", got)
	}
}
