package prologue

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/gallery"
	"compuclick/src/games/adventure/tasks/lesson"
	"compuclick/src/games/adventure/tasks/toy"
)

// layCampusSteps goes down to a lawn, which teaches the second weapon.
func layCampusSteps(p *stage.Plan) {
	p.Area("campus-steps")
	p.Bend(8, 12, -77, -2).Looks(paving).Line(streetLamp, 0.4, 9)
	p.Area("front-lawn")
	p.Hint("adventure.hint.second")
	lesson.On(p, lesson.SecondWeapon)
	putBits(p.Path(8, 7).Looks(paving), -1, 2)
	green := p.Path(15, 14).WithBugs(stage.Crawler, stage.Crawler, stage.Crawler)
	green.Stand(tree, -6.3, -4, 0).Stand(tree, 6.3, 4, 0).Stand(bench, 6.4, -3, -90).Stand(planter, -6.4, 4, 90)
	putBits(green, -4, 0, 4)
	gadgets.Pot(green, -4.5, 5.5)
	gadgets.Pot(green, 4.3, 5.5)
}

// layQuad is the open part. Its three tasks, done in any order, open the way to the Tower.
func layQuad(p *stage.Plan) {
	p.Area("quad")
	p.Hint("prologue.hint.quad")
	p.Path(8, 5).Looks(paving)
	quad := p.Round(30).Looks(quadrangle).Stand(fountain, 0, 0, 0)
	p.Require(laySportsField(p, quad), layHallLawn(p, quad), layPostRoom(p, quad))
	p.Leave(quad, -78, 0)
	p.Scenery(airBalloon, quad.Spot(10, 48).Moved(0, 9, 0), 1)

	quad.Line(streetLamp, 0.7, 13).BitRing(0, 0, 11.5, 10).Put(stage.Heart, -10, -7)
	quad.Stand(bench, 8.5, -10.5, -40).Stand(planter, -8.5, -10.8, 40)
	gadgets.Flock(quad, -4, -6, gadgets.Birds)
	gadgets.Bystander(quad, -6, 6, model.Citizens[2])
	gadgets.Friend(quad, 4.5, -7, gadgets.Citizen(model.Schoolchild), "prologue.student.homework", "prologue.student.caretaker").
		AfterMission("prologue.student.chips")
}

// laySportsField brings in the Spitters, alone and then in company. A spring leads back.
func laySportsField(p *stage.Plan, quad *stage.Floor) *stage.Plan {
	const c, s = stage.Crawler, stage.Spitter
	way := p.Branch(quad, 100, 0)
	way.Path(7, 2).Looks(paving)
	way.Gap(0, 0, 1.6).Path(7, 4).Looks(paving).Put(stage.Heart, 2, 0)
	way.Area("sports-field")
	way.Hint("prologue.hint.spitter")
	field := way.Round(23).Looks(pitch).BitRing(0, -1, 3.6, 6)
	fight.On(way, field,
		fight.Perched(s), fight.Perched(s, s).And(fight.Wave{c}), fight.Line(c, c, c, c), fight.Perched(s, s).And(fight.Pincer(c, c)),
		fight.Ring(c, c, c, c).And(fight.Perched(s))).
		Post(-5.5, 7).Post(5.5, 7).Bumper(-6, 0).Bumper(6, 0).Barrel(0, 5)
	p.Scenery(grandstand, field.Spot(0, 15).Turned(180), 1)
	way.Leave(field, -95, 0).Area("kickabout")
	way.Path(6, 3).Looks(paving)
	yard := way.Path(11, 13).Put(stage.Bit, 0, -4)
	gadgets.Ball(yard, 1.5, -2).Goal(1.5, 4)
	way.Leave(yard, -90, 0).SpringTo(quad, 7, 0)
	return way
}

// layHallLawn is where the Caretaker wants his chicks back. Behind it are the hall, a chip and a spring back.
func layHallLawn(p *stage.Plan, quad *stage.Floor) *stage.Plan {
	way := p.Branch(quad, -22, 0)
	way.Stairs(7, 7, 1.5).Looks(paving)
	way.Area("hall-lawn")
	green := way.Round(21).BitRing(0, 0, 7, 9).BitRing(0, 0, 2.5, 3).Put(stage.Bit, 0, -8.5)
	errand.Herd(way, green, -4, -5, gadgets.Caretaker, errand.Chicks).Saying("prologue.caretaker.want", "prologue.caretaker.thanks")
	way.Area("hall")
	way.Stairs(8, 4, 1.2).Looks(paving)
	porch := way.Path(18, 9).Looks(paving).Put(stage.MissionItem, 0, 2).Stand(planter, -4.5, 3.6, 0).Stand(planter, 4.5, 3.6, 0)
	p.Scenery(domedHall, porch.Spot(0, 4.5+hallRadius).Turned(180), 1)
	gadgets.Gong(porch, -6.3, 0).Looks(gadgets.Bell).Turned(-30)
	way.Leave(porch, 90, 0).SpringTo(quad, -2, 7)
	return way
}

// layPostRoom grows the gallery. A spring leads back.
func layPostRoom(p *stage.Plan, quad *stage.Floor) *stage.Plan {
	way := p.Branch(quad, 33, 0)
	way.Path(7, 7).Looks(paving)
	way.Gap(0, 0, 1.6).Path(7, 7).Looks(paving)
	gallery.Lay(way, "post-room", toy.Grown, 4)
	way.Area("post-box")
	end := way.Path(9, 7).Looks(paving).Put(stage.Bit, 0, -2)
	gadgets.Crate(end, 3, 1.5).Looks(parcel)
	gadgets.Crate(end, -3, 1.5).Looks(parcel)
	way.SpringTo(quad, 4, 6)
	return way
}

// layCampusGate is the way out, toward the Tower.
func layCampusGate(p *stage.Plan) {
	p.Path(7, 6).Looks(paving).Put(stage.Bit, 0, -1)
	gate := doors.Lay(p, "campus-gate", 3, doors.Gables(teal, coral, navy)).Looks(paving)
	gate.Stand(planter, -8.3, 2, 90).Stand(planter, 8.3, 2, 90)
}
