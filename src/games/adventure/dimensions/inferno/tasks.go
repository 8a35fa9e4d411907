package inferno

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/gallery"
	"compuclick/src/games/adventure/tasks/plane"
	"compuclick/src/games/adventure/tasks/stones"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/tram"
)

// arenaLayout is one of the fight package's arenas, or one of those here.
type arenaLayout func(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...fight.Attack) *stage.Floor

func arena(layout arenaLayout, waves ...fight.Attack) level {
	return run("fight", func(s site) *stage.Floor { return layout(s.Plan, s.task, boiler, waves...) })
}

// pit is the fight package's, with a bit at the foot of its long way in.
func pit(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...fight.Attack) *stage.Floor {
	return fight.Pit(p, name, cover, waves...).Put(stage.Bit, 0, -12)
}

// island is a plain round arena.
func island(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...fight.Attack) *stage.Floor {
	p.Area(name)
	floor := p.Round(23)
	fight.On(p, floor, waves...).Cover(cover, -7, -5).Cover(cover, 7, -5).Post(-6, 7).Post(6, 7).Barrel(-3, 2).Barrel(0, 6)
	return floor
}

// pinball is a table full of bumpers, for bugs to be knocked into.
func pinball(p *stage.Plan, name stage.AreaName, _ *stage.Prop, waves ...fight.Attack) *stage.Floor {
	p.Area(name)
	floor := p.Path(20, 26)
	fight.On(p, floor, waves...).Bumper(0, 3).Bumper(-4, 7).Bumper(4, 7).Bumper(-7, 1).Bumper(7, 1).Bumper(-4, -5).Bumper(4, -5)
	return floor
}

// barrelYard is full of barrels that set each other off.
func barrelYard(p *stage.Plan, name stage.AreaName, _ *stage.Prop, waves ...fight.Attack) *stage.Floor {
	p.Area(name)
	floor := p.Path(21, 21)
	fight.On(p, floor, waves...).Barrel(-7, 1).Barrel(-5, 4).Barrel(-2, 6).Barrel(2, 6).Barrel(5, 4).Barrel(7, 1)
	return floor
}

func gate(count int, crest string) level {
	return run("doors", func(s site) *stage.Floor { return doors.Lay(s.Plan, s.task, count, doors.Crest(crest)) })
}

func puzzle(kind kind, lay func(p *stage.Plan, name stage.AreaName, rounds int) *stage.Floor) level {
	return run(kind, func(s site) *stage.Floor { return lay(s.Plan, s.task, 1) })
}

func bells(look *gadgets.ChimeLook, count int) level {
	return run("bells", func(s site) *stage.Floor {
		s.Area(s.task)
		floor := s.Round(26).WithBugs(crawler, bee, crawler)
		errand.Ring(s.Plan, look, errand.Around(floor, count)...)
		return floor
	})
}

// snowballs is the Snowman's children, who have run off.
func snowballs(s site) *stage.Floor {
	s.Area(s.task)
	floor := s.Round(20).BitRing(0, 0, 3.2, 6).BitRing(0, 0, 6, 6).Put(stage.Bit, -5.9, -0.8).Put(stage.Bit, -3.6, -5.8)
	errand.Herd(s.Plan, floor, -4.5, -3, gadgets.Snowman, snowChildren).Saying("inferno.snowman.lost", "inferno.snowman.found")
	return floor
}

func shooting(hardness toy.Level, questions int) level {
	return run("gallery", func(s site) *stage.Floor { return gallery.Lay(s.Plan, s.task, hardness, questions) })
}

// The toys follow the spiral, by turning as far as it does in the length of each of their parts.

func painting(hardness toy.Level, questions int) level {
	return run("brush", func(s site) *stage.Floor {
		return brush.Lay(s.Plan, s.task, hardness, questions, 40*s.curve, 40*s.curve)[0]
	})
}

func hopping(hardness toy.Level, questions int) level {
	return run("stones", func(s site) *stage.Floor { return stones.Lay(s.Plan, s.task, hardness, questions, 31*s.curve)[0] })
}

func flying(hardness toy.Level, questions int) level {
	return run("plane", func(s site) *stage.Floor {
		turn := 110 / float32(questions) * s.curve
		launch, _ := plane.Lay(s.Plan, s.task, hardness, questions, turn, turn)
		return launch
	})
}

func driving(hardness toy.Level) level {
	return run("tram", func(s site) *stage.Floor {
		return tram.Lay(s.Plan, s.task, hardness, 1, 70*s.curve, 70*s.curve).Yards[0]
	})
}
