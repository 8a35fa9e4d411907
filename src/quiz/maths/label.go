package maths

import (
	"slices"
	"strings"
	"sync"

	"compuclick/src/formula"
)

// idOf returns the name under which a problem is logged. Releases share it, so it cannot change.
func idOf(problem *formula.Formula) string {
	return "maths/" + strings.ReplaceAll(problem.Text, " ", "")
}

// Label returns the readable text of a very hard problem, given the ID under which it was logged.
// It reports false for any other ID, those of plain sums included.
func Label(id string) (string, bool) {
	label, ok := hardLabels()[id]
	return label, ok
}

var hardLabels = sync.OnceValue(func() map[string]string {
	labels := map[string]string{}
	for _, f := range slices.Concat(hardTopics...) {
		for p := range f.all() {
			written := f.write(p.settings)
			labels[idOf(written)] = written.Text
		}
	}
	return labels
})
