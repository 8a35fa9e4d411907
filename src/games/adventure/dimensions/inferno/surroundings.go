package inferno

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// claim is a circle that a prop keeps others out of.
type claim struct {
	at     vec
	radius float32
}

// dresser puts props wherever the floors have left room.
type dresser struct {
	plan   *stage.Plan
	claims []claim
}

// surround adds each level's sight, then the banks beside the way, and then the cones out at sea.
func surround(p *stage.Plan, c *climb) {
	d := &dresser{plan: p}
	d.claimAirways()
	for i, l := range c.levels {
		if l.sight != nil {
			d.standSight(l.sight, c.mains[i])
		}
	}
	d.lineAirways()
	d.lineFloors()
	d.fillSea(c.track)
}

// stand puts a prop at a spot if there is room for it, and reports whether there was.
func (d *dresser) stand(prop *stage.Prop, spot space.Spot, radius float32) bool {
	for _, other := range d.claims {
		if space.Apart(spot.At, other.at) < radius+other.radius {
			return false
		}
	}
	for _, floor := range d.plan.Stage.Floors {
		if space.Apart(spot.At, floor.At) > floor.Width+floor.Length+radius {
			continue
		}
		here, _ := floor.Measure(spot.At)
		there, _ := floor.Measure(spot.At.Sub(floor.Travel))
		if min(here, there) < radius {
			return false
		}
	}
	d.plan.Scenery(prop, spot, 1)
	d.claims = append(d.claims, claim{spot.At, radius})
	return true
}

// standSight puts a sight ahead and to one side of a floor, facing whoever comes. It tries the outer side first, for the sky behind.
func (d *dresser) standSight(prop *stage.Prop, main *stage.Floor) {
	const room = sightRadius + 2.5
	for _, side := range [...]float32{-1, 1} {
		for _, out := range [...]float32{0, 4, 8} {
			spot := main.Middle().Moved(side*(main.Width/2+room+out), -1, main.Length/2+6)
			if d.stand(prop, spot.Facing(main.Place(0, -main.Length/2-10)), room-0.1) {
				return
			}
		}
	}
}

// airways returns spots along the paper plane's flights.
func airways(s *stage.Stage) (spots []space.Spot) {
	const every, shortest = 14, 40
	for _, link := range s.Links {
		length := space.Apart(link.Out, link.In)
		if link.Kind != stage.Ride || length < shortest || link.To.Index < link.From.Index {
			continue
		}
		// The curve leaves and arrives as its two pads face.
		first := link.Out.Add(space.Heading(link.From.Middle().Yaw).Mul(length / 4))
		second := link.In.Sub(space.Heading(link.To.Middle().Yaw).Mul(length / 2))
		for metres := float32(every); metres < length; metres += every {
			share := metres / length
			middle := space.Toward(first, second, share)
			from := space.Toward(space.Toward(link.Out, first, share), middle, share)
			to := space.Toward(middle, space.Toward(second, link.In, share), share)
			spots = append(spots, space.Spot{At: space.Toward(from, to, share), Yaw: space.YawOf(to.Sub(from))})
		}
	}
	return spots
}

// airwayReach is how far to each side of a flight is kept clear, in metres.
const airwayReach = 15

func (d *dresser) claimAirways() {
	for _, spot := range airways(d.plan.Stage) {
		d.claims = append(d.claims, claim{spot.At, airwayReach})
	}
}

// lineAirways puts something to rush past on alternate sides of each flight.
func (d *dresser) lineAirways() {
	for i, spot := range airways(d.plan.Stage) {
		side := float32(i%2*2 - 1)
		prop := [...]*stage.Prop{geysers, burningBooks, crane}[i%3]
		d.stand(prop, spot.Moved(side*(airwayReach+sightRadius+1), -6, 0).Turned(-side*130), sightRadius)
	}
}

func (d *dresser) lineFloors() {
	const every, out, drop = 13, bankRadius + 1.6, 1
	banks := map[*stage.Zone][]*stage.Prop{
		zones[0]: {flameTree, basaltColumns, smallGeyser, flameTree, basaltColumns},
		zones[1]: {chimney, cog, valve},
		zones[2]: {crystals, burner, crystals},
	}
	s, count := d.plan.Stage, 0
	for _, floor := range s.Floors[2:] {
		if floor.IsHidden || floor.Area.Level == 0 {
			continue
		}
		choices := banks[floor.Area.Zone]
		for _, spot := range spotsBeside(floor, out, every) {
			if d.stand(bankRock, spot.Moved(0, -drop, 0), out-0.2) {
				d.plan.Scenery(choices[count%len(choices)], spot.Moved(0, -drop, 0), 1)
				count++
			}
		}
	}
}

// spotsBeside returns spots that are some way out from a floor's sides, about every so many metres, and face whoever comes.
func spotsBeside(floor *stage.Floor, out, every float32) (spots []space.Spot) {
	reach := floor.Width/2 + out
	if floor.IsRound {
		for _, degrees := range [...]float32{-45, 45, -100, 100} {
			spots = append(spots, floor.Middle().Turned(degrees).Moved(0, 0, reach).Facing(floor.Place(0, -reach)))
		}
		return spots
	}
	count := int(floor.Length/every + 0.4)
	for i := range count {
		along := ((float32(i)+0.5)/float32(count) - 0.5) * floor.Length
		spots = append(spots, floor.Spot(-reach, along).Turned(140), floor.Spot(reach, along).Turned(-140))
	}
	return spots
}

// fillSea rings the first lap with cones.
func (d *dresser) fillSea(t track) {
	const count, room = 26, 14
	rng := game.Seed(1).Stream(1)
	for i := range count {
		spot := space.Spot{At: t.at(t[0].bearing+fullTurn*float32(i)/count).place(kit.Between(rng, 28, 60), 0)}
		spot.At[1] = lavaLevel
		d.stand(cinderCone, spot.Turned(kit.Between(rng, 0, 360)), room)
	}
}
