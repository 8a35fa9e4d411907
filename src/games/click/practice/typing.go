package practice

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"compuclick/src/game"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/words"
)

// answerTyped marks what was typed. Words that are none of the choices on show are more likely a
// slip of the keys than a wrong answer, unless spelling is what is asked.
func (s *session) answerTyped(typed string, out *game.Events) {
	q := &s.question
	means := func(answer string) bool { return pack.Means(typed, answer) }
	// A wrong answer may differ from the right one only in case, or in its unit.
	right := typed == q.Answer || !slices.Contains(q.Wrong[:], typed) && (pack.Same(typed, q.Answer) || means(q.Answer) && !slices.ContainsFunc(q.Wrong[:], means))
	unclear := !pack.IsNumber(typed) && !slices.ContainsFunc(s.options, means) || means(q.Answer) && !slices.Contains(q.Wrong[:], typed)
	if !right && unclear && len(s.options) > 0 && q.Fact.Subject() != bank.English && !pack.IsNumber(q.Answer) {
		out.Note = words.Phrase{ID: "click.practice.unclear"}
		return
	}
	s.answer(typed, right, fieldBox.Centre(), out)
}

// azerty gives the digits of a French or Belgian top row, typed without Shift.
var azerty = strings.NewReplacer("&", "1", "é", "2", `"`, "3", "'", "4", "(", "5", "§", "6", "è", "7", "_", "8", "!", "8", "ç", "9", "à", "0")

// digits keeps what belongs in a number.
func (s *session) digits(typed string) string {
	typed = azerty.Replace(width.Fold.String(typed))
	mayBeNegative := s.topics.Negatives || s.topics.Source != sums || s.setup.Missed != ""
	if typed == "-" && (s.field.Text != "" || !mayBeNegative) {
		return "6" // which is what that key is on AZERTY
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-' || r == '−':
			return '−'
		case r >= '0' && r <= '9' || r == '.' || r == ',':
			return r
		}
		return -1
	}, typed)
}
