package mark

import (
	"fmt"
	"strings"
)

const (
	minutesInHour    = 60
	minutesInHalfDay = 12 * minutesInHour
)

// halfDay is what a time says of morning or afternoon.
type halfDay int

const (
	unsaid halfDay = iota
	// padded is a time such as 07:30: the morning, if it is on the 24-hour clock.
	padded
	morning
	afternoon
)

// clock is a time of day.
type clock struct {
	// minutes counts from 12 o'clock.
	minutes int
	half    halfDay
	// These tell 15:30, "3:30 pm" and "half past three" apart.
	inWords, hasHalfName bool
	// doubtful marks 3.30, which is a time only if the other answer is.
	doubtful bool
}

var namedTimes = map[string]halfDay{"noon": afternoon, "midday": afternoon, "midnight": morning}

var halfDayNames = []struct {
	half          halfDay
	before, after []string
}{
	{morning, []string{"上午", "早上", "凌晨"}, []string{"am", "a.m", "in the morning"}},
	{afternoon, []string{"下午", "晚上", "中午", "傍晚"}, []string{"pm", "p.m", "in the afternoon", "in the evening", "noon"}},
}

func readClock(words string) *clock {
	if half, ok := namedTimes[strings.TrimPrefix(words, "12 ")]; ok {
		return &clock{half: half, inWords: true, hasHalfName: true}
	}
	c := &clock{}
	for _, name := range halfDayNames {
		if rest := withoutAffix(words, name.before, name.after); rest != "" {
			c.half = name.half
			c.hasHalfName = true
			words = strings.TrimSpace(rest)
			break
		}
	}
	hour, minute, ok := c.readFace(words)
	if !ok || hour > 24 || minute >= minutesInHour || c.half == morning && hour > 12 {
		return nil
	}
	c.minutes = (hour*minutesInHour + minute + minutesInHalfDay) % minutesInHalfDay
	switch {
	case c.hasHalfName:
		c.doubtful = false
	case hour == 0 || hour == 24:
		c.half = morning
	case hour > 12:
		c.half = afternoon
	case words[0] == '0':
		c.half = padded
	}
	return c
}

// readFace reads the hour and the minute, which is negative in "ten to three".
func (c *clock) readFace(words string) (hour, minute int, ok bool) {
	hours, rest := cutWhile(words, isDigit)
	if len(hours) > 0 && len(hours) <= 2 && len(rest) == 3 && (rest[0] == ':' || rest[0] == '.') {
		c.doubtful = rest[0] == '.'
		hour, _, _ = cutSmall(hours)
		minutes, left := cutWhile(rest[1:], isDigit)
		minute, _, _ = cutSmall(minutes)
		return hour, minute, left == ""
	}
	if c.hasHalfName && hours != "" && rest == "" {
		hour, _, ok = cutSmall(hours)
		return hour, 0, ok
	}
	c.inWords = true
	if strings.ContainsAny(words, "點点時时") {
		return readChineseFace(words)
	}
	hour, minute, ok = readPastOrTo(words)
	if ok {
		return hour, minute, true
	}
	hour, rest, ok = cutSmall(words)
	if after, found := cutAny(rest, "o'clock", "o clock", "oclock", "o' clock"); found {
		return hour, 0, ok && after == ""
	}
	if rest == "" {
		return hour, 0, ok && c.hasHalfName
	}
	spoken, left, found := cutBelowHundred(rest) // "three thirty"
	return hour, int(spoken), ok && found && left == "" && spoken >= 10 && hour <= 12
}

func readPastOrTo(words string) (hour, minute int, ok bool) {
	rest, ok := cutAny(words, "a quarter", "quarter")
	minute = 15
	if after, found := cutAny(words, "half"); found {
		minute, rest, ok = 30, after, true
	} else if !ok {
		minute, rest, ok = cutSmall(words)
		rest, _ = cutAny(rest, "minutes", "minute", "mins")
	}
	after, isPast := cutAny(rest, "past", "after")
	if !isPast {
		var isTo bool
		after, isTo = cutAny(rest, "to")
		ok = ok && isTo && minute < 30
		minute = -minute
	}
	hour, rest, found := cutSmall(after)
	return hour, minute, ok && found && rest == "" && hour >= 1 && hour <= 12
}

var chineseMinutes = map[string]int{"": 0, "鐘": 0, "钟": 0, "正": 0, "整": 0, "一刻": 15, "半": 30, "三刻": 45}

func readChineseFace(words string) (hour, minute int, ok bool) {
	at := strings.IndexAny(words, "點点時时")
	hour, rest, ok := cutSmall(words[:at])
	if !ok || strings.TrimSpace(rest) != "" {
		return 0, 0, false
	}
	rest = strings.TrimSpace(words[at+len("點"):])
	if named, found := chineseMinutes[rest]; found {
		return hour, named, true
	}
	rest, hasNought := cutAny(rest, "零")
	minute, rest, ok = cutSmall(rest)
	rest = strings.TrimSpace(rest)
	// 三點五 is 3.5.
	return hour, minute, ok && (rest == "分" || rest == "" && (hasNought || minute >= 10))
}

// cutSmall takes a whole number from 0 to 9999.
func cutSmall(text string) (value int, rest string, ok bool) {
	n, rest, ok := cutCardinal(text)
	if !ok {
		return 0, text, false
	}
	value, ok = n.small()
	return value, rest, ok
}

func compareClocks(keyReading, typedReading *reading, form Form) match {
	key, typed := keyReading.clock, typedReading.clock
	switch {
	case key == nil:
		return different
	case typed == nil:
		return compareClockWithNumber(key, typedReading)
	case key.minutes != typed.minutes, key.doubtful && typed.doubtful:
		return different
	}
	fit := compareHalves(key.half, typed.half)
	if key.doubtful || form == Notation && (key.inWords != typed.inWords || key.hasHalfName != typed.hasHalfName) {
		return min(fit, near)
	}
	return fit
}

func compareHalves(key, typed halfDay) match {
	switch {
	case key == typed:
		return sameValue
	case key == padded || typed == padded:
		return sameValue.when(key != afternoon && typed != afternoon)
	}
	return near.when(key == unsaid || typed == unsaid)
}

// compareClockWithNumber takes 3 for "3 o'clock", and asks again for 330 or 1530.
func compareClockWithNumber(key *clock, typed *reading) match {
	if key.doubtful || typed.amount == nil || !typed.amount.isBare() {
		return different
	}
	value, ok := typed.amount.small()
	if !ok {
		return different
	}
	if value >= 1 && value <= 12 && key.minutes == value%12*minutesInHour {
		if key.half == unsaid {
			return shortened
		}
		return near
	}
	withColon := readClock(fmt.Sprintf("%d:%02d", value/100, value%100))
	return near.when(value >= 100 && withColon != nil && withColon.minutes == key.minutes)
}
