package store

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
)

const guestLog = "players/guest/" + LogFile

func TestVersions2And3OfTheLogOpenAndAreWrittenAsTheyWere(t *testing.T) {
	for _, name := range []string{"answers-v2.csv", "answers-v3.csv"} {
		_, lines, _ := strings.Cut(sampleFile(name), "\n")
		for line := range strings.Lines(lines) {
			answer, ok := parseAnswer(strings.TrimSpace(line))
			if !ok || answer.How == "" || formatAnswer(answer.Answer) != line {
				t.Errorf("%q is read as %+v", line, answer)
			}
		}
	}
	if !strings.HasPrefix(sampleFile("answers-v3.csv"), logHeader) {
		t.Error("the header has changed, so there must be a new sample")
	}
}

func TestALineCutOffAfterItsOutcomeStillCountsForItsQuestion(t *testing.T) {
	week := pack.Pack{Name: "Week 1", Entries: []pack.Entry{{Question: "Which metal rusts?", Answer: "iron"}}}
	line := strings.Split(sampleFile("answers-v2.csv"), "\n")[2]
	for cut := strings.Index(line, "right") + len("right"); cut <= len(line); cut++ {
		folder := Folder(t.TempDir())
		put(t, folder, guestLog, line[:cut])
		record, skipped, err := computer(t, folder).RecordForReport(school.GuestID, func() *pack.Index { return pack.NewIndex([]pack.Pack{week}) })
		if err != nil || skipped != 0 || record.Card(bank.Fact(week.ID().Of(week.Entries[0]))).Rights != 1 {
			t.Fatalf("%q: %+v, %d skipped (%v)", line[:cut], record, skipped, err)
		}
	}
}

// answerAll has the guest answer every question of an installed pack rightly.
func answerAll(t *testing.T, data Folder, name string) {
	t.Helper()
	s, rng := computer(t, data), rand.New(rand.NewPCG(1, 1))
	for _, file := range data.Packs() {
		for _, item := range file.Topic(func(pack.Entry) bool { return file.Name == name }) {
			turn := learn.NewTurn(item.Pose(rng), 4, rng)
			answer, _ := turn.Type(turn.Answer.Text, learn.Second)
			answer.When = learn.Instant(time.Now().UnixMilli())
			check(t, s.Remember(school.GuestID, answer))
		}
	}
	check(t, s.Send())
}

// expectRights checks the guest's right answers to each question of the packs, in their order.
func expectRights(t *testing.T, data Folder, when, want string) {
	t.Helper()
	record, _, err := computer(t, data).RecordForReport(school.GuestID, data.PackIndex())
	var got []byte
	for _, file := range data.Packs() {
		for _, item := range file.Topic(nil) {
			got = append(got, '0'+byte(record.Card(bank.Fact(item.ID)).Rights))
		}
		got = append(got, ' ')
	}
	if err != nil || strings.TrimSpace(string(got)) != want {
		t.Errorf("%s: the rights are %s, want %s (%v)", when, got, want, err)
	}
}

func TestAQuestionsHistoryOutlastsEveryMendAndStaysInItsPack(t *testing.T) {
	data := Folder(t.TempDir())
	path := put(t, data, "packs/French.csv", "question,answer\ncat,chat\nhorze,cheval\n7 x 8,56\nWhat is this?,un chien\n")
	put(t, data, "packs/Spanish.csv", "question,answer\ncat,gato\nhorse,caballo\n")
	put(t, data, guestLog, "2026-12-01T09:00:05.120Z,click/practice,pack/cat,chat,4,2150,right\n")
	expectRights(t, data, "with a line of version 1", "1000 00")
	answerAll(t, data, "French")
	expectRights(t, data, "once played", "2111 00")

	put(t, data, "packs/French.csv", "question,answer\nWhat is this?,un oiseau\nWhat is this?,un chien\n7 x 9,63\nhorse,cheval\ncat,chat\n")
	expectRights(t, data, "edited in place", "01012 00")
	answerAll(t, data, "French")

	if err := os.Rename(path, data.Path("packs/Year 3.csv")); err != nil {
		t.Fatal(err)
	}
	expectRights(t, data, "renamed", "00 12123")

	own := put(t, Folder(t.TempDir()), "year 3.csv", "question,answer\nHorse?,cheval\nCat?,chat\n")
	if _, err := computer(t, data).AddPack(must(ReadPack(own, ""))); err != nil {
		t.Fatal(err)
	}
	expectRights(t, data, "mended and added again", "00 23")
}

