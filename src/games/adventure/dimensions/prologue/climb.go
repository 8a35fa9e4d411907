package prologue

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/bosses/kingbug"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/gallery"
	"compuclick/src/games/adventure/tasks/lesson"
	"compuclick/src/games/adventure/tasks/toy"
)

// layForecourt teaches Overpower on a heap of crates, and then brings in the Charger.
func layForecourt(p *stage.Plan) {
	const c, s, charger = stage.Crawler, stage.Spitter, stage.Charger
	p.Area("forecourt")
	p.Hint("adventure.hint.overpower")
	lesson.On(p, lesson.Overpower)
	court := p.Path(13, 13).Put(stage.Heart, 0, 5).Stand(pylon, -5.8, 5.6, 0).Stand(pylon, 5.8, 5.6, 0)
	putBits(court, -5, -1, 2)
	for _, along := range [...]float32{-4, -1} {
		gadgets.Crate(court, -3.4, along).Looks(server)
		gadgets.Crate(court, 3.4, along).Looks(server)
	}

	p.Area("server-yard")
	p.Hint("prologue.hint.charger")
	p.Path(7, 4).Looks(gantry)
	yard := p.Round(26).Looks(circuits)
	fight.On(p, yard,
		fight.Wave{charger}, fight.Perched(s, s).And(fight.Line(c, c)), fight.Ambush(c, c).And(fight.Wave{charger}),
		fight.Ring(c, c, c, c, c), fight.Line(c, charger, c).And(fight.Perched(s, s))).
		Cover(serverRack, -9, -2).Cover(serverRack, 9, -2).Post(-7, 7).Post(7, 7).Barrel(-3.5, 2).Barrel(3.5, 2).Bumper(0, 6)
	p.Leave(yard, 15, 0)
}

// layDroneDock twists the gallery.
func layDroneDock(p *stage.Plan) {
	p.Area("dock-ramp")
	gadgets.Screen(p.Ramp(7, 14, -1).Looks(gantry).Put(stage.Heart, 2, 0), -5.5, 2, "prologue.heckle.dock").Hanging(2)
	gallery.Lay(p, "drone-dock", toy.Twisted, 3)
}

// In metres: the radius of the way round the Tower, and the height of the helipad.
const climbRadius, helipadHeight = 19, 27

// layClimb winds round the Tower, by ramps and window-cleaners' lifts.
func layClimb(p *stage.Plan) {
	const width = 7
	p.Area("tower-foot")
	p.Hint("adventure.hint.energy")
	gadgets.Crate(p.Path(width, 23).Looks(gantry), 2.4, 2).Looks(server)
	middle := p.Moved(-climbRadius, 0, 0)
	ramp := func(degrees, rise float32) *stage.Floor {
		return p.Bend(width, climbRadius, -degrees, rise).Looks(gantry)
	}
	ramp(35, 1.5)
	layLift(p, middle)

	p.Area("tower-ramps")
	ramp(15, 0).Put(stage.Bit, 0, 0)
	ramp(40, 2).WithBugs(stage.Crawler, stage.Crawler)
	landing := ramp(22, 0)
	layCradleSecret(p, landing)
	layLift(p, middle)

	p.Area("balcony")
	ramp(15, 0).Put(stage.Bit, 0, 0)
	gadgets.Screen(p.Bend(width, 16, 45, 0).Looks(gantry), 5.5, 3, "prologue.heckle.tower").Hanging(2)
	p.Path(width, 4).Looks(gantry)
	doors.Lay(p, "tower-gate", 4, doors.Aerials(wicked)).Looks(gantry)
	laySpring(p, middle)
}

// layLift lays a cradle that rises beside the Tower, and goes on round it from the top.
func layLift(p *stage.Plan, middle space.Spot) {
	const width, length, gap, rise = 7, 5.5, 0.3, 3.5
	const degrees = 18 // of the way round
	cradle := p.Gap(0, 0, gap).Turn(-degrees/2).Ferry(width, length, 0, rise, 0)
	p.Gap(0, 0, gap).Turn(-degrees / 2)
	p.Scenery(hoist, cradle.Middle().Facing(middle.At), 1)
}

// layCradleSecret hangs a disk two hops out from a landing.
func layCradleSecret(p *stage.Plan, landing *stage.Floor) {
	out := p.Branch(landing, 90, 0).Hidden()
	out.Gap(0, 0, 1.6).Round(4.5).Looks(gantry).Put(stage.Bit, 0, 0)
	out.Gap(0, 0.5, 1.6).Round(6).Looks(gantry).Put(stage.Secret, 0, 0.5)
}

// laySpring turns to face the computer, and throws Martin up past its eye to King Bug.
func laySpring(p *stage.Plan, middle space.Spot) {
	p.Area("launch-pad")
	p.Hint("adventure.hint.spring")
	p.Bend(7, 12, -100, 1.5).Looks(gantry).Put(stage.Heart, 2, 0)
	p.Bend(7, 12, -95, 1.5).Looks(gantry)
	pad := p.Round(13).Looks(gantry)
	p.Branch(pad, 70, 0).Gap(0, 0.4, 1.6).Round(6.5).Looks(gantry).BitRing(0, 0, 1.5, 4)
	gadgets.Crate(pad, -4, 0).Looks(server).Holding(gadgets.Energy)

	p.Leave(pad, mgl32.RadToDeg(space.Turn(pad.Middle().Yaw, pad.Middle().Facing(middle.At).Yaw)), 0)
	// There is no way back from the spring, so the last chip is on it.
	pad.PutAt(stage.MissionItem, pad.Nearest(p.At, stage.SpringRadius+0.4))
	p.Spring(0, helipadHeight-p.At[1], space.Apart(p.At, middle.At)-kingbug.Across/2)
	helipad := kingbug.Lay(p, "king-bug")
	p.Scenery(tower, helipad.Middle(), 1)
	p.Stage.Landmark = helipad.Spot(0, kingbug.SpireAhead).Place(0, kingbug.SpireHeight, 0)
}
