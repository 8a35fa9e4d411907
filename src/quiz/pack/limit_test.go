package pack

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheLimitCountsQuestionsAlone(t *testing.T) {
	headers := []string{"No.,question,answer", "NO,Question:, Answer"}
	for _, count := range []int{MostQuestions, MostQuestions + 1, 30000} {
		var text []byte
		for n := range count {
			if n%100 == 0 {
				text = fmt.Appendf(text, "Week %d\n%s\n0,,\n", n/100, headers[n/100%2])
			}
			text = fmt.Appendf(text, "%d,What follows %[1]d?,%d\n", n, n+1)
		}
		p, err := Parse("", text, "")
		if count <= MostQuestions && len(p.Entries) != count {
			t.Errorf("%d questions gave %d (%v)", count, len(p.Entries), err)
		}
		if count > MostQuestions && (err == nil || !strings.Contains(err.Error(), "limit of 20000")) {
			t.Errorf("%d questions gave %d (%v)", count, len(p.Entries), err)
		}
	}
}

func TestAQuestionIsNotLostAsATitleOrInAQuote(t *testing.T) {
	for text, cause := range map[string]string{
		"Week 1\nquestion,answer\nOne?,1\nTwo?\nquestion,answer\nSix?,6":    "row 4: it has no answer",
		"question,answer\nOne?,1\nName a cat\nquestion,answer\nSix?,6":      "row 3: it has no answer",
		"question,answer,subject\nOne?,1,\"maths\nTwo?,2":                   "row 2: a quotation mark",
		"No.,question,answer\n" + strings.Repeat("1,,\n", 100_000) + ",a,1": "limit of 100000",
	} {
		if _, err := Parse("", []byte(text), ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: %v", text, err)
		}
	}
}
