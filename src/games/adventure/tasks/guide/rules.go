package guide

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// The numbers that make the feel. Lengths are in metres.
const (
	// He takes a hand within meetReach, and the citizen keeps armsLength from him.
	meetReach, armsLength = 1.9, 1.15
	// The mat is matOffset before a door. He knocks by staying on it for knockTime, so walking past does nothing.
	matOffset, matRadius = 1.2, 1.35
	knockTime            = game.Second / 2
	// A door cannot be tried until the need has been in view for readTime.
	readTime   = 2 * game.Second
	signHeight = 3.5

	arriveTime, refuseTime = game.Second * 2 / 3, game.Second * 13 / 10
	// At the right door they dance, and go in. The house then has a party.
	danceTime, enterTime, partyTime = 2 * game.Second, game.Second * 2 / 3, game.Second * 3 / 2
	finaleTime                      = danceTime + enterTime + partyTime
)

// The house that Martin is at, when he is at none.
const none = -1

var (
	arrived = &sim.Effect{Sound: "boing", Pixels: 8, Speed: 4, Colors: []draw.Color{model.White}}
	greeted = &sim.Effect{Sound: "talk", Pixels: 6, Speed: 3, Colors: []draw.Color{model.Pink, model.Red}}
	knocked = &sim.Effect{Sound: "ring"}
	partied = &sim.Effect{Sound: "cheer", Pixels: 44, Speed: 11, Colors: model.Brights, Shake: 0.2}
)

// state is what the citizen is doing.
type state uint8

const (
	absent state = iota
	waiting
	following
	refusing
	entering
)

// play is a Task as it is now. Its area's Phase counts the citizens helped.
type play struct {
	*Task
	area      *sim.Area
	puzzle    *sim.Puzzle
	state     state
	changedAt game.Ticks
	citizen   citizen
	// mat is the house whose mat Martin is on, and stood how long for. tried is the latest house knocked at.
	mat, tried int
	stood      game.Ticks
	// isRuledOut is set on each house that this citizen has shaken their head at.
	isRuledOut [houses]bool
}

type citizen struct {
	space.Body
	person *model.Person
	facing space.Angle
	// stride is the distance walked, and pace runs from 0 to 1.
	stride, pace float32
}

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	return &play{Task: t, area: area, mat: none, tried: none}
}

func (p *play) enter(w *sim.World, next state) { p.state, p.changedAt = next, w.Now }

func (p *play) Arrange(w *sim.World) {
	for i := range houses {
		w.AddSolid(space.Block(p.door(i).Moved(0, 0, -houseDepth/2), houseWidth, houseHeight, houseDepth))
	}
}

func (p *play) Step(w *sim.World, _ sim.Controls) {
	since := w.Now - p.changedAt
	switch p.state {
	case absent:
		if p.area.IsDone {
			return
		}
		p.pose(w)
	case waiting:
		p.citizen.walk(p.meeting().At, w.Hero.At)
		if since > arriveTime && space.Apart(w.Hero.At, p.citizen.At) < meetReach {
			p.enter(w, following)
			w.Show(greeted, p.citizen.At.Add(space.Up(2)))
		}
	case following:
		p.follow(w)
		p.knock(w)
	case refusing:
		p.citizen.walk(p.doorstep(), w.Camera.Eye.At)
		if since >= refuseTime {
			p.enter(w, following)
		}
	case entering:
		p.goIn(w, since)
	}
	p.frame(w)
}

// frame keeps all three doors in view, and comes close for the dance.
func (p *play) frame(w *sim.World) {
	if p.state == absent && p.area.IsDone {
		return
	}
	w.Overlook(p.middle.At, -meetingOffset, sim.Framing{Back: 2.6, Up: 0.7, Down: 0.14})
	if p.state == entering && w.Now-p.changedAt < finaleTime-partyTime/3 {
		door := p.door(p.tried)
		w.Camera.Film(door.Place(0.6, 2.6, 8), door.Place(0.5, 2.9, 0))
	}
}

// Leave implements sim.Leaver. The citizen goes back to wait.
func (p *play) Leave(*sim.World) {
	switch p.state {
	case following, refusing:
		p.state, p.citizen.Body, p.citizen.pace = waiting, space.BodyAt(p.meeting().At), 0
	case entering:
		p.state = absent
	case absent, waiting:
	}
	p.mat, p.stood = none, 0
}

