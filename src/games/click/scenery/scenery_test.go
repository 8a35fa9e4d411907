package scenery

import (
	"image"
	"math"
	"slices"
	"testing"

	"compuclick/assets"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/raster"
	"compuclick/src/ui"
)

func frame(p *Place, age game.Ticks, energy game.Energy, calm bool) *ui.Canvas {
	c := &ui.Canvas{List: &draw.List{}, Calm: calm}
	c.Reset()
	p.Draw(c, age, energy)
	return c
}

func TestEveryStrandHasAPlaceWithPartsOfItsOwn(t *testing.T) {
	strands := []string{"number", "adding", "times", "fractions", "decimals", "measures", "shape", "problems"}
	if len(All()) != len(strands) || Of("no strand") != All()[0] {
		t.Fatalf("%d places, and an unknown strand has %s", len(All()), Of("no strand").ID)
	}
	seen := map[any]bool{}
	for i, p := range All() {
		if p != Of(strands[i]) || p.ID != strands[i] || assets.Music[string(p.Music)] == "" {
			t.Errorf("place %d is %s, with the music %q", i, p.ID, p.Music)
		}
		parts := []any{p.Name, p.BossName, p.Color, p.Music}
		for _, art := range []*draw.Art{p.Island(true), p.Island(false), p.Boss(Smug), p.Boss(Hit), p.Boss(Laughing), p.Boss(Beaten)} {
			parts = append(parts, string(raster.Art(art, 40, ui.White).Pix))
		}
		for n, part := range parts {
			if seen[part] {
				t.Errorf("part %d of %s is not its own", n, p.ID)
			}
			seen[part] = true
		}
		if ratio := contrast(p.Color, ui.Panel); ratio < 4.5 {
			t.Errorf("%s's colour has a contrast of %.1f on a panel", p.ID, ratio)
		}
	}
}

func TestIslandsAndBossesAreNotCutOffByTheirEdges(t *testing.T) {
	check := func(name string, art *draw.Art, w, h float32) {
		if art.W != w || art.H != h {
			t.Errorf("%s is %v by %v", name, art.W, art.H)
		}
		for i, layer := range art.Layers {
			room := draw.XYWH(-1, -1, w+2, h+2).Inset(layer.Width/2, layer.Width/2)
			if at := slices.IndexFunc(layer.Path, func(point draw.Vec) bool { return !room.Contains(point) }); at >= 0 {
				t.Errorf("layer %d of %s reaches %v", i, name, layer.Path[at])
			}
		}
	}
	for _, p := range All() {
		check(p.ID+"'s island", p.Island(true), 260, 170)
		for mood, name := range []string{"smug", "hit", "laughing", "beaten"} {
			check(p.ID+"'s "+name+" boss", p.Boss(BossMood(mood)), 200, 200)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	for _, p := range All() {
		c, age := frame(p, 0, game.FullEnergy, false), game.Ticks(0)
		allocations := testing.AllocsPerRun(200, func() {
			age += 7
			c.Reset()
			DrawBoard(c)
			Of(p.ID).Draw(c, age, game.FullEnergy)
			Tint(c, []draw.Color{ui.Red})
		})
		if allocations > 0 {
			t.Errorf("%s allocates %v times in a frame", p.ID, allocations)
		}
	}
}

func TestLifeGrowsWithEnergyAndStopsWhenCalm(t *testing.T) {
	for _, p := range All() {
		first := frame(p, 0, 0, false).Ops
		if slices.Equal(first, frame(p, game.Second, 0, false).Ops) {
			t.Errorf("nothing moves in %s", p.ID)
		}
		if !slices.Equal(first, frame(p, 5*game.Second, game.FullEnergy, true).Ops) {
			t.Errorf("%s is not still when calm", p.ID)
		}
		for energy := range game.FullEnergy {
			if len(frame(p, 0, energy+1, false).Ops) <= len(frame(p, 0, energy, false).Ops) {
				t.Errorf("%s gains nothing after energy %d", p.ID, energy)
			}
		}
	}
}

func TestHighContrastLeavesOutTheSceneryAndNothingElse(t *testing.T) {
	c := frame(Of("times"), 0, game.FullEnergy, false)
	c.Art(ui.Mascot(ui.Calm), draw.XYWH(0, 0, 100, 100), ui.White)
	ui.Sharpen(c.List)
	if c.Backdrop.Scenery != nil || len(c.Ops) != 1 || c.Ops[0].Art != ui.Mascot(ui.Calm) {
		t.Errorf("%d things are left, on %v", len(c.Ops), c.Backdrop)
	}
}

// luminance and contrast are as WCAG 2 defines them.
func luminance(c draw.Color) float64 {
	linear := func(channel uint8) float64 {
		if channel <= 10 {
			return float64(channel) / 255 / 12.92
		}
		return math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(light, dark draw.Color) float64 {
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

// Lamps and the brightest parts of the landmarks are allowed, since a chip also has its shadow.
func TestChipsAndTextStandOutFromEveryPlaceUnderEveryTint(t *testing.T) {
	const width, height = 160, 90
	view := draw.Fit(width, height)
	field := view.ToPixels(draw.XYWH(0, 176, 1280, 480))
	words := make([]uint32, width*height)
	for _, p := range All() {
		c, scene := frame(p, 0, 0, false), raster.NewScene(view)
		for _, tints := range [][]draw.Color{nil, {ui.Accent}, {ui.Green}, {ui.Red, ui.Blue}, {ui.White}} {
			Tint(c, tints)
			scene.Paint(words, width, c.Backdrop)
			var hidesChip, hidesText float64
			share := 1 / float64(field.Dx()*field.Dy())
			for i, word := range words {
				if !image.Pt(i%width, i/width).In(field) {
					continue
				}
				if contrast(ui.Cream, draw.Hex(word)) < 3 {
					hidesChip += share
				}
				if contrast(ui.Text, draw.Hex(word)) < 4.5 {
					hidesText += share
				}
			}
			if hidesChip > 0.025 || hidesText > 0.09 {
				t.Errorf("%s under %v: %.1f%% is below 3:1 with a chip, and %.1f%% below 4.5:1 with text",
					p.ID, tints, 100*hidesChip, 100*hidesText)
			}
		}
	}
}

func BenchmarkBaking(b *testing.B) {
	words := make([]uint32, 1280*720)
	for _, p := range All() {
		backdrop := frame(p, 0, 0, false).Backdrop
		b.Run(p.ID, func(b *testing.B) {
			for b.Loop() {
				raster.NewScene(draw.Fit(1280, 720)).Paint(words, 1280, backdrop)
			}
		})
	}
}
