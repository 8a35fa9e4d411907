package learn

// Form is how a player has lately been answering in the Journey.
type Form struct {
	// Success is the share of about the last eight answers that were right, in thousandths.
	Success int
	// Usual is how long a pick has lately taken.
	Usual Span
	// overChance, in thousandths, is 0 for guessing and 1000 for no misses. It looks further back than Success.
	overChance int
	// onEasy is the same for the easiest questions alone. A child who struggles does better there, and one who guesses does not.
	onEasy int
}

var firstForm = Form{Success: 800, Usual: 7 * Second, overChance: 600, onEasy: 600}

// hastyPick is too soon to have read a question and its chips.
const hastyPick = 1500 * Second / 1000

// leastTrust is in per cent.
const leastTrust = 15

// Trust is how far, in per cent, a right answer is believed not to be a guess.
func (f Form) Trust() int { return trustBetween(f.overChance, 120, 400) }

// effort is how far, in per cent, the player is believed to be trying, however many they miss.
func (f Form) effort() int {
	if f.Usual < hastyPick {
		return f.Trust()
	}
	return max(f.Trust(), trustBetween(f.onEasy, 220, 500))
}

func trustBetween(overChance, guessing, honest int) int {
	return min(max(100*(overChance-guessing)/(honest-guessing), leastTrust), 100)
}

func (f *Form) add(a *skillAnswer) {
	success, overChance, memory := 1000, 1000, 16
	if !a.right {
		// A miss costs what makes guessing come to nothing.
		success, overChance = 0, -1000/a.wrongChoices()
		if a.Took < hastyPick {
			memory = 6
		}
	}
	f.Success += (success - f.Success) / 8
	if !a.isReturn || !a.right {
		f.overChance += (overChance - f.overChance) / memory
	}
	if a.isEasiest {
		f.onEasy += (overChance - f.onEasy) / min(memory, 12)
	}
	if a.Way() != Built {
		f.Usual += (min(max(a.Took, 0), 15*Second) - f.Usual) / 8
	}
}

func (a *skillAnswer) wrongChoices() int {
	if a.Choices == 2 && a.Way() == Picked {
		return 1
	}
	return max(a.Choices-1, 2)
}
