package join

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	slate, ink    = draw.Hex(0x4B5078), draw.Hex(0x171A33)
	gold, lacquer = draw.Hex(0xFFC94A), draw.Hex(0xC42B2E)
	marble, jade  = draw.Hex(0xF1E9DA), draw.Hex(0x3FC39A)
)

var (
	inkstoneMesh = model.Lazy(func(p mesh.Pen) {
		const r, h = inkstoneRadius, inkstoneHeight
		p.At(0, 0.04, 0).Ring(24, r-0.2, setReach-0.15, lacquer)
		p.At(0, 0.04, 0).Ring(24, setReach-0.15, setReach, gold)
		p.Rooted(h).Lathe(16, slate, r-0.2, 0, r+0.1, 0.3, r+0.1, h)
		p.Lathe(16, gold, r+0.1, h, r, h+0.1, r-0.15, h+0.1, r-0.2, h-0.05)
		p.At(0, h-0.04, 0).Ring(16, 0, r-0.18, ink)
		p.Around(8, func(p mesh.Pen) { p.At(0, 0.42, r+0.1).Stretch(1, 1, 0.5).Gem(0.2, jade) })
	})
	// runner is a carpet from the inkstone to a plinth along z, with arrows that point back.
	runner = model.Lazy(func(p mesh.Pen) {
		const length = arcRadius - setReach
		p.At(0, 0.03, setReach+length/2.0-0.1).Patch(1.3, length, lacquer)
		p.At(0, 0.035, arcRadius).Ring(12, 0, plinthRadius+0.6, lacquer)
		for _, along := range [...]float32{0.2, 1.1} {
			p.At(0, 0.05, setReach+along+0.4).Turn(180).Stretch(1, 1, 1.1).Ring(3, 0, 0.42, gold)
		}
	})
	// socketMesh is a square frame.
	socketMesh = model.Lazy(func(p mesh.Pen) { p.Glow().Ring(4, 0.8, 1, model.White) })
	plinthMesh = model.Lazy(func(p mesh.Pen) {
		const r, h = plinthRadius, plinthHeight
		p.Rooted(0.5).Lathe(8, marble, r+0.2, 0, r+0.2, 0.18, r-0.15, 0.26)
		p.Lathe(8, lacquer, r-0.2, 0.26, r-0.2, h-0.22)
		p.Lathe(8, gold, r-0.2, h-0.22, r+0.1, h-0.08)
		p.Lathe(8, marble, r+0.1, h-0.08, r+0.1, h, 0, h)
	})
	// stoneMeshes has a seal in each choice's colour, a metre wide, with a lion cub for its knob.
	stoneMeshes = func() (all [plinths]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) { drawSeal(p.Turn(180), view.ChoiceColor(i)) })
		}
		return all
	}()
	spark = model.Lazy(func(p mesh.Pen) { p.Glow().Gem(1, model.White) })
)

func drawSeal(p mesh.Pen, color draw.Color) {
	p.Box(1.04, 0.12, 1.04, lacquer)
	p.At(0, 0.12, 0).GradedBox(1, 0.85, 1, color, color.Mix(model.White, 0.4))
	p.At(0, 0.97, 0).Taper(1.06, 0.1, 1.06, 0.85, gold)
	sculpt.Bead(p.At(0, 1.25, -0.12), 0.3, 0.26, 0.36, color)
	p.At(0, 1.5, -0.45).Gem(0.14, gold)
	head := p.At(0, 1.52, 0.16)
	sculpt.Bead(head.At(0, 0, -0.08), 0.4, 0.36, 0.18, gold)
	sculpt.Egg(head, 0.29, 0.26, 0.27, color.Mix(model.White, 0.4))
	head.At(0, -0.02, 0.27).Gem(0.05, lacquer)
	mesh.Pair(func(side float32) {
		head.At(side*0.12, 0.08, 0.23).Gem(0.055, ink)
		p.At(side*0.2, 1.14, 0.3).Gem(0.13, color)
	})
}

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	s.Put(inkstoneMesh(), p.inkstone.At, p.inkstone.Yaw, 1, draw.Color{})
	p.drawSockets(s)
	p.drawTally(s)
	for i := range plinths {
		s.Put(runner(), p.inkstone.At, p.inkstone.Facing(p.plinth(i).At).Yaw, 1, draw.Color{})
	}
	first := len(s.Into.Models)
	p.drawPlinths(s)
	p.drawStones(s)
	s.Into.AddShadows(first, p.inkstone.At[1])
	if !s.IsCalm {
		p.drawFireworks(s)
	}
}

