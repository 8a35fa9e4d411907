// Package assets embeds everything that the program needs, so that it runs from one file.
package assets

import "embed"

// Files holds music/NAME.ogg, sounds/NAME.ogg and lang/TAG.json.
//
//go:embed music/*.ogg sounds/*.ogg lang/*.json
var Files embed.FS
