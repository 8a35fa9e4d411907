package journey

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

// demo is a hand that makes the first move of a kind of board, once, for a child who cannot read its rule.
type demo struct {
	// stops holds where it is still to press, and from where it set out.
	stops []draw.Vec
	from  draw.Vec
	hint  hint
	age   game.Ticks
}

func (d *demo) isOn() bool { return len(d.stops) > 0 }

func (r *round) offerDemo(out *game.Events) {
	option := shownOption + string(r.kind)
	if r.kind == Pick || !r.pace.isYoung || r.pupil.options[option] > 0 || r.pupil.scratch != nil {
		return
	}
	setOption(out, option, 1)
	r.demo = demo{hint: r.board.hint(), from: robotBox.Centre()}
	for _, chip := range r.demo.hint.chips {
		r.demo.stops = append(r.demo.stops, r.bodyOf(chip))
	}
	if line, isLine := r.board.(*placing); isLine {
		r.demo.stops = []draw.Vec{r.bodyOf(line.held()), line.socket(r.demo.hint.tick)}
	}
}

func (r *round) stepDemo(out *game.Events) {
	d := &r.demo
	d.age++
	if d.age < demoTime {
		return
	}
	d.from, d.stops, d.age = d.stops[0], d.stops[1:], 0
	out.Play(soundLink)
	switch {
	case !d.isOn():
		r.show.burst(d.from, 0)
		r.clear(r.board.follow(d.hint), out)
	case r.kind == Pair:
		r.board.take(d.hint.chips[0])
	}
}

func (d *demo) draw(c *ui.Canvas, between float32) {
	if d.isOn() {
		at := d.from.Toward(d.stops[0], ui.EaseOut(d.age.Progress(between, demoTime*3/4)))
		drawHand(c, at.Add(draw.Vec{Y: 22})) // below the number, which must stay readable
	}
}

// drawHand points at a place.
func drawHand(c *ui.Canvas, tip draw.Vec) {
	const size = 84
	c.Art(handArt, draw.XYWH(tip.X-size*0.36, tip.Y, size, size), ui.White)
}
