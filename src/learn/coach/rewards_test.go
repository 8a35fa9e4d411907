package coach_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/property"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

func (p *player) earns(play func()) int {
	before := p.record.Skills.Bits()
	play()
	return p.record.Skills.Bits() - before
}

func TestTheSecondStarIsForHardQuestionsAndTheThirdForLaterDays(t *testing.T) {
	p, skill := placedAt(2), course.Find("perimeter")
	expect := func(stars, times int, level kit.Level) {
		t.Helper()
		for range times {
			p.give(skill, level, learn.Right)
		}
		if got := p.progress().Stars(skill); got != stars {
			t.Fatalf("%d stars, not %d", got, stars)
		}
	}
	expect(0, 20, kit.Easy)
	expect(1, 20, kit.Middling)
	expect(2, 20, kit.Hard)
	p.wait(5 * learn.Day)
	expect(2, 5, kit.Hard)
	p.wait(15 * learn.Day)
	expect(3, 1, kit.Hard)
}

func TestTheThirdStarOfATableNeedsSpeed(t *testing.T) {
	p, skill := placedAt(2), course.Find("times-7")
	starsAfter := func(took learn.Span) int {
		for range 4 {
			for _, sum := range skill.Facts() {
				p.enter(learn.Answer{When: p.now, Fact: sum.Fact(), Choices: 4, Took: took, Outcome: learn.Right, Skill: skill.ID, Level: 3})
			}
			p.wait(50 * learn.Day)
		}
		return p.progress().Stars(skill)
	}
	if slow, quick := starsAfter(7*learn.Second), starsAfter(3*learn.Second); slow != 2 || quick != 3 {
		t.Error(slow, quick)
	}
}

// It takes a mean, since one slip makes an easy skill pay in full for a while.
func TestEasySkillsAndReplaysPayLittle(t *testing.T) {
	const pupils = 6
	var fair, babyish, replays int
	for seed := range uint64(pupils) {
		honest, idler, replayer := placedAt(5.5), placedAt(5.5), placedAt(5.5)
		for _, p := range []*player{honest, idler, replayer} {
			p.rng = rand.New(rand.NewPCG(seed, 0))
		}
		fair += honest.earns(func() { honest.attend(2) })
		for _, skill := range course.Skills()[:6] {
			babyish += idler.earns(func() { idler.play(coach.Goal{Skill: skill}) })
		}
		goal := replayer.progress().Next()
		replayer.play(goal)
		replayer.play(goal)
		for range 6 {
			replays += replayer.earns(func() { replayer.play(goal) })
		}
	}
	fair, babyish, replays = fair/pupils, babyish/pupils, replays/pupils
	t.Logf("six rounds pay %d for what is next, %d for year 1 skills, %d for one won skill", fair, babyish, replays)
	if babyish > fair/2 || replays > fair/2 {
		t.Fail()
	}
}

func TestWhatIsDuePaysAndWhatIsLongKnownDoesNot(t *testing.T) {
	p, skill := placedAt(3), course.Find("perimeter")
	for range 4 {
		for range 4 {
			p.give(skill, kit.Hard, learn.Right)
		}
		p.wait(130 * learn.Day)
	}
	due := p.earns(func() { p.give(skill, kit.Hard, learn.Right) })
	p.wait(learn.Day)
	known := p.earns(func() {
		for range 5 {
			p.give(skill, kit.Hard, learn.Right)
		}
	})
	if due < 3 || known > 2 {
		t.Errorf("%d for one that is due, and %d for five that are not", due, known)
	}
}

func TestTheDailyGoalPaysOnceAndAMissedDayCostsNothing(t *testing.T) {
	for _, daysAway := range []learn.Span{1, 30} {
		p, skill := placedAt(5), course.Find("count-to-10")
		p.wait(daysAway * learn.Day)
		done, goal := p.progress().Today()
		var paidAt []int
		for i := 1; i <= 3*goal; i++ {
			if p.earns(func() { p.give(skill, kit.Easy, learn.Right) }) >= learn.DailyGoalBits {
				paidAt = append(paidAt, i)
			}
		}
		if after, same := p.progress().Today(); done != 0 || after != 3*goal || same != goal || !reflect.DeepEqual(paidAt, []int{goal}) {
			t.Errorf("after %d days: %d then %d of %d, paid at %v", daysAway, done, after, goal, paidAt)
		}
	}
}

