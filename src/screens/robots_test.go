package screens

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/store/storetest"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

// withClasses has pupils such as "Christopher 2B-07", in the classes 1B, 2B and so on.
func withClasses(t *testing.T, classes, size int) *rig {
	t.Helper()
	var list school.List
	for i := range classes * size {
		class := fmt.Sprintf("%dB", 1+i/size)
		list = append(list, school.Details{Name: fmt.Sprintf("Christopher %s-%02d", class, i%size), Class: class})
	}
	folder := store.Folder(t.TempDir())
	office := storetest.Computer(t, folder)
	_, err := office.Import(list, school.Same)
	if err := errors.Join(err, office.Send()); err != nil {
		t.Fatal(err)
	}
	return newRig(t, in(folder))
}

func (r *rig) openPlayers() {
	r.games.Links.Players()
	r.send()
}

func (r *rig) expectPupils(class string, want int) {
	r.tb.Helper()
	buttons := r.text(draw.RoleButton)
	if strings.Count(buttons, "Christopher "+class) != want || strings.Count(buttons, "Christopher") != want {
		r.tb.Errorf("want %d of %s, and nobody else, in %s", want, class, buttons)
	}
}

func TestAClassOf32IsOneButtonAwayAndLegibleInEveryLanguage(t *testing.T) {
	r := withClasses(t, 2, 32)
	for _, tag := range words.Languages() {
		r.change(func(s *store.Settings) { s.Language = tag.String() })
		r.openPlayers()
		r.expectLegible()
		r.tap("2B")
		r.expectPupils("2B", 32)
		r.expectLegible()
		r.send(key(input.Escape))
	}
}

func TestThePlayersOpenOnTheClassLastUsedHereAndSearchFindsAnyone(t *testing.T) {
	r := withClasses(t, 3, 5)
	r.openPlayers()
	r.expectPupils("", 15)
	r.tap("2B", "Christopher 2B-03")
	r.openPlayers()
	r.expectPupils("2B", 5)
	r.finish()

	r = newRig(t, after(r))
	r.openPlayers()
	r.expectPupils("2B", 5)
	r.send(typed("3b-01"))
	r.expectPupils("3B", 1)
	r.tap("Everyone")
	r.expectPupils("", 15)
}

func TestAnyClassOfALargeSchoolCanBeChosen(t *testing.T) {
	r := withClasses(t, 30, 1)
	r.openPlayers()
	r.expectLegible()
	r.tap("Other classes")
	r.expectLegible()
	r.tap("9B")
	r.expectPupils("9B", 1)
	r.button("9B")
	r.expectLegible()
}

func TestAChildsTileHasTheRobotThatTheyDressedAtAnotherComputer(t *testing.T) {
	r := newRig(t)
	ana := storetest.Enrol(t, r.data(), "Ana", "Ben")[0]
	crowned := game.Options{"wardrobe.own.crown": 700, "wardrobe.wear.hat": 12}
	other := storetest.Computer(t, r.data())
	err := errors.Join(other.RefreshPupils(store.Everyone, nil), other.ChangeSettings(ana.ID, func(s *store.Settings) { s.Options = crowned }), other.Send())
	if err != nil {
		t.Fatal(err)
	}
	r.openPlayers()
	tile := r.region(func(b draw.Region) bool { return b.Text == "Ana" }).Box
	robot := wardrobe.OutfitOf(string(ana.ID), crowned).Robot(ui.Calm)
	if !slices.ContainsFunc(r.shown().Ops, func(op draw.Op) bool {
		return op.Art == robot && tile.Contains(op.At.Add(draw.Vec{X: op.W / 2, Y: op.H / 2}))
	}) {
		t.Error("her robot is not on her tile")
	}
}

func TestOnlyThePupilsWhoStayInViewAreRead(t *testing.T) {
	r := withClasses(t, 1, 12)
	pupils, office := storetest.Pupils(t, r.data()), storetest.Computer(t, r.data())
	var ids []school.ID
	for _, p := range pupils {
		ids = append(ids, p.ID)
		if err := office.ChangeSettings(p.ID, func(s *store.Settings) { s.SetOption("seen", 1) }); err != nil {
			t.Fatal(err)
		}
	}
	if err := office.Send(); err != nil {
		t.Fatal(err)
	}
	classmates := r.State.Folder.Classmates()
	classmates.Want(ids[:10])
	classmates.Want(ids[10:])
	r.settle()
	var read []int
	for i, id := range ids {
		if classmates.Options(id) != nil {
			read = append(read, i)
		}
	}
	if !slices.Equal(read, []int{0, 1, 2, 3, 10, 11}) { // the first four had begun
		t.Error(read)
	}
}
