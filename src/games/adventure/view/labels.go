package view

import (
	"cmp"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/ui"
)

// label is a choice that stands at a place in the world. It is drawn flat, so that it stays sharp and
// can be read from anywhere.
type label struct {
	content quiz.Content
	role    draw.Role
	color   draw.Color
	font    draw.Font
	box     draw.Rect
	// arrow points to a place that is out of view.
	arrow *draw.Art
}

var arrows = [2]*draw.Art{
	ui.Icon(blob(19, 4, 5, 12, 19, 20), draw.Line(19, 4, 5, 12, 19, 20).Closed().Stroke(2.4, ui.Night)),
	ui.Icon(blob(5, 4, 19, 12, 5, 20), draw.Line(5, 4, 19, 12, 5, 20).Closed().Stroke(2.4, ui.Night)),
}

// labelArea keeps labels clear of the HUD.
var labelArea = draw.XYWH(32, 196, 1216, 396)

const (
	labelPadding = 12
	labelMargin  = 4
	mostLabels   = 10
)

// inScript returns a font with the pupil's forms of Chinese characters.
func (v *View) inScript(font draw.Font) draw.Font {
	if font.Script = draw.HongKong; v.Questions.Options.Simplified {
		font.Script = draw.Mainland
	}
	return font
}

// labelAt sizes a label to its distance, and to room metres across.
func (v *View) labelAt(c *ui.Canvas, into []label, content quiz.Content, place sim.Vec, room float32, color draw.Color) []label {
	const letterMetres, sizeStep, leastWidth, mostWidth, leastFormula = 1.15, 4, 180, 290, 32
	at, metre, ok := c.World.Project(place)
	var arrow *draw.Art
	if !ok || !draw.Stage.Inset(0, -400).Contains(at) {
		turn := sim.Turn(v.Camera.Yaw, sim.YawOf(place.Sub(c.World.Eye)))
		at, metre, arrow = draw.Vec{Y: labelArea.Y + 100 + 70*float32(len(into)%4)}, 0, arrows[0]
		if turn > 0 {
			at.X, arrow = draw.Stage.W, arrows[1]
		}
	}
	font := v.inScript(ui.Label)
	if picture := content.Picture; picture != nil && content.Text == "" && content.Formula == nil {
		return append(into, label{content, draw.RoleChoice, color, font, pictureBox(picture.Art, at), arrow})
	}
	width := float32(draw.Round(min(max(room*metre, leastWidth), mostWidth)/20) * 20)
	font.Size = min(max(float32(int(metre*letterMetres/sizeStep)*sizeStep), ui.Label.Size), ui.Huge.Size)
	for font.Size > ui.Label.Size && !fitsLabel(c, content, font, width) {
		font.Size -= sizeStep
	}
	if content.Formula != nil { // a fraction's digits are smaller than its font
		font.Size = max(font.Size, leastFormula)
	}
	size := c.ContentSize(content, font, width)
	box := draw.Around(at, max(size.X+2*labelPadding, size.Y+2*labelMargin), size.Y+2*labelMargin)
	return append(into, label{content, draw.RoleChoice, color, font, box, arrow})
}

// pictureBox shows a picture at one size from any distance, since it must be made out and not only read.
func pictureBox(art *draw.Art, at draw.Vec) draw.Rect {
	scale := min(figure.OnChip.X/art.W, figure.OnChip.Y/art.H)
	return draw.Around(at, art.W*scale+2*labelPadding, art.H*scale+2*labelMargin)
}

// fitsLabel reports whether content needs no wrapping in a width, and would not hide its place.
func fitsLabel(c *ui.Canvas, content quiz.Content, font draw.Font, width float32) bool {
	const mostHeight = 110
	size := c.ContentSize(content, font, draw.Stage.W)
	return size.X <= width && size.Y <= mostHeight
}

// spread moves labels sideways until none covers another or leaves the label area.
func spread(labels []label, top float32) {
	const gap, passes = 6, 24
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.box.Centre().X, b.box.Centre().X) })
	for range passes {
		for i := range labels {
			box := &labels[i].box
			for j := range labels[:i] {
				if before := &labels[j].box; before.Inset(-gap/2, 0).Overlaps(box.Inset(-gap/2, 0)) {
					push := (before.Right() + gap - box.X) / 2
					before.X, box.X = max(before.X-push, labelArea.X), box.X+push
				}
			}
			box.X = min(max(box.X, labelArea.X), labelArea.Right()-box.W)
			box.Y = min(max(box.Y, top), labelArea.Bottom()-box.H)
		}
	}
}

