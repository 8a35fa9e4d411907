package wardrobe

import (
	"crypto/sha256"
	"fmt"
	"math"
	"testing"

	"compuclick/src/game"
	"compuclick/src/words"
)

func thingWith(id ThingID) *thing {
	for _, t := range things {
		if t.id == id {
			return t
		}
	}
	panic("no such thing: " + id)
}

// wearing returns the options of a player who has bought and put on some things.
func wearing(ids ...ThingID) game.Options {
	options := game.Options{}
	for _, id := range ids {
		t := thingWith(id)
		options[ownedPrefix+string(id)] = int(t.price)
		if t.slot != shelfSlot {
			options[wornKeys[t.slot]] = t.number
		}
	}
	return options
}

func TestEveryPageHasSomethingForTheFirstRoundAndFitsItsGrid(t *testing.T) {
	const firstRound, mostOnAPage = 60, 12
	sold := 0
	for _, page := range tabs {
		count, cheapest := 0, Bits(math.MaxInt)
		for _, thing := range things {
			if page.holds(thing) {
				count, cheapest = count+1, min(cheapest, thing.price)
			}
		}
		if count > mostOnAPage || cheapest > firstRound || cheapest <= 0 {
			t.Errorf("%s has %d things, from %d bits", page.name, count, cheapest)
		}
		sold += count
	}
	if sold != len(things) || len(AllClothes()) < 10 || sold-len(AllClothes()) < 48 {
		t.Errorf("%d of %d things are sold, %d for Martin", sold, len(things), len(AllClothes()))
	}
}

func TestEveryThingHasANameAndIsWornAsItself(t *testing.T) {
	for _, tag := range words.Languages() {
		catalogue, err := words.Load(tag)
		if err != nil {
			t.Fatal(err)
		}
		for _, thing := range things {
			if name := catalogue.Get(thing.name()); name == "" || name == string(thing.name()) {
				t.Errorf("%s has no name in %s", thing.id, tag)
			}
		}
	}
	for _, thing := range things {
		if thingWith(thing.id) != thing || thing.slot != shelfSlot && worn(thing.slot, wearing(thing.id)) != thing {
			t.Errorf("%s shares its ID or its number", thing.id)
		}
	}
}

// A new thing needs a new digest here. Any other change would undress children, or take what they own.
func TestStoredKeysAndNumbersNeverChange(t *testing.T) {
	digest := sha256.New()
	for _, thing := range things {
		for _, key := range wornKeys {
			fmt.Fprint(digest, key, wearing(thing.id)[key])
		}
		fmt.Fprint(digest, ownedPrefix, thing.id)
	}
	if got := fmt.Sprintf("%.6x", digest.Sum(nil)); got != "71275f35e682" {
		t.Error(got)
	}
}

func TestTheBalanceCountsWhatWasPaid(t *testing.T) {
	for name, c := range map[string]struct {
		options game.Options
		want    Bits
	}{
		"nothing bought":          {nil, 100},
		"at an earlier price":     {game.Options{"wardrobe.own.crown": 30, "more-time": 1, "wardrobe.wear.hat": 12}, 70},
		"in a later release":      {game.Options{"wardrobe.own.unheard-of": 25}, 75},
		"twice, on two computers": {game.Options{"wardrobe.own.cap": 60, "wardrobe.own.chick": 60}, 0},
		"edited below nothing":    {game.Options{"wardrobe.own.cap": -500}, 100},
		"edited to overflow":      {game.Options{"wardrobe.own.cap": math.MaxInt, "wardrobe.own.chick": math.MaxInt}, 0},
	} {
		if got := Balance(100, c.options); got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
	}
}

func TestOnlyAThingThatIsKnownAndOwnedIsWorn(t *testing.T) {
	options := game.Options{"wardrobe.wear.hat": 12, "wardrobe.wear.pet": 999, "wardrobe.wear.martin-hat": 1}
	if OutfitOf("ana", options) != OutfitOf("ana", nil) || ClothesOf(options) != (Clothes{}) {
		t.Error("something is worn")
	}
	if got := ClothesOf(wearing(MartinCap, MartinWings, "crown")); got != (Clothes{Hat: MartinCap, Back: MartinWings}) {
		t.Error(got)
	}
}

func TestTheWishIsTheDearestInReachOrElseTheCheapest(t *testing.T) {
	for earned, want := range map[Bits]Bits{0: 40, 39: 40, 75: 70, 899: 850, 5000: 900} {
		if art, price, ok := NextWish(earned, nil); art == nil || price != want || !ok {
			t.Errorf("with %d bits the wish costs %d, want %d", earned, price, want)
		}
	}
	if _, price, _ := NextWish(1800, wearing("dragon")); price != 850 {
		t.Errorf("with the dragon owned, the wish costs %d", price)
	}
	var all []ThingID
	for _, thing := range things {
		all = append(all, thing.id)
	}
	if _, _, ok := NextWish(1e6, wearing(all...)); ok {
		t.Error("there is a wish with everything owned")
	}
}
