package errand

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	runawayCount = 3
	// A runaway flees from within fleeReach, a little faster than Martin walks, and then must rest.
	fleeReach, fleeSpeed, ambleSpeed = 6, 6.4, 1
	fleeTime, restTime               = 3 * game.Second, 5 * game.Second / 2
	// The first time that it is cornered, it leaps clear.
	cornerReach, leapLength, leapHeight, leapTime = 2.4, 10, 3, game.Second
	catchReach, homeReach                         = 1.4, 3.4
	followSpeed                                   = 10
	girth, rim                                    = 0.5, 1.2
)

// Roundup is runaways to catch and lead home.
type Roundup struct {
	reward
	floor        *stage.Floor
	home         space.Spot
	who          *gadgets.Character
	look         *Look
	plea, thanks words.ID
}

// Herd gives this area three runaways on a floor, best about 24 m across, and their keeper at a place on it.
func Herd(p *stage.Plan, floor *stage.Floor, across, along float32, who *gadgets.Character, look *Look) *Roundup {
	r := &Roundup{reward{p.Here()}, floor, floor.Spot(across, along).Facing(floor.At), who, look, "errand.herd.plea", "errand.herd.thanks"}
	p.Task(r)
	return r
}

// Saying gives the keeper lines of the stage's own.
func (r *Roundup) Saying(plea, thanks words.ID) *Roundup {
	r.plea, r.thanks = plea, thanks
	return r
}

// Start implements sim.Rules.
func (r *Roundup) Start(_ *sim.World, area *sim.Area) sim.Actor {
	h := &herd{Roundup: r, progress: progress{area: area, all: runawayCount, icon: r.look.Icon}, keeper: r.home}
	for i := range h.runaways {
		each := &h.runaways[i]
		each.facing = r.home.Yaw + 1.5*float32(i-1)
		at := space.Toward(r.floor.At, r.floor.Edge(r.floor.At, each.facing), 0.6)
		if area.IsDone {
			each.state, at = atHome, r.bed(i)
			h.done++
		}
		each.Body = space.BodyAt(at)
	}
	return h
}

// bed returns where a runaway stays once it is home.
func (r *Roundup) bed(index int) sim.Vec {
	return r.floor.Nearest(r.home.Turned(55*float32(index-1)).Place(0, 0, 1.7), girth)
}

type state uint8

const (
	loose state = iota
	leaping
	following
	atHome
)

type runaway struct {
	space.Body
	state  state
	facing space.Angle
	// fled counts the ticks of this flight, and then of the rest after it.
	fled game.Ticks
	// stride is the distance gone, for its hops.
	stride float32
	// leapt counts the ticks of its leap.
	leapt game.Ticks
}

func (r *runaway) isResting() bool { return r.fled > fleeTime }

// herd is a Roundup as it is now.
type herd struct {
	*Roundup
	progress
	keeper     space.Spot
	runaways   [runawayCount]runaway
	caught     int
	hasPleaded bool
}

var startle = &sim.Effect{Sound: "rustle", Pixels: 3, Speed: 2.5, Colors: []draw.Color{ui.White}}

func (h *herd) Arrange(w *sim.World) { w.AddSolid(space.Post(h.home.At, 0.6, h.who.Height())) }

// Leave implements sim.Leaver. They wait where they are.
func (h *herd) Leave(*sim.World) {
	for i := range h.runaways {
		h.runaways[i].Was = h.runaways[i].At
	}
}

func (h *herd) Step(w *sim.World, _ sim.Controls) {
	const turnShare = 0.08
	h.payout.Step(w)
	h.keeper.Yaw += space.Turn(h.keeper.Yaw, h.keeper.Facing(w.Hero.At).Yaw) * turnShare
	if !h.hasPleaded && h.done == 0 {
		h.hasPleaded = true
		w.Say(h.who.Says(h.plea))
	}
	for i := range h.runaways {
		each := &h.runaways[i]
		switch each.state {
		case loose:
			h.roam(w, each)
		case leaping:
			h.leap(w, each)
		case following:
			h.goToward(w, each, h.floor.Nearest(placeBeside(w, i), girth))
			h.deliver(w, each)
		case atHome:
			h.goToward(w, each, h.bed(i))
		}
	}
}

// placeBeside returns where a follower trots: to Martin's side, so as not to hide him.
func placeBeside(w *sim.World, index int) sim.Vec {
	aside := [runawayCount]float32{-1.5, 2.2, -2.8}[index]
	return space.Spot{At: w.Hero.At, Yaw: w.Camera.Yaw}.Place(aside, 0, 0.3)
}

func (h *herd) roam(w *sim.World, r *runaway) {
	const turnShare, amble = 0.25, 0.012
	distance := r.At.Sub(w.Hero.At).Len()
	speed := float32(ambleSpeed)
	switch {
	case distance < cornerReach && r.leapt == 0 && !r.isResting():
		r.state, r.facing, speed = leaping, space.YawOf(h.floor.At.Sub(r.At)), 0
		w.Show(boing, r.At)
	case distance < catchReach:
		r.state = following
		h.caught++
		w.TellAs(sim.Struck, r.At.Add(space.Up(1)), catch)
	case r.isResting():
		r.fled, speed = (r.fled+1)%(fleeTime+restTime), 0
	case distance < fleeReach:
		if r.fled == 0 {
			w.Show(startle, r.At)
		}
		r.fled++
		r.facing += space.Turn(r.facing, h.wayOut(r, space.YawOf(r.At.Sub(w.Hero.At)))) * turnShare
		speed = fleeSpeed
	default:
		r.facing += space.Turn(r.facing, h.wayOut(r, r.facing))*turnShare + amble
	}
	h.step(w, r, speed*sim.Tick)
}

