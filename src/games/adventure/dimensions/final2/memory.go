package final2

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/plane"
	"compuclick/src/games/adventure/tasks/stones"
	"compuclick/src/games/adventure/tasks/total"
	"compuclick/src/games/adventure/tasks/toy"
)

// layMemoryHall is the open part: a great disk, with the computer's memories round it and three locks.
func layMemoryHall(p *stage.Plan, city *board) {
	p.Area("memory-hall")
	p.Hint("final2.hint.locks")
	layResistor(p).Put(stage.Bit, 0, 0)
	hall := p.Round(28).Looks(platter)
	p.Require(layWrongSum(p, city, hall), layHardDisk(p, city, hall), layCooler(p, city, hall))
	p.Leave(hall, -48, 0)
	p.Path(7, 8)

	hall.Line(blueDiode, 0.7, 11).BitRing(0, 0, 10.5, 12).Put(stage.Heart, 8, -8)
	for _, shown := range [...]struct {
		memory  *stage.Prop
		degrees float32
	}{{maker, -18}, {hometown, 48}, {firstSum, -80}, {secondSum, 125}} {
		city.show(shown.memory, hall.Middle().Turned(shown.degrees).Moved(0, 0, 17), hall.At, 1)
	}
	gadgets.Ball(hall, 5, -5).Looks(mouseToy).Skittles(6, 2)
	gadgets.Friend(hall, -3, -6, gadgets.KindChip, "final2.chip.hello", "final2.chip.sum", "final2.chip.picture").
		After("wrong-sum", "final2.chip.again").AfterMission("final2.chip.smiles")
}

// layWrongSum has Martin make sums right under the one that went wrong. Behind it is a screen, and a spring back.
func layWrongSum(p *stage.Plan, city *board, hall *stage.Floor) *stage.Plan {
	way := p.Branch(hall, 14, 0)
	way.Stairs(6, 8, 1.2)
	room := total.Lay(way, "wrong-sum", 2).Looks(keepsakeTiles)
	city.show(wrongSum, room.Spot(-15.5, 10), hall.At, 1.5)
	way.Leave(room, 75, 0).Area("hiding-place")
	way.Path(6, 4)
	nook := way.Round(12).Looks(keepsakeTiles).Put(stage.MissionItem, 0, 2)
	gadgets.Screen(nook, -4, 3, "final2.heckle.sum")
	gadgets.Seal(nook, -3.2, -1.5, sim.Nova).Turned(90)
	springBack(way.Leave(nook, 100, 0), hall, 5, 5.5)
	return way
}

// layHardDisk is a fight on a spinning disk. Beyond it are a screen, a spring back, and small disks that lead to a secret.
func layHardDisk(p *stage.Plan, city *board, hall *stage.Floor) *stage.Plan {
	way := p.Branch(hall, 88, 0)
	way.Path(7, 5).Put(stage.Heart, 2, 0)
	disk := fight.Carousel(way, "hard-disk", battery,
		fight.Ring(stage.Glitch, stage.Crawler, stage.Glitch, stage.Crawler, stage.Glitch),
		fight.Line(stage.Shellback, stage.Charger, stage.Shellback).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Pincer(stage.Bee, stage.Bee).And(fight.Wave{stage.Smog, stage.Mite, stage.Blot}),
		fight.Ambush(stage.Blot, stage.Blot, stage.Mite).And(fight.Line(stage.Charger, stage.Charger)),
		fight.Ring(stage.Splitter, stage.Charger, stage.Glitch, stage.Charger, stage.Splitter)).Looks(platter)
	city.stand(fan, disk.Spot(-10, 21).Facing(disk.At), 1)
	city.stand(fan, disk.Spot(10, 21).Facing(disk.At), 1)
	way.Leave(disk, 80, 0).Area("spindle")
	spindle := way.Gap(0, 0.6, 1.4).Round(11).Looks(platter).Put(stage.Bit, 0, -4).Put(stage.MissionItem, 0, 0)
	gadgets.Pot(spindle, -3, 2).Looks(cell)
	hidden := way.Branch(spindle, -20, 0).Hidden()
	hidden.Gap(0, 0.4, 1.5).Round(6).Spinning(0.7).Put(stage.Bit, 0, 0)
	can := hidden.Gap(0, 0.4, 1.5).Round(7).Looks(canTop).Put(stage.Secret, 0, 0)
	p.Scenery(canBody, can.Middle(), 1)
	springBack(way.Leave(spindle, 115, 0), hall, 2.5, -2)
	return way
}

// layCooler is the number stones, in the tanks that cool the banks.
func layCooler(p *stage.Plan, city *board, hall *stage.Floor) *stage.Plan {
	way := p.Branch(hall, -115, 0)
	way.Path(7, 12).Put(stage.Bit, 0, 3)
	perches := stones.Lay(way, "cooler", toy.Twisted, 1)
	city.flank(perches[0], fan, 8, 26, 1)
	way.Area("cooler-top")
	top := way.Round(11).Looks(platter).BitRing(0, 0, 3, 4)
	springBack(way.Leave(top, 100, 0), hall, -6, 0)
	return way
}

// springBack throws Martin onto a bit in the hall.
func springBack(way *stage.Plan, hall *stage.Floor, across, along float32) {
	way.SpringTo(hall.Put(stage.Bit, across, along), across, along)
}

// layCanyon races between memory sticks.
func layCanyon(p *stage.Plan, city *board) {
	p.Area("canyon")
	canyon := p.Path(9, 20).WithBugs(stage.Glitch, stage.Bee)
	gadgets.Boost(canyon, 0, -7)
	gadgets.Crate(canyon, 3, 5).Looks(one).Holding(gadgets.Energy)
	city.flank(canyon, memoryStick, 2.5, 2, 1)
	bend := steer(p, 9, 20, round-4, 1.5).Put(stage.Bit, 0, 0)
	gadgets.Screen(bend, 3.8, 0, "final2.heckle.canyon")
}

// layFlight is the middle ring: a flight round the back of the Core, down a canyon of memory sticks.
func layFlight(p *stage.Plan, city *board) {
	const leg, tail, wall, room = 44, 94, 17, 12
	turns := []float32{35, 45}
	launch, _ := plane.Lay(p, "flight", toy.Twisted, len(turns), turns...)
	from := launch.Spot(0, launch.Length/2)
	line := func(length, turn float32) {
		from = from.Turned(turn / 2)
		for along := float32(leg) / 4; along < length; along += leg / 2 {
			out := turn / 9 // the way bulges to the outside of a turn
			city.keepClear(from.Place(-out, 0, along), room)
			city.stand(memoryStick, from.Moved(-wall-out, 0, along), 1.15)
			city.stand(memoryStick, from.Moved(wall, 0, along), 0.8)
		}
		from = from.Moved(0, 0, length).Turned(turn / 2)
	}
	for _, turn := range turns {
		line(leg, turn)
	}
	line(tail, 0)
}
