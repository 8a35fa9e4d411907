package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"compuclick/src/school"
	"compuclick/src/words"
)

// Each setting is a field of its own, so two computers that change different ones both have their way.
// A field's subject is the JSON object that it is in, and its value is JSON, or empty once it is unset.
const topLevel = "settings"

func fieldsOf(settings Settings) map[field]string {
	var top map[string]json.RawMessage
	data, _ := json.Marshal(settings) // it holds only strings and numbers
	_ = json.Unmarshal(data, &top)
	fields := map[field]string{}
	for name, value := range top {
		var inner map[string]json.RawMessage
		if json.Unmarshal(value, &inner) != nil {
			fields[field{topLevel, name}] = string(value)
		}
		for key, value := range inner {
			fields[field{name, key}] = string(value)
		}
	}
	return fields
}

// settingsIn lays a history over the usual settings. It passes over what this release does not know.
func settingsIn(h history, usual Settings) Settings {
	settings := usual.Clone()
	if len(h) > 0 {
		settings.Language = ""
	}
	for f := range h {
		data, err := json.Marshal(map[string]json.RawMessage{f.name: json.RawMessage(h.value(f))})
		if err == nil && f.subject != topLevel {
			data, err = json.Marshal(map[string]json.RawMessage{f.subject: data})
		}
		if err == nil && h.value(f) != "" {
			_ = json.Unmarshal(data, &settings)
		}
	}
	settings.Music, settings.Effects = settings.Music.Clamped(), settings.Effects.Clamped()
	return settings
}

// fieldsIn returns the fields that either has.
func fieldsIn(values map[field]string, h history) []field {
	fields := slices.Collect(maps.Keys(values))
	for f := range h {
		if _, has := values[f]; !has {
			fields = append(fields, f)
		}
	}
	return fields
}

func (s *Store) settingsHistory(rec *record) (history, contents) {
	known, _ := s.readAll(rec, settingsSubject, (*journal).read) // what can be read will do
	return historyOf(changesIn(known.all())), known
}

// usualSettings gives a new pupil the guest's sound, screen and language, so that a teacher sets those once.
func (s *Store) usualSettings(rec *record) Settings {
	if rec.IsGuest() {
		return DefaultSettings()
	}
	guests, _ := s.settingsHistory(guestRecord())
	usual := settingsIn(guests, DefaultSettings())
	usual.Options, usual.Keys = nil, nil
	return usual
}

// Settings returns a pupil's, fresh from the class folder if that can be done soon.
func (s *Store) Settings(id school.ID) Settings {
	rec := s.recordOf(id)
	_ = s.briefly(func() error { // this computer's copy will do
		if rec.IsGuest() {
			return s.syncSettings(rec)
		}
		return errors.Join(s.syncSettings(guestRecord()), s.syncSettings(rec))
	})
	h, _ := s.settingsHistory(rec)
	return settingsIn(h, s.usualSettings(rec))
}

// ChangeSettings stores a change of a pupil's settings on this computer.
func (s *Store) ChangeSettings(id school.ID, set func(*Settings)) error {
	rec := s.recordOf(id)
	h, _ := s.settingsHistory(rec)
	settings := settingsIn(h, s.usualSettings(rec))
	before := fieldsOf(settings)
	set(&settings)
	after := fieldsOf(settings)
	var changes []change
	for _, f := range fieldsIn(after, h) {
		if after[f] != before[f] {
			changes = append(changes, h.next(f, after[f], s.Now()))
		} else if len(h) == 0 { // from now on they are their own
			changes = append(changes, startingValue(f, after[f], s.Now(), inGame))
		}
	}
	return s.record(journalOf(rec.ID, settingsSubject), changes...)
}

func (s *Store) syncSettings(rec *record) error {
	file := s.folderOf(rec).Settings()
	if rec.IsGuest() {
		file = s.Folder.Settings()
	}
	return s.syncPupil(rec, settingsSubject, func() func() error {
		usual := s.usualSettings(rec)
		h, known := s.settingsHistory(rec)
		seen, err := file.sight(usual)
		damaged, isDamaged := errors.AsType[*DamagedError](err)
		if err != nil && !isDamaged {
			s.noticeUnread("app.settings.unread", err)
			return func() error { return nil }
		}
		found := settingsFound(seen, h, historyOf(changesIn(known.shared)))
		s.adopt(journalOf(rec.ID, settingsSubject), known, found)
		h.add(found...)
		return func() error {
			if err := file.putAsideIfDamaged(err); err != nil {
				return err
			}
			if isDamaged {
				s.notice(Notice{Phrase: words.Phrase{ID: "app.settings.damaged"}, Log: []string{damaged.Error()}})
			}
			current := settingsIn(h, usual)
			if len(h) == 0 || seen.exists && maps.Equal(fieldsOf(current), fieldsOf(seen.value)) {
				return nil
			}
			return file.saveCopy(current)
		}
	})
}

func settingsFound(seen sighting[Settings], all, shared history) (found []change) {
	values := fieldsOf(seen.value)
	for _, f := range fieldsIn(values, shared) {
		if seen.foreign {
			found = append(found, shared.found(f, values[f], seen.modified)...)
		} else if seen.exists && len(all) == 0 { // it has come ahead of the journal, or from another class's folder
			found = append(found, startingValue(f, values[f], seen.modified, inFile))
		}
	}
	return found
}
