// Package scenery draws the eight places inside the computer: the view that chips float over, the
// island on the map, and the boss. Each picture is made when it is first asked for.
package scenery

import (
	"sync"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Place is the region of one strand of the course.
type Place struct {
	// ID is the strand's name.
	ID             string
	Name, BossName words.ID
	// Color is light enough for text on ui.Night and ui.Panel.
	Color draw.Color
	Music game.Music

	view        func() *draw.Art
	life        func() []mover
	lit, unlit  func() *draw.Art
	bossInMoods [Beaten + 1]func() *draw.Art
}

// design is all that is drawn by hand for a place.
type design struct {
	color rgb
	// view paints the stage. It is dusk there, so that chips and text stand out.
	view func(pen)
	life func() []mover
	// landmark is drawn with the origin in the middle of the island's top, whose colour is ground.
	landmark func(pen)
	ground   rgb
	// boss is drawn about the origin, within 100 units of it.
	boss func(pen, BossMood)
}

var places = sync.OnceValue(func() []*Place {
	return []*Place{
		newPlace("number", "scenery.number", "scenery.number-boss", meadow()),
		newPlace("adding", "scenery.adding", "scenery.adding-boss", bay()),
		newPlace("times", "scenery.times", "scenery.times-boss", city()),
		newPlace("fractions", "scenery.fractions", "scenery.fractions-boss", bakery()),
		newPlace("decimals", "scenery.decimals", "scenery.decimals-boss", mines()),
		newPlace("measures", "scenery.measures", "scenery.measures-boss", tower()),
		newPlace("shape", "scenery.shape", "scenery.shape-boss", garden()),
		newPlace("problems", "scenery.problems", "scenery.problems-boss", harbour()),
	}
})

func newPlace(id string, name, bossName words.ID, d design) *Place {
	p := &Place{
		ID: id, Name: name, BossName: bossName, Color: d.color.color(), Music: game.Music("journey-" + id),
		view:  sync.OnceValue(func() *draw.Art { return picture(draw.Stage.W, draw.Stage.H, d.view) }),
		life:  sync.OnceValue(d.life),
		lit:   sync.OnceValue(func() *draw.Art { return island(d, true) }),
		unlit: sync.OnceValue(func() *draw.Art { return island(d, false) }),
	}
	for mood := range Beaten + 1 {
		p.bossInMoods[mood] = sync.OnceValue(func() *draw.Art { return boss(d, mood) })
	}
	return p
}

// All returns the places in the order of the journey. The caller must not change the slice.
func All() []*Place { return places() }

// Of returns a strand's place, or the first place for a name that is no strand's.
func Of(strand string) *Place {
	for _, p := range places() {
		if p.ID == strand {
			return p
		}
	}
	return places()[0]
}

// Draw sets the backdrop and paints what moves in it, so it comes first in a frame. More moves as the
// energy rises. On a calm canvas the picture is always that of age 0 with no energy.
func (p *Place) Draw(c *ui.Canvas, age game.Ticks, energy game.Energy) {
	c.Backdrop = draw.Backdrop{Base: ui.Night, Scenery: p.view()}
	if c.Calm {
		age, energy = 0, 0
	}
	life := p.life()
	for i := range life {
		if life[i].needs <= energy {
			life[i].draw(c, age)
		}
	}
}

// Tint colours the scenery that has been drawn with up to three lights, side by side, or with none.
func Tint(c *ui.Canvas, tints []draw.Color) {
	c.Backdrop.Lights = [3]draw.Color{}
	if len(tints) > 0 {
		c.Backdrop.Lights = ui.Tinted(tints).Lights
	}
}

// Island returns the place as it is on the map, 260 by 170 units. Unlit, it has no power.
func (p *Place) Island(lit bool) *draw.Art {
	if lit {
		return p.lit()
	}
	return p.unlit()
}

// Boss returns the place's software bug, 200 by 200 units.
func (p *Place) Boss(mood BossMood) *draw.Art { return p.bossInMoods[mood]() }
