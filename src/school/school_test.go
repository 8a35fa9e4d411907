package school

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

func TestInvisibleCharactersMakeNoNewName(t *testing.T) {
	for _, name := range []string{
		"Ana Li", " Ana  Li ", "Ana\u00a0Li", "Ana\u3000Li", "A\u00adna Li", "\u202aAna Li\u202c", "Ana\u200d Li\u200e", "Ana Li\ufe0f", "Ana \u2060Li\u3164", "Ana\tLi\u2800",
	} {
		if KeyOf(name) != "Ana Li" || Tidy(name) != "Ana Li" {
			t.Errorf("%q has the key %q, and is stored as %q", name, KeyOf(name), Tidy(name))
		}
	}
	for _, name := range []string{"علی\u200cرضا", "👩\u200d🚀", "葛\U000E0100城"} {
		if Tidy(name) != name || string(KeyOf(name)) == name {
			t.Errorf("%q is stored as %q", name, Tidy(name))
		}
	}
	if KeyOf("Zoe\u200b\u0308") != "Zoë" || !errors.Is(CheckName(Tidy("\u200d\u3164")), ErrNoName) {
		t.Error("an accent is parted from its letter, or a name can be invisible")
	}
}

// listOf reads rows of name, class, year and number, with / between those and spaces between the rows.
func listOf(text string) (list List) {
	for row := range strings.FieldsSeq(text) {
		cells := append(strings.Split(row, "/"), "", "", "")
		year, _ := strconv.Atoi(cells[2])
		list = append(list, Details{cells[0], cells[1], Year(year), cells[3]})
	}
	return list
}

// imported returns the pupils after an import, and how many it has added.
func imported(known []Known, list List, namesakes Namesakes) (after []Known, added int, err error) {
	matched, err := list.Match(known, namesakes)
	after = slices.Clone(known)
	for _, p := range matched {
		if i := slices.IndexFunc(after, func(k Known) bool { return k.ID == p.ID }); i >= 0 {
			after[i].Pupil = p
			continue
		}
		p.ID = ID(strconv.Itoa(len(after)))
		after = append(after, Known{p, []Key{KeyOf(p.Name)}})
		added++
	}
	return after, added, err
}

func TestWhoIsMeantByAName(t *testing.T) {
	const asks = -1
	for _, c := range []struct {
		why, first, second string
		binned, typed      bool
		added              int
	}{
		{why: "another class", first: "Chan/2A Ana/2A", second: "Chan/5A Ben/5A", added: 2},
		{why: "another year", first: "Chan//2", second: "Chan//5", added: 1},
		{why: "another number", first: "Chan/2A//1", second: "Chan/2A//1 Chan/2A//2", added: 1},
		{why: "the same number in next year's class", first: "Chan/2A/2/007", second: "Chan/3A/3/7"},
		{why: "the same class, spelt otherwise", first: "Chan/2A", second: "Chan/２a Ben/2A Cy/2A", added: 2},
		{why: "one name in common", first: "Chan Ana", second: "Chan Cy", added: asks},
		{why: "one name, with a class", first: "Chan Ana", second: "Chan/5A", added: asks},
		{why: "one name in common, and only one class known", first: "Chan Ana Ben", second: "Chan/5A Cy/5A Dev/5A", added: asks},
		{why: "a list that has grown", first: "Ana", second: "Ana Ben Cy", added: 2},
		{why: "a list that is given its class", first: "Ana Ben Cy", second: "Ana/3B Ben/3B Cy/3B"},
		{why: "either of two", first: "Chan/2A Chan/5A", second: "Chan", added: asks},
		{why: "a child who typed her name", first: "Ana", typed: true, second: "Ana Ben Cy", added: 2},
		{why: "a leaver's name", first: "Chan/2A Ana/2A", binned: true, second: "Chan/2A Ana/2A Ben/2A", added: 2},
		{why: "a leaver's number", first: "Chan/2A//1", binned: true, second: "Chan/4A//1"},
		{why: "the leaver's own list", first: "Chan Ana", binned: true, second: "Ana Chan", added: asks},
	} {
		known, _, _ := imported(nil, listOf(c.first), Ask)
		if known[0].Binned = c.binned; c.typed {
			known[0].List = ""
		}
		_, added, err := imported(known, listOf(c.second), Ask)
		if _, isDoubt := errors.AsType[*DoubtError](err); isDoubt {
			added = asks
		}
		if added != c.added {
			t.Errorf("%s: %d added, want %d (%v)", c.why, added, c.added, err)
		}
	}
}

func TestImportingAListTwiceAddsNobodyAndEveryLabelDiffers(t *testing.T) {
	row := rapid.Custom(func(rt *rapid.T) Details {
		return Details{
			Name: rapid.SampledFrom([]string{"Ana", "Ben", "Chan"}).Draw(rt, "name"), Class: rapid.SampledFrom([]string{"", "2A", "5A"}).Draw(rt, "class"),
			Year: Year(rapid.IntRange(0, 2).Draw(rt, "year")), Number: rapid.SampledFrom([]string{"", "", "1", "2"}).Draw(rt, "number"),
		}
	})
	property.Check(t, func(rt *rapid.T) {
		var known []Known
		for range 4 {
			list := List(rapid.SliceOfN(row, 1, 4).Draw(rt, "list"))
			if _, _, hasTwins := list.Twins(); hasTwins {
				continue
			}
			known, _, _ = imported(known, list, New)
			if again, added, err := imported(known, list, Ask); added > 0 || err != nil {
				rt.Fatalf("%+v became %+v (%v)", known, again, err)
			}
		}
		pupils, labels := make([]Pupil, len(known)), map[string]bool{}
		for i, k := range known {
			pupils[i] = k.Pupil
		}
		TagNamesakes(pupils)
		for _, p := range pupils {
			labels[p.Label()] = true
		}
		if len(labels) != len(pupils) {
			rt.Fatal(fmt.Sprint(labels))
		}
	})
}
