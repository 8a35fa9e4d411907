package main

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/quiz/mark"
	"compuclick/src/sheet"
)

type markCommand struct {
	Key   string `arg:"" help:"The right answer, as it is written in a pack."`
	Typed string `arg:"" help:"What a child typed."`
}

// Run prints the verdict. A wrong answer is no failure of the command.
func (m markCommand) Run(c *console) error {
	cell := strings.TrimSpace(m.Key)
	if unguarded := sheet.Unguard(cell); unguarded != "" {
		cell = unguarded
	}
	key := mark.Key{Accepted: mark.Alternatives(cell)}
	if len(key.Accepted) == 0 {
		return usageError("the key is empty")
	}
	_, err := fmt.Fprintln(c.out, key.Mark(m.Typed))
	return err
}

// shieldNegatives puts -- before an answer of mark's, such as -4, that would be taken for a flag.
func shieldNegatives(args []string) []string {
	command := slices.Index(args, "mark")
	if command < 0 {
		return args
	}
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if i > command && strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && arg != "-h" {
			return slices.Concat(args[:i], []string{"--"}, args[i:])
		}
	}
	return args
}
