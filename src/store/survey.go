package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"compuclick/src/school"
)

const playersFolder, playersLock, guestFolder = "players", ".players.lock", "guest"

// survey is the pupils' folders as this computer last saw them. It is never changed.
type survey struct {
	Cards map[string]seenCard `json:"cards"`
	// Absent holds the folders that the roll named, and that were not there.
	Absent map[string]bool `json:"absent"`
}

// seenCard has no name if the folder's card could not be read.
type seenCard struct {
	card
	Size     int64     `json:"size"`
	Modified time.Time `json:"modified"`
	// Foreign is set if a person or an earlier release wrote it.
	Foreign bool `json:"foreign,omitempty"`
	// Since is the earliest date in the folder, if it has the name of an erased pupil's.
	Since time.Time `json:"since,omitzero"`
}

// noCard is the Size of a card that is there only as a sync program's copy.
const noCard = -1

// isCopy reports whether the card is as this release wrote it.
func (c seenCard) isCopy() bool { return !c.Foreign && pupilID().MatchString(string(c.ID)) }

func surveyFile(local Folder) *Document[survey] { return NewDocument[survey](local, "cards.json", 1) }

func loadSurvey(local Folder) *survey {
	var saved survey
	if local != "" {
		saved, _ = surveyFile(local).Peek(survey{}) // without it, every card is read again
	}
	return &saved
}

func (s *Store) cards() *survey {
	local := s.local()
	s.mutex.Lock()
	cards := s.survey
	s.mutex.Unlock()
	if cards != nil {
		return cards
	}
	cards = loadSurvey(local)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.survey == nil {
		s.survey = cards
	}
	return s.survey
}

func (s *Store) setCards(next *survey) {
	before := s.cards()
	if maps.Equal(before.Cards, next.Cards) && maps.Equal(before.Absent, next.Absent) {
		return
	}
	s.mutex.Lock()
	s.survey = next
	s.mutex.Unlock()
	_ = surveyFile(s.local()).Save(*next) // without it, the cards are read again
}

// Scope says whose folders to look in, for what an earlier release or a person has changed there.
type Scope func(school.Pupil) bool

// Everyone is the scope of the whole school.
func Everyone(school.Pupil) bool { return true }

func nobody(school.Pupil) bool { return false }

func only(id school.ID) Scope { return func(p school.Pupil) bool { return p.ID == id } }

// scan lists the pupils' folders, and looks in those that are new or in scope. While many are new, it
// calls soFar after each batch.
func (s *Store) scan(r *roll, inScope func(*record) bool, soFar func(*survey, Progress)) error {
	const batch = 256
	entries, err := listFolder(s.Folder.Path(playersFolder))
	if err != nil {
		return err
	}
	next, skipped := &survey{Cards: map[string]seenCard{}, Absent: map[string]bool{}}, map[string]bool{}
	for _, rec := range r.records {
		for _, folder := range rec.folders {
			skipped[folder] = !inScope(rec)
		}
	}
	var looking []string
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case !entry.IsDir() || name == guestFolder || strings.HasPrefix(name, "."):
		case skipped[name]:
			next.Cards[name] = r.survey.Cards[name]
		default:
			looking = append(looking, name)
		}
	}
	var adding sync.Mutex
	for done := 0; done < len(looking); done += batch {
		if done > 0 && len(r.survey.Cards) == 0 {
			soFar(&survey{Cards: maps.Clone(next.Cards)}, Progress{done, len(looking)})
		}
		inParallel(min(batch, len(looking)-done), func(i int) {
			folder := looking[done+i]
			if seen, isPupil := s.lookIn(folder, r); isPupil {
				adding.Lock()
				defer adding.Unlock()
				next.Cards[folder] = seen
			}
		})
	}
	for _, id := range r.ids() {
		if _, isThere := next.Cards[r.folderOf(id)]; !isThere {
			next.Absent[r.folderOf(id)] = true
		}
	}
	if err := s.Reach(); err != nil { // or everyone would seem to have gone
		return err
	}
	s.setCards(next)
	return nil
}

