package journey

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/games/click/lesson"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// sorting asks for all the chips that fit a rule.
type sorting struct {
	card    lesson.Card
	working kit.Working
	// hasExample is set if the working is about one value that fits.
	hasExample bool
	// chips has no Why for one that fits.
	chips []kit.Slip
	// left holds the chips that fit and are still to be found, of wanted.
	left   []int
	wanted int
}

func newSorting(rule kit.Sorting, p pace, dice kit.Dice) *sorting {
	fit, unfit := 3, 3+draw.Round(p.quickness)
	if p.isYoung {
		fit, unfit = 2+draw.Round(p.quickness), 2
	}
	chips := some(dice, rule.Unfit, unfit)
	fitting := some(dice, rule.Fit, len(rule.Fit))
	example := slices.IndexFunc(fitting, func(v kit.Value) bool { return isWorked(v, rule.Working) })
	if example > 0 {
		fitting[0], fitting[example] = fitting[example], fitting[0]
	}
	for _, value := range fitting[:min(fit, len(fitting))] {
		chips = append(chips, kit.Slip{Value: value})
	}
	s := &sorting{card: lesson.NewCard(rule.Rule.Content()), working: rule.Working, chips: some(dice, chips, len(chips))}
	for i, chip := range s.chips {
		if chip.Why.ID == "" {
			s.left = append(s.left, i)
		}
	}
	s.wanted, s.hasExample = len(s.left), example >= 0
	s.card = s.card.AsWritten()
	return s
}

// isWorked reports whether a value is the example that some working is about.
func isWorked(value kit.Value, working kit.Working) bool {
	stops := strings.NewReplacer(". ", " ", ", ", " ", ";", " ")
	text := " " + stops.Replace(words.English(kit.Joined(working.Steps))+" ")
	return strings.Contains(text, " "+stops.Replace(value.String())+" ")
}

func (s *sorting) choices() (shown []quiz.Content) {
	for _, chip := range s.chips {
		shown = append(shown, chip.Value.Shown)
	}
	return shown
}

func (s *sorting) prompt() quiz.Content { return s.card.Prompt }
func (s *sorting) movesLeft() int       { return len(s.left) }
func (s *sorting) held() int            { return none }

func (s *sorting) take(chip int) move {
	made := move{verdict: right, gone: []int{chip}, given: s.chips[chip].Value.Shown}
	at := slices.Index(s.left, chip)
	if at < 0 {
		made.verdict, made.lesson = wrong, s.lesson()
		made.lesson.Why = s.chips[chip].Why
		if own := s.chips[chip].Working; own != nil {
			made.lesson.Steps, made.lesson.Picture = own.Steps, own.Picture
		} else if s.hasExample && len(s.working.Steps) < 3 {
			made.lesson.Steps = append([]words.Phrase{{ID: "journey.sort.example"}}, s.working.Steps...)
		}
		return made
	}
	made.to = s.pip(s.wanted - len(s.left)).Centre()
	s.left = slices.Delete(s.left, at, at+1)
	return made
}

func (s *sorting) lesson() lesson.Lesson {
	return lesson.Lesson{Steps: s.working.Steps, Picture: s.working.Picture}
}

func (s *sorting) hint() hint {
	worked := slices.IndexFunc(s.left, func(chip int) bool { return isWorked(s.chips[chip].Value, s.working) })
	chip := s.left[max(worked, 0)]
	return hint{chips: []int{chip}, tick: none, shown: s.chips[chip].Value.Shown, lesson: s.lesson()}
}

func (s *sorting) follow(h hint) move { return s.take(h.chips[0]) }

const pipSize, pipPitch = 38, 48

// pip is the place of one of the lights that count the chips to be found.
func (s *sorting) pip(index int) draw.Rect {
	top := lesson.CardBox.Centre().Y - pipPitch*float32(s.wanted-1)/2
	return draw.Around(draw.Vec{X: lesson.CardBox.Right() - 34, Y: top + pipPitch*float32(index)}, pipSize, pipSize)
}

func (s *sorting) draw(c *ui.Canvas, card draw.Rect) {
	s.card.Draw(c, card.Column(0, card.W-pipPitch))
	for i := range s.wanted {
		pip := s.pip(i)
		if i < s.wanted-len(s.left) {
			c.Box(pip, ui.Flat(ui.Green, pipSize/2))
			c.Art(ui.IconTick, pip.Inset(7, 7), ui.Night)
		} else {
			c.Box(pip, draw.Box{Radius: pipSize / 2, Top: ui.Night, Bottom: ui.Night, Edge: ui.Muted, EdgeWidth: 3})
		}
	}
}
