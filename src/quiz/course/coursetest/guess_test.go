package coursetest

import (
	"math/rand/v2"
	"testing"

	"compuclick/src/quiz/course/kit"
)

func TestEachGuesserFindsTheLeakThatItIsFor(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for name, numbers := range map[string]func(n int) [4]int{
		"rank":              func(n int) [4]int { return [4]int{n, n - 1, n + 1, n + 2} },
		"rank by length":    func(n int) [4]int { return [4]int{n * 10, n, n + 1, n + 2} },
		"shared length":     func(n int) [4]int { return [4]int{n, n * 10, n*10 + 1, n*10 + 2} },
		"last digit":        func(n int) [4]int { return [4]int{n*100 + 73, n*100 + 74, n*100 + 72, n*100 + 71} },
		"shared last digit": func(n int) [4]int { return [4]int{n, n + 10, n + 1, n + 2} },
	} {
		var offers []offer
		for range 200 {
			var choices offer
			for _, number := range numbers(20 + rng.IntN(60)) {
				choices = append(choices, kit.Whole(number))
			}
			offers = append(offers, choices)
		}
		if gain := gainOf(clues[name], offers[:100], offers[100:]); gain <= MostGain {
			t.Errorf("guessing by %s gains only %.2f", name, gain)
		}
	}
}

func TestWrittenMathsIsWorkedOutExactly(t *testing.T) {
	for written, want := range map[string]bool{
		"3/4 + 1 1/2 = 2 1/4": true, "0.1 + 0.2 = 0.3": true, "7 ÷ 2 = 3": false, "1/2 ÷ 1/4 = 2": true,
		"25% × 1,200,000 = 300,000": true, "−3 > −2": false, "2 + 3² = 11": true, "words": false,
	} {
		if Holds(written) != want {
			t.Errorf("%s: want %v", written, want)
		}
	}
}