// drawSockets has them beckon while he carries a stone.
func (p *play) drawSockets(s view.Scene) {
	size, color := float32(0.95), gold.Mix(ink, 0.35)
	if p.find(overhead) >= 0 {
		size, color = size+0.08*model.Wave(1.5*s.Time), gold
		s.Glass(model.Fence(), p.inkstone.At, 0, sim.Vec{setReach, 1.1, setReach}, gold, 0.5)
	}
	for _, side := range [...]float32{-1, 1} {
		s.Put(socketMesh(), p.inkstone.Place(side*socketOffset, inkstoneHeight, 0), p.inkstone.Yaw, size, color)
	}
}

// drawTally adds a pearl on the inkstone's near rim for each round, which grows and shines once that is solved.
func (p *play) drawTally(s view.Scene) {
	const degreesApart = 20
	for i := range p.rounds {
		at := p.inkstone.Turned(180-(float32(i)-float32(p.rounds-1)/2)*degreesApart).Place(0, inkstoneHeight+0.25, inkstoneRadius)
		if !p.area.IsDone && i >= p.area.Phase {
			s.Put(model.Ball(), at, 0, 0.15, marble)
			continue
		}
		s.Put(model.Ball(), at, 0, 0.27, gold)
		s.Into.Add(mesh.Halo(at, 0.8, gold.Fade(0.6)))
	}
}

// drawPlinths sinks them when all is done.
func (p *play) drawPlinths(s view.Scene) {
	height := float32(1)
	if p.area.IsDone {
		height -= (s.Now - p.area.DoneAt).Progress(s.Between, slamAt)
	}
	for i := 0; i < plinths && height > 0; i++ {
		s.Into.Add(draw.Model{Mesh: plinthMesh(), Place: model.Stretched(p.plinth(i).At, p.inkstone.Yaw, sim.Vec{1, height, 1})})
	}
}

func (p *play) drawStones(s view.Scene) {
	const growTime, stagger = game.Second / 2, game.Second / 12
	if p.puzzle == nil && !p.area.IsDone {
		for i := range plinths {
			s.Put(stoneMeshes[i](), p.plinth(i).Place(0, plinthHeight, 0), p.inkstone.Yaw, stoneSize, draw.Color{})
		}
	}
	for i := range p.stones {
		each := &p.stones[i]
		size := float32(stoneSize)
		if p.solvedAt > -game.LongAgo { // the first round's were there already
			size *= ui.Overshoot(max((s.Now-p.posedAt-stagger*game.Ticks(i)).Progress(s.Between, growTime), 0))
		}
		if p.puzzle.IsSolved() {
			left := 1 - (s.Now-p.solvedAt).Progress(s.Between, slamAt)
			if each.berth != inSocket || left == 0 {
				size *= left
			}
		}
		flown := (s.Now - each.movedAt).Progress(s.Between, max(each.flight, 1))
		place := model.Place(each.Seen(s.Between), p.inkstone.Yaw, size)
		if each.berth == onPlinth && flown < 1 { // it tumbles home
			place = place.Mul4(mgl32.HomogRotate3DX(4 * space.QuarterTurn * flown))
		}
		if size > 0 {
			s.Into.Add(draw.Model{Mesh: stoneMeshes[i](), Place: place})
		}
	}
}

