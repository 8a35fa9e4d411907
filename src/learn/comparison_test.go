package learn

import (
	"fmt"
	"math"
	"testing"
)

// The pupils of the comparison are not those that anything was tuned on.
const firstComparedSeed, comparedPupils = 10_000, 60

// rivals lists the set-ups of each that did best on either tuning model, and some to either side.
var rivals = []struct {
	name   string
	setups []func() rival
}{
	{"drill", []func() rival{func() rival { return drill{} }}},
	{"weighting", []func() rival{
		func() rival { return &weighting{floor: 0.02, kept: 0.7} },
		func() rival { return &weighting{floor: 0.03, kept: 0.93} },
		func() rival { return &weighting{floor: 0.06, kept: 0.85} },
		func() rival { return &weighting{floor: 0.02, kept: 0.5} },
		func() rival { return &weighting{floor: 0.005, kept: 0.7} },
	}},
	{"fsrs", []func() rival{
		func() rival { return newFSRS(0.3, 4*Second, 6500) },
		func() rival { return newFSRS(0.5, 3*Second, 5*Second) },
		func() rival { return newFSRS(0.7, 4*Second, 6500) },
		func() rival { return newFSRS(0.8, 3*Second, 5*Second) },
		func() rival { return newFSRS(0.9, 4*Second, 6500) },
		func() rival { return newFSRS(0.9, 3*Second, 5*Second) },
		func() rival { return newFSRS(0.95, 4*Second, 6500) },
	}},
}

func (r result) report(b *testing.B) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(r.questions, "questions")
	b.ReportMetric(100*r.shareRight, "%right")
	b.ReportMetric(float64(r.unfinished), "unfinished")
}

// BenchmarkSimulatedPupils gives each rival the best of its set-ups for each model, with hindsight.
// Practice has one.
func BenchmarkSimulatedPupils(b *testing.B) {
	for _, each := range []struct {
		name string
		model
	}{{"traces", newTracePupil}, {"stages", newStagePupil}, {"held-out-contest", newContestPupil}} {
		run := func(name string, tutors ...func() tutor) {
			b.Run(each.name+"/"+name, func(b *testing.B) {
				best := result{questions: math.Inf(1)}
				for b.Loop() {
					for i, newTutor := range tutors {
						got := teachClass(each.model, firstComparedSeed, comparedPupils, newTutor)
						b.Logf("set-up %d: %.0f", i+1, got.questions)
						if got.questions < best.questions {
							best = got
						}
					}
				}
				best.report(b)
			})
		}
		run("practice", practiceTutor)
		for _, rival := range rivals {
			for _, retries := range []bool{true, false} {
				var tutors []func() tutor
				for _, setup := range rival.setups {
					tutors = append(tutors, func() tutor { return rivalTutor(setup(), retries) })
				}
				run(fmt.Sprint(rival.name, "/retries=", retries), tutors...)
			}
		}
	}
}

// The held-out model is left out, so that nothing comes to be tuned on it.
func TestSimulatedPupilsLearnSoonerThanByDrillOrAPlainWeighting(t *testing.T) {
	const pupils = 5
	for name, model := range map[string]model{"traces": newTracePupil, "stages": newStagePupil} {
		practice := teachClass(model, 0, pupils, practiceTutor)
		random := teachClass(model, 0, pupils, func() tutor { return rivalTutor(drill{}, true) })
		weighted := teachClass(model, 0, pupils, func() tutor { return rivalTutor(&weighting{floor: 0.03, kept: 0.93}, true) })
		if practice.questions > 0.7*random.questions || practice.questions >= weighted.questions {
			t.Errorf("%s: Practice %+v, drill %+v, weighting %+v", name, practice, random, weighted)
		}
	}
}

// A teacher has to be able to trust the word, though some facts earn it without being asked.
func TestWhatShowsAsKnownIsMostlyRecalledAWeekLater(t *testing.T) {
	const pupils, days = 20, 10
	var shown, recalled [2]float64 // of the facts that were asked, and of those that were not
	for seed := range uint64(pupils) {
		var record Record
		l := teach(newTracePupil, seed, practiceWith(&record), days)
		for f, item := range sharedSyllabus() {
			if card := record.cardOf(item.ID); card.State() == Known {
				kind := 1 - min(card.answers(), 1)
				shown[kind]++
				recalled[kind] += l.pupil.recallAtTest(tableFact(f))
			}
		}
	}
	for kind, name := range []string{"asked", "not asked"} {
		t.Logf("%s: %.0f%% of %.0f", name, 100*recalled[kind]/shown[kind], shown[kind])
	}
	if shown[0] == 0 || recalled[0]+recalled[1] < 0.7*(shown[0]+shown[1]) {
		t.Error("too few")
	}
}
