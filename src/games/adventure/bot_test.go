package adventure

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/quiz"
)

// skill is how well a bot plays.
type skill struct {
	// turn is the most radians that it turns in a tick.
	turn float32
	// It stops for think at each question, and for hesitate before each jump and each puzzle's step.
	think, hesitate game.Ticks
	// wrongEvery, if set, makes one answer in so many wrong.
	wrongEvery int
	// careful dodges, and never lets its SP run out.
	careful, runs, skipsMission bool
}

var (
	expert = skill{turn: 0.2, think: 2 * game.Second, careful: true, runs: true}
	// pupil plays without fault at a child's pace. The par times come from it.
	pupil  = skill{turn: 0.04, think: 8 * game.Second, hesitate: game.Second, careful: true}
	sloppy = skill{turn: 0.02, think: 8 * game.Second, hesitate: game.Second, wrongEvery: 5}
)

// bot looks at the world, and answers with what a keyboard and a mouse would send.
type bot struct {
	skill
	*sim.World
	held    input.Held
	events  []input.Event
	wanted  map[rune]bool
	quiz    *sim.Quiz
	answers int
	// waited counts the ticks spent pausing over the step that pondering names.
	waited    game.Ticks
	pondering [4]int
	// sidestep counts down a way round a pillar.
	sidestep game.Ticks
}

func (b *bot) input(w *sim.World) game.Input {
	b.World, b.events, b.wanted = w, nil, map[rune]bool{}
	if w.Hero.Grounded && w.Hero.Dazed == 0 {
		b.decide()
	}
	for _, place := range "wasdjk" {
		if b.wanted[place] != b.held.Place(place) {
			b.send(input.Event{Kind: map[bool]input.Kind{true: input.KeyPress, false: input.KeyRelease}[b.wanted[place]], Place: place})
		}
	}
	b.send(input.Event{Kind: map[bool]input.Kind{true: input.ModifierPress, false: input.KeyRelease}[b.wanted['^']], Key: input.Shift})
	return game.Input{Events: b.events, Held: b.held}
}

func (b *bot) send(e input.Event) {
	b.events = append(b.events, e)
	b.held.Follow(e)
}

func (b *bot) jump() {
	b.events = append(b.events, input.Event{Kind: input.KeyPress, Key: input.Space})
}

// face turns toward a place, and reports whether it is straight ahead.
func (b *bot) face(at sim.Vec) bool {
	off := sim.Turn(b.Camera.Yaw, sim.YawOf(at.Sub(b.Hero.At)))
	b.send(input.Event{Kind: input.Look, At: draw.Vec{X: min(max(off, -b.turn), b.turn) / radiansPerCount}})
	return max(off, -off) < b.turn+0.03
}

// walk heads for a place, and reports whether it is there.
func (b *bot) walk(to sim.Vec) bool {
	distance := sim.Apart(b.Hero.At, to)
	if distance < 0.35 {
		return true
	}
	b.wanted['w'], b.wanted['^'] = b.face(to), b.runs && distance > 3
	if b.sidestep--; b.Hero.On.Pillars && b.wanted['w'] && b.held.Place('w') && b.Hero.Velocity.Len() > 3 && sim.Apart(b.Hero.At, b.Hero.Was) < 0.02 {
		b.sidestep = game.Second / 2
	}
	if b.sidestep > 0 {
		b.wanted['w'], b.wanted['d'] = false, true
	}
	return false
}

// pause reports whether it has waited long enough over one step.
func (b *bot) pause(wait game.Ticks, step, part int) bool {
	if now := [4]int{b.Area, b.answers, step, part}; now != b.pondering {
		b.pondering, b.waited = now, 0
	}
	b.waited++
	return b.waited > wait
}

func (b *bot) decide() {
	if b.Hero.On == nil { // on top of a pillar
		b.wanted['w'] = true
		return
	}
	if b.careful && b.dodge() {
		return
	}
	area, here := b.Here(), b.Hero.On.Area == b.Area
	switch {
	case b.fight():
	case here && !b.Open && area.Lesson != "" && b.learn(area.Lesson):
	case here && b.Quiz != nil && !b.Quiz.Answered:
		b.answer()
	case here && b.Puzzle != nil && !b.Open:
		b.solve(b.Puzzle)
	case here && b.Boss != nil && !b.Boss.Gone:
		if b.shoot(b.Boss.At) && sim.Apart(b.Hero.At, b.Boss.At) > 7 {
			b.wanted['w'] = true
		}
	case here && b.goRoundBuilding():
	case b.fetch(b.Hero.On.Floor):
	default:
		b.travel(b.Hero.On.Floor)
	}
}

func (b *bot) learn(lesson stage.Lesson) bool {
	switch lesson {
	case stage.LookLesson:
		b.face(b.Hero.At.Add(sim.Heading(b.Camera.Yaw + 1)))
	case stage.RunLesson:
		b.walk(b.Here().Room().Top())
		b.wanted['^'] = true
	case stage.SecondLesson:
		b.wanted['k'] = b.Learned < 1
	case stage.OverpowerLesson:
		b.events = append(b.events, input.Event{Kind: input.KeyPress, Place: 'b'})
	}
	return b.Learned < 1
}

