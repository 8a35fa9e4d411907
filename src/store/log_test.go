package store

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
)

func TestVersion2OfTheLogOpensAndIsWhatIsWritten(t *testing.T) {
	whole := sampleFile("answers-v2.csv")
	written := logHeader
	for line := range strings.Lines(strings.TrimPrefix(whole, logHeader)) {
		answer, ok := parseAnswer(strings.TrimSpace(line))
		if !ok || answer.How == "" {
			t.Errorf("%q is read as %+v", line, answer)
		}
		written += formatAnswer(answer)
	}
	if written != whole {
		t.Error(written)
	}
}

func TestALineCutOffAfterItsOutcomeStillCountsForItsQuestion(t *testing.T) {
	week := pack.Pack{Name: "Week 1", Entries: []pack.Entry{{Question: "Which metal rusts?", Answer: "iron"}}}
	line := strings.Split(sampleFile("answers-v2.csv"), "\n")[2]
	for cut := strings.Index(line, "right") + len("right"); cut <= len(line); cut++ {
		folder := Folder(t.TempDir())
		put(t, folder, LogFile, line[:cut])
		record, skipped, err := folder.Log().Read(week)
		if err != nil || skipped != 0 || record.Card(bank.Fact(week.ID().Of(week.Entries[0]))).Rights != 1 {
			t.Fatalf("%q: %+v, %d skipped (%v)", line[:cut], record, skipped, err)
		}
	}
}

// answerAll has the guest answer every question of an installed pack rightly.
func answerAll(t *testing.T, data Folder, name string) {
	t.Helper()
	log, rng := data.Guest().Folder.Log(), rand.New(rand.NewPCG(1, 1))
	for _, file := range data.Packs() {
		for _, item := range file.Topic(func(pack.Entry) bool { return file.Name == name }) {
			turn := learn.NewTurn(item.Pose(rng), 4, rng)
			answer, _ := turn.Type(turn.Answer.Text, learn.Second)
			log.Append(answer)
		}
	}
	if err := log.Wait(); err != nil {
		t.Fatal(err)
	}
}

// expectRights checks the guest's right answers to each question of the packs, in their order.
func expectRights(t *testing.T, data Folder, when, want string) {
	t.Helper()
	record, _, err := data.Guest().Folder.Log().Read()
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
	put(t, data, "players/guest/"+LogFile, "2026-12-01T09:00:05.120Z,click/practice,pack/cat,chat,4,2150,right\n")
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
	if _, err := data.AddPack(must(ReadPack(own, ""))); err != nil {
		t.Fatal(err)
	}
	expectRights(t, data, "mended and added again", "00 23")
}
