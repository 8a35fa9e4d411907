package sim

import (
	"math/bits"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Item is a stage's item, or one that has been dropped, as it is now.
type Item struct {
	stage.Item
	IsDone bool
	// DoneAt is by the floors' clock.
	DoneAt game.Ticks
	// Stayed is how long Martin has been beside one that takes time.
	Stayed game.Ticks
	// Age counts from its dropping. It hops From where that was.
	Age  game.Ticks
	From Vec
	part uint16
}

// How items are reached.
const (
	ItemHeight = 1.3
	ItemReach  = 1.6
	StayTime   = game.Second * 3 / 2
	// HopTime is how long a dropped item is in the air, and cannot be taken.
	HopTime = game.Second / 2
	// A bit or a drop of energy flies to him from bitReach away.
	bitReach    = 2.2
	energyWorth = 3
)

// MissionDone counts the mission items done.
func (t Tally) MissionDone() int { return bits.OnesCount16(t.Mission) }

func (w *World) layItems() {
	part := 0
	for i, each := range w.Stage.Items {
		item := Item{Item: each, IsDone: w.IsSpent(Keepsake(i)), DoneAt: -game.LongAgo, Age: HopTime}
		if each.Kind == stage.MissionItem {
			item.part = 1 << part
			item.IsDone = w.Mission&item.part != 0
			part++
		}
		w.Items = append(w.Items, item)
	}
	w.Mission &= 1<<part - 1
}

// Drop makes an item hop from one place to the ground at another.
func (w *World) Drop(kind stage.ItemKind, from, to Vec) {
	item := Item{Item: stage.Item{Kind: kind, At: to, Floor: w.Hero.LastOn.Floor}, From: from}
	for i := len(w.Stage.Items); i < len(w.Items); i++ {
		if w.Items[i].IsDone && w.Now-w.Items[i].DoneAt > game.Second {
			w.Items[i] = item
			return
		}
	}
	w.Items = append(w.Items, item)
}

func (w *World) collect() {
	const reachUp = 2
	h := &w.Hero
	for i := range w.Items {
		item := &w.Items[i]
		if item.IsDone {
			continue
		}
		item.Age++
		reach := float32(ItemReach + HeroRadius) // a foot on its ring is enough
		if item.Kind == stage.Bit || item.Kind == stage.Energy {
			reach = bitReach
		}
		x, z := item.At[0]-h.At[0], item.At[2]-h.At[2]
		if x*x+z*z > reach*reach || space.Abs(item.At[1]-h.At[1]) > reachUp || item.Age < HopTime {
			item.Stayed = 0
			continue
		}
		w.touch(i)
	}
}

func (w *World) touch(index int) {
	item, h := &w.Items[index], &w.Hero
	switch {
	case item.Kind == stage.Heart && (h.HP == FullHP || h.HP <= 0): // it stays for later
	case item.Kind != stage.MissionItem || w.Stage.Mission.Way == stage.ByTouch:
		w.take(index)
	case w.Stage.Mission.Way == stage.ByStay:
		item.Stayed++
		if item.Stayed >= StayTime {
			w.take(index)
		}
	}
}

func (w *World) take(index int) {
	item := &w.Items[index]
	item.IsDone, item.DoneAt = true, w.Now
	if index < len(w.Stage.Items) && item.Kind != stage.Heart {
		w.Spend(Keepsake(index))
	}
	w.Bits += item.Kind.Worth()
	at := item.At.Add(space.Up(ItemHeight))
	switch item.Kind {
	case stage.Bit:
		w.Tell(Picked, at)
	case stage.Heart:
		w.Heal(heartHealth)
	case stage.MissionItem:
		w.Mission |= item.part
		w.Tell(Collected, at)
	case stage.Secret:
		w.Secrets++
		w.Tell(Discovered, at)
	case stage.Energy:
		w.Tell(Energised, at)
		w.Energise(energyWorth)
	}
}

// missionItems is what owns the mission items, as targets.
type missionItems struct{}

func (missionItems) Strike(w *World, index int, _ Blow) bool {
	if !w.Items[index].IsDone {
		w.take(index)
	}
	return false
}
