package calculator

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/tasks/boss"
)

// Times are in seconds of the attack.
const (
	// A pressed key sparks for zapTime.
	zapTime = 0.4
	// Each key of a sum is lit for typeWarn. They come typeEvery apart, or raceEvery, and the sum is crossed out for markTime.
	typeWarn, typeEvery, raceEvery, markTime = 1.9, 0.85, 0.5, 1.1
	// The other attacks are beats, each lit for so long.
	lineWarn, evenWarn, clearWarn = 1.7, 2.3, 2.7
	// A shuffle is so many slides, and its keys strike shuffleWarn after the last.
	slides, slideTime, shuffleWarn = 6, 0.5, 1.7
	// A spring throws him this high, and he is given springTime to come down.
	springHeight, springTime = 6, 1.7
)

var (
	sparks  = []draw.Color{model.Yellow, model.White, model.Cyan}
	blip    = sim.Effect{Sound: "beep"}
	poke    = sim.Effect{Sound: "slam", Pixels: 14, Speed: 9, Colors: sparks, Shake: 0.35}
	stamp   = sim.Effect{Sound: "slam", Pixels: 30, Speed: 13, Colors: sparks, Shake: 0.8}
	clack   = sim.Effect{Sound: "crate", Shake: 0.15}
	boing   = sim.Effect{Sound: "boing", Pixels: 12, Speed: 7, Colors: []draw.Color{model.Green, model.White}}
	fluster = sim.Effect{Sound: "glitch", Pixels: 20, Speed: 9, Colors: sparks}
)

// press is some keys that light up, and then go down and spark.
type press struct {
	keys keySet
	// finger is the key that is poked, or noKey for a stamp. spared is the one key left, if all the rest are in it.
	finger, spared  key
	lights, strikes float32
}

func (p *press) isLit(time float32) bool     { return time >= p.lights && time < p.strikes }
func (p *press) isZapping(time float32) bool { return time >= p.strikes && time < p.strikes+zapTime }

// Perform implements boss.Body.
func (c *calculator) Perform(w *sim.World) (isOver bool) {
	if c.Passed(0) {
		c.presses, c.shown = c.presses[:0], c.shown[:0]
		w.Camera.SwingTo(c.middle.Yaw)
	}
	var ends float32
	switch c.Attack {
	case typing:
		ends = c.typeSum(w, typeEvery)
	case racing:
		ends = c.typeSum(w, raceEvery)
	case lines:
		ends = c.beats(w, 4, lineWarn, zapTime, c.line)
	case evens:
		ends = c.beats(w, 2, evenWarn, zapTime, c.parity)
	case wipe:
		ends = c.beats(w, 3, clearWarn, zapTime+0.3, c.allButOne)
	case spring:
		ends = c.beats(w, 2, clearWarn, springTime, c.allButOne)
	default:
		ends = c.shuffle(w)
	}
	for i := range c.presses {
		c.work(w, &c.presses[i])
	}
	return c.Time >= ends
}

func (c *calculator) work(w *sim.World, p *press) {
	on := c.under(w.Hero.At)
	switch {
	case c.Passed(p.lights):
		w.Show(&blip, c.Face())
	case !c.Passed(p.strikes):
	case p.finger == noKey || p.spared != noKey:
		w.Show(&stamp, c.feet.At)
	default:
		w.Show(&poke, c.at(p.finger))
	}
	if c.Passed(p.strikes) && c.Attack == spring && on == p.spared {
		w.Show(&boing, w.Hero.At)
		w.Hero.Throw(c.top(c.slots[c.keyNear(w, on)].place(), keyHeight).At, springHeight)
	}
	// A finger hits whoever is under it. Its sparks are low, and can be jumped.
	isLow := w.Hero.At[1] < c.middle.At[1]+keyHeight+sim.LowHeight
	if p.keys.has(on) && (c.Passed(p.strikes) || p.isZapping(c.Time) && isLow) {
		w.Hit(boss.Damage)
	}
}

// typeSum types a wrong sum, which has Martin's key in it, and returns when that ends.
func (c *calculator) typeSum(w *sim.World, every float32) (ends float32) {
	if c.Passed(0) {
		on := legends[c.under(w.Hero.At)]
		if on == 'C' {
			c.shown, on = append(c.shown, on), '='
		}
		typed := wrongSum(on, w.Motion)
		c.shown = append(c.shown, typed[:]...)
		for i, legend := range c.shown {
			k, lights := keyOf(legend), every*float32(i)
			c.presses = append(c.presses, press{only(k), k, noKey, lights, lights + typeWarn})
		}
	}
	return c.presses[len(c.presses)-1].strikes + markTime
}

