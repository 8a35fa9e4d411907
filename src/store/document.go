package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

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
	data, err := ReadFile(d.folder.Path(d.name))
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, d.folder.present()
	} else if err != nil {
		return defaults, err
	}
	return d.decode(data, defaults)
}

func (d *Document[T]) decode(data []byte, defaults T) (T, error) {
	path := d.folder.Path(d.name)
	var outside envelope[json.RawMessage]
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // Notepad may have saved it
	if err == nil {
		err = json.Unmarshal(text, &outside)
	}
	if outside.Version > d.version {
		return defaults, fmt.Errorf("%s: %w", path, ErrNewer)
	}
	loaded := defaults
	if err == nil {
		err = json.Unmarshal(outside.Data, &loaded)
	}
	if err != nil {
		return defaults, &DamagedError{Path: path, Cause: err, contents: data}
	}
	return loaded, nil
}

// Save replaces the file, unless Load found one there that it could not read.
func (d *Document[T]) Save(value T) error {
	if d.blocked != nil {
		return d.blocked
	}
	data, err := json.MarshalIndent(envelope[T]{d.version, value}, "", "  ")
	if err != nil {
		return err
	}
	return d.folder.Write(d.name, append(data, '\n'))
}

// Folder returns the folder that it is kept in.
func (d *Document[T]) Folder() Folder { return d.folder }

func (d *Document[T]) stem() string { return strings.TrimSuffix(filepath.Base(d.name), ".json") }

func (d *Document[T]) remove() error { return os.Remove(d.folder.Path(d.name)) }

// archive keeps a dated copy of the file, if there is one.
func (d *Document[T]) archive() error {
	data, err := ReadFile(d.folder.Path(d.name))
	if errors.Is(err, fs.ErrNotExist) {
		return d.folder.present()
	} else if err == nil {
		_, err = d.folder.keepAside(d.stem(), ".json", data)
	}
	return err
}
