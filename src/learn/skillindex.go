package learn

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
)

// Position is a place in the course, in hundredths of a school year: 100 is the start of year 1.
type Position int

// LastEarlyYear is the last school year of the youngest children.
const LastEarlyYear = 2

// Years returns it in school years.
func (p Position) Years() float64 { return float64(p) / 100 }

// PositionOf returns where a skill comes. A year's skills are spread evenly over it.
func PositionOf(skill *course.Skill) Position { return courseIndex().positions[skill.Index] }

// Boss ends one year's stretch of a strand. A strand has none in a year in which it has no skills.
type Boss struct {
	Strand course.Strand
	Year   bank.Year
}

// Skills returns its stretch, in teaching order. The caller must not change it.
func (b Boss) Skills() []*course.Skill { return courseIndex().stretches[b] }

// Health returns how many right answers beat it, which is more for a longer stretch.
func (b Boss) Health() int {
	if b.Year <= LastEarlyYear {
		return min(5+len(b.Skills())/4, 6)
	}
	return min(7+max(len(b.Skills()), 1), 12)
}

// Round returns the Round of an answer to one of its questions. That names the boss's year if the
// skill is from another, and then its strand too if the skill is not of that.
func (b Boss) Round(skill *course.Skill) string {
	withYear := BossRound + "-" + strconv.Itoa(int(b.Year))
	switch {
	case skill.Strand != b.Strand:
		return withYear + "-" + string(b.Strand)
	case skill.Year != b.Year:
		return withYear
	}
	return BossRound
}

// bossOfRound is the reverse of Boss.Round.
func bossOfRound(round string, skill *course.Skill) (Boss, bool) {
	if round == BossRound {
		return Boss{skill.Strand, skill.Year}, true
	}
	rest, isBoss := strings.CutPrefix(round, BossRound+"-")
	if !isBoss {
		return Boss{}, false
	}
	digits, name, hasStrand := strings.Cut(rest, "-")
	year, err := strconv.Atoi(digits)
	if err != nil {
		return Boss{}, false
	}
	boss := Boss{skill.Strand, bank.Year(year)}
	if hasStrand {
		at := slices.Index(course.Strands[:], course.Strand(name))
		if at < 0 {
			return Boss{}, false
		}
		boss.Strand = course.Strands[at] // the answer's own string is not to be kept
	}
	return boss, len(boss.Skills()) > 0
}

type skillIndex struct {
	positions []Position
	stretches map[Boss][]*course.Skill
	// byFact holds each skill under its own Fact, and under each sum that it is the first to teach.
	byFact map[bank.Fact]*course.Skill
}

var courseIndex = sync.OnceValue(func() *skillIndex {
	index := &skillIndex{stretches: map[Boss][]*course.Skill{}, byFact: map[bank.Fact]*course.Skill{}}
	inYear, placed := map[bank.Year]int{}, map[bank.Year]int{}
	for _, skill := range course.Skills() {
		inYear[skill.Year]++
	}
	for _, skill := range course.Skills() {
		within := (100*placed[skill.Year] + 50) / inYear[skill.Year]
		placed[skill.Year]++
		index.positions = append(index.positions, Position(100*int(skill.Year)+within))
		boss := Boss{skill.Strand, skill.Year}
		index.stretches[boss] = append(index.stretches[boss], skill)
		index.addFacts(skill)
	}
	return index
})

func (x *skillIndex) addFacts(skill *course.Skill) {
	x.byFact[bank.Fact(skill.Fact())] = skill
	if skill.Facts == nil {
		return
	}
	for _, sum := range skill.Facts() {
		if x.byFact[sum.Fact()] == nil {
			x.byFact[sum.Fact()] = skill
		}
	}
}
