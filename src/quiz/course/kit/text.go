package kit

import (
	"fmt"
	"strings"

	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/words"
)

// Say returns a message with its gaps {1}, {2} and so on filled. A value is an int, a string, a Value,
// a words.ID or a words.Phrase. The first int is also the Count, which chooses the plural.
func Say(id words.ID, values ...any) words.Phrase {
	phrase := words.Phrase{ID: id}
	if len(values) == 0 {
		return phrase
	}
	phrases := make([]words.Phrase, len(values))
	isCounted := false
	for i, value := range values {
		phrases[i] = phraseOf(value)
		if count, isCount := value.(int); isCount && !isCounted {
			phrase.Count, isCounted = count, true
		}
	}
	return phrase.With(phrases...)
}

func phraseOf(value any) words.Phrase {
	switch value := value.(type) {
	case int:
		return words.Literal(Numeral(value))
	case string:
		return words.Literal(value)
	case words.ID:
		return words.Phrase{ID: value}
	case words.Phrase:
		return value
	case Value:
		if value.Shown.Phrase.ID != "" {
			return value.Shown.Phrase
		}
		if picture := value.Shown.Picture; picture != nil {
			return picture.Phrase
		}
		return words.Literal(value.String())
	}
	panic(fmt.Sprintf("kit: a %T cannot be said", value))
}

// Line returns a line of working that has no words, such as "8 + 2 = 10". See Maths for its format.
func Line(format string, args ...any) words.Phrase { return words.Literal(sprintf(format, args)) }

// Maths returns a sum or a number, with its fractions stacked. With %v an int is written by Numeral.
func Maths(format string, args ...any) quiz.Content {
	text := sprintf(format, args)
	if line := formula.Parse(text); !line.Flat {
		return quiz.Content{Formula: line}
	}
	return quiz.Text(text)
}

// numeral is an int that %v writes by Numeral.
type numeral int

func (n numeral) String() string { return Numeral(int(n)) }

func sprintf(format string, args []any) string {
	written := make([]any, len(args))
	for i, arg := range args {
		written[i] = arg
		if n, isInt := arg.(int); isInt {
			written[i] = numeral(n)
		}
	}
	return fmt.Sprintf(format, written...)
}

// Told returns content that is shown in the player's language, and logged in English.
func Told(phrase words.Phrase) quiz.Content {
	return quiz.Content{Text: words.English(phrase), Phrase: phrase}
}

// Joined returns several sentences as one phrase.
func Joined(sentences []words.Phrase) words.Phrase {
	switch len(sentences) {
	case 0:
		return words.Phrase{}
	case 1:
		return sentences[0]
	}
	id := words.ID("course.sentences")
	if first := words.English(sentences[0]); !strings.ContainsAny(first[len(first)-1:], ".!?") { // a line of working has no full stop
		id = "course.lines"
	}
	return words.Phrase{ID: id}.With(sentences[0], Joined(sentences[1:]))
}
