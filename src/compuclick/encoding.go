package main

import (
	"fmt"

	"compuclick/src/sheet"
	"compuclick/src/store"
)

// encodingFlag is for a file that does not say what encoding it is in.
type encodingFlag struct {
	Encoding sheet.Encoding `help:"For a file that is not Unicode, in place of a guess: windows-1252, mac-roman, big5, gbk or any other usual name." placeholder:"NAME"`
}

// showGuess quotes a file whose encoding has to be guessed, so that a wrong guess is not silent.
func (f encodingFlag) showGuess(c *console, path string) {
	if f.Encoding != "" {
		return
	}
	samples := store.ReadSamples(path)
	if len(samples) == 0 || !samples[0].Guessed {
		return
	}
	c.log(fmt.Sprintf("%s is taken to be in %s, which gives %q. If that is garbled, name its encoding, such as --encoding big5",
		path, samples[0].Encoding, samples[0].Text))
}