// beats plans each press as it lights, from the key that Martin is on then, and returns when they end.
func (c *calculator) beats(w *sim.World, count int, warn, rest float32, plan func(w *sim.World, on key) press) (ends float32) {
	count = c.Repeats(count)
	for i := range count {
		if start := float32(i) * (warn + rest); c.Passed(start) {
			p := plan(w, c.under(w.Hero.At))
			p.lights, p.strikes = start, start+warn
			c.presses = append(c.presses, p)
		}
	}
	return float32(count) * (warn + rest)
}

// list shows some keys on the display.
func (c *calculator) list(keys keySet) {
	c.shown = c.shown[:0]
	for k, legend := range legends {
		if keys.has(key(k)) {
			c.shown = append(c.shown, legend)
		}
	}
}

// line is his row, his column, his row, and then both.
func (c *calculator) line(_ *sim.World, on key) press {
	const both = 3
	beat := len(c.presses)
	keys := keysWhere(func(k key) bool {
		isInRow, isInColumn := c.slots[k][1] == c.slots[on][1], c.slots[k][0] == c.slots[on][0]
		return isInRow && (beat%2 == 0 || beat == both) || isInColumn && beat%2 == 1
	})
	c.list(keys)
	return press{keys: keys, finger: on, spared: noKey}
}

// parity is the even numbers, and then the odd ones.
func (c *calculator) parity(*sim.World, key) press {
	keys := keysWhere(func(k key) bool {
		number, isDigit := k.digit()
		return isDigit && number%2 == len(c.presses)
	})
	c.list(keys)
	return press{keys: keys, finger: noKey, spared: noKey}
}

// keyNear picks a key that is one or two steps from another, and is not C.
func (c *calculator) keyNear(w *sim.World, from key) key {
	for {
		k := key(w.Motion.IntN(keyCount))
		if k != from && legends[k] != 'C' && c.slots[k].steps(c.slots[from]) <= 2 {
			return k
		}
	}
}

// allButOne is C, which clears every key but the one on the display.
func (c *calculator) allButOne(w *sim.World, on key) press {
	spared := c.keyNear(w, on)
	c.list(only(spared))
	return press{keys: allKeys &^ only(spared), finger: keyOf('C'), spared: spared}
}

// shuffle sinks one key and slides the rest about. Then half of them strike, as the dark squares of a chessboard.
func (c *calculator) shuffle(w *sim.World) (ends float32) {
	const starts = 0.4
	const settles = starts + slides*slideTime
	if c.Passed(0) {
		c.gap = c.keyNear(w, c.under(w.Hero.At))
		c.shown = append(c.shown, '?', '?', '?')
	}
	for i := range slides {
		if c.Passed(starts + slideTime*float32(i)) {
			axis := i % 2
			c.slide(c.gap, axis, (c.slots[c.gap][axis]+1+w.Motion.IntN(side-1))%side)
			w.Show(&clack, c.at(c.gap))
		}
	}
	if c.Passed(settles) {
		on := c.slots[c.under(w.Hero.At)]
		keys := keysWhere(func(k key) bool { return c.slots[k].steps(on)%2 == 0 })
		c.presses, c.gap = append(c.presses, press{keys, noKey, noKey, settles, settles + shuffleWarn}), noKey
	}
	return settles + shuffleWarn + zapTime
}

// live returns the presses of the attack under way.
func (c *calculator) live() []press {
	if c.State != boss.Attacking {
		return nil
	}
	return c.presses
}

// pressOn returns the press that has a key lit or sparking, or nil.
func (c *calculator) pressOn(k key) *press {
	for i := range c.live() {
		if p := &c.presses[i]; p.keys.has(k) && (p.isLit(c.Time) || p.isZapping(c.Time)) {
			return p
		}
	}
	return nil
}

// latest returns the last press to be planned, or nil.
func (c *calculator) latest() *press {
	if len(c.live()) == 0 {
		return nil
	}
	return &c.presses[len(c.presses)-1]
}
