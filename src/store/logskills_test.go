package store

import (
	"reflect"
	"strings"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
	"compuclick/src/school"
)

func journeyAnswers(t *testing.T) (answers []learn.Answer) {
	t.Helper()
	found, skipped, err := parseLog([]byte(sampleFile("answers-v3.csv")))
	if skipped > 0 || err != nil {
		t.Fatal(skipped, err)
	}
	for _, a := range found {
		answers = append(answers, a.Answer)
	}
	return answers
}

func expectJourney(t *testing.T, skills learn.Skills) {
	t.Helper()
	trail := skills.Trail()
	if trail.Answers != 5 || trail.Placings != 1 || skills.Wounds(learn.Boss{Strand: "number", Year: 4}) != 2 ||
		skills.Card(course.Find("times-7")).Wrongs != 1 || skills.Bits() == 0 {
		t.Errorf("%+v, %d bits", trail, skills.Bits())
	}
}

func TestTheJourneyGoesHomeAndComesBackTheSame(t *testing.T) {
	class, home := newClass(t), newClass(t)
	ana, answers := enrol(t, class, "Ana").ID, journeyAnswers(t)
	check(t, class.Remember(ana, answers[:3]...), class.Send())
	carry(t, class, home, ana)
	check(t, home.Remember(ana, answers[3:]...), home.Send())
	carry(t, home, class, ana)
	atSchool := visit(t, class.Folder).mustRecord(ana).Skills
	expectJourney(t, atSchool)
	if !reflect.DeepEqual(atSchool, home.mustRecord(ana).Skills) {
		t.Error("home and school disagree")
	}
}

func TestTheFullestCopyOfAJourneyLineCounts(t *testing.T) {
	var cut strings.Builder
	for line := range strings.Lines(sampleFile("answers-v3.csv")) {
		cut.WriteString(strings.Join(strings.Split(strings.TrimSpace(line), ",")[:skillColumn], ",") + "\n")
	}
	folder := Folder(t.TempDir())
	put(t, folder, guestLog, cut.String())
	s := computer(t, folder)
	check(t, s.Remember(school.GuestID, journeyAnswers(t)...), s.Send())
	record, _, err := s.RecordForReport(school.GuestID, folder.PackIndex())
	check(t, err)
	expectJourney(t, record.Skills)
}

func TestALineCutOffInItsSkillCountsForNoOther(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(sampleFile("answers-v3.csv")), "\n")
	line := lines[len(lines)-1] // its count-to-100 would be cut to count-to-10
	for cut := strings.Index(line, "picked"); cut <= len(line); cut++ {
		a, ok := parseAnswer(line[:cut])
		if !ok || a.Skill != "" && (a.Skill != "count-to-100" || a.Level != 2) {
			t.Errorf("%q is read as %+v", line[:cut], a)
		}
	}
}
