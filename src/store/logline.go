package store

import (
	"strconv"
	"strings"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/sheet"
)

// The columns of a log. The first format ends at the outcome, and its readers ignore what follows.
// The second ends at how, as does every line that is not the Journey's. A line that is cut short
// loses its outcome, its how or its level, none of which is ever empty.
const (
	timeColumn = iota
	modeColumn
	factColumn
	chosenColumn
	choicesColumn
	tookColumn
	outcomeColumn
	idColumn
	answerColumn
	howColumn
	skillColumn
	levelColumn
	roundColumn
	logColumns
)

const (
	logHeader = "time,mode,fact,chosen,choices,milliseconds,outcome,id,answer,how,skill,level,round\n"
	logTime   = "2006-01-02T15:04:05.000Z"
)

// formatAnswer keeps a pack's question in words under fact, for people and for the first format's readers.
func formatAnswer(a learn.Answer) string {
	cells := [logColumns]string{
		timeColumn:    time.UnixMilli(int64(a.When)).UTC().Format(logTime),
		modeColumn:    a.Mode,
		factColumn:    string(a.Fact),
		chosenColumn:  sheet.Guard(CleanName(a.Chosen)),
		choicesColumn: strconv.Itoa(a.Choices),
		tookColumn:    strconv.Itoa(int(a.Took)),
		outcomeColumn: string(a.Outcome),
		howColumn:     string(a.Way()),
	}
	if a.Wording.Answer != "" {
		cells[factColumn] = pack.Prefix + CleanName(a.Wording.Question)
		cells[idColumn] = string(a.Fact)
		cells[answerColumn] = sheet.Guard(CleanName(a.Wording.Answer))
	}
	if a.Skill == "" {
		return sheet.Join(cells[:skillColumn]...)
	}
	cells[skillColumn], cells[levelColumn], cells[roundColumn] = string(a.Skill), strconv.Itoa(a.Level), a.Round
	return sheet.Join(cells[:]...)
}

// logged is an answer as it was read. Its time may have been rounded, by as much as blur, by a spreadsheet.
type logged struct {
	learn.Answer
	blur time.Duration
}

func parseAnswer(line string) (logged, bool) { return answerIn(logCells(line)) }

func answerIn(cells [logColumns]string) (logged, bool) {
	when, blur, isTime := parseTime(cells[timeColumn])
	choices, hasChoices := sheet.Count(cells[choicesColumn])
	took, hasTook := sheet.Count(cells[tookColumn])
	a := learn.Answer{
		When: learn.Instant(when.UnixMilli()), Mode: cells[modeColumn], Fact: bank.Fact(cells[factColumn]),
		Chosen: sheet.Unguard(cells[chosenColumn]), Choices: choices, Took: learn.Span(took),
		Outcome: learn.Outcome(cells[outcomeColumn]),
	}
	switch how := learn.How(cells[howColumn]); how {
	case learn.Picked, learn.Typed, learn.Walked, learn.Built:
		a.How = how
	}
	if question, ok := strings.CutPrefix(cells[factColumn], pack.Prefix); ok {
		a.Wording.Question = question
		if cells[howColumn] != "" && cells[answerColumn] != "" && strings.HasPrefix(cells[idColumn], pack.Prefix) {
			a.Fact = bank.Fact(cells[idColumn])
			a.Wording.Answer = sheet.Unguard(cells[answerColumn])
		}
	}
	if cells[skillColumn] != "" {
		if level, hasLevel := sheet.Count(cells[levelColumn]); hasLevel {
			a.Skill, a.Level, a.Round = quiz.Skill(cells[skillColumn]), level, cells[roundColumn]
		}
	}
	whole := a.Outcome == learn.Right || a.Outcome == learn.Wrong || a.Outcome == learn.TimeOut || a.Outcome == learn.Stray
	return logged{a, blur}, whole && isTime && hasChoices && hasTook && a.Fact != ""
}

// spreadsheetTimes holds the ways in which a spreadsheet writes a time back, with what each loses.
// Those that put the day or the month first are left out, since they cannot be told apart.
var spreadsheetTimes = []struct {
	layout string
	blur   time.Duration
}{
	{"2006-1-2 15:04:05", time.Second}, {"2006-1-2 15:04", time.Minute}, {"2006-1-2", 24 * time.Hour},
}

func parseTime(cell string) (when time.Time, blur time.Duration, ok bool) {
	when, err := time.Parse(time.RFC3339, cell)
	if err == nil {
		return when.UTC(), 0, true
	}
	plain := strings.NewReplacer("/", "-", "T", " ", "Z", "").Replace(sheet.Unguard(cell))
	for _, form := range spreadsheetTimes {
		if when, err = time.Parse(form.layout, plain); err == nil {
			return when, form.blur, true
		}
	}
	return when, 0, false
}

func logCells(line string) (cells [logColumns]string) {
	commas := strings.Count(line, ",")
	if (commas == outcomeColumn || commas == howColumn || commas == roundColumn) && !strings.ContainsAny(line, "\";\t") { // nearly every line, so it is the quick way
		for i := range cells {
			cells[i], line, _ = strings.Cut(line, ",")
		}
	} else {
		copy(cells[:], cellsOf(line))
	}
	return cells
}

// cellsOf splits a line that starts with a time, at the separator that follows that.
func cellsOf(line string) []string {
	at := strings.IndexAny(line, sheet.Separators)
	if at < 0 {
		return nil
	}
	return sheet.Cells(line, rune(line[at]))
}
