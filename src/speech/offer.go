package speech

import (
	"cmp"
	"slices"
)

// offer is a voice that a system has. The lowest rank is the best.
type offer struct {
	name     string
	language Language
	rank     int
}

// bestOf returns the name of each language's best voice.
func bestOf(offered []offer) map[Language]string {
	slices.SortStableFunc(offered, func(a, b offer) int { return cmp.Compare(a.rank, b.rank) })
	best := map[Language]string{}
	for _, voice := range offered {
		if voice.language != anyLanguage && best[voice.language] == "" {
			best[voice.language] = voice.name
		}
	}
	return best
}
