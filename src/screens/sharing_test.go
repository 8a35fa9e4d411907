package screens

import (
	"testing"

	"compuclick/src/input"
	"compuclick/src/store"
)

// These play on two computers that share a data folder.

func TestASaveFromAnotherComputerIsTakenUp(t *testing.T) {
	r := withCampaign(t)
	r.tap("CEM Adventure", "Back")
	other := newRig(t, in(r.data()), as("Ana"))
	other.tap("CEM Adventure", "Year and level", "6")
	other.finish()
	r.tap("CEM Adventure", "Save")
	r.finish()
	r.expectYears("6")
}

func TestASettingChangesNoOtherThatWasSetElsewhere(t *testing.T) {
	r := newRig(t)
	other := newRig(t, in(r.data()))
	r.change(func(s *store.Settings) { s.Mute = true })
	other.send(key(input.Fullscreen))
	if saved, err := r.data().Settings().Load(store.Settings{}); err != nil || !saved.Mute || !saved.Fullscreen {
		t.Errorf("%+v (%v)", saved, err)
	}
}

func TestAPupilAtPlayFollowsWhatTheTeacherDoes(t *testing.T) {
	pupil := newRig(t, as("Ana"))
	teacher := newRig(t, in(pupil.data()))
	teacher.tap("Teacher", "Ana", "Rename")
	teacher.enterText(" B")
	pupil.playEasy(3)
	pupil.expectStored("easy 3 Ana B")

	pupil.tap("Playing as Ana B", "Change my name")
	pupil.enterText("o")
	teacher.tap("Ana B", "Delete", "Bin (1)")
	teacher.says("Ana Bo")
	teacher.tap("Empty the bin", "Empty the bin")
	pupil.tap("Back")
	pupil.playEasy(2)
	pupil.says("Ana Bo is no longer in the class")
	pupil.finish()
	pupil.expectStored("easy 2 Guest")
	if pupil.data().HasPlayers() {
		t.Error("she has come back")
	}
}

func TestAGamePausedByADroppedFileIsKeptForItsOwnPlayerAndFolder(t *testing.T) {
	const file = "question,answer\nOne?,1"
	r := newRig(t, as("Ana"), playing(easy))
	r.score(4)
	r.drop("week.csv", file)
	r.tap("Class", "Ana", "Delete", "Back", "Easy")
	r.score(5)
	r.drop("week.csv", file)
	r.tap("Set-up")
	first := r.data()
	r.send(input.Event{Kind: input.Dropped, Text: t.TempDir()})
	r.expectStored()
	newRig(t, in(first)).expectStored("easy 5 Guest", "easy 4 Ana")
}
