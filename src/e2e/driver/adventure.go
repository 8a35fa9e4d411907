package driver

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/course"
	"compuclick/src/store"
)

// SaveAdventureAt gives the guest a campaign that carries on from one area of a stage. Its gates
// have been through all of year 3's maths but the times tables, so they ask first what Screen.Answer can work out.
func SaveAdventureAt(data store.Folder, id stage.ID, area stage.AreaName, difficulty string) error {
	var cleared []string
	for _, earlier := range stage.Order[:slices.Index(stage.Order[:], id)] {
		cleared = append(cleared, fmt.Sprintf("%q: 80", earlier))
	}
	const year = 3
	var asked []string
	for _, skill := range course.OfYear(year) {
		if skill.Facts == nil {
			asked = append(asked, fmt.Sprintf("%q", skill.Fact()))
		}
	}
	if err := data.Make(); err != nil {
		return err
	}
	return data.WriteGuestSave("adventure", 2, fmt.Appendf(nil,
		`{"year": %d, "best": {%s}, "underway": {"stage": %q, "at": %q, "difficulty": %q}, "questions": {"asked": [%s]}}`,
		year, strings.Join(cleared, ","), id, area, difficulty, strings.Join(asked, ",")))
}
