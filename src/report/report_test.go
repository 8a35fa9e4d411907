package report

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
	"compuclick/src/words"
)

func teach(tb testing.TB, class store.Folder, name string, answers ...learn.Answer) school.Pupil {
	tb.Helper()
	data := storetest.Computer(tb, class)
	pupil, err := data.Enrol(name)
	if err := errors.Join(err, data.Remember(pupil.ID, answers...), data.Send()); err != nil {
		tb.Fatal(err)
	}
	return pupil
}

func repeat(count int, fact bank.Fact, outcome learn.Outcome) []learn.Answer {
	return slices.Repeat([]learn.Answer{{Fact: fact, Outcome: outcome, Choices: 4}}, count)
}

func write(tb testing.TB, data store.Folder, page, table io.Writer) *Report {
	tb.Helper()
	class, err := Build(tb.Context(), storetest.Computer(tb, data), "", nil)
	catalogue, wordsErr := words.Load(language.English)
	if err != nil || wordsErr != nil || class.WriteHTML(page, catalogue) != nil || class.WriteCSV(table) != nil {
		tb.Fatal(err, wordsErr)
	}
	return class
}

func TestTheReportSaysWhoNeedsHelpWithWhatAndKeepsTextAsText(t *testing.T) {
	const hostile, question = `=1+1<script>`, `pack/@SUM(A1)<img src=x>`
	data := store.Folder(t.TempDir())
	teach(t, data, "Ana", slices.Concat(repeat(12, "maths/2×3", learn.Right), repeat(30, "maths/7×8", learn.TimeOut))...)
	teach(t, data, hostile, slices.Concat(repeat(6, "maths/7×8", learn.Wrong), repeat(4, "maths/2×3", learn.Right), repeat(2, question, learn.Wrong))...)
	teach(t, data, "New Kid")
	gone := teach(t, data, "Gone", repeat(20, "maths/9×9", learn.Wrong)...)
	office := storetest.Computer(t, data)
	if office.Update(gone.ID, func(p *school.Pupil) { p.Binned = true }) != nil || office.Send() != nil {
		t.Fatal("could not delete a player")
	}
	var page, table bytes.Buffer
	class := write(t, data, &page, &table)
	if needing := class.Needing(); len(class.Pupils) != 3 || len(needing) != 1 || needing[0].Name != hostile || needing[0].Percent != 33 ||
		class.Pupils[1].Growing != 1 || class.Pupils[1].Shaky != 0 || needing[0].Shaky != 2 ||
		!slices.Equal(class.Missed, []Miss{{"maths/7×8", 6, 6, 1, "7 × 8"}, {question, 2, 2, 1, "@SUM(A1)<img src=x>"}}) {
		t.Errorf("%+v", class)
	}
	if html := page.String(); strings.Contains(html, "<script") || strings.Contains(html, "<img") || !strings.Contains(html, "&lt;script&gt;") || strings.Contains(html, "Gone") {
		t.Error(html)
	}
	rows, err := csv.NewReader(&table).ReadAll()
	if err != nil || !slices.ContainsFunc(rows, func(row []string) bool {
		return slices.Equal(row[:6], []string{"trouble", "'" + hostile, "'@SUM(A1)<img src=x>", "shaky", "2", "2"})
	}) {
		t.Errorf("%q (%v)", rows, err)
	}
}

func TestSlipsAreNotBeingStuck(t *testing.T) {
	data := store.Folder(t.TempDir())
	for name, habit := range map[string]struct{ facts, rights, wrongs int }{
		"Once each": {9, 0, 1}, "Mostly right": {9, 20, 2}, "Stuck on four": {4, 1, 2}, "Stuck on five": {5, 2, 2},
	} {
		var answers []learn.Answer
		for i := range habit.facts {
			fact := bank.FactOf(bank.Times, 7, i+1).Fact()
			answers = slices.Concat(answers, repeat(habit.rights, fact, learn.Right), repeat(habit.wrongs, fact, learn.Wrong))
		}
		teach(t, data, name, append(answers, repeat(learn.Lately, "maths/2×2", learn.Right)...)...)
	}
	if needing := write(t, data, io.Discard, io.Discard).Needing(); len(needing) != 1 || needing[0].Name != "Stuck on five" {
		t.Errorf("%+v", needing)
	}
}

