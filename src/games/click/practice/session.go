package practice

import (
	"math/rand/v2"
	"strings"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/ui"
	"compuclick/src/words"
)

type phase uint8

const (
	choosing phase = iota
	asking
	explaining
	finished
)

// The random streams. A miss changes none of the first two, so a seed asks the same of everyone.
const (
	roundStream = iota
	decorationStream
	firstPoseStream
)

type session struct {
	setup  game.Setup
	topics topics
	pager  ui.Pager
	phase  phase
	sparks *ui.Sparks

	round    *learn.Round
	question bank.Question
	options  []string
	field    ui.Field
	// given is the wrong answer being explained, and outcomes holds whether each so far was right.
	given    string
	outcomes []bool
	asked    map[bank.Fact]int
	streak   int
	// rounds counts those begun, and knownBefore is the facts known as this one did.
	rounds, knownBefore int

	sinceAsked, sinceRight, sinceEnd game.Ticks
}

// Start begins at the choice of topics or, from the command line or a missed sum, at a question.
func Start(setup game.Setup) game.Session {
	s := &session{setup: setup, sparks: ui.NewSparks(setup.Seed.Stream(decorationStream)), sinceRight: cheerTime}
	if s.topics, _ = decode(setup.Saved); !setup.Ranked && setup.Origin == game.Direct { // with a seed, history plays no part
		s.topics = usualTopics()
	}
	if setup.Origin != game.Fresh {
		s.begin(&game.Events{})
	}
	return s
}

func (s *session) begin(out *game.Events) {
	var items []bank.Item
	record := s.setup.Learner.Record()
	s.knownBefore = record.Known
	if missed, ok := s.setup.Missed.Sum(); ok {
		items = around(missed)
	} else if s.topics.Source == bank.Chinese && !s.setup.Fonts.Covers(game.ChineseSample) {
		out.Note = words.Phrase{ID: "app.nofont"}
		return
	} else {
		items = s.topics.items(s.setup.Options, s.setup.Learner.Packs)
	}
	if len(items) == 0 {
		out.Note, s.phase = words.Phrase{ID: "click.practice.empty"}, choosing
		return
	}
	if !s.setup.Ranked {
		record = &learn.Record{}
	}
	s.rounds++
	s.round = record.NewRound(items, s.setup.Learner.Now(), (s.setup.Seed + game.Seed(s.rounds)<<32).Stream(roundStream))
	if s.setup.Missed != "" {
		s.round.Items = append([]bank.Item{items[0]}, s.round.Items[:min(len(s.round.Items), 11)]...)
	}
	s.outcomes, s.asked, s.streak = nil, map[bank.Fact]int{}, 0
	s.ask()
}

// poser returns a stream that depends on the fact and how often it has been asked, not on what came between.
func (s *session) poser(fact bank.Fact) *rand.Rand {
	s.asked[fact]++
	stream := uint64(firstPoseStream + s.asked[fact] + 100*s.rounds)
	for _, r := range fact {
		stream = stream*31 + uint64(r)
	}
	return s.setup.Seed.Stream(stream)
}

func (s *session) ask() {
	item := s.round.Items[s.round.At]
	rng := s.poser(item.Fact)
	s.question, s.phase, s.sinceAsked = item.Pose(rng), asking, 0
	s.options, s.field = s.question.Choices(bank.WrongAnswers+1, rng), ui.Field{Most: pack.LongestAnswer}
	// A sentence cannot be typed word for word, nor Chinese on every keyboard, so only
	// numbers and spellings do without chips.
	oneWord := !strings.ContainsFunc(s.question.Answer, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Han, r) })
	if s.topics.TypeOnly && (pack.IsNumber(s.question.Answer) || item.Fact.Subject() == bank.Packs && oneWord) {
		s.options = nil
	}
}

// Scene implements game.Staged.
func (s *session) Scene() game.Scene {
	const settleTime = 3 * game.Second
	switch s.phase {
	case choosing:
		return game.Scene{Name: "topics", Menu: true, Still: true, Music: "menu"}
	case finished:
		return game.Scene{Name: "over", Menu: true, Still: s.sinceEnd > settleTime, Music: "shuffle"}
	default:
		return game.Scene{Name: "play", Menu: true, Music: "shuffle"} // the calmer tune
	}
}