func (v *View) drawLabels(c *ui.Canvas, between float32) {
	labels := make([]label, 0, mostLabels)
	if v.inRoom() {
		labels = v.quizLabels(c, labels)
	}
	if v.Puzzle != nil && v.inRoom() {
		labels = v.puzzleLabels(c, labels, between)
	}
	spread(labels, labelArea.Y+v.taskBox().H-taskCard.H)
	for _, l := range labels {
		c.Box(l.box, draw.Box{Radius: 12, Top: l.color.Mix(ui.White, 0.55), Bottom: l.color.Mix(ui.White, 0.3), Edge: ui.Night, EdgeWidth: 3})
		if l.arrow == arrows[0] {
			c.Art(l.arrow, l.box.Column(-28, 26), l.color)
		} else if l.arrow != nil {
			c.Art(l.arrow, l.box.Column(l.box.W+2, 26), l.color)
		}
		c.Content(l.role, l.content, l.box.Inset(labelPadding-0.5, labelMargin-0.5), ui.In(l.font, ui.Night, ui.Centre))
	}
	v.drawReticle(c)
}

// inRoom reports whether Martin is near enough to the task in hand to be shown it.
func (v *View) inRoom() bool { return v.Here().Room().Under(v.Hero.At, 4) }

func (v *View) quizLabels(c *ui.Canvas, labels []label) []label {
	q := v.Quiz
	if v.correcting() {
		q = v.Missed
	} else if q == nil || q.Answered {
		return labels
	}
	for i, choice := range q.Shown {
		height := float32(3)
		if v.Boss != nil && i != q.Chosen { // over the pad, or over Martin once he is on it
			height = 1.3
		}
		place := q.Places[i].Add(sim.Up(height))
		if !q.Answered {
			labels = v.labelAt(c, labels, choice, place, stage.DoorPitch-1, choiceColors[i])
		} else if i == q.Right { // it stands alone, so colour is not what marks it
			labels = v.labelAt(c, labels, choice, place, stage.DoorPitch-1, ui.Green)
			labels[len(labels)-1].role = draw.RoleText
		}
	}
	return labels
}

func (v *View) puzzleLabels(c *ui.Canvas, labels []label, between float32) []label {
	p := v.Puzzle
	for i, station := range p.Stations {
		place, color := station.At.Add(sim.Up(2.4)), choiceColors[i%len(choiceColors)]
		switch {
		case p.Spelled() && station.Used, p.Kind == stage.Join && p.Solved():
			continue
		case p.Spelled():
			place = station.At.Add(sim.Vec{0, sim.LetterHeight, -0.85})
		case p.Kind == stage.Guide:
			place = station.At.Add(sim.Vec{0, 3.3, 1.8})
		case i == p.Carried:
			place = v.Hero.Seen(between).Add(sim.Up(2.5))
		case station.Used && p.Kind == stage.Join:
			place = p.Bench.Add(sim.Up(1.2))
		}
		if station.Used {
			color = ui.Green
		}
		labels = v.labelAt(c, labels, p.Shown[i], place, 6, color)
	}
	if p.Kind == stage.Join && p.Solved() {
		rise := ui.EaseOut(p.SinceSolved.Progress(between, game.Second))
		labels = v.labelAt(c, labels, p.Answer, p.Bench.Add(sim.Up(1.2+2*rise)), 6, ui.Green)
	}
	return labels
}

var reticle = func() *draw.Art {
	art := &draw.Art{W: 64, H: 64}
	for _, pen := range [...]struct {
		width float32
		color draw.Color
	}{{7, ui.Night}, {3.5, draw.Ink}} {
		for quarter := range 4 {
			from := float32(quarter)*90 + 22
			art.Layers = append(art.Layers, draw.Arc(32, 32, 28, from, from+46).Stroke(pen.width, pen.color))
		}
	}
	return art
}()

// drawReticle rings what a shot would go for.
func (v *View) drawReticle(c *ui.Canvas) {
	const sizeStep = 16
	at, metre, ok := c.World.Project(v.Aim.At)
	if !ok || !v.Aim.Exists() || v.Hero.Locked || v.Boss != nil && v.Boss.Shielded && v.Aim.Radius == sim.BossRadius {
		return
	}
	size := min(max(float32(int(3.4*v.Aim.Radius*metre/sizeStep)*sizeStep), 48), 160)
	c.Art(reticle, draw.Around(at, size, size), ui.White)
}
