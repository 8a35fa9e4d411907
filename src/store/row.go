package store

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Table names one list of high scores.
type Table struct{ Game, Mode string }

// RowID tells one run from every other, in any copy of the file. It holds the run's time, out of
// a spreadsheet's reach, and sorts earlier runs first.
type RowID string

// Tiebreak orders equal scores, lowest first.
type Tiebreak int

// NoTiebreak loses to any other.
const NoTiebreak Tiebreak = 1<<31 - 1

// Row is one run's score.
type Row struct {
	Table
	Score    int
	Name     string
	Tiebreak Tiebreak
	ID       RowID
}

const playedPrefix = "run-"

// NewRow returns the row for a run that ended at the given time.
func NewRow(table Table, score int, name string, when time.Time) Row {
	id := fmt.Sprintf("%s%09s-%s", playedPrefix, strconv.FormatInt(max(when.UnixMilli(), 0), 36), strings.ToLower(rand.Text()[:8]))
	return Row{Table: table, Score: score, Name: CleanName(name), Tiebreak: NoTiebreak, ID: RowID(id)}
}

// When returns the time of the run. Scores from the original game have none.
func (r Row) When() (time.Time, bool) {
	rest, played := strings.CutPrefix(string(r.ID), playedPrefix)
	stamp, _, _ := strings.Cut(rest, "-")
	milliseconds, err := strconv.ParseInt(stamp, 36, 64)
	return time.UnixMilli(milliseconds), played && err == nil
}

// check is the row's check value. Its prefix keeps a spreadsheet from taking it for a number.
func (r Row) check() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "1\n%s\n%s\n%d\n%s\n%s\n%s", r.Game, r.Mode, r.Score, r.Name, r.tiebreakCell(), r.ID))
	return "ck-" + hex.EncodeToString(sum[:6])
}

func (r Row) tiebreakCell() string {
	if r.Tiebreak == NoTiebreak {
		return ""
	}
	return strconv.Itoa(int(r.Tiebreak))
}

func byMerit(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Tiebreak, b.Tiebreak))
}

// Sorted returns the rows by game and mode, best first; the earlier of two equal runs leads.
func Sorted(rows []Row) []Row {
	return slices.SortedFunc(slices.Values(rows), func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Mode, b.Mode), byMerit(a, b), cmp.Compare(a.ID, b.ID))
	})
}

// CleanName returns a name as it is stored: on one line, trimmed, and in one Unicode form.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && unicode.IsControl(r), r == '\u00a0', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(strings.TrimSpace(name))
}
