package sheet

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"compuclick/src/lazy"
)

const lastYear = 13

// stage is a part of school that counts its own years from one.
type stage struct{ yearsBefore, years int }

var (
	wholeSchool = stage{0, lastYear}
	primary     = stage{0, 7}
	secondary   = stage{6, 7}
	junior      = stage{6, 3}
	senior      = stage{9, 3}
)

// stages holds what may be written before a year's number.
var stages = map[string]stage{
	"": wholeSchool, "year": wholeSchool, "yr": wholeSchool, "y": wholeSchool,
	"grade": wholeSchool, "gr": wholeSchool, "g": wholeSchool,
	"primary": primary, "p": primary, "小": primary, "小學": primary, "小学": primary,
	"secondary": secondary, "s": secondary, "form": secondary, "f": secondary, "中": secondary, "中學": secondary, "中学": secondary,
	"初": junior, "初中": junior, "國": junior,
	"高": senior, "高中": senior,
}

var (
	chineseNumbers = []string{"一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三"}
	yearPattern    = lazy.Regexp(`^(\D*?)[. ]*(\d{1,2}|[一二三四五六七八九十]+)(?:st|nd|rd|th)? ?(?:grade|年[級级]?)?$`)
)

// parseYear returns the school year that a cell names, from 1 to 13, or 0.
func parseYear(cell string) int {
	if count, isCount := Count(cell); isCount {
		cell = strconv.Itoa(count)
	}
	match := yearPattern().FindStringSubmatch(strings.ToLower(width.Fold.String(Unguard(cell))))
	if match == nil {
		return 0
	}
	number, err := strconv.Atoi(match[2])
	if err != nil {
		number = slices.Index(chineseNumbers, match[2]) + 1
	}
	part := stages[match[1]]
	if number < 1 || number > part.years {
		return 0
	}
	return part.yearsBefore + number
}

// earlyYear matches the keys of the grades that come before the first.
var earlyYear = lazy.Regexp(`^([ptjs]?k[g1-3]?|prek|kindergarten|r|reception|nursery|幼.*)$`)

// grade is a pupil's cell in a column that may hold years or marks.
type grade struct{ class, cell string }

// areYears tells a column of years from one of marks. Bare numbers are years if each class keeps
// within two neighbouring ones, or if a list with no classes is sorted by them.
func areYears(grades []grade) bool {
	byClass := map[string][]int{}
	for _, g := range grades {
		year := parseYear(g.cell)
		_, isBare := Count(g.cell)
		switch {
		case g.cell == "" || earlyYear().MatchString(Key(g.cell)):
		case year == 0:
			return false
		case isBare:
			byClass[g.class] = append(byClass[g.class], year)
		}
	}
	for class, years := range byClass {
		isNarrow := slices.Max(years)-slices.Min(years) <= 1
		isSortedSchool := class == "" && slices.IsSorted(years)
		if !isNarrow && !isSortedSchool {
			return false
		}
	}
	return true
}
