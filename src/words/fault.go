package words

import (
	"errors"
	"io/fs"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/text/language"
)

// FaultError is an error that can be told in any language. Its Cause, if any, fills the phrase's Detail.
type FaultError struct {
	Phrase
	Cause error
}

// Fault returns an error that says a phrase.
func Fault(phrase Phrase) error { return FaultError{Phrase: phrase} }

// Because returns an error that says a phrase about another error.
func Because(phrase Phrase, cause error) error { return FaultError{phrase, cause} }

var english = sync.OnceValue(func() *Catalogue {
	catalogue, _ := Load(language.English) // it is built in, and tested
	return catalogue
})

func (f FaultError) Error() string { return english().Explain(f) }

func (f FaultError) Unwrap() error { return f.Cause }

// Explain tells an error in the catalogue's language, as far as its parts are known. Any goroutine may call it.
func (c *Catalogue) Explain(err error) string {
	switch err := err.(type) { //nolint:errorlint // this walks the chain one link at a time
	case FaultError:
		if err.Cause != nil {
			err.Detail = c.Explain(err.Cause)
		}
		return c.fill(err.Phrase)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, part := range err.Unwrap() {
			lines = append(lines, c.Explain(part))
		}
		return strings.Join(lines, "\n")
	case syscall.Errno:
		if id := systemFault(err); id != "" {
			return c.fill(Phrase{ID: id})
		}
	}
	if cause := errors.Unwrap(err); cause != nil {
		if context, ok := strings.CutSuffix(err.Error(), cause.Error()); ok {
			return context + c.Explain(cause)
		}
	}
	return err.Error()
}

// systemFault names the system's errors that a school meets.
func systemFault(code syscall.Errno) ID {
	const writeProtect, handleDiskFull, diskFull = 19, 39, 112 // Windows has numbers of its own
	windows := runtime.GOOS == "windows"
	switch {
	case code == syscall.ENOSPC, code == syscall.EDQUOT, windows && (code == diskFull || code == handleDiskFull):
		return "fault.disk.full"
	case code == syscall.EROFS, windows && code == writeProtect:
		return "fault.disk.readonly"
	case errors.Is(code, fs.ErrPermission):
		return "fault.disk.denied"
	case errors.Is(code, fs.ErrNotExist):
		return "fault.disk.missing"
	}
	return ""
}
