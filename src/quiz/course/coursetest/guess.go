package coursetest

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"compuclick/src/quiz/course/kit"
)

// offer is the choices of one question, the answer first.
type offer []kit.Value

func offerOf(answer kit.Value, wrong []kit.Slip) offer {
	choices := offer{answer}
	for _, slip := range wrong {
		choices = append(choices, slip.Value)
	}
	return choices
}

// clue is something that can be seen of a choice without doing the question.
type clue func(choices offer, index int) int

func length(v kit.Value) int {
	if v.Shown.Picture != nil {
		return 0
	}
	return utf8.RuneCountInString(v.String())
}

func lastDigit(v kit.Value) int {
	text := v.String()
	if at := strings.LastIndexFunc(text, unicode.IsDigit); at >= 0 && v.Shown.Picture == nil {
		return int(text[at])
	}
	return 0
}

// counting returns the clue that counts the choices which stand in a relation to one.
func counting(related func(other, own kit.Value) bool) clue {
	return func(choices offer, index int) (count int) {
		for _, other := range choices {
			if related(other, choices[index]) {
				count++
			}
		}
		return count
	}
}

var clues = map[string]clue{
	"rank":              counting(func(other, own kit.Value) bool { return own.Size != nil && other.Size.Cmp(own.Size) < 0 }),
	"rank by length":    counting(func(other, own kit.Value) bool { return length(other) < length(own) }),
	"shared length":     counting(func(other, own kit.Value) bool { return length(other) == length(own) }),
	"last digit":        func(choices offer, index int) int { return lastDigit(choices[index]) },
	"shared last digit": counting(func(other, own kit.Value) bool { return lastDigit(other) == lastDigit(own) }),
}

// MostGain is how far above chance a guesser may score. Some skills have few answers, or answers
// near 0 with nothing below them, and 720 questions leave about 0.02 of noise.
const MostGain = 0.13

// checkGuessers has a guesser learn, from half of the questions, which value of a clue is most often
// right, and then try the other half.
func checkGuessers(t *testing.T, offers map[int][]offer) {
	t.Helper()
	for name, clue := range clues {
		for choices, all := range offers {
			var halves [2][]offer
			for i, one := range all {
				halves[i%2] = append(halves[i%2], one)
			}
			gain := (gainOf(clue, halves[0], halves[1]) + gainOf(clue, halves[1], halves[0])) / 2
			if gain > MostGain {
				t.Errorf("among %d choices, guessing by %s beats chance by %.2f", choices, name, gain)
			}
			if choices == 4 {
				t.Logf("gain by %s: %.3f", name, gain)
			}
		}
	}
}

func gainOf(clue clue, learned, tried []offer) (gain float64) {
	rights, seen := map[int]float64{}, map[int]float64{}
	for _, choices := range learned {
		rights[clue(choices, 0)]++
		for i := range choices {
			seen[clue(choices, i)]++
		}
	}
	for _, choices := range tried {
		odds := func(index int) float64 { return rights[clue(choices, index)] / (seen[clue(choices, index)] + 1) }
		own, ties, isBest := odds(0), 0.0, true
		for i := range choices {
			other := odds(i)
			isBest = isBest && other <= own
			if other == own {
				ties++
			}
		}
		if isBest {
			gain += 1 / ties
		}
		gain -= 1 / float64(len(choices))
	}
	return gain / float64(len(tried))
}
