package sim

import (
	"math/bits"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Item is a heart or a part of the mission.
type Item struct {
	Kind stage.Item
	At   Vec
	Done bool
	// Stayed is how long Martin has been beside one that takes time.
	Stayed game.Ticks
	part   uint16
}

// How items are reached.
const (
	ItemHeight = 1.3
	ItemReach  = 1.6
	StayTime   = game.Second * 3 / 2
)

// MissionDone counts the mission items done.
func (t Tally) MissionDone() int { return bits.OnesCount16(t.Mission) }

func (w *World) collect() {
	h := &w.Hero
	for i := range w.Items {
		item := &w.Items[i]
		switch {
		case item.Done:
		case Apart(item.At, h.At) > ItemReach || abs(item.At[1]-h.At[1]) > 2:
			item.Stayed = 0
		case item.Kind == stage.Heart:
			if h.HP < FullHP && h.HP > 0 { // at full health it stays for later
				h.HP, item.Done = min(h.HP+heartHealth, FullHP), true
				w.tell(Healed, h.Chest())
			}
		case w.Stage.Mission.Way == stage.ByStay && item.Stayed < StayTime:
			item.Stayed++
		case w.Stage.Mission.Way != stage.ByShot:
			w.finishItem(item)
		}
	}
}

func (w *World) finishItem(item *Item) {
	if !item.Done {
		item.Done = true
		w.Mission |= item.part
		w.tell(Collected, item.At.Add(Up(ItemHeight)))
	}
}
