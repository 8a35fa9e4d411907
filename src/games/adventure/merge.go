package adventure

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/stage"
)

// mergeSaves keeps the latest save's choices, with every stage, best total and title that either has won.
func mergeSaves(latest, other game.Saved) game.Saved {
	merged, err := decode(latest)
	behind, otherErr := decode(other)
	if err != nil || otherErr != nil {
		return latest
	}
	if slices.Compare(behind.distance(), merged.distance()) > 0 {
		merged.Underway, merged.Weapons = behind.Underway, behind.Weapons
	}
	for id, best := range behind.Best {
		if own, cleared := merged.Best[id]; !cleared || best > own {
			merged.Best[id] = best
		}
	}
	if merged.Master == "" || behind.Master == grade.UltraMaster {
		merged.Master = behind.Master
	}
	return merged.encode()
}

// distance is how far a campaign has come: the stages cleared, and then the way into the next.
func (p *campaign) distance() []int {
	reached := p.reached()
	if p.Underway == nil || slices.Index(stage.Order[:], p.Underway.Stage) != reached {
		return []int{reached}
	}
	return []int{reached, len(p.Underway.Done)}
}
