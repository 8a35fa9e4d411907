package store

import (
	"github.com/google/go-cmp/cmp"

	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
)

// simulation is a school with a share and two folders that a careless sync program keeps in step with it.
type simulation struct {
	*testing.T
	rng       *rand.Rand
	now       time.Time
	folders   []Folder
	computers []*Store
	pupils    []school.Pupil
	// away holds what brings back each folder that is unmounted.
	away map[Folder]func()
	// inStep holds, for each synced folder, the files that it and the share have both had.
	inStep map[Folder]map[string]bool
	late   []fileCopy

	// truth is one computer that is told of every answer, and stars and scores hold the rest.
	truth  *Store
	stars  map[school.ID][]int
	scores []Row
}

type fileCopy struct {
	name     string
	data     []byte
	modified time.Time
}

const simulatedSize = 30

func newSimulation(t *testing.T, seed uint64) *simulation {
	t.Helper()
	office := newClass(t)
	m := &simulation{
		T: t, rng: rand.New(rand.NewPCG(seed, 13)), now: noon, truth: newClass(t),
		away: map[Folder]func(){}, inStep: map[Folder]map[string]bool{}, stars: map[school.ID][]int{},
	}
	list := school.List{{Name: "Leaver"}}
	for i := range simulatedSize {
		list = append(list, school.Details{Name: fmt.Sprint("Pupil ", i/2), Class: []string{"2A", "5A"}[i%2]})
	}
	must(office.Import(list, school.Ask))
	check(t, office.Send())
	m.pupils = office.Pupils()
	m.folders = []Folder{office.Folder, copyOf(t, office.Folder), copyOf(t, office.Folder)}
	for _, folder := range m.folders[1:] {
		m.inStep[folder] = map[string]bool{}
	}
	for i := range simulatedSize {
		s := computer(t, m.folders[i%len(m.folders)])
		wrongBy := []int{0, 0, 0, 0, 0, 10, -25}[i%7]
		s.Now = func() time.Time { return m.now.AddDate(wrongBy, 0, 0) }
		check(t, s.Sync())
		m.computers = append(m.computers, s)
	}
	return m
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// play has a pupil work at a computer, whose errors can only be those of a folder that is away.
func (m *simulation) play(s *Store, pupil school.Pupil) {
	save := s.Save(pupil.ID, "game")
	state := save.Load()
	for range 1 + m.rng.IntN(12) {
		m.now = m.now.Add(time.Duration(1+m.rng.IntN(900_000)) * time.Millisecond)
		a := learn.Answer{
			When: learn.Instant(s.Now().UnixMilli()), Fact: bank.FactOf(bank.Times, 7, 1+m.rng.IntN(5)).Fact(),
			Choices: 4, Took: learn.Span(m.rng.IntN(9000)), Outcome: learn.OutcomeOf(m.rng.IntN(3) > 0),
		}
		check(m, s.Remember(pupil.ID, a), m.truth.Remember(pupil.ID, a))
	}
	star := len(m.stars[pupil.ID]) + 1
	m.stars[pupil.ID] = append(m.stars[pupil.ID], star)
	check(m, save.Put(testSaves["game"].Merge(fmt.Appendf(nil, "[%d]", star), state), false))
	if m.rng.IntN(3) == 0 {
		row := NewRow(easy, len(m.scores)+1, pupil.Name, s.Now())
		m.scores = append(m.scores, row)
		check(m, s.Submit(row, pupil.ID))
	}
}

// end finishes a lesson in one of the ways that it can.
func (m *simulation) end(i int) {
	s := m.computers[i]
	switch m.rng.IntN(4) {
	case 0: // killed before it sent anything
	case 1: // killed once it had sent its work, but before it had noted that
		waiting := Folder(s.local().Path(waitingFolder))
		before := copyOf(m, waiting)
		_ = s.Send()
		copyFiles(m, before, waiting)
	case 2:
		_ = s.Send()
	case 3: // the profile is wiped at log-off, and the next log-on finds the folder
		if s.Send() == nil && !s.Waiting() {
			check(m, os.RemoveAll(string(s.Home)), s.restarted().Sync())
		}
	}
	m.computers[i] = s.restarted()
}

func (m *simulation) toggleOutage() {
	folder := pick(m.rng, m.folders)
	if bringBack := m.away[folder]; bringBack != nil {
		bringBack()
		delete(m.away, folder)
	} else {
		m.away[folder] = takeAway(m, folder)
	}
}

// carry passes some of the differences between the share and a synced folder across, in any order.
func (m *simulation) carry(synced Folder, share float64) {
	ends := [2]Folder{m.folders[0], synced}
	if m.away[ends[0]] != nil || m.away[ends[1]] != nil {
		return
	}
	files := [2]map[string]time.Time{filesIn(ends[0]), filesIn(ends[1])}
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(files[0])), slices.Collect(maps.Keys(files[1]))))))
	for _, name := range names {
		from := 0
		if files[1][name].After(files[0][name]) {
			from = 1
		}
		_, bothHave := files[1-from][name]
		switch {
		case m.rng.Float64() >= share:
		case files[0][name].Equal(files[1][name]):
			m.inStep[synced][name] = true
		case !bothHave && m.inStep[synced][name]:
			check(m, os.Remove(ends[from].Path(name)))
			delete(m.inStep[synced], name)
		default:
			copied := fileCopy{name, must(os.ReadFile(ends[from].Path(name))), files[from][name]}
			m.deliver(ends[1-from], copied)
			m.inStep[synced][name] = true
			m.late = append(m.late, copied)
		}
	}
}

