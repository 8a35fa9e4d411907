package computer

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	letters = len(sim.FormatCommand)
	// firstWord counts the letters before the command's space.
	firstWord = len("FORMAT")
)

// The times of the finale, in seconds.
const (
	// The parts circle Martin, and then line up to be shot.
	orbitEnds, partsReady = 2.2, 3.2
	beamTime, slipWait    = 0.9, 0.7
	// In the power-down it is soothed, shuts its eye, and then its picture closes.
	soothedAt, sleepsAt, darkAt, powerDownTime = 2, 5.5, 7, 10
)

// mendings are what it says as its fear goes, by the count of letters sent.
var mendings = [letters + 1]words.ID{1: "computer.mend.warm", 3: "computer.mend.sum", 5: "computer.mend.friends", 7: "computer.mend.ask"}

var (
	golds    = []draw.Color{ui.Accent, ui.White}
	beamed   = sim.Effect{Sound: "energy", Pixels: 20, Speed: 10, Colors: golds, Shake: 0.3}
	lastBeam = sim.Effect{Sound: "gong", Pixels: 50, Speed: 6, Colors: golds}
	switched = sim.Effect{Sound: "power-down"}
	applause = sim.Effect{Sound: "cheer"}
)

// ending is the finale as it is now. Its times are by the fight's.
type ending struct {
	puzzle *sim.Puzzle
	// sentAt is by piece.
	sentAt              [letters]float32
	lastSent, slippedAt float32
	wasFiring           bool
}

func (e *ending) sent() int {
	if e.puzzle == nil {
		return 0
	}
	return len(e.puzzle.Used)
}

func (e *ending) isPoweringDown() bool { return e.sent() == letters }

// Finale implements boss.Finisher.
func (c *computer) Finale(w *sim.World, keys sim.Controls) (isOver bool) {
	e := &c.ending
	w.Energise(sim.FullSP) // the command is his own, and costs nothing
	switch {
	case c.Passed(0):
		c.friends, c.desk.isCrashed = len(cheers), true
		w.WarningLeft = 0
		w.SendBack(c.Stand)
	case c.Passed(partsReady):
		e.puzzle = w.Pose(sim.Format)
		e.puzzle.Prompt = quiz.Text(sim.FormatCommand[:firstWord] + " " + sim.FormatCommand[firstWord:]) // to be copied, so it has no gap
		w.Say(sim.Line{Text: words.Phrase{ID: "adventure.help.format"}, Mood: ui.Happy})
	}
	if e.puzzle == nil {
		return false
	}
	for i := range e.puzzle.Pieces {
		piece := &e.puzzle.Pieces[i]
		piece.At, piece.IsHidden = c.partAt(i, c.Time), piece.IsUsed
	}
	// A fresh press sends a letter at once, so that a weapon of any reach will do from where he stands.
	isFiring := keys.Fire[0] || keys.Fire[1]
	if isFiring && !e.wasFiring && w.Aim.Owner == (*partTargets)(c) {
		c.send(w, w.Aim.Index)
	}
	e.wasFiring = isFiring
	return e.isPoweringDown() && c.powerDown(w, keys.Jump)
}

// partAt returns where a program part is at a time: round Martin at first, and then in its own small orbit in a row.
func (c *computer) partAt(index int, time float32) sim.Vec {
	const apart, ahead, height, circle, sway = 2.25, 10.5, 1.9, 4.2, 0.22
	turns := float32(index) / float32(letters)
	across := apart * (float32(index) - float32(letters-1)/2)
	inRow := c.Stand.Place(across+sway*model.Wave(time/4), height+sway*model.Wave(time/4+0.25+turns), ahead)
	grown := space.Smooth(time)
	circling := c.Stand.Turned(360*(turns+0.6*time)).Place(0, 1+1.5*grown, circle*grown)
	return space.Toward(circling, inRow, space.Smooth((time-orbitEnds)/(partsReady-orbitEnds)))
}

// partTargets is what owns the program parts, as targets.
type partTargets computer

