package store

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
)

const teacherFile = "teacher.json"

// Class is what a data folder's teacher has set.
type Class struct {
	Salt string `json:"salt,omitempty"`
	PIN  string `json:"pin,omitempty"`
}

// Class returns the folder's teacher file.
func (f Folder) Class() *Document[Class] { return NewDocument[Class](f, teacherFile, 1) }

func (c Class) hash(pin string) string {
	sum := sha256.Sum256([]byte(c.Salt + pin))
	return hex.EncodeToString(sum[:])
}

// ClassWithPIN returns a class that a PIN opens. It is hashed only so that it cannot be read off.
func ClassWithPIN(pin string) Class {
	c := Class{Salt: rand.Text()}
	c.PIN = c.hash(pin)
	return c
}

// Opens reports whether a PIN is the class's.
func (c Class) Opens(pin string) bool { return c.PIN == c.hash(pin) }

// PIN returns what guards the teacher's screens. While the class folder is away, that is the PIN that
// it last had. With any error but a DamagedError, nobody should be let in.
func (s *Store) PIN() (Class, error) {
	type outcome struct {
		class Class
		err   error
	}
	read := make(chan outcome, 1)
	awayErr := s.briefly(func() error {
		class, err := s.copyPIN()
		read <- outcome{class, err}
		return s.Reach()
	})
	if awayErr == nil {
		result := <-read
		return result.class, result.err
	}
	if s.local() != "" {
		if copied, err := s.local().Class().sight(Class{}); err == nil && copied.exists {
			return copied.value, nil
		}
	}
	return Class{}, &UnknownPINError{awayErr}
}

// UnknownPINError is returned when the class folder is away, and this computer has never read its PIN.
type UnknownPINError struct{ Cause error }

func (e *UnknownPINError) Error() string { return e.Cause.Error() }

func (e *UnknownPINError) Unwrap() error { return e.Cause }

// copyPIN reads the class folder's PIN, and keeps a copy on this computer.
func (s *Store) copyPIN() (Class, error) {
	load := s.Folder.Class().Load
	if file := s.Folder.guardingFile(); s.ReadOnly || file != teacherFile {
		load = NewDocument[Class](s.Folder, file, 1).Peek
	}
	class, err := load(Class{})
	if _, damaged := errors.AsType[*DamagedError](err); err != nil && !damaged || s.local() == "" || s.Reach() != nil {
		return class, err
	}
	if copied, copyErr := s.local().Class().sight(Class{}); copyErr != nil || !copied.exists || copied.value != class {
		_ = s.local().Class().Save(class) // without it, the screens stay shut while the folder is away
	}
	return class, err
}

// guardingFile returns the teacher's file or, if a sync program has renamed both sides of a conflict, one of those.
func (f Folder) guardingFile() string {
	if _, err := os.Stat(f.Path(teacherFile)); errors.Is(err, fs.ErrNotExist) {
		renamed, _ := fs.Glob(os.DirFS(string(f)), teacherFile+".*[0-9]") // the pattern is well formed
		return append(renamed, teacherFile)[0]
	}
	return teacherFile
}

// SetPIN needs the class folder.
func (s *Store) SetPIN(class Class) error {
	if err := s.Reach(); err != nil {
		return err
	}
	if _, err := s.Folder.Class().Peek(Class{}); errors.Is(err, ErrNewer) {
		return err
	}
	data, err := s.Folder.Class().encode(envelope[Class]{Version: 1, Data: class})
	if err == nil {
		err = s.publish(teacherFile, data)
	}
	if err != nil {
		return err
	}
	_, err = s.copyPIN()
	return err
}
