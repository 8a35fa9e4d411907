package fight

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Each arena here starts an area, lays it in the zone's surface, and returns its main floor. It
// leaves the plan straight ahead, at the height where it began. cover may be nil. See Fight.Cover.

const wayWidth = 7

// Pit is a round floor 26 m across, down some stairs, with cover, posts and barrels. It is 41 m long in all.
func Pit(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...Attack) *stage.Floor {
	const depth = 2
	p.Area(name)
	p.Path(wayWidth, 4)
	p.Stairs(wayWidth, 6, -depth)
	floor := p.Round(26)
	p.Stairs(wayWidth, 6, depth)
	On(p, floor, waves...).
		Cover(cover, -9, -3).Cover(cover, 9, -3).
		Post(-7.5, 6).Post(7.5, 6).
		Barrel(-4.5, 1.5).Barrel(4.5, 1.5).Barrel(0, 6)
	return floor
}

// Terraces is a court between two steps of ledges on each side, with barrels. It is 32 m wide and 28 m long in all.
func Terraces(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...Attack) *stage.Floor {
	const length, ledgeDepth, rise = 24, 3.5, 0.8
	p.Area(name)
	p.Path(wayWidth, 4)
	floor := p.Path(18, length)
	f := On(p, floor, waves...).Cover(cover, -5.5, 7.5).Cover(cover, 5.5, 7.5).Barrel(-4, 0).Barrel(4, 0)
	var low, high [2]*stage.Floor
	for i, degrees := range [...]float32{-90, 90} {
		side := p.Branch(floor, degrees, 0)
		low[i] = side.Gap(0, rise, 0).Path(length-4, ledgeDepth)
		high[i] = side.Gap(0, rise, 0).Path(length-10, ledgeDepth)
		high[i].Thickness += rise
	}
	f.Ledge(high[0], 3, 0).Ledge(high[1], -3, 0).Ledge(low[0], 8, 0).Ledge(low[1], -8, 0).Ledge(low[0], -4, 0).Ledge(low[1], 4, 0)
	return floor
}

// Pillars is a square hall with cover to circle, posts in its corners and barrels. It is 26 m wide and 30 m long in all.
func Pillars(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...Attack) *stage.Floor {
	p.Area(name)
	p.Path(wayWidth, 4)
	floor := p.Path(26, 26)
	On(p, floor, waves...).
		Cover(cover, -5, 5).Cover(cover, 5, 5).Cover(cover, -5, -4).Cover(cover, 5, -4).
		Post(-10, 10).Post(10, 10).Post(-10, -9).Post(10, -9).
		Barrel(0, 3).Barrel(-8.5, 0.5).Barrel(8.5, 0.5)
	return floor
}

// Carousel is a round floor 28 m across, whose middle turns and carries bumpers, bugs and Martin. It is 31 m long in all.
func Carousel(p *stage.Plan, name stage.AreaName, cover *stage.Prop, waves ...Attack) *stage.Floor {
	const bumpers, bumperRing = 5, 6
	p.Area(name)
	p.Path(wayWidth, 4)
	floor := p.Round(28)
	f := On(p, floor, waves...).Cover(cover, -11.5, -2).Cover(cover, 11.5, -2).Post(-8, 8.8).Post(8, 8.8)
	f.turntable = 8.5
	for i := range bumpers {
		at := space.Spot{}.Turned(360*float32(i)/bumpers).Place(0, 0, bumperRing)
		f.Bumper(at[0], at[2])
	}
	return floor
}
