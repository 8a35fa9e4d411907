package wardrobe

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"compuclick/src/game"
)

func TestAReplayPaysOnlyForFindingMore(t *testing.T) {
	options := game.Options{}
	for _, run := range []struct {
		place   string
		bits    int
		isBest  bool
		balance Bits
	}{
		{"maths", 0, false, 10}, {"maths", -5, false, 10}, {"maths", 120, true, 130}, {"maths", 120, false, 130},
		{"maths", 90, false, 130}, {"maths", 150, true, 160}, {"maths.2", 30, true, 190}, {"math", 1, true, 191},
	} {
		changes := Found(options, run.place, run.bits)
		maps.Copy(options, changes)
		if got := Balance(10, options); (changes != nil) != run.isBest || got != run.balance {
			t.Errorf("%+v sets %v, and leaves %d", run, changes, got)
		}
	}
}

// Settings merge a key at a time, and either side may win a key that both have.
func TestFindsOnTwoComputersNeitherFallNorDouble(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	places := []string{"prologue", "final1", "final2"}
	for range 100 {
		computers := [2]game.Options{{}, {}}
		best := map[string]int{}
		for range 12 {
			options, place, bits := computers[rng.IntN(2)], places[rng.IntN(len(places))], rng.IntN(200)
			maps.Copy(options, Found(options, place, bits))
			best[place] = max(best[place], bits)
		}
		maps.Copy(computers[0], computers[1])
		if got := Balance(0, computers[0]); int(got) != best["prologue"]+best["final1"]+best["final2"] {
			t.Fatalf("%v makes %d, after finds of %v", computers[0], got, best)
		}
	}
}

func TestEditedFindsCannotOverflowOrTakeBitsAway(t *testing.T) {
	huge := game.Options{"wardrobe.found.a.1": math.MaxInt, "wardrobe.found.b.1": math.MaxInt}
	if Balance(5, huge) != 5+2*mostFound || Found(huge, "a", math.MaxInt) != nil {
		t.Error(Balance(5, huge))
	}
	if got := Balance(5, game.Options{"wardrobe.found.a.1": -100, "wardrobe.found.": -1}); got != 5 {
		t.Error(got)
	}
}

func TestTheBalanceOfAWholeCampaignAllocatesNothing(t *testing.T) {
	options := game.Options{}
	for _, place := range "abcdefgh" {
		for bits := range 20 {
			maps.Copy(options, Found(options, string(place), bits))
		}
	}
	if allocations := testing.AllocsPerRun(10, func() { Balance(0, options) }); allocations > 0 {
		t.Error(allocations)
	}
}
