package store

import "sync"

// background writes on a goroutine of its own, so that a slow disk holds up no frame.
type background struct {
	writing sync.WaitGroup
	mutex   sync.Mutex
	// waiting is what is yet to be written. After a failure it waits for the next try.
	waiting []byte
	busy    bool
	failure error
}

// send has write called with all that waits, which merge makes from what did and what is new.
func (b *background) send(data []byte, merge func(older, newer []byte) []byte, write func([]byte) error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.waiting = merge(b.waiting, data); b.busy {
		return
	}
	b.busy = true
	b.writing.Go(func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for len(b.waiting) > 0 {
			next := b.waiting
			b.waiting = nil
			b.mutex.Unlock()
			err := write(next)
			b.mutex.Lock()
			if b.failure = err; err != nil {
				b.waiting = merge(next, b.waiting)
				break
			}
		}
		b.busy = false
	})
}

// Status reports whether a write is under way, and why the latest one that ended failed.
func (b *background) Status() (busy bool, failure error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.busy, b.failure
}

// Wait returns once all that was sent has been written, or has failed to be.
func (b *background) Wait() error {
	b.writing.Wait()
	_, failure := b.Status()
	return failure
}
