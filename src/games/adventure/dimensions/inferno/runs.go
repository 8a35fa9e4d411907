package inferno

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// leap leaves a gap that is an easy jump, and turns as the spiral does in some metres.
func (s site) leap(right, up, metres float32) *stage.Plan {
	const gap = 1.7
	return s.Gap(right, up, gap).Turn(metres * s.curve)
}

// sweep lays a way that follows the spiral, and turns by some degrees more.
func (s site) sweep(width, length, degrees, rise float32) *stage.Floor {
	return layArc(s.Plan, width, length, length*s.curve+degrees, rise)
}

// slide is the first floor: a lookout toward the volcano, and a rush down to the lava.
// Its road is pale, and starts gently, so that it is seen from the lookout.
func slide(s site) *stage.Floor {
	lookout := s.Round(15).Put(stage.Heart, 3.5, 2)
	gadgets.Friend(lookout, -3.6, 2.5, gadgets.Snowman, "inferno.snowman.hello", "inferno.snowman.cubes")
	gadgets.Boost(s.Ramp(8, 30, -4.5).Looks(sandstone).Line(brazier, 0.5, 10), 0, -11)
	gadgets.Boost(s.Bend(8, 24, -45, -8.5).Looks(sandstone).Line(brazier, 0.5, 9), 0, -6)
	foot := s.Bend(8, 24, -35, -7).Looks(sandstone).WithBugs(crawler, crawler).Line(brazier, 0.5, 7)
	gadgets.Crate(foot, 2, 4).Looks(coalCrate)
	return lookout
}

// hops is a zigzag of rocks in the lava.
func hops(s site) *stage.Floor {
	s.leap(0, -0.8, 6).Round(6).Looks(boulder)
	s.leap(1.2, -0.8, 6).Turn(30).Round(5.5).Looks(boulder)
	s.leap(0, 0, 6).Turn(-50).Round(5.5).Looks(boulder)
	middle := s.leap(0, 0.4, 8).Round(10).WithBugs(bee, bee)
	s.leap(0, 0, 6).Turn(45).Round(5).Looks(boulder)
	s.leap(0, 0.6, 6).Turn(-25).Round(5).Looks(boulder)
	s.leap(0, 0.6, 6).Path(wayWidth, 4)
	return middle
}

func ferries(s site) *stage.Floor {
	s.Path(wayWidth, 3)
	s.Gap(0, 0, 0.5).Ferry(6, 6, 0, 0, 4)
	middle := s.Gap(0, 0, 0.5).Path(9, 9).WithBugs(spitter)
	s.Gap(0, 0, 0.5).Ferry(6, 6, 0, 1.5, 4)
	s.Gap(0, 0, 0.5).Path(wayWidth, 5)
	return middle
}

// lifts is two ferries that go straight up.
func lifts(s site) *stage.Floor {
	s.Path(wayWidth, 3)
	s.Gap(0, 0, 0.5).Ferry(6, 6, 0, 3.5, 0)
	middle := s.Gap(0, 0, 0.5).Path(9, 8).WithBugs(bee, bee)
	s.Gap(0, 0, 0.5).Ferry(6, 6, 0, 3.5, 0)
	s.Gap(0, 0, 0.5).Path(wayWidth, 5)
	return middle
}

func bars(s site) *stage.Floor {
	s.leap(0, 0, 12).Round(12).WithBar()
	s.leap(0, 0.4, 12).Turn(20).Round(12).WithBar()
	middle := s.leap(0, 0, 8).Turn(-40).Path(8, 7).WithBugs(blot, crawler)
	s.leap(0, 0, 12).Round(14).WithBar()
	s.leap(0, 0, 6).Turn(20).Path(wayWidth, 4)
	return middle
}

func blinks(s site) *stage.Floor {
	for range 2 {
		s.leap(0, 0.3, 7).Path(6, 5).Blinking()
	}
	middle := s.leap(0, 0.3, 8).Round(8).WithBugs(glitch)
	for range 3 {
		s.leap(0, 0.3, 7).Path(6, 5).Blinking()
	}
	s.leap(0, 0.3, 5).Path(wayWidth, 4)
	return middle
}

