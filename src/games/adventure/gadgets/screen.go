package gadgets

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	screenWidth, screenHeight = 3.2, 2.3
	// It wakes when Martin is within wakeReach, and speaks once it has warmed up.
	wakeReach, warmUp = 17, game.Second / 2
	screenBits        = 1
)

var wicked, darkGlass = draw.Hex(0xFF3B5C), draw.Hex(0x14102C)

// Computer is the AI Government Computer's voice.
var Computer = &sim.Speaker{Name: "gadgets.computer", Face: computersFace, Color: wicked, Sound: "heckle"}

// Monitor is a screen from which the computer heckles. A shot cracks it.
type Monitor struct {
	site
	line words.ID
	// height is that of its middle.
	height  float32
	hasPole bool
}

// Screen adds a monitor on a pole, which says its line once as Martin comes near.
func Screen(floor *stage.Floor, across, along float32, line words.ID) *Monitor {
	const poleHeight = 4
	m := &Monitor{siteOn(floor, across, along), line, poleHeight, true}
	floor.Add(m)
	return m
}

// Hanging has it float at a height, with no pole. It may then be beyond the floor's edge.
func (m *Monitor) Hanging(height float32) *Monitor {
	m.height, m.hasPole = height, false
	return m
}

// Census implements stage.Gadget.
func (*Monitor) Census() stage.Census { return stage.Census{Bits: screenBits} }

// Start implements sim.GadgetRules.
func (m *Monitor) Start(_ *sim.World, keepsake sim.Keepsake) sim.Actor {
	return &screen{Monitor: m, keepsake: keepsake, head: m.Moved(0, m.height, 0), spokeAt: never, crackedAt: never}
}

// screen is a Monitor as it is now. It is cracked once it is spent.
type screen struct {
	*Monitor
	keepsake                   sim.Keepsake
	head                       space.Spot
	isAwake, hasSpoken         bool
	wokeAt, spokeAt, crackedAt game.Ticks
	payout                     Payout
}

var crack = &sim.Effect{Sound: "glitch", Pixels: 14, Speed: 6, Colors: []draw.Color{wicked, ui.White, model.Cyan}, Shake: 0.2}

// Arrange makes it a target only once it has woken, so that a stray shot does not cost its line.
func (s *screen) Arrange(w *sim.World) {
	if s.hasPole {
		w.AddSolid(space.Post(s.At, 0.2, s.height-screenHeight/2))
	}
	if s.isAwake && w.Now-s.wokeAt > warmUp && !w.IsSpent(s.keepsake) {
		offer(w, s, s.head.At, screenHeight*0.6)
	}
}

func (s *screen) Step(w *sim.World, _ sim.Controls) {
	s.payout.Step(w)
	if w.IsSpent(s.keepsake) {
		return
	}
	isNear := space.Apart(w.Hero.At, s.At) < wakeReach && space.Abs(w.Hero.At[1]-s.At[1]) < 5
	if isNear && !s.isAwake {
		s.isAwake, s.wokeAt = true, w.Now
	}
	if s.isAwake {
		s.head.Yaw = turnedToward(s.head, w.Hero.At)
	}
	if isNear && !s.hasSpoken && w.Now-s.wokeAt >= warmUp && canSpeak(w) && w.SinceLine >= view.LineTime {
		s.hasSpoken, s.spokeAt = true, w.Now
		w.Say(sim.Line{Speaker: Computer, Text: words.Phrase{ID: s.line}})
	}
}

// Strike implements sim.Striker.
func (s *screen) Strike(w *sim.World, _ int, _ sim.Blow) bool {
	if !w.IsSpent(s.keepsake) {
		s.crackedAt = w.Now
		w.TellAs(sim.Struck, s.head.At, crack)
		s.payout.payOnce(w, s.keepsake, s.head.At, screenBits)
	}
	return false
}

// Play implements bot.Player.
func (s *screen) Play(b *bot.Bot) bool {
	if s.hasSpoken && b.Now-s.spokeAt > game.Second {
		shootInPassing(b, s)
	}
	return false
}

