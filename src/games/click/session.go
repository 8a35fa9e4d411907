package click

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// session is a run together with the animations that it sets off.
type session struct {
	*run
	setup  game.Setup
	sparks *ui.Sparks

	// popped is the latest right chip, and gained the words for what it scored.
	popped body
	gained string
	// picked is the wrong chip that ended the run.
	picked *body
	banner words.Phrase

	sinceScore, sinceBanner, sinceEnd game.Ticks
}

var headlines = map[fate]words.ID{
	wrongAnswer: "click.over.wrong", outOfTime: "click.over.time", strayClick: "click.over.stray",
}

func newSession(setup game.Setup) *session {
	return &session{
		run: newRun(setup), setup: setup, sparks: ui.NewSparks(setup.Seed.Stream(decorationStream)),
		sinceScore: game.LongAgo, sinceBanner: game.LongAgo,
	}
}

// Step implements game.Session.
func (s *session) Step(in game.Input, out *game.Events) {
	s.sparks.Step()
	s.sinceScore++
	s.sinceBanner++
	if s.fate != playing {
		s.sinceEnd++
		return
	}
	score := s.score
	s.step(in, out)
	for _, b := range s.clicked {
		s.react(b, score)
	}
	if s.fate != playing {
		out.Result = s.result()
		out.Result.Headline, out.Result.Card = headlines[s.fate], endCard
		if _, isSum := s.fact().Sum(); isSum {
			out.Result.Missed, out.Result.Practice = s.fact(), Practice
		}
	}
}

func (s *session) react(b body, scoreBefore int) {
	switch {
	case b.isPowerup:
		s.sparks.Burst(b.at, 18, 10, powerLooks[b.power].Color, ui.White)
	case s.fate == wrongAnswer:
		s.picked = &b
	default:
		s.popped, s.gained, s.sinceScore = b, "+"+strconv.Itoa(s.score-scoreBefore), 0
		s.sparks.Burst(b.at, 16, 9, ui.Accent, ui.Green, ui.Cream)
		s.announce(scoreBefore)
	}
}

func (s *session) announce(scoreBefore int) {
	record := s.setup.Record.Score
	switch {
	case s.tier() > scoreBefore/pointsPerTier:
		s.banner = words.Phrase{ID: "click.level.up", Count: s.tier() + 1}
	case record > 0 && scoreBefore <= record && s.beatsRecord():
		s.banner = words.Phrase{ID: "app.record.new"}
	default:
		return
	}
	s.sinceBanner = 0
	s.sparks.Celebrate(draw.Vec{X: bannerBox.Centre().X, Y: bannerBox.Y})
}

func (s *session) beatsRecord() bool {
	return s.setup.Ranked && !s.assisted && s.score > s.setup.Record.Score
}

// Leave implements game.Session: the points won so far still count.
func (s *session) Leave(out *game.Events) { out.Result = s.result() }

func (s *session) result() *game.Result {
	if s.assisted {
		return &game.Result{Score: s.score, Unranked: "click.unranked.assist"}
	}
	return &game.Result{Score: s.score}
}
