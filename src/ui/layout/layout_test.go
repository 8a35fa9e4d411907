package layout

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/property"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

func TestRoomIsSharedByNeedAndThenByClaim(t *testing.T) {
	grow := func(best, claim float32) Extent { return Extent{Best: best, Grow: claim} }
	for _, c := range []struct {
		extents []Extent
		room    float32
		want    []float32
	}{
		{[]Extent{Exactly(10), Between(5, 20)}, 100, []float32{10, 20}},
		{[]Extent{Exactly(10), grow(5, 1), grow(20, 1)}, 110, []float32{10, 50, 50}},
		{[]Extent{grow(70, 1), grow(5, 1), grow(5, 2)}, 100, []float32{70, 10, 20}},
		{[]Extent{Exactly(10), Between(10, 30), Between(0, 40)}, 50, []float32{10, 20, 20}},
	} {
		if got, enough := share(c.extents, c.room); !enough || !slices.Equal(got, c.want) {
			t.Errorf("%v in %v: %v, want %v", c.extents, c.room, got, c.want)
		}
	}
	if got, enough := share([]Extent{Exactly(30), Exactly(10)}, 20); enough || !slices.Equal(got, []float32{15, 5}) {
		t.Errorf("with too little room: %v, %t", got, enough)
	}
}

func randomTree(t *rapid.T, depth int) Node {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("Wil陳é")), 1, 9, -1)
	text := strings.Join(rapid.SliceOfN(word, 1, 6).Draw(t, "words"), " ")
	if depth == 0 {
		return rapid.SampledFrom([]Node{
			Plain(text), Plain(text).In(ui.Title, ui.Text), Press(ui.Button{Text: text, Icon: ui.IconStar}, nil), Mascot(ui.Calm, 80),
		}).Draw(t, "leaf")
	}
	one, other := randomTree(t, depth-1), randomTree(t, depth-1)
	return rapid.SampledFrom([]Node{
		Row(one, Grow(other)), Column(one, other), Card(Row(one, other)), Column(Centre(one), Fill(other)),
		Form(FormRow{Label: Plain(text), Control: one}, FormRow{Label: Plain("a"), Control: other}),
	}).Draw(t, "branch")
}

func TestATreeThatIsGivenWhatItNeedsIsLegibleAndStaysInItsBox(t *testing.T) {
	c := uitest.NewCanvas(t)
	checked := 0
	property.Check(t, func(rt *rapid.T) {
		tree := randomTree(rt, rapid.IntRange(1, 3).Draw(rt, "depth"))
		box := draw.XYWH(0, 0, tree.Width(c).Least+rapid.Float32Range(0, 500).Draw(rt, "spare"), 0)
		box.H = tree.Height(c, box.W).Least
		if !draw.Stage.Holds(box) {
			return
		}
		checked++
		c.Reset()
		tree.Draw(c, box)
		uitest.CheckLegible(t, c)
		for _, region := range c.Regions {
			if !box.Inset(-1, -1).Holds(region.Box) {
				rt.Fatalf("%+v is outside %v", region, box)
			}
		}
	})
	if checked < 20 {
		t.Errorf("only %d trees were small enough to check", checked)
	}
}

func TestALayoutWithTooLittleRoomSaysSo(t *testing.T) {
	c := uitest.NewCanvas(t)
	Column(Plain("one"), Plain("two")).Draw(c, draw.XYWH(0, 0, 200, 40))
	if !c.Overflowed {
		t.Error("two lines were squeezed into the room of one, unnoticed")
	}
}

// numbers is a list of a thousand buttons, five rows of which are in view.
type numbers struct {
	c       *ui.Canvas
	scroll  Scroll
	made    int
	pressed int
}

func (n *numbers) list() List {
	return List{Scroll: &n.scroll, Count: 1000, Columns: 4, Item: func(i int) Node {
		n.made++
		return Press(ui.Button{Text: strconv.Itoa(i)}, func() { n.pressed = i })
	}}
}

// after returns the first and the last number in view after some events.
func (n *numbers) after(events ...input.Event) string {
	for _, e := range events {
		n.list().Handle(e)
	}
	n.c.Reset()
	n.list().Draw(n.c, draw.XYWH(0, 0, 800, 330))
	return n.c.Regions[0].Text + "-" + n.c.Regions[len(n.c.Regions)-4].Text
}

func TestAListScrollsByWheelKeysButtonsAndThumb(t *testing.T) {
	n := &numbers{c: uitest.NewCanvas(t)}
	if got := n.after(); got != "0-19" || n.made > 200 {
		t.Fatalf("it starts with %s, and made %d items", got, n.made)
	}
	for _, step := range []struct {
		event input.Event
		want  string
	}{
		{input.Event{Kind: input.Wheel, Notches: -1}, "0-19"},
		{input.Event{Kind: input.Wheel, Notches: 2}, "8-27"},
		{input.Event{Kind: input.KeyPress, Key: input.PageDown}, "28-47"},
		{input.Event{Kind: input.Press, Target: earlierButton.Target}, "8-27"},
		{input.Event{Kind: input.KeyPress, Key: input.End}, "980-999"},
		{input.Event{Kind: input.Press, Target: thumbTarget, At: draw.Vec{Y: 165}}, "492-511"},
		{input.Event{Kind: input.Move, At: draw.Vec{Y: -50}}, "0-19"},
		{input.Event{Kind: input.Release}, "0-19"},
		{input.Event{Kind: input.Move, At: draw.Vec{Y: 300}}, "0-19"},
	} {
		if got := n.after(step.event); got != step.want {
			t.Errorf("after %+v it shows %s, want %s", step.event, got, step.want)
		}
	}
}

func TestAListFollowsTheFocusOntoTheNextRow(t *testing.T) {
	n := &numbers{c: uitest.NewCanvas(t)}
	n.after()
	n.c.Focus = n.c.OutOfView[1].Target
	if got := n.after(input.Event{Kind: input.Press, Target: n.c.Focus}); got != "4-23" || n.pressed != 21 {
		t.Errorf("it shows %s, and %d was pressed", got, n.pressed)
	}
}

func TestTheFocusKeepsItsPlaceWhenThePageTurns(t *testing.T) {
	n := &numbers{c: uitest.NewCanvas(t)}
	n.after()
	n.c.Focus = n.c.Regions[6].Target
	n.after()
	for _, step := range []struct {
		key  input.Key
		want int
	}{{input.PageDown, 26}, {input.End, 986}, {input.PageUp, 966}, {input.Home, 6}} {
		n.after(input.Event{Kind: input.KeyPress, Key: step.key})
		n.after(input.Event{Kind: input.Press, Target: n.c.Focus})
		if n.pressed != step.want {
			t.Errorf("the focus is on %d, want %d", n.pressed, step.want)
		}
	}
}

func TestASearchIgnoresCaseAccentsWidthAndTheOrderOfWords(t *testing.T) {
	var keys []string
	for _, name := range []string{"Zoë Lee", "Lee Ho Yin", "陳小明", "ＺＯＥ"} {
		keys = append(keys, SearchKey(name))
	}
	for query, want := range map[string][]int{"": {0, 1, 2, 3}, "zoe": {0, 3}, "LEE zo": {0}, "小": {2}, "x": nil} {
		var search Search
		search.SetItems(keys)
		search.Box(&Scroll{}).Handle(input.Event{Kind: input.Typed, Text: query})
		if got := search.Found(); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}
