// Package kit is what the course's skills are written with: numbers in exact arithmetic, problems
// with the mistakes that children make, and a fair choice of wrong answers.
package kit

import "math/rand/v2"

// Level is how hard a skill's question is.
type Level int

// The levels.
const (
	Easy Level = iota + 1
	Middling
	Hard
)

// Dice is all that a skill's question depends on.
type Dice struct {
	*rand.Rand
	Level Level
}

// Between returns a number from least to most.
func (d Dice) Between(least, most int) int { return least + d.IntN(most-least+1) }

// Heads is true half of the time.
func (d Dice) Heads() bool { return d.IntN(2) == 0 }

// Several returns that many different numbers from least to most, in a random order.
func (d Dice) Several(count, least, most int) []int {
	if count > most-least+1 {
		panic("kit: there are too few numbers to choose from")
	}
	var numbers []int
	taken := map[int]bool{}
	for len(numbers) < count {
		if n := d.Between(least, most); !taken[n] {
			taken[n] = true
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// ByLevel returns the one of three things that suits the level.
func ByLevel[T any](d Dice, easy, middling, hard T) T {
	return [...]T{easy, middling, hard}[d.Level-Easy]
}

// OneOf returns one of some things.
func OneOf[T any](d Dice, things ...T) T { return things[d.IntN(len(things))] }
