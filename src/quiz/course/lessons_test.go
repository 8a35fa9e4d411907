package course_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

const (
	claimedNumber = `\$?\d(?:[\d,.]*\d)?(?: \d+/\d+|/\d+)?[%²³]?`
	claimedSum    = claimedNumber + `(?: [+−×÷] ` + claimedNumber + `)*`
	claimedWork   = claimedNumber + `(?: [+−×÷] ` + claimedNumber + `)+`
)

var (
	claimedResult    = regexp.MustCompile(`(` + claimedWork + `) (?:is only|is|=) (` + claimedSum + `)(?: remainder (\d+))?(?:, not (` + claimedSum + `))?`)
	claimedRemainder = regexp.MustCompile(`(\d+) ÷ (\d+) leaves (\d+) over`)
	claimedSize      = regexp.MustCompile(`^(?:.*: )?(` + claimedNumber + `) is (less|more) than (` + claimedNumber + `)\.$`)
)

// claimsIn returns the arithmetic that a sentence asserts, as things that must hold.
func claimsIn(sentence string) (claims []string) {
	for _, part := range claimedResult.FindAllStringSubmatch(sentence, -1) {
		total, divisor, _ := strings.Cut(part[1], " ÷ ")
		switch {
		case part[3] != "":
			claims = append(claims, fmt.Sprintf("%s = %s × %s + %s", total, divisor, part[2], part[3]), part[3]+" < "+divisor)
		case part[4] != "":
			claims = append(claims, part[1]+" = "+part[2], fmt.Sprintf("(%[1]s − %[2]s) × (%[1]s − %[2]s) > 0", part[2], part[4]))
		default:
			claims = append(claims, part[1]+" = "+part[2])
		}
	}
	for _, part := range claimedRemainder.FindAllStringSubmatch(sentence, -1) {
		n := coursetest.Numbers(words.Literal(part[0]))
		claims = append(claims, fmt.Sprintf("%d = %d", n[0]%n[1], n[2]))
	}
	for _, part := range claimedSize.FindAllStringSubmatch(sentence, -1) {
		claims = append(claims, part[1]+map[string]string{"less": " < ", "more": " > "}[part[2]]+part[3])
	}
	return claims
}

func lessonSentences(skill *course.Skill, dice kit.Dice) []words.Phrase {
	question := skill.Ask(dice.Level, 6, dice.Rand)
	sentences := slices.Concat(question.Slips, question.Steps)
	if skill.Sort != nil {
		sorting := skill.Sort(dice)
		sentences = append(sentences, sorting.Working.Steps...)
		for _, chip := range sorting.Unfit {
			sentences = append(sentences, chip.Why)
		}
	}
	return sentences
}

func TestTheSumsInsideALessonsSentencesAreTrue(t *testing.T) {
	const draws, fewestClaims = 18, 1000
	checked := 0
	for _, strand := range [...]course.Strand{"times", "fractions", "decimals"} {
		for _, skill := range course.Of(strand) {
			for seed := range draws {
				dice := kit.Dice{Rand: rand.New(rand.NewPCG(uint64(seed), 7)), Level: kit.Easy + kit.Level(seed%3)}
				for _, sentence := range lessonSentences(skill, dice) {
					for _, claim := range claimsIn(words.English(sentence)) {
						checked++
						if !coursetest.Holds(claim) {
							t.Errorf("%s says %q, but not %s", skill.ID, words.English(sentence), claim)
						}
					}
				}
			}
		}
	}
	if checked < fewestClaims {
		t.Errorf("only %d claims were found", checked)
	}
}

func TestCopyingWhatIsToBeRewrittenIsNotRight(t *testing.T) {
	for _, id := range [...]quiz.Skill{"mixed-numbers", "simplify-fractions", "tenths", "hundredths", "fraction-decimal-percent"} {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 60 {
			question := course.Find(id).Ask(kit.Hard, 4, rng)
			if given := question.Prompt.Formula; given != nil && question.Typeable && question.Mark(given.Text) == mark.Right {
				t.Errorf("%s: %s is marked right for %s", id, given.Text, question.Prompt.Plain())
				break
			}
		}
	}
}
