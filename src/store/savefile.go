package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"compuclick/src/words"
)

// sealed is a game's state with its check value, as a plain save file has it.
type sealed struct {
	Check string          `json:"check"`
	State json.RawMessage `json:"state"`
	// accept is the game's own test of a state that is read.
	accept func([]byte) error
}

func seal(state []byte) sealed { return sealed{Check: checkOf(state), State: state} }

// UnmarshalJSON implements json.Unmarshaler, and refuses a state that has been changed.
func (s *sealed) UnmarshalJSON(data []byte) error {
	type fields sealed
	var read fields
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Check != checkOf(read.State) {
		return errors.New("its check value does not match")
	}
	s.Check, s.State = read.Check, read.State
	return s.accept(read.State)
}

// WriteGuestSave leaves a plain save file for the guest, as a person or an earlier release might.
func (f Folder) WriteGuestSave(game string, version int, state []byte) error {
	return NewDocument[sealed](f, filepath.Join(playersFolder, guestFolder, game+".json"), version).Save(seal(state))
}

// saveFiles is a game's plain files in a pupil's folders.
type saveFiles struct {
	*Store
	rec   *record
	game  string
	rules SaveRules
}

func (f saveFiles) document(folder, name string) *Document[sealed] {
	return NewDocument[sealed](Folder(f.Folder.Path(filepath.Join(playersFolder, folder))), name, f.rules.Version)
}

func (f saveFiles) sight(folder, name string) (sighting[sealed], error) {
	return f.document(folder, name).sight(sealed{accept: f.rules.Check})
}

func (s *Store) syncSave(rec *record, game string) error {
	files := saveFiles{s, rec, game, s.Saves[game]}
	return s.syncPupil(rec, game, func() func() error {
		if files.rules.Check == nil { // a later release's game
			return func() error { return nil }
		}
		return files.take()
	})
}

// take finds the saves that the journal lacks, and returns what brings the files up to date.
func (f saveFiles) take() (write func() error) {
	name := f.game + ".json"
	known, _ := f.readAll(f.rec, f.game, (*journal).read) // what can be read will do
	all, shared := savesIn(known.all(), f.rules), savesIn(known.shared, f.rules)
	seen, err := f.sight(f.rec.folders[0], name)
	damaged, isDamaged := errors.AsType[*DamagedError](err)
	var found []change
	if seen.foreign {
		found = shared.found(seen)
	} else if seen.exists && len(all.versions) == 0 { // it has come ahead of the journal, or from another class's folder
		found = all.foundCopy(seen)
	}
	for _, each := range f.otherCopies(isDamaged && len(all.versions) == 0) {
		found = append(found, all.foundCopy(each)...)
	}
	f.adopt(journalOf(f.rec.ID, f.game), known, found)
	all = savesIn(append(known.all(), linesFor(found)...), f.rules)
	if all.hasNewer && err == nil {
		err = ErrNewer
	}
	if err != nil && !isDamaged {
		f.noticeUnread("app.save.unread", err)
		return func() error { return nil }
	}
	return func() error {
		if err := f.document(f.rec.folders[0], name).putAsideIfDamaged(err); err != nil {
			return err
		}
		if isDamaged {
			f.noticeDamagedSave(damaged, len(all.versions) > 0)
		}
		return f.write(all, seen)
	}
}

// otherCopies returns the saves that an earlier release left in a sync program's copies, in the
// pupil's other folders and, if asked, in its last good copy.
func (f saveFiles) otherCopies(withLastGood bool) (copies []sighting[sealed]) {
	for i, folder := range f.rec.folders {
		entries, _ := listFolder(f.Folder.Path(filepath.Join(playersFolder, folder))) // the save's own error says why
		names := copiesOf(f.game+".json", entries)
		if i == 0 {
			names = without(names, []string{f.game + ".json"})
		}
		if withLastGood {
			names = append(names, filepath.Join("backups", f.game+"-last-good.json"))
		}
		for _, name := range names {
			if seen, err := f.sight(folder, name); err == nil && seen.foreign {
				copies = append(copies, seen)
			}
		}
	}
	return copies
}

func (f saveFiles) noticeDamagedSave(damaged *DamagedError, restored bool) {
	message := words.ID("app.save.damaged")
	if restored {
		message = "app.save.restored"
	}
	f.notice(Notice{Phrase: words.Phrase{ID: message}, Log: []string{damaged.Error()}})
}

// write puts each save that has lost to another in the backups, and then the one in force in its file.
func (f saveFiles) write(all saves, seen sighting[sealed]) error {
	state := all.state()
	if state == nil {
		return nil
	}
	if err := f.Folder.makeInside(string(f.folderOf(f.rec))); err != nil {
		return err
	}
	for _, lost := range all.heads() {
		name := filepath.Join("backups", f.game+lost.when.Format("-2006-01-02-150405-")+checkOf(lost.State)[:4]+".json")
		backup := f.document(f.rec.folders[0], name)
		if checkOf(lost.State) == checkOf(state) {
			continue
		}
		if _, err := os.Stat(backup.path()); err != nil {
			if err := backup.Save(seal(lost.State)); err != nil {
				return err
			}
		}
	}
	if seen.exists && checkOf(compacted(seen.value.State)) == checkOf(state) {
		return nil
	}
	return f.document(f.rec.folders[0], f.game+".json").saveCopy(seal(state))
}

// compacted returns a state as a journal has it.
func compacted(state json.RawMessage) []byte {
	data, _ := json.Marshal(state) // it has been read as JSON
	return data
}
