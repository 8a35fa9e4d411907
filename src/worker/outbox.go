package worker

import "sync"

// Outbox holds what the frame wants written to one file. Whichever job gets there first writes all
// that waits, in order, so a slow disk never falls ever further behind.
type Outbox[T any] struct {
	// file is held while the file is used, which may be for long; mutex, only for a moment.
	file, mutex sync.Mutex
	waiting     []T
}

// Add never waits for the disk.
func (o *Outbox[T]) Add(items ...T) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.waiting = append(o.waiting, items...)
}

// Take is for a job. It calls use with all that waits, which may be nothing, while no other job has the file.
func (o *Outbox[T]) Take(use func(items []T)) {
	o.file.Lock()
	defer o.file.Unlock()
	o.mutex.Lock()
	items := o.waiting
	o.waiting = nil
	o.mutex.Unlock()
	use(items)
}
