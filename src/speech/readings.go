package speech

import (
	"regexp"

	"compuclick/src/lazy"
)

// counted is what comes before a measure word.
const counted = `[一二两三四五六七八九十百每几少哪]`

// secondReadings are the places in school Mandarin where a character has another reading than the one
// that espeak-ng knows. Each pattern has two groups, for what is before and after it.
var secondReadings = []struct {
	pattern func() *regexp.Regexp
	reading string
}{
	{lazy.Regexp(`(` + counted + `|[银銀示])行()`), "hang2"},
	{lazy.Regexp(`(` + counted + `)只([^有是要能]|$)`), "zhi1"},
	{lazy.Regexp(`(^|[,.:?!地要着再先])数([^字轴量位目据学值]|$)`), "shu3"},
	{lazy.Regexp(`(^|[,.:?!]|shu3一)数([^字轴量位目据学值]|$)`), "shu3"}, // those that the first has taken a neighbour of
	{lazy.Regexp(`()数([到起])`), "shu3"},
	{lazy.Regexp(`()重([合复叠新])`), "chong2"},
	{lazy.Regexp(`()量([角杯出一])`), "liang2"},
	{lazy.Regexp(`(测|liang2一)量()`), "liang2"},
	{lazy.Regexp(`()得([数到出])`), "de2"},
	{lazy.Regexp(`([相的])差()`), "cha1"},
	{lazy.Regexp(`()空(格)`), "kong4"},
	{lazy.Regexp(`(音)[乐樂]()`), "yue4"},
}

func withSecondReadings(text string) string {
	for _, each := range secondReadings {
		text = each.pattern().ReplaceAllString(text, "${1}"+each.reading+"${2}")
	}
	return text
}