// Draw implements view.Drawer.
func (s *screen) Draw(scene view.Scene) {
	s.payout.Draw(scene)
	if !isSeen(scene, s.head.At, s.height) {
		return
	}
	at, isCracked := s.head.At, scene.IsSpent(s.keepsake)
	if s.hasPole {
		stand(scene, screenPole(), model.Stretched(s.At, s.Yaw, sim.Vec{1, s.height - screenHeight/2 + 0.2, 1}), s.At[1])
	} else {
		at[1] += 0.15 * model.Wave(scene.Time/3)
	}
	lean := 0.1 * wobble(since(scene, s.spokeAt), 1.5, 4)
	if isCracked {
		lean = 0.22 + 0.5*wobble(since(scene, s.crackedAt), 2, 1.2)
	}
	head := tipped(at, s.head.Yaw, 0.12, 1).Mul4(mgl32.HomogRotate3DZ(lean))
	scene.Into.Add(draw.Model{Mesh: screenCase(), Place: head})
	switch {
	case isCracked:
		scene.Into.Add(draw.Model{Mesh: screenCracks(), Place: head})
	case s.isAwake:
		s.drawFace(scene, head)
	}
}

// drawFace comes on as an old tube does: a line, and then the picture.
func (s *screen) drawFace(scene view.Scene, head mgl32.Mat4) {
	warm := (scene.Now - s.wokeAt).Progress(scene.Between, warmUp)
	glass := head.Mul4(mgl32.Scale3D(min(3*warm, 1), max(space.Smooth(2*warm-1), 0.03), 1))
	scene.Into.Add(draw.Model{Mesh: screenFace(), Place: glass, Tint: ui.White.Fade(1 - warm*warm)})
	gape := float32(1)
	if since(scene, s.spokeAt) < 3 {
		gape += 0.8 * model.Wave(scene.Time*2.5)
	}
	scene.Into.Add(draw.Model{Mesh: screenMouth(), Place: glass.Mul4(model.Stretched(sim.Vec{0, -0.68, 0}, 0, sim.Vec{1, gape, 1}))})
}

// glassAhead is how far the glass is in front of a screen's middle.
const glassAhead = 0.26

var (
	screenPole = model.Lazy(func(p mesh.Pen) { p.Lathe(6, draw.Hex(0x4A5184), 0.6, 0, 0.5, 0.06, 0.16, 0.14, 0.16, 1) })
	screenCase = model.Lazy(func(p mesh.Pen) {
		p.Block(screenWidth, screenHeight, 0.5, draw.Hex(0xD5DAF0))
		p.At(0, 0, -0.25).Tilt(-90).Taper(screenWidth*0.8, 0.7, screenHeight*0.8, 0.6, model.Steel)
		p.At(0, 0, glassAhead).Glow().Panel(screenWidth-0.3, screenHeight-0.3, darkGlass)
		mesh.Pair(func(side float32) {
			aerial := p.At(side*0.5, screenHeight/2, 0).Lean(side * 28)
			aerial.Walls(0.08, 0.8, 0.08, 1, model.Steel)
			aerial.At(0, 0.9, 0).Glow().Gem(0.2, wicked)
		})
	})
	screenFace = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, 0, glassAhead+0.02).Glow()
		p.Panel(screenWidth-0.3, screenHeight-0.3, draw.Hex(0x3A1038))
		p = p.At(0, 0.15, 0.02)
		sculpt.Hoop(p, 12, 0.36, 0.58, wicked)
		sculpt.Flat(p, model.White, sculpt.Round(10, 0.21, 0.21)...)
		mesh.Pair(func(side float32) { p.At(side*0.72, 0.56, 0.01).Lean(-side*22).Panel(1, 0.2, wicked) })
	})
	screenMouth = model.Lazy(func(p mesh.Pen) {
		for i := range 5 {
			p.At(0.3*float32(i-2), 0.14*float32(i%2)-0.07, glassAhead+0.04).Glow().Panel(0.3, 0.14, wicked)
		}
	})
	screenCracks = model.Lazy(func(p mesh.Pen) {
		p = p.At(0.2, 0.1, glassAhead+0.02).Glow()
		sculpt.Flat(p, model.White, sculpt.Star(7, 0.36)...)
		for i := range 7 {
			sculpt.Stroke(p.Stretch(1.3, 0.9, 1).Lean(51*float32(i)), 0.04, model.Cyan, 0, 0.2, 0.12, 0.5, -0.06, 0.7+0.25*scatter(i))
		}
	})
)
