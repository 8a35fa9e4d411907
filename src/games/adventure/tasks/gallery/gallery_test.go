package gallery

import (
	"testing"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/toytest"
)

func lay(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2) }

func TestItIsAToy(t *testing.T) { toytest.Check(t, lay) }
