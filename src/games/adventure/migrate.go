package adventure

import (
	"encoding/json"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// corridorBosses gives the areas that held the bosses in version 1 of the save, whose stages were
// corridors and whose checkpoint was an area's index. The last is each stage's last area.
var corridorBosses = map[stage.ID][]int{
	stage.Prologue: {11}, stage.Chinese: {19}, stage.English: {19}, stage.Maths: {19}, stage.Social: {19},
	stage.Final1: {2, 5, 8, 11}, stage.Final2: {9}, stage.Inferno: {51},
}

// migrate brings a campaign that was decoded from a save of version 1 up to date.
func (p *campaign) migrate(saved game.Saved) error {
	var old struct {
		Underway struct {
			Area *uint16 `json:"area"`
		} `json:"underway"`
	}
	err := json.Unmarshal(saved, &old)
	if err == nil && old.Underway.Area != nil && p.Underway != nil {
		p.Underway.leaveCorridor(int(*old.Underway.Area))
	}
	return err
}

// leaveCorridor turns a checkpoint of version 1 into a fair one in today's stage. The mission
// items and the bugs that now lie behind Martin count as done, since he never had the chance of them.
func (u *underway) leaveCorridor(index int) {
	level := dimensions.Load(u.Stage)
	area := areaLike(level, index)
	old := u.Checkpoint
	u.Checkpoint = sim.CheckpointAt(area)
	u.Hurt, u.Tally = old.Hurt, old.Tally
	if isBoss(area) {
		u.Phase = old.Phase
	}
	u.Tally.Mission = missionBefore(level, area)
	u.Tally.Kills = level.Kills * level.CensusBefore(area).Bugs / max(level.Census().Bugs, 1)
	for _, earlier := range level.Areas[:area.Index] {
		u.Visited = append(u.Visited, earlier.Name)
	}
}

func isBoss(area *stage.Area) bool {
	_, is := area.Task.(boss.Signed)
	return is
}

// areaLike returns the checkpoint on the same Inferno floor, at the same boss, or the same share of the way to it.
func areaLike(level *stage.Stage, index int) *stage.Area {
	oldBosses := corridorBosses[level.ID]
	index = min(index, oldBosses[len(oldBosses)-1])
	checkpoints := slices.DeleteFunc(slices.Clone(level.Areas), func(a *stage.Area) bool { return a.NoCheckpoint || a.Floors[0].IsHidden })
	sameFloor := slices.IndexFunc(checkpoints, func(a *stage.Area) bool { return a.Level == index+1 })
	if sameFloor >= 0 {
		return checkpoints[sameFloor]
	}
	oldStart, start := 0, 0
	for _, oldEnd := range oldBosses {
		length := slices.IndexFunc(checkpoints[start:], isBoss)
		if length < 0 {
			break
		}
		if index <= oldEnd {
			return checkpoints[start+length*(index-oldStart)/(oldEnd-oldStart)]
		}
		oldStart, start = oldEnd+1, start+length+1
	}
	return checkpoints[len(checkpoints)-1]
}

// missionBefore returns a bit for each mission item in the areas before one.
func missionBefore(level *stage.Stage, area *stage.Area) (done uint16) {
	part := 0
	for _, item := range level.Items {
		if item.Kind != stage.MissionItem {
			continue
		}
		if item.Floor.Area.Index < area.Index {
			done |= 1 << part
		}
		part++
	}
	return done
}