// Step implements game.Session.
func (s *session) Step(in game.Input, out *game.Events) {
	s.setup.Options = in.Options
	s.sparks.Step()
	s.sinceAsked++
	s.sinceRight++
	s.sinceEnd++
	for _, e := range in.Events {
		switch s.phase {
		case choosing:
			s.handleChoosing(e, out)
		case finished:
			s.handleFinished(e, out)
		default:
			s.handleRound(e, out)
		}
	}
}

// Leave implements game.Session. Every answer is in the log already.
func (*session) Leave(*game.Events) {}

var (
	chipTarget   = draw.Target{Name: "chip"}
	enterButton  = ui.Button{Target: draw.Target{Name: "enter"}, Label: "click.practice.enter", Color: ui.Blue, Key: "Enter"}
	nextButton   = ui.Button{Target: draw.Target{Name: "next"}, Label: "click.practice.next", Icon: ui.IconTick, Color: ui.Green, Key: "Enter"}
	finishButton = ui.Button{Target: draw.Target{Name: "finish"}, Label: "click.practice.finish", Key: "Esc"}
	topicsButton = ui.Button{Target: draw.Target{Name: "topics"}, Label: "click.practice.topics", Icon: Icon}
)

// chip is the target of one choice. It changes with the question, so a double click cannot answer two.
func (s *session) chip(index int) draw.Target { return chipTarget.Nth(10*len(s.outcomes) + index) }

func (s *session) handleRound(e input.Event, out *game.Events) {
	if e.Kind == input.Typed && pack.IsNumber(s.question.Answer) {
		letters := strings.ContainsFunc(e.Text, unicode.IsLetter)
		if e.Text = s.digits(e.Text); letters && e.Text == "" && s.phase == asking {
			out.Note = words.Phrase{ID: "click.practice.digits"}
		}
	}
	if s.phase == asking {
		if used, _ := s.field.Handle(e); used {
			return
		}
	}
	typed := strings.TrimSpace(s.field.Text)
	switch {
	case e.Clicked(finishButton.Target), e.Pressed(input.Escape):
		s.finish(out)
	case s.phase == explaining && (e.Clicked(nextButton.Target) || e.Pressed(input.Enter)):
		s.advance(true, out)
	case s.phase == explaining:
	case (e.Pressed(input.Enter) || e.Clicked(enterButton.Target)) && typed != "":
		s.answerTyped(typed, out)
	default:
		for i, option := range s.options {
			if e.Clicked(s.chip(i)) {
				s.answer(option, option == s.question.Answer, s.chipBox(i).Centre(), out)
				return
			}
		}
	}
}

func (s *session) answer(given string, right bool, at draw.Vec, out *game.Events) {
	out.Answers = append(out.Answers, learn.Answer{
		Fact: s.question.Fact, Chosen: given, Choices: len(s.options), Took: s.sinceAsked.Span(), Outcome: learn.OutcomeOf(right),
	})
	if s.outcomes = append(s.outcomes, right); !right {
		s.given, s.phase, s.streak = given, explaining, 0
		out.Play("wrong")
		return
	}
	s.streak++
	s.sinceRight = 0
	out.Play(game.Ding(s.streak))
	s.sparks.Burst(at, 16, 9, ui.Accent, ui.Green, ui.Cream)
	s.advance(false, out)
}

func (s *session) advance(missed bool, out *game.Events) {
	if s.round.Advance(missed); s.round.Over() {
		s.finish(out)
		out.Play("win")
		s.sparks.Celebrate(draw.Vec{X: 340, Y: 200})
		s.sparks.Celebrate(draw.Vec{X: 940, Y: 200})
	} else {
		s.ask()
	}
}

func (s *session) finish(out *game.Events) {
	if s.phase, s.sinceEnd = finished, 0; len(s.outcomes) == 0 {
		out.Then = game.ToMenu
	}
}

func (s *session) handleFinished(e input.Event, out *game.Events) {
	switch {
	case game.AgainButton.UsedBy(e):
		s.begin(out)
	case e.Clicked(topicsButton.Target):
		s.phase, s.setup.Missed = choosing, ""
	case game.MenuButton.UsedBy(e), e.Pressed(input.Escape):
		out.Then = game.ToMenu
	}
}
