package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"path/filepath"
)

// sealed is a game's state with its check value.
type sealed struct {
	Check string          `json:"check"`
	State json.RawMessage `json:"state"`
	// accept is the game's own test of a state that is read.
	accept func([]byte) error
}

// checkOf ignores layout, so that a file re-saved by an editor is not damaged.
func checkOf(state []byte) string {
	var compact bytes.Buffer
	_ = json.Compact(&compact, state) // what is not JSON fails where it is encoded or decoded
	sum := sha256.Sum256(compact.Bytes())
	return hex.EncodeToString(sum[:8])
}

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

// SaveFile is one game's save, with a last good copy.
type SaveFile struct {
	background
	file, lastGood *Document[sealed]
	accept         func([]byte) error
	// precious is set while the file holds something that must be copied before it is replaced.
	precious bool
}

// Save returns a game's save in this folder. A state that accept refuses counts as damage.
func (f Folder) Save(game string, version int, accept func([]byte) error) *SaveFile {
	return &SaveFile{
		file:     NewDocument[sealed](f, game+".json", version),
		lastGood: NewDocument[sealed](f, filepath.Join("backups", game+"-last-good.json"), version),
		accept:   accept,
	}
}

// Load returns the saved state, or nothing. With a DamagedError it returns the last good state.
func (s *SaveFile) Load() ([]byte, error) {
	s.writing.Wait()
	fallback, _ := s.lastGood.Peek(sealed{accept: s.accept}) // without one, there is none to offer
	loaded, err := s.file.Load(fallback)
	if s.file.blocked != nil && !errors.Is(err, ErrNewer) { // it may be readable by the time it is saved
		s.file.blocked, s.precious = nil, true
	}
	if damaged, ok := errors.AsType[*DamagedError](err); ok && len(loaded.State) == 0 {
		return nil, cmp.Or[error](s.file.remove(), damaged)
	}
	return loaded.State, err
}

// Put starts to replace the state. With none, it tries again with one that could not be written.
func (s *SaveFile) Put(state []byte) {
	latest := func(older, newer []byte) []byte {
		if len(newer) == 0 {
			return older
		}
		return newer
	}
	s.send(state, latest, func(state []byte) error {
		if s.precious {
			if err := s.file.archive(); err != nil {
				return err
			}
			s.precious = false
		}
		next := sealed{Check: checkOf(state), State: state}
		if err := s.file.Save(next); err != nil {
			return err
		}
		return s.lastGood.Save(next)
	})
}

// Archive has the next Put keep a dated copy of the file, or else fail.
func (s *SaveFile) Archive() {
	s.writing.Wait()
	s.precious = true
}
