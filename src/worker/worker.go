// Package worker does all that may be slow, such as using a disk or another program, away from the
// frame's thread, and hands the results back to it.
package worker

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Job runs in the background, where it must touch nothing that the frame uses. What it returns, if
// anything, is then run on the frame's thread.
type Job func(*Task) (then func())

// Worker runs jobs and collects their results. Its methods are for the frame's thread.
type Worker struct {
	// Wake, if set, is called from any goroutine when there is something new to show. It must not block.
	Wake func()

	running sync.WaitGroup
	// unfinished counts the jobs whose last result has not been delivered.
	unfinished int

	mutex   sync.Mutex
	results []func()
}

// Go starts a job at once, beside any others.
func (w *Worker) Go(job Job) *Task { return w.After(nil, job) }

// After starts a job once the jobs of other tasks have run.
func (w *Worker) After(before []*Task, job Job) *Task {
	task := newTask(w)
	w.unfinished++
	w.running.Go(func() {
		defer close(task.ran)
		for _, earlier := range before {
			if earlier != nil {
				<-earlier.ran
			}
		}
		then := run(job, task)
		w.post(func() {
			w.unfinished--
			task.finish(then)
		})
	})
	return task
}

// Later runs a function on the frame's thread after a delay. The worker is not busy meanwhile.
func (w *Worker) Later(delay time.Duration, then func()) {
	time.AfterFunc(delay, func() { w.post(then) })
}

// run passes a job's panic on to the frame's thread, which stores the player's work before it dies.
func run(job Job, task *Task) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			task.PostRegardless(func() { panic(report) })
		}
	}()
	if task.Cancelled() {
		return nil
	}
	return job(task)
}

func (w *Worker) post(result func()) {
	w.mutex.Lock()
	w.results = append(w.results, result)
	w.mutex.Unlock()
	w.wake()
}

func (w *Worker) wake() {
	if w.Wake != nil {
		w.Wake()
	}
}

// Deliver runs the results that have come, in the order in which they came.
func (w *Worker) Deliver() {
	w.mutex.Lock()
	count := len(w.results)
	w.mutex.Unlock()
	for range count { // one at a time, so that a panic loses none of the rest
		w.nextResult()()
	}
}

func (w *Worker) nextResult() func() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	next := w.results[0]
	w.results[0] = nil
	w.results = w.results[1:]
	return next
}

// HasResults reports whether Deliver has anything to do.
func (w *Worker) HasResults() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return len(w.results) > 0
}

// Busy reports whether any job has yet to deliver its result.
func (w *Worker) Busy() bool { return w.unfinished > 0 }

// Settle waits for every job and delivers its result, and so for the jobs that those start. It is
// for when there are no frames to keep going.
func (w *Worker) Settle() {
	for w.Busy() {
		w.running.Wait()
		w.Deliver()
	}
}

// Queue runs its jobs one at a time, in order. A slow file holds up only its own queue.
type Queue struct {
	worker *Worker
	last   *Task
}

// NewQueue returns an empty queue.
func (w *Worker) NewQueue() *Queue { return &Queue{worker: w} }

// Go starts a job after those already in the queue.
func (q *Queue) Go(job Job) *Task {
	q.last = q.worker.After([]*Task{q.last}, job)
	return q.last
}

// After starts a job once those now in the queue have run. It does not hold up the queue.
func (q *Queue) After(job Job) *Task { return q.worker.After([]*Task{q.last}, job) }