func (p *play) pose(w *sim.World) {
	p.puzzle, p.isRuledOut, p.tried = w.Pose(sim.Guide), [houses]bool{}, none
	for i := range p.puzzle.Pieces {
		p.puzzle.Pieces[i].At = p.door(i).Place(0, signHeight, 0.2)
	}
	person := model.Citizens[(p.area.Index+p.area.Phase)%len(model.Citizens)]
	p.citizen = citizen{Body: space.BodyAt(p.meeting().At), person: person, facing: p.meeting().Yaw}
	p.enter(w, waiting)
	w.Show(arrived, p.citizen.At)
	w.Camera.SwingTo(p.middle.Yaw)
}

// walk takes a step toward a place. Once there, they turn to look at another.
func (c *citizen) walk(to, lookAt sim.Vec) {
	const eagerness, fastest, still, ease = 0.3, 1.2 * sim.RunSpeed * sim.Tick, 0.012, 0.2
	step := to.Sub(c.At).Mul(eagerness)
	step = space.Unit(step).Mul(min(step.Len(), fastest))
	c.MoveTo(c.At.Add(step))
	c.stride += step.Len()
	c.pace += (min(step.Len()/(sim.RunSpeed*sim.Tick), 1) - c.pace) * ease
	if step.Len() < still {
		step = lookAt.Sub(c.At)
	}
	c.facing += space.Turn(c.facing, space.YawOf(step)) * ease
}

// follow keeps them at his left hand, where they hide neither him nor his way.
func (p *play) follow(w *sim.World) {
	to := space.Spot{At: w.Hero.At, Yaw: w.Hero.Facing}.Place(-armsLength, 0, 0)
	to[1] = p.middle.At[1]
	p.citizen.walk(w.PushOut(to, sim.HeroRadius, sim.HeroHeight), w.Hero.At)
}

func (p *play) knock(w *sim.World) {
	mat := none
	for i := range p.puzzle.Pieces {
		if !p.isRuledOut[i] && p.puzzle.Age > readTime && w.IsAt(p.matOf(i), matRadius) {
			mat = i
		}
	}
	p.stood++
	if mat != p.mat || mat == none {
		p.mat, p.stood = mat, 0
	}
	if p.stood < knockTime {
		return
	}
	p.tried, p.mat, p.stood = mat, none, 0
	w.Show(knocked, p.door(mat).At)
	if !w.Fit(mat) {
		p.isRuledOut[mat] = true
		p.enter(w, refusing)
		return
	}
	p.enter(w, entering)
	for i := range p.puzzle.Pieces {
		p.puzzle.Pieces[i].IsHidden = i != mat
	}
	if p.area.Phase+1 >= p.rounds {
		w.Finish()
	} else {
		w.KeepPhase(p.area.Phase + 1)
	}
}

func (t *Task) matOf(house int) sim.Vec { return t.door(house).Place(0, 0, matOffset) }

// doorstep returns where they stand at the door that was tried, clear of Martin.
func (p *play) doorstep() sim.Vec { return p.door(p.tried).Place(1.7, 0, matOffset+0.5) }

func (p *play) goIn(w *sim.World, since game.Ticks) {
	door := p.door(p.tried)
	inside := door.Place(0, 0, -0.6)
	p.citizen.walk(space.Toward(p.doorstep(), inside, max(since-danceTime, 0).Progress(0, enterTime*2/3)), w.Camera.Eye.At)
	if since == danceTime+enterTime {
		w.Show(partied, door.Place(0, houseHeight, 0))
	}
	if since >= finaleTime {
		p.enter(w, absent)
	}
}

// Play implements bot.Player.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone {
		return false
	}
	b.Doing = bot.Puzzling
	switch {
	case space.Apart(b.Hero.At, p.middle.At) > doorRadius: // a house may be in the way
		b.Walk(p.middle.At)
	case p.state == waiting:
		toy.Steer(b, p.meeting().At)
	case p.state == following:
		if house, isReady := b.Piece(); isReady {
			toy.Steer(b, p.matOf(house))
		}
	}
	return true
}
