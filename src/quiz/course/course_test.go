package course

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func TestEverySkillHasANameAndAMakerAndComesAfterItsNeeds(t *testing.T) {
	for i, skill := range Skills() {
		if words.English(skill.Name()) == string(skill.Name().ID) || skill.Pose == nil && skill.PoseFact == nil {
			t.Errorf("%s has no name, or no maker", skill.ID)
		}
		if Find(skill.ID) != skill || slices.Contains(skill.Needs, nil) || !slices.Contains(Strands[:], skill.Strand) {
			t.Errorf("%s comes twice, before a need, or in no strand", skill.ID)
		}
		if skill.Year < 1 || skill.Year > 6 || i > 0 && skill.Year < Skills()[i-1].Year {
			t.Errorf("%s is out of order, in year %d", skill.ID, skill.Year)
		}
	}
	if len(allMakers()) != len(Skills()) || len(Skills()) < 120 {
		t.Errorf("there are %d makers for %d skills", len(allMakers()), len(Skills()))
	}
}

func TestManySkillsAskWithAPicture(t *testing.T) {
	drawn := 0
	for _, skill := range Skills() {
		rng := rand.New(rand.NewPCG(1, 1))
		for try := range 30 {
			question := skill.Ask(kit.Easy+kit.Level(try%3), 4, rng)
			if question.Prompt.Picture != nil || question.Answer.Picture != nil {
				drawn++
				break
			}
		}
	}
	t.Logf("%d skills", drawn)
	if drawn < 40 {
		t.Fail()
	}
}

func TestAQuestionDependsOnlyOnItsSeed(t *testing.T) {
	for _, skill := range Skills() {
		ask := func(seed uint64) string {
			question := skill.Ask(kit.Easy+kit.Level(seed%3), 5, rand.New(rand.NewPCG(seed, 2)))
			text := question.Prompt.Plain() + question.Explanation.Plain()
			for _, wrong := range question.Wrong {
				text += wrong.Plain()
			}
			return text
		}
		for seed := range uint64(9) {
			if first, second := ask(seed), ask(seed); first != second {
				t.Errorf("%s: %q, and then %q", skill.ID, first, second)
			}
		}
	}
}

func TestTheManualMapsEverySkill(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/course.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range Skills() {
		row := fmt.Sprintf("| %s | `%s` | %d | %s | %s | %s |",
			words.English(s.Name()), s.ID, s.Year, s.Elsewhere.England, s.Elsewhere.CommonCore, s.Elsewhere.HongKong)
		if !strings.Contains(string(manual), row) {
			t.Errorf("it lacks %s", row)
		}
	}
}
