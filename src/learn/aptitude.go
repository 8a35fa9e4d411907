package learn

import "compuclick/src/quiz/bank"

// aptitude is what a player knew before being asked: a logistic regression on the first answer of
// each family.
type aptitude struct {
	ops    [len(bank.Ops)]float32
	tables [GridSize]float32
	// other is for facts that are not sums.
	other float32
}

// expect returns the strength of a fact whose family has not been asked.
func (a *aptitude) expect(sum *gauge) float32 {
	if !sum.isSum {
		return a.other
	}
	strength := firstStrength - costOfHardness*sum.hardness + a.ops[opIndex(sum.op)]
	for _, table := range sum.tables() {
		strength += a.tables[table-1]
	}
	return strength
}

// follow takes in how much better a first answer was than expected.
func (a *aptitude) follow(sum *gauge, surprise float32) {
	if !sum.isSum {
		a.other += opRate * surprise
		return
	}
	a.ops[opIndex(sum.op)] += opRate * surprise
	a.ops[opIndex(inverses[sum.op])] += opRate * surprise / 2
	for _, table := range sum.tables() {
		a.tables[table-1] += tableRate * surprise
	}
}
