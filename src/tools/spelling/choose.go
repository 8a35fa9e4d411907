package main

import "slices"

// trio is the wrong answers of one question.
type trio [3]string

// choose picks three of at least three misspellings, which are in order of merit. Three separate
// slips all point at the word, and a pupil could pick it as the one most like the rest. So choose
// takes the best three that do not give it away, and the first three if all do.
func choose(word string, misspellings []string) trio {
	for k := range misspellings {
		for j := range k {
			for i := range j {
				wrong := trio{misspellings[i], misspellings[j], misspellings[k]}
				if !slices.Equal(centres(word, wrong), []string{word}) {
					return wrong
				}
			}
		}
	}
	return trio(misspellings)
}

// centres returns the answers whose total distance from the others is least.
func centres(word string, wrong trio) []string {
	answers := append([]string{word}, wrong[:]...)
	var nearest []string
	var least int
	for _, answer := range answers {
		total := 0
		for _, other := range answers {
			total += distance(answer, other)
		}
		switch {
		case nearest == nil || total < least:
			nearest, least = []string{answer}, total
		case total == least:
			nearest = append(nearest, answer)
		}
	}
	return nearest
}

// distance counts the slips between two spellings: a letter added, dropped or changed, or two
// neighbours swapped.
func distance(a, b string) int {
	slips := make([][]int, len(a)+1)
	for i := range slips {
		slips[i] = make([]int, len(b)+1)
		for j := range slips[i] {
			switch {
			case i == 0 || j == 0:
				slips[i][j] = i + j
			case a[i-1] == b[j-1]:
				slips[i][j] = slips[i-1][j-1]
			default:
				slips[i][j] = 1 + min(slips[i-1][j], slips[i][j-1], slips[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					slips[i][j] = min(slips[i][j], 1+slips[i-2][j-2])
				}
			}
		}
	}
	return slips[len(a)][len(b)]
}
