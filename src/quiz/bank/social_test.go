package bank

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// socialQuestions poses every item of every year.
func socialQuestions(t *testing.T) []Question {
	t.Helper()
	var questions []Question
	for year := FirstYear; year <= LastYear; year++ {
		for _, item := range Items(Social, Options{Year: year}) {
			q := item.Pose(rand.New(rand.NewPCG(1, 2)))
			if q.Fact != item.Fact || q.Ask != askSocial {
				t.Errorf("%s poses %+v", item.Fact, q)
			}
			questions = append(questions, q)
		}
	}
	return questions
}

func TestSocialCounts(t *testing.T) {
	topics := []string{"health", "safety", "community", "environment", "hong-kong", "world"}
	for year := FirstYear; year <= LastYear; year++ {
		byTopic := map[string]int{}
		for _, r := range socialTable() {
			if r.year() == year {
				byTopic[r["topic"]]++
			}
		}
		t.Logf("year %d: %v", year, byTopic)
		if len(byTopic) != len(topics) || slices.ContainsFunc(topics, func(topic string) bool { return byTopic[topic] < 5 }) {
			t.Errorf("year %d has %v, want 5 or more on each of %v", year, byTopic, topics)
		}
		if count := len(Items(Social, Options{Year: year})); count < 40 {
			t.Errorf("year %d has %d questions, want 40 or more", year, count)
		}
	}
	if asked, rows := len(socialQuestions(t)), len(socialTable()); asked < 246 || asked != rows {
		t.Errorf("%d of %d questions are asked; want all, and 246 or more", asked, rows)
	}
}

func TestSocialHasNoDuplicates(t *testing.T) {
	seen := map[string]bool{}
	for _, q := range socialQuestions(t) {
		for _, text := range []string{string(q.Fact), q.Prompt} {
			if seen[text] {
				t.Errorf("%q comes twice", text)
			}
			seen[text] = true
		}
		answers := map[string]bool{}
		for _, answer := range append(q.Wrong[:], q.Answer) {
			answers[strings.ToLower(answer)] = true
		}
		if len(answers) != WrongAnswers+1 {
			t.Errorf("%s repeats an answer: %q, %q", q.Fact, q.Answer, q.Wrong)
		}
	}
}

func TestSocialTextFits(t *testing.T) {
	slug := regexp.MustCompile(`^social/[a-z]+(-[a-z]+)*$`)
	for _, q := range socialQuestions(t) {
		if !slug.MatchString(string(q.Fact)) {
			t.Errorf("%q does not end in a slug", q.Fact)
		}
		limits := map[string]int{q.Prompt: 80, q.Why: 90, q.Answer: 24}
		for _, wrong := range q.Wrong {
			limits[wrong] = 24
		}
		for text, limit := range limits {
			if text == "" || text != strings.TrimSpace(text) || utf8.RuneCountInString(text) > limit {
				t.Errorf("%s: %q is empty, padded or over %d characters", q.Fact, text, limit)
			}
		}
	}
}

func TestSocialLengthIsNoClue(t *testing.T) {
	questions := socialQuestions(t)
	for name, pick := range map[string]func([]int) int{"longest": slices.Max[[]int], "shortest": slices.Min[[]int]} {
		wins := 0.0
		for _, q := range questions {
			var lengths []int
			for _, answer := range append(q.Wrong[:], q.Answer) {
				lengths = append(lengths, utf8.RuneCountInString(answer))
			}
			if picked := pick(lengths); picked == utf8.RuneCountInString(q.Answer) {
				tied := slices.DeleteFunc(lengths, func(length int) bool { return length != picked })
				wins += 1 / float64(len(tied))
			}
		}
		percent := 100 * wins / float64(len(questions))
		t.Logf("picking the %s answer scores %.0f%%", name, percent)
		if percent > 30 {
			t.Errorf("picking the %s answer scores %.0f%%, where chance is 25%%", name, percent)
		}
	}
}
