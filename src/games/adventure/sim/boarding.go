package sim

import "compuclick/src/games/adventure/space"

// hopAboard takes Martin over the slit between a ferry and its dock, which looks like no gap at all.
func (w *World) hopAboard() {
	const leastSpeed, brink, stride, level, hopSpeed = 2, 0.3, 1.5, 0.7, 6
	h := &w.Hero
	if !h.Grounded || h.On == nil || h.Velocity.Len() < leastSpeed {
		return
	}
	way := space.Unit(h.Velocity)
	beyond, top := w.highestUnder(h.At.Add(way.Mul(stride)), 0, h.At[1]+level)
	if beyond == nil || beyond.floor == nil || beyond.floor == h.On || top < h.At[1]-level {
		return
	}
	isFerry := beyond.floor.Travel != Vec{} || h.On.Travel != Vec{}
	under, height := w.highestUnder(h.At.Add(way.Mul(brink)), touching, h.At[1]+level)
	isSlit := under == nil || height < h.At[1]-level
	if isFerry && isSlit && w.Areas[beyond.floor.Area.Index].IsOpen {
		h.Launch(way.Mul(WalkSpeed).Add(space.Up(hopSpeed)))
		w.Tell(Jumped, h.At)
	}
}
