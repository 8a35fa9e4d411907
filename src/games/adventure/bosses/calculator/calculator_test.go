package calculator

import (
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
)

func stageOf(form boss.Form) *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name, form) })
}

func TestFirst(t *testing.T) { bosstest.Check(t, stageOf(boss.First), bosstest.Subject) }
func TestRisen(t *testing.T) { bosstest.Check(t, stageOf(boss.Risen), bosstest.Risen) }

func TestEverySumIsWrongAndUsesTheKeyThatMartinIsOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, legend := range legends[keyOf('C')+1:] {
		for range 100 {
			typed := wrongSum(legend, rng)
			a, b, answer := int(typed[0]-'0'), int(typed[2]-'0'), int(typed[4]-'0')
			isRight := map[rune]bool{'+': a+b == answer, '−': a-b == answer, '×': a*b == answer, '÷': a == answer*b}[typed[1]]
			if isRight || !slices.Contains(typed[:], legend) {
				t.Fatalf("on %c it typed %s", legend, string(typed[:]))
			}
		}
	}
}

func TestSlidingLeavesOneKeyInEachSlot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var pad keypad
	for k := range key(keyCount) {
		pad.slots[k] = slotOf(k)
	}
	for range 500 {
		pad.slide(key(rng.IntN(keyCount)), rng.IntN(2), rng.IntN(side))
		for k := range key(keyCount) {
			if !slices.Contains(pad.slots[:], slotOf(k)) {
				t.Fatalf("slot %v is empty in %v", slotOf(k), pad.slots)
			}
		}
	}
}

func TestTheSpringThrowsMartinOverTheSparks(t *testing.T) {
	run := bosstest.Start(stageOf(boss.Risen), bot.Pupil, grade.Normal, sim.Pencil, 1)
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Attacking && f.Attack == spring })
	before, highest := run.Damage, float32(0)
	bosstest.Until(t, run, func(f *boss.Fight) bool {
		highest = max(highest, run.Hero.At[1]-f.Floor.At[1])
		return f.State == boss.Open
	})
	if highest < springHeight || run.Damage > before {
		t.Errorf("he rose %.1f m and lost %d HP", highest, run.Damage-before)
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	bosstest.CheckDrawing(t, stageOf(boss.First))
	bosstest.CheckDrawing(t, stageOf(boss.Risen))
}