// shoot fires at a place once something there is in its sights, and reports whether it faces it.
func (b *bot) shoot(at sim.Vec) bool {
	facing, hand := b.face(at), 0
	if second := b.Weapons[1]; second == sim.Ruler && b.Aim.Radius == sim.BossRadius || second == sim.Chalk && sim.Apart(at, b.Hero.At) < 7.5 && b.Boss != nil {
		hand = 1
	}
	b.wanted[rune("jk"[hand])] = (facing || b.Puzzle == nil && b.Boss == nil) && b.Aim.Exists() && (!b.careful || b.Hero.SP() > b.Weapons[hand].Cost())
	return facing
}

// fight deals with the nearest bug on this floor.
func (b *bot) fight() bool {
	var nearest *sim.Bug
	for i := range b.Bugs {
		bug := &b.Bugs[i]
		if bug.Alive() && b.Hero.On.Box.Under(bug.At, 0) && (nearest == nil || sim.Apart(bug.At, b.Hero.At) < sim.Apart(nearest.At, b.Hero.At)) {
			nearest = bug
		}
	}
	if nearest == nil {
		return false
	}
	if b.shoot(nearest.At) && (!b.Aim.Exists() || sim.Apart(nearest.At, b.Hero.At) > 14) {
		b.walk(nearest.At)
	}
	return true
}

// risk is how bad it would be to go one way for the next moment.
func (b *bot) risk(velocity sim.Vec) (risk float32) {
	const ahead = 42
	hazards := slices.Clone(b.Hazards)
	for tick := range ahead {
		seconds := float32(tick) / float32(game.Second)
		at := b.Hero.At.Add(velocity.Mul(seconds))
		for i := range hazards {
			if hazards[i] = hazards[i].Tick(); hazards[i].Shape < sim.Ring && hazards[i].Covers(at) {
				risk += float32(tick)
			}
		}
		for _, orb := range b.Orbs {
			if sim.Apart(orb.At.Add(orb.Velocity.Mul(seconds)), at) < 1 {
				risk += 60
			}
		}
		for i := range b.Bugs {
			bug := &b.Bugs[i]
			lunge := sim.Heading(bug.Facing).Mul(max(min(float32(bug.Dashing), 1)*11*seconds, float32(min(bug.Winding, 1)*game.Ticks(tick))/5))
			if bug.Alive() && sim.Apart(bug.At.Add(lunge), at) < bug.Radius()+1.1 {
				risk += 20
			}
		}
		if velocity.Len() > 0 && !b.Hero.On.Box.Under(at, -0.3) {
			risk += 200
		}
	}
	return risk
}

func (b *bot) dodge() bool {
	for _, hazard := range b.Hazards {
		for tick := 0; tick < 13 && hazard.Shape >= sim.Ring; tick++ {
			soon := b.Hero.At.Add(b.Hero.Velocity.Mul(float32(tick) / float32(game.Second)))
			if hazard = hazard.Tick(); hazard.Live() && (hazard.Covers(b.Hero.At) || hazard.Covers(soon)) {
				b.wanted['w'] = b.held.Place('w') && b.Hero.On.Box.Under(b.Hero.At.Add(sim.Heading(b.Camera.Yaw).Mul(4.6)), -0.3)
				b.jump()
				return true
			}
		}
	}
	least, best := b.risk(sim.Vec{}), ""
	if least == 0 && b.risk(b.Hero.Velocity.Mul(0.3)) == 0 || !b.Hero.On.Steady() {
		return false
	}
	for i, keys := range [...]string{"w", "wd", "d", "sd", "s", "sa", "a", "wa"} {
		if risk := b.risk(sim.Heading(b.Camera.Yaw + float32(i)*math.Pi/4).Mul(5.3)); risk < least {
			least, best = risk, keys
		}
	}
	if best == "" && least == 0 {
		return false
	}
	b.fight()
	b.wanted['w'], b.wanted['d'], b.wanted['^'] = false, false, false
	for _, key := range best {
		b.wanted[key] = true
	}
	return true
}

// approach goes to one of a row of places from the front, so as to touch no other on the way.
func (b *bot) approach(place sim.Vec) {
	if off := b.Hero.At[0] - place[0]; max(off, -off) > 1.2 {
		if place[2] -= 3.4; b.Hero.At[2] > place[2]+0.6 {
			place[0] = b.Hero.At[0]
		}
	}
	b.walk(place)
}

func (b *bot) answer() {
	if b.quiz != b.Quiz {
		b.quiz = b.Quiz
		b.answers++
	}
	wrong := b.wrongEvery > 0 && b.answers%b.wrongEvery == 0
	if b.pause(b.think, -1, 0) {
		b.approach(b.Quiz.Places[slices.IndexFunc(b.Quiz.Shown, func(choice quiz.Content) bool { return (choice != b.Quiz.Answer) == wrong })])
	}
}

