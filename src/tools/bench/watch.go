package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"compuclick/src/e2e/driver"
)

// watch prints the share of a core that the program uses while meanwhile runs over and over.
func (b *bench) watch(what string, player *driver.Player, meanwhile func()) (share, peak float64) {
	share, peak = b.measure(player, meanwhile)
	files := b.megabytes(player.Process.Process.Pid, "RssFile:")
	fmt.Printf("%-48s %4.1f%% of a core, peak memory %.0f MB (%.0f MB is mapped files)\n", what, 100*share, peak, files)
	return share, peak
}

// measure is watch that prints nothing. The peak of memory is in megabytes.
func (b *bench) measure(player *driver.Player, meanwhile func()) (share, peak float64) {
	rest()
	pid := player.Process.Process.Pid
	began, before := time.Now(), b.cpuTime(pid)
	for time.Since(began) < watchTime {
		meanwhile()
	}
	share = (b.cpuTime(pid) - before).Seconds() / time.Since(began).Seconds()
	return share, b.megabytes(pid, "VmHWM:")
}

// cpuTime adds up the scheduler's count for each thread, which is finer than the clock tick.
func (b *bench) cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		total += time.Duration(b.numberAfter("", thread))
	}
	return total
}

func (b *bench) megabytes(pid int, label string) float64 {
	return float64(b.numberAfter(label, fmt.Sprintf("/proc/%d/status", pid))) * 1024 / 1e6
}

func (b *bench) numberAfter(label, path string) (number int64) {
	text, err := os.ReadFile(path)
	if err == nil {
		_, after, _ := strings.Cut(string(text), label)
		_, err = fmt.Sscan(after, &number)
	}
	if err != nil {
		b.Fatal("reading ", path, ": ", err)
	}
	return number
}
