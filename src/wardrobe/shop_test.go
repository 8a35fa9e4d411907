package wardrobe

import (
	"maps"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

// visit is a shop, and what the arcade does around it.
type visit struct {
	*Shop
	t       *testing.T
	canvas  *ui.Canvas
	options game.Options
	earned  Bits
	heard   []game.Sound
}

func newVisit(t *testing.T, earned Bits, options game.Options) *visit {
	t.Helper()
	v := &visit{Shop: NewShop("ana"), t: t, canvas: uitest.NewCanvas(t), options: options, earned: earned}
	v.send()
	return v
}

func (v *visit) send(events ...input.Event) (isDone bool) {
	var out game.Events
	isDone = v.Step(game.Input{Events: events, Options: v.options}, v.earned, &out)
	maps.Copy(v.options, out.SetOptions)
	v.heard = append(v.heard, out.Sounds...)
	return isDone
}

// rest ticks for as long as the arcade would.
func (v *visit) rest() {
	for !v.Scene().Still {
		v.send()
	}
}

func (v *visit) regions() []draw.Region {
	v.canvas.Reset()
	v.Draw(v.canvas, 1)
	return v.canvas.Regions
}

func (v *visit) find(text string) int {
	return slices.IndexFunc(v.regions(), func(r draw.Region) bool { return r.Text == text })
}

func (v *visit) press(label string) input.Event {
	v.t.Helper()
	for _, r := range v.regions() {
		if r.Role == draw.RoleButton && r.Text == label {
			return input.Event{Kind: input.Press, Target: r.Target}
		}
	}
	v.t.Fatalf("no button %q in %+v", label, v.regions())
	return input.Event{}
}

func (v *visit) tap(labels ...string) {
	v.t.Helper()
	for _, label := range labels {
		v.send(v.press(label))
		v.rest()
	}
}

func TestAThingIsTriedBoughtWornAndPutAway(t *testing.T) {
	v := newVisit(t, 300, game.Options{})
	v.tap("Pets", "Kitten")
	if len(v.options) > 0 || v.outfit() != OutfitOf("ana", wearing("kitten")) {
		t.Fatalf("trying it on stored %v, or does not show it", v.options)
	}
	v.tap("Buy")
	if !maps.Equal(v.options, game.Options{"wardrobe.own.kitten": 250, "wardrobe.wear.pet": 5}) || v.find("50") < 0 || !slices.Equal(v.heard, []game.Sound{"buy"}) {
		t.Fatalf("buying stored %v, and played %v", v.options, v.heard)
	}
	v.tap("Put away")
	if OutfitOf("ana", v.options) != OutfitOf("ana", nil) || v.outfit() != OutfitOf("ana", nil) {
		t.Error("it is still worn")
	}
	v.tap("Use it")
	if !maps.Equal(v.options, wearing("kitten")) {
		t.Error(v.options)
	}
}

func TestAThingOutOfReachCanOnlyBeTried(t *testing.T) {
	v := newVisit(t, 699, game.Options{})
	v.tap("Crown")
	v.send(input.Event{Kind: input.Press, Target: mainTarget})
	if len(v.options) > 0 || v.find("Buy") >= 0 || v.find("Earn 1 more bit") < 0 {
		t.Errorf("%v, with %+v", v.options, v.regions())
	}
	if !v.send(v.press("Back")) || v.outfit() != OutfitOf("ana", nil) {
		t.Error("Back does not leave, or the crown comes too")
	}
}

func TestASlipNeitherBuysNorUndoesAPurchase(t *testing.T) {
	v := newVisit(t, 300, game.Options{})
	v.send(v.press("Cap"))
	buy := v.press("Buy")
	v.send(buy)
	v.rest()
	double := buy
	double.Double = true
	v.send(double)
	if len(v.options) > 0 {
		t.Fatal(v.options)
	}
	v.send(buy, buy)
	v.send(buy)
	if !maps.Equal(v.options, wearing("cap")) {
		t.Error(v.options)
	}
}

func TestRandomPressesNeverOverspendOrLoseAThing(t *testing.T) {
	rng := game.Seed(2).Stream(0)
	v := newVisit(t, 0, game.Options{})
	owned := 0
	for range 1500 {
		v.earned += Bits(rng.IntN(12))
		regions := v.regions()
		target := regions[rng.IntN(len(regions))].Target
		if rng.IntN(3) == 0 {
			target = mainTarget
		}
		v.send(input.Event{Kind: input.Press, Target: target})
		v.rest()
		count, spent := 0, Bits(0)
		for _, thing := range things {
			if thing.isOwned(v.options) {
				count, spent = count+1, spent+thing.price
			}
		}
		if count < owned || count != len(v.heard) || v.earned-spent != Balance(v.earned, v.options) {
			t.Fatalf("%d bits bought %v", v.earned, v.options)
		}
		owned = count
	}
	if owned < 20 {
		t.Errorf("only %d things were bought", owned)
	}
}

func TestEveryThingIsLegibleInEveryLanguage(t *testing.T) {
	for _, tag := range words.Languages() {
		v := newVisit(t, 1500, wearing("crown", "cactus", "kitten", "scarf", MartinCap))
		v.canvas = uitest.NewCanvasIn(t, tag, 1)
		v.canvas.Larger = true
		for page := range tabs {
			v.send(input.Event{Kind: input.Press, Target: tabTarget.Nth(page)})
			for i, thing := range things {
				if tabs[page].holds(thing) {
					v.regions()
					uitest.CheckLegible(t, v.canvas)
					v.send(input.Event{Kind: input.Press, Target: thingTarget.Nth(i)})
				}
			}
			v.regions()
			uitest.CheckLegible(t, v.canvas)
		}
	}
}
