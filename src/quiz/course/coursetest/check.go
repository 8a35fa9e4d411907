package coursetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

// Judge reports whether a choice answers a prompt or fits a rule. It goes by what a child is shown:
// the words, the maths and the drawing, and the choice as it is written.
type Judge func(prompt kit.Prompt, choice quiz.Content) bool

// Judges holds a skill's. Without an Answer, a choice is judged by ByMaths.
type Judges struct{ Answer, Fit Judge }

// ByMaths puts the choice in the gap of the prompt's maths or, with no gap, compares their values.
func ByMaths(prompt kit.Prompt, choice quiz.Content) bool {
	maths := words.English(prompt.Maths)
	if strings.Contains(maths, quiz.Gap) {
		return Holds(strings.Replace(maths, quiz.Gap, choice.Plain(), 1))
	}
	return Equal(maths, choice.Plain())
}

// drawsALevel is how many questions of each level are checked.
const drawsALevel = 240

// Check tests every skill of a strand.
func Check(t *testing.T, strand course.Strand, judges map[quiz.Skill]Judges) {
	t.Helper()
	for _, skill := range course.Of(strand) {
		t.Run(string(skill.ID), func(t *testing.T) {
			if skill.Pose == nil && skill.PoseFact == nil {
				t.Fatal("it has no maker")
			}
			own := judges[skill.ID]
			if own.Answer == nil {
				own.Answer = ByMaths
			}
			if own.Fit == nil {
				own.Fit = ByMaths
			}
			checkProblems(t, skill, own.Answer)
			checkRounds(t, skill, own.Fit)
			checkLegible(t, skill)
		})
	}
}

// eachDraw calls check with seeded dice of every level.
func eachDraw(draws int, check func(kit.Dice)) {
	for level := kit.Easy; level <= kit.Hard; level++ {
		for seed := range uint64(draws) {
			check(kit.Dice{Rand: rand.New(rand.NewPCG(seed, uint64(level))), Level: level})
		}
	}
}

func pose(skill *course.Skill, dice kit.Dice) kit.Problem {
	if skill.Facts != nil {
		return skill.PoseFact(dice, kit.OneOf(dice, skill.FactsAt(dice.Level)...))
	}
	return skill.Pose(dice)
}

func nameOf(prompt kit.Prompt) string {
	name := prompt.Content().Plain()
	if prompt.Picture != nil {
		name += " [" + prompt.Picture.Description + "]"
	}
	return name
}

func checkProblems(t *testing.T, skill *course.Skill, judge Judge) {
	t.Helper()
	const leastDifferent, leastWithSlips = 10, 0.7
	asked, withSlips := map[string]bool{}, 0
	offers := map[int][]offer{}
	eachDraw(drawsALevel, func(dice kit.Dice) {
		problem := pose(skill, dice)
		name := nameOf(problem.Prompt)
		for _, choices := range [...]int{3, 4, 6} {
			wrong := problem.Wrong(choices-1, dice.Rand)
			offers[choices] = append(offers[choices], offerOf(problem.Answer, wrong))
			if choices == 4 && slices.ContainsFunc(wrong, func(slip kit.Slip) bool { return slip.Why.ID != "" }) {
				withSlips++
			}
		}
		if !asked[name+problem.Answer.String()] {
			if err := faultIn(&problem, judge, dice.Rand); err != nil {
				t.Fatalf("%s => %s: %v", name, problem.Answer, err)
			}
		}
		asked[name+problem.Answer.String()] = true
	})
	if len(asked) < leastDifferent {
		t.Errorf("it has only %d questions", len(asked))
	}
	if share := float64(withSlips) / float64(len(offers[4])); share < leastWithSlips {
		t.Errorf("only %.0f%% of its questions offer a child's mistake", 100*share)
	}
	checkGuessers(t, offers)
}

func faultIn(problem *kit.Problem, judge Judge, rng *rand.Rand) error {
	question := problem.Question("", "", 6, rng)
	if !problem.Answer.IsSet() || !judge(problem.Prompt, question.Answer) {
		return errors.New("the answer is judged wrong")
	}
	if len(question.Wrong) < 2 {
		return fmt.Errorf("it has %d wrong answers", len(question.Wrong))
	}
	for _, wrong := range question.Wrong {
		if judge(problem.Prompt, wrong) {
			return fmt.Errorf("%s is judged right too", wrong.Plain())
		}
	}
	if question.Typeable && question.Mark(question.Answer.Plain()) != mark.Right {
		return errors.New("typing the answer is not marked right")
	}
	if err := faultInPictures(problem); err != nil {
		return err
	}
	return faultInWorking(problem)
}

func faultInWorking(problem *kit.Problem) error {
	steps := problem.Working.Steps
	if len(steps) == 0 || len(steps) > 4 || problem.Working.Picture == nil {
		return errors.New("its working needs a picture and one to four steps")
	}
	last := strings.ToLower(words.English(steps[len(steps)-1]))
	if problem.Answer.Shown.Picture == nil && !strings.Contains(last, strings.ToLower(problem.Answer.String())) {
		return fmt.Errorf("its last step, %q, does not give the answer", last)
	}
	for _, step := range steps {
		if err := faultInLine(words.English(step)); err != nil {
			return err
		}
	}
	return nil
}

// faultInLine works out a line of working that is all sums and equals signs.
func faultInLine(line string) error {
	if strings.ContainsAny(line, "{}") || strings.Contains(line, "%!") {
		return fmt.Errorf("%q has a gap that is not filled", line)
	}
	sides := strings.Split(strings.TrimSuffix(line, "."), " = ")
	isPlain := !strings.ContainsFunc(line, func(r rune) bool { return r >= 'a' && r <= 'z' })
	for i := 1; i < len(sides) && isPlain; i++ {
		if Size(sides[i-1]) != nil && Size(sides[i]) != nil && !Equal(sides[i-1], sides[i]) {
			return fmt.Errorf("the step %q is false", line)
		}
	}
	return nil
}
