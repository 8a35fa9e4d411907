package click

import (
	"slices"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/scenery"
	"compuclick/src/quiz/maths"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

// session is a run together with the animations that it sets off.
type session struct {
	*run
	setup  game.Setup
	sparks *ui.Sparks
	outfit wardrobe.Outfit

	// popped is the latest right chip, and gained the words for what it scored.
	popped chips.Body
	gained string
	// picked is the wrong chip that ended the run.
	picked      *chips.Body
	banner      words.Phrase
	isReadAloud bool

	age, sinceScore, sinceBanner, sinceEnd game.Ticks
}

var headlines = map[fate]words.ID{
	wrongAnswer: "click.over.wrong", outOfTime: "click.over.time", strayClick: "click.over.stray",
}

func newSession(setup game.Setup) *session {
	return &session{
		run: newRun(setup), setup: setup, sparks: ui.NewSparks(setup.Seed.Stream(decorationStream)),
		outfit: wardrobe.OutfitOf(setup.PlayerID, setup.Options), sinceScore: game.LongAgo, sinceBanner: game.LongAgo,
	}
}

// place is where the level is set. Each mode starts in another.
func (s *session) place() *scenery.Place {
	places := scenery.All()
	first := 2 * slices.Index([]game.ModeID{Easy, Normal, Hard, Impossible}, s.mode)
	return places[(first+s.tier())%len(places)]
}

// energy builds through each level.
func (s *session) energy() game.Energy {
	if s.fate != playing {
		return 0
	}
	return min(game.Energy(s.tierRounds/roundsPerEnergy), game.FullEnergy)
}

// Scene implements game.Staged. The game's own theme, which is the fastest, is kept for the high levels.
func (s *session) Scene() game.Scene {
	if s.scoreLevel() == maths.Large {
		return game.Scene{Name: "play"}
	}
	return game.Scene{Name: "play", Music: s.place().Music, Energy: s.energy()}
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
	s.age++
	s.isReadAloud = in.Voice.Found && in.Options.ReadsAloud(s.setup.Year)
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

func (s *session) react(b chips.Body, scoreBefore int) {
	switch {
	case b.IsPowerup:
		s.sparks.Burst(b.At, 18, 10, chips.Looks[b.Power].Color, ui.White)
	case s.fate == wrongAnswer:
		s.picked = &b
	default:
		s.popped, s.gained, s.sinceScore = b, "+"+strconv.Itoa(s.score-scoreBefore), 0
		s.sparks.Burst(b.At, 16+4*int(s.energy()), 9+float32(s.energy()), s.outfit.Sparks()...)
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
