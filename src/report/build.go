package report

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Build reads the answers of each pupil of a class who is not in the bin. With no class it reads
// everyone's, and the guest's. It needs the class folder, of which it reads no other pupil's files.
// Before each batch of pupils and after the last it calls progress, if that is not nil, and stops if ctx is done.
func Build(ctx context.Context, data *store.Store, class string, progress func(done, total int)) (*Report, error) {
	pupils, err := pupilsOf(data, class)
	if err != nil {
		return nil, err
	}
	r, missed := &Report{Made: data.Now(), Class: class}, map[bank.Fact]Miss{}
	if progress == nil {
		progress = func(int, int) {}
	}
	const atOnce = 8 // on a network the time goes in waiting
	index, wordings, done := data.Folder.PackIndex(), labels{}, 0
	for batch := range slices.Chunk(pupils, atOnce) {
		progress(done, len(pupils))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, each := range read(data, batch, index) {
			maps.Copy(wordings, each.record.Wordings)
			r.add(each, missed)
		}
		done += len(batch)
	}
	if err := cmp.Or(ctx.Err(), data.Reach()); err != nil { // a folder that went meanwhile would seem to be empty
		return nil, fmt.Errorf("%s: %w", data.Folder, err)
	}
	progress(done, len(pupils))
	r.Missed = wordings.worst(slices.Collect(maps.Values(missed)), missedShown)
	lists := [][]Miss{r.Missed}
	for _, pupil := range r.Pupils {
		lists = append(lists, pupil.Trouble)
	}
	wordings.name(lists...)
	return r, nil
}

func pupilsOf(data *store.Store, class string) ([]school.Pupil, error) {
	isWanted := func(p school.Pupil) bool { return p.IsIn(class) }
	if err := data.Reach(); err != nil {
		return nil, fmt.Errorf("%s: %w", data.Folder, err)
	}
	if err := data.RefreshPupils(isWanted, nil); err != nil && data.ReadOnly { // otherwise it may only have failed to write
		return nil, err
	}
	pupils := slices.DeleteFunc(data.Pupils(), func(p school.Pupil) bool { return p.Binned || !isWanted(p) })
	switch {
	case class == "":
		return append(pupils, school.Guest()), nil
	case len(pupils) == 0:
		return nil, words.Fault(words.Phrase{ID: "fault.class.none", Name: strconv.Quote(class)})
	}
	return pupils, nil
}

// reading is what was read of one pupil.
type reading struct {
	school.Pupil
	record  *learn.Record
	skipped int
	err     error
}

func read(data *store.Store, pupils []school.Pupil, index func() *pack.Index) []reading {
	readings := make([]reading, len(pupils))
	var steps []func()
	for i, p := range pupils {
		steps = append(steps, func() {
			record, skipped, err := data.RecordForReport(p.ID, index)
			readings[i] = reading{p, record, skipped, err}
		})
	}
	worker.Together(steps...)
	return readings
}

func (r *Report) add(each reading, missed map[bank.Fact]Miss) {
	if each.err != nil {
		r.Notes = append(r.Notes, each.err.Error())
	} else if each.skipped > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("%s: %d lines of %s were cut off or damaged, and are left out", each.Label(), each.skipped, store.LogFile))
	}
	if !each.IsGuest() {
		r.Enrolled++
	}
	if each.record.Answers > 0 || !each.IsGuest() {
		pupil := summarise(each.Pupil, each.record, missed)
		pupil.Journey = journeyOf(each.Pupil, each.record, r.Made)
		r.Pupils = append(r.Pupils, pupil)
	}
}
