package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/store"
)

const (
	schoolSize, classSize = 1000, 30
	answersEach           = 5000
	// lessonsSent leaves each pupil with as many files as they ever have.
	lessonsSent = 10
)

// office returns the store of a computer other than the one that is measured.
func (b *bench) office(data string) *store.Store {
	folder := store.Folder(filepath.Join(b.scratch, data))
	return store.New(store.Options{Address: store.Address{Folder: folder}, Home: store.Folder(filepath.Join(b.scratch, "office"))})
}

// school returns a data folder with many pupils, their answers and a large pack.
func (b *bench) school() store.Folder {
	data, list := b.office("school"), make(school.List, schoolSize)
	for i := range list {
		list[i] = school.Details{Name: fmt.Sprintf("Pupil %04d", i), Class: fmt.Sprintf("Class %02d", i/classSize)}
	}
	var large strings.Builder
	large.WriteString("question,answer\n")
	for i := range pack.MostQuestions {
		fmt.Fprintf(&large, "What is %d + 7?,%d\n", i, i+7)
	}
	_, err := data.Import(list, school.Ask)
	err = errors.Join(err, data.Send(), data.Folder.Write(filepath.Join(store.PacksFolder, "Large.csv"), []byte(large.String())))
	rng := rand.New(rand.NewPCG(1, 1))
	for _, p := range data.Pupils() {
		for lesson := range lessonsSent {
			err = errors.Join(err, data.Remember(p.ID, madeUpAnswers(rng, lesson)...), data.Send())
		}
	}
	if err := errors.Join(err, os.RemoveAll(string(data.Home))); err != nil {
		b.Fatal(err)
	}
	return data.Folder
}

func madeUpAnswers(rng *rand.Rand, lesson int) []learn.Answer {
	answers := make([]learn.Answer, answersEach/lessonsSent)
	start := time.Now().AddDate(0, 0, 7*(lesson-lessonsSent))
	for i := range answers {
		answers[i] = learn.Answer{
			When: learn.Instant(start.Add(time.Duration(i) * 5 * time.Second).UnixMilli()), Mode: "click/practice", Chosen: "12", Choices: 4,
			Fact: bank.FactOf(bank.Ops[rng.IntN(4)], 1+rng.IntN(12), 1+rng.IntN(12)).Fact(), Took: learn.Span(rng.IntN(9000)),
			Outcome: learn.OutcomeOf(rng.IntN(5) > 0),
		}
	}
	return answers
}

// timeCommand runs a sub-command on the slow disk, less the time that loading the program takes there.
func (b *bench) timeCommand(data store.Folder, args ...string) {
	trace := filepath.Join(b.scratch, "opens.txt")
	run := func(args ...string) (time.Duration, *os.ProcessState) {
		line := append(b.slowly(trace), args...)
		command := exec.Command(line[0], line[1:]...)
		command.Dir, command.Env = b.scratch, append(os.Environ(), "XDG_DATA_HOME="+filepath.Join(b.scratch, "home"))
		began := time.Now()
		if output, err := command.CombinedOutput(); err != nil {
			b.Fatal(err, string(output))
		}
		return time.Since(began), command.ProcessState
	}
	loading, _ := run("--version")
	took, ended := run(append([]string{"--data-dir", string(data)}, args...)...)
	opens, _ := os.ReadFile(trace) // with none, the counts show it
	pupils := map[string]bool{}
	for _, after := range strings.Split(string(opens), data.Path("journals/id-"))[1:] {
		id, _, _ := strings.Cut(after, "/")
		pupils[id] = true
	}
	fmt.Printf("    %-42s %.2f s, %d MB, %d files opened in the data folder, of %d pupils\n", strings.Join(args, " "),
		(took - loading).Seconds(), ended.SysUsage().(*syscall.Rusage).Maxrss*1024/1e6, strings.Count(string(opens), string(data)), len(pupils))
}
