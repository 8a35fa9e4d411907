package app

import (
	"sync"
	"time"
)

// waker passes the worker's news on to the frame's thread, while that is asleep.
type waker struct {
	mutex    sync.Mutex
	listener func()
	// missed is set when there has been news that no listener heard.
	missed bool
}

func (w *waker) wake() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.listener == nil {
		w.missed = true
		return
	}
	w.listener()
	w.listener = nil
}

// listen has the next news call a listener, once. It reports false if there is news already.
func (w *waker) listen(listener func()) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.missed {
		w.missed = false
		return false
	}
	w.listener = listener
	return true
}

func (w *waker) stopListening() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.listener = nil
}

// AwaitFirstScreen lets the worker run until there is a screen, or until patience ends. It is for
// before the first frame.
func (a *App) AwaitFirstScreen(patience time.Duration) {
	a.Await(func() bool { return len(a.stack.screens) > 0 }, patience)
}

// Await delivers the worker's results while there are no frames to do it.
func (a *App) Await(ended func() bool, patience time.Duration) {
	timeUp := time.After(patience)
	defer a.waker.stopListening()
	for a.Worker.Deliver(); !ended(); a.Worker.Deliver() {
		news := make(chan struct{})
		if !a.waker.listen(func() { close(news) }) {
			continue
		}
		select {
		case <-news:
		case <-timeUp:
			return
		}
	}
}
