package learn

// Form is how a player has lately been answering in the Journey.
type Form struct {
	// Success is the share of about the last eight answers that were right, in thousandths.
	Success int
	// Usual is how long a pick has lately taken.
	Usual Span
	// overChance, in thousandths, is 0 for guessing and 1000 for no misses. It looks further back than Success.
	overChance int
}

var firstForm = Form{Success: 800, Usual: 7 * Second, overChance: 600}

// hastyPick is too soon to have read a question and its chips.
const hastyPick = 1500 * Second / 1000

// Trust is how far, in per cent, a right answer is believed not to be a guess.
func (f Form) Trust() int {
	const guessing, honest, least = 120, 400, 15
	return min(max(100*(f.overChance-guessing)/(honest-guessing), least), 100)
}

func (f *Form) add(a *skillAnswer) {
	success, overChance, memory := 1000, 1000, 16
	if !a.right {
		// A miss costs what makes guessing come to nothing.
		success, overChance = 0, -1000/max(a.Choices-1, 2)
		if a.Took < hastyPick {
			memory = 6
		}
	}
	f.Success += (success - f.Success) / 8
	if !a.isReturn || !a.right {
		f.overChance += (overChance - f.overChance) / memory
	}
	if a.Way() != Built {
		f.Usual += (min(max(a.Took, 0), 15*Second) - f.Usual) / 8
	}
}
