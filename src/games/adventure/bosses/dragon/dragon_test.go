package dragon

import (
	"testing"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
)

func stageOf(form boss.Form) *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name, form) })
}

func TestFirst(t *testing.T) { bosstest.Check(t, stageOf(boss.First), bosstest.Subject) }
func TestRisen(t *testing.T) { bosstest.Check(t, stageOf(boss.Risen), bosstest.Risen) }
