package fight

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

const wedgeCount = 20

var (
	fenceColor = draw.Hex(0xB45CFF)

	fencePost = model.Lazy(func(p mesh.Pen) {
		p.Lathe(5, draw.Hex(0x3A3560), 0.2, 0, 0.1, 0.4, 0.08, fenceHeight)
		p.At(0, fenceHeight+0.1, 0).Stretch(1, 1.5, 1).Glow().Gem(0.19, fenceColor.Mix(ui.White, 0.4))
	})
	// fenceBars is a metre wide.
	fenceBars = model.Lazy(func(p mesh.Pen) {
		for i := range 4 {
			p.At(0, fenceHeight*float32(i+1)/4-0.2, 0).Glow().Block(1, 0.07, 0.07, fenceColor)
		}
	})
	barrelModel = model.Lazy(func(p mesh.Pen) {
		const r, h = barrelRadius, barrelHeight
		p.Lathe(10, ink, 0.85*r, 0, 1.05*r, 0.3*h, 1.05*r, 0.7*h, 0.85*r, h, 0.7*r, h)
		p.At(0, h, 0).Glow().Ring(10, 0, 0.7*r, draw.Hex(0x6F8BFF))
		for _, y := range [...]float32{0.2 * h, 0.8 * h} {
			p.Lathe(10, model.Yellow, 1.06*r, y-0.07, 1.06*r, y+0.07, 0.9*r, y+0.07)
		}
		p.Around(4, func(p mesh.Pen) { sculpt.Flat(p.At(0, h/2, 1.08*r).Glow(), ui.White, sculpt.Star(7, 0.34)...) })
	})
	bumperModel = model.Lazy(func(p mesh.Pen) {
		const r, h = bumperRadius, bumperHeight
		p.Lathe(12, ui.White, 0.95*r, 0, 0.7*r, 0.15, 0.7*r, 0.3)
		p.Lathe(12, model.Pink, 0.7*r, 0.25, 1.1*r, 0.42, 1.1*r, 0.62, 0.8*r, h)
		p.At(0, h, 0).Ring(12, 0, 0.8*r, ui.White)
		sculpt.Flat(p.At(0, h+0.02, 0).Tilt(-90).Glow(), model.Orange, sculpt.Star(5, 0.7*r)...)
	})
	// wedges is every other slice of a disc that is a metre in radius.
	wedges = model.Lazy(func(p mesh.Pen) {
		rim := func(i int) sim.Vec { return space.Spot{}.Turned(360*float32(i)/wedgeCount).Place(0, 0, 1) }
		for i := 0; i < wedgeCount; i += 2 {
			p.Quad(sim.Vec{}, rim(i), rim(i+1), rim(i+1), ui.White, ui.White)
		}
	})
	turntableRim = model.Lazy(func(p mesh.Pen) {
		p.Ring(wedgeCount, 0.96, 1.02, ui.White)
		p.Ring(wedgeCount, 0, 0.14, ui.White)
	})
)

// Draw implements view.Drawer.
func (f *fight) Draw(s view.Scene) {
	f.fence.draw(s)
	f.furniture.draw(s)
}

func (f *fence) draw(s view.Scene) {
	const spacing = 1.8
	raised := ui.EaseOut((float32(f.wasRaised) + float32(f.raised-f.wasRaised)*s.Between) / float32(fenceTime))
	if raised == 0 {
		return
	}
	for _, g := range f.gates {
		if !s.Sees(g.At, g.width) {
			continue
		}
		spans := max(int(g.width/spacing), 1)
		for i := range spans + 1 {
			foot := g.Place(g.width*(float32(i)/float32(spans)-0.5), 0, 0)
			s.Into.Add(draw.Model{Mesh: fencePost(), Place: model.Stretched(foot, g.Yaw, sim.Vec{1, raised, 1}), Yields: true})
		}
		s.Into.Add(draw.Model{Mesh: fenceBars(), Place: model.Stretched(g.At, g.Yaw, sim.Vec{g.width, raised, 1}), Yields: true, Shadowless: true})
	}
}

