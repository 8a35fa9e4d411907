package learn

// pace is a player's usual time over one kind of right answer.
type pace struct {
	// mean is that of the logarithm of the time taken over quick.
	mean    float32
	answers float32
}

// paces keeps apart the kinds of answer whose times cannot be compared.
type paces struct {
	basicSums, others struct{ typed, still, moving pace }
}

func (p *paces) of(a *Answer, isBasic bool) *pace {
	ways := &p.others
	if isBasic {
		ways = &p.basicSums
	}
	switch {
	case a.Way() == Typed:
		return &ways.typed
	case a.Skill != "" || a.isRanked():
		return &ways.moving
	}
	return &ways.still
}

// follow takes in a time, and returns its lateness: the logarithm of how many times the usual it was.
func (p *pace) follow(took Span) float32 {
	const firstAnswers, mostAnswers = 3, 200
	lateness := log(float32(max(took, 1))/float32(quick)) - p.mean
	lateness = min(max(lateness, -mostLateness), mostLateness) // the player may have looked away
	p.answers = min(p.answers+1, mostAnswers)
	p.mean += lateness / (firstAnswers + p.answers)
	return lateness
}
