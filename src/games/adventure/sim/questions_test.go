package sim

import (
	"testing"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/pack"
	"compuclick/src/quiz/quiztest"
)

// BenchmarkFirstGatesOfALargePack deals three gates, of which the last gathers 20,000 questions,
// all of them seen and none due, so that each is looked at.
func BenchmarkFirstGatesOfALargePack(b *testing.B) {
	large := quiztest.LargePack()
	var record learn.Record
	for _, item := range large.Topic(nil) {
		record.Add(&learn.Answer{Fact: bank.Fact(item.ID), Outcome: learn.Right})
	}
	for b.Loop() {
		q := Questions{
			Options: bank.Options{Year: 3}, Repeater: course.NewRepeater(nil), Gates: learn.NewDealer(1, &record, 0, learn.Memory{}),
			Packs: []pack.Pack{large}, Covers: func(string) bool { return true },
		}
		for range packEvery {
			q.forGate(bank.Maths, 4)
		}
	}
}