func (h *herd) leap(w *sim.World, r *runaway) {
	r.leapt++
	h.step(w, r, leapLength/float32(leapTime))
	if r.leapt == leapTime {
		r.state = loose
	}
}

var boing = &sim.Effect{Sound: "boing", Pixels: 5, Speed: 3, Colors: []draw.Color{ui.White}}

var catch = &sim.Effect{Sound: "pickup", Pixels: 10, Speed: 4, Colors: []draw.Color{model.Pink, ui.White}}

// wayOut returns the heading nearest to one that keeps to the floor, turning the way that it faces already.
func (h *herd) wayOut(r *runaway, wanted space.Angle) space.Angle {
	const lookAhead, turns = 2.5, 12
	step := float32(math.Copysign(2*math.Pi/turns, float64(space.Turn(wanted, r.facing))))
	for turn := range turns {
		yaw := wanted + step*float32(turn)
		if h.floor.Under(r.At.Add(space.Heading(yaw).Mul(lookAhead)), -rim) {
			return yaw
		}
	}
	return wanted
}

// goToward hurries a runaway to a place.
func (h *herd) goToward(w *sim.World, r *runaway, to sim.Vec) {
	const ease, gap = 0.15, 0.1
	metres := mgl32.Clamp((space.Apart(r.At, to)-gap)*ease, 0, followSpeed*sim.Tick)
	if metres < gap*ease { // it is there, and looks at Martin
		to, metres = w.Hero.At, 0
	}
	r.facing += space.Turn(r.facing, space.YawOf(to.Sub(r.At))) * 2 * ease
	h.step(w, r, metres)
}

func (h *herd) step(w *sim.World, r *runaway, metres float32) {
	to := w.PushOut(r.At.Add(space.Heading(r.facing).Mul(metres)), girth, sim.HeroHeight)
	r.MoveTo(h.floor.Nearest(to, girth))
	r.stride += metres
}

func (h *herd) deliver(w *sim.World, r *runaway) {
	if !w.IsAt(h.home.At, homeReach) {
		return
	}
	r.state = atHome
	h.advance(w, h.home.Place(0, h.who.Height(), 0))
	if h.done == h.all {
		w.Say(h.who.Says(h.thanks))
	}
}

// nearestLoose returns nil once all are caught.
func (h *herd) nearestLoose(from sim.Vec) (nearest *runaway) {
	for i := range h.runaways {
		each := &h.runaways[i]
		if each.state < following && (nearest == nil || space.Apart(each.At, from) < space.Apart(nearest.At, from)) {
			nearest = each
		}
	}
	return nearest
}

// Talk implements view.Talker.
func (h *herd) Talk(w *sim.World) sim.Line {
	if h.nearestLoose(w.Hero.At) == nil {
		return robotSays("errand.herd.home")
	}
	return robotSays("errand.herd.catch")
}

// Play implements bot.Player.
func (h *herd) Play(b *bot.Bot) bool {
	if h.done == h.all || !b.CanAct() {
		return false
	}
	if b.Dodge() || b.Fight() || b.Travel(h.floor) {
		return true
	}
	b.Doing = bot.Collecting
	goal := h.home.At
	if chased := h.nearestLoose(b.Hero.At); chased != nil {
		goal = chased.At
	}
	if b.Pause(b.Hesitate, h.caught, 0) { // to look for the next
		b.Walk(goal)
	}
	return true
}

// Draw implements view.Drawer.
func (h *herd) Draw(s view.Scene) {
	const sight = 70
	if space.Apart(h.floor.At, s.Into.Eye) > sight {
		return
	}
	h.payout.Draw(s)
	isDone := h.done == h.all
	if s.Sees(h.home.At, homeReach) {
		h.who.Draw(s, h.keeper, h.home.At[1], isDone)
	}
	if !isDone {
		s.Mark(model.Hoop(), h.home.At, homeReach, ui.Blue, 0.8)
	}
	if !isDone && h.nearestLoose(s.Hero.At) == nil {
		pointAt(s, h.home.Place(0, h.who.Height(), 0))
	}
	for i := range h.runaways {
		h.drawRunaway(s, i)
	}
}

func (h *herd) drawRunaway(s view.Scene, index int) {
	const hopLength, hopHeight = 2.2, 0.55
	r := &h.runaways[index]
	foot := r.Seen(s.Between)
	if !s.Sees(foot.Add(space.Up(1)), 2) {
		return
	}
	pace := min(space.Apart(r.At, r.Was)/sim.Tick/fleeSpeed, 1)
	hop := space.Abs(model.Wave(r.stride/hopLength/2)) * pace
	if r.state == atHome {
		hop = max(hop, 0.6*model.Wave(s.Time+float32(index)/runawayCount))
	}
	tall := 1 + 0.25*hop - 0.1*pace
	if r.state == loose && r.isResting() { // it pants
		tall = 0.85 + 0.07*model.Wave(s.Time*2.5)
	}
	lift := hop * hopHeight
	if r.state == leaping {
		lift = leapHeight * model.Wave(r.leapt.Progress(s.Between, leapTime)/2)
	}
	facing := r.facing
	if h.look.IsFlat {
		facing = space.YawOf(s.Into.Eye.Sub(foot))
	}
	place := model.Stretched(foot.Add(space.Up(lift)), facing, sim.Vec{1.5 - tall/2, tall, 1.5 - tall/2})
	h.look.Figures[index].Draw(s.Into, draw.Model{Place: place}, s.Time+float32(index))
	s.Mark(model.Disc(), foot, 0.55, ui.Night, 0.3)
	if r.state < following {
		pointAt(s, foot.Add(space.Up(h.look.Height+lift)))
	}
}
