package main

import "compuclick/src/sheet"

// encodingFlag is for the rare file whose encoding cannot be worked out.
type encodingFlag struct {
	Encoding sheet.Encoding `help:"For a file that is not Unicode, if it cannot be told: windows-1252, mac-roman, big5, gbk or any other usual name." placeholder:"NAME"`
}
