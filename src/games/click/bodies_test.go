package click

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/quiz/maths"
)

// stride returns the longest move that a chip makes in one tick.
func (t *table) stride() (longest float32) {
	for range 20 {
		t.tick()
		for _, b := range t.Bodies {
			longest = max(longest, b.At.Sub(b.Was).Len())
		}
	}
	return longest
}

func TestChipsSpeedUpEveryFourPointsInShrinkingSteps(t *testing.T) {
	g := sit(Easy, 1)
	speed, step := g.stride(), float32(math.Inf(1))
	for score := 1; score <= 60; score++ {
		gain := g.scoreUpTo(score).stride() - speed
		switch speed += gain; {
		case score%4 != 0 && math.Abs(float64(gain)) > 0.001:
			t.Errorf("the speed changed by %v at %d", gain, score)
		case score%4 == 0 && (gain <= 0.001 || gain >= step):
			t.Errorf("the step at %d is %v, after %v", score, gain, step)
		case score%4 == 0:
			step = gain
		}
	}
	// A quarter of a second is a child's reaction time.
	if travel := g.scoreUpTo(400).stride() * 15; travel > bodySize.X/2 {
		t.Errorf("the fastest chips move %v while a child reacts", travel)
	}
}

func TestChipsGrowMoreErratic(t *testing.T) {
	turning := func(score int) (total float64) {
		g := sit(Easy, 2).scoreUpTo(score)
		for range 15 * game.Second {
			g.tick()
			total += math.Abs(float64(g.Bodies[0].Turn))
		}
		return total
	}
	if calm, wild := turning(0), turning(50); wild < 3*calm || wild == 0 {
		t.Errorf("chips turn by %v at 0 points and %v at 50", calm, wild)
	}
}

func TestBodiesNeverOverlapOrLeaveTheField(t *testing.T) {
	property.Check(t, func(rt *rapid.T) {
		g := sit(Easy, game.Seed(rapid.Uint64().Draw(rt, "seed")))
		for p := range powerCount {
			g.place(p)
		}
		g.score, g.chipCount = rapid.SampledFrom([]int{0, 49, 999}).Draw(rt, "score"), maths.MostChoices
		g.Pointer = g.PointIn(field)
		if g.ask(); g.chipsOut() != maths.MostChoices {
			rt.Fatalf("only %d chips found room", g.chipsOut())
		}
		for _, b := range g.Bodies {
			if !b.IsPowerup && boxAt(b.At).Contains(g.Pointer) {
				rt.Fatal("a chip appeared under the pointer")
			}
		}
		for range 2 * game.Second {
			g.tick()
			checkApart(rt, g.Bodies, 0.5)
			checkApart(rt, g.Bodies, 1)
		}
	})
}

func checkApart(rt *rapid.T, bodies []chips.Body, between float32) {
	for i, a := range bodies {
		box := boxAt(a.Was.Toward(a.At, between))
		if !field.Inset(-0.01, -0.01).Holds(box) {
			rt.Fatalf("%v is outside the field", box)
		}
		for _, b := range bodies[:i] {
			if other := boxAt(b.Was.Toward(b.At, between)); box.Overlaps(other) {
				rt.Fatalf("%v covers %v", box, other)
			}
		}
	}
}

func TestPlaceAndMotionDoNotGiveTheAnswerAway(t *testing.T) {
	const rounds, chipCount = 3000, 4
	costs := map[string]func(chips.Body) float32{
		"first drawn": func(b chips.Body) float32 { return float32(b.Serial) },
		"leftmost":    func(b chips.Body) float32 { return b.At.X },
		"highest":     func(b chips.Body) float32 { return b.At.Y },
		"central":     func(b chips.Body) float32 { return b.At.Sub(field.Centre()).Len() },
		"rightward":   func(b chips.Body) float32 { return b.Was.X - b.At.X },
		"straightest": func(b chips.Body) float32 { return b.Turn * b.Turn },
		"nearest":     func(b chips.Body) float32 { return b.At.Sub(draw.Vec{X: 300, Y: 300}).Len() },
	}
	g, wins := sit(Easy, 3), map[string]float64{}
	g.score, g.chipCount, g.Pointer = 24, chipCount, draw.Vec{X: 300, Y: 300}
	for range rounds {
		g.ask()
		for range 30 {
			g.drift()
		}
		for name, cost := range costs {
			if slices.MinFunc(g.Bodies, func(a, b chips.Body) int { return cmp.Compare(cost(a), cost(b)) }).Choice == g.question.Answer {
				wins[name]++
			}
		}
	}
	for name := range costs {
		if share := wins[name] / rounds; math.Abs(share-1.0/chipCount) > 0.03 {
			t.Errorf("picking the %s chip wins %.3f", name, share)
		}
	}
}

func boxAt(centre draw.Vec) draw.Rect { return draw.Around(centre, bodySize.X, bodySize.Y) }
