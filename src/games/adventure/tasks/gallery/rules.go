package gallery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
)

// The numbers that make the feel.
const (
	// A press counts only once the drones have arrived, and both buttons have been up for letGoTime.
	// So neither holding fire nor mashing it answers.
	arriveTime, letGoTime = game.Second * 3 / 2, game.Second / 2
	zapTime               = game.Second / 5
	// The next question waits for the praise, or for the splat and the correction.
	praiseTime, splatTime = game.Second * 3 / 2, game.Second * 3 / 4
	parcelRadius          = 1.1
	labelRoom             = 4.6
	// leastTurn is the radians of the mouse that count as choosing.
	leastTurn = 0.04
)

// framing keeps the parcels below the tallest card, and all in view from the outermost lane.
var framing = sim.Framing{Back: 2.8, Up: 0.9, Down: -0.05}

var (
	goo      = draw.Hex(0xFF7BC1)
	arrived  = &sim.Effect{Sound: "whoosh"}
	ringed   = &sim.Effect{Sound: "beep"}
	burst    = &sim.Effect{Sound: "crate", Pixels: 60, Speed: 11, Colors: view.Confetti, Shake: 0.25}
	splatted = &sim.Effect{Sound: "splash", Pixels: 30, Speed: 7, Colors: []draw.Color{goo}}
	bounced  = &sim.Effect{Sound: "boing"}
)

// play is a Task as it is now. Its area's Phase counts the questions answered.
type play struct {
	*Task
	area   *sim.Area
	drones []drone
	// quiz is the latest question, which came at askedAt.
	quiz    *sim.Quiz
	askedAt game.Ticks
	// released is how long both buttons have been up, and unarmed how long they have kept him from answering.
	released, unarmed game.Ticks
	// zapped is the drone that he fired at, at zappedAt, or −1.
	zapped   int
	zappedAt game.Ticks
	balloons balloons
	// hasStirred is set once he has stepped or turned for this question. Until then nothing is ringed.
	hasStirred bool
	turned     space.Angle
	// held is the controls of the tick before.
	held sim.Controls
}

// Start implements sim.Rules.
func (t *Task) Start(_ *sim.World, area *sim.Area) sim.Actor {
	area.Phase = min(area.Phase, t.questions-1)
	p := &play{Task: t, area: area, zapped: -1, zappedAt: -game.LongAgo, balloons: newBalloons(t.entry)}
	if !area.IsDone {
		p.summon(t.level.Choices())
	}
	for i := range p.drones {
		p.drones[i].Body = space.BodyAt(p.inLane(i))
	}
	return p
}

// sinceHit counts from the zap's landing.
func (p *play) sinceHit(w *sim.World) game.Ticks { return w.Now - p.zappedAt - zapTime }

// isWaiting reports whether the drones are in their lanes, with a question to answer.
func (p *play) isWaiting(w *sim.World) bool {
	return w.Here == p.area && w.IsAsking() && p.zapped < 0 && w.Now-p.askedAt >= arriveTime
}

// isArmed reports whether a press now would be an answer.
func (p *play) isArmed(w *sim.World) bool {
	return p.isWaiting(w) && p.hasStirred && p.released >= letGoTime
}

func (p *play) Arrange(w *sim.World) {
	p.balloons.arrange(w)
	for _, side := range [...]float32{-1, 1} {
		w.AddSolid(space.Block(p.entry.Moved(side*(width/2-pileInset), 0, length-pileInset), pileWidth, 1.6, pileWidth))
	}
	if p.area.IsDone {
		return
	}
	w.AddSolid(space.Block(p.entry.Moved(0, 0, counterDepth), width, counterHeight, counterThickness))
	for i := range p.drones {
		if p.isArmed(w) || i == p.zapped && w.IsAsking() {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: p, Index: i}, Kind: sim.Choice, At: p.drones[i].At, Radius: parcelRadius})
		}
	}
}

// Strike implements sim.Striker. The press is the answer, so that a weapon's reach does not matter.
func (*play) Strike(*sim.World, int, sim.Blow) bool { return false }

func (p *play) Step(w *sim.World, c sim.Controls) {
	if p.area.IsDone {
		p.fly(w)
		return
	}
	w.Camera.Frame(framing)
	w.Energise(sim.FullSP)
	p.keepBack(w)
	w.StepByArrows(c)
	switch {
	case p.quiz == nil:
		w.Camera.SwingTo(p.entry.Yaw)
		p.ask(w)
	case !w.IsAsking():
		p.followUp(w)
	case p.zapped < 0:
		p.aim(w, c)
	case p.sinceHit(w) >= 0:
		p.answer(w)
	}
	p.watchButtons(w, c)
	p.watchSteps(w, c)
	p.fly(w)
}