func (b *bot) solve(p *sim.Puzzle) {
	if p.Solved() || !b.pause(b.hesitate+b.think*game.Ticks(1-min(len(p.Used), 1)), p.Round, len(p.Used)) {
		return
	}
	var next sim.Station
	for i, station := range slices.Backward(p.Stations) {
		if !station.Used && p.Shown[i] == p.Wanted()[len(p.Used)] {
			next = station
		}
	}
	switch {
	case p.Spelled():
		if sim.Apart(b.Hero.At, b.Here().Start) < 1.5 || b.walk(b.Here().Start) {
			b.shoot(next.At)
			b.wanted['j'] = b.wanted['j'] && len(b.Shots) == 0 && sim.Apart(b.Aim.At, next.At) < 0.1
		}
	case p.Kind == stage.Guide && !p.Following:
		b.walk(p.Citizen.At)
	case p.Carried >= 0 && b.Hero.At[2] > next.At[2]-2.5:
		b.walk(sim.Vec{b.Hero.At[0], 0, p.Bench[2]})
	case p.Carried >= 0:
		b.walk(p.Bench)
	default:
		b.approach(next.At)
	}
}

// goRoundBuilding steps aside from the building that a citizen has been led to, if it is in the way.
func (b *bot) goRoundBuilding() bool {
	if b.Puzzle == nil || b.Puzzle.Kind != stage.Guide {
		return false
	}
	for _, station := range b.Puzzle.Stations {
		house, at := station.Building(), b.Hero.At
		if at[0] > house.Min[0]-0.6 && at[0] < house.Max[0]+0.6 && at[2] > house.Min[2]-1 && at[2] < house.Min[2] {
			b.walk(sim.Vec{house.Max[0] + 1.7, 0, at[2]})
			return true
		}
	}
	return false
}

// wants returns an item on a floor that is worth going to.
func (b *bot) wants(floor *stage.Floor) (sim.Item, bool) {
	for _, item := range b.Items {
		if floor != nil && !item.Done && floor.Box.Under(item.At, 0) && (item.Kind == stage.MissionItem && !b.skipsMission || item.Kind == stage.Heart && b.Hero.HP < sim.FullHP) {
			return item, true
		}
	}
	return sim.Item{}, false
}

func (b *bot) fetch(floor *stage.Floor) bool {
	item, ok := b.wants(floor)
	switch {
	case !ok:
	case item.Kind != stage.MissionItem || b.Stage.Mission.Way != stage.ByShot:
		b.walk(item.At)
	default:
		b.shoot(item.At)
	}
	return ok
}

func (b *bot) travel(from *stage.Floor) {
	to := from.Next
	for _, floor := range b.Stage.Floors {
		if floor.Left == from || floor.Right == from {
			to = floor
		}
	}
	for _, branch := range [...]*stage.Floor{from.Left, from.Right} {
		if _, ok := b.wants(branch); ok {
			to = branch
		}
	}
	switch {
	case to == nil:
	case from.Bar && b.Hero.At[2] < from.Box.Max[2]-1.3: // it keeps to the edge
		side := from.Box.Max[0] - 0.8
		if b.Hero.At[0] < side-0.5 {
			b.walk(sim.Vec{side, 0, from.Box.Min[2] + 1})
		} else {
			b.walk(sim.Vec{side, 0, from.Box.Max[2] - 0.8})
		}
	case from.Spring && to == from.Next:
		b.walk(from.SpringPad())
	default:
		b.cross(b.Hero.On, &b.Floors[slices.Index(b.Stage.Floors, to)])
	}
}

func (b *bot) cross(from, to *sim.Floor) {
	here, there := from.Now(), to.Now()
	if !from.Steady() || !to.Steady() { // it waits where the two will meet
		there = to.Box.Move(here.Top().Sub(from.Box.Top()).Sub(from.Travel))
	}
	edge := here.Nearest(there.Nearest(here.Nearest(b.Hero.At, 1.1), 1.1), 0.45)
	landing := there.Nearest(edge, 1.1)
	gap, rise := sim.Apart(edge, there.Nearest(edge, 0)), there.Max[1]-here.Max[1]
	if gap < 0.6 && rise < 0.42 {
		if sim.Apart(b.Hero.At, edge) < 1.2 {
			edge = landing
		}
		b.walk(edge)
		return
	}
	if sim.Apart(b.Hero.At, edge) > 0.5 {
		b.walk(edge)
		return
	}
	docked := to.Now().Top().Sub(there.Top()).Len() < 0.05
	lasts := !to.Blink || to.Lasts > 190 || from.Blink && to.Lasts > 100
	if b.face(b.Hero.At.Add(landing.Sub(edge))) && (from.Blink || b.pause(b.hesitate, -2, int(there.Max[2]))) && docked && lasts {
		b.wanted['w'] = true
		b.jump()
	}
}
