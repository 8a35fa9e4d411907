package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"compuclick/src/school"
)

// SaveRules is what the store needs to know of a game's saves.
type SaveRules struct {
	Version int
	// Check says what is wrong with a state.
	Check func(state []byte) error
	// Merge, if set, returns the latest state with the progress that another has and it lacks.
	Merge func(latest, other []byte) []byte
}

// runID names one stretch of play on one computer. The journal keeps only the last save of each.
type runID string

// saved is the value of a line in a game's journal.
type saved struct {
	Version int `json:"version"`
	// Campaign counts the times that the player has started again from nothing.
	Campaign int `json:"campaign,omitempty"`
	// After holds the saves that it carries on from.
	After map[runID]order `json:"after,omitempty"`
	State json.RawMessage `json:"state"`
}

type saveVersion struct {
	change
	saved
}

func (v saveVersion) run() runID { return runID(v.subject) }

func saveChange(run runID, rank order, when time.Time, from source, value saved) (change, error) {
	data, err := json.Marshal(value)
	return change{toMilliseconds(when), rank, field{string(run), "save"}, string(data), from}, err
}

func supersededSaves(h history) func(change) bool {
	return func(c change) bool { return c.order < h.latest(c.field).order }
}

// saves holds the last save of each run. The last of them is the latest.
type saves struct {
	rules    SaveRules
	versions []saveVersion
	// hasNewer is set if a later release has saved, in a way that this one cannot read.
	hasNewer bool
}

func savesIn(lines []string, rules SaveRules) saves {
	all := saves{rules: rules}
	h := historyOf(changesIn(lines))
	for f := range h {
		v := saveVersion{change: h.latest(f)}
		switch {
		case json.Unmarshal([]byte(v.value), &v.saved) != nil:
		case v.Version > rules.Version:
			all.hasNewer = true
		default:
			all.versions = append(all.versions, v)
		}
	}
	slices.SortFunc(all.versions, func(a, b saveVersion) int {
		return cmp.Or(cmp.Compare(a.Campaign, b.Campaign), byRank(a.change, b.change), cmp.Compare(a.subject, b.subject))
	})
	for len(all.versions) > 0 && rules.Check(all.latest().State) != nil {
		all.versions = all.versions[:len(all.versions)-1]
	}
	return all
}

func (s saves) latest() saveVersion {
	if len(s.versions) == 0 {
		return saveVersion{}
	}
	return s.versions[len(s.versions)-1]
}

// heads returns the saves that no other carries on from, the latest first.
func (s saves) heads() (heads []saveVersion) {
	continued := map[runID]order{}
	for _, v := range slices.Backward(s.versions) {
		rank, isContinued := continued[v.run()]
		if (!isContinued || rank < v.order) && s.rules.Check(v.State) == nil {
			heads = append(heads, v)
		}
		for run, rank := range v.After {
			continued[run] = max(continued[run], rank)
		}
	}
	return heads
}

// state returns the latest, with the progress of any that were played beside it.
func (s saves) state() []byte {
	latest := s.latest()
	state := []byte(latest.State)
	for _, other := range s.heads() {
		if s.rules.Merge != nil && other.Campaign == latest.Campaign && other.run() != latest.run() {
			state = s.rules.Merge(state, other.State)
		}
	}
	return state
}

// following returns what a save needs in order to carry on from the heads that pass a test.
func (s saves) following(passes func(saveVersion) bool) (next saved, rank order) {
	next = saved{Version: s.rules.Version, Campaign: s.latest().Campaign, After: map[runID]order{}}
	for _, head := range s.heads() {
		if head.Campaign == next.Campaign && passes(head) {
			next.After[head.run()] = head.order
		}
	}
	for _, v := range s.versions {
		rank = max(rank, v.order)
	}
	return next, rank
}

func runOf(state json.RawMessage) runID { return runID("file-" + checkOf(compacted(state))) }

func (s saves) has(run runID) bool {
	return slices.ContainsFunc(s.versions, func(v saveVersion) bool { return v.run() == run })
}

// found returns the change that a plain file stands for, if it stands for one. Whoever wrote it may
// not have seen the journal, so it carries on only from other plain files.
func (s saves) found(seen sighting[sealed]) []change {
	state := seen.value.State
	isNewer := !slices.ContainsFunc(s.versions, func(v saveVersion) bool { return !toMilliseconds(seen.modified).After(v.when) })
	if len(s.versions) > 0 && checkOf(compacted(state)) == checkOf(s.state()) || s.has(runOf(state)) && !isNewer {
		return nil
	}
	next, rank := s.following(func(v saveVersion) bool { return v.source == inFile && v.run() != runOf(state) })
	next.State = state
	c, _ := saveChange(runOf(state), rank+1, seen.modified, inFile, next) // it has been read as JSON
	return []change{c}
}

// foundCopy returns the change for a save that comes before every other.
func (s saves) foundCopy(seen sighting[sealed]) []change {
	state := seen.value.State
	if s.has(runOf(state)) {
		return nil
	}
	c, _ := saveChange(runOf(state), atFirst, seen.modified, inFile, saved{Version: s.rules.Version, State: state}) // it has been read as JSON
	return []change{c}
}

// Save is one game's save for one pupil. It is for one goroutine at a time.
type Save struct {
	store *Store
	pupil school.ID
	game  string

	// run is empty until the save has been read.
	run    runID
	next   saved
	rank   order
	exists bool
}

// Save returns a game's save, which has yet to be read. It is quick.
func (s *Store) Save(pupil school.ID, game string) *Save {
	return &Save{store: s, pupil: pupil, game: game}
}

// Load returns the saved state, or nothing. It is fresh from the class folder if that can be done soon.
func (s *Save) Load() []byte {
	rec := s.store.recordOf(s.pupil)
	_ = s.store.briefly(func() error { return s.store.syncSave(rec, s.game) }) // this computer's copy will do
	return s.begin(rec)
}

func newRun() runID { return runID("run-" + strings.ToLower(rand.Text()[:10])) }

func (s *Save) begin(rec *record) []byte {
	known, _ := s.store.readAll(rec, s.game, (*journal).read) // what can be read will do
	all := savesIn(known.all(), s.store.Saves[s.game])
	s.next, s.rank = all.following(func(saveVersion) bool { return true })
	s.run, s.exists = newRun(), len(all.versions) > 0
	return all.state()
}

// Put stores a state on this computer. One that starts afresh is never merged with those before it,
// and the last of those goes to the backups.
func (s *Save) Put(state []byte, afresh bool) error {
	if s.run == "" {
		s.begin(s.store.recordOf(s.pupil))
	}
	if afresh && s.exists {
		s.run, s.next.After = newRun(), nil
		s.next.Campaign++
	}
	s.rank, s.exists = max(s.rank, firstFound)+1, true
	s.next.State = state
	c, err := saveChange(s.run, s.rank, s.store.Now(), inGame, s.next)
	if err != nil {
		return err
	}
	return s.store.record(journalOf(s.pupil, s.game), c)
}
