package figure_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"compuclick/src/quiz/course/figure"
)

// Read from the drawing, each column must hold by itself: its digits and its note give its answer.
func TestEveryColumnOfASumIsTrueByItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		top := 1000 + rng.IntN(4000)
		sum := figure.ColumnSum{Top: top, Bottom: 1000 + rng.IntN(top-999), Minus: rng.IntN(2) == 0, Solved: true}
		columns := map[float32][]int{} // top, bottom, then any answer and any note
		for _, label := range sum.Picture().Labels {
			if digit, err := strconv.Atoi(label.Phrase.Name); err == nil {
				columns[label.At.X] = append(columns[label.At.X], digit)
			}
		}
		result := top + sum.Bottom
		if sum.Minus {
			result = top - sum.Bottom
		}
		if result < 1000 {
			continue
		}
		for _, column := range columns {
			got := column[0] + column[1]
			switch hasNote := len(column) == 4; {
			case sum.Minus && hasNote:
				got = column[3] - column[1]
			case sum.Minus:
				got = column[0] - column[1]
			case hasNote:
				got += column[3]
			}
			if got%10 != column[2] {
				t.Fatalf("%+v has the column %v", sum, column)
			}
		}
	}
}
