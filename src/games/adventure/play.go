package adventure

import (
	"slices"
	"unicode/utf8"

	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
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
	kept  int
	hands hands
}

func newPlay(s *session, level *stage.Stage, noChinese bool) *play {
	p := &play{session: s, difficulty: s.Difficulty, set: model.NewSet(level)}
	var from sim.Checkpoint
	if u := s.Underway; u != nil && u.Area < len(level.Areas) { // another release's stage may be longer
		from, p.difficulty = u.Checkpoint, u.Difficulty
	}
	seed, memory := s.setup.Seed, s.Questions
	if !s.setup.Ranked {
		memory = bank.Memory{}
	}
	p.rules = sim.Setup{
		Stage: level, Difficulty: difficulties[p.difficulty].value, NoChinese: noChinese,
		Deck:  bank.NewDeck(p.setup.Options.Questions(p.Year), memory, seed.Stream(questionStream), seed.Stream(reviewStream)),
		Doors: seed.Stream(doorStream), Puzzles: seed.Stream(puzzleStream), Motion: seed.Stream(motionStream),
	}
	if s.setup.Ranked { // a seed asks everyone the same
		p.personalise()
	}
	p.begin(from)
	return p
}

// personalise has the gates favour the facts that are due, and ask the teacher's packs.
func (p *play) personalise() {
	const longestQuestion, longestAnswer = 110, 26 // that a gate has room for
	learner, deck := p.setup.Learner, p.rules.Deck
	record, now := learner.Record(), learner.Now()
	extra := map[bank.Subject][]bank.Item{}
	for _, subject := range p.rules.Stage.Subjects {
		for _, each := range learner.Packs() {
			items := each.Items(func(e pack.Entry) bool {
				return e.Suits(subject) && utf8.RuneCountInString(e.Question) <= longestQuestion && p.setup.Fonts.Covers(e.Question+e.Answer)
			})
			extra[subject] = append(extra[subject], slices.DeleteFunc(items, func(item bank.Item) bool {
				q := item.Pose(p.rules.Doors)
				return slices.ContainsFunc(append(q.Wrong[:], q.Answer), func(text string) bool {
					return text == "" || utf8.RuneCountInString(text) > longestAnswer
				})
			})...)
		}
	}
	deck.Due = func(fact bank.Fact) bool { return record.Card(fact).IsDue(now) }
	deck.Extra = func(subject bank.Subject) []bank.Item { return extra[subject] }
}

func (p *play) begin(from sim.Checkpoint) {
	p.rules.Weapons, p.kept = p.Weapons, from.Area
	parts := partsBefore(slices.Index(stage.Order[:], p.rules.Stage.ID))
	p.view = view.New(sim.New(p.rules, from), p.set, parts, p.setup.Seed.Stream(decorationStream))
}

func (p *play) scene() game.Scene {
	return game.Scene{Name: "play", Mouselook: true, Music: p.view.Music()}
}

func (p *play) draw(c *ui.Canvas, between float32) {
	p.view.Draw(c, between, p.setup.Player)
	p.hands.draw(c, p.rules.Weapons)
}

func (p *play) step(in game.Input, out *game.Events) {
	const guardTime = game.Second * 2 / 3
	world := p.view.World
	p.rules.Deck.Options = p.setup.Options.Questions(p.Year)
	world.Step(p.hands.read(in, out))
	out.Answers = append(out.Answers, world.Answers...)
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
	p.kept, p.Questions = p.Underway.Area, p.asked()
	p.save(out, game.Save{})
}

// asked returns the questions to remember. A seed's are no part of the player's history.
func (p *play) asked() bank.Memory {
	if !p.setup.Ranked {
		return p.Questions
	}
	return p.rules.Deck.Memory
}