func TestTheReportNamesEveryQuestionInWordsEvenFromAPackThatHasGone(t *testing.T) {
	data := store.Folder(t.TempDir())
	answers := slices.Concat(repeat(1, "maths/∫from0to2of4x²dx", learn.Wrong), repeat(1, "maths/make-12", learn.Wrong))
	for name, entry := range map[string]pack.Entry{
		"French": {Question: "cat", Answer: "chat"}, "Spanish": {Question: "cat", Answer: "gato"}, "Science": {Question: "Sky?", Answer: "blue"},
	} {
		answers = append(answers, learn.Answer{
			Fact: bank.Fact(pack.Pack{Name: name}.ID().Of(entry)), Outcome: learn.Wrong,
			Wording: learn.Wording{Question: entry.Question, Answer: entry.Answer},
		})
	}
	wordless := bank.Fact(pack.Pack{}.ID().Of(pack.Entry{}))
	teach(t, data, "Ana", append(answers, repeat(1, wordless, learn.Wrong)...)...)
	var page, table bytes.Buffer
	write(t, data, &page, &table)
	for _, text := range []string{html.UnescapeString(page.String()), table.String()} {
		for _, label := range []string{"∫ from 0 to 2 of 4x² dx", "? + ? = 12", "cat (chat)", "cat (gato)", "Sky?", "removed"} {
			if strings.Count(text, label) < 2 {
				t.Errorf("%q is not both Ana's trouble and among the most missed", label)
			}
		}
		if id := regexp.MustCompile(`[0-9a-f]{16}|from0|make-`).FindString(text); id != "" {
			t.Errorf("it prints %s", id)
		}
	}
}

func TestBuildTellsItsProgressAndCanBeCancelled(t *testing.T) {
	data := store.Folder(t.TempDir())
	for _, name := range []string{"Ana", "Ben", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo", "Ned", "Oz", "Pia"} {
		teach(t, data, name)
	}
	var told [][2]int
	_, err := Build(t.Context(), storetest.Computer(t, data), "", func(done, total int) { told = append(told, [2]int{done, total}) })
	if want := [][2]int{{0, 17}, {8, 17}, {16, 17}, {17, 17}}; err != nil || !slices.Equal(told, want) {
		t.Errorf("told %v (%v), want %v", told, err, want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reached := 0
	_, err = Build(ctx, storetest.Computer(t, data), "", func(done, _ int) {
		reached = done
		if done == 8 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || reached != 8 {
		t.Errorf("after being cancelled at 8, it reached %d: %v", reached, err)
	}
}

// BenchmarkClassOf30 reports the heap that the system has had to give, at most, in the whole run.
func BenchmarkClassOf30(b *testing.B) {
	for _, each := range []int{20_000, 200_000} {
		data, rng := store.Folder(b.TempDir()), rand.New(rand.NewPCG(1, 1))
		var last school.Pupil
		for pupil := range 30 {
			for batch := range each / 10_000 {
				answers := make([]learn.Answer, 10_000)
				for i := range answers {
					answers[i] = learn.Answer{
						When: learn.Instant(batch*len(answers)+i) * 400_000, Mode: "click/practice", Chosen: "12", Choices: 4, Took: 3000,
						Fact: bank.FactOf(bank.Ops[rng.IntN(4)], 1+rng.IntN(40), 1+rng.IntN(20)).Fact(), Outcome: learn.OutcomeOf(rng.IntN(5) > 0),
					}
				}
				last = teach(b, data, fmt.Sprint("Pupil ", pupil), answers...)
			}
		}
		b.Run(fmt.Sprint("report/", each), func(b *testing.B) {
			for b.Loop() {
				write(b, data, io.Discard, io.Discard)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
		computer := storetest.Computer(b, data)
		b.Run(fmt.Sprint("choose/", each), func(b *testing.B) {
			for b.Loop() {
				player, _ := computer.Find(last.Name)
				if record, err := computer.Record(player.ID, nil); err != nil || record.Answers != each {
					b.Fatal(record.Answers, err)
				}
			}
		})
	}
}

func TestAClassesReportReadsNoOtherPupilsFiles(t *testing.T) {
	data := storetest.Computer(t, store.Folder(t.TempDir()))
	_, err := data.Import(school.List{{Name: "Chan", Class: "2A"}, {Name: "Chan", Class: "5A"}}, school.Ask)
	for _, p := range data.Pupils() {
		err = errors.Join(err, data.Remember(p.ID, repeat(2, "maths/2×3", learn.Right)...))
	}
	// A part that is too large to read would be noted in the report.
	other := "journals/" + string(data.Pupils()[1].ID) + "/answers/huge.csv"
	if err := errors.Join(err, data.Send(), data.Folder.Write(other, nil), os.Truncate(data.Folder.Path(other), 1<<30)); err != nil {
		t.Fatal(err)
	}
	for class, notes := range map[string]int{"2A": 0, "5A": 1} {
		made, err := Build(t.Context(), storetest.Computer(t, data.Folder), class, nil)
		if err != nil || len(made.Notes) != notes || len(made.Pupils) != 1 || made.Pupils[0].Label() != "Chan ("+class+")" || made.Pupils[0].Answers != 2 {
			t.Errorf("%+v (%v)", made, err)
		}
	}
}
