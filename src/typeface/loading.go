package typeface

import (
	"sync"
	"sync/atomic"
)

// loading is a value that is slow to make, and is made once, when it is first wanted.
type loading[T any] struct {
	load    func() T
	arrived func()
	once    sync.Once
	started atomic.Bool
	value   atomic.Pointer[T]
}

func newLoading[T any](arrived func(), load func() T) *loading[T] {
	return &loading[T]{load: load, arrived: arrived}
}

// loaded returns a value that is there already.
func loaded[T any](value T) *loading[T] {
	l := &loading[T]{}
	l.once.Do(func() { l.value.Store(&value) })
	return l
}

// wait returns the value, however long that takes.
func (l *loading[T]) wait() T {
	l.once.Do(func() {
		value := l.load()
		l.value.Store(&value)
		l.arrived()
	})
	return *l.value.Load()
}

// peek returns the value if it is ready. If not, it has it made in the background.
func (l *loading[T]) peek() (value T, ready bool) {
	if made := l.value.Load(); made != nil {
		return *made, true
	}
	if !l.started.Swap(true) {
		go l.wait()
	}
	return value, false
}
