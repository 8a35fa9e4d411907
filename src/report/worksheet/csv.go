package worksheet

import (
	"bufio"
	"io"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

// WriteCSV writes a row for each question, with the columns of a pack.
func (s *Sheet) WriteCSV(w io.Writer, catalogue *words.Catalogue) error {
	out := bufio.NewWriter(w)
	// The mark tells Excel that it is UTF-8. Flush reports any error.
	_, _ = out.WriteString("\uFEFF" + sheet.Join("question", "answer", "wrong1", "wrong2", "wrong3"))
	for _, question := range s.Questions {
		cells := make([]string, 1+choices)
		for i, content := range append([]quiz.Content{question.Prompt, question.Answer}, question.Wrong...) {
			cells[i] = sheet.Guard(plain(content, catalogue))
		}
		_, _ = out.WriteString(sheet.Join(cells...))
	}
	return out.Flush()
}

// plain returns content as one line, with its picture's description in square brackets.
func plain(content quiz.Content, catalogue *words.Catalogue) string {
	var parts []string
	if text := textOf(content, catalogue); text != "" {
		parts = append(parts, text)
	}
	if content.Formula != nil {
		parts = append(parts, content.Formula.Text)
	}
	if content.Picture != nil {
		parts = append(parts, "["+descriptionOf(content.Picture, catalogue)+"]")
	}
	return strings.Join(parts, " ")
}

func textOf(content quiz.Content, catalogue *words.Catalogue) string {
	if content.Phrase.ID != "" {
		return catalogue.Say(content.Phrase)
	}
	return content.Text
}

func descriptionOf(picture *quiz.Picture, catalogue *words.Catalogue) string {
	return textOf(quiz.Content{Text: picture.Description, Phrase: picture.Phrase}, catalogue)
}
