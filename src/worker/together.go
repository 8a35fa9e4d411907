package worker

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Together is for a job. It runs steps at once and waits for them all. A step's panic becomes the job's.
func Together(steps ...func()) {
	var running sync.WaitGroup
	panics := make(chan string, len(steps))
	for _, step := range steps {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				}
			}()
			step()
		})
	}
	running.Wait()
	if len(panics) > 0 {
		panic(<-panics)
	}
}
