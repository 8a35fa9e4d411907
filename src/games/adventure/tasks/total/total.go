// Package total is the "make the number" puzzle: butt two weights into a giant balance, to level it.
package total

import (
	"slices"
	"strconv"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
	"compuclick/src/words"
)

// pads is one for each of the two parts and the two decoys.
const pads = 4

// His pan is on the left and the total's on the right, as they are in the sum.
const hisSide, totalSide = -1, 1

// The sizes of the court, in metres.
const (
	courtDiameter            = 22
	postOffset, rowOffset    = 5, -2
	padPitch                 = 4.2
	weightRadius, weightTall = 0.85, 1.7
	knobTall                 = 0.55
	// A label is over its weight's knob or, in the pan, where the card leaves no room for that, under its foot.
	labelOnPad, labelInPan = 3.4, -0.7
	// He butts a weight when his shoe touches its ring, whichever way he faces.
	ringRadius, shoe = 1.3, 0.2
	buttReach        = ringRadius + shoe
	// He rebounds to the front of the row, from where a step to the side butts no other.
	reboundLength, reboundHeight = 2.8, 0.7
	postRadius, pivotHeight      = 0.7, 6.7
	armLength, chainLength       = 5, 3.3
)

// The beam is a spring. Any difference tips it by leastTilt, so that one too many is plain to see.
const (
	leastTilt, mostTilt = 0.13, 0.3 // radians
	stiffness, damping  = 40, 4.5
	leapTime            = game.Second * 2 / 3
	// A wrong pair stays for weighTime. The chime and the finale count from the solving.
	weighTime, chimeAt, finaleTime = game.Second * 7 / 4, game.Second * 2 / 3, game.Second * 3
)

// framing is from high enough that no weight hides Martin, or is seen beside the pans.
var framing = sim.Framing{Back: 4.4, Up: 2.7, Down: 0.16}

var (
	butted  = &sim.Effect{Sound: "boing", Pixels: 6, Speed: 4, Colors: []draw.Color{model.White}}
	clanked = &sim.Effect{Sound: "clink"}
	tossed  = &sim.Effect{Sound: "spring"}
	dealt   = &sim.Effect{Sound: "place"}
	chimed  = &sim.Effect{Sound: "tram-bell", Pixels: 36, Speed: 11, Colors: model.Brights}
)

// Task is some rounds of the puzzle.
type Task struct {
	rounds int
	court  *stage.Floor
}

// Lay adds an area that is one round floor, 22 m across and in the zone's ground, and returns that
// floor. It leaves the plan at the far side; Plan.Leave can take any other. The balance is 9 m tall.
// Props may stand within 1.5 m of the rim, but none over 3 m tall on the 6 m before it, where the camera is.
func Lay(p *stage.Plan, name stage.AreaName, rounds int) *stage.Floor {
	p.Area(name)
	court := p.Round(courtDiameter)
	p.Task(&Task{rounds, court})
	return court
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: t.rounds} }

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	return &play{Task: t, area: area, solvedAt: -game.LongAgo, missedAt: -game.LongAgo}
}

// post returns the foot of the balance.
func (t *Task) post() space.Spot { return t.court.Spot(0, postOffset) }

func (t *Task) pad(index int) space.Spot {
	return t.court.Spot((float32(index)-(pads-1)/2.0)*padPitch, rowOffset)
}

// hook returns an end of the beam: hisSide or totalSide. A tilt above 0 lowers his.
func (t *Task) hook(side float32, tilt space.Angle) sim.Vec {
	arm := space.Heading(tilt).Mul(side * armLength)
	return t.post().Place(arm[2], pivotHeight-hisSide*arm[0], 0)
}

func (t *Task) pan(side float32, tilt space.Angle) space.Spot {
	return space.Spot{At: t.hook(side, tilt).Sub(space.Up(chainLength)), Yaw: t.post().Yaw}
}

