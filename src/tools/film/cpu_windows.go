package film

import (
	"syscall"
	"time"
)

// cpuTime returns what all of the program's threads have used. Windows counts it in steps of about 16 ms.
func cpuTime() time.Duration {
	const unit = 100 * time.Nanosecond
	var created, ended, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // neither fails for a program's own process
	_ = syscall.GetProcessTimes(self, &created, &ended, &kernel, &user)
	length := func(t syscall.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * unit
	}
	return length(kernel) + length(user)
}
