package sim

import (
	"testing"

	"compuclick/src/quiz/course/kit"
)

func TestOnlyWrittenMethodsNeedPaper(t *testing.T) {
	for sum, want := range map[string]bool{
		"347 + 199": false, "4500 + 2300": false, "2,347 + 1,586": true, "12.75 − 3.48": true, "3/4 + 1/8": false,
		"48 × 12": false, "40 × 300": false, "3.456 × 100": false, "47 × 23": true, "1872 ÷ 8": true, "782 ÷ 23": true,
	} {
		if needsPaper(kit.Prompt{Maths: kit.Line("%s", sum)}.Content()) != want {
			t.Errorf("%s: want %v", sum, want)
		}
	}
}
