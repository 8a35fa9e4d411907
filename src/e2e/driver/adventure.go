package driver

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/store"
)

// SaveAdventureAt gives the guest a campaign that carries on from one area of a stage.
func SaveAdventureAt(data store.Folder, id stage.ID, area int, difficulty string) error {
	var cleared []string
	for _, earlier := range stage.Order[:slices.Index(stage.Order[:], id)] {
		cleared = append(cleared, fmt.Sprintf("%q: 80", earlier))
	}
	if err := data.Make(); err != nil {
		return err
	}
	return data.WriteGuestSave("adventure", 1, fmt.Appendf(nil, `{"best": {%s}, "underway": {"stage": %q, "area": %d, "difficulty": %q}}`, strings.Join(cleared, ","), id, area, difficulty))
}
