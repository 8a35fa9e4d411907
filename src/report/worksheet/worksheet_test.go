package worksheet_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/pack"
	"compuclick/src/report/worksheet"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

func written(t *testing.T, write func(io.Writer, *words.Catalogue) error, tag string) string {
	t.Helper()
	catalogue, err := words.Load(language.MustParse(tag))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := write(&out, catalogue); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// rowsOf returns the rows under the header, as a spreadsheet's user would see them.
func rowsOf(t *testing.T, s *worksheet.Sheet) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(written(t, s.WriteCSV, "en"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = sheet.Unguard(cell)
		}
	}
	return rows[1:]
}

// bodyOf counts the elements of a page's body by name and by class, and returns its text. Every tag must be closed.
func bodyOf(t *testing.T, page string) (counts map[string]int, text string) {
	t.Helper()
	_, body, _ := strings.Cut(strings.TrimSuffix(page, "</html>\n"), "</head>")
	counts = map[string]int{}
	for decoder := xml.NewDecoder(strings.NewReader(body)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return counts, text
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text += string(token)
		case xml.StartElement:
			counts[token.Name.Local]++
			for _, attribute := range token.Attr {
				if attribute.Name.Local == "class" {
					counts["."+attribute.Value]++
				}
			}
		}
	}
}

func TestEverySkillPrintsWithItsPicturesAndAPlaceForEachAnswer(t *testing.T) {
	const count = 6
	for _, skill := range course.Skills() {
		if skill.Pose == nil && skill.Facts == nil {
			continue // coursetest names it
		}
		s := worksheet.OfSkill(skill, count, 1)
		pictures := 0
		for _, question := range s.Questions {
			for _, content := range append(slices.Clone(question.Choices), question.Prompt, question.Answer) {
				if content.Picture != nil {
					pictures++
				}
			}
		}
		page := written(t, s.WriteHTML, "en")
		counts, text := bodyOf(t, page)
		if counts["li"] != 2*count || counts["svg"] != pictures || counts[".line"]+counts[".gap"]+counts[".choices"] < count {
			t.Errorf("%s has %d pictures, and its page has %v", skill.ID, pictures, counts)
		}
		if strings.ContainsAny(text, "{}_") || strings.Contains(page, "NaN") {
			t.Errorf("%s prints as %q", skill.ID, text)
		}
		if !slices.IsSortedFunc(s.Questions, func(a, b worksheet.Question) int { return int(a.Level - b.Level) }) {
			t.Errorf("%s does not go from easy to hard", skill.ID)
		}
	}
}

func TestASheetDependsOnlyOnItsSeed(t *testing.T) {
	page := func(seed uint64) string {
		return written(t, worksheet.OfSkill(course.Find("perimeter"), 12, seed).WriteCSV, "en")
	}
	if first := page(7); first != page(7) || first == page(8) {
		t.Errorf("seed 7 made\n%s", first)
	}
}

func TestNoQuestionComesTwiceUntilTheSkillRunsOut(t *testing.T) {
	different := func(skill *course.Skill, count int) int {
		rows := rowsOf(t, worksheet.OfSkill(skill, count, 3))
		if len(rows) != count {
			t.Fatalf("%s has %d rows, want %d", skill.ID, len(rows), count)
		}
		seen := map[string]bool{}
		for _, row := range rows {
			seen[row[0]+row[1]] = true
		}
		return len(seen)
	}
	// Twelve clocks to read, twelve to find, and each of twelve an hour or two later.
	const oClocks = 48
	for count, want := range map[int]int{20: 20, 40: 40, 200: oClocks} {
		if got := different(course.Find("o-clock"), count); got != want {
			t.Errorf("%d questions on o'clock have %d different ones, want %d", count, got, want)
		}
	}
	table := course.Find("times-7")
	if got := different(table, len(table.Facts())); got != len(table.Facts()) {
		t.Errorf("the table has %d facts, and its sheet %d", len(table.Facts()), got)
	}
}

func TestEachLevelHasAThirdOfTheSheet(t *testing.T) {
	var got []kit.Level
	for _, question := range worksheet.OfSkill(course.Find("volume"), 6, 1).Questions {
		got = append(got, question.Level)
	}
	if want := []kit.Level{1, 1, 2, 2, 3, 3}; !slices.Equal(got, want) {
		t.Errorf("the levels are %v, want %v", got, want)
	}
}

