//go:build !windows

package speech

import "runtime"

// System returns this system's voice. It does nothing until Find is called.
func System() *Voice {
	if runtime.GOOS == "darwin" {
		return &Voice{engine: say{"/usr/bin/say"}, advice: "speech.get.macos", patience: patience}
	}
	return &Voice{engine: espeak{"espeak-ng"}, advice: "speech.get.linux", patience: patience}
}
