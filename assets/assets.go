// Package assets embeds everything that the program needs, so that it runs from one file.
package assets

import "embed"

// Files holds music/NAME.ogg, sounds/NAME.ogg, lang/TAG.json, banks/NAME.tsv and stages/ID.json.
//
//go:embed music/*.ogg sounds/*.ogg lang/*.json banks/*.tsv stages/*.json
var Files embed.FS
