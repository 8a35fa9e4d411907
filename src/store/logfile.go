package store

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"compuclick/src/quiz/bank"
	"compuclick/src/sheet"
)

// LogFile is the name of the log that an earlier release adds to in a pupil's folder. It is read
// however it has since been saved, and never written.
const LogFile = "answers.csv"

const largestLog = 256 << 20

var answerFormat = lineFormat{header: logHeader, salvage: func(data []byte) (lines []string, skipped int) {
	answers, skipped, _ := parseLog(data) // what is not text has no lines
	for _, a := range answers {
		lines = append(lines, formatAnswer(a.Answer))
	}
	return lines, skipped
}}

func isLog(name string) bool { return isCopyOf(LogFile, name) }

// readLogs reads the log in a folder, and every copy of it there.
func readLogs(folder Folder) (answers []logged, skipped int, err error) {
	entries, err := listFolder(string(folder))
	for _, name := range copiesOf(LogFile, entries) {
		data, readErr := readUpTo(folder.Path(name), largestLog)
		found, bad, parseErr := parseLog(data)
		answers, skipped = append(answers, found...), skipped+bad
		err = errors.Join(err, readErr, about(name, parseErr))
	}
	return answers, skipped, err
}

// earliestAnswer returns the time of the first answer in a folder's logs, or else a time given, if that is earlier.
func earliestAnswer(folder Folder, earliest time.Time) time.Time {
	answers, _, err := readLogs(folder)
	if err != nil {
		return time.Time{}
	}
	for _, a := range answers {
		if when := time.UnixMilli(int64(a.When)).UTC(); when.Before(earliest) {
			earliest = when
		}
	}
	return earliest
}

// parseLog passes over, and counts, the lines that make no sense.
func parseLog(data []byte) (answers []logged, skipped int, err error) {
	lines, err := logLines(data)
	var moved []string // the header, which a sort can put anywhere
	for _, line := range lines {
		if cells := headerCells(line); cells != nil {
			moved = cells
			break
		}
	}
	answers = make([]logged, 0, len(lines))
	for _, line := range lines {
		a, ok := parseAnswer(line)
		if !ok && moved != nil {
			a, ok = answerIn(inUsualOrder(cellsOf(line), moved))
		}
		if ok {
			answers = append(answers, a)
		} else if headerCells(line) == nil {
			skipped++
		}
	}
	return answers, skipped, err
}

func headerCells(line string) []string {
	if !strings.Contains(line, "utcome") {
		return nil
	}
	if cells := cellsOf(strings.ToLower(line)); slices.Contains(cells, "outcome") && slices.Contains(cells, "time") {
		return cells
	}
	return nil
}

func inUsualOrder(cells, header []string) (usual [logColumns]string) {
	for i, name := range strings.Split(strings.TrimSpace(logHeader), ",") {
		if at := slices.Index(header, name); at >= 0 && at < len(cells) {
			usual[i] = cells[at]
		}
	}
	return usual
}

// logLines allows for an earlier release that has gone on adding UTF-8 to a file that a spreadsheet
// had saved in another encoding.
func logLines(data []byte) (lines []string, err error) {
	if data, err = sheet.AsText(data); err != nil {
		return nil, err
	}
	end := len(data)
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		end = min(bytes.LastIndexByte(data, 0)/2*2+2, end)
	}
	saved, savedErr := sheet.Lines(data[:end])
	added, addedErr := sheet.Lines(data[end:])
	var undecoded []string
	for _, line := range slices.Concat(saved, added) {
		if text := withItsSigns(line); utf8.ValidString(text) {
			lines = append(lines, text)
		} else {
			undecoded = append(undecoded, text)
		}
	}
	if len(undecoded) == 0 {
		return lines, errors.Join(savedErr, addedErr)
	}
	text, err := sheet.Decode([]byte(strings.Join(undecoded, "\n")), "")
	return append(lines, strings.Split(text, "\n")...), errors.Join(savedErr, addedErr, err)
}

// withItsSigns returns the reading of a line in which its fact is a sum, if a spreadsheet has spoilt its × or ÷.
func withItsSigns(line sheet.Line) string {
	if !utf8.ValidString(line.Raw) || strings.ContainsAny(line.Raw, "Ãâ") {
		for _, text := range line.Readings() {
			if _, isSum := bank.Fact(logCells(text)[factColumn]).Sum(); isSum {
				return strings.TrimSpace(text)
			}
		}
	}
	return strings.TrimSpace(line.Raw)
}
