// Package quiztest holds questions for the tests of games.
package quiztest

import (
	"fmt"

	"compuclick/src/draw"
	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/quiz/pack"
	"compuclick/src/words"
)

// Fractions is a kind of question that no source has: a picture for its prompt, and formulas for its choices.
func Fractions() quiz.Topic {
	const parts = 5
	fifths := func(count int) quiz.Content {
		return quiz.Content{Formula: formula.Over(formula.Int(count), formula.Int(parts))}
	}
	var topic quiz.Topic
	for shaded := 1; shaded < parts; shaded++ {
		picture := &quiz.Picture{Art: bar(shaded, parts), Description: "a bar in equal parts, some shaded"}
		question := quiz.Question{
			ID: quiz.ID(fmt.Sprint("maths/shaded-", shaded)), Skill: "maths/fractions", Ask: words.Phrase{ID: "adventure.ask.sum"},
			Prompt:      quiz.Content{Text: "How much is shaded?", Picture: picture},
			Answer:      fifths(shaded),
			Explanation: quiz.Content{Text: fmt.Sprint(shaded, " of the 5 parts are shaded."), Picture: picture},
		}
		for other := 1; other < parts; other++ {
			if other != shaded {
				question.Wrong = append(question.Wrong, fifths(other))
			}
		}
		topic = append(topic, quiz.Fixed(question))
	}
	return topic
}

func bar(shaded, parts int) *draw.Art {
	const side, pen = 40, 3
	art := &draw.Art{W: float32(parts*side + 2*pen), H: side + 2*pen}
	for i := range parts {
		part := draw.Rounded(float32(pen+i*side), pen, side, side, 2)
		if i < shaded {
			art.Layers = append(art.Layers, part.Fill(draw.Hex(0x4DA8FF)))
		}
		art.Layers = append(art.Layers, part.Stroke(pen, draw.Ink))
	}
	return art
}

// LargePack returns a pack with as many questions as one may have, and no wrong answers.
func LargePack() pack.Pack {
	large := pack.Pack{Name: "Large"}
	for n := range pack.MostQuestions {
		large.Entries = append(large.Entries, pack.Entry{
			Question: fmt.Sprintf("What is the French for word number %d?", n),
			Answer:   fmt.Sprint("mot ", n),
			Subject:  "Maths",
		})
	}
	return large
}
