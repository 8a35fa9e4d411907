package main

import "compuclick/src/sheet"

// encodingFlag is for the rare file whose encoding cannot be worked out.
type encodingFlag struct {
	Encoding sheet.Encoding `help:"For a file that is not Unicode, if it cannot be told: big5, gbk or windows-1252." enum:",big5,gbk,windows-1252" default:"" placeholder:"NAME"`
}