func (c *computer) aimAtParts(w *sim.World) {
	const radius = 1
	if c.State != boss.Finale || c.ending.puzzle == nil {
		return
	}
	for i, piece := range c.ending.puzzle.Pieces {
		if !piece.IsUsed {
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: (*partTargets)(c), Index: i}, Kind: sim.Choice, At: piece.At, Radius: radius})
		}
	}
}

// Strike implements sim.Striker.
func (c *partTargets) Strike(w *sim.World, index int, _ sim.Blow) bool {
	(*computer)(c).send(w, index)
	return false
}

// send beams a letter into the monitor, if it comes next.
func (c *computer) send(w *sim.World, index int) {
	e := &c.ending
	isRepeat := c.Time < e.slippedAt+slipWait && e.puzzle.Shown[index].Text[0] != sim.FormatCommand[min(e.sent(), letters-1)]
	if e.puzzle.Pieces[index].IsUsed || isRepeat { // a press and its shot are one slip
		return
	}
	if !w.Fit(index) {
		e.slippedAt = c.Time
		return
	}
	e.sentAt[index], e.lastSent = c.Time, c.Time
	c.Say(w, mendings[e.sent()])
	w.Show(&beamed, c.Face())
	if e.isPoweringDown() {
		c.Music, c.desk.isCrashed = "story", false
		w.Say(sim.Line{Text: words.Phrase{ID: "computer.comfort"}, Mood: ui.Happy})
		w.Show(&lastBeam, c.Face())
	}
}

// sinceLast returns the seconds since the latest letter was sent.
func (c *computer) sinceLast() float32 { return c.Time - c.ending.lastSent }

// powerDown is the last scene, and reports whether it is over. A jump ends it, once it has said good night.
func (c *computer) powerDown(w *sim.World, jumps bool) (isOver bool) {
	const speaksAt = 3.6
	from := c.ending.lastSent
	w.Hold()
	w.Camera.Film(c.lastShot(c.sinceLast() / powerDownTime))
	switch {
	case c.Passed(from + speaksAt):
		w.Say(sim.Line{Speaker: soothed, Text: words.Phrase{ID: "computer.goodnight"}})
	case c.Passed(from + darkAt):
		w.Show(&switched, c.Face())
	case c.sinceLast() >= powerDownTime, jumps && c.sinceLast() > speaksAt:
		w.Show(&applause, c.Face())
		return true
	}
	return false
}

// lastShot draws slowly back from its face, until it shows Martin and all his friends.
func (c *computer) lastShot(share float32) (eye, focus sim.Vec) {
	back := space.Smooth(share / 1.2)
	return space.Toward(c.desk.Place(2, 7, -5), c.Stand.Place(-2.5, 3.4, -10.5), back), c.desk.Place(0, 10-1.5*back, headAhead)
}

// mend gives its look in the finale: less wicked and less afraid with each letter, and then at peace.
func (c *computer) mend(to *look) {
	e, since := &c.ending, c.sinceLast()
	to.wicked = 1 - float32(e.sent())/float32(letters)
	to.worry = to.wicked
	if e.sent() > 0 && since < beamTime {
		to.open, to.nod = 1.25, -0.14
	}
	if !e.isPoweringDown() {
		to.tilt = 0.03 * model.Wave(1.5*c.clock)
		return
	}
	to.gaze, to.talk = 0, 0
	to.open *= 1 - space.Smooth(since-sleepsAt)
	to.on = 1 - min(max((since-darkAt)/2, 0), 1)
	to.tilt = 0.06 * space.Smooth(since-sleepsAt)
}

// Talk implements view.Talker.
func (c *computer) Talk(*sim.World) (line sim.Line) {
	if c.State == boss.Finale && !c.ending.isPoweringDown() {
		line.Text = words.Phrase{ID: "adventure.help.format"}
	}
	return line
}

// Pose implements view.Poser.
func (c *computer) Pose(_ *sim.World, wanted *model.Pose) {
	if c.State == boss.Falling {
		wanted.Cheer = 1
	}
}
