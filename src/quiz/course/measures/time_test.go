package measures_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

const halfDay = 12 * 60

var writtenTime = regexp.MustCompile(`(\d+):(\d\d)( [ap]m)?`)

// timesIn returns the times in a text, as minutes after midnight.
func timesIn(text string) (times []int) {
	for _, parts := range writtenTime.FindAllStringSubmatch(text, -1) {
		hours, _ := strconv.Atoi(parts[1])
		minutes, _ := strconv.Atoi(parts[2])
		switch parts[3] {
		case " am":
			hours %= 12
		case " pm":
			hours = hours%12 + 12
		}
		times = append(times, 60*hours+minutes)
	}
	return times
}

// bearing is in degrees clockwise from straight up.
func bearing(v draw.Vec) float64 {
	return math.Mod(math.Atan2(float64(v.X), float64(-v.Y))*180/math.Pi+360, 360)
}

// clocksIn reads each pair of strokes that start at one point. Hands that disagree read as -1.
func clocksIn(picture *quiz.Picture) (times []int) {
	layers := picture.Art.Layers
	for i := 1; i < len(layers); i++ {
		a, b := layers[i-1].Path, layers[i].Path
		if len(a) != 2 || len(b) != 2 || a[0] != b[0] {
			continue
		}
		short, long := a[1].Sub(a[0]), b[1].Sub(b[0])
		if short.Len() > long.Len() {
			short, long = long, short
		}
		time := int(math.Round(2*bearing(short))) % halfDay
		if time%60 != int(math.Round(bearing(long)/6))%60 {
			time = -1
		}
		times = append(times, time)
	}
	return times
}

func chosenTime(choice quiz.Content) int {
	if choice.Picture != nil {
		return clocksIn(choice.Picture)[0]
	}
	return timesIn(choice.Plain())[0] % halfDay
}

func showsTime(prompt kit.Prompt, choice quiz.Content) bool {
	text := strings.Replace(words.English(prompt.Words), "quarter", "15 minutes", 1)
	numbers := coursetest.Numbers(words.Literal(text))
	var time int
	switch {
	case prompt.Maths.ID != "":
		time = timesIn(words.English(prompt.Maths))[0]
	case strings.Contains(text, " later"):
		time = clocksIn(prompt.Picture)[0] + 60*numbers[0]
	case strings.Contains(text, " past "):
		time = 60*numbers[1] + numbers[0]
	case strings.Contains(text, " to "):
		time = 60*numbers[1] - numbers[0]
	default:
		time = clocksIn(prompt.Picture)[0]
	}
	return chosenTime(choice) == time%halfDay
}

func sameLongHand(prompt kit.Prompt, choice quiz.Content) bool {
	named := map[int]string{0: "o'clock", 15: "quarter past", 30: "half past", 45: "quarter to"}[chosenTime(choice)%60]
	return strings.Contains(words.English(prompt.Words), named) && chosenTime(choice)%60 == clocksIn(prompt.Picture)[0]%60
}

func isMinutes(choice quiz.Content, minutes int) bool {
	return choice.Plain() == strconv.Itoa(minutes)+" min"
}

func fitsSpan(prompt kit.Prompt, choice quiz.Content) bool {
	text, numbers := words.English(prompt.Words), coursetest.Numbers(prompt.Words)
	times := timesIn(text)
	if prompt.Picture != nil {
		times = clocksIn(prompt.Picture)
	}
	switch {
	case len(times) == 2:
		return isMinutes(choice, (times[1]-times[0]+halfDay)%halfDay)
	case strings.HasSuffix(text, "end?"):
		return chosenTime(choice) == (times[0]+numbers[2])%halfDay
	}
	return chosenTime(choice) == (times[0]-numbers[2])%halfDay
}

func sameTimeOfDay(prompt kit.Prompt, choice quiz.Content) bool {
	text := words.English(prompt.Words)
	return timesIn(text)[0] == timesIn(choice.Plain())[0] && strings.Contains(text, "12-hour") == strings.HasSuffix(choice.Plain(), "m")
}

func isAfterNoon(_ kit.Prompt, choice quiz.Content) bool { return choice.Plain() >= "12:00" }

// cellAt returns the time that is level with one label and under another.
func cellAt(table *quiz.Picture, stop, bus string) int {
	find := func(text string) draw.Vec {
		return table.Labels[slices.IndexFunc(table.Labels, func(l quiz.Label) bool { return words.English(l.Phrase) == text })].At
	}
	at := draw.Vec{X: find(bus).X, Y: find(stop).Y}
	cell := table.Labels[slices.IndexFunc(table.Labels, func(l quiz.Label) bool { return l.At == at })]
	return timesIn(words.English(cell.Phrase))[0]
}

var properName = regexp.MustCompile(`(?:bus|the) ([A-Z]\w*)`)

func inTimetable(prompt kit.Prompt, choice quiz.Content) bool {
	text, table := words.English(prompt.Words), prompt.Picture
	var names []string
	for _, match := range properName.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	switch {
	case strings.HasPrefix(text, "How long"):
		return isMinutes(choice, cellAt(table, names[2], names[0])-cellAt(table, names[1], names[0]))
	case strings.HasPrefix(text, "When"):
		return timesIn(choice.Plain())[0] == cellAt(table, names[1], names[0])
	}
	latest := 0
	for _, bus := range [...]string{"A", "B", "C"} {
		if cellAt(table, names[0], bus) <= timesIn(text)[0] {
			latest = max(latest, cellAt(table, names[1], bus))
		}
	}
	return timesIn(choice.Plain())[0] == latest
}