func (m *simulation) deliver(to Folder, file fileCopy) {
	check(m, to.Write(file.name, file.data), os.Chtimes(to.Path(file.name), file.modified, file.modified))
}

// repeat delivers an old file again: under its own name, or as a conflict copy.
func (m *simulation) repeat() {
	to := pick(m.rng, m.folders)
	if len(m.late) == 0 || m.away[to] != nil {
		return
	}
	file := pick(m.rng, m.late)
	if extension := filepath.Ext(file.name); m.rng.IntN(2) == 0 {
		file.name = strings.TrimSuffix(file.name, extension) + " (conflicted copy)" + extension
	}
	m.deliver(to, file)
}

func (m *simulation) run(steps int) {
	leaver := m.pupils[0]
	for step := range steps {
		i := m.rng.IntN(simulatedSize)
		switch roll := m.rng.IntN(20); {
		case roll < 10:
			m.play(m.computers[i], pick(m.rng, m.pupils[:8])) // so that they often meet themselves
			m.end(i)
		case roll < 12:
			m.play(m.computers[i], pick(m.rng, m.pupils))
			m.end(i)
		case roll < 14:
			m.toggleOutage()
		case roll < 17:
			m.carry(pick(m.rng, m.folders[1:]), m.rng.Float64())
		default:
			m.repeat()
		}
		if s := m.computers[i]; step > steps/2 && !leaver.Binned && s.Reach() == nil {
			erase(m.T, s, leaver.ID)
			leaver.Binned = true
		}
	}
}

func (m *simulation) settle() {
	for _, bringBack := range m.away {
		bringBack()
	}
	clear(m.away)
	for range 3 {
		for _, i := range m.rng.Perm(simulatedSize) {
			check(m, m.computers[i].Sync())
		}
		for _, synced := range slices.Concat(m.folders[1:], m.folders[1:]) {
			m.carry(synced, 1)
		}
	}
}

func (m *simulation) expectTruth(folder Folder) {
	teacher := visit(m, folder)
	teacher.Now = func() time.Time { return m.now }
	m.truth.Now = teacher.Now
	if !slices.Equal(teacher.Pupils(), m.pupils[1:]) {
		m.Fatalf("the pupils are %+v", teacher.Pupils())
	}
	for _, p := range m.pupils[1:] {
		got, skipped, err := teacher.RecordForReport(p.ID, nil)
		if want := m.truth.mustRecord(p.ID); err != nil || skipped > 0 || !reflect.DeepEqual(got, want) {
			m.Errorf("%s has %d answers, want %d (%v)", p.Label(), got.Answers, want.Answers, err)
		}
		state := string(teacher.Save(p.ID, "game").Load())
		if want := m.stars[p.ID]; len(want) > 0 && state != string(must(json.Marshal(want))) {
			m.Errorf("%s has the stars %s, want %v", p.Label(), state, want)
		}
	}
	scores := slices.DeleteFunc(slices.Clone(m.scores), func(row Row) bool { return row.Name == "Leaver" })
	if diff := cmp.Diff(Sorted(scores), parse(folder.text()).Rows); diff != "" {
		m.Error(diff)
	}
}

// SIMULATIONS runs more seeds.
func TestThirtyComputersLoseNothingThroughOutagesKillsWrongClocksAndLateCopies(t *testing.T) {
	seeds, _ := strconv.Atoi(os.Getenv("SIMULATIONS"))
	for seed := range uint64(max(seeds, 2)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := newSimulation(t, seed)
			m.run(300)
			m.settle()
			for _, folder := range m.folders {
				m.expectTruth(folder)
			}
			for _, s := range m.computers {
				if s.Waiting() {
					t.Error("work still waits")
				}
			}
			expectNoTrace(t, "Leaver", m.computers...)
		})
	}
}
