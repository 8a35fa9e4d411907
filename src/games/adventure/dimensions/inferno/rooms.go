package inferno

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// crateRoom is the coal store, with everything in it to break.
func crateRoom(s site) *stage.Floor {
	room := s.Path(17, 28).WithBugs(mite, crawler, crawler, splitter)
	gadgets.Stack(room, 0, -6, 3).Looks(coalCrate, gadgets.Wooden).Holding(gadgets.Energy)
	gadgets.Stack(room, -4.5, 3, 2).Looks(gadgets.Wooden, coalCrate)
	gadgets.Crate(room, 4.5, 8).Looks(coalCrate).Holding(gadgets.Energy)
	gadgets.Pot(room, -6.5, 11).Looks(crucible).Holding(gadgets.Energy)
	room.Line(brazier, 0.6, 9)
	gadgets.Stack(s.sweep(9, 14, 0, 0).WithBugs(blot, spitter), 0, 2, 2).Looks(coalCrate)
	return room
}

// crossroads is the open part. The next three floors leave it, to be done in any order.
func crossroads(s site) *stage.Floor {
	hub := s.Round(28).Put(stage.Bit, 0, -9)
	gadgets.Flock(hub, 0, 2, sparks)
	gadgets.Bouncer(hub, 6.5, -8.5, bellows)
	s.Leave(hub, 85, 0)
	pointTheWay(hub, s.At)
	return hub
}

func skittleAlley(s site) *stage.Floor {
	first := s.Path(11, 22).Line(brazier, 0.5, 11)
	gadgets.Ball(first, 0, -7).Looks(fireball).Skittles(0, 3)
	s.sweep(11, 5, 20*s.curve, 1).WithBugs(crawler, crawler)
	gadgets.Ball(s.Path(11, 22).WithBugs(mite), 0, -7).Looks(fireball).Skittles(1.5, 4)
	return first
}

func football(s site) *stage.Floor {
	pitch := s.Path(18, 28).WithBugs(shellback, charger, glitch, crawler)
	gadgets.Ball(pitch, 2, -7).Looks(fireball).Goal(5.5, 10)
	gadgets.Flock(pitch, -4, 2, sparks)
	return pitch
}

// coolRest is where the Snowman has found a fan.
func coolRest(s site) *stage.Floor {
	rink := s.Round(20)
	gadgets.Friend(rink, -2.5, -1, gadgets.Snowman, "inferno.snowman.fan", "inferno.snowman.halfway")
	gadgets.Pot(rink, 5, 5).Looks(gadgets.Porcelain).Holding(gadgets.Energy)
	gadgets.Ball(rink, 3, -5)
	rink.Stand(igloo, -5.2, 5.6, 150).Stand(iceShards, 8.4, 1, 0).Stand(iceShards, -6.5, -6, 0).Stand(snowyFir, 6.4, -6, 0).Stand(snowyFir, 6.6, 6.8, 0)
	s.sweep(wayWidth, 10, 0, 0).Line(iceShards, 0.5, 5)
	return rink
}

// lastRest is the Snowman's new home, where his children wait too.
func lastRest(s site) *stage.Floor {
	rink := s.Round(20)
	gadgets.Friend(rink, -3.4, 0, gadgets.Snowman, "inferno.snowman.top", "inferno.snowman.believe").AfterMission("inferno.snowman.thanks")
	gadgets.Pot(rink, 5, 2).Looks(gadgets.Porcelain).Holding(gadgets.Energy)
	gadgets.Bouncer(rink, 5, -4, gadgets.Mattress)
	s.sweep(wayWidth, 12, 0, 1).Line(iceShards, 0.5, 6)
	rink.Stand(igloo, -5.6, 5.2, 150).Stand(snowFamily, -6, -2.5, 110).Stand(snowyFir, 6.4, 6.4, 0).Stand(snowyFir, -6.4, -6.4, 0)
	return rink
}

// pointTheWay lays bits from the middle of the crossroads toward one of its ways out.
func pointTheWay(hub *stage.Floor, out vec) {
	hub.PutAt(stage.Bit, space.Toward(hub.At, out, 0.35)).PutAt(stage.Bit, space.Toward(hub.At, out, 0.8))
}
