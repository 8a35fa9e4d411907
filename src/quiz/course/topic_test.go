package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
)

var anyLevel = Asking{Easiest: kit.Easy, Hardest: kit.Hard, Choices: 4}

func idsOf(topic quiz.Topic) (ids []quiz.ID) {
	for _, item := range topic {
		ids = append(ids, item.ID)
	}
	return ids
}

// textOf is what tells one question from another, whatever its choices.
func textOf(q quiz.Question) string {
	text := q.Prompt.Plain() + " is " + q.Answer.Plain() + ": " + q.Explanation.Text
	if q.Prompt.Picture != nil {
		text += q.Prompt.Picture.Description
	}
	return text
}

func TestAYearHasEachOfItsSkillsOnceInTheSameOrder(t *testing.T) {
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		topic, skills := Topic(year, anyLevel), OfYear(year)
		ids := idsOf(topic)
		if len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(skills) || !slices.Equal(ids, idsOf(Topic(year, anyLevel))) {
			t.Fatalf("year %d has %q", year, ids)
		}
		for i, item := range topic {
			if q := item.Pose(seeded(1)); q.ID != item.ID || q.Skill != skills[i].ID || textOf(q) != textOf(item.Pose(seeded(1))) {
				t.Errorf("%s poses %s, of %s", item.ID, q.ID, q.Skill)
			}
		}
	}
}

func TestEverySumOfATableGetsItsTurnAndTheNeediestComesFirst(t *testing.T) {
	seen, asking := map[quiz.ID]bool{}, anyLevel
	for asking.Seed = range 120 {
		for _, id := range idsOf(Topic(4, asking)) {
			seen[id] = true
		}
	}
	asking.Need = func(id quiz.ID) int { return strings.Count(string(id), "9×7") }
	for _, item := range Find("times-7").Topic(anyLevel) {
		if !seen[item.ID] || slices.Contains(idsOf(Topic(4, asking)), item.ID) != (item.ID == "maths/9×7") {
			t.Errorf("%s: seen %v", item.ID, seen[item.ID])
		}
	}
}

func TestOnlyWhatFitsIsAsked(t *testing.T) {
	asking := anyLevel
	asking.Fits = func(q *quiz.Question) bool { return q.Prompt.Picture == nil }
	topic := Topic(6, asking)
	if len(topic) < len(OfYear(6))/2 || slices.Contains(idsOf(topic), Find("pie-charts").Fact()) {
		t.Errorf("%q", idsOf(topic))
	}
	for i, item := range slices.Repeat(topic, 5) {
		if q := item.Pose(seeded(uint64(i))); !asking.Fits(&q) {
			t.Errorf("%s has a picture", item.ID)
		}
	}
}

func TestAMissComesBackTheSameInAnotherSessionAndWithFewerChoicesUntilItIsRight(t *testing.T) {
	rng, four := rand.New(rand.NewPCG(1, 2)), anyLevel
	four.Fits = func(q *quiz.Question) bool { return len(q.Answer.Plain())%2 == 1 }
	three := four
	three.Choices = 3
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		first := NewRepeater(nil)
		var missed []string
		for _, item := range first.Over(Topic(year, four)) {
			missed = append(missed, textOf(item.Pose(rng)))
			first.Note(item.ID, false)
		}
		later, changed := NewRepeater(first.Misses()), 0
		for i, item := range later.Over(Topic(year, three)) {
			if again := textOf(item.Pose(rng)); again != missed[i] {
				t.Errorf("%q came back as %q", missed[i], again)
			}
			later.Note(item.ID, true)
			if textOf(item.Pose(rng)) != missed[i] {
				changed++
			}
		}
		if changed < len(missed)/2 || len(later.Misses()) > 0 || len(first.Misses()) != len(missed) {
			t.Errorf("year %d: %d of %d changed, and %v are left", year, changed, len(missed), later.Misses())
		}
	}
}

func BenchmarkTopic(b *testing.B) {
	asking := anyLevel
	asking.Fits = func(*quiz.Question) bool { return true }
	for b.Loop() {
		Topic(6, asking)
	}
}
