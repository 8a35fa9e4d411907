package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"compuclick/src/store"
)

// build is "windowed" in a program that is started with no terminal to print to.
var build = "console"

// crashLog is a file that the runtime writes to if the program dies, in Go or in SDL. It has to
// be opened beforehand, so a run that ends well removes it.
type crashLog struct{ file *os.File }

func openCrashLog(cache store.Folder) crashLog {
	dir := cache.Path("logs")
	sweepLogs(dir)
	_ = os.MkdirAll(dir, 0o777) // with no log, a crash is still printed
	file, err := os.CreateTemp(dir, time.Now().Format("crash-2006-01-02-150405-*.log"))
	if err != nil {
		return crashLog{}
	}
	fmt.Fprintf(file, "%s on %s/%s\n", versionLine(), runtime.GOOS, runtime.GOARCH)
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return crashLog{file}
}

// sweepLogs removes the logs of runs that were killed, which hold only their first line.
func sweepLogs(dir string) {
	const firstLineAtMost = 200
	names, _ := fs.Glob(os.DirFS(dir), "crash-*.log")
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Size() < firstLineAtMost && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(path)
		}
	}
}

// close must be deferred. After a panic it keeps the log, says where it is, and lets the panic go on.
func (l crashLog) close(c *console) {
	if l.file == nil {
		return
	}
	if cause := recover(); cause != nil {
		// Written now, because the message box may never be answered.
		fmt.Fprintf(l.file, "%v\n\n%s\n", cause, debug.Stack())
		c.alert("Sorry, the game has crashed. There is a report in " + l.file.Name())
		panic(cause)
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_, _ = l.file.Close(), os.Remove(l.file.Name())
}