// play is a Task as it is now. Its area's Phase counts the rounds solved.
type play struct {
	*Task
	area   *sim.Area
	puzzle *sim.Puzzle
	// weights has one for each of the puzzle's pieces.
	weights []weight
	// total is the number to make, and missed what the latest wrong pair made.
	total, missed               int
	posedAt, solvedAt, missedAt game.Ticks
	// numeral writes the total out, and comparison the two.
	numeral, comparison  string
	tilt, wasTilt, swing space.Angle
}

// berth is where a weight is, or is flying to.
type berth uint8

const (
	onPad berth = iota
	// offered is on its way to the pan, and has not been judged.
	offered
	inPan
)

// weight is a number. At is the middle of its foot.
type weight struct {
	space.Body
	value int
	berth berth
	// side is −1 for the left of the pan, and 1 for the right.
	side float32
	// It left from at movedAt.
	from    sim.Vec
	movedAt game.Ticks
	// isArmed is set once Martin has been away from its pad, so that it is not butted as it comes home.
	isArmed bool
}

func (g *weight) send(w *sim.World, to berth) {
	g.berth, g.from, g.movedAt, g.isArmed = to, g.At, w.Now, false
}

func (g *weight) hasLanded(w *sim.World) bool { return w.Now-g.movedAt >= leapTime }

// valueOf reads a whole number, however its thousands are set apart.
func valueOf(numeral string) int {
	value, _ := strconv.Atoi(strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, numeral))
	return value
}

func (p *play) Arrange(w *sim.World) {
	w.AddSolid(space.Post(p.post().At, postRadius, pivotHeight))
	for i := range p.weights {
		g := &p.weights[i]
		if g.berth == onPad && g.hasLanded(w) && !p.puzzle.IsSolved() {
			w.AddSolid(space.Post(g.At, weightRadius, weightTall+knobTall))
		}
	}
	p.settle()
}

// load returns what is in his pan, and how many weights that is.
func (p *play) load() (sum, count int) {
	for i := range p.weights {
		if p.weights[i].berth == inPan {
			sum += p.weights[i].value
			count++
		}
	}
	return sum, count
}

// restingTilt returns where the beam would come to rest.
func (p *play) restingTilt() space.Angle {
	sum, _ := p.load()
	if sum == p.total {
		return 0
	}
	tilt := leastTilt + (mostTilt-leastTilt)*min(space.Abs(float32(sum-p.total))/float32(p.total), 1)
	if sum < p.total {
		return -tilt
	}
	return tilt
}

func (p *play) settle() {
	p.swing += (stiffness*(p.restingTilt()-p.tilt) - damping*p.swing) * sim.Tick
	p.wasTilt, p.tilt = p.tilt, p.tilt+p.swing*sim.Tick
}

func (p *play) Step(w *sim.World, _ sim.Controls) {
	sinceSolved, sinceMiss := w.Now-p.solvedAt, w.Now-p.missedAt
	switch {
	case sinceSolved < finaleTime:
		p.celebrate(w, sinceSolved)
	case p.area.IsDone:
		return
	case p.puzzle == nil || p.puzzle.IsSolved():
		p.pose(w)
	case sinceMiss < weighTime:
	default:
		p.tossBack(w)
		p.butt(w)
		p.judge(w)
	}
	w.Overlook(p.court.At, reboundLength-rowOffset, framing)
	p.moveWeights(w)
}

func (p *play) pose(w *sim.World) {
	p.puzzle, p.posedAt, p.weights, p.total = w.Pose(sim.Total), w.Now, p.weights[:0], 0
	for _, part := range p.puzzle.Wanted() {
		p.total += valueOf(part.Plain())
	}
	p.numeral = bank.Numeral(p.total)
	for i, number := range p.puzzle.Shown {
		p.weights = append(p.weights, weight{Body: space.BodyAt(p.pad(i).At), value: valueOf(number.Plain()), movedAt: -game.LongAgo})
	}
	w.Show(dealt, p.post().At)
	w.Camera.SwingTo(p.post().Yaw)
}

// find returns the first weight that is at a berth, or −1.
func (p *play) find(at berth) int {
	return slices.IndexFunc(p.weights, func(g weight) bool { return g.berth == at })
}

