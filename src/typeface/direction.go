package typeface

import (
	"reflect"
	"slices"

	"github.com/go-text/typesetting/bidi"
)

// levelsOf returns each rune's level by the Unicode bidi algorithm: odd levels run from the right.
// The line's own direction is that of its first letter.
func levelsOf(text []rune) []int {
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(text, bidi.Neutral)
	// The library's runs merge levels 0 and 2, which would carry the English after a number to the
	// left of the Arabic before it. Only this field tells them apart.
	resolved := reflect.ValueOf(runs).FieldByName("levels")
	levels := make([]int, len(text))
	for i := range resolved.Len() {
		levels[i] = int(resolved.Index(i).Int())
	}
	return levels
}

// reorder puts pieces in the order that they are seen in, from the left (the algorithm's rule L2).
func reorder(pieces []Piece) {
	highest := 0
	for _, piece := range pieces {
		highest = max(highest, piece.level)
	}
	for level := highest; level > 0; level-- {
		start := 0
		for end := range len(pieces) + 1 {
			if end == len(pieces) || pieces[end].level < level {
				slices.Reverse(pieces[start:end])
				start = end + 1
			}
		}
	}
}
