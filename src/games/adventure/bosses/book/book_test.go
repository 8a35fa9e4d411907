package book

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
)

func stageOf(form boss.Form) *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name, form) })
}

func TestFirst(t *testing.T) { bosstest.Check(t, stageOf(boss.First), bosstest.Subject) }
func TestRisen(t *testing.T) { bosstest.Check(t, stageOf(boss.Risen), bosstest.Risen) }

func TestFromAnywhereEachHoleIsOnThePageAndAShortWalkAway(t *testing.T) {
	const toNotice = 0.6 // seconds
	for attack, cuts := range slams {
		random := rand.New(rand.NewPCG(1, 2)).Float32
		for range 200 {
			hero := mgl32.Vec2{Width * (random() - 0.5), chinRoom + (pageLength-chinRoom)*random()}
			for _, each := range cuts {
				l := cutFor(each, hero, random)
				refuge := l.to.Add(l.hole.heart.Mul(l.size))
				if l.spares(hero) || !l.spares(refuge) || refuge.Sub(hero).Len()/sim.WalkSpeed > l.warns-toNotice {
					t.Fatalf("%s: from %v the hole is at %v", attack, hero, l.to)
				}
				if max(space.Abs(l.from[0]), space.Abs(l.to[0]))+l.size > Width/2 {
					t.Fatalf("%s: the hole goes from %v to %v, off the page", attack, l.from, l.to)
				}
			}
		}
	}
}

func TestOnlyTheStrokesOfALetterAreSafe(t *testing.T) {
	l := leaf{cut: cut{hole: &letterH, size: 3.6}}
	for place, isSafe := range map[mgl32.Vec2]bool{{0, 0}: true, {-2.4, 4}: true, {2.4, -4}: true, {0, 3}: false, {0, -3}: false, {4.5, 0}: false} {
		if l.spares(place) != isSafe {
			t.Errorf("%v: safe is not %v", place, isSafe)
		}
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	bosstest.CheckDrawing(t, stageOf(boss.First))
	bosstest.CheckDrawing(t, stageOf(boss.Risen))
}
