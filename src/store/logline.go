package store

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/sheet"
)

// The columns of a log. The first format ends at the outcome, and its readers ignore what follows.
// A line that is cut short loses its outcome or its last column, which is never empty.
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
	logColumns
)

const (
	logHeader = "time,mode,fact,chosen,choices,milliseconds,outcome,id,answer,how\n"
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
	return sheet.Join(cells[:]...)
}

func parseAnswer(line string) (learn.Answer, bool) {
	cells := logCells(line)
	when, timeErr := time.Parse(time.RFC3339, cells[timeColumn])
	choices, choicesErr := strconv.Atoi(cells[choicesColumn])
	took, tookErr := strconv.Atoi(cells[tookColumn])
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
	whole := a.Outcome == learn.Right || a.Outcome == learn.Wrong || a.Outcome == learn.TimeOut || a.Outcome == learn.Stray
	return a, whole && cmp.Or(timeErr, choicesErr, tookErr) == nil && a.Fact != "" && choices >= 0
}

func logCells(line string) (cells [logColumns]string) {
	commas := strings.Count(line, ",")
	if (commas == outcomeColumn || commas == howColumn) && !strings.Contains(line, `"`) { // nearly every line, so it is the quick way
		for i := range cells {
			cells[i], line, _ = strings.Cut(line, ",")
		}
	} else if at := strings.IndexAny(line, sheet.Separators); at >= 0 {
		copy(cells[:], sheet.Cells(line, rune(line[at])))
	}
	return cells
}
