package computer

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/words"
)

// cheers are the friends, in the order that Martin met them. Each takes over one of its screens.
var cheers = [...]struct {
	who    *gadgets.Character
	figure *model.Friend
	line   words.ID
}{
	{gadgets.Caretaker, model.Caretaker, "computer.cheer.caretaker"},
	{gadgets.Panda, model.Panda, "computer.cheer.panda"},
	{gadgets.Owl, model.Owl, "computer.cheer.owl"},
	{gadgets.Professor, model.Professor, "computer.cheer.professor"},
	{gadgets.Conductor, model.Conductor, "computer.cheer.conductor"},
	{gadgets.LostFile, model.LostFile, "computer.cheer.lost-file"},
	{gadgets.KindChip, model.KindChip, "computer.cheer.kind-chip"},
}

// screens counts the small ones. The one left over is its own, until the end.
const screens = len(cheers) + 1

var arrival = sim.Effect{Sound: "cheer", Pixels: 24, Speed: 9, Colors: []draw.Color{model.Pink, model.Red, model.White}}

// screenAt returns the middle of a small screen, facing the desktop. They stand two by two on each side.
func (c *computer) screenAt(index int) space.Spot {
	tier, outer := float32(index/2%2), float32(index/4)
	at := c.desk.Place(sideOf(index)*(18+7.5*outer), 5+7*tier+outer, 17.5-5*outer)
	return space.Spot{At: at}.Facing(c.Stand.Place(0, 0, -12))
}

// cheerHimOn brings a friend in each opening but the first, which is the robot's to explain. They throw a heart.
func (c *computer) cheerHimOn(w *sim.World) {
	const comesAt = 0.7
	isFirst := c.Phase == 0 && c.Round == 0
	if c.State != boss.Open || !c.Passed(comesAt) || isFirst || c.friends == len(cheers) {
		return
	}
	friend, from := cheers[c.friends], c.screenAt(c.friends).At
	c.friends++
	w.Say(friend.who.Says(friend.line))
	w.Show(&arrival, from)
	isAtHand := func(item sim.Item) bool {
		return item.Kind == stage.Heart && !item.IsDone && space.Apart(item.At, w.Hero.At) < 2*tileSize
	}
	if !slices.ContainsFunc(w.Items, isAtHand) {
		w.Drop(stage.Heart, from, c.desk.footing(w.Hero.At))
	}
}
