package number_test

import (
	"fmt"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
)

// atArrow measures where the arrow's tip is drawn, between the first and the last label.
func atArrow(prompt kit.Prompt, choice quiz.Content) bool {
	layers, labels := prompt.Picture.Art.Layers, prompt.Picture.Labels
	first, last := labels[0], labels[len(labels)-1]
	share := (layers[len(layers)-1].Path[0].X - first.At.X) / (last.At.X - first.At.X)
	return coursetest.Equal(choice.Plain(), fmt.Sprintf("%[1]s + (%s − (%[1]s)) × %.2[3]f", first.Phrase.Name, last.Phrase.Name, share))
}

func TestEverySkill(t *testing.T) {
	coursetest.Check(t, "number", map[quiz.Skill]coursetest.Judges{
		"number-line-100": {Answer: atArrow},
	})
}
