package pack

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/quiz/bank"
)

// Items returns the pack's questions as things to ask: those that keep accepts, or all with no keep.
func (p Pack) Items(keep func(Entry) bool) (items []bank.Item) {
	for _, e := range p.Entries {
		if keep != nil && !keep(e) {
			continue
		}
		fact := bank.Fact(string(bank.Packs) + "/" + e.Question)
		items = append(items, bank.Item{Fact: fact, Pose: func(rng *rand.Rand) bank.Question {
			q := bank.Question{Fact: fact, Ask: "app.ask.pack", Prompt: e.Question, Answer: e.Answer}
			copy(q.Wrong[:], p.wrongFor(e, rng))
			return q
		}})
	}
	return items
}

// Suits reports whether an entry may be asked in a subject: one that names none of the four suits all.
func (e Entry) Suits(subject bank.Subject) bool {
	named := bank.Subject(strings.ToLower(e.Subject))
	if alias, ok := subjectAliases[named]; ok {
		named = alias
	}
	return named == subject || !slices.Contains(bank.Subjects[:], named)
}

var subjectAliases = map[bank.Subject]bank.Subject{
	"math": bank.Maths, "mathematics": bank.Maths, "數學": bank.Maths, "数学": bank.Maths, "中文": bank.Chinese, "语文": bank.Chinese,
	"英文": bank.English, "英语": bank.English, "general studies": bank.Social, "常識": bank.Social, "常识": bank.Social,
}

var opposites = [][2]string{{"True", "False"}, {"Yes", "No"}, {"是", "否"}, {"對", "錯"}, {"对", "错"}}

// opposite returns the only wrong answer to a question that has two.
func (e Entry) opposite() string {
	for _, pair := range opposites {
		if i := slices.IndexFunc(pair[:], func(word string) bool { return strings.EqualFold(word, e.Answer) }); i >= 0 {
			switch other := pair[1-i]; e.Answer {
			case strings.ToUpper(e.Answer):
				return strings.ToUpper(other)
			case strings.ToLower(e.Answer):
				return strings.ToLower(other)
			default:
				return other
			}
		}
	}
	return ""
}

// amount is a number with any sign or unit round it, such as $2.50, 12 cm or 3/4.
var amount = regexp.MustCompile(`^([^\d\pL−-]{0,2})([-−]?\d{1,12})(?:\.(\d{1,6}))?((?:/\d+)?[^\d]{0,12})$`)

func (e Entry) needsOthers() bool {
	return len(e.Wrong) == 0 && e.opposite() == "" && !amount.MatchString(e.Answer)
}

// nearby returns amounts written as the answer is, a few steps of its last digit from it.
func nearby(answer string, rng *rand.Rand) []string {
	match := amount.FindStringSubmatch(answer)
	if match == nil {
		return nil
	}
	decimals, minus := len(match[3]), "-"
	if strings.Contains(answer, "−") {
		minus = "−"
	}
	value, _ := strconv.Atoi(strings.Replace(match[2], "−", "-", 1) + match[3]) // 18 digits fit
	rung := 1
	for value != 0 && value%(10*rung) == 0 && value/rung != 10 && rung < 1000 { // 300 is not wrong by one
		rung *= 10
	}
	ladder := bank.Ladder(value, rung, value < 0, func(n int) string {
		digits := fmt.Sprintf("%0*d", decimals+1, max(n, -n))
		if decimals > 0 {
			digits = digits[:len(digits)-decimals] + "." + digits[len(digits)-decimals:]
		}
		if n < 0 {
			digits = minus + digits
		}
		return match[1] + digits + match[4]
	}, rng)
	return ladder[:]
}

// wrongFor makes up what the teacher left out: near numbers, or other answers, of the same subject first.
func (p Pack) wrongFor(e Entry, rng *rand.Rand) []string {
	const looks = 60
	if other := e.opposite(); other != "" && len(e.Wrong) < 2 {
		return append(slices.Clone(e.Wrong), other)[:1]
	}
	wrong := slices.Clone(e.Wrong)
	offer := func(text string) {
		if len(wrong) < bank.WrongAnswers && !Same(text, e.Answer) && !slices.ContainsFunc(wrong, func(w string) bool { return Same(w, text) }) {
			wrong = append(wrong, text)
		}
	}
	for _, text := range nearby(e.Answer, rng) {
		offer(text)
	}
	for look := 0; look < looks && len(wrong) < bank.WrongAnswers; look++ {
		if other := p.Entries[rng.IntN(len(p.Entries))]; other.Subject == e.Subject && other.opposite() == "" && !amount.MatchString(other.Answer) {
			offer(other.Answer)
		}
	}
	for i := 0; i < len(p.Entries) && len(wrong) < bank.WrongAnswers; i++ {
		offer(p.Entries[i].Answer)
	}
	return wrong
}