func blinkingStairs(s site) *stage.Floor {
	for range 2 {
		s.leap(0, 0.9, 7).Round(5.5).Blinking()
	}
	middle := s.leap(0, 0.9, 8).Round(7).WithBugs(bee, bee)
	for range 2 {
		s.leap(0, 0.9, 7).Round(5.5).Blinking()
	}
	s.leap(0, 0.9, 5).Path(wayWidth, 4)
	return middle
}

// wheel is a spinning floor, with a jetty over its far rim to step off onto.
func (s site) wheel(up, diameter float32, rate space.Angle) *stage.Floor {
	const lap, lip = 1.2, 0.1
	s.leap(0, up, diameter+6).Round(diameter).Spinning(rate)
	return s.Gap(0, lip, -lap).Path(6, 5)
}

// spinners is a train of wheels, each turning against the last.
func spinners(s site) *stage.Floor {
	s.wheel(0.3, 9, 0.5)
	middle := s.wheel(0.3, 11, -0.5).WithBugs(bee)
	s.wheel(0.3, 8, 0.7)
	return middle
}

// springs throws Martin from one chimney top to the next. A spring at the side of the last throws him back.
func springs(s site) *stage.Floor {
	foot := s.Path(10, 8)
	middle := s.Spring(-4, 2, 9).Turn(20*s.curve).Round(12).WithBugs(crawler, crawler, blot)
	s.Spring(5, 2, 9).Turn(20*s.curve).Round(12).WithBugs(mite, spitter)
	top := s.Spring(-1, 1, 9).Path(13, 9)
	s.Branch(top, -90, 0).SpringTo(foot, 0, -2)
	return middle
}

// bouncers is two leaps by mattress, and a spring back.
func bouncers(s site) *stage.Floor {
	foot := s.Path(10, 9)
	middle := s.Apart(roundAhead(s, 3, 3, 12)).WithBugs(bee, bee)
	gadgets.Bouncer(foot, 0, 2.5, bellows).To(s.Plan, middle, 0, -3)
	s.Leave(middle, 18*s.curve, 0)
	top := s.Apart(roundAhead(s, 3, 3, 13)).WithBugs(splitter)
	gadgets.Bouncer(middle, 0, 3.8, bellows).To(s.Plan, top, 0, -3)
	s.Branch(top, -90, 0).SpringTo(foot, 0, -2.5)
	s.Leave(top, 0, 0)
	return middle
}

// boosts is a race track that weaves, with a jump between its halves.
func boosts(s site) *stage.Floor {
	first := s.sweep(9, 18, -15, 1)
	gadgets.Boost(first, 0, -6)
	gadgets.Crate(s.sweep(9, 14, 15, 1), 0, 0).Looks(coalCrate).Holding(gadgets.Energy)
	second := s.leap(0, 0, 2).Path(9, 4)
	gadgets.Boost(s.sweep(9, 18, 15, 1), 0, -6)
	s.sweep(9, 12, -15, 0).WithBugs(charger, charger, mite)
	return second
}

// gauntlet is a winding bridge, with bugs all the way.
func gauntlet(s site) *stage.Floor {
	s.sweep(8, 16, -25, 1).WithBugs(shellback, crawler, crawler)
	middle := s.sweep(8, 20, 50, 0).WithBugs(spitter, blot, bee, bee)
	s.sweep(8, 16, -25, 1).WithBugs(charger, splitter, mite)
	return middle
}

// medley has one of each floor that will not keep still.
func medley(s site) *stage.Floor {
	s.wheel(0.7, 8, 0.7)
	s.leap(0, 0.7, 7).Round(5.5).Blinking()
	middle := s.leap(0, 0.7, 8).Round(8)
	s.leap(0, 0.7, 11).Round(11).WithBar()
	s.leap(0, 0.7, 6).Path(wayWidth, 4)
	return middle
}

// roundAhead returns the shape of a round floor beyond a gap.
func roundAhead(s site, up, gap, diameter float32) space.Shape {
	return space.Disc(s.Moved(0, up, gap+diameter/2), diameter, stage.FloorThickness)
}
