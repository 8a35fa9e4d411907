package journey

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/wardrobe"
)

func TestBitsFoundInTheAdventureAreShownAndSpentInTheJourney(t *testing.T) {
	c := newChild(t)
	maps.Copy(c.options, wardrobe.Found(c.options, "maths", 100))
	c.start(game.Setup{Seed: 1, Ranked: true, Year: 4}, Launch{})
	find := func(text string) draw.Target {
		t.Helper()
		c.wait(game.Second)
		regions := c.look()
		i := slices.IndexFunc(regions, func(r draw.Region) bool { return strings.Split(r.Text, ",")[0] == text })
		if i < 0 {
			t.Fatalf("%q is not among %+v", text, regions)
		}
		return regions[i].Target
	}
	find("100 bits")
	c.openShop()
	c.click(find("Cap"))
	c.click(find("Buy"))
	c.openMap()
	find("40 bits")
	if c.options["wardrobe.own.cap"] != 60 || wardrobe.Found(c.options, "maths", 100) != nil {
		t.Errorf("the options are %v", c.options)
	}
}
