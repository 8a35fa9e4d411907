package mark

import (
	"slices"
	"strings"
)

// date is a day of a named month. One in digits alone, such as 1/2/2026, is read as text, since
// countries order its parts differently.
type date struct {
	day, month int
	// year is 0 if it is not given.
	year int
}

var months = strings.Fields("january february march april may june july august september october november december")

// readDate reads "4 July", "the fourth of July 1776", "July 4th, 1776" or 1776年7月4日.
func readDate(words string) *date {
	if strings.Contains(words, "月") {
		return readChineseDate(words)
	}
	var d date
	rest := words
	d.month, rest = cutMonth(rest)
	rest, _ = cutAny(rest, "the")
	d.day, rest = cutDay(strings.TrimPrefix(rest, " "))
	if d.day == 0 {
		return nil
	}
	if d.month == 0 {
		rest, _ = cutAny(rest, "of")
		d.month, rest = cutMonth(rest)
	}
	rest, _ = cutAny(rest, ",")
	if rest != "" {
		d.year, rest, _ = cutSmall(strings.TrimPrefix(rest, " "))
	}
	if d.month == 0 || rest != "" {
		return nil
	}
	return &d
}

// cutMonth takes a month's name, or three letters or more of it. It returns 0 if there is none.
func cutMonth(text string) (month int, rest string) {
	word, rest := cutWord(text)
	month = 1 + slices.IndexFunc(months, func(name string) bool { return len(word) >= 3 && strings.HasPrefix(name, word) })
	if month == 0 {
		return 0, text
	}
	return month, strings.TrimPrefix(rest, ".")
}

func cutDay(text string) (day int, rest string) {
	n, rest, ok := cutOrdinal(text)
	if !ok {
		n, rest, ok = cutCardinal(text)
	}
	if ok {
		day, _ = n.small()
	}
	if day > 31 {
		return 0, text
	}
	return day, rest
}

func readChineseDate(words string) *date {
	var d date
	value, rest, _ := cutSmall(words)
	if after, ok := cutAny(rest, "年"); ok {
		d.year = value
		value, rest, _ = cutSmall(after)
	}
	d.month = value
	rest, hasMonth := cutAny(rest, "月")
	d.day, rest, _ = cutSmall(rest)
	rest, _ = cutAny(rest, "日", "號", "号")
	if !hasMonth || d.month == 0 || rest != "" {
		return nil
	}
	return &d
}

func compareDates(key, typed *date) match {
	switch {
	case key == nil || typed == nil || key.day != typed.day || key.month != typed.month:
		return different
	case key.year == typed.year:
		return sameValue
	}
	return near.when(key.year == 0 || typed.year == 0)
}
