package adventure

import (
	"math"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
)

// The random streams. Questions have their own, so that a seed asks the same however it is played.
const (
	questionStream = iota
	reviewStream
	doorStream
	puzzleStream
	motionStream
	decorationStream
)

// play is a stage being played.
type play struct {
	*session
	rules      sim.Setup
	difficulty Difficulty
	set        *model.Set
	view       *view.View
	// kept is the area that the save would carry on from.
	kept int
	// turning is how long an arrow has been held: a tap turns a little, for aiming.
	turning game.Ticks
}

func newPlay(s *session, level *stage.Stage, noChinese bool) *play {
	p := &play{session: s, difficulty: s.Difficulty, set: model.NewSet(level)}
	var from sim.Checkpoint
	if u := s.Underway; u != nil && u.Area < len(level.Areas) { // another release's stage may be longer
		from, p.difficulty = u.Checkpoint, u.Difficulty
	}
	seed := s.setup.Seed
	p.rules = sim.Setup{
		Stage: level, Difficulty: difficulties[p.difficulty].value, NoChinese: noChinese,
		Deck:  bank.NewDeck(p.questionOptions(), s.Questions, seed.Stream(questionStream), seed.Stream(reviewStream)),
		Doors: seed.Stream(doorStream), Puzzles: seed.Stream(puzzleStream), Motion: seed.Stream(motionStream),
	}
	p.begin(from)
	return p
}

func (p *play) questionOptions() bank.Options {
	return bank.Options{Year: p.Year, Simplified: script.In(p.setup.Options) == 1, Jyutping: reading.In(p.setup.Options) == 1}
}

func (p *play) begin(from sim.Checkpoint) {
	p.rules.Weapons, p.kept = p.Weapons, from.Area
	parts := partsBefore(slices.Index(stage.Order[:], p.rules.Stage.ID))
	p.view = view.New(sim.New(p.rules, from), p.set, parts, p.setup.Seed.Stream(decorationStream))
}

func (p *play) scene() game.Scene {
	return game.Scene{Name: "play", Mouselook: true, Music: p.view.Music()}
}

func (p *play) draw(c *ui.Canvas, between float32) { p.view.Draw(c, between) }

func (p *play) step(in game.Input, out *game.Events) {
	const guardTime = game.Second * 2 / 3
	world := p.view.World
	p.rules.Deck.Options = p.questionOptions()
	world.Step(p.controls(in))
	p.view.Step(out)
	switch {
	case world.Outcome == sim.Cleared:
		p.page, p.guard = newResult(p, out), guardTime
	case world.Outcome == sim.Dead:
		out.Play("buzz")
		p.keep(out)
		p.page, p.guard = &over{p}, guardTime
	case world.Checkpoint().Area != p.kept:
		p.keep(out)
	}
}

// keep saves the run as of its checkpoint or, if it is already won, its result.
func (p *play) keep(out *game.Events) {
	if p.view.Won() {
		newResult(p, out)
		return
	}
	p.Underway = &underway{p.rules.Stage.ID, p.difficulty, p.view.Checkpoint()}
	p.kept, p.Questions = p.Underway.Area, p.rules.Deck.Memory
	p.save(out, game.Save{})
}

// How fast the camera turns: by the mouse's counts, by each level of its setting, and by the arrows.
const (
	radiansPerCount, perLevel = 0.0032, 1.25
	keyTurn, keyRamp          = 2.4 / float32(game.Second), game.Second / 4
)

// controls reads the keys by their places, so that every layout has them under the same fingers.
func (p *play) controls(in game.Input) (c sim.Controls) {
	held := &in.Held
	axis := func(less, more bool) float32 {
		return map[bool]float32{true: 1}[more] - map[bool]float32{true: 1}[less]
	}
	c.Ahead = axis(held.Place('s') || held.Key(input.Down), held.Place('w') || held.Key(input.Up))
	c.Aside = axis(held.Place('a'), held.Place('d'))
	c.Run = held.Key(input.Shift)
	c.Fire = [2]bool{held.Main || held.Place('j'), held.Second || held.Place('k')}

	speed := float32(math.Pow(perLevel, float64(sensitivity.In(in.Options)-sensitivity.Default)))
	turn := axis(held.Key(input.Left), held.Key(input.Right))
	if p.turning++; turn == 0 {
		p.turning = 0
	}
	c.Turn = turn * keyTurn * p.turning.Progress(3, keyRamp)
	for _, e := range in.Events {
		if e.Kind == input.Look {
			c.Turn += e.At.X * radiansPerCount * speed
			c.Tilt += e.At.Y * radiansPerCount * speed * float32(1-2*invertTilt.In(in.Options))
		}
		pressed := func(place rune) bool { return e.Kind == input.KeyPress && e.Place == place && !e.Repeat }
		c.Jump = c.Jump || e.Pressed(input.Space)
		c.Overpower = c.Overpower || pressed('b') || e.Shortcut('b')
		// A tap may be over within one tick.
		c.Fire[0] = c.Fire[0] || e.Kind == input.Press || pressed('j')
		c.Fire[1] = c.Fire[1] || e.Kind == input.SecondPress || pressed('k')
	}
	return c
}
