package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/stage"
)

// Cast is the player's own Martin and robot.
type Cast struct {
	Martin *model.Person
	Robot  *model.Robot
}

// Location is a stage and its scenery.
type Location struct {
	Stage *stage.Stage
	// Set builds the scenery when it is first called, and then gives the same.
	Set func() *scenery.Set
}

// NewLocation builds a stage's scenery.
func NewLocation(of *stage.Stage) Location {
	set := scenery.New(of)
	return Location{of, func() *scenery.Set { return set }}
}

// Projector plays one scene at a time.
type Projector struct {
	// Destination is the stage that Martin dives into. Only a scene with a dive needs it.
	Destination Location

	scene *Scene
	now   game.Ticks
	sets  map[*setting]Location
	// take is kept here so that drawing allocates nothing.
	take take
}

// Start plays a scene from its beginning. It builds the sets that the scene before did not have.
func (p *Projector) Start(scene *Scene) {
	before := p.sets
	p.scene, p.now = scene, 0
	p.sets = map[*setting]Location{destination: p.Destination}
	for _, shot := range scene.shots {
		if shot.set == destination {
			p.Destination.Set() // now, and not in the middle of the dive
		}
		_, isListed := p.sets[shot.set]
		if isListed || shot.set == nil {
			continue
		}
		location, isBuilt := before[shot.set]
		if !isBuilt {
			location = NewLocation(shot.set.stage())
		}
		p.sets[shot.set] = location
	}
}

// Step moves on by one tick, and plays the sounds that fall in it.
func (p *Projector) Step(out *game.Events) {
	for _, cue := range p.scene.cues {
		if game.Ticks(cue.at*float32(game.Second)) == p.now {
			out.Play(cue.sound)
		}
	}
	p.now++
}

// Music returns the piece that goes with the scene.
func (p *Projector) Music() game.Music {
	if p.scene.Music == "" {
		return p.Destination.Stage.Music
	}
	return p.scene.Music
}

// captionRoom tips every camera down by that angle, so that the action is clear of the caption.
const captionRoom = 0.06

// Draw adds the picture, the given share of the way through the latest tick.
func (p *Projector) Draw(list *draw.List, cast Cast, between float32) {
	clock := (float32(p.now) + between) / float32(game.Second)
	shot, seconds := p.scene.shotAt(clock)
	p.take = take{Cast: cast, world: &list.World, seconds: seconds, clock: clock, isCalm: list.Calm}
	k, view := &p.take, shot.cameraAt(seconds, list.Calm)
	view.focus[1] -= captionRoom * view.focus.Sub(view.eye).Len()
	if shot.set == nil {
		k.world.View = draw.View{Eye: view.eye, Focus: view.focus, Time: clock}
		shot.act(k)
		return
	}
	location := p.sets[shot.set]
	if shot.set == destination {
		k.mark = location.mark()
	}
	k.look(location, view)
	shot.act(k)
	location.draw(k.world)
}

func (l Location) draw(world *draw.World) {
	for _, floor := range l.Stage.Floors {
		loose := l.Set().Loose(floor)
		if loose != nil {
			world.Add(draw.Model{Mesh: loose, Place: model.Place(floor.At, floor.Middle().Yaw, 1)})
		}
	}
	l.Set().Draw(world)
}