// Progress is how much of a long job is done.
type Progress struct{ Done, Total int }

func (s *Store) cardIn(folder, name string) *Document[card] {
	return NewDocument[card](Folder(s.Folder.Path(filepath.Join(playersFolder, folder))), name, 1)
}

// lookIn opens a card only if it has changed. A folder with neither a card nor work is no pupil's.
func (s *Store) lookIn(folder string, r *roll) (seen seenCard, isPupil bool) {
	file := s.cardIn(folder, cardFile)
	before, wasSeen := r.survey.Cards[folder]
	_, _, wasErased := r.erased.nextUse(folder)
	if wasSeen && !wasErased && before.Name != "" {
		info, err := os.Stat(file.path())
		if err == nil && info.Size() == before.Size && toMilliseconds(info.ModTime()).Equal(before.Modified) {
			return before, true
		}
	}
	seen, err := readCard(file)
	if _, failed := errors.AsType[*fs.PathError](err); failed && wasSeen {
		return before, true
	}
	if seen.Name == "" {
		entries, _ := listFolder(string(file.folder)) // what cannot be listed holds nothing
		if copies := without(copiesOf(cardFile, entries), []string{cardFile}); len(copies) > 0 {
			seen, _ = readCard(s.cardIn(folder, copies[0]))
			seen.Size = noCard
		}
		if !wasSeen && !slices.ContainsFunc(entries, isPupilsFile) {
			return seen, false
		}
	}
	if wasErased && seen.Name != "" {
		seen.Since = earliestAnswer(file.folder, seen.Modified)
	}
	return seen, true
}

func readCard(file *Document[card]) (seenCard, error) {
	found, err := file.sight(card{})
	if err != nil || !found.exists {
		return seenCard{}, err
	}
	return seenCard{card: found.value, Size: found.size, Modified: toMilliseconds(found.modified), Foreign: found.foreign}, nil
}

func isPupilsFile(entry fs.DirEntry) bool {
	name := entry.Name()
	return !entry.IsDir() && (isCopyOf(LogFile, name) || isCopyOf(cardFile, name))
}

// writeCards makes the folders that pupils lack, and puts right the cards of those in scope.
func (s *Store) writeCards(r *roll, inScope func(*record) bool) error {
	var outdated []*record
	for _, p := range r.pupils {
		rec := r.records[p.ID]
		isNamed := len(rec.Names) > 0
		seen := r.survey.Cards[rec.folders[0]]
		if isNamed && !rec.missing && (!rec.housed || inScope(rec) && (!seen.says(p) || seen.Size == noCard)) {
			outdated = append(outdated, rec)
		}
	}
	written, errs := make([]seenCard, len(outdated)), make([]error, len(outdated))
	inParallel(len(outdated), func(i int) { written[i], errs[i] = s.writeCard(outdated[i]) })
	next := &survey{Cards: map[string]seenCard{}, Absent: maps.Clone(r.survey.Absent)}
	maps.Copy(next.Cards, r.survey.Cards)
	for i, rec := range outdated {
		if errs[i] == nil {
			next.Cards[rec.folders[0]] = written[i]
			delete(next.Absent, rec.folders[0])
		}
		errs[i] = unlessRefused(errs[i])
	}
	s.setCards(next)
	return cmp.Or(errs...) // a thousand would all say the same
}

func (s *Store) writeCard(rec *record) (seenCard, error) {
	file := s.cardIn(rec.folders[0], cardFile)
	if rec.housed {
		_, err := file.sight(card{})
		if err = file.putAsideIfDamaged(err); err != nil {
			return seenCard{}, err
		}
	}
	if err := s.Reach(); err != nil {
		return seenCard{}, err
	}
	if err := s.Folder.makeInside(string(file.folder)); err != nil {
		return seenCard{}, err
	}
	if err := file.saveCopy(cardOf(rec.Pupil)); err != nil {
		return seenCard{}, err
	}
	return readCard(file)
}

// unlessRefused passes over a plain file that this account will never be able to write. The journal has what it lacks.
func unlessRefused(err error) error {
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, ErrNewer) {
		return nil
	}
	return err
}
