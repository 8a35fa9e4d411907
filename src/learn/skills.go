package learn

// Skills is what a player's answers in the Journey add up to.
type Skills struct{}

// add takes in a right or a wrong answer. The zone is how far the local time is ahead of UTC.
func (*Skills) add(*Answer, Span) {}
