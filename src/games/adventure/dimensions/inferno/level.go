package inferno

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/words"
)

// kind is what there is to do on a floor. It is a part of the names of that floor's later areas.
type kind string

// level is one of the 50 floors. A stage.Floor is only a piece of one.
type level struct {
	kind kind
	// lay lays it, and returns its main piece, which is steady.
	lay func(site) *stage.Floor
	// ground, if set, replaces the zone's, and sight stands beside it.
	ground *stage.Surface
	sight  *stage.Prop
	hint   words.ID
	extras []extra
	// branch, if not zero, takes it off the spiral: it leaves the crossroads at that many degrees.
	branch float32
}

// site is where a level is laid. The plan is at the end of its approach, and in that area.
type site struct {
	*stage.Plan
	// task names the area of its task, if it has one.
	task stage.AreaName
	// curve is the spiral's turn here, in degrees a metre.
	curve float32
}

// extra adds something to a level's main piece.
type extra func(p *stage.Plan, main *stage.Floor)

func run(kind kind, lay func(site) *stage.Floor) level { return level{kind: kind, lay: lay} }

func (l level) on(ground *stage.Surface) level {
	l.ground = ground
	return l
}

func (l level) beside(sight *stage.Prop) level {
	l.sight = sight
	return l
}

func (l level) hinting(hint words.ID) level {
	l.hint = hint
	return l
}

func (l level) with(extras ...extra) level {
	l.extras = extras
	return l
}

func (l level) aside(degrees float32) level {
	l.branch = degrees
	return l
}

// cube is one of the mission's ice cubes.
func cube(_ *stage.Plan, main *stage.Floor) { main.Put(stage.MissionItem, main.Width/5, 0) }

// wayOut is bits that lead off a floor whose task ends with a long scene.
func wayOut(_ *stage.Plan, main *stage.Floor) {
	main.Put(stage.Bit, -4, 0).Put(stage.Bit, -1, 0).Put(stage.Bit, 2, 0).Put(stage.Bit, 0, main.Length/5).Put(stage.Bit, 0, main.Length/2-2)
}

// secretLedge is a disk two jumps off the outer side, between cooling crystals.
func secretLedge(p *stage.Plan, main *stage.Floor) {
	way := p.Branch(main, -90, 0).Hidden()
	way.Gap(0, -0.8, 1.8).Round(4).Looks(boulder)
	way.Gap(1, -0.8, 1.8).Round(7).Looks(ice).Put(stage.Secret, 0, 1).Stand(iceShards, -2.2, 1.6, 0).Stand(iceShards, 2.2, 1.6, 0)
}

// sealedLedge is a disk that only the Chinese dimension's prize can free.
func sealedLedge(p *stage.Plan, main *stage.Floor) {
	way := p.Branch(main, -90, 0).Hidden()
	gadgets.Seal(way.Gap(0, 0.6, 1.8).Round(9).Looks(boulder), 0, 2, sim.Brush)
}
