// Package course is all of primary maths, as skills that make their own questions. See docs/course.md.
package course

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"compuclick/assets"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/adding"
	"compuclick/src/quiz/course/decimals"
	"compuclick/src/quiz/course/fractions"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/course/measures"
	"compuclick/src/quiz/course/number"
	"compuclick/src/quiz/course/problems"
	"compuclick/src/quiz/course/shape"
	"compuclick/src/quiz/course/times"
	"compuclick/src/words"
)

// Strand is a topic that runs through the years.
type Strand string

// Strands lists them all, in the order of the Journey's map.
var Strands = [...]Strand{"number", "adding", "times", "fractions", "decimals", "measures", "shape", "problems"}

// Skill is one thing that the course teaches.
type Skill struct {
	// ID is stored, so it never changes.
	ID     quiz.Skill
	Year   bank.Year
	Strand Strand
	// Index is its place in Skills. All that it Needs comes before it.
	Index int
	Needs []*Skill
	// Elsewhere is the year in which other curricula teach it.
	Elsewhere Curricula
	kit.Maker

	name words.ID
}

// Curricula holds a year or grade for each, or "-" where it is not taught in primary school.
type Curricula struct{ England, CommonCore, HongKong string }

// Name returns what the skill is called.
func (s *Skill) Name() words.Phrase { return words.Phrase{ID: s.name} }

// Skills returns the course in teaching order. The caller must not change it.
func Skills() []*Skill { return loaded().skills }

// Find returns the skill with an ID, or nil.
func Find(id quiz.Skill) *Skill { return loaded().byID[id] }

// Of returns a strand's skills, in teaching order.
func Of(strand Strand) []*Skill {
	return slices.DeleteFunc(slices.Clone(Skills()), func(s *Skill) bool { return s.Strand != strand })
}

type catalogue struct {
	skills []*Skill
	byID   map[quiz.Skill]*Skill
}

var loaded = sync.OnceValue(func() catalogue {
	file, _ := assets.Files.ReadFile("course/skills.tsv") // it is built in, and tested
	all, makers := catalogue{byID: map[quiz.Skill]*Skill{}}, allMakers()
	for line := range strings.Lines(string(file)) {
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "id\t") {
			continue
		}
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		year, _ := strconv.Atoi(cells[1])
		skill := &Skill{
			ID: quiz.Skill(cells[0]), Year: bank.Year(year), Strand: Strand(cells[2]), Index: len(all.skills),
			Elsewhere: Curricula{cells[4], cells[5], cells[6]}, name: words.ID("skill." + cells[0]),
		}
		skill.Maker = makers[skill.ID]
		for need := range strings.FieldsSeq(cells[3]) {
			skill.Needs = append(skill.Needs, all.byID[quiz.Skill(need)])
		}
		all.skills = append(all.skills, skill)
		all.byID[skill.ID] = skill
	}
	return all
})

func allMakers() map[quiz.Skill]kit.Maker {
	all := map[quiz.Skill]kit.Maker{}
	for _, strand := range []map[quiz.Skill]kit.Maker{
		number.Makers(), adding.Makers(), times.Makers(), fractions.Makers(),
		decimals.Makers(), measures.Makers(), shape.Makers(), problems.Makers(),
	} {
		maps.Copy(all, strand)
	}
	return all
}
