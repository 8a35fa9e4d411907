package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Document is a versioned JSON file that holds one T.
type Document[T any] struct {
	folder  Folder
	name    string
	version int
	// blocked says why the file must not be replaced.
	blocked error
}

// DamagedError is returned for a document that made no sense and has been put aside.
type DamagedError struct {
	Path, KeptAt string
	Cause        error
	contents     []byte
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s was damaged (%v) and is kept as %s", e.Path, e.Cause, e.KeptAt)
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
	// Copy is the check value of data that only repeats a journal. An earlier release drops it.
	Copy string `json:"copy,omitempty"`
}

// NewDocument returns the document of that name in a folder, in the given format version.
func NewDocument[T any](folder Folder, name string, version int) *Document[T] {
	return &Document[T]{folder: folder, name: name, version: version}
}

// Load returns what the file holds, laid over the defaults. With any error, and with no file, it
// returns the defaults.
func (d *Document[T]) Load(defaults T) (T, error) {
	loaded, err := d.Peek(defaults)
	damaged, isDamaged := errors.AsType[*DamagedError](err)
	if !isDamaged {
		d.blocked = err
		return loaded, err
	}
	damaged.KeptAt, d.blocked = d.folder.keepAside(d.stem()+"-damaged", ".json", damaged.contents)
	if err := cmp.Or(d.blocked, d.Save(defaults)); err != nil {
		return defaults, fmt.Errorf("%s is damaged, and could not be replaced: %w", damaged.Path, err)
	}
	return defaults, damaged
}

// Peek is Load without the mending.
func (d *Document[T]) Peek(defaults T) (T, error) {
	data, err := ReadFile(d.path())
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, d.folder.present()
	} else if err != nil {
		return defaults, err
	}
	return d.decode(data, defaults)
}

func (d *Document[T]) decode(data []byte, defaults T) (T, error) {
	found, err := d.open(data, defaults)
	return found.value, err
}

func (d *Document[T]) open(data []byte, defaults T) (sighting[T], error) {
	var outside envelope[json.RawMessage]
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // Notepad may have saved it
	if err == nil {
		err = json.Unmarshal(text, &outside)
	}
	if outside.Version > d.version {
		return sighting[T]{value: defaults}, fmt.Errorf("%s: %w", d.path(), ErrNewer)
	}
	loaded := defaults
	if err == nil {
		err = json.Unmarshal(outside.Data, &loaded)
	}
	if err != nil {
		return sighting[T]{value: defaults}, &DamagedError{Path: d.path(), Cause: err, contents: data}
	}
	return sighting[T]{value: loaded, exists: true, foreign: outside.Copy != checkOf(outside.Data)}, nil
}

// sighting is a file that repeats a journal, as it was found.
type sighting[T any] struct {
	value T
	// foreign is set if a person or an earlier release has written it, so that it may hold news.
	exists, foreign bool
	size            int64
	modified        time.Time
}

// sight reads the file, and changes nothing.
func (d *Document[T]) sight(defaults T) (sighting[T], error) {
	info, err := os.Stat(d.path())
	var data []byte
	if err == nil {
		data, err = ReadFile(d.path())
	}
	if errors.Is(err, fs.ErrNotExist) {
		return sighting[T]{value: defaults}, nil
	} else if err != nil {
		return sighting[T]{value: defaults}, err
	}
	found, err := d.open(data, defaults)
	found.size, found.modified = info.Size(), info.ModTime()
	return found, err
}

// putAsideIfDamaged takes the error that sight gave. It returns nil if the file can now be replaced.
func (d *Document[T]) putAsideIfDamaged(err error) error {
	damaged, isDamaged := errors.AsType[*DamagedError](err)
	if !isDamaged {
		return err
	}
	if damaged.KeptAt, err = d.folder.keepAside(d.stem()+"-damaged", ".json", damaged.contents); err != nil {
		return err
	}
	return os.Remove(d.path())
}

// saveCopy is Save for a value that a journal holds.
func (d *Document[T]) saveCopy(value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return d.write(envelope[T]{Version: d.version, Data: value, Copy: checkOf(data)})
}

// Save replaces the file, unless Load found one there that it could not read.
func (d *Document[T]) Save(value T) error {
	if d.blocked != nil {
		return d.blocked
	}
	return d.write(envelope[T]{Version: d.version, Data: value})
}

func (d *Document[T]) write(whole envelope[T]) error {
	data, err := d.encode(whole)
	if err != nil {
		return err
	}
	return d.folder.Write(d.name, data)
}

func (*Document[T]) encode(whole envelope[T]) ([]byte, error) {
	data, err := json.MarshalIndent(whole, "", "  ")
	return append(data, '\n'), err
}

// Folder returns the folder that it is kept in.
func (d *Document[T]) Folder() Folder { return d.folder }

func (d *Document[T]) stem() string { return strings.TrimSuffix(filepath.Base(d.name), ".json") }

func (d *Document[T]) path() string { return d.folder.Path(d.name) }

// checkOf ignores layout, so that a file re-saved by an editor is not damaged.
func checkOf(data []byte) string {
	var compact bytes.Buffer
	_ = json.Compact(&compact, data) // what is not JSON fails where it is encoded or decoded
	sum := sha256.Sum256(compact.Bytes())
	return hex.EncodeToString(sum[:8])
}
