package brush

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
)

// drawInk adds the line, which pales and thins as it dries. After a right answer it leaps to the brush.
func (p *play) drawInk(s view.Scene) {
	// A newer dab lies higher, by up to layers metres.
	const layers, wetShare = 0.03, 0.45
	painting := p.painting(s.Now)
	for i := range p.ink.dabs {
		d := &p.ink.dabs[i]
		age := (s.Now - d.madeAt).Progress(s.Between, dryTime)
		if d.width == 0 || age >= 1 {
			continue
		}
		if p.askedOn >= 0 && d.madeAt <= p.bridges[p.askedOn].paintedAt {
			if painting != nil && i%3 == 0 && !s.IsCalm {
				drawLeap(s, painting, d, i)
			}
			continue
		}
		dry := max(age-wetShare, 0) / (1 - wetShare)
		color, width := inkBlack.Mix(inkWash, dry), d.width*(1-dry*dry)
		lift := space.Up(inkLift + layers*(1-age))
		if d.from == d.to {
			s.Put(splat(), d.to.Add(lift), float32(d.madeAt), width*min(0.4+30*age, 1), color)
			continue
		}
		way := d.to.Sub(d.from)
		s.Into.Add(draw.Model{Mesh: dash(), Place: model.Stretched(d.from.Add(lift), space.YawOf(way), sim.Vec{width, 1, way.Len()}), Tint: color, Shadowless: true})
		s.Into.Add(draw.Model{Mesh: spot(), Place: model.Place(d.to.Add(lift), space.YawOf(way), width), Tint: color, Shadowless: true})
	}
}

func drawLeap(s view.Scene, to *bridge, d *dab, index int) {
	share := (s.Now - to.paintedAt).Progress(s.Between, leapTime+game.Ticks(index%10))
	if share < 1 {
		at := space.Toward(d.to, to.bridge.spot(0, 0).At, space.Smooth(share))
		s.Put(drop(), at.Add(space.Up((2.5+0.3*float32(index%7))*sine(share))), 0, 0.15+0.35*d.width/broadest, draw.Color{})
	}
}

// grip is how the brush is held: where its tip is, which way its handle points, and its size.
type grip struct {
	tip, way sim.Vec
	size     float32
}

// toward returns the grip a share of the way to another, along a hop.
func (g grip) toward(other grip, share float32) grip {
	const hop = 1.5 // metres
	share = space.Smooth(share)
	tip := space.Toward(g.tip, other.tip, share).Add(space.Up(hop * sine(share)))
	return grip{tip, space.Unit(space.Toward(g.way, other.way, share)), g.size + (other.size-g.size)*share}
}

// grip returns the brush in its pot, in Martin's hand or painting a bridge, or on its way between those.
func (p *play) grip(s view.Scene, pot sim.Vec) grip {
	const fetchTime, heldSize, giantSize = game.Second / 2, 1.15, 3.4
	potted := grip{pot.Add(space.Up(0.35 + 0.15*model.Wave(s.Time/2))), space.Unit(sim.Vec{0.12, 1, 0}), 1.25}
	fetched := (s.Now - p.heldAt).Progress(s.Between, fetchTime)
	if !p.isHeld && fetched == 1 {
		return potted
	}
	hand := s.Martin.Hand(s.HeroPlace(), s.Pose).Col(3).Vec3()
	held := grip{p.ink.tip.Seen(s.Between), sim.Vec{}, heldSize}
	held.way = space.Unit(hand.Sub(held.tip))
	if !p.isHeld {
		return held.toward(potted, fetched)
	}
	b := p.painting(s.Now)
	if b == nil {
		return potted.toward(held, fetched)
	}
	head := b.bridge.spot(0, b.painted(s.Now, s.Between))
	giant := grip{head.At.Sub(space.Up(0.5)), space.Unit(space.Spot{Yaw: head.Yaw}.Place(0.55, 1, 0.55)), giantSize}
	since := s.Now - b.paintedAt
	return held.toward(giant, min(since.Progress(s.Between, leapTime), 1-(since-leapTime-b.sweepTime()).Progress(s.Between, lingerTime)))
}

func (p *play) drawBrush(s view.Scene) {
	pot := p.pot(s)
	s.Put(inkPot(), pot, 0, 1, draw.Color{})
	g := p.grip(s, pot)
	first := len(s.Into.Models)
	lean := mgl32.QuatBetweenVectors(space.Up(1), g.way).Mat4()
	s.Into.Add(draw.Model{Mesh: brushMesh(), Place: model.Place(g.tip, 0, g.size).Mul4(lean)})
	swing := mgl32.HomogRotate3DZ(0.4 * s.Pose.Pace * model.Wave(2*s.Time))
	s.Into.Add(draw.Model{Mesh: tassel(), Place: model.Place(g.tip.Add(g.way.Mul(brushLength*g.size)), s.Hero.Facing, g.size).Mul4(swing)})
	if p.isHeld && s.Hero.Grounded && !s.IsHeld() {
		s.Into.AddShadows(first, s.Hero.At[1])
	}
}

// pot returns where the ink pot floats: beside whichever end of the area is nearer to Martin.
func (p *play) pot(s view.Scene) sim.Vec {
	last := p.islands[len(p.islands)-1].bridge
	near := p.islands[0].entry.Place(landingWidth/2.0+2.6, 0.7, -1.2)
	far := last.spot(0, last.length).Place(landingWidth/2.0+1.2, 0.7, landingLength/2)
	if p.area.IsDone && space.Apart(s.Hero.At, far) < space.Apart(s.Hero.At, near) {
		return far
	}
	return near
}