// tossBack empties the pan of a pair that was wrong.
func (p *play) tossBack(w *sim.World) {
	for i := range p.weights {
		g := &p.weights[i]
		if g.berth == inPan && !p.puzzle.Pieces[i].IsUsed {
			g.send(w, onPad)
			w.Show(tossed, g.At)
		}
	}
}

// isOnOffer reports whether a step into a weight's ring would butt it.
func (p *play) isOnOffer(w *sim.World, g *weight) bool {
	return g.berth == onPad && g.isArmed && p.find(offered) < 0 && w.Now-p.missedAt >= weighTime && !p.puzzle.IsSolved()
}

// butt sends a weight whose ring he steps on to the pan.
func (p *play) butt(w *sim.World) {
	h := &w.Hero
	for i := range p.weights {
		g := &p.weights[i]
		isNear := space.Apart(h.At, p.pad(i).At) < buttReach
		g.isArmed = g.isArmed || !isNear && g.hasLanded(w)
		if isNear && p.isOnOffer(w, g) {
			_, count := p.load()
			g.side = float32(2*count - 1)
			g.send(w, offered)
			w.Show(butted, g.At)
			h.Throw(p.pad(i).Place(0, 0, -reboundLength), reboundHeight)
		}
	}
}

// judge weighs one that has come down in the pan.
func (p *play) judge(w *sim.World) {
	const knock = 0.5 // radians a second
	index := p.find(offered)
	if index < 0 || !p.weights[index].hasLanded(w) {
		return
	}
	p.weights[index].berth = inPan
	p.swing += knock
	w.Show(clanked, p.weights[index].At)
	switch {
	case !w.Fit(index):
		p.missed, _ = p.load()
		p.missedAt, p.comparison = w.Now, compare(p.missed, p.total)
		w.Say(p.verdict())
	case !p.puzzle.IsSolved():
	case p.area.Phase+1 >= p.rounds:
		p.solvedAt = w.Now
		w.Finish()
	default:
		p.solvedAt = w.Now
		w.KeepPhase(p.area.Phase + 1)
	}
}

// verdict says which way the latest wrong pair was out.
func (p *play) verdict() sim.Line {
	if p.missed > p.total {
		return sim.Line{Text: words.Phrase{ID: "total.heavy"}}
	}
	return sim.Line{Text: words.Phrase{ID: "total.light"}}
}

// compare writes two numbers that differ, in the order of the pans.
func compare(left, right int) string {
	sign := " > "
	if left < right {
		sign = " < "
	}
	return bank.Numeral(left) + sign + bank.Numeral(right)
}

// celebrate rings the bell, which showers bits on his side of the weights.
func (p *play) celebrate(w *sim.World, since game.Ticks) {
	const bits, bitSpacing = 5, 1.7
	for i := range p.weights {
		p.puzzle.Pieces[i].IsHidden = p.weights[i].berth != inPan
	}
	if since != chimeAt {
		return
	}
	bell := p.post().Place(0, pivotHeight, 0)
	w.Show(chimed, bell)
	for i := range bits {
		w.Drop(stage.Bit, bell, p.court.Place((float32(i)-(bits-1)/2.0)*bitSpacing, rowOffset-reboundLength))
	}
}

func (p *play) moveWeights(w *sim.World) {
	const leapHeight, seat = 3, 0.95
	for i := range p.weights {
		g := &p.weights[i]
		to := p.pad(i).At
		label, labelWas := float32(labelOnPad), float32(labelInPan)
		if g.berth != onPad {
			to = p.pan(hisSide, p.tilt).Place(g.side*seat, 0, 0)
			label, labelWas = labelWas, label
		}
		if !g.hasLanded(w) {
			share := (w.Now - g.movedAt).Progress(0, leapTime)
			to = space.Toward(g.from, to, share).Add(space.Up(leapHeight * 4 * share * (1 - share)))
			label = labelWas + (label-labelWas)*share
		}
		g.MoveTo(to)
		p.puzzle.Pieces[i].At = to.Add(space.Up(label))
	}
}

// Leave implements sim.Leaver.
func (p *play) Leave(*sim.World) {
	for i := range p.weights {
		p.weights[i].MoveTo(p.weights[i].At)
	}
}