func TestTheCSVHasPlainSumsAndDescribedPictures(t *testing.T) {
	for _, row := range rowsOf(t, worksheet.OfSkill(course.Find("add-unlike-fractions"), 12, 1)) {
		isRight := func(answer string) bool { return coursetest.Equal(row[0], answer) }
		if coursetest.Size(row[0]) != nil && slices.IndexFunc(row[1:], isRight) != 0 || slices.ContainsFunc(row[2:], isRight) || slices.Contains(row, "") {
			t.Errorf("the row %q", row)
		}
	}
	row := rowsOf(t, worksheet.OfSkill(course.Find("o-clock"), 3, 1))[0]
	want := fmt.Sprintf("What time is it? [a clock: the short hand is on %s, the long hand is on 12]", strings.TrimSuffix(row[1], ":00"))
	if row[0] != want {
		t.Errorf("the question is %q, want %q", row[0], want)
	}
}

func TestThePageStacksFractionsAndFollowsTheLanguage(t *testing.T) {
	page := written(t, worksheet.OfSkill(course.Find("add-unlike-fractions"), 4, 31).WriteHTML, "zh-HK")
	counts, text := bodyOf(t, page)
	if counts[".fraction"] != strings.Count(text, "/") || counts[".fraction"] < 8 || counts[".choices"] > 0 {
		t.Errorf("the page has %v for %q", counts, text)
	}
	if !strings.Contains(page, `lang="zh-HK"`) || !strings.Contains(text, "班別") || !strings.Contains(text, "種子 31") {
		t.Errorf("the page says %q", text)
	}
}

func TestTheAnswersGiveTheLetterOfTheRightChoice(t *testing.T) {
	s := worksheet.OfSkill(course.Find("classify-shapes"), 9, 1)
	questions, answers, _ := strings.Cut(written(t, s.WriteHTML, "en"), `<section class="answers">`)
	for i, item := range strings.Split(answers, "<li>")[1:] {
		_, key, _ := strings.Cut(item, "<b>")
		name := s.Questions[i].Answer.Plain()
		if !strings.Contains(key, name) || !strings.Contains(strings.Split(questions, "<li>")[i+1], ">"+key[:1]+"</span><span>"+name+"<") {
			t.Errorf("question %d is %s, and its key %q", i+1, name, key)
		}
	}
}

var teachers = pack.Pack{Name: "Term <1>", Entries: []pack.Entry{
	{Question: "Is <b>this</b> & that on 3/4 ___?", Answer: "<script>"},
	{Question: "=1+1", Answer: "2"},
	{Question: "Which is a fruit?", Answer: "pear", Wrong: []string{"leek", "yam", "kale"}},
}}

func TestAPacksTextStaysText(t *testing.T) {
	s := worksheet.OfPack(teachers, 20, 1)
	counts, text := bodyOf(t, written(t, s.WriteHTML, "en"))
	for _, entry := range teachers.Entries {
		if !strings.Contains(text, entry.Question) || !strings.Contains(text, entry.Answer) {
			t.Errorf("%+v is not in %q", entry, text)
		}
	}
	if counts["script"]+counts[".fraction"]+counts[".gap"] > 0 || counts[".choices"] != 1 || counts[".line"] != 2 || !strings.Contains(text, teachers.Name) {
		t.Errorf("the page has %v", counts)
	}
	if table := written(t, s.WriteCSV, "en"); !strings.Contains(table, "\n'=1+1,'2,") {
		t.Errorf("a formula is not guarded in\n%s", table)
	}
}

func TestASampleOfAPackKeepsItsOrder(t *testing.T) {
	samples := map[string]bool{}
	for seed := range uint64(30) {
		rows := rowsOf(t, worksheet.OfPack(teachers, 2, seed))
		samples[rows[0][1]+" "+rows[1][1]] = true
	}
	if len(samples) != 3 || !samples["<script> 2"] || !samples["<script> pear"] || !samples["2 pear"] {
		t.Errorf("the samples are %v", samples)
	}
}
