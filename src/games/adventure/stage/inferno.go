package stage

import (
	"compuclick/src/game"
	"compuclick/src/words"
)

// InfernoLevels is how many floors come before the Inferno's last boss.
const InfernoLevels = 50

// infernoFloors generates the climb: fights that grow, with a gate after each. The seed is fixed,
// so that grades compare and a saved checkpoint means the same next time.
func infernoFloors() []Area {
	const checkpointEvery, zoneEvery, missionEvery = 4, 18, 10
	rng := game.Seed(50).Stream(0)
	zones := [...]words.ID{"adventure.zone.embers", "adventure.zone.furnace", "adventure.zone.whiteheat"}
	areas := make([]Area, InfernoLevels)
	for i := range areas {
		area := &areas[i]
		area.Level, area.NoCheckpoint = i+1, i%checkpointEvery != 0
		if i%zoneEvery == 0 {
			area.Zone = zones[i/zoneEvery]
		}
		if i%2 == 1 {
			area.Doors = 3 + rng.IntN(2)
			continue
		}
		landing := &Floor{Size: [2]float32{8, 7}, Rise: 0.4}
		arena := &Floor{
			Size: [2]float32{float32(16 + 2*rng.IntN(3)), 17}, Gap: 2, Rise: 1, Side: float32(rng.IntN(9) - 4),
			Pillars: rng.IntN(3) == 0,
		}
		arena.Bar = !arena.Pillars && i > zoneEvery && rng.IntN(3) == 0
		for range 3 + i/16 {
			arena.Bugs = append(arena.Bugs, placedBugs[rng.IntN(min(3+i/4, len(placedBugs)))])
		}
		if i > 0 && !area.NoCheckpoint {
			landing.Item = Heart
		}
		if i%missionEvery == 4 {
			landing.Right = &Floor{Size: [2]float32{5, 5}, Gap: 2, Rise: 0.8, Item: MissionItem}
		}
		area.Floors, area.Pops = []*Floor{landing, arena}, 1+i/24
	}
	return areas
}
