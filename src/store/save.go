package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"sync"
)

// Player returns the folder of a player's own files; the guest has no name. Its name is safe on
// every system, and differs for names that differ only in case or in what it leaves out.
func (f Folder) Player(name string) Folder {
	const readable = 16
	folder := "guest"
	if name != "" {
		plain := strings.Map(func(r rune) rune {
			if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
				return r
			}
			return -1
		}, strings.ToLower(name))
		sum := sha256.Sum256([]byte(name))
		folder = cmp.Or(plain[:min(len(plain), readable)], "player") + "-" + hex.EncodeToString(sum[:5])
	}
	return Folder(f.Path(filepath.Join("players", folder)))
}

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

// SaveFile is one game's save, with a last good copy. It writes in the background, so that a slow
// disk holds up no frame.
type SaveFile struct {
	file, lastGood *Document[sealed]
	accept         func([]byte) error

	writing sync.WaitGroup
	mutex   sync.Mutex
	// waiting is the state to write next. Only the latest matters.
	waiting []byte
	busy    bool
	failure error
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
	fallback, _ := s.lastGood.peek(sealed{accept: s.accept}) // without one, there is none to offer
	loaded, err := s.file.Load(fallback)
	if damaged, ok := errors.AsType[*DamagedError](err); ok && len(loaded.State) == 0 {
		return nil, cmp.Or[error](s.file.remove(), damaged)
	}
	return loaded.State, err
}

// Put starts to replace the state.
func (s *SaveFile) Put(state []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.waiting = state; !s.busy {
		s.busy = true
		s.writing.Go(s.drain)
	}
}

func (s *SaveFile) drain() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for s.waiting != nil {
		next := sealed{Check: checkOf(s.waiting), State: s.waiting}
		s.waiting = nil
		s.mutex.Unlock()
		err := s.file.Save(next)
		if err == nil {
			err = s.lastGood.Save(next)
		}
		s.mutex.Lock()
		s.failure = err
	}
	s.busy = false
}

// Status reports whether a write is under way, and why the latest one that ended failed.
func (s *SaveFile) Status() (busy bool, failure error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.busy, s.failure
}

// Wait returns once all that was put has been written, or has failed to be.
func (s *SaveFile) Wait() error {
	s.writing.Wait()
	_, failure := s.Status()
	return failure
}

// Archive keeps a dated copy of the file, before a new game replaces it.
func (s *SaveFile) Archive() error {
	s.writing.Wait()
	return s.file.archive()
}