func (p *play) watchButtons(w *sim.World, c sim.Controls) {
	p.released++
	p.unarmed++
	if c.Fire != [2]bool{} {
		p.released = 0
	}
	if p.released >= letGoTime || !p.isWaiting(w) {
		p.unarmed = 0
	}
}

// watchSteps looks for a move that is meant as a choice. Walking and steering in at the entrance are not.
func (p *play) watchSteps(w *sim.World, c sim.Controls) {
	isFresh := func(now, before float32) bool { return now != 0 && now*before <= 0 }
	if p.isWaiting(w) {
		p.turned += c.Turn
		p.hasStirred = p.hasStirred || c.Aside != 0 || isFresh(c.Ahead, p.held.Ahead) || space.Abs(p.turned) > leastTurn
	}
	if w.Now > p.askedAt && isFresh(c.Aside+c.Arrow, p.held.Aside+p.held.Arrow) {
		p.hasStirred = true
	}
	p.held = c
}

// Leave implements sim.Leaver.
func (p *play) Leave(*sim.World) {
	p.released, p.hasStirred, p.turned = 0, false, 0
	if p.quiz != nil && !p.quiz.IsAnswered {
		p.zapped = -1
	}
	for i := range p.drones {
		p.drones[i].MoveTo(p.drones[i].At)
	}
}

// keepBack bounces him off the counter, since he could not read the parcels from under them.
func (p *play) keepBack(w *sim.World) {
	right, _, ahead := p.entry.Local(w.Hero.At)
	isOnIt := ahead > counterDepth-counterThickness/2 && w.Hero.Grounded
	isOverIt := ahead > counterDepth+counterThickness && !w.Hero.IsThrownBack
	if isOnIt || isOverIt {
		w.Show(bounced, w.Hero.At)
		w.SendBack(p.entry.Moved(right*0.8, 0, readingDepth))
	}
}

func (p *play) ask(w *sim.World) {
	p.quiz = w.Ask(p.level.Choices())
	p.quiz.Room = labelRoom
	p.summon(len(p.quiz.Shown))
	p.askedAt, p.zapped = w.Now, -1
	p.hasStirred, p.turned = false, 0
	w.Show(arrived, w.Hero.At)
}

// aim marks the ringed parcel, and zaps it on a fresh press.
func (p *play) aim(w *sim.World, c sim.Controls) {
	chosen := -1
	if p.isArmed(w) && w.Aim.Owner == p {
		chosen = w.Aim.Index
	}
	if chosen >= 0 && chosen != p.quiz.Chosen {
		w.Show(ringed, p.drones[chosen].At)
	}
	p.quiz.Chosen = chosen
	if chosen >= 0 && c.Fire != [2]bool{} {
		p.zapped, p.zappedAt = chosen, w.Now
	}
}

func (p *play) answer(w *sim.World) {
	if !w.Answer(p.zapped, p.level.Stakes()) {
		return
	}
	at := p.drones[p.zapped].At
	w.Show(burst, at)
	right, _, _ := p.entry.Local(at)
	for i := range prizeBits {
		// They fall in a line toward the middle, where he reads.
		share := float32(i) / prizeBits
		w.Drop(stage.Bit, at, p.entry.Place(right*(1-share), 0, readingDepth+1.6-2*share))
	}
	if p.area.Phase == p.questions-1 {
		w.Finish()
	} else {
		w.KeepPhase(p.area.Phase + 1)
	}
}

// isMissed reports whether the latest answer was wrong.
func (p *play) isMissed() bool {
	return p.zapped >= 0 && p.quiz.IsAnswered && p.zapped != p.quiz.Right
}

// followUp drops the splat, and asks the next question in its time.
func (p *play) followUp(w *sim.World) {
	if p.isMissed() && p.sinceHit(w) == splatTime {
		w.Show(splatted, w.Hero.At.Add(space.Up(sim.HeroHeight)))
	}
	if p.sinceHit(w) >= praiseTime && !w.IsCorrecting() {
		p.ask(w)
	}
}

// Play implements bot.Player. It steps in front of a parcel, without turning the camera.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone {
		return false
	}
	b.Doing = bot.Answering
	if !b.IsAsking() {
		toy.Steer(b, p.stand(0, 1).At)
		return true
	}
	choice, isReady := b.Choice()
	if !isReady {
		toy.Steer(b, p.stand(0, 1).At)
		return true
	}
	place := p.stand(choice, len(p.drones))
	isRinged := p.quiz.Chosen == choice
	isThere := toy.Steer(b, place.At)
	switch {
	case isThere && !p.hasStirred:
		b.Keys.Aside = 1
	case isThere && !isRinged:
		b.Face(p.drones[choice].At)
	}
	b.Keys.Fire[0] = isRinged && b.IsAt(place.At, lanePitch/3.0)
	return true
}
