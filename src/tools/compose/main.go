// Compose renders the scores in assets/sheet to the Ogg Vorbis files in assets/music and
// assets/sounds. Run it from the repository root, with names to render only those scores:
//
//	go run ./src/tools/compose [NAME ...]
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
)

func main() {
	if err := run("assets", os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "compose:", err)
		os.Exit(1)
	}
}

// run renders the named scores, or all of them, and reports the figures of each.
func run(assets string, names []string, report io.Writer) error {
	pieces, err := findPieces(assets)
	if err != nil {
		return err
	}
	for _, name := range names {
		if !slices.ContainsFunc(pieces, func(p piece) bool { return p.name == name }) {
			return fmt.Errorf("there is no score named %q", name)
		}
	}
	for _, p := range pieces {
		if len(names) > 0 && !slices.Contains(names, p.name) {
			continue
		}
		if err := p.render(report); err != nil {
			return err
		}
	}
	return nil
}