func TestPracticeCountsALittleAndRankedPlayNotAtAll(t *testing.T) {
	skill := course.Find("perimeter")
	after := func(mode string, outcome learn.Outcome) *learn.Skills {
		record := &learn.Record{}
		for range 50 {
			record.Add(&learn.Answer{When: firstLesson, Mode: mode, Fact: bank.Fact(skill.Fact()), Choices: 4, Took: 5000, Outcome: outcome})
		}
		return &record.Skills
	}
	for _, mode := range []string{"click/practice", "adventure/maths"} {
		skills := after(mode, learn.Right)
		if card := skills.Card(skill); card.Opening <= 0 || card.Mastery == 0 || card.Stars > 0 || skills.Bits() < 4 || skills.Bits() > 15 {
			t.Errorf("%s: %+v, %d bits", mode, card, skills.Bits())
		}
	}
	if !reflect.DeepEqual(after("click/easy", learn.Wrong), &learn.Skills{}) {
		t.Error("ranked misses count")
	}
}

func TestASumInPracticeCountsForItsTable(t *testing.T) {
	skill, record := course.Find("times-7"), &learn.Record{}
	for _, sum := range skill.Facts() {
		record.Add(&learn.Answer{When: firstLesson, Mode: "click/practice", Fact: sum.Fact(), Took: 3000, Outcome: learn.Right})
	}
	if card := record.Skills.Card(skill); card.Rights == 0 || card.Opening <= 0 {
		t.Errorf("%+v", card)
	}
}

func anyAnswer(t *rapid.T, skills []*course.Skill, now learn.Instant) learn.Answer {
	skill := rapid.SampledFrom(skills).Draw(t, "skill")
	return learn.Answer{
		When: now, Fact: bank.Fact(skill.Fact()), Skill: skill.ID,
		Level: rapid.IntRange(-1, 4).Draw(t, "level"), Choices: rapid.IntRange(0, 9).Draw(t, "choices"),
		Took:    learn.Span(rapid.IntRange(0, 1e6).Draw(t, "took")),
		Outcome: rapid.SampledFrom([]learn.Outcome{learn.Right, learn.Right, learn.Right, learn.Wrong, learn.TimeOut}).Draw(t, "outcome"),
		How:     rapid.SampledFrom([]learn.How{learn.Picked, learn.Built}).Draw(t, "how"),
		Round:   rapid.SampledFrom([]string{"", "", "placing", "boss", "boss-4", "boss-99", "boss-1-times", "boss-2-", "plac"}).Draw(t, "round"),
	}
}

func TestNoLogTakesAwayWhatWasEarnedOrLeavesNothingToDo(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pupil := coach.Pupil{Record: &learn.Record{}, Year: rapid.IntRange(0, 13).Draw(t, "year"), Now: firstLesson}
		skills := rapid.SliceOfN(rapid.SampledFrom(course.Skills()), 1, 6).Draw(t, "skills")
		for range rapid.IntRange(0, 90).Draw(t, "answers") {
			pupil.Now += learn.Instant(rapid.SampledFrom([]learn.Span{9000, 9000, 9000, 5 * learn.Day, -900 * learn.Day}).Draw(t, "wait"))
			answer := anyAnswer(t, skills, pupil.Now)
			skill, all := course.Find(answer.Skill), &pupil.Record.Skills
			bits, stars := all.Bits(), all.Card(skill).Stars
			pupil.Record.Add(&answer)
			if all.Bits() < bits || all.Card(skill).Stars < stars {
				t.Fatalf("%+v took something away", answer)
			}
		}
		progress := pupil.Progress()
		next := progress.Next()
		if year := progress.WorkingYear(); !(year >= 1 && year <= 7) || next == (coach.Goal{}) {
			t.Fatalf("year %v, next %+v", year, next)
		}
		for _, goal := range []coach.Goal{next, {Skill: skills[0]}} {
			expectSoundRound(t, pupil, goal)
		}
	})
}

func expectSoundRound(t *rapid.T, pupil coach.Pupil, goal coach.Goal) {
	round := coach.NewRound(pupil, goal, rapid.Uint64().Draw(t, "seed"))
	wasExample := false
	for range 20 {
		ask, pace := round.Next(), round.Pace()
		if ask.Level < kit.Easy || ask.Level > kit.Hard || (ask.Sum == nil) != (ask.Skill.Facts == nil) ||
			ask.IsExample && (wasExample || ask.IsReturn) || !(pace >= 0 && pace <= 1) {
			t.Fatalf("%+v at pace %v", ask, pace)
		}
		wasExample = ask.IsExample
		if !ask.IsExample {
			answer := anyAnswer(t, []*course.Skill{ask.Skill}, pupil.Now)
			answer.Outcome = rapid.SampledFrom([]learn.Outcome{learn.Wrong, learn.Right, learn.TimeOut, learn.Stray}).Draw(t, "outcome")
			round.Note(ask, &answer)
			pupil.Record.Add(&answer)
		}
	}
}

func TestAddingAnAnswerAllocatesNothing(t *testing.T) {
	p := placedAt(3)
	answer := p.log[len(p.log)-1]
	if allocations := testing.AllocsPerRun(50, func() { p.record.Add(&answer) }); allocations > 0 {
		t.Error(allocations)
	}
}
