package wardrobe

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/raster"
	"compuclick/src/ui"
)

// small returns a picture at the least size that it is shown.
func small(art *draw.Art) *image.RGBA { return raster.Art(art, 44, ui.White) }

// changed counts the pixels that plainly differ in some channels: all four, or opacity alone.
func changed(a, b *image.RGBA, firstChannel int) (count int) {
	const plainly = 48
	for i := 0; i < len(a.Pix); i += 4 {
		for j := i + firstChannel; j < i+4; j++ {
			if max(a.Pix[j], b.Pix[j])-min(a.Pix[j], b.Pix[j]) > plainly {
				count++
				break
			}
		}
	}
	return count
}

func TestTheGuestIsBitAndAPupilsRobotNeverChanges(t *testing.T) {
	if OutfitOf("guest", nil) != (Outfit{}) {
		t.Error("the guest is not Bit")
	}
	if got := fmt.Sprint(buildOf("ana"), buildOf("ben")); got != "{9 4 2 6 1 3} {5 6 7 1 4 0}" {
		t.Error(got)
	}
}

func TestTwoRobotsInAClassAreRarelyAlike(t *testing.T) {
	const classes, size = 1000, 32
	rng := game.Seed(1).Stream(0)
	// A child sees the colour and the outline first. One who sees no colour has the outline and the eyes.
	looks := map[string]struct {
		seen            func(build) build
		mostPupilsIn100 int
	}{
		"in colour": {func(b build) build { b.eyes, b.badge = 0, 0; return b }, 1},
		"in grey":   {func(b build) build { b.shell, b.badge = 0, 0; return b }, 2},
	}
	for name, look := range looks {
		twins := 0
		for range classes {
			alike := map[build]int{}
			for range size {
				alike[look.seen(buildOf(fmt.Sprintf("%016x", rng.Uint64())))]++
			}
			for _, count := range alike {
				if count > 1 {
					twins += count
				}
			}
		}
		t.Logf("%s, %d of %d pupils have a twin in their class", name, twins, classes*size)
		if 100*twins > look.mostPupilsIn100*classes*size {
			t.Errorf("%s, %d pupils have a twin", name, twins)
		}
	}
}

func TestEachPartOfARobotShowsWhenItIsSmall(t *testing.T) {
	const anyChannel, outlineOnly = 0, 3
	for name, part := range map[string]struct {
		count, channel, leastPixels int
		with                        func(uint8) build
	}{
		"shell":   {len(shells), anyChannel, 100, func(i uint8) build { return build{shell: i} }},
		"head":    {len(heads), outlineOnly, 12, func(i uint8) build { return build{head: i} }},
		"antenna": {len(antennas), outlineOnly, 12, func(i uint8) build { return build{antenna: i} }},
		"ears":    {len(ears), outlineOnly, 12, func(i uint8) build { return build{ears: i} }},
		"eyes":    {len(eyes), anyChannel, 12, func(i uint8) build { return build{eyes: i} }},
	} {
		var seen []*image.RGBA
		for i := range part.count {
			picture := small(pose{Outfit: Outfit{build: part.with(uint8(i))}}.art())
			for j, other := range seen {
				if got := changed(picture, other, part.channel); got < part.leastPixels {
					t.Errorf("%s %d and %d differ in %d pixels", name, j, i, got)
				}
			}
			seen = append(seen, picture)
		}
	}
}

func TestEveryThingShowsOnItsWearerAndStaysInTheSquare(t *testing.T) {
	for i, thing := range things {
		if thing.slot == sparkSlot || thing.slot == shelfSlot {
			continue
		}
		id := fmt.Sprint("pupil", i)
		sketchIn := func(options game.Options, mood ui.Mood) *sketch {
			if thing.slot.isMartins() {
				return flatMartinOf(options).sketch()
			}
			return pose{OutfitOf(id, options), mood}.sketch()
		}
		for mood := range ui.Asleep + 1 {
			if bounds := sketchIn(wearing(thing.id), mood).bounds(); !robotView.Holds(bounds) {
				t.Errorf("%s, in mood %d, takes %v", thing.id, mood, bounds)
			}
		}
		bare, dressed := sketchIn(nil, ui.Calm).art(robotView), sketchIn(wearing(thing.id), ui.Calm).art(robotView)
		if got := changed(small(bare), small(dressed), 0); got < 30 {
			t.Errorf("%s changes %d pixels", thing.id, got)
		}
	}
}

func TestEachMoodHasItsOwnPicture(t *testing.T) {
	var seen [][]byte
	for mood := range ui.Asleep + 1 {
		pixels := small(Outfit{}.Robot(mood)).Pix
		if slices.ContainsFunc(seen, func(other []byte) bool { return bytes.Equal(pixels, other) }) {
			t.Errorf("mood %d looks like another", mood)
		}
		seen = append(seen, pixels)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	const id = "0123456789abcdef0123456789abcdef0123"
	options := wearing("crown", "dragon", "dragon-wings", "heart-glasses", "gold", "rainbow-sparks", MartinFootballShirt)
	first := OutfitOf(id, options).Robot(ui.Happy)
	allocations := testing.AllocsPerRun(10, func() {
		outfit := OutfitOf(id, options)
		if outfit.Robot(ui.Happy) != first || !slices.Equal(outfit.Sparks(), spectrum) {
			t.Error("the picture or the sparks are not the outfit's")
		}
		NextWish(3000, options)
		ClothesOf(options)
	})
	if allocations > 0 {
		t.Error(allocations)
	}
}

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	var c cache[int]
	build := func(int) *draw.Art { return &draw.Art{} }
	inUse := c.get(-1, build)
	for key := range 10 * cacheSize {
		c.get(key, build)
		if c.get(-1, build) != inUse || len(c.recent)+len(c.older) > 2*cacheSize {
			t.Fatalf("after %d pictures it holds %d, or has lost one in use", key, len(c.recent)+len(c.older))
		}
	}
}
