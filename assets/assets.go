// Package assets embeds everything that the program needs, so that it runs from one file.
package assets

import "embed"

// Files holds music/NAME.ogg, sounds/NAME.ogg, lang/TAG.json and banks/NAME.tsv.
//
//go:embed music/*.ogg sounds/*.ogg lang/*.json banks/*.tsv
var Files embed.FS
