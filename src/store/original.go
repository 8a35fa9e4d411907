package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"compuclick/src/lazy"
	"compuclick/src/sheet"
)

const (
	originalPrefix = "old-"
	originalGame   = "click"
	// originalNameless is what the original game calls a player who gives no name.
	originalNameless = "Anonymous"
	longestOriginal  = 1000 // bytes in a line
)

// ErrNotScores is returned for a file that is in neither format.
var ErrNotScores = errors.New("it is neither a COMPUCLICK score file nor the original game's name,score,Difficulty")

// ReadScores reads a score file, ours or the original game's. The encoding matters only for the
// original's, which has no check values to tell it by.
func ReadScores(path string, encoding sheet.Encoding) (ScoreFile, error) {
	data, err := ReadFile(path)
	if err != nil {
		return ScoreFile{}, err
	}
	var file ScoreFile
	if data, err = sheet.AsText(data); err == nil {
		file, err = parseScores(data)
	}
	if err == nil && !file.ours && file.Damage[0].Line > 0 {
		file, err = parseOriginal(data, encoding)
	}
	if err != nil {
		return ScoreFile{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// Checked reports whether the file's rows have check values, which the original's lack.
func (f ScoreFile) Checked() bool { return f.ours }

// originalLine is read from the right, because the name is not quoted and may hold anything.
var originalLine = lazy.Regexp(
	`(?i)^(.*)([,;\t|])[ \x{a0}]*("?)([\d.]+|"[\d.,]+")"?[ \x{a0}]*[,;\t|][ \x{a0}]*"?(easy|normal|hard|impossible)("?)[,;\t|" \x{a0}]*$`)

// originalHeading matches a header that someone has typed above the original's rows.
var originalHeading = lazy.Regexp(`(?i)^\W*(name\W+score\W+\w+|sep=)\W*$`)

func parseOriginal(data []byte, encoding sheet.Encoding) (ScoreFile, error) {
	decoded, err := sheet.Decode(data, encoding)
	if err != nil {
		return ScoreFile{}, err
	}
	lines, err := sheet.Lines([]byte(decoded))
	if err != nil {
		return ScoreFile{}, err
	}
	var file ScoreFile
	repeats := map[Row]int{}
	for _, line := range lines {
		if len(line.Raw) > longestOriginal {
			file.Damage = append(file.Damage, Damage{line.Number, fmt.Sprintf("the line is over %d bytes long", longestOriginal)})
			continue
		}
		row, ok := originalRow(line.Raw)
		switch {
		case ok:
			// The same line twice is two runs; the same file twice is not.
			repeats[row]++
			sum := sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s\n%d", row.Mode, row.Score, row.Name, repeats[row]))
			row.ID = RowID(fmt.Sprintf("%s%x", originalPrefix, sum[:8]))
			file.Rows = append(file.Rows, row)
		case len(file.Rows) == 0 && originalHeading().MatchString(line.Raw):
			file.Damage = nil // whatever stands above a header is a title
		default:
			file.Damage = append(file.Damage, Damage{line.Number, "the line is not name,score,Difficulty"})
		}
	}
	if len(file.Rows) == 0 {
		return ScoreFile{}, ErrNotScores
	}
	return file, nil
}

func originalRow(line string) (Row, bool) {
	match := originalLine().FindStringSubmatch(line)
	if match == nil {
		return Row{}, false
	}
	name, separator, allQuoted := strings.TrimSpace(match[1]), match[2], match[6] != ""
	cells := sheet.Untrimmed(name, rune(separator[0]))
	// Quotes are a spreadsheet's only where one would have needed them; else they are the name's.
	quotedForCause := len(cells) == 1 && strings.HasSuffix(name, `"`) && strings.ContainsAny(cells[0], sheet.Separators+`"`)
	if separator != "," || allQuoted || quotedForCause {
		name = strings.Join(cells, ",") // on opening the file it split the name at each comma
	}
	if name = CleanName(name); name == "" {
		name = originalNameless
	}
	score, ok := sheet.Count(strings.Trim(match[4], `"`))
	return Row{Table: Table{originalGame, strings.ToLower(match[5])}, Score: score, Name: name, Tiebreak: NoTiebreak}, ok
}