func TestALogCutOffAnywhereLosesOnlyItsLastLine(t *testing.T) {
	whole := sampleFile("answers-v1.csv")
	for cut := strings.LastIndex(whole, "2026") + 1; cut < len(whole)-1; cut++ {
		if answers, skipped, err := parseLog([]byte(whole[:cut])); err != nil || skipped != 1 || len(answers) != strings.Count(whole, "\n")-2 {
			t.Fatalf("cut at %d: %d answers, %d skipped (%v)", cut, len(answers), skipped, err)
		}
	}
}

// risingLog is a pupil who missed 150 sums in a week, and then got 100 right.
func risingLog() (header string, lines []string) {
	for i := range 250 {
		when := noon.Add(time.Duration(i) * (61*time.Minute + 1137*time.Millisecond)).Format(logTime)
		lines = append(lines, fmt.Sprintf("%s,click/easy,maths/7×%d,'56,4,%d,%s\n", when, i%9+1, 900+i, learn.OutcomeOf(i >= 150)))
	}
	return "time,mode,fact,chosen,choices,milliseconds,outcome\n", lines
}

func recordOfLogs(t *testing.T, files map[string]string) *learn.Record {
	t.Helper()
	s := newClass(t)
	for name, text := range files {
		put(t, s.Folder, "players/guest/"+name, text)
	}
	record, skipped, err := s.RecordForReport(school.GuestID, nil)
	if err != nil || skipped > 0 || !reflect.DeepEqual(record, s.mustRecord(school.GuestID)) {
		t.Errorf("%d skipped (%v)", skipped, err)
	}
	return record
}

func TestALogReadsTheSameHoweverItIsSavedOrCopied(t *testing.T) {
	header, lines := risingLog()
	clean, half := header+strings.Join(lines, ""), header+strings.Join(lines[:100], "")
	rest := strings.Join(lines[100:], "")
	reversed := slices.Clone(lines)
	slices.Reverse(reversed)
	in := func(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }
	replaced := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(clean, with) }
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	want := recordOfLogs(t, map[string]string{LogFile: clean})
	if rights, _ := want.Recent(); rights != 100 || want.Answers != 250 {
		t.Fatalf("%+v", want)
	}
	for name, files := range map[string]map[string]string{
		"newest first":           {LogFile: strings.Join(reversed, "") + header},
		"CR":                     {LogFile: strings.ReplaceAll(clean, "\n", "\r")},
		"UTF-16":                 {LogFile: in(utf16, strings.ReplaceAll(clean, ",", "\t"))},
		"UTF-16, then added to":  {LogFile: in(utf16, half) + "\n" + rest},
		"Western, then added to": {LogFile: in(charmap.Windows1252, half) + rest},
		"opened as Western":      {LogFile: must(charmap.Windows1252.NewDecoder().String(clean))},
		"Big5":                   {LogFile: in(traditionalchinese.Big5, clean)},
		"a byte order mark":      {LogFile: "\uFEFF" + clean},
		"Gnumeric":               {LogFile: replaced(`(\d+)-(\d+)-(\d+)T(\S+?)Z(.*)'`, `"$1/$2/$3 $4"$5`)},
		"columns moved":          {LogFile: replaced(`(?m)^([^,]*),(.*)$`, `$2,note,$1`)},
		"conflict copies":        {LogFile: half, "answers (Ana's conflicted copy 2026-12-26).csv": header + rest, "answers.csv..path1": clean},
		"a copy with no seconds": {LogFile: clean, "answers-PC7.csv": replaced(`T(\d+:\d+)\S+?Z`, ` $1`)},
		"a spreadsheet's locks":  {LogFile: clean, ".~lock.answers.csv#": "x", "~$answers.csv": "x", "._answers.csv": "x"},
	} {
		if got := recordOfLogs(t, files); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %d answers, %d facts, %d days", name, got.Answers, len(got.Cards), len(got.Days))
		}
	}
}

func TestAnAnswerFromAWrongClockCountsButStretchesNothing(t *testing.T) {
	header, lines := risingLog()
	want := recordOfLogs(t, map[string]string{LogFile: header + strings.Join(lines, "")})
	for _, year := range []string{"2136", "2001"} {
		misdated := slices.Clone(lines)
		misdated[20] = year + misdated[20][len(year):]
		got := recordOfLogs(t, map[string]string{LogFile: header + strings.Join(misdated, "")})
		if rights, _ := got.Recent(); got.Answers != 250 || rights != 100 || len(got.Days) != len(want.Days) || got.Days[len(got.Days)-1] != want.Days[len(want.Days)-1] {
			t.Errorf("with one dated %s: %+v", year, got.Days)
		}
	}
}
