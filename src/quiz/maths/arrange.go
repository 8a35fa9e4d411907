package maths

import "slices"

// arrange reorders a ring to bring more slips side by side.
func arrange(f *family, problems []problem) {
	var a arrangement
	var room [mostSlips]Value
	var places [MostChoices]int
	for i, p := range problems {
		places[i] = i
		slips := f.appendSlips(room[:0], p)
		for j := range problems {
			if slices.Contains(slips, problems[j].answer) {
				a.bonds[i][j]++
				a.bonds[j][i]++
			}
		}
	}
	a.order = places[:len(problems)]
	for improved := true; improved; {
		improved = a.turnStretch() || a.moveOne()
	}
	var before [MostChoices]problem
	copy(before[:], problems)
	for i, from := range a.order {
		problems[i] = before[from]
	}
}

// arrangement is an order of problems round a ring.
type arrangement struct {
	order []int
	// bonds counts how many of two problems have the other's answer as a slip.
	bonds [MostChoices][MostChoices]int8
}

// at returns the problem at a place, which may be once round the ring.
func (a *arrangement) at(place int) int {
	if place >= len(a.order) {
		place -= len(a.order)
	}
	return a.order[place]
}

// turnStretch reverses a stretch, if there is one whose ends then bond better.
func (a *arrangement) turnStretch() bool {
	for i := range len(a.order) - 2 {
		before, first := a.at(i), a.at(i+1)
		for j := i + 2; j < len(a.order); j++ {
			last, after := a.at(j), a.at(j+1)
			if a.bonds[before][last]+a.bonds[first][after] > a.bonds[before][first]+a.bonds[last][after] {
				slices.Reverse(a.order[i+1 : j+1])
				return true
			}
		}
	}
	return false
}

// moveOne moves a problem, if there is one that bonds better between two others.
func (a *arrangement) moveOne() bool {
	for i, p := range a.order {
		now := a.gain(p, a.at(i+len(a.order)-1), a.at(i+1))
		for j, left := range a.order {
			right := a.at(j + 1)
			if left == p || right == p || a.gain(p, left, right) <= now {
				continue
			}
			rest := slices.Delete(a.order, i, i+1)
			a.order = slices.Insert(rest, slices.Index(rest, left)+1, p)
			return true
		}
	}
	return false
}

// gain is what a problem adds to the bonds by standing between two others.
func (a *arrangement) gain(p, left, right int) int8 {
	return a.bonds[left][p] + a.bonds[p][right] - a.bonds[left][right]
}
