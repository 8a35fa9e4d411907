package bank

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"compuclick/src/quiz"
	"compuclick/src/words"
)

// largestParts holds, for each year, a third of its largest total.
var largestParts = [...]int{5, 9, 30, 50, 90, 300}

// Totals asks for two numbers of four that make a total. No other pair makes it, and the two may
// have any places in the order of size.
func Totals(options Options) quiz.Topic {
	const leastTotal, leastReach = 5, 5
	most := largestParts[options.Year-FirstYear]
	var topic quiz.Topic
	for total := leastTotal; total <= 3*most; total++ {
		id := quiz.ID(totalPrefix + strconv.Itoa(total))
		reach := max(leastReach, min(most, total)/2)
		topic = append(topic, quiz.Item{ID: id, Pose: func(rng *rand.Rand) quiz.Question {
			sum, decoys := splitTotal(total, max(1, total/2-reach), total/2+reach, rng)
			return quiz.Question{
				ID: id, Skill: "maths/totals", Ask: words.Phrase{ID: "adventure.puzzle.total"},
				Prompt:      quiz.Text(twoGaps + Numeral(total)),
				Answer:      quiz.Text(sum.String()),
				Parts:       quiz.Texts(Numeral(sum.A), Numeral(sum.B)),
				Wrong:       quiz.Texts(Numeral(decoys[0]), Numeral(decoys[1])),
				Explanation: quiz.Text(sum.Solved()),
			}
		}})
	}
	return topic
}

// splitTotal draws a total's two parts and two decoys, all from low to high. It chooses the parts'
// places in the order of size first, and chooses again only if the total is too small to allow them.
func splitTotal(total, low, high int, rng *rand.Rand) (Sum, [2]int) {
	const tries = 400
	draw := func() int { return low + rng.IntN(high-low+1) }
	for {
		places := rng.Perm(4)
		for range tries {
			numbers := [4]int{draw(), 0, draw(), draw()}
			numbers[1] = total - numbers[0]
			sum := Sum{A: min(numbers[0], numbers[1]), B: max(numbers[0], numbers[1]), Op: Plus}
			decoys := [2]int{numbers[2], numbers[3]}
			slices.Sort(numbers[:])
			isDistinct := len(slices.Compact(numbers[:])) == len(numbers)
			if isDistinct && sum.A >= low && numbers[places[0]]+numbers[places[1]] == total && decoys[0]+decoys[1] != total {
				return sum, decoys
			}
		}
	}
}
