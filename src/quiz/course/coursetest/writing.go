package coursetest

import (
	"testing"

	"compuclick/src/ui"
)

// CheckWriting holds a game's own screen to the rule that the course's cards are held to: no text
// runs into any other, and no gap is left unfilled.
func CheckWriting(t *testing.T, c *ui.Canvas) {
	t.Helper()
	checkWriting(t, c)
}
