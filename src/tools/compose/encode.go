package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"

	"compuclick/src/tools/compose/audio"
)

// vorbisQuality is oggenc's scale, from -1 to 10.
type vorbisQuality int

// encode compresses a sound. The stream's serial number is fixed, because oggenc would
// otherwise pick a random one and change every file on every run.
func encode(sound audio.Stereo, quality vorbisQuality, comment string) ([]byte, error) {
	cmd := exec.Command("oggenc", "--quiet", "--serial=1", "--comment="+comment, "--quality="+strconv.Itoa(int(quality)),
		"--raw", "--raw-bits=16", "--raw-chan=2", "--raw-endianness=0", "--raw-rate="+strconv.Itoa(audio.Rate), "-")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(sound.PCM()), os.Stderr
	ogg, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("running oggenc (from vorbis-tools): %w", err)
	}
	return ogg, nil
}
