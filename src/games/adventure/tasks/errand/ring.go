package errand

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// A bell can be shot from within shotReach, so that he goes round them all.
const shotReach = 6.5

// Place is a point of a floor.
type Place struct {
	Floor         *stage.Floor
	Across, Along float32
}

// Around returns that many places near a floor's edge, none of them straight ahead or behind if the count is even.
func Around(floor *stage.Floor, count int) (places []Place) {
	const inset = 2.5
	for i := range count {
		way := space.Heading(2 * math.Pi * (float32(i) + 0.5) / float32(count))
		places = append(places, Place{floor, way[0] * (floor.Width/2 - inset), way[2] * (floor.Length/2 - inset)})
	}
	return places
}

// Peal is gongs or bells to ring in any order.
type Peal struct {
	reward
	look   *gadgets.ChimeLook
	places []Place
}

// Ring gives this area a gong or a bell at each of some places on its floors. Eight round a floor 30 m across are about right.
func Ring(p *stage.Plan, look *gadgets.ChimeLook, places ...Place) {
	p.Task(&Peal{reward{p.Here()}, look, places})
}

var bellIcon = ui.Icon(draw.Line(3, 18, 6, 14, 7, 7, 12, 3, 17, 7, 18, 14, 21, 18).Blob(1.5, draw.Ink), draw.Circle(12, 21, 2.4).Fill(draw.Ink))

// Start implements sim.Rules.
func (p *Peal) Start(_ *sim.World, area *sim.Area) sim.Actor {
	started := &peal{progress: progress{area: area, all: len(p.places), icon: bellIcon}}
	for _, place := range p.places {
		spot := place.Floor.Spot(place.Across, place.Along).Facing(place.Floor.At)
		started.bells = append(started.bells, bell{gadgets.NewChime(spot, p.look), place.Floor, area.IsDone})
	}
	return started
}

type bell struct {
	gadgets.Chime
	floor  *stage.Floor
	isRung bool
}

// peal is a Peal as it is now.
type peal struct {
	progress
	bells []bell
}

func (p *peal) Arrange(w *sim.World) {
	for i := range p.bells {
		each := &p.bells[i]
		each.AddPosts(w)
		if w.Here == p.area && space.Apart(each.At, w.Hero.At) < shotReach {
			each.AddTarget(w, sim.TargetID{Owner: p, Index: i})
		}
	}
}

func (p *peal) Step(w *sim.World, _ sim.Controls) {
	p.payout.Step(w)
	for i := range p.bells {
		if p.bells[i].IsBumped(w) {
			p.Strike(w, i, sim.Blow{From: w.Hero.Was})
		}
	}
}

// Strike implements sim.Striker.
func (p *peal) Strike(w *sim.World, index int, blow sim.Blow) bool {
	struck := &p.bells[index]
	struck.Ring(w, blow.From)
	if !struck.isRung && w.Here == p.area {
		struck.isRung = true
		p.advance(w, struck.Middle())
	}
	return false
}

// Talk implements view.Talker.
func (*peal) Talk(*sim.World) sim.Line { return robotSays("errand.ring") }

// Play implements bot.Player.
func (p *peal) Play(b *bot.Bot) bool {
	var next *bell
	for i := range p.bells {
		each := &p.bells[i]
		if !each.isRung && (next == nil || p.isSooner(b, each, next)) {
			next = each
		}
	}
	if next == nil || !b.CanAct() {
		return false
	}
	if !b.Dodge() && !b.Fight() && !b.Travel(next.floor) {
		b.Doing = bot.Collecting
		if b.Pause(b.Hesitate, p.done, 0) { // to look for the next
			b.Walk(next.At)
		}
	}
	return true
}

// isSooner has the bot take the nearest bell on its own floor, and those on other floors in their order.
func (*peal) isSooner(b *bot.Bot, one, other *bell) bool {
	here := b.Hero.LastOn.Floor
	return one.floor == here && (other.floor != here || space.Apart(one.At, b.Hero.At) < space.Apart(other.At, b.Hero.At))
}

var star = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.Yellow, sculpt.Star(5, 0.55)...) })

// Draw implements view.Drawer.
func (p *peal) Draw(s view.Scene) {
	p.payout.Draw(s)
	for i := range p.bells {
		each := &p.bells[i]
		each.Draw(s)
		top := each.Place(0, gadgets.ChimeHeight+0.6, 0)
		if each.isRung {
			s.Put(star(), top.Add(space.Up(0.7)), s.Time*2, 1, draw.Color{})
		} else {
			pointAt(s, top)
			s.Mark(model.Hoop(), each.At, 2, ui.Blue, 0.8)
		}
	}
}
