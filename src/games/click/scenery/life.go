package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

// beat is how often the scenery moves. Each change costs a repaint, and slow things need no more.
const beat = game.Second / 20

// mover is a small thing that lives in a place. Its motion repeats with its period.
type mover struct {
	// frames are shown in turn, each for hold.
	frames []*draw.Art
	hold   game.Ticks
	// at is its middle at the start of the period, in which it goes as far as travel and swings by sway.
	at, travel, sway draw.Vec
	period           game.Ticks
	// head is the share of the period that has passed at age 0.
	head float32
	// fades is set for one that appears and vanishes in each period.
	fades bool
	// needs is the least energy at which it is there.
	needs game.Energy
}

func (m *mover) draw(c *ui.Canvas, age game.Ticks) {
	const opacities = 12 // few, so that a slow fade is seldom repainted
	age = max(age, 0) / beat * beat
	progress := float32(age%m.period)/float32(m.period) + m.head
	progress -= float32(int(progress))
	art := m.frames[0]
	if m.hold > 0 {
		art = m.frames[int(age/m.hold)%len(m.frames)]
	}
	swing := draw.Vec{X: m.sway.X * sin(360*progress), Y: m.sway.Y * sin(720*progress)}
	at := m.at.Add(m.travel.Scale(progress)).Add(swing)
	opacity := float32(1)
	if m.fades {
		opacity = float32(int(opacities*1.4*sin(180*progress))) / opacities
	}
	before := c.Fade(opacity)
	c.Ornament(art, draw.Around(at, art.W, art.H))
	c.Restore(before)
}

func xy(x, y float32) draw.Vec { return draw.Vec{X: x, Y: y} }

// flipbook returns count pictures of a motion, each drawn at its share of the way through.
func flipbook(count int, w, h float32, paint func(p pen, share float32)) []*draw.Art {
	frames := make([]*draw.Art, count)
	for i := range frames {
		frames[i] = sprite(w, h, func(p pen) { paint(p, float32(i)/float32(count)) })
	}
	return frames
}

func still(w, h float32, paint func(pen)) []*draw.Art { return []*draw.Art{sprite(w, h, paint)} }

// blink is a light that comes and goes.
func blink(x, y float32, c rgb, head float32) mover {
	light := still(30, 30, func(p pen) { p.lamp(0, 0, 4.5, c) })
	return mover{frames: light, at: xy(x, y), period: 4 * game.Second, head: head, fades: true}
}

// motes are the specks that rise from the ground: two at rest, and three more for each step of energy.
func motes(paint func(pen, rgb), colors ...rgb) []mover {
	const atRest, perStep = 2, 3
	d := newDice(3)
	all := make([]mover, atRest+perStep*int(game.FullEnergy))
	for i := range all {
		across := float32(i*4%len(all)) / float32(len(all)-1)
		all[i] = mover{
			frames: still(22, 22, func(p pen) { paint(p, colors[i%len(colors)]) }),
			at:     xy(70+1140*across, d.between(620, 710)), travel: xy(0, -d.between(160, 260)), sway: xy(14, 0),
			period: game.Ticks(11+d.IntN(6)) * game.Second, head: d.between(0.1, 0.9), fades: true,
			needs: game.Energy((i + perStep - atRest) / perStep),
		}
	}
	return all
}

func firefly(p pen, c rgb) { p.lamp(0, 0, 3.2, c) }

func glint(p pen, c rgb) { p.sparkle(0, 0, 9, c) }

func bubble(p pen, c rgb) {
	p.disc(0, 0, 7, c.fade(0.2))
	p.ring(0, 0, 7.5, 6, c.fade(0.7))
	p.disc(-2.5, -2.5, 1.6, c)
}