func (f *furniture) draw(s view.Scene) {
	const bounceTime = game.Second / 3
	if f.radius > 0 {
		look, yaw := f.floor.Area.Zone.Ground, f.turned+f.turning*(s.Between-1)
		scale := sim.Vec{f.radius, 1, f.radius}
		for i, color := range [...]draw.Color{look.Top.Mix(ui.White, 0.5), look.Top.Mix(look.Trim, 0.4)} {
			place := model.Stretched(f.floor.At.Add(space.Up(0.02)), yaw+float32(i)*4*space.QuarterTurn/wedgeCount, scale)
			s.Into.Add(draw.Model{Mesh: wedges(), Place: place, Tint: color, Shadowless: true})
		}
		s.Into.Add(draw.Model{Mesh: turntableRim(), Place: model.Stretched(f.floor.At.Add(space.Up(0.035)), yaw, scale), Tint: look.Trim, Shadowless: true})
	}
	first := len(s.Into.Models)
	for i := range f.bumpers {
		each := &f.bumpers[i]
		left := 1 - (s.Now-each.hitAt).Progress(s.Between, bounceTime)
		swell := 1 + 0.45*left*model.Wave(1.5*(1-left)+0.15)
		s.Into.Add(draw.Model{Mesh: bumperModel(), Place: model.Stretched(each.Seen(s.Between), 0, sim.Vec{swell, 1, swell}), Tint: ui.White.Fade(0.6 * left)})
	}
	for i := range f.barrels {
		f.barrels[i].draw(s)
	}
	s.Into.AddShadows(first, f.floor.At[1])
}

func (b *barrel) draw(s view.Scene) {
	const growTime, stainTime = game.Second / 2, 5 * game.Second
	since := s.Now - b.changedAt
	switch {
	case b.isBurst:
		s.Mark(model.Disc(), b.at, 1.6*ui.EaseOut(since.Progress(s.Between, growTime)), ink, 0.5*(1-since.Progress(s.Between, stainTime)))
	case b.fuse > 0:
		swollen := 1 - b.fuse.Progress(0, fuseTime)
		s.Put(barrelModel(), b.at, 0, 1+0.35*swollen, ui.White.Fade(0.8*swollen))
	default:
		s.Put(barrelModel(), b.at, 0, max(ui.Overshoot(since.Progress(s.Between, growTime)), 0.01), draw.Color{})
	}
}

var iconCrown = ui.Icon(draw.Line(3, 19, 2, 7, 8, 12, 12, 4, 16, 12, 22, 7, 21, 19).Blob(1.5, draw.Ink))

// DrawOverlay implements view.Overlay: one bar for the whole fight, which pops fill. What has run
// away is a thin grey line after them, and is counted under the bar.
func (f *fight) DrawOverlay(c *ui.Canvas, _ *sim.World, box draw.Rect) bool {
	const width, height, noteHeight, icon = 420, 44, 20, 28
	if !f.isOn() {
		return false
	}
	plate := draw.Around(box.Row(0, height).Centre(), min(width, box.W), height)
	inside := plate.Inset(14, 8)
	if f.escaped > 0 {
		plate.H += noteHeight
	}
	c.Box(plate, view.Plate)
	c.Art(view.IconBug, inside.Column(0, icon), ui.Text)
	goal := view.IconFlag
	if len(f.waves) >= championWaves {
		goal = iconCrown
	}
	c.Art(goal, inside.After(inside.W-icon), ui.Accent)
	bar := inside.Inset(icon+10, 5)
	view.DrawBar(c, bar, f.filled, ui.Accent)
	if f.escaped > 0 {
		gone := bar.Column(bar.W*f.filled, bar.W*min(f.shareOf(f.escaped), 1-f.filled))
		c.Box(gone.Inset(0, 6), ui.Flat(ui.Muted, 3))
		c.Text(c.Words.Count("fight.escaped", f.escaped), inside.Row(inside.H-2, noteHeight+8), ui.In(ui.Small, ui.Text, ui.Centre))
	}
	return true
}