// drawFireworks adds a wave from the slam, and then rockets that climb from the plinths and burst.
func (p *play) drawFireworks(s view.Scene) {
	const waveRadius = 9
	since := s.Now - p.solvedAt - slamAt
	if since < 0 || since > finaleTime {
		return
	}
	wave := since.Progress(s.Between, game.Second/2)
	s.Mark(model.Hoop(), p.inkstone.At, waveRadius*ui.EaseOut(wave), gold, 1-wave)
	for i := range rockets {
		age := since - rocketEvery*game.Ticks(i)
		from, to := p.rocket(i)
		color := model.Brights[i*2%len(model.Brights)]
		switch {
		case age < 0:
		case age < climbTime:
			s.Into.Add(draw.Model{Mesh: spark(), Place: model.Stretched(space.Toward(from, to, age.Progress(s.Between, climbTime)), 0, sim.Vec{0.15, 0.7, 0.15}), Tint: gold})
		case age < climbTime+burstTime:
			p.drawBurst(s, to, (age-climbTime).Progress(s.Between, burstTime), color)
		}
	}
}

// drawBurst adds two rings of sparks that face the way in.
func (p *play) drawBurst(s view.Scene, middle sim.Vec, share float32, color draw.Color) {
	const sparks, radius = 14, 2.9
	facing := model.Place(middle.Sub(space.Up(share*share)), p.inkstone.Yaw, 1)
	for i := range 2 * sparks {
		reach, tint := radius*ui.EaseOut(share), color
		if i%2 == 1 {
			reach, tint = 0.55*reach, gold
		}
		size := 0.2 * (1 - share*share)
		ray := facing.Mul4(mgl32.HomogRotate3DZ(2 * space.QuarterTurn * float32(i) / sparks))
		place := ray.Mul4(model.Stretched(space.Up(reach), 0, sim.Vec{size, 3 * size, size}))
		s.Into.Add(draw.Model{Mesh: spark(), Place: place, Tint: tint, Shadowless: true})
	}
}

// Pose implements view.Poser.
func (p *play) Pose(w *sim.World, wanted *model.Pose) {
	since := w.Now - p.solvedAt
	switch {
	case p.find(overhead) >= 0:
		wanted.Carry = 1
	case since > slamAt && since < finaleTime:
		wanted.Cheer = 1
	}
}

// Talk implements view.Talker.
func (p *play) Talk(w *sim.World) sim.Line {
	const remindAfter, swapTime = 20 * game.Second, 4 * game.Second
	isCarrying := p.find(overhead) >= 0
	switch {
	case p.puzzle == nil || p.puzzle.IsSolved():
		return sim.Line{}
	case isCarrying && w.Now-p.swappedAt < swapTime:
		return sim.Line{Text: words.Phrase{ID: "join.swapped"}}
	case isCarrying:
		return sim.Line{Text: words.Phrase{ID: "join.help.carry"}}
	case (p.area.Phase > 0 || len(p.puzzle.Used) > 0) && p.puzzle.Age < remindAfter:
		return sim.Line{}
	case p.puzzle.Kind == sim.Total:
		return sim.Line{Text: words.Phrase{ID: "join.help.total"}}
	}
	return sim.Line{Text: words.Phrase{ID: "adventure.help.join"}}
}

// DrawOverlay implements view.Overlay. The whole character rises from where its parts met.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const size, rise = 250, 2.2
	if p.puzzle == nil || !p.puzzle.IsSolved() {
		return false
	}
	whole := p.puzzle.Answer
	if p.puzzle.Kind == sim.Total {
		whole = p.puzzle.Explanation
	}
	age := w.Now - p.solvedAt - slamAt
	at := p.socket(0, slamAt).Add(space.Up(rise * ui.EaseOut(max(age, 0).Progress(0, game.Second))))
	toy.Prize{Content: whole, At: at, Size: size, Age: age, Lasts: finaleTime - slamAt}.Draw(c, w)
	return false
}
