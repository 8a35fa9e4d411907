package plane

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// remindAfter is how long a child who has dived before may hover until he is told how again.
const remindAfter = 15 * game.Second

// needsHelp reports whether he is hovering, and may not know what to do.
func (p *play) needsHelp() bool {
	isFirst := p.level == toy.Shown && p.answered() == 0
	return p.state == hovering && (isFirst || p.since > remindAfter)
}

// isHeldUp reports whether only a held key keeps him from diving.
func (p *play) isHeldUp() bool { return p.state == hovering && p.hasRead() && p.row.forward.IsHeld() }

// Talk implements view.Talker.
func (p *play) Talk(*sim.World) sim.Line {
	say := func(id words.ID) sim.Line { return sim.Line{Text: words.Phrase{ID: id}} }
	switch {
	case p.state == afoot:
		return say("plane.help.board")
	case p.isHeldUp():
		return toy.LetGo
	case p.isSpelling() && (len(p.word.Used) == 0 || p.needsHelp()):
		return say("plane.help.spell")
	case p.needsHelp():
		return say("plane.help.dive")
	case p.state == cruising && p.answered() == 0 && p.level == toy.Shown:
		return say("plane.help.steer")
	case p.state == cruising && p.answered() == 0:
		return say("plane.help.roll")
	}
	return sim.Line{}
}

// DrawOverlay implements view.Overlay.
func (p *play) DrawOverlay(c *ui.Canvas, w *sim.World, _ draw.Rect) bool {
	const prizeSize, prizeTime = 140, game.Second * 5 / 4
	switch {
	case p.state == afoot:
	case p.word != nil:
		p.drawBanner(c)
	case w.Solved != nil && p.state == cruising:
		at := p.way(p.flown).Place(p.chase.aside, 5, 4)
		toy.Prize{Content: w.Solved.Shown[w.Solved.Right], At: at, Size: prizeSize, Age: w.Now - p.burstAt, Lasts: prizeTime}.Draw(c, w)
	}
	if p.state == hovering {
		p.drawKeys(c)
	}
	return false
}

// drawKeys goes along with the plane, as far as there is room.
func (p *play) drawKeys(c *ui.Canvas) {
	const leftmost, rightmost = 494, 960
	at, _, _ := c.World.Project(p.now.At)
	x := min(max(at.X, leftmost), rightmost)
	toy.DrawSteering(c, x)
	toy.DrawForward(c, x, p.isArmed())
	if p.isHeldUp() {
		toy.DrawLetGo(c, x)
	}
}

// drawBanner strings the letters so far from the plane's tail. They stream out to the left, so as to be
// read from behind, until the camera is beside the loop.
func (p *play) drawBanner(c *ui.Canvas) {
	const size, sideways, lengthways, tail = 46, 1.05, 1.45, 1.8
	const highest, aboveKeys, lowest = 260, 504, 552 // clear of the card, the keys and the HUD
	used := p.word.Used
	for i, letter := range used {
		behind := float32(len(used) - i)
		ripple := 0.25 * sine(behind/2.5-float32(p.word.Age+p.word.SinceSolved)/20)
		beside := p.now.Place(-tail-sideways*behind, ripple, -tail)
		if p.isSpelling() && p.aside < 0 { // there is no room on the left
			beside = beside.Add(space.Spot{Yaw: p.now.Yaw}.Place(min(-p.aside/ringPitch, 1)*(2*tail+sideways*float32(len(used)+1)), 0, 0))
		}
		following := p.way(p.flown-tail-lengthways*behind).place(p.aside, ripple)
		at, _, isSeen := c.World.Project(space.Toward(beside, following, p.chase.looping))
		at.Y = min(max(at.Y, highest), lowest)
		if p.state == hovering {
			at.Y = min(at.Y, aboveKeys)
		}
		box := draw.Around(at, size, size)
		if isSeen && draw.Stage.Inset(size, size).Contains(at) {
			color := view.ChoiceColor(i)
			c.Box(box, draw.Box{Radius: 6, Top: color.Mix(ui.White, 0.5), Bottom: color, Edge: ui.White, EdgeWidth: 3})
			c.Content(draw.RoleText, letter, box, ui.In(ui.Label, ui.Night, ui.Centre))
		}
	}
}
